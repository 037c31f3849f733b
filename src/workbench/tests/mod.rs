//! Whole flows, with no window.

mod checks;
mod driver;
mod files;
mod handouts;
mod insight;
mod never_lost;
mod selected_mazes;
