//! The subcommands `solve`, `analyze` and `check`.

use std::convert::Infallible;
use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value as Json, json};

use super::arguments::{Analyze, Input, ReportRequest};
use super::terminal::{PipeState, print, progress_bar};
use super::{Failure, Status, files, fixes};
use crate::cores::map_on_all_cores;
use crate::export::{Export, ExportFormat};
use crate::format::Source;
use crate::format::judge::output_for;
use crate::maze::{JewelSet, Marker, Maze, MazeSet, Pos, Score, Steps};
use crate::solve::greedy::GreedyRule;
use crate::solve::{
    self, Analysis, Facts, FailedChecks, JewelStatus, Level, Outcome, Reach, Route, WhatIf,
};
use crate::words::{ToMessage as _, count, list};

#[derive(Serialize)]
struct RouteJson {
    score: Option<Score>,
    steps: Option<Steps>,
    route: Option<String>,
    collected: Option<String>,
}

impl RouteJson {
    fn new(route: Option<&Route>) -> Self {
        Self {
            score: route.map(Route::score),
            steps: route.map(Route::steps),
            route: route.map(Route::moves),
            collected: route.map(Route::collected),
        }
    }
}

pub fn solve(report: &ReportRequest) -> Result<Status, Failure> {
    /// A smaller batch would be solved in less time than it takes to start a thread.
    const CASES_TO_A_BATCH: usize = 32;

    let set = files::load_complete(&report.input.file)?;
    if report.json {
        return print_array(&set, |maze| RouteJson::new(solve::solve(maze).route()));
    }
    let batches: Vec<_> = set.shared().chunks(CASES_TO_A_BATCH).collect();
    let score_all = |batch: &&[Arc<Maze>]| {
        Ok::<Vec<_>, Infallible>(batch.iter().map(|maze| solve::best_score(maze)).collect())
    };
    let scores = map_on_all_cores(&batches, score_all, |_, _| {})?;
    print(output_for(scores.into_iter().flatten()))?;
    Ok(Status::Done)
}

pub fn analyze(Analyze { report, fixes, change }: &Analyze) -> Result<Status, Failure> {
    // A draft has no answer, but it has fixes, which add its missing start or exit.
    let file = &report.input.file;
    let set = if *fixes { files::load(file)?.set } else { files::load_complete(file)? };
    if report.json {
        return print_array(&set, |maze| {
            let analysis = solve::analyse(maze);
            let fixes = fixes.then(|| fixes::json(&analysis, *change));
            AnalysisJson { fixes, ..analysis_json(&maze.name, &analysis) }
        });
    }
    let progress = progress_bar(set.len(), "Maze");
    for (index, maze) in set.shared().iter().enumerate() {
        progress.inc(1);
        let analysis = solve::analyse(maze);
        let mut lines = analysis_lines(&analysis);
        if *fixes {
            lines.extend(fixes::lines(&analysis, *change));
        }
        let gap = if index == 0 { "" } else { "\n" };
        let lines = lines.join("\n  ");
        let heading = format!("{}: {}, budget {}", maze.title(index), maze.size(), maze.budget);
        if progress.suspend(|| print(format!("{gap}{heading}\n  {lines}\n")))? == PipeState::Gone {
            break;
        }
    }
    Ok(Status::Done)
}

pub fn check(input: &Input) -> Result<Status, Failure> {
    let loaded = files::load(&input.file)?;
    let warnings = Export::new(ExportFormat::JudgeInput).warnings(&loaded.set);
    let mut findings: Vec<String> = warnings.iter().map(ToString::to_string).collect();
    if !matches!(loaded.source, Source::Ron | Source::Judge) {
        findings.push("it is a bare grid; the judge wants the count of cases, \"W H L M\" and the values above it".into());
    }
    if findings.is_empty() {
        print(format!("Within the judge's limits: {}.\n", count(loaded.set.len(), "maze")))?;
        return Ok(Status::Done);
    }
    print(findings.join("\n") + "\n")?;
    Ok(Status::Finding)
}

/// Prints a JSON array with one maze to a line, each as soon as it is ready.
fn print_array<T: Serialize>(
    set: &MazeSet,
    describe: impl Fn(&Arc<Maze>) -> T,
) -> Result<Status, Failure> {
    let progress = progress_bar(set.len(), "Maze");
    for (index, maze) in set.shared().iter().enumerate() {
        progress.inc(1);
        let object = serde_json::to_string(&describe(maze))?;
        let before = if index == 0 { "[\n" } else { "" };
        let after = if index + 1 == set.len() { "\n]" } else { "," };
        if progress.suspend(|| print(format!("{before}  {object}{after}\n")))? == PipeState::Gone {
            break;
        }
    }
    Ok(Status::Done)
}

fn analysis_lines(analysis: &Analysis) -> Vec<String> {
    let maze = &analysis.puzzle;
    let mut lines = vec![match &analysis.outcome {
        Outcome::Solved(route) => {
            let score = route.score();
            let steps = count(route.steps(), "step");
            format!("Best score {score} of {}, in {steps}.", maze.total())
        }
        Outcome::OverBudget(route) => {
            format!("Impossible: needs {}.", count(route.steps() - analysis.budget(), "more step"))
        }
        Outcome::WalledOff => "Impossible: the exit is walled off.".to_owned(),
        Outcome::Draft(missing) => format!("A draft: {missing}."),
    }];
    if let Some(rise) = analysis.next_rise() {
        let gain =
            if rise.score == 0 { "reach the exit".into() } else { format!("score {}", rise.score) };
        lines
            .push(format!("{} would {gain}.", count(rise.budget - analysis.budget(), "more step")));
    } else if !analysis.rises.is_empty() {
        lines.push("No budget would score more.".into());
    }
    for jewel in maze.grid().jewels().iter() {
        let status = match analysis.jewel_status(jewel) {
            JewelStatus::Taken { step } => format!("taken at step {step}"),
            JewelStatus::WalledOff => "walled off".into(),
            JewelStatus::Needs { steps } => format!("needs {}", count(steps, "more step")),
            JewelStatus::Costs { points: 0 } => "would only tie".into(),
            JewelStatus::Costs { points } => format!("would cost {}", count(points, "point")),
            JewelStatus::NoRoute => "no route".into(),
        };
        lines.push(format!("{jewel} ({}): {status}", maze.worth(jewel)));
    }
    if let Some(Facts { ties, runner_up, greedy }) = Facts::of(analysis) {
        let name = |set: &JewelSet| if set.is_empty() { "none".into() } else { set.to_string() };
        let more = (ties.len() > 8).then(|| format!("{} more", ties.len() - 8));
        let named = list(ties.iter().take(8).map(name).chain(more));
        lines.push(format!("{} of jewels for the best score: {named}", count(ties.len(), "set")));
        let runner_up = runner_up.map_or("none".to_owned(), |score| score.to_string());
        lines.push(format!("Runner-up score: {runner_up}"));
        for run in greedy {
            lines.push(format!("{} scores {}", run.rule.label(), run.route.score()));
        }
    }
    if let Some(depth) = analysis.depth() {
        lines.push(match depth {
            0 => "Depth 0: a greedy player can find the best score.".into(),
            1 => "Depth 1: a greedy player must be overruled once.".into(),
            2 => "Depth 2: a greedy player must be overruled twice.".into(),
            times => format!("Depth {times}: a greedy player must be overruled {times} times."),
        });
        if analysis.best_choice.is_some_and(|best| best.is_obvious) {
            lines
                .push("Obvious: a best route leaves no jewel richer than one it takes.".to_owned());
        }
        if let Some(level) = Level::reached(maze.grid().jewels().len(), depth) {
            let FailedChecks { is_fair, to_fix, accepted } = &analysis.failed;
            let verdict = if *is_fair { "fair." } else { "not fair:" };
            lines.push(format!("Level {}, {verdict}", level.number()));
            lines.extend(to_fix.iter().map(|failed| format!("  {}", failed.sentence())));
            lines
                .extend(accepted.iter().map(|failed| format!("  Accepted: {}.", failed.message())));
        }
    }
    lines
}

#[derive(Serialize)]
struct AnalysisJson {
    name: String,
    budget: Steps,
    #[serde(flatten)]
    best: RouteJson,
    curve: Vec<[Score; 2]>,
    jewels: Vec<Json>,
    ties: Vec<String>,
    runner_up: Option<Score>,
    depth: Option<usize>,
    obvious: Option<bool>,
    fair: Option<bool>,
    checks: Vec<&'static str>,
    level: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fixes: Option<Json>,
    greedy: Json,
    distances: Json,
    reach: Vec<Vec<Option<Steps>>>,
    sealed: Vec<[i32; 2]>,
    what_if: Vec<Vec<Option<Score>>>,
}

fn analysis_json(name: &str, analysis: &Analysis) -> AnalysisJson {
    let maze = &analysis.puzzle;
    let size = analysis.puzzle.size();
    let facts = Facts::of(analysis);
    let depth = analysis.depth();
    let greedy = |rule: GreedyRule| {
        facts.as_ref().and(rule.route(maze, &analysis.distances)).map(|route| route.score())
    };
    let sealed = size.positions().filter(|&pos| analysis.reach(pos) == Some(Reach::Sealed));
    let stops: Vec<Marker> = maze.grid().markers().map(|(marker, _)| marker).collect();
    let legs_from = |&from: &Marker| {
        stops.iter().map(|&to| analysis.distances.legs.between(from, to)).collect::<Vec<_>>()
    };
    let spare = |pos| {
        if let Some(Reach::Within { spare }) = analysis.reach(pos) { Some(spare) } else { None }
    };
    let jewel_json = |jewel| {
        let (status, detail) = match analysis.jewel_status(jewel) {
            JewelStatus::Taken { step } => ("taken", Some(("step", Score::from(step)))),
            JewelStatus::Needs { steps } => {
                ("needs_steps", Some(("more_steps", Score::from(steps))))
            }
            JewelStatus::Costs { points } => ("costs_points", Some(("points", points))),
            JewelStatus::WalledOff => ("walled_off", None),
            JewelStatus::NoRoute => ("no_route", None),
        };
        let mut object =
            json!({ "letter": jewel.letter(), "value": maze.worth(jewel), "status": status });
        if let Some((key, number)) = detail {
            object[key] = number.into();
        }
        object
    };
    AnalysisJson {
        name: name.to_owned(),
        budget: analysis.budget(),
        best: RouteJson::new(analysis.outcome.route()),
        curve: analysis.rises.iter().map(|rise| [rise.budget.into(), rise.score]).collect(),
        jewels: maze.grid().jewels().iter().map(jewel_json).collect(),
        ties: facts.iter().flat_map(|facts| &facts.ties).map(ToString::to_string).collect(),
        runner_up: facts.as_ref().and_then(|facts| facts.runner_up),
        depth,
        obvious: analysis.best_choice.map(|best| best.is_obvious),
        fair: analysis.best_choice.map(|_| analysis.failed.is_fair),
        checks: analysis.failed.to_fix.iter().map(|failed| failed.check.name()).collect(),
        level: depth
            .and_then(|depth| Level::reached(maze.grid().jewels().len(), depth))
            .map(Level::number),
        fixes: None,
        greedy: json!({
            "nearest_first": greedy(GreedyRule::Nearest),
            "richest_first": greedy(GreedyRule::Richest),
            "most_value_per_step": greedy(GreedyRule::MostPerStep),
        }),
        distances: json!({
            "stops": stops.iter().map(|stop| stop.symbol()).collect::<String>(),
            "steps": stops.iter().map(legs_from).collect::<Vec<_>>(),
        }),
        reach: (0..size.height())
            .map(|y| (0..size.width()).map(|x| spare(Pos::new(x, y))).collect())
            .collect(),
        sealed: sealed.map(|pos| [pos.x, pos.y]).collect(),
        what_if: WhatIf::of(analysis).rows().map(<[_]>::to_vec).collect(),
    }
}
