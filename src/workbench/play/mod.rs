//! Playing the mazes in the window.

mod game;
mod switching;
#[cfg(test)]
mod tests;

pub use game::{Play, Stars};
