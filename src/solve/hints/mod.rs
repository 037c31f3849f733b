//! What a player can be told: hints, and the reason why a score is best.

mod hint;
mod reason;
#[cfg(test)]
mod tests;

pub use hint::{Hint, HintStage};
pub use reason::{Reason, points_from};
