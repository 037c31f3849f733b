//! Running a program confined and within its limits.

mod bounds;
#[cfg(unix)]
mod child_unix;
#[cfg(windows)]
mod child_windows;
mod limits;
mod probe;
mod program;
mod sandbox;
mod scratch;
mod usage;

#[cfg(unix)]
use child_unix::Child;
#[cfg(windows)]
use child_windows::Child;
pub use limits::{Limits, Runtime};
pub use probe::{Protection, probe};
pub use program::{Place, Program, ProgramRun, RunEnd};
pub use sandbox::{Confinement, Policy, Role, SYSTEM_FOLDERS};
pub use scratch::Scratch;
pub use usage::Usage;
