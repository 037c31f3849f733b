//! End-to-end tests of the workbench, which run without a window.

mod checks;
mod driver;
mod files;
mod handouts;
mod insight;
mod never_lost;
mod selected_mazes;
