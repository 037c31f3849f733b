//! Finding out why a solution fails.

mod cause;
mod clue;
mod counterexample;
pub mod crash;
pub mod hints;
mod sanitizers;
mod shrink;

pub use cause::Cause;
pub use counterexample::{Counterexample, Overall};
pub use sanitizers::sanitizer_fault;
