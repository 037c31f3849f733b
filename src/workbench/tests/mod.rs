//! Whole flows, with no window.

mod driver;
mod files;
mod insight;
mod never_lost;
