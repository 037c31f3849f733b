use std::collections::BTreeSet;

use proptest::prelude::*;

use super::greedy::GreedyRule;
use super::*;
use crate::cancel::Cancel;
use crate::maze::{Budget, Cell, Grid, Marker, Maze, Missing, Pos, Score, Size};
use crate::testing::{best_ending, check, endings, jewel, maze, mazes, plain_distances};

/// Runs `test` on the analysis of each generated maze. Proptest generates the maze rather than the
/// analysis, because a failing analysis would print as pages of distances.
#[track_caller]
fn check_analyses(cases: u32, mazes: impl Strategy<Value = Maze>, test: impl Fn(Analysis)) {
    check(cases, mazes, |maze| test(analyse(&maze)));
}

/// Follows the route's letters from the start, checks that it is legal, and adds up its score.
fn rewalk(maze: &crate::Puzzle, route: &Route) -> Score {
    let mut pos = maze.grid().position(Marker::Start).unwrap();
    let mut collected = String::new();
    for letter in route.moves().chars() {
        pos.x += i32::from(letter == 'R') - i32::from(letter == 'L');
        pos.y += i32::from(letter == 'D') - i32::from(letter == 'U');
        let symbol = maze.grid().cell(pos).symbol();
        assert_ne!(symbol, '*');
        if symbol.is_ascii_uppercase() && !collected.contains(symbol) {
            collected.push(symbol);
        }
    }
    assert_eq!(maze.grid().cell(pos).symbol(), '<');
    assert_eq!(route.moves().len(), route.steps() as usize);
    assert_eq!(collected, route.collected());
    collected.chars().map(|letter| maze.worth(jewel(letter))).sum()
}

#[test]
fn the_best_route_matches_the_oracle() {
    let mazes = prop_oneof![100 => mazes(7, 4), 1 => mazes(6, 10)];
    check_analyses(3000, mazes, |Analysis { puzzle: maze, outcome, .. }| {
        let endings = endings(&maze);
        let expected = best_ending(&endings, maze.budget.get());
        assert_eq!(best_score_of(&maze), expected.map(|end| end.score), "{maze:?}");
        match (&outcome, expected) {
            (Outcome::Solved(route), Some(end)) => {
                assert_eq!(
                    (route.score(), rewalk(&maze, route), route.steps()),
                    (end.score, end.score, end.steps)
                );
            }
            (Outcome::OverBudget(route), None) => assert_eq!(route.steps(), endings[0].steps),
            (Outcome::WalledOff, None) => assert!(endings.is_empty()),
            _ => panic!("{outcome:?} for {maze:?}"),
        }
    });
}

#[test]
fn known_corner_cases() {
    let cases = [
        ("crossing the exit", maze("@<A", 3, &[7]), Some(7)),
        ("one step short of crossing", maze("@<A", 2, &[7]), Some(0)),
        ("a budget met exactly", maze("@.A.<", 4, &[7]), Some(7)),
        ("one step short", maze("@.A.<", 3, &[7]), None),
        ("ten jewels", maze("@ABCDEFGHIJ<", 11, &[1_000_000_000; 10]), Some(10_000_000_000)),
        ("then one", maze("@A<", 2, &[5]), Some(5)),
        ("a sealed-off jewel", maze("@<*A", 1_000_000_000, &[7]), Some(0)),
        ("a sealed-off exit", maze("@A*<", 1_000_000_000, &[7]), None),
        ("zero values", maze("A@<B", 9, &[0, 0]), Some(0)),
        ("one column", maze("A @ . <", 5, &[7]), Some(7)),
        ("no wrapping round an edge", maze("*@ <*", 9, &[]), None),
    ];
    for (name, maze, expected) in cases {
        assert_eq!((best_score(&maze), solve(&maze).score()), (expected, expected), "{name}");
    }
    assert_eq!(solve(&maze("A.<", 5, &[1])), Outcome::Draft(Missing::Start));
    assert_eq!(solve(&maze("@", 5, &[])), Outcome::Draft(Missing::Exit));
}

#[test]
fn routes_go_straight_and_ignore_edits_elsewhere() {
    let moves = |rows| solve(&maze(rows, 20, &[])).route().unwrap().moves();
    assert_eq!(moves("@.... ..... ....<"), "RRRRDD");
    assert_eq!(moves("@.... .*... ....<"), "RRRRDD");
}

#[test]
fn the_longest_corridor_is_measured_exactly() {
    let size = Size::clamped(512, 511);
    let mut grid = Grid::with_walls(size, |pos| {
        pos.y % 2 == 1 && pos.x != if pos.y % 4 == 1 { 511 } else { 0 }
    });
    grid.set(Pos::new(0, 0), Cell::Marker(Marker::Start));
    grid.set(Pos::new(1, 0), Cell::Marker(Marker::Exit));
    grid.set(Pos::new(0, 510), Cell::Marker(Marker::Jewel(jewel('A'))));
    let there_and_back = 2 * (256 * 511 + 510) - 1;
    assert_eq!(best_score(&Maze::new(grid.clone(), Budget::clamped(there_and_back))), Some(100));
    assert_eq!(best_score(&Maze::new(grid, Budget::clamped(there_and_back - 1))), Some(0));
}

#[test]
fn what_if_matches_solving_each_toggled_maze() {
    let mazes = prop_oneof![16 => mazes(8, 4), 1 => mazes(15, 7)];
    check_analyses(425, mazes, |analysis| {
        let maze = &analysis.puzzle;
        let map = WhatIf::of(&analysis);
        let toggled = |pos| best_score_of(&maze.with_grid(maze.grid().toggled(pos)));
        let afresh: Vec<_> = maze.size().positions().map(toggled).collect();
        assert_eq!(map.rows().flatten().copied().collect::<Vec<_>>(), afresh, "{maze:?}");
    });
}

#[test]
fn the_staircase_matches_solving_at_each_budget() {
    check_analyses(300, mazes(6, 4), |Analysis { puzzle: maze, rises, .. }| {
        let endings = endings(&maze);
        let mut expected: Vec<ScoreRise> = (0..200)
            .filter_map(|budget| {
                Some(ScoreRise { budget, score: best_ending(&endings, budget)?.score })
            })
            .collect();
        expected.dedup_by_key(|rise| rise.score);
        assert_eq!(rises, expected);
    });
}

#[test]
fn each_jewels_status_matches_brute_force() {
    check_analyses(800, mazes(6, 4), |analysis| {
        let maze = &analysis.puzzle;
        let budget = analysis.budget();
        let all = endings(maze);
        for jewel in maze.grid().jewels().iter() {
            let taking: Vec<_> =
                all.iter().filter(|end| end.held.contains(&jewel.letter())).cloned().collect();
            let shown = analysis.route_taking(jewel);
            assert!(shown.iter().all(|route| route.jewels().contains(jewel)));
            match analysis.jewel_status(jewel) {
                JewelStatus::Taken { step } => {
                    let is_its_cell = |&pos: &Pos| maze.grid().cell(pos).symbol() == jewel.letter();
                    let first = shown.unwrap().cells().iter().position(is_its_cell);
                    assert_eq!(first, Some(step as usize));
                }
                JewelStatus::Costs { points } => {
                    let with = best_ending(&taking, budget).unwrap().score;
                    assert_eq!(points, best_ending(&all, budget).unwrap().score - with);
                    assert_eq!(rewalk(maze, &shown.unwrap()), with);
                }
                JewelStatus::Needs { steps } => assert_eq!(budget + steps, taking[0].steps),
                JewelStatus::WalledOff => assert!(taking.is_empty()),
                JewelStatus::NoRoute => assert!(all.is_empty()),
            }
        }
    });
}

#[test]
fn ties_and_the_runner_up_match_brute_force() {
    check_analyses(800, mazes(6, 5), |analysis| {
        let Some(facts) = Facts::of(&analysis) else { return };
        let maze = &analysis.puzzle;
        let mut endings = endings(maze);
        endings.retain(|end| end.steps <= analysis.budget());
        let best = analysis.outcome.score().unwrap();
        let tying = endings.iter().filter(|end| end.score == best);
        let expected: BTreeSet<(String, u32)> =
            tying.map(|end| (end.held.iter().collect(), end.steps)).collect();
        let route = |&set| analysis.route_collecting(set, &Cancel::default()).unwrap().unwrap();
        let found = facts.ties.iter().map(route).map(|tie| (tie.jewels().to_string(), tie.steps()));
        assert_eq!(found.collect::<BTreeSet<_>>(), expected);
        let lower = endings.iter().map(|end| end.score).filter(|&score| score < best);
        assert_eq!(facts.runner_up, lower.max());
        for run in &facts.greedy {
            assert!(run.route.steps() <= analysis.budget());
            let score = rewalk(maze, &run.route);
            if run.rule != GreedyRule::MostPerStep {
                assert!(run.rule.could_score(maze, &analysis.distances.legs, score), "{maze:?}");
            }
        }
    });
}

#[test]
fn greedy_players_fall_into_their_traps() {
    let scores = |maze: Maze| {
        GreedyRule::ALL
            .map(|rule| rule.route(&maze, &GridDistances::of(maze.grid())).unwrap().score())
    };
    assert_eq!(scores(maze("A@<.B", 5, &[1, 9])), [1, 9, 9]);
    assert_eq!(scores(maze("A..@<BC", 7, &[10, 7, 6])), [13, 10, 13]);
    assert_eq!(scores(maze("A..@<BC", 7, &[10, 6, 6])), [12, 10, 10]);
}

#[test]
fn reach_is_what_a_jewel_in_that_cell_would_need() {
    check_analyses(80, mazes(6, 0), |analysis| {
        let maze = &analysis.puzzle;
        let [start, _] = analysis.puzzle.ends().unwrap();
        for pos in maze.size().positions().filter(|&pos| maze.grid().cell(pos) == Cell::Floor) {
            let mut with_jewel = crate::Puzzle::clone(maze);
            with_jewel.edit_grid(|grid| grid.set(pos, Cell::Marker(Marker::Jewel(jewel('A')))));
            let steps = endings(&with_jewel).iter().find(|end| end.score > 0).map(|end| end.steps);
            let expected = match steps.and_then(|steps| analysis.budget().checked_sub(steps)) {
                Some(spare) => Reach::Within { spare },
                None if plain_distances(maze.grid(), pos).contains_key(&start) => Reach::Beyond,
                None => Reach::Sealed,
            };
            assert_eq!(analysis.reach(pos), Some(expected));
        }
    });
}

#[test]
fn each_search_agrees_with_the_oracle_on_either_side_of_the_bitboards_limit() {
    let walls = prop::collection::vec(prop::bool::weighted(0.2), 65 * 63);
    let places = prop::collection::vec((0..3_usize, 0..4_usize), Marker::COUNT);
    check(30, (63..=65, 61..=63, walls, places), |(width, height, walls, places)| {
        let size = Size::clamped(width, height);
        let mut grid = Grid::with_walls(size, |pos| walls[size.index(pos)]);
        for (marker, (x, y)) in Marker::all().zip(places) {
            let pos = Pos::new([0, 30, width - 1][x], [0, 20, 40, height - 1][y]);
            grid.set(pos, Cell::Marker(marker));
        }
        let cell_by_cell = Legs::measure_cell_by_cell(&grid, &Cancel::default()).unwrap();
        let searches = [Legs::measure(&grid), cell_by_cell, GridDistances::of(&grid).legs];
        for (from, source) in grid.markers() {
            let steps = plain_distances(&grid, source);
            for (to, pos) in grid.markers() {
                let found = searches.each_ref().map(|legs| legs.between(from, to));
                assert_eq!(found, [steps.get(&pos).copied(); 3]);
            }
        }
    });
}

#[test]
fn depth_agrees_with_a_plain_search() {
    let deep = std::cell::Cell::new(0);
    check(700, mazes(8, 7), |maze| {
        let analysis = analyse(&maze);
        let depth = analysis.depth();
        assert_eq!(depth, crate::testing::plain_depth(&maze));
        deep.update(|count| count + usize::from(depth > Some(0)));
    });
    assert!(deep.get() > 5, "only {deep:?} were deep");
}

#[test]
fn a_puzzle_is_obvious_only_if_a_best_choice_leaves_no_richer_jewel() {
    let is_obvious = |budget, values: &[u32]| {
        analyse(&maze("A..@<BC", budget, values)).best_choice.unwrap().is_obvious
    };
    // As the budget grows, the best route takes nothing, B, B and C, A and B, and then all three.
    let by_budget = [1, 3, 5, 9, 11].map(|budget| is_obvious(budget, &[50, 30, 30]));
    assert_eq!(by_budget, [true, false, false, true, true]);
    // B and C add up to the value of A, which the route leaves.
    assert!(!is_obvious(5, &[60, 30, 30]));
}

#[test]
fn the_next_rise_is_past_a_budget_that_is_met_exactly() {
    let analysis = analyse(&maze("A@<.B", 3, &[5, 9]));
    assert_eq!(analysis.next_rise().map(|rise| (rise.budget, rise.score)), Some((5, 9)));
}
