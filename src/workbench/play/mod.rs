//! Playing the mazes in the window.

mod game;
mod switching;

pub use game::{Play, Stars};
