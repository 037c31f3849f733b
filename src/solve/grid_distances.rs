//! The distances and tours of a grid, which do not depend on the jewels' values or on the budget.

use itertools::Itertools as _;

use super::distances::{CellIndex, Distances, FAR};
use super::legs::Legs;
use super::outcome::Outcome;
use super::route::Route;
use super::tours::{Scores, Tours};
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Grid, JewelSet, Marker, Pos, Puzzle, Steps};
use crate::solve::design::{Flaw, PlaceRules};

#[derive(Debug)]
pub struct GridDistances {
    grid: Grid,
    fields: [Option<Distances>; Marker::COUNT],
    pub legs: Legs,
    pub tours: Tours,
    pub place_rules: PlaceRules,
    pub place_flaws: Vec<Flaw>,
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
        let place_rules = PlaceRules::of(grid);
        let place_flaws = place_rules.flaws_of(grid, &legs);
        Ok(Self { grid: grid.clone(), fields, legs, tours, place_rules, place_flaws })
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

    /// The legs that the grid would have if the wall at `pos` were floor.
    pub fn legs_without_wall(&self, pos: Pos) -> Legs {
        let steps_to_wall = |field: &Option<Distances>| {
            field.as_ref().map_or(FAR, |field| field.through(field.cell_index(pos)))
        };
        self.legs.with_junction(&self.fields.each_ref().map(steps_to_wall))
    }

    /// Returns the floor cells on which a wall would lengthen some leg. Such a cell is the only one
    /// at its distance on the leg's shortest walks.
    pub fn bottlenecks(&self) -> Vec<Pos> {
        let size = self.grid.size();
        let Some(any_field) = self.fields.iter().flatten().next() else { return Vec::new() };
        let mut is_bottleneck = vec![false; any_field.all().count()];
        let mut cells_by_distance: Vec<(usize, CellIndex)> = Vec::new();
        for [(from, _), (to, _)] in self.grid.markers().array_combinations() {
            let (Some(out), Some(back), Some(leg)) =
                (self.field(from), self.field(to), self.legs.between(from, to))
            else {
                continue;
            };
            cells_by_distance.clear();
            cells_by_distance.resize(leg as usize + 1, (0, 0));
            for (index, (there, onward)) in out.all().zip(back.all()).enumerate() {
                if there + onward == leg {
                    let (count, last) = &mut cells_by_distance[there as usize];
                    *count += 1;
                    *last = index;
                }
            }
            for &(count, index) in &cells_by_distance {
                is_bottleneck[index] |= count == 1;
            }
        }
        let found = size.positions().filter(|&pos| is_bottleneck[any_field.cell_index(pos)]);
        found.filter(|&pos| self.grid.marker_at(pos).is_none()).collect()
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
