//! The background work of a test, which is one run of the user's solutions against tests.

use std::path::PathBuf;
use std::time::Duration;

use super::command_line;
use crate::cancel::Progress;
use crate::generate::Contest;
use crate::grading::{
    self, Class, CompilerFlags, Confinement, Grade, GradingError, Judge, Limits, Report,
    ReportStatus, Stress, Submission, TestSet, TimeOuts,
};
use crate::maze::Maze;
use crate::random::fresh_seed;
use crate::words::{Language, Message, ToMessage, msg};
use crate::workbench::SolutionSettings;
use crate::workbench::jobs::Reporter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TestKind {
    /// Runs the contest tests. A single solution is also stress-tested for a small failing input.
    Thorough,
    OnThisSet,
}

pub struct Results {
    pub report: Report,
    pub grades: Option<Grades>,
    /// Whether nothing ran because this computer cannot sandbox a solution.
    pub lacks_sandbox: bool,
}

pub struct Grades {
    /// The number of test files.
    pub files: usize,
    pub rows: Vec<Grade>,
}

impl Results {
    pub fn unfinished(headline: Message) -> Self {
        Report { headline, ..Report::default() }.into()
    }

    pub fn failed(error: impl ToMessage) -> Self {
        Report { status: ReportStatus::Failed, headline: error.sentence(), ..Report::default() }
            .into()
    }
}

impl From<Report> for Results {
    fn from(report: Report) -> Self {
        Self { report, grades: None, lacks_sandbox: false }
    }
}

pub struct TestRequest {
    pub kind: TestKind,
    pub solution: SolutionSettings,
    /// The document's mazes for `TestKind::OnThisSet`. The list is empty for a thorough test.
    pub mazes: Vec<Maze>,
    pub language: Language,
    pub confinement: Confinement,
}

impl TestRequest {
    pub fn run(self, job: &Reporter<Results>) -> Result<Results, GradingError> {
        let Some(words) = command_line::words(&self.solution) else {
            return Ok(Results::failed(msg!("test-open-quote")));
        };
        let limits = Limits {
            time: Duration::from_millis(self.solution.time_limit_ms.into()),
            megabytes: self.solution.memory_limit_mb,
        };
        let judge = Judge::new(limits, self.confinement);
        let contest = Contest::new(self.solution.worst_cases);
        if let Some(paths) = command_line::class_paths(&self.solution) {
            return self.grade(&paths, &judge, contest, job);
        }
        let on_progress = |stage: Message, share| {
            job.set_progress(share);
            job.publish(Results::unfinished(stage));
        };
        let submission = Submission::named(words)?;
        let report = judge.judge(
            &submission,
            &CompilerFlags::default(),
            &job.cancel,
            |program| match self.kind {
                TestKind::OnThisSet => {
                    let on_progress = |share| on_progress(msg!("test-running"), share);
                    let progress = Progress { cancel: &job.cancel, on_progress: &on_progress };
                    let tests = TestSet::of_mazes(self.mazes)?;
                    let mut report =
                        grading::test(program, &tests, TimeOuts::RunEveryFile, progress)?;
                    if report.status == ReportStatus::Passed {
                        report.headline = msg!("test-right-on-these", mazes = tests.mazes.len());
                        report.advice.insert(0, msg!("test-shows-little"));
                    }
                    Ok(report)
                }
                TestKind::Thorough => Stress {
                    seed: fresh_seed(),
                    contest,
                    least_runs: contest.file_count(),
                    most_runs: Stress::USUAL_RUNS.get(),
                    most_time: Stress::USUAL_TIME,
                    language: self.language,
                }
                .run(program, &job.cancel, &on_progress),
            },
        )?;
        Ok(report.into())
    }

    fn grade(
        self,
        paths: &[PathBuf],
        judge: &Judge,
        contest: Contest,
        job: &Reporter<Results>,
    ) -> Result<Results, GradingError> {
        let class = match Class::find(paths) {
            Ok(class) => class,
            Err(error) => return Ok(Results::failed(error)),
        };
        let mut advice = Vec::from_iter(class.left_out().map(|note| note.sentence()));
        let tests = if self.kind == TestKind::Thorough {
            TestSet::for_grading(contest, self.language)
        } else {
            advice.push(msg!("test-shows-little"));
            TestSet::of_mazes(self.mazes)?
        };
        judge.check_sandbox(&job.cancel)?;
        advice.extend(judge.gaps());
        let solutions = class.solutions.len();
        let results = |rows: &[Grade]| {
            job.set_progress(rows.len() as f32 / solutions as f32);
            Results {
                report: Report {
                    headline: grading::summary(rows, solutions),
                    advice: advice.clone(),
                    ..Report::default()
                },
                grades: Some(Grades { files: tests.files.len(), rows: rows.to_vec() }),
                lacks_sandbox: false,
            }
        };
        job.publish(results(&[]));
        let show = |rows: &[Grade]| job.publish(results(rows));
        let rows =
            grading::grade(&class, judge, &tests, &CompilerFlags::default(), &job.cancel, show)?;
        Ok(results(&rows))
    }
}
