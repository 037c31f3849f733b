//! The distances and tours of a grid, which do not depend on the jewels' values or on the budget.

use super::distances::Distances;
use super::{Legs, Outcome, Route, Scores, Tours};
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Grid, JewelSet, Marker, Pos, Puzzle, Steps};

#[derive(Debug)]
pub struct GridDistances {
    grid: Grid,
    fields: [Option<Distances>; Marker::COUNT],
    pub legs: Legs,
    pub tours: Tours,
}

impl GridDistances {
    pub fn of(grid: &Grid) -> Self {
        Cancel::never(|cancel| Self::new(grid, cancel))
    }

    pub fn new(grid: &Grid, cancel: &Cancel) -> Result<Self, Cancelled> {
        let blank = Distances::blank(grid);
        let mut fields = [const { None }; Marker::COUNT];
        let mut legs = Legs::NONE;
        let mut queue = Vec::new();
        for (from, pos) in grid.markers() {
            cancel.check()?;
            let mut field = blank.clone();
            field.spread(blank.cell_index(pos), None, &mut queue);
            grid.markers()
                .for_each(|(to, pos)| legs.set(from, to, field.at(blank.cell_index(pos))));
            fields[from.index()] = Some(field);
        }
        let tours = Tours::new(&legs, grid.jewels());
        Ok(Self { grid: grid.clone(), fields, legs, tours })
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(super) fn field(&self, marker: Marker) -> Option<&Distances> {
        self.fields[marker.index()].as_ref()
    }

    pub fn distance(&self, marker: Marker, pos: Pos) -> Option<Steps> {
        self.field(marker)?.distance(pos)
    }

    /// Solves `puzzle`, which must have the grid that these distances were measured on.
    pub fn outcome(&self, puzzle: &Puzzle) -> Outcome {
        if let Some(missing) = puzzle.missing() {
            return Outcome::Draft(missing);
        }
        match self.best_within(puzzle, puzzle.budget.get()) {
            Some(route) => Outcome::Solved(route),
            None => {
                self.tour(puzzle, JewelSet::EMPTY).map_or(Outcome::WalledOff, Outcome::OverBudget)
            }
        }
    }

    pub fn best_within(&self, puzzle: &Puzzle, budget: Steps) -> Option<Route> {
        self.tour(puzzle, self.tours.best_of(self.tours.within(budget), &Scores::of(puzzle))?)
    }

    /// Returns the shortest route that collects at least `jewels`, ignoring the budget.
    pub fn tour(&self, puzzle: &Puzzle, jewels: JewelSet) -> Option<Route> {
        self.tours.steps(jewels)?;
        let cells =
            self.walk(self.grid.position(Marker::Start)?, &self.tours.order(&self.legs, jewels))?;
        Some(Route::along(puzzle, cells))
    }

    /// The legs that the grid would have with `marker` on the floor at `pos`.
    pub fn legs_with(&self, marker: Marker, pos: Pos) -> Legs {
        let mut legs = self.legs.clone();
        for other in Marker::all() {
            if let Some(field) = self.field(other) {
                legs.set(marker, other, field.at(field.cell_index(pos)));
            }
        }
        legs.set(marker, marker, 0);
        legs
    }

    pub fn leg(&self, puzzle: &Puzzle, from: Marker, to: Marker) -> Option<Route> {
        Some(Route::along(puzzle, self.walk(self.grid.position(from)?, &[to])?))
    }

    /// The cells of a shortest walk from `from` to each of `stops` in turn.
    fn walk(&self, from: Pos, stops: &[Marker]) -> Option<Vec<Pos>> {
        let mut cells = vec![from];
        for &stop in stops {
            self.distance(stop, from)?;
            self.field(stop)?.descend(&mut cells);
        }
        Some(cells)
    }
}
