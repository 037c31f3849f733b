//! The errors that generating a puzzle can give.

use crate::cancel::Cancelled;
use crate::solve::Level;
use crate::words::{Message, ToMessage, msg};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum GenerateError {
    NoRoom { needed: usize, found: usize },
    GreedAlwaysWins,
    GreedWinsAtDepthZero,
    TooFewJewels { depth: usize },
    NotFound,
    NotDeepEnough(usize),
    NoFairPuzzle(Level),
    Cancelled(#[from] Cancelled),
}

impl ToMessage for GenerateError {
    fn message(&self) -> Message {
        match *self {
            Self::NoRoom { needed, found } => msg!("generate-no-room", needed, found),
            Self::GreedAlwaysWins => msg!("generate-greed-always-wins"),
            Self::GreedWinsAtDepthZero => msg!("generate-greed-wins-at-depth-zero"),
            Self::TooFewJewels { depth } => {
                msg!("generate-too-few-jewels", depth, jewels = depth + 2)
            }
            Self::NotFound => msg!("generate-not-found"),
            Self::NotDeepEnough(depth) => msg!("generate-not-deep-enough", depth),
            Self::NoFairPuzzle(level) => msg!("generate-no-fair-puzzle", level = level.number()),
            Self::Cancelled(_) => msg!("cancelled"),
        }
    }
}
