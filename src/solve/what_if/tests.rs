//! Tests that compare the map's fast paths with solving each changed maze afresh.

use proptest::sample::select;

use super::batch_scores::BatchScorer;
use super::detours::Detours;
use crate::maze::{Budget, Cell, Marker, Steps};
use crate::solve::distances::Distances;
use crate::solve::{GridDistances, Legs, Tours, analyse};
use crate::testing::{check, mazes};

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
