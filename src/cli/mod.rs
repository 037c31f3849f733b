//! The command line: results go to standard output, everything else to standard error.

mod arguments;
mod convert_and_generate;
mod files;
mod fixes;
mod grade;
mod import_flags;
mod numbers;
mod overwriting;
mod reports;
mod run;
mod status;
mod terminal;
mod test_and_stress;

#[cfg(feature = "internals")]
pub use arguments::Arguments;
pub use run::run;
use status::{Failure, Status};
