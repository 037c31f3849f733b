//! The judge's input and output formats. Reading is lenient, and writing is strict.

mod case;
mod line;
mod lines;
mod read;
mod write;

pub use read::read;
pub use write::{answer_line, output_for, refuse_drafts, write_judge_input, write_judge_output};
