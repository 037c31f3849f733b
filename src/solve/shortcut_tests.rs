//! Tests that compare each fast path with a simple way of computing the same answer.

use proptest::prelude::*;
use proptest::sample::select;

use super::batch_scores::BatchScorer;
use super::detours::Detours;
use super::distances::Distances;
use super::*;
use crate::maze::{Budget, Cell, Marker, Steps};
use crate::testing::{check, mazes};

#[test]
fn a_score_alone_is_that_of_the_route_at_any_size_and_budget() {
    // The larger mazes can exceed the 64 × 62 cells that fit in a bitboard.
    let mazes = prop_oneof![5 => mazes(9, 5), 1 => mazes(70, 5)];
    check(600, (mazes, select(&[1, 2, 4, 10_000][..])), |(maze, factor)| {
        let maze = maze.with_budget(Budget::clamped(maze.budget.get() * factor));
        assert_eq!(Legs::measure(maze.grid()), GridDistances::of(maze.grid()).legs, "{maze:?}");
        assert_eq!(best_score_of(&maze), outcome_of(&maze).score(), "{maze:?}");
    });
}

#[test]
fn detours_are_the_legs_of_the_maze_with_that_wall() {
    check(150, mazes(13, 4), |maze| {
        let grid = maze.grid();
        let distances = GridDistances::of(grid);
        let blank = Distances::blank(grid);
        let mut detours = Detours::new(&distances);
        for pos in grid.size().positions().filter(|&pos| grid.cell(pos) == Cell::Floor) {
            let afresh = Legs::measure(&grid.toggled(pos));
            let by_detours = detours.legs_blocking(blank.cell_index(pos), |_| true);
            assert_eq!(by_detours, afresh, "{pos:?} in {maze:?}");
        }
    });
}

#[test]
fn legs_scored_in_a_batch_get_the_scores_that_they_get_alone() {
    // Multiplying by `stretch` makes the legs and the budget exceed what a 16-bit lane can hold.
    check(60, (mazes(11, 6), select(&[1, 700, 1500, 9000][..])), |(maze, stretch)| {
        let maze = maze.with_budget(Budget::clamped(maze.budget.get() * stretch));
        let grid = maze.grid();
        let analysis = analyse(&maze);
        let mut scorer = BatchScorer::new(&analysis);
        let moved_starts = grid.size().positions().filter(|&pos| grid.marker_at(pos).is_none());
        let entries = moved_starts.map(|pos| {
            let mut grid = grid.clone();
            grid.set(pos, Cell::Marker(Marker::Start));
            let legs =
                Legs::measure(&grid).mapped(|steps| steps.map(|length: Steps| length * stretch));
            (Tours::new(&legs, grid.jewels()), scorer.enter(legs))
        });
        for (tours, handle) in entries.collect::<Vec<_>>() {
            let alone = tours.within(maze.budget.get()).map(|set| analysis.scores.get(set)).max();
            assert_eq!(scorer.score(handle), alone, "{maze:?}");
        }
    });
}

#[test]
fn a_maze_of_corridors_has_the_same_legs_as_a_graph_as_cell_by_cell() {
    use crate::generate::Style;
    use crate::maze::{Cell, Marker, Pos, Size};

    let as_graph = std::cell::Cell::new(0);
    check(200, (any::<u64>(), 26..=64, 26..=62, 0..30), |(seed, width, height, changes)| {
        let mut random = crate::random::Random::new(seed);
        let whole = Style::Corridors.carve(Size::clamped(width + 2, height + 2), &mut random);
        // The border is cut off, so that corridors run along the bitboard's edge.
        let mut grid = whole.reframed(whole.size().area().grown(-1));
        let cells: Vec<Pos> = grid.size().positions().collect();
        for _ in 0..changes {
            grid.paint(random.pick(&cells), random.percent(20));
        }
        for marker in Marker::all() {
            grid.set(random.pick(&cells), Cell::Marker(marker));
        }
        let board = super::bitboard::Bitboard::of(&grid).unwrap();
        let stops: Vec<_> = grid.markers().collect();
        let is_graph = super::corridors::measure(&board, &stops, |_, _, _| {}).is_some();
        as_graph.set(as_graph.get() + usize::from(is_graph));
        let plain = Legs::measure_cell_by_cell(&grid, &crate::cancel::Cancel::default()).unwrap();
        assert_eq!(Legs::measure(&grid), plain);
    });
    assert!(as_graph.get() > 50, "{}", as_graph.get());
}
