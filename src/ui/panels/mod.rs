//! The bars and panels round the board.

pub mod getting_started;
mod grades;
pub mod heading;
pub mod insight_bar;
pub mod inspector;
pub mod maze_list;
pub mod menus;
pub mod status_bar;
pub mod test_panel;
mod test_report;
pub mod toasts;
pub mod toolbar;
