//! Tests that compare each fast path with a simple way of computing the same answer.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::generate::Style;
use crate::maze::{Budget, Cell, Marker, Pos, Size};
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
fn a_maze_of_corridors_has_the_same_legs_as_a_graph_as_cell_by_cell() {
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
