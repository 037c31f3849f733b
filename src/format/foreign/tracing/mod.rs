//! Reading a maze from a picture's strips, and checking each cell against the pixels that it came
//! from.
//!
//! The weights are tuned on the pictures of `../tests/corpus.rs`, which says how to retune them.

mod cells;
mod faults;
mod grids;
mod locating;
mod sample;

pub use cells::Tracing;
