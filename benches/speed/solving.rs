//! Benchmarks of the solver, the what-if map and the generator, at 50 × 50 with ten jewels.

use std::fs::File;
use std::process::Command;

use jewelmaze::internals::{self, BudgetKind, MazeKind};
use jewelmaze::{Maze, best_score, write_judge_input};

use crate::baseline;
use crate::table::Table;

struct Workload {
    name: String,
    mazes: Vec<Maze>,
}

fn workloads(budget_kinds: &[BudgetKind], count: u64) -> impl Iterator<Item = Workload> {
    budget_kinds.iter().flat_map(move |&budget_kind| {
        MazeKind::USUAL.map(|kind| Workload {
            name: format!("{kind:?}, {budget_kind:?}"),
            mazes: kind.mazes(50, budget_kind, count),
        })
    })
}

/// Times the solver against a plain BFS + DFS.
pub fn solve(table: &mut Table) {
    for Workload { name, mazes } in
        workloads(&[BudgetKind::Million, BudgetKind::OneShort, BudgetKind::Third], 20)
    {
        let ours = || mazes.iter().map(best_score).collect::<Vec<_>>();
        let theirs = || mazes.iter().map(baseline::best_score).collect::<Vec<_>>();
        assert_eq!(ours(), theirs());
        table.race("solve", &name, mazes.len(), ours, theirs);
    }
}

/// Times `jewelmaze solve` against the compiled solution that `JEWELMAZE_RIVAL` names, if it is
/// set.
pub fn whole_process(table: &mut Table) {
    let Some(rival) = std::env::var_os("JEWELMAZE_RIVAL") else { return };
    let input = tempfile::NamedTempFile::new().expect("a temporary file");
    for Workload { name, mazes } in
        workloads(&[BudgetKind::Million, BudgetKind::OneShort, BudgetKind::Third], 300)
    {
        std::fs::write(&input, write_judge_input(&mazes).expect("no drafts"))
            .expect("room on disk");
        let run = |command: &mut Command| {
            let input = File::open(&input).expect("just written");
            command.stdin(input).output().expect("it runs").stdout
        };
        let ours = || run(Command::new(env!("CARGO_BIN_EXE_jewelmaze")).arg("solve"));
        let theirs = || run(&mut Command::new(&rival));
        assert!(ours() == theirs(), "the answers differ");
        table.race("process", &name, mazes.len(), ours, theirs);
    }
}

/// Times the what-if map on the slowest of ten mazes, against solving each of its 2,500 toggled
/// mazes.
pub fn what_if(table: &mut Table) {
    for Workload { name, mazes } in workloads(&[BudgetKind::OneShort], 10) {
        let timed = mazes.iter().enumerate().filter_map(|(seed, maze)| {
            let name = format!("{name}, seed {seed}");
            Some((maze, table.time("what-if", &name, || internals::what_if(maze))?.median()))
        });
        let Some((slowest, _)) = timed.max_by(|a, b| a.1.total_cmp(&b.1)) else { continue };
        let afresh = || internals::each_wall_toggled(slowest).map(|maze| best_score(&maze)).max();
        table.race("what-if", &name, 1, || internals::what_if(slowest), afresh);
    }
}

/// Times the what-if map on spirals, where every wall is a short cut and most of the route has a
/// way round.
pub fn spiral(table: &mut Table) {
    let mut smallest = None;
    for side in [50, 160, 512] {
        let name = format!("{side} x {side}");
        let mazes = MazeKind::Spiral.mazes(side, BudgetKind::OneShort, 1);
        let Some(samples) = table.time("spiral", &name, || internals::what_if(&mazes[0])) else {
            continue;
        };
        let time = samples.median();
        let ratio = time / *smallest.get_or_insert(time);
        table.note("spiral", &name, &format!("{time:8.1} ms, {ratio:.1}× the smallest"));
    }
}

/// Times the generator with constraints such as `--unique --beat-greedy`, against without them.
pub fn generate(table: &mut Table) {
    let ten = |is_picky| move || internals::generate_ten(is_picky).expect("it can be met");
    table.race("generate", "Ten picky puzzles", 1, ten(true), ten(false));
    let ten = |depth| move || internals::generate_ten_of_depth(depth).expect("it can be met");
    table.race("generate", "Ten puzzles of depth 3", 1, ten(Some(3)), ten(None));
    for level in [3, 7, 9] {
        let five = || {
            (0..5)
                .map(|seed| internals::generate_level(level, seed).expect("it can be met"))
                .collect::<Vec<_>>()
        };
        table.race(
            "generate",
            &format!("Five of level {level}, beside ten of depth 3"),
            1,
            five,
            ten(Some(3)),
        );
    }
}

/// Times finding a puzzle's depth, against finding only its best score.
pub fn depth(table: &mut Table) {
    for Workload { name, mazes } in workloads(&[BudgetKind::TwoThirds, BudgetKind::OneShort], 20) {
        let ours = || mazes.iter().map(internals::depth).max();
        table.race("depth", &name, mazes.len(), ours, || mazes.iter().map(best_score).max());
    }
}

/// Times the ticks and the suggestions against solving each changed maze from scratch. For a
/// suggestion, the baseline covers only the first round of the search.
pub fn checks(table: &mut Table) {
    for (side, jewels) in [(15, 7), (15, 10), (50, 10)] {
        let name = format!("{side} × {side}, {jewels} jewels");
        let drafts: Vec<_> = (0..9).map(|seed| internals::draft(side, jewels, seed)).collect();
        let afresh = |maze: &jewelmaze::Maze| {
            internals::each_place_of_a_jewel(maze)
                .map(|moved| jewelmaze::solve(&moved).score())
                .max()
        };
        table.race(
            "checks",
            &format!("Ticks, {name}"),
            1,
            || internals::ticks(&drafts[0]),
            || afresh(&drafts[0]),
        );
        for kind in ["numbers", "moves", "walls"] {
            let mut median = None;
            let suggest = || {
                // The sort is done here so that it is skipped when this benchmark is.
                let draft = median.get_or_insert_with(|| {
                    let mut by_time = drafts.clone();
                    by_time.sort_by_cached_key(|draft| {
                        let started = std::time::Instant::now();
                        internals::suggestion(draft, kind);
                        started.elapsed()
                    });
                    by_time.swap_remove(drafts.len() / 2)
                });
                internals::suggestion(draft, kind)
            };
            let one_round = || (0..jewels).map(|_| afresh(&drafts[0])).max();
            table.race(
                "checks",
                &format!("Median suggestion of {kind}, {name}"),
                1,
                suggest,
                one_round,
            );
        }
    }
}
