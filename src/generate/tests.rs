use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::cancel::Cancel;
use crate::maze::{Marker, Maze, Size, Value, judge};
use crate::random::Random;
use crate::testing::{best_ending, check, endings, maze, plain_depth, plain_distances, rows};
use crate::words::{Language, Message};

fn goal(jewels: usize, picky: bool) -> Goal {
    Goal { unique: picky, beat_greedy: picky, ..Goal::with_jewels(jewels) }
}

fn make(
    seed: u64,
    [width, height]: [i32; 2],
    style: Style,
    goal: Goal,
) -> Result<Maze, GenerateError> {
    Recipe { seed, size: Size::clamped(width, height), style, goal }.make(&Cancel::default())
}

/// A greedy player written apart from the solver's.
fn greedy_score(maze: &Maze, richest_first: bool) -> u64 {
    let grid = maze.grid();
    let distance = |from, to| plain_distances(grid, from)[&to];
    let [mut at, exit] = [Marker::Start, Marker::Exit].map(|end| grid.position(end).unwrap());
    let with_worth = |(marker, pos): (Marker, _)| Some((pos, maze.worth(marker.jewel()?)));
    let mut jewels: Vec<_> = grid.markers().filter_map(with_worth).collect();
    let (mut left, mut score) = (maze.budget.get(), 0);
    loop {
        jewels.retain(|&(pos, _)| distance(at, pos) + distance(pos, exit) <= left);
        jewels.sort_by_cached_key(|&(pos, worth)| {
            (if richest_first { worth } else { 0 }, u32::MAX - distance(at, pos))
        });
        let Some((pos, worth)) = jewels.pop() else { return score };
        (left, score, at) = (left - distance(at, pos), score + worth, pos);
    }
}

fn assert_meets(maze: &Maze, goal: Goal) {
    let jewels = maze.grid().jewels();
    assert_eq!((jewels.len(), judge::breaches(maze)), (goal.jewels, vec![]));
    let values = goal.values.least..=goal.values.most;
    assert!(jewels.iter().all(|jewel| values.contains(&maze.value(jewel).unwrap())));
    let mut endings = endings(maze);
    endings.retain(|end| end.steps <= maze.budget.get());
    assert!(
        jewels.iter().all(|jewel| endings.iter().any(|end| end.held.contains(&jewel.letter())))
    );
    assert!(goal.jewels == 1 || endings.iter().all(|end| end.held.len() < goal.jewels));
    let best = best_ending(&endings, maze.budget.get()).unwrap().score;
    assert!(!goal.unique || endings.iter().filter(|end| end.score == best).count() == 1);
    assert!(
        !goal.beat_greedy || greedy_score(maze, false) < best && greedy_score(maze, true) < best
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
fn a_seed_always_makes_the_same_puzzle() {
    let maze = make(7, [9, 7], Style::Loops, goal(3, false)).unwrap();
    assert_eq!(
        (rows(&maze).as_str(), maze.budget.get(), maze.total()),
        ("********* *.*@....* *B*****.* *...*...* ***.*.*A* *.<..C*.* *********", 23, 610)
    );
}

#[test]
fn requests_that_cannot_be_met_say_so() {
    assert_eq!(
        make(1, [2, 2], Style::Rooms, goal(3, false)),
        Err(GenerateError::NoRoom { needed: 5, found: 4 })
    );
    assert_eq!(make(1, [20, 20], Style::Rooms, goal(2, true)), Err(GenerateError::GreedAlwaysWins));
    let worthless = Goal {
        values: ValueRange { least: Value::default(), most: Value::default() },
        ..goal(3, true)
    };
    assert!(matches!(make(1, [5, 5], Style::Rooms, worthless), Err(GenerateError::NotFound(_))));
}

#[test]
fn a_puzzle_of_a_depth_keeps_every_promise() {
    check(24, (any::<u64>(), select(&Style::ALL[..]), 0..=3_usize), |(seed, style, depth)| {
        let goal = Goal { depth: Some(depth), ..goal(6 + depth / 3, false) };
        let maze = make(seed, [13, 9], style, goal).unwrap();
        assert_meets(&maze, Goal { unique: true, beat_greedy: depth > 0, ..goal });
        assert_eq!(plain_depth(&maze), Some(depth));
        let best = best_ending(&endings(&maze), maze.budget.get()).unwrap().score;
        let mut values: Vec<u64> = maze.grid().jewels().iter().map(|it| maze.worth(it)).collect();
        values.sort_unstable_by(|a, b| b.cmp(a));
        let is_obvious =
            (0..=values.len()).any(|richest| values[..richest].iter().sum::<u64>() == best);
        assert!(depth == 0 || !is_obvious);
    });
}

#[test]
fn depths_rise_evenly_and_one_out_of_reach_says_what_would_help() {
    let goal = |jewels, depth| Goal { depth: Some(depth), ..goal(jewels, false) };
    let first =
        Recipe { seed: 1, size: Size::clamped(9, 9), style: Style::Loops, goal: goal(7, 0) };
    let depths =
        |count| first.rising(Some(3), count).filter_map(|it| it.goal.depth).collect::<Vec<_>>();
    assert_eq!([depths(8), depths(2), depths(1)], [&[0, 0, 1, 1, 2, 2, 3, 3][..], &[0, 3], &[0]]);
    assert_eq!(
        make(1, [9, 9], Style::Loops, goal(4, 3)),
        Err(GenerateError::TooFewJewels { depth: 3 })
    );
    let alike = ValueRange { least: Value::USUAL, most: Value::USUAL };
    let all_obvious = Goal { values: alike, ..goal(4, 1) };
    assert_eq!(make(1, [7, 7], Style::Loops, all_obvious), Err(GenerateError::NotDeepEnough(1)));
}

#[test]
fn tuning_changes_only_what_it_may_and_says_what_it_changed() {
    let drawn = maze("@..A*..B. .**.*.**. .C....... .**.*.**D E...*F..<", 24, &[100; 6]);
    let tuning = Tuning { depth: 1, budget: false, values: false, places: true, jewels: 6 };
    let found = tuning.search(&drawn, &Cancel::default(), |_, _| {}).unwrap();
    let Candidate { puzzle: maze, changes, .. } = &found[0];
    assert_eq!((maze.budget, maze.total()), (drawn.budget, 600));
    assert_eq!(maze.ends(), drawn.ends());
    assert!(matches!(&changes[..], [only] if only.to_string().starts_with("Moved ")));
}

#[test]
fn tuning_bare_walls_adds_all_that_they_lack() {
    let walls = maze("....*.... .**.*.**. ......... .**.*.**. ....*....", 0, &[]);
    let found = Tuning::for_maze(&walls, 0, false).search(&walls, &Cancel::default(), |_, _| {});
    let Candidate { puzzle: maze, changes, .. } = found.unwrap().remove(0);
    assert_eq!(plain_depth(&maze), Some(1));
    let changes = Message::list(changes.clone()).to_string();
    assert!(changes.ends_with("Added the start, A, B, C, D, E and the exit"), "{changes}");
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
