//! `test` and `stress`.

use serde_json::json;

use super::arguments::{Solution, StressTest, Test};
use super::terminal::{self, print};
use super::{Failure, Status, files};
use crate::cancel::{Cancel, Watch};
use crate::export::{Export, ExportFormat};
use crate::format::write_judge_input;
use crate::maze::MazeSet;
use crate::trial::{self, Batch, Program, Ruling, Stress, TrialError, Verdict};
use crate::words::sentence;

pub fn test(request: &Test) -> Result<Status, Failure> {
    let set = files::load_complete(&request.input.file)?;
    for warning in Export::new(ExportFormat::Tests).warnings(&set) {
        terminal::note(format_args!("warning: {warning}"));
    }
    with_program(&request.solution, |program, cancel| {
        let bar = terminal::progress_bar(set.len(), "Maze");
        let on_progress = |share: f32| bar.set_position((share * set.len() as f32) as u64);
        let tested = trial::test(program, &set, Watch { cancel, on_progress: &on_progress })?;
        drop(bar);
        let mut lines = Vec::new();
        for batch in Batch::noteworthy(&tested.batches) {
            lines.push(format!("{}: {}", batch.label(), batch.trial.verdict.label()));
            lines.extend(details(batch, &set));
        }
        lines.push(tested.summary(&set));
        lines.extend(tested.ruling.likely_cause());
        lines.push(tested.ruling.cost());
        report(&request.solution, tested.ruling, &lines, false)?;
        Ok(status(tested.ruling, tested.is_whole))
    })
}

pub fn stress(request: &StressTest) -> Result<Status, Failure> {
    let destination = files::Destination::new(&request.output)?;
    let seed = request.seed.unwrap_or_else(terminal::announce_seed);
    let most_time = request.seconds.unwrap_or(Stress::USUAL_TIME);
    let stress = Stress { seed, most_runs: request.runs.get(), most_time };
    with_program(&request.solution, |program, cancel| {
        let progress = terminal::spinner();
        let finding =
            stress.run(program, cancel, |stage| progress.set_message(stage.describe()))?;
        drop(progress);
        let (mut lines, mut failing_set) = (vec![finding.summary()], None);
        if let Some(failure) = &finding.failure {
            let set = MazeSet::new(failure.mazes.iter().cloned())?;
            lines.extend(details(
                &Batch { mazes: 0..set.len(), trial: failure.trial.clone() },
                &set,
            ));
            failing_set = Some(set).filter(|_| !failure.trial.is_flaky);
        }
        lines.extend(finding.advice());
        lines.push(finding.ruling.cost());

        // Standard output is the failing input itself when there is no file to put that in.
        let has_file = request.output.as_os_str() != "-";
        let written = match &failing_set {
            Some(set) if has_file || !request.solution.json => {
                destination.write(set, &Export::new(destination.format))
            }
            _ => Ok(()),
        };
        report(
            &request.solution,
            finding.ruling,
            &lines,
            failing_set.is_some() && (!has_file || written.is_err()),
        )?;
        if let (Some(set), Err(_), false) = (&failing_set, &written, request.solution.json) {
            print(write_judge_input(set)?)?;
        }
        written.map(|()| status(finding.ruling, !finding.cancelled))
    })
}

/// A compile error is a finding like any other.
fn with_program(
    solution: &Solution,
    work: impl FnOnce(&Program, &Cancel) -> Result<Status, Failure>,
) -> Result<Status, Failure> {
    let cancel = terminal::cancel_on_interrupt()?;
    match Program::prepare(solution.command.clone(), solution.limits(), &cancel) {
        Ok(program) => work(&program, &cancel),
        Err(error @ TrialError::Compile(_)) => {
            let ruling = Ruling { verdict: Verdict::CompileError, ..Ruling::default() };
            report(solution, ruling, &[sentence(error)], false)?;
            Ok(Status::Finding)
        }
        Err(TrialError::Cancelled(_)) => Ok(Status::Interrupted),
        Err(error) => Err(error.into()),
    }
}

/// The words go to standard error if standard output is wanted for something else.
fn report(
    solution: &Solution,
    ruling: Ruling,
    lines: &[String],
    is_output_taken: bool,
) -> Result<(), Failure> {
    if solution.json || is_output_taken {
        terminal::note(lines.join("\n"));
    } else {
        print(lines.join("\n") + "\n")?;
    }
    if solution.json {
        let object = json!({
            "verdict": ruling.verdict,
            "cause": ruling.cause,
            "cpu_seconds": (ruling.usage.cpu.as_secs_f64() * 1000.0).round() / 1000.0,
            "peak_megabytes": (ruling.usage.megabytes() * 10.0).round() / 10.0,
        });
        print(format!("{object}\n"))?;
    }
    Ok(())
}

fn status(ruling: Ruling, is_whole: bool) -> Status {
    match (ruling.verdict, is_whole) {
        (Verdict::Accepted, true) => Status::Done,
        (Verdict::Accepted, false) => Status::Interrupted,
        _ => Status::Finding,
    }
}

/// Indented lines about one run.
fn details(batch: &Batch, set: &MazeSet) -> Vec<String> {
    let charges = batch.charges().filter_map(|(index, charge)| {
        Some(format!("{}: {charge}", sentence(set.get(index)?.reference(index))))
    });
    let parts: Vec<String> = charges.chain(batch.trial.notes.iter().cloned()).collect();
    parts.iter().flat_map(|part| part.lines()).map(|line| format!("  {line}")).collect()
}
