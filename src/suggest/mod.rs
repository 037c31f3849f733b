//! Suggesting the fewest changes that give a puzzle its designer's answer and pass its checks.
//!
//! 1. [`obstacle`] notices what no search could do.
//! 2. [`markers`] adds what is missing, or removes jewels for an easier level.
//! 3. [`goal`] lists the choices of jewels that could be the answer, nearest to today's first.
//! 4. [`search`] fixes one choice at a time, and tries [`values`], [`moves`] and [`walls`] until its
//!    [`penalty`] is 0. The budget then follows from that choice's tour.

mod change;
mod difference;
mod draft;
#[cfg(any(test, feature = "internals"))]
mod examples;
mod goal;
mod markers;
mod moves;
mod obstacle;
mod penalty;
mod request;
mod round;
mod search;
mod suggestion;
#[cfg(test)]
mod tests;
mod ticks;
mod values;
mod walls;

pub use change::{Change, Kind};
#[cfg(any(test, feature = "internals"))]
pub use examples::random_draft;
pub use request::{Advice, MOST_CELLS, Request};
pub use suggestion::Suggestion;
pub use ticks::{Ticks, fair_budgets};
