//! Suggesting the fewest and smallest changes that make a designer's puzzle fair.

mod change;
#[cfg(any(test, feature = "internals"))]
mod drafts;
mod goal;
mod marks;
mod options;
mod pins;
mod request;
mod search;
#[cfg(test)]
mod tests;

pub use change::Change;
#[cfg(any(test, feature = "internals"))]
pub use drafts::random_draft;
pub use marks::{Mark, Marks, fair_budgets};
pub use options::MOST_CELLS;
pub use pins::{Pin, Pins};
pub use request::{Advice, Request, Suggestion};
