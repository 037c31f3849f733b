//! Fairness and levels, against a plain statement of the six rules.

use std::collections::BTreeSet;

use super::*;
use crate::cancel::Cancel;
use crate::maze::{Marker, Maze, Size};
use crate::random::Random;
use crate::solve::analyse;
use crate::testing::{best_ending, endings, maze, plain_depth, plain_distances};

/// Whether each of the six rules holds. `None` if the maze is impossible. No jewel may be worth 0.
fn plain_rules(maze: &crate::Puzzle) -> Option<[bool; 6]> {
    let (grid, budget, endings) = (maze.grid(), maze.budget.get(), endings(maze));
    let best = best_ending(&endings, budget)?;
    let mut values: Vec<u64> = grid.jewels().iter().map(|jewel| maze.worth(jewel)).collect();
    values.sort_unstable();
    let (jewels, taken) = (values.len(), best.held.len());
    let best_sets =
        endings.iter().filter(|it| it.steps <= budget && it.score == best.score).count();
    let is_richest_few =
        (0..=jewels).any(|first| values[first..].iter().sum::<u64>() == best.score);
    let sum = |set: usize| {
        (0..jewels).filter(|bit| set >> bit & 1 == 1).map(|bit| values[bit]).sum::<u64>()
    };
    let steps = |from, to| plain_distances(grid, from).get(&to).copied().unwrap_or(u32::MAX / 2);
    let [start, exit] = [Marker::Start, Marker::Exit].map(|end| grid.position(end).unwrap());
    let cells: Vec<_> = grid.markers().map(|(_, pos)| pos).collect();
    let side = |at: i32, length: i32| (2 * at + 1).cmp(&length);
    let quarters: BTreeSet<_> = cells
        .iter()
        .map(|it| [side(it.x, maze.size().width()), side(it.y, maze.size().height())])
        .filter(|sides| sides.iter().all(|it| it.is_ne()))
        .collect();
    Some([
        best_sets == 1 && (!is_richest_few || plain_depth(maze) == Some(0)),
        taken >= 2 && taken.min(jewels - taken) >= (jewels + 1) / 3,
        jewels < 5 || (0..1 << jewels).filter(|&set| sum(set) == best.score).count() >= 3,
        cells.iter().filter(|&&it| it != start && it != exit).all(|&it| {
            (steps(start, exit) + 1..=budget).contains(&(steps(start, it) + steps(it, exit)))
        }),
        quarters.len() == 4
            && cells.iter().all(|&a| cells.iter().all(|&b| a == b || steps(a, b) >= 3)),
        budget - best.steps <= 1,
    ])
}

fn is_fair(maze: &crate::Puzzle) -> Option<bool> {
    let analysis = analyse(maze);
    Some(analysis.flaws(&analysis.depth()?).is_empty())
}

fn level(number: u32, seed: u64) -> Maze {
    LevelRecipe::new(number.into(), seed).make(&Cancel::default()).unwrap()
}

#[test]
fn fairness_agrees_with_the_plain_rules_on_puzzles_one_change_from_fair() {
    let (mut random, mut broken_alone) = (Random::new(1), BTreeSet::new());
    for fair in [level(2, 1), level(3, 1), level(3, 2), level(4, 1)] {
        for _ in 0..60 {
            let (mut maze, jewel) =
                (fair.clone(), random.pick(&fair.grid().jewels().iter().collect::<Vec<_>>()));
            let pos = random.pick(&fair.grid().largest_open_region());
            match random.below(3) {
                0 => maze.set_value(jewel, Level::VALUES.roll_round(&mut random)),
                1 => {
                    maze.budget = crate::maze::Budget::clamped(
                        fair.budget.get() + random.below(14) as u32 - 5,
                    )
                }
                _ if fair.grid().marker_at(pos).is_none() => maze.edit_grid(|grid| {
                    grid.set(pos, crate::maze::Cell::Marker(Marker::Jewel(jewel)))
                }),
                _ => {}
            }
            let rules = plain_rules(&maze);
            assert_eq!(
                is_fair(&maze),
                rules.map(|rules| rules == [true; 6]),
                "{rules:?} for\n{}",
                maze.grid()
            );
            if let Some(rules) =
                rules.filter(|rules| rules.iter().filter(|&&holds| !holds).count() == 1)
            {
                broken_alone.extend(rules.iter().position(|holds| !holds));
            }
        }
    }
    assert_eq!(broken_alone.len(), 6, "each rule decides some case: {broken_alone:?}");
}

#[test]
fn each_level_is_fair_and_within_its_row_of_the_table() {
    let table = [
        [7, 7, 3, 0, 20],
        [9, 7, 4, 0, 26],
        [9, 9, 5, 1, 32],
        [11, 9, 6, 1, 38],
        [11, 11, 6, 2, 44],
        [13, 11, 7, 2, 50],
        [13, 13, 8, 3, 56],
        [15, 13, 9, 3, 62],
        [15, 15, 10, 4, 70],
    ];
    for (number, [width, height, jewels, depth, budget]) in (1..).zip(table) {
        let maze = level(number, 1);
        assert_eq!(plain_rules(&maze), Some([true; 6]), "level {number}");
        assert_eq!(maze.size(), Size::clamped(width, height));
        assert_eq!(maze.grid().jewels().len(), jewels as usize);
        assert_eq!(analyse(&maze).depth().unwrap().number(), depth as usize);
        assert!(maze.budget.get() <= budget as u32);
        assert!(maze.grid().jewels().iter().all(|jewel| (1..=9).contains(&maze.worth(jewel))));
    }
}

#[test]
fn every_style_makes_a_level_and_a_batch_is_the_same_as_one_by_one() {
    let recipes =
        Style::ALL.map(|style| LevelRecipe { style: Some(style), ..LevelRecipe::new(4.into(), 2) });
    let together = make_all(&recipes.map(AnyRecipe::Level), &Cancel::default(), |_, _| {}).unwrap();
    assert_eq!(together, recipes.map(|recipe| recipe.make(&Cancel::default()).unwrap()));
    assert!(together.iter().all(|maze| plain_rules(maze) == Some([true; 6])));
}

#[test]
fn a_level_that_cannot_fit_is_refused() {
    let recipe =
        LevelRecipe { size: Some(Size::clamped(5, 5)), ..LevelRecipe::new(Level::LAST, 1) };
    assert_eq!(recipe.make(&Cancel::default()), Err(GenerateError::NoFairPuzzle(9)));
}

#[test]
fn tuning_gives_fair_puzzles_with_different_routes_and_round_values() {
    let drawn = maze("@..A*..B. .**.*.**. .C..<.... .**.*.**D E...*F...", 24, &[100; 6]);
    let found =
        Tuning::for_maze(&drawn, 0, false).search(&drawn, &Cancel::default(), |_, _| {}).unwrap();
    let routes: BTreeSet<String> = found
        .iter()
        .map(|it| crate::solve::outcome_of(&it.puzzle).route().unwrap().moves())
        .collect();
    assert!(found.len() > 1);
    assert_eq!(routes.len(), found.len());
    for Candidate { puzzle: maze, .. } in found {
        assert_eq!((plain_rules(&maze), plain_depth(&maze)), (Some([true; 6]), Some(1)));
        assert_eq!(maze.grid().without_markers(), drawn.grid().without_markers());
        assert!(
            maze.grid()
                .jewels()
                .iter()
                .all(|jewel| (50..=150).step_by(10).any(|round| round == maze.worth(jewel)))
        );
    }
}

#[test]
fn tuning_names_the_rule_that_it_cannot_meet_and_never_offers_no_change() {
    let fair = level(3, 1);
    let tuning = Tuning { depth: 1, budget: true, values: true, places: false, jewels: 5 };
    assert!(
        tuning
            .search(&fair, &Cancel::default(), |_, _| {})
            .unwrap()
            .iter()
            .all(|it| it.puzzle != fair.puzzle)
    );
    let cramped = maze("@<..A.... .**.*.**B .C....... .**.*.**D E........", 24, &[100; 5]);
    let found = tuning.search(&cramped, &Cancel::default(), |_, _| {}).unwrap();
    assert!(found[0].flaws.contains(&crate::solve::Flaw::TooClose(Marker::Start, Marker::Exit)));
    assert_eq!(found[0].puzzle.grid(), cramped.grid());
}
