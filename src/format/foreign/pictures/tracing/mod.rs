//! Marking each cell between a picture's strips as wall or floor, and scoring the result.
//!
//! The weights are tuned on the pictures of `foreign/tests/corpus.rs`, which says how to retune them.

mod cells;
mod faults;
mod grids;
mod locating;
mod sample;

pub use cells::Tracing;
