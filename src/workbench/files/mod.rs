//! Opening, saving, exporting and closing, with a question before anything could be lost.

mod exports;
mod flow;
mod opening;
mod origin;
mod prompt;
mod question;
mod recovery;
mod replies;
mod saving;
mod state;

pub use exports::{Destination, ExportRequest};
pub(super) use flow::FileFlow;
pub use prompt::{
    ImportSource, LeaveAction, PathPurpose, PathRequest, PendingImport, SystemDialog,
};
pub use question::{Prompt, Question, Reply};
pub use replies::FileAction;
pub(super) use state::Files;
