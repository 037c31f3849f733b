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
    /// The compiler's warnings about a program that crashed. They are shown last, since most are
    /// not the cause.
    pub warnings: Option<Message>,
    /// The run on each test file. Their maze indices refer to the set that was tested, or to the
    /// counterexample.
    pub file_runs: Vec<FileRun>,
    /// The failing input that a stress test has found.
    pub counterexample: Vec<Maze>,
    /// A failing input of a test on a set, shrunk as far as it would go.
    pub smallest_failure: Option<Counterexample>,
    /// Whether the hint gives the failure's cause, and not only what was seen.
    pub has_cause: bool,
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
        let cost = Some(result.cost(program));
        let mut report =
            Self { status, result: result.clone(), file_runs, cost, ..Self::default() };
        let cause = result.cause.map(Cause::explanation);
        let slowness = report.slowness();
        let warnings = &program.build.warnings;
        report.warnings = (result.verdict == Verdict::Crash && warnings.gist().is_some())
            .then(|| msg!("test-warnings", output = warnings.beginning()));
        let dialect = program.build.old_dialect.clone();

        report.advice.extend(cause.iter().map(|cause| msg!("likely-cause", cause)));
        report.advice.extend(result.clue.iter().chain(&slowness).chain(&dialect).cloned());
        let seen = report.failures().find_map(|file_run| {
            let mistake =
                file_run.judged.mistakes.first().map(|mistake| mistake.describe().sentence());
            let time_out = (file_run.judged.verdict == Verdict::TimeLimit)
                .then(|| msg!("test-too-slow-on", file = file_run.file.name));
            file_run.judged.notes.first().cloned().or(mistake).or(time_out)
        });
        let over_hdu = result.over_hdu(program).map(|limits| msg!("test-over-hdu", limits));
        let blocked =
            program.build.outside_path.clone().filter(|_| result.verdict >= Verdict::WrongAnswer);
        let close =
            report.file_runs.iter().any(|file_run| file_run.judged.was_close).then(|| {
                msg!("test-close", seconds = program.limits.time.as_secs_f32().to_string())
            });
        report.advice.extend(blocked.iter().chain(&close).cloned());
        let ignores_input = report.failures().any(|it| it.judged.is_regardless_of_input);
        report.has_cause =
            cause.is_some() || blocked.is_some() || program.build.calls_freopen && ignores_input;
        let hints = [cause, blocked, result.clue, slowness, seen, close, over_hdu, dialect];
        report.hint = hints.into_iter().flatten().next();
        report
    }

    /// Returns the smallest input that the solution fails on, if no cause has been found.
    pub fn unexplained_input(&self) -> Option<&[Maze]> {
        let (mazes, judged) = match &self.smallest_failure {
            Some(failure) => (&failure.mazes, &failure.judged),
            None => (&self.counterexample, &self.failures().next()?.judged),
        };
        let is_about_the_words =
            judged.verdict <= Verdict::WrongAnswer && judged.mistakes.is_empty();
        let needs_cause = !self.has_cause && !is_about_the_words && !judged.is_worst_case;
        (needs_cause && !mazes.is_empty()).then_some(mazes)
    }

    pub fn explain_by(&mut self, fault: Message) {
        self.advice.insert(0, msg!("likely-cause", cause = fault));
        self.hint = Some(fault);
        self.has_cause = true;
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

    /// Returns a sentence that names the first few failed files by what they test.
    pub fn failed_subjects(&self) -> Option<Message> {
        const MOST_NAMED: usize = 6;

        let named =
            self.failures().take(MOST_NAMED).map(|FileRun { file, .. }| match &file.subject {
                Some(subject) => msg!("report-file-subject", file = file.name, subject),
                None => file.name.message(),
            });
        let more = self.failures().count().saturating_sub(MOST_NAMED);
        let files = Message::list(named.chain((more > 0).then(|| msg!("left-out-more", more))));
        (self.files_passed() > 0 && self.failures().next().is_some())
            .then(|| msg!("report-failed-files", files))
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
            Some(msg!("test-slow-on-worst-cases"))
        } else {
            (self.files_passed() > self.failures().count()).then(|| msg!("test-slow"))
        }
    }
}
