//! Modal dialogs. Enter takes the highlighted answer, and Esc the one that changes nothing.

mod buttons;
mod details;
mod export;
mod generate;
mod help;
mod how_to;
mod import;
mod modal;
mod offers;
mod palette;
mod path_prompt;
mod preview;
mod question;
mod resize;

pub use modal::{DialogStates, modal_ui};
