//! The report of a test or a stress test, which the command line and the window both show.

use super::build::CompilerOutput;
use super::{Batch, Cause, Program, TrialResult, Verdict};
use crate::maze::Maze;
use crate::words::{Message, ToMessage, msg};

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
    /// The one line that best explains a failure.
    pub hint: Option<Message>,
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
    /// With no headline yet.
    pub(super) fn new(
        program: &Program,
        result: TrialResult,
        batches: Vec<Batch>,
        has_run_to_end: bool,
    ) -> Self {
        let status = match result.verdict {
            Verdict::Accepted if has_run_to_end => TrialStatus::Passed,
            Verdict::Accepted => TrialStatus::Unfinished,
            _ => TrialStatus::Failed,
        };
        let mut report =
            Self { status, result, batches, cost: Some(result.cost(program)), ..Self::default() };
        let (cause, slowness) = (result.cause.map(Cause::explanation), report.slowness());
        let warnings = &program.build.warnings;
        let warning =
            warnings.gist().filter(|_| result.verdict > Verdict::WrongAnswer && slowness.is_none());
        let dialect =
            program.build.old_standard.map(|standard| msg!("trial-old-dialect", standard));

        report.advice.extend(cause.iter().map(|cause| msg!("likely-cause", cause)));
        report
            .advice
            .extend(slowness.iter().flat_map(|it| [it.clone(), msg!("trial-how-to-be-quick")]));
        report
            .advice
            .extend(warning.iter().map(|_| msg!("trial-warnings", output = warnings.beginning())));
        report.advice.extend(dialect.clone());
        let seen = report.failures().find_map(|it| {
            let mistake = it.trial.mistakes.first().map(|mistake| mistake.describe().sentence());
            let time_out = (it.trial.verdict == Verdict::TimeLimit)
                .then(|| msg!("trial-too-slow-on", file = it.file.name));
            it.trial.notes.first().cloned().or(mistake).or(time_out)
        });
        let over_hdu = result.over_hdu(program).map(|limits| msg!("trial-over-hdu", limits));
        report.hint = cause.or(slowness).or(warning).or(seen).or(over_hdu).or(dialect);
        report
    }

    pub(super) fn of_compile_error(output: &CompilerOutput) -> Self {
        let verdict = Verdict::CompileError;
        Self {
            status: TrialStatus::Failed,
            headline: verdict.label().sentence(),
            result: TrialResult { verdict, ..TrialResult::default() },
            hint: output.gist(),
            advice: vec![output.beginning()],
            ..Self::default()
        }
    }

    pub fn failures(&self) -> impl Iterator<Item = &Batch> {
        self.batches.iter().filter(|batch| batch.trial.verdict != Verdict::Accepted)
    }

    pub fn files_passed(&self) -> usize {
        self.batches.len() - self.failures().count()
    }

    /// That of the first failure, as on a judge. The result's is the worst.
    pub fn first_verdict(&self) -> Verdict {
        self.failures().next().map_or(self.result.verdict, |batch| batch.trial.verdict)
    }

    /// What to tell a program whose only fault is that it is slow.
    fn slowness(&self) -> Option<Message> {
        let is_slow =
            |it: &Batch| it.trial.verdict == Verdict::TimeLimit && !it.trial.is_regardless_of_input;
        if self.result.verdict != Verdict::TimeLimit || !self.failures().all(is_slow) {
            None
        } else if self.failures().all(|batch| batch.trial.is_worst_case) {
            Some(msg!("trial-slow-on-worst-cases"))
        } else {
            (self.files_passed() > self.failures().count()).then(|| msg!("trial-slow"))
        }
    }
}
