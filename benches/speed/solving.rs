//! The solver, the what-if map and the generator, at 50 × 50 with ten jewels.

use std::fs::File;
use std::process::Command;
use std::sync::Arc;

use crate::cancel::Cancel;
use crate::format::write_judge_input;
use crate::generate::{Goal, Recipe, Style, ValueRange};
use crate::maze::{Maze, Size};
use crate::solve::{WhatIf, analyse, best_score};
use crate::workloads::{Allowance, Kind};
use crate::{baseline, milliseconds, percentile, typical_milliseconds};

fn each_workload(allowances: [Allowance; 2], count: u64, measure: impl Fn(Vec<Maze>) -> String) {
    for allowance in allowances {
        for kind in Kind::ALL {
            println!(
                "{:<22}{}",
                format!("{kind:?}, {allowance:?}"),
                measure(kind.mazes(50, allowance, count))
            );
        }
    }
}

fn comparison(ours: f64, theirs: f64, cases: usize) -> String {
    format!(
        "{:7.3} ms against {:8.3} ms, {:5.1}×",
        ours / cases as f64,
        theirs / cases as f64,
        theirs / ours
    )
}

pub fn solve() {
    println!("A case, against a plain BFS + DFS");
    each_workload([Allowance::Million, Allowance::OneShort], 50, |mazes| {
        let scores = |solver: fn(&Maze) -> _| mazes.iter().map(solver).collect::<Vec<_>>();
        assert_eq!(scores(best_score), scores(baseline::best_score));
        comparison(
            typical_milliseconds(|| scores(best_score)),
            typical_milliseconds(|| scores(baseline::best_score)),
            mazes.len(),
        )
    });
}

pub fn whole_process() {
    let Some(rival) = std::env::var_os("JEWELMAZE_RIVAL") else {
        return println!(
            "Set JEWELMAZE_RIVAL to a compiled solution to race `jewelmaze solve` against it."
        );
    };
    println!("A case, as whole processes on a file of 300, against {}", rival.display());
    let input = tempfile::NamedTempFile::new().expect("a temporary file");
    each_workload([Allowance::Million, Allowance::OneShort], 300, |mazes| {
        std::fs::write(&input, write_judge_input(&mazes).expect("no drafts"))
            .expect("room on disk");
        let run = |command: &mut Command| {
            command
                .stdin(File::open(&input).expect("just written"))
                .output()
                .expect("it runs")
                .stdout
        };
        let ours = || run(Command::new(env!("CARGO_BIN_EXE_jewelmaze")).arg("solve"));
        let theirs = || run(&mut Command::new(&rival));
        assert!(ours() == theirs(), "the answers differ");
        comparison(typical_milliseconds(ours), typical_milliseconds(theirs), mazes.len())
    });
}

pub fn what_if() {
    println!("A whole map, against solving each of the 2,500 toggled mazes");
    each_workload([Allowance::OneShort, Allowance::TwoThirds], 10, |mazes| {
        let map =
            |maze: &Maze| typical_milliseconds(|| WhatIf::of(&analyse(Arc::new(maze.clone()))));
        let afresh = |maze: &Maze| {
            let toggled =
                maze.size().positions().map(|pos| maze.with_grid(maze.grid().toggled(pos)));
            milliseconds(|| toggled.map(|maze| best_score(&maze)).collect::<Vec<_>>())
        };
        let mut times: Vec<f64> = mazes.iter().map(map).collect();
        let compared = comparison(times.iter().sum(), mazes.iter().map(afresh).sum(), mazes.len());
        format!("{compared}; slowest maze {:.1} ms", percentile(&mut times, 100))
    });
}

pub fn generate() {
    println!("Ten puzzles with --unique --beat-greedy, against ten without");
    for style in Style::ALL {
        let time = |picky| {
            let goal =
                Goal { jewels: 10, values: ValueRange::USUAL, unique: picky, beat_greedy: picky };
            let recipes =
                || Recipe { seed: 1, size: Size::clamped(50, 50), style, goal }.series().take(10);
            typical_milliseconds(|| {
                recipes()
                    .map(|recipe| recipe.make(&Cancel::default()).expect("it can be met"))
                    .collect::<Vec<_>>()
            })
        };
        println!("{:<22}{:7.1} ms against {:6.1} ms", style.label(), time(true), time(false));
    }
}
