//! The look of the interface, and controls that know nothing of the app.

pub mod icons;
pub mod pacing;
pub mod picture_texture;
pub mod right_to_left;
pub mod theme;
pub mod translate;
pub mod widgets;
