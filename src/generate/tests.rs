use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::cancel::Cancel;
use crate::maze::{Marker, Maze, Size, Value, ValueRange, judge};
use crate::random::Random;
use crate::testing::{best_ending, check, endings, plain_depth, plain_distances, plain_rules};
use crate::words::Language;

fn goal(jewels: usize, picky: bool) -> Recipe {
    let aim = Aim { unique: picky, beat_greedy: picky, ..Aim::default() };
    Recipe { jewels: Some(jewels), aim, ..Recipe::default() }
}

fn deep(jewels: usize, depth: usize) -> Recipe {
    Recipe { aim: Aim { depth: Some(depth), ..Aim::default() }, ..goal(jewels, false) }
}

fn make(
    seed: u64,
    [width, height]: [i32; 2],
    style: Style,
    goal: Recipe,
) -> Result<Maze, GenerateError> {
    let size = Some(Size::clamped(width, height));
    Recipe { seed, size, style: Some(style), ..goal }.make(&Cancel::default())
}

/// Returns the score of a greedy player that is implemented independently of the solver's.
fn greedy_score(maze: &Maze, richest_first: bool) -> u64 {
    let grid = maze.grid();
    let distance = |from, to| plain_distances(grid, from)[&to];
    let [mut at, exit] = [Marker::Start, Marker::Exit].map(|end| grid.position(end).unwrap());
    let with_worth = |(marker, pos): (Marker, _)| Some((pos, maze.worth(marker.jewel()?)));
    let mut jewels: Vec<_> = grid.markers().filter_map(with_worth).collect();
    let mut left = maze.budget.get();
    let mut score = 0;
    loop {
        jewels.retain(|&(pos, _)| distance(at, pos) + distance(pos, exit) <= left);
        jewels.sort_by_cached_key(|&(pos, worth)| {
            (if richest_first { worth } else { 0 }, u32::MAX - distance(at, pos))
        });
        let Some((pos, worth)) = jewels.pop() else { return score };
        left -= distance(at, pos);
        score += worth;
        at = pos;
    }
}

fn assert_meets(maze: &Maze, goal: Recipe) {
    let jewels = maze.grid().jewels();
    assert_eq!((jewels.len(), judge::breaches(maze)), (goal.jewels.unwrap(), vec![]));
    let values = ValueRange::USUAL.least..=ValueRange::USUAL.most;
    assert!(jewels.iter().all(|jewel| values.contains(&maze.value(jewel).unwrap())));
    let mut endings = endings(maze);
    endings.retain(|end| end.steps <= maze.budget.get());
    assert!(
        jewels.iter().all(|jewel| endings.iter().any(|end| end.held.contains(&jewel.letter())))
    );
    assert!(jewels.len() == 1 || endings.iter().all(|end| end.held.len() < jewels.len()));
    let best = best_ending(&endings, maze.budget.get()).unwrap().score;
    assert!(!goal.aim.unique || endings.iter().filter(|end| end.score == best).count() == 1);
    assert!(
        !goal.aim.beat_greedy
            || greedy_score(maze, false) < best && greedy_score(maze, true) < best
    );
}

#[test]
fn generated_puzzles_keep_every_promise() {
    let picky = ([7..=12, 7..=12], 4..=5_usize, Just(true));
    let plain = ([8..=14, 1..=9], 1..=5_usize, Just(false));
    let requests = (any::<u64>(), select(&Style::ALL[..]), prop_oneof![picky, plain]);
    check(120, requests, |(seed, style, (sides, jewels, is_picky))| {
        let goal = goal(jewels, is_picky);
        let maze = make(seed, sides, style, goal).unwrap();
        assert_eq!(maze.size(), Size::clamped(sides[0], sides[1]));
        assert_meets(&maze, goal);
    });
}

#[test]
fn each_style_is_connected_and_only_corridors_has_no_loop() {
    let cases = (0..1000_u64, select(&Style::ALL[..]), 21..24, 17..22);
    check(40, cases, |(seed, style, width, height)| {
        let grid = style.carve(Size::clamped(width, height), &mut Random::new(seed));
        let open = grid.largest_open_region();
        assert_eq!(open.len(), grid.size().cells() - grid.wall_count());
        let neighbours = open.iter().flat_map(|pos| pos.neighbours());
        let joins = neighbours.filter(|&pos| !grid.is_wall(pos)).count() / 2;
        assert_eq!(joins == open.len() - 1, style == Style::Corridors);
    });
}

#[test]
fn requests_that_cannot_be_met_say_so() {
    assert_eq!(
        make(1, [2, 2], Style::Rooms, goal(3, false)),
        Err(GenerateError::NoRoom { needed: 5, found: 4 })
    );
    assert_eq!(make(1, [20, 20], Style::Rooms, goal(2, true)), Err(GenerateError::GreedAlwaysWins));
    let worthless = Recipe {
        values: Some(ValueRange { least: Value::default(), most: Value::default() }),
        ..goal(3, true)
    };
    assert!(matches!(make(1, [5, 5], Style::Rooms, worthless), Err(GenerateError::NotFound)));
}

#[test]
fn a_puzzle_of_a_depth_keeps_every_promise() {
    check(24, (any::<u64>(), select(&Style::ALL[..]), 0..=3_usize), |(seed, style, depth)| {
        let goal = deep(6 + depth / 3, depth);
        let maze = make(seed, [13, 9], style, goal).unwrap();
        assert_meets(
            &maze,
            Recipe { aim: Aim { unique: true, beat_greedy: depth > 0, ..goal.aim }, ..goal },
        );
        assert_eq!(plain_depth(&maze), Some(depth));
        assert!(depth == 0 || plain_rules(&maze).unwrap()[0], "it is obvious");
    });
}

#[test]
fn depths_rise_evenly_and_one_out_of_reach_says_what_would_help() {
    let depths = |count| {
        let series = deep(7, 0).series(count, Some(3));
        series.iter().filter_map(|recipe| recipe.aim.depth).collect::<Vec<_>>()
    };
    assert_eq!([depths(8), depths(2), depths(1)], [&[0, 0, 1, 1, 2, 2, 3, 3][..], &[0, 3], &[0]]);
    assert_eq!(
        make(1, [9, 9], Style::Loops, deep(4, 3)),
        Err(GenerateError::TooFewJewels { depth: 3 })
    );
    let alike = ValueRange { least: Value::USUAL, most: Value::USUAL };
    let all_obvious = Recipe { values: Some(alike), ..deep(4, 1) };
    assert_eq!(make(1, [7, 7], Style::Loops, all_obvious), Err(GenerateError::NotDeepEnough(1)));
}

#[test]
fn tricky_and_random_cases_are_judge_legal() {
    let tricky = tricky_cases(Language::English);
    let scores: Vec<Option<u64>> = tricky.iter().map(crate::solve::best_score).collect();
    assert_eq!(scores[..6], [Some(50), None, Some(70), None, None, Some(0)]);
    assert_eq!((scores[9], tricky.len()), (Some(101), 13));
    assert_eq!(scores[12], Some(tricky[12].total()));
    let after_nine: Vec<&Maze> = std::iter::repeat_n(&tricky[0], 9).chain(&tricky).collect();
    assert_eq!(judge::files(&after_nine, 10), [0..10, 10..19, 19..22]);

    for maze in &tricky {
        assert_eq!(judge::breaches(maze), []);
    }
    check(300, (any::<u64>(), 2..22), |(seed, side)| {
        assert_eq!(judge::breaches(&random_case(&mut Random::new(seed), side)), []);
    });
}

#[test]
fn the_smallest_and_the_largest_mazes_are_made_and_a_usual_one_is_fair() {
    for (sides, jewels) in [([3, 1], 1), ([1, 4], 2), ([2, 2], 2), ([4, 3], 10), ([5, 5], 6)] {
        for style in Style::ALL {
            assert_meets(&make(1, sides, style, goal(jewels, false)).unwrap(), goal(jewels, false));
        }
    }
    let largest = crate::solve::analyse(&make(1, [512, 512], Style::Caves, goal(3, true)).unwrap());
    assert_eq!(largest.best_choice.unwrap().choices, 1);
    for recipe in Recipe::default().series(10, None) {
        assert_eq!(plain_rules(&recipe.make(&Cancel::default()).unwrap()), Some([true; 6]));
    }
}
