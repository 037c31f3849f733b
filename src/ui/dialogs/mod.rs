//! Modal dialogs. Enter chooses the highlighted button, and Esc the button that changes nothing.

mod buttons;
mod details;
mod export;
mod frame;
mod generate;
mod help;
mod how_to;
mod import;
mod import_picture;
mod modal;
mod offers;
mod palette;
mod path_prompt;
mod preview;
mod question;
mod resize;

pub use modal::{DialogStates, modal_ui};
