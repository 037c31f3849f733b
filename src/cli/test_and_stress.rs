//! The subcommands `test` and `stress`.

use std::ffi::OsString;

use serde_json::{Value, json};

use super::arguments::{DetailFlags, Solution, StressTest, Test};
use super::terminal::{self, print};
use super::{Failure, Status, files};
use crate::cancel::{Cancel, Progress};
use crate::export::Export;
use crate::format::write_judge_input;
use crate::generate::Contest;
use crate::grading::{
    self, FileRun, GradingError, Overall, Program, Report, ReportStatus, SourceLanguage, Stress,
    Submission, TimeOuts,
};
use crate::maze::{Maze, MazeSet};
use crate::words::{Language, Message, list};

pub fn test(request: &Test) -> Result<Status, Failure> {
    let tests = files::load_tests(&request.file)?;
    let report = judge_solution(&request.solution, |program, cancel| {
        let files = tests.files.len();
        let bar = terminal::progress_bar(files, "Test file");
        let on_progress = |share: f32| bar.set_position((share * files as f32).round() as u64);
        grading::test(
            program,
            &tests,
            TimeOuts::RunEveryFile,
            Progress { cancel, on_progress: &on_progress },
        )
    })?;
    let mut lines = Vec::new();
    for file_run in FileRun::noteworthy(&report.file_runs) {
        lines.push(file_run.heading().to_string());
        lines.extend(details(file_run, &tests.mazes));
    }
    lines.push(report.headline.to_string());
    print_report(&request.solution, &report, lines, false)
}

pub fn stress(request: &StressTest) -> Result<Status, Failure> {
    let destination =
        files::OutputFile::new(&request.output, request.replacing, &request.solution.command)?;
    destination.check_before_making_mazes(&DetailFlags::default())?;
    let seed = request.seed.seed();
    let most_time = request.seconds.unwrap_or(Stress::USUAL_TIME);
    let contest = Contest::new(request.worst_cases);
    let stress = Stress {
        seed,
        contest,
        least_runs: if request.seconds.is_some() { 0 } else { contest.file_count() },
        most_runs: request.runs.get(),
        most_time,
        language: Language::English,
    };
    let report = judge_solution(&request.solution, |program, cancel| {
        let spinner = terminal::spinner();
        stress.run(program, cancel, &|stage, _| spinner.set_message(stage.to_string()))
    })?;
    let mut lines = vec![report.headline.to_string()];
    let Some(failure) = report.file_runs.first() else {
        return print_report(&request.solution, &report, lines, false);
    };
    let command = format!("jewelmaze stress --seed {seed}");
    let set =
        MazeSet::new(report.counterexample.iter().map(|maze| maze.clone().stamped(&command)))?;
    lines.extend(details(failure, &report.counterexample));
    // The failing input goes to standard output, unless it is written to a file.
    let mut prints_input = !failure.judged.is_flaky && !request.solution.judge.json;
    let mut written = Ok(());
    if request.output.as_os_str() != "-" && !failure.judged.is_flaky {
        written =
            destination.write(&set, &Export::new(destination.format), &DetailFlags::default());
        prints_input &= written.is_err();
    }
    if prints_input {
        print(write_judge_input(&set)?)?;
    }
    let status = print_report(&request.solution, &report, lines, prints_input)?;
    written.map(|()| status)
}

fn judge_solution(
    solution: &Solution,
    run_tests: impl FnOnce(&Program, &Cancel) -> Result<Report, GradingError>,
) -> Result<Report, Failure> {
    let cancel = terminal::cancel_on_interrupt()?;
    let words = solution.command.clone();
    if let [first, rest @ ..] = &sources(&words)[..]
        && !rest.is_empty()
        && **first == words[0]
    {
        let first = first.display();
        let rest = list(rest.iter().map(|source| source.display()));
        terminal::note(format_args!(
            "warning: only {first} is tested, with {rest} as its arguments; to judge several solutions, use jewelmaze grade"
        ));
    }
    let judge = solution.judge.judge();
    let flags = solution.judge.compiler_flags();
    Ok(judge.judge(&Submission::named(words)?, &flags, &cancel, |program| {
        run_tests(program, &cancel)
    })?)
}

fn sources(words: &[OsString]) -> Vec<&OsString> {
    words.iter().filter(|word| SourceLanguage::of(word.as_ref()).is_some()).collect()
}

pub fn as_json(report: &Report) -> Value {
    let Overall { verdict, cause, usage, .. } = report.result;
    json!({
        "verdict": verdict,
        "cause": cause,
        "hint": report.hint.as_ref().map(Message::to_string),
        "cpu_seconds": (usage.cpu.as_secs_f64() * 1000.0).round() / 1000.0,
        "peak_megabytes": (usage.megabytes() * 10.0).round() / 10.0,
    })
}

/// Prints `lines`, the advice and the cost. They go to standard error if standard output is used
/// for JSON or for the failing input.
fn print_report(
    solution: &Solution,
    report: &Report,
    mut lines: Vec<String>,
    is_output_taken: bool,
) -> Result<Status, Failure> {
    lines.extend(
        report.advice.iter().chain(&report.cost).chain(&report.warnings).map(Message::to_string),
    );
    if solution.judge.json || is_output_taken {
        terminal::note(lines.join("\n"));
    } else {
        print(lines.join("\n") + "\n")?;
    }
    if solution.judge.json {
        print(format!("{}\n", as_json(report)))?;
    }
    Ok(match report.status {
        ReportStatus::Passed => Status::Done,
        ReportStatus::Failed => Status::Finding,
        ReportStatus::Unfinished => Status::Interrupted,
    })
}

/// Returns indented lines that describe the failures and notes of one run.
fn details(file_run: &FileRun, mazes: &[Maze]) -> Vec<String> {
    let failures = file_run.failures().map(|(index, failure)| {
        let is_verdict = file_run.judged.mistakes.is_empty();
        let failure =
            if is_verdict { failure.to_string().to_lowercase() } else { failure.to_string() };
        format!("{}: {failure}", file_run.file.case_label(index, &mazes[index].name))
    });
    let parts: Vec<String> =
        failures.chain(file_run.judged.notes.iter().map(Message::to_string)).collect();
    parts.iter().flat_map(|part| part.lines()).map(|line| format!("  {line}")).collect()
}
