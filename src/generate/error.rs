//! The errors of generating and tuning.

use crate::cancel::Cancelled;
use crate::words::{Message, ToMessage, msg};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error(
        "the start, the exit and the jewels need {needed} connected cells, but there are {found}; make more room or ask for fewer jewels"
    )]
    NoRoom { needed: usize, found: usize },
    #[error(
        "with fewer than 3 jewels, taking the richest first is always best; ask for more jewels, or let greed win"
    )]
    GreedAlwaysWins,
    #[error(
        "no such puzzle turned up in {0} tries; allow more room, more jewels or a wider range of values"
    )]
    NotFound(usize),
    #[error("depth 0 means that greed can win; ask for depth 1 or more, or let greed win")]
    GreedWinsAtDepthZero,
    #[error("depth {depth} takes at least {} jewels, and is seldom found with fewer than {}; ask for more jewels or less depth", depth + 2, (depth + 4).min(10))]
    TooFewJewels { depth: usize },
    #[error(
        "no puzzle of depth {0} turned up; allow more jewels, more room or a wider range of values, or ask for less depth"
    )]
    NotDeepEnough(usize),
    #[error(
        "no fair puzzle of level {0} turned up; allow a larger size, more jewels or a wider range of values, or ask for a lower level"
    )]
    NoFairPuzzle(u32),
    #[error("the exit is walled off from the start; open a way between them first")]
    WalledOff,
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// The window's wording, which names its controls rather than the command line's flags.
impl ToMessage for GenerateError {
    fn message(&self) -> Message {
        match self {
            Self::NoRoom { needed, found } => msg!("generate-no-room", needed, found),
            Self::GreedAlwaysWins
            | Self::GreedWinsAtDepthZero
            | Self::NotFound(_)
            | Self::NoFairPuzzle(_) => {
                msg!("generate-not-found")
            }
            Self::TooFewJewels { depth } => {
                msg!("generate-too-few-jewels", depth, jewels = depth + 2)
            }
            Self::NotDeepEnough(depth) => msg!("generate-not-deep-enough", depth),
            Self::WalledOff => msg!("generate-walled-off"),
            Self::Cancelled(_) => msg!("cancelled"),
        }
    }
}
