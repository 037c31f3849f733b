//! Tests of fairness and levels against a brute-force check of the six rules.

use std::collections::BTreeSet;

use super::*;
use crate::cancel::Cancel;
use crate::maze::{Marker, Maze, Size, ValueRange};
use crate::random::Random;
use crate::solve::{Level, analyse};
use crate::testing::plain_rules;

fn is_fair(maze: &crate::Puzzle) -> Option<bool> {
    let analysis = analyse(maze);
    analysis.outcome.route().map(|_| analysis.failed.is_fair)
}

fn level(number: u32, seed: u64) -> Maze {
    Recipe::of_level(number.into(), seed).make(&Cancel::default()).unwrap()
}

#[test]
fn fairness_agrees_with_the_plain_rules_on_puzzles_one_change_from_fair() {
    let mut random = Random::new(1);
    let mut broken_alone = BTreeSet::new();
    for fair in [level(2, 1), level(3, 1), level(3, 2), level(4, 1)] {
        for _ in 0..60 {
            let mut maze = fair.clone();
            let jewel = random.pick(&fair.grid().jewels().iter().collect::<Vec<_>>());
            let pos = random.pick(&fair.grid().largest_open_region());
            match random.below(3) {
                0 => maze.set_value(jewel, random.pick(&ValueRange::DIGITS.round_values())),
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
        assert_eq!(analyse(&maze).depth().unwrap(), depth as usize);
        assert!(maze.budget.get() <= budget as u32);
        assert!(maze.grid().jewels().iter().all(|jewel| (1..=9).contains(&maze.worth(jewel))));
    }
}

#[test]
fn every_style_makes_a_level_and_a_batch_is_the_same_as_one_by_one() {
    let recipes =
        Style::ALL.map(|style| Recipe { style: Some(style), ..Recipe::of_level(4.into(), 2) });
    let together = make_all(&recipes, &Cancel::default(), |_, _| {}).unwrap();
    assert_eq!(together, recipes.map(|recipe| recipe.make(&Cancel::default()).unwrap()));
    assert!(together.iter().all(|maze| plain_rules(maze) == Some([true; 6])));
}

#[test]
fn a_level_is_made_at_sizes_far_above_its_own() {
    for side in [30, 50, 100] {
        let size = Size::clamped(side, side);
        let recipe = Recipe { size: Some(size), ..Recipe::of_level(3.into(), 1) };
        let maze = recipe.make(&Cancel::default()).unwrap();
        assert_eq!((maze.size(), plain_rules(&maze)), (size, Some([true; 6])));
    }
}

#[test]
fn a_level_that_cannot_fit_is_refused() {
    let recipe = Recipe { size: Some(Size::clamped(5, 5)), ..Recipe::of_level(Level::LAST, 1) };
    assert_eq!(recipe.make(&Cancel::default()), Err(GenerateError::NoFairPuzzle(Level::LAST)));
}
