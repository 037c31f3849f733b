//! Compiling a solution.

mod c_family;
mod compiler;
mod compiler_flags;
mod java;
mod judge;
mod outcome;
mod python;
mod rust;
mod toolchain;

pub use compiler_flags::CompilerFlags;
pub use judge::Judge;
pub use outcome::{Build, CompilerOutput};
