//! Random unpolished puzzles for the tests and the benchmarks, like a designer's first drafts.

use crate::generate::Style;
use crate::maze::{Budget, Cell, Grid, Jewel, Marker, Puzzle, Size, ValueRange};
use crate::random::Random;
use crate::solve::Tours;

/// Returns a puzzle with looped walls, random markers and values, and a budget for about half of
/// the jewels.
pub fn random_draft(size: Size, jewels: usize, random: &mut Random) -> Puzzle {
    random_draft_on(Style::Loops.carve(size, random), jewels, random)
}

pub fn random_draft_on(mut grid: Grid, jewels: usize, random: &mut Random) -> Puzzle {
    let mut cells = grid.largest_open_region();
    let markers = Jewel::all().take(jewels).map(Marker::Jewel).chain([Marker::Start, Marker::Exit]);
    for (marker, &pos) in markers.zip(random.choose(&mut cells, Marker::COUNT)) {
        grid.set(pos, Cell::Marker(marker));
    }
    let everything = Tours::of(&grid).steps(grid.jewels()).unwrap_or(0);
    let budget = everything * random.within(50..=90) as u32 / 100;
    let mut puzzle = Puzzle::new(grid, Budget::clamped(budget));
    let values = ValueRange::DIGITS.round_values();
    for jewel in Jewel::all().take(jewels) {
        puzzle.set_value(jewel, random.pick(&values));
    }
    puzzle
}
