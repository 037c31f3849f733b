//! Finding out why a solution fails.

mod cause;
mod counterexample;
pub mod crash;
pub mod hints;
mod shrink;

pub use cause::Cause;
pub use counterexample::{Counterexample, Overall};
