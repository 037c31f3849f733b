//! What adding or removing each wall would do to the best score.

mod batch_scores;
mod detours;
mod map;
#[cfg(test)]
mod tests;

pub use map::{ScoreChange, WhatIf};
