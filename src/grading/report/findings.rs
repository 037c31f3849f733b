//! The report of a test or a stress test, which the command line and the window both show.

use itertools::Itertools as _;

use crate::grading::diagnose::{Cause, Counterexample, Overall};
use crate::grading::judge::{FileRun, Verdict};
use crate::grading::run::Program;
use crate::maze::Maze;
use crate::words::{Message, ToMessage, msg};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ReportStatus {
    Passed,
    Failed,
    /// The test is still running, or was stopped before it could pass or fail.
    #[default]
    Unfinished,
}

#[derive(Clone, Debug, Default)]
pub struct Report {
    pub status: ReportStatus,
    pub headline: Message,
    pub result: Overall,
    /// The one line that best explains a failure.
    pub hint: Option<Message>,
    /// The likely cause and other hints, or the compiler's output.
    pub advice: Vec<Message>,
    /// The time and memory taken, if the program has run.
    pub cost: Option<Message>,
    /// The run on each test file. Their maze indices refer to the set that was tested, or to the
    /// counterexample.
    pub file_runs: Vec<FileRun>,
    /// The failing input that a stress test has found.
    pub counterexample: Vec<Maze>,
    /// A failing input of a test on a set, shrunk as far as it would go.
    pub smallest_failure: Option<Counterexample>,
}

impl Report {
    /// Builds a report from the runs. The caller fills in the headline.
    pub fn new(
        program: &Program,
        result: Overall,
        file_runs: Vec<FileRun>,
        has_run_to_end: bool,
    ) -> Self {
        let status = match result.verdict {
            Verdict::Accepted if has_run_to_end => ReportStatus::Passed,
            Verdict::Accepted => ReportStatus::Unfinished,
            _ => ReportStatus::Failed,
        };
        let mut report =
            Self { status, result, file_runs, cost: Some(result.cost(program)), ..Self::default() };
        let cause = result.cause.map(Cause::explanation);
        let slowness = report.slowness();
        let warnings = &program.build.warnings;
        let warning =
            warnings.gist().filter(|_| result.verdict > Verdict::WrongAnswer && slowness.is_none());
        let dialect =
            program.build.old_standard.map(|standard| msg!("trial-old-dialect", standard));

        report.advice.extend(cause.iter().map(|cause| msg!("likely-cause", cause)));
        report.advice.extend(
            slowness.iter().flat_map(|slowness| [slowness.clone(), msg!("trial-how-to-be-quick")]),
        );
        report
            .advice
            .extend(warning.iter().map(|_| msg!("trial-warnings", output = warnings.beginning())));
        report.advice.extend(dialect.clone());
        let seen = report.failures().find_map(|file_run| {
            let mistake =
                file_run.judged.mistakes.first().map(|mistake| mistake.describe().sentence());
            let time_out = (file_run.judged.verdict == Verdict::TimeLimit)
                .then(|| msg!("trial-too-slow-on", file = file_run.file.name));
            file_run.judged.notes.first().cloned().or(mistake).or(time_out)
        });
        let over_hdu = result.over_hdu(program).map(|limits| msg!("trial-over-hdu", limits));
        let blocked =
            program.build.outside_path.clone().filter(|_| result.verdict >= Verdict::WrongAnswer);
        let close =
            report.file_runs.iter().any(|file_run| file_run.judged.was_close).then(|| {
                msg!("trial-close", seconds = program.limits.time.as_secs_f32().to_string())
            });
        report.advice.extend(blocked.iter().chain(&close).cloned());
        let hints = [cause, blocked, slowness, warning, seen, close, over_hdu, dialect];
        report.hint = hints.into_iter().flatten().next();
        report
    }

    pub fn of_compile_error(hint: Option<Message>, advice: Vec<Message>) -> Self {
        let verdict = Verdict::CompileError;
        Self {
            status: ReportStatus::Failed,
            headline: verdict.label().sentence(),
            result: Overall { verdict, ..Overall::default() },
            hint,
            advice,
            ..Self::default()
        }
    }

    pub fn failures(&self) -> impl Iterator<Item = &FileRun> {
        self.file_runs.iter().filter(|file_run| file_run.judged.verdict != Verdict::Accepted)
    }

    /// Lists the test files that the solution failed, with a range for three or more in a row.
    pub fn failed_files(&self) -> Option<Message> {
        let is_failure = |file_run: &FileRun| file_run.judged.verdict != Verdict::Accepted;
        let runs = self.file_runs.chunk_by(|first, next| is_failure(first) == is_failure(next));
        let mut names = runs.filter(|run| is_failure(&run[0])).map(|run| match run {
            // A spreadsheet would take 2-5, with a hyphen, for a date.
            [first, _, .., last] => format!("{}–{}", first.file.name, last.file.name),
            few => few.iter().map(|file_run| &file_run.file.name).join(", "),
        });
        self.failures().next().map(|_| Message::Text(names.join(", ")))
    }

    pub fn files_passed(&self) -> usize {
        self.file_runs.len() - self.failures().count()
    }

    /// Returns the verdict of the first failure, as a judge would. `result.verdict` is the worst
    /// one.
    pub fn first_verdict(&self) -> Verdict {
        self.failures().next().map_or(self.result.verdict, |file_run| file_run.judged.verdict)
    }

    /// Returns advice for a program whose only fault is that it is slow.
    fn slowness(&self) -> Option<Message> {
        let is_slow = |file_run: &FileRun| {
            file_run.judged.verdict == Verdict::TimeLimit && !file_run.judged.is_regardless_of_input
        };
        if self.result.verdict != Verdict::TimeLimit || !self.failures().all(is_slow) {
            None
        } else if self.failures().all(|file_run| file_run.judged.is_worst_case) {
            Some(msg!("trial-slow-on-worst-cases"))
        } else {
            (self.files_passed() > self.failures().count()).then(|| msg!("trial-slow"))
        }
    }
}
