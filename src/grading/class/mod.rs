//! Reading what has been handed in, and finding each student's programs in it.

mod handed_in;
mod language;
mod platforms;
mod program_files;
mod reading;
mod source_file;
mod students;
mod submission;

pub use handed_in::is_zip;
pub use language::SourceLanguage;
pub use program_files::Sources;
pub use source_file::SourceFile;
pub use students::{Class, Solution};
pub use submission::Submission;
