//! `test` and `stress`.

use super::arguments::{StressTest, Test};
use super::terminal::{self, print};
use super::{Failure, Status, files};
use crate::format::{Export, ExportOptions, write_judge_input};
use crate::maze::MazeSet;
use crate::trial::{self, Batch, Stress, Trial, Verdict};
use crate::words::sentence;

pub fn test(request: Test) -> Result<Status, Failure> {
    let set = files::load_complete(&request.input.file)?;
    for warning in Export::Tests.warnings(&set, &ExportOptions::default()) {
        terminal::note(format_args!("warning: {warning}"));
    }
    let cancel = terminal::cancel_on_interrupt()?;
    let runs = Batch::count_for(&set);
    let progress = terminal::progress_bar(runs, "Run");
    let batches = trial::test(&request.solution.program(), &set, &cancel, |done| {
        progress.set_position(done as u64)
    });
    drop(progress);
    let batches = batches?;
    for batch in batches.iter().filter(|batch| batch.is_noteworthy()) {
        print(format!(
            "{}: {}\n{}",
            batch.label(),
            batch.trial.verdict.label(),
            details(&batch.trial, &set, batch.mazes.start)
        ))?;
    }
    print(Batch::summary(&batches, &set) + "\n")?;
    let failed = batches.iter().any(|batch| batch.trial.verdict != Verdict::Accepted);
    Ok(if failed {
        Status::Finding
    } else if batches.len() < runs {
        Status::Interrupted
    } else {
        Status::Done
    })
}

pub fn stress(request: StressTest) -> Result<Status, Failure> {
    let destination = files::Destination::new(&request.output)?;
    let seed = request.seed.unwrap_or_else(terminal::announce_seed);
    let stress = Stress {
        seed,
        most_runs: request.runs.get(),
        most_time: request.seconds.unwrap_or(Stress::USUAL_TIME),
    };
    let cancel = terminal::cancel_on_interrupt()?;
    let progress = terminal::spinner();
    let finding = stress
        .run(&request.solution.program(), &cancel, |stage| progress.set_message(stage.describe()));
    drop(progress);
    let finding = finding?;
    let Some(failure) = &finding.failure else {
        print(finding.summary() + "\n")?;
        return Ok(if finding.cancelled { Status::Interrupted } else { Status::Done });
    };
    let set = MazeSet::new(failure.mazes.iter().cloned())?;
    let story = format!("{}\n{}", finding.summary(), details(&failure.trial, &set, 0));
    let written = destination.write(&set, &ExportOptions::default());
    // Standard output is the failing input itself when there is no file to put that in.
    if request.output.as_os_str() == "-" || written.is_err() {
        terminal::note(story.trim_end());
    } else {
        print(story)?;
    }
    if written.is_err() {
        print(write_judge_input(set.iter())?)?;
    }
    written?;
    Ok(Status::Finding)
}

/// Indented lines about a run whose first case is maze `first` of the set.
fn details(trial: &Trial, set: &MazeSet, first: usize) -> String {
    let mistakes = trial.verdict.mistakes().iter().filter_map(|mistake| {
        let index = first + mistake.case;
        Some(format!("{}: {}", sentence(set.get(index)?.reference(index)), mistake.describe()))
    });
    let text: Vec<String> = mistakes.chain(trial.notes()).collect();
    text.iter().flat_map(|part| part.lines()).flat_map(|line| ["  ", line, "\n"]).collect()
}
