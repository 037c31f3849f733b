//! Tests of hints and reasons against a brute-force search over cells and jewels held.

use proptest::prelude::*;

use crate::maze::{Marker, Pos, Puzzle};
use crate::solve::*;
use crate::testing::{best_ending, check, endings, endings_from, jewel, maze, mazes};
use crate::words::ToMessage as _;

fn best_score_after(puzzle: &Puzzle, walked: &Route) -> Option<u64> {
    let endings = endings_from(puzzle, walked.end(), &walked.collected());
    best_ending(&endings, puzzle.budget.get() - walked.steps()).map(|ending| ending.score)
}

fn walked_on(puzzle: &Puzzle, walked: &Route, target: Pos) -> Route {
    let way = shortest_walk(puzzle.grid(), walked.end(), target).unwrap();
    Route::along(puzzle, [walked.cells(), &way[1..]].concat())
}

#[test]
fn after_any_walk_the_hints_take_back_the_fewest_steps_and_lead_to_the_best_score() {
    check(400, (mazes(6, 4), prop::collection::vec(0..4_usize, 0..12)), |(maze, moves)| {
        let analysis = analyse(&maze);
        let mut cells = vec![maze.grid().position(Marker::Start).unwrap()];
        for way in moves.into_iter().take(maze.budget.get() as usize) {
            let next = cells[cells.len() - 1].neighbours()[way];
            cells.extend((!maze.grid().is_wall(next)).then_some(next));
        }
        let mut walked = Route::along(&maze, cells);
        let goal = analysis.outcome.score();
        while let Some(hint) = Hint::new(&analysis, &walked, HintStage::NextStop, None) {
            if let Hint::TakeBack { steps, .. } = hint {
                let one_fewer = walked.first_steps(&maze, walked.steps() - steps + 1);
                assert_ne!(best_score_after(&maze, &one_fewer), goal);
                walked = walked.first_steps(&maze, walked.steps() - steps);
            } else {
                walked = walked_on(&maze, &walked, hint.ringed_cell(&maze).unwrap());
            }
            assert_eq!(best_score_after(&maze, &walked), goal);
            if hint == Hint::GoToExit {
                return assert_eq!(Some(walked.score()), goal);
            }
        }
        assert_eq!(goal, None);
    });
}

#[test]
fn hints_go_from_the_count_to_the_richest_jewel_left_to_the_next_jewel() {
    let analysis = analyse(&maze("C....@.A.B<....D", 7, &[4, 3, 9, 8]));
    let walked = Route::along(&analysis.puzzle, vec![Pos::new(5, 0)]);
    let mut stage = HintStage::default();
    for expected in [
        Hint::JewelCount { taken: 2, held: 0 },
        Hint::Leaves(jewel('C')),
        Hint::GoFor(jewel('A')),
        Hint::GoFor(jewel('A')),
    ] {
        assert_eq!(Hint::new(&analysis, &walked, stage, None), Some(expected));
        stage = expected.next_stage(stage);
    }
    let reason = Reason::of(&analysis).unwrap().message();
    assert_eq!(reason.to_string(), "16 points (4 + 3 + 9) would take 15 steps, and you have 7.");

    let after_trying = |letters: &str| {
        Hint::new(
            &analysis,
            &walked,
            HintStage::default(),
            Some(letters.chars().map(jewel).collect()),
        )
    };
    assert_eq!(after_trying("AC"), Some(Hint::Leaves(jewel('C'))));
    assert_eq!(after_trying("AD"), Some(Hint::GoFor(jewel('A'))));
}

#[test]
fn the_reason_is_the_shortest_walk_that_scores_more() {
    check(400, mazes(6, 4), |maze| {
        let endings = endings(&maze);
        let expected = best_ending(&endings, maze.budget.get()).map(|best| {
            let richer = endings.iter().filter(|ending| ending.score > best.score);
            let steps = richer.map(|ending| ending.steps).min()?;
            Some((steps, best_ending(&endings, steps).unwrap().score))
        });
        let found = Reason::of(&analyse(&maze)).map(|reason| match reason {
            Reason::MoreNeeds { steps, values, .. } => Some((steps, values.iter().sum())),
            Reason::NothingLeft => None,
        });
        assert_eq!(found, expected);
    });
}
