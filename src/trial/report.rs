//! The report of a test or a stress test, which the command line and the window both show.

use std::ffi::OsString;

use super::{Batch, Limits, Program, TrialError, TrialResult, Verdict};
use crate::cancel::Cancel;
use crate::maze::Maze;
use crate::words::Message;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TrialStatus {
    Passed,
    Failed,
    /// Still running, or stopped before it could pass or fail.
    #[default]
    Unfinished,
}

#[derive(Clone, Debug, Default)]
pub struct Report {
    pub status: TrialStatus,
    pub headline: Message,
    pub result: TrialResult,
    /// The likely cause and other hints, or what the compiler said.
    pub advice: Vec<Message>,
    /// The time and memory taken, if the program has run.
    pub cost: Option<Message>,
    /// They count into the set that was tested, or into the counterexample.
    pub batches: Vec<Batch>,
    /// The failing input that a stress test has found.
    pub counterexample: Vec<Maze>,
}

impl Report {
    /// Prepares the program that `words` name for `trial`. A compile error is a report like any other.
    pub fn on_program(
        words: Vec<OsString>,
        limits: Limits,
        cancel: &Cancel,
        trial: impl FnOnce(&Program) -> Result<Self, TrialError>,
    ) -> Result<Self, TrialError> {
        match Program::prepare(words, limits, cancel) {
            Err(TrialError::Compile(message)) => {
                let result =
                    TrialResult { verdict: Verdict::CompileError, ..TrialResult::default() };
                let report = Self::new(result.verdict.label(), result, true);
                Ok(Self { advice: vec![Message::Text(message)], cost: None, ..report })
            }
            program => trial(&program?),
        }
    }

    pub(super) fn new(headline: Message, result: TrialResult, has_run_to_end: bool) -> Self {
        let status = match result.verdict {
            Verdict::Accepted if has_run_to_end => TrialStatus::Passed,
            Verdict::Accepted => TrialStatus::Unfinished,
            _ => TrialStatus::Failed,
        };
        let (advice, cost) = (Vec::from_iter(result.likely_cause()), Some(result.cost()));
        Self { status, headline, result, advice, cost, ..Self::default() }
    }
}
