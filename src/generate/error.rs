//! Why no puzzle was made.

use crate::cancel::Cancelled;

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
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}
