//! Searching for a puzzle that meets an aim on given walls, by small random changes.

use std::sync::Arc;

use super::GenerateError;
use crate::cancel::{Cancel, Cancelled};
use crate::maze::limits::MAX_AMOUNT;
use crate::maze::{Budget, Cell, Grid, Jewel, JewelSet, Marker, Pos, Puzzle, Size, Steps, Value};
use crate::random::Random;
use crate::solve::greedy::GreedyRule;
use crate::solve::{
    BestChoice, Flaw, JEWELS_FOR_EVERY_RULE, LEAST_JEWELS, Legs, PlaceRules, TwoWayTours,
};

/// The requirements for a generated puzzle. In addition, the budget must always allow each jewel
/// alone, but not all jewels together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aim {
    /// Whether exactly one set of jewels must give the best score.
    pub unique: bool,
    /// Whether the nearest-first and richest-first players must both score less than the best.
    pub beat_greedy: bool,
    /// The depth that the puzzle must have. With a depth, the best set of jewels must be unique,
    /// and above depth 0 it must not simply be the most valuable jewels.
    pub depth: Option<usize>,
    pub fair: bool,
}

impl Aim {
    /// Returns an error for an aim that no search could meet with this size and number of jewels.
    pub(super) fn check(self, jewels: usize, size: Size) -> Result<(), GenerateError> {
        if size.cells() < jewels + 2 {
            Err(GenerateError::NoRoom { needed: jewels + 2, found: size.cells() })
        } else if self.beat_greedy && jewels < LEAST_JEWELS {
            Err(GenerateError::GreedAlwaysWins)
        } else if self.beat_greedy && self.depth == Some(0) {
            Err(GenerateError::GreedWinsAtDepthZero)
        } else if let Some(depth) = self.depth.filter(|&depth| depth > 0 && depth + 2 > jewels) {
            // The depth is at most `jewels - 2`, because one jewel is always left behind and the
            // richest-first player always picks its last jewel correctly.
            Err(GenerateError::TooFewJewels { depth })
        } else {
            Ok(())
        }
    }
}

pub struct Search<'a> {
    aim: Aim,
    /// The markers that the search places and moves.
    markers: Vec<Marker>,
    jewels: Vec<Jewel>,
    /// Whether every part of the floor must be near a marker.
    spreads_markers: bool,
    /// The cells that the markers may stand on.
    cells: Vec<Pos>,
    place_rules: PlaceRules,
    values: &'a [Value],
    /// An optional limit on the step budget. The budget stays between half the limit and the limit.
    most_steps: Option<Steps>,
}

/// A puzzle that has an answer, and how far it is from the aim.
struct Attempt {
    puzzle: Puzzle,
    places: Arc<Places>,
    /// The penalty for missing the aim, which is 0 if the puzzle meets the aim.
    penalty: usize,
}

/// The distances and tours of a puzzle, which depend on its markers' positions but not on values.
struct Places {
    legs: Legs,
    tours: TwoWayTours,
}

impl<'a> Search<'a> {
    pub fn new(
        aim: Aim,
        walls: &Grid,
        jewels: usize,
        values: &'a [Value],
        most_steps: Option<Steps>,
    ) -> Self {
        let jewels: Vec<Jewel> = Jewel::all().take(jewels).collect();
        let ends = [Marker::Start, Marker::Exit].into_iter();
        let markers = ends.chain(jewels.iter().copied().map(Marker::Jewel)).collect();
        Self {
            aim,
            markers,
            jewels,
            spreads_markers: true,
            cells: walls.largest_open_region(),
            place_rules: PlaceRules::for_every_quarter(walls.size()),
            values,
            most_steps,
        }
    }

    /// A search on the floor of a drawn puzzle's `grid`, which moves only these `markers`.
    pub fn for_variant(aim: Aim, grid: &Grid, markers: Vec<Marker>, values: &'a [Value]) -> Self {
        let mut cells =
            grid.position(Marker::Start).map_or_else(Vec::new, |start| grid.region(start));
        cells.retain(|&pos| grid.marker_at(pos).is_none_or(|marker| markers.contains(&marker)));
        Self {
            aim,
            markers,
            jewels: grid.jewels().iter().collect(),
            spreads_markers: false,
            cells,
            place_rules: PlaceRules::of(grid),
            values,
            most_steps: None,
        }
    }

    /// Places the markers at random, and moves them until their positions have no flaw, which can
    /// be checked without solving the puzzle. Returns `None` if a flaw remains.
    pub fn place_markers(
        &self,
        mut grid: Grid,
        random: &mut Random,
        cancel: &Cancel,
    ) -> Result<Option<Grid>, Cancelled> {
        let mut cells = self.cells.clone();
        if cells.len() < self.markers.len() {
            return Ok(None);
        }
        for (&marker, &pos) in self.markers.iter().zip(random.choose(&mut cells, Marker::COUNT)) {
            grid.set(pos, Cell::Marker(marker));
        }
        let penalty_of = |grid: &Grid, most: usize| match self.penalty_of_bare_cells(grid) {
            bare if bare > most => Ok(bare),
            bare => Legs::measure_unless_cancelled(grid, cancel)
                .map(|legs| bare + self.penalty_of_places(grid, &legs)),
        };
        let mut penalty = penalty_of(&grid, usize::MAX)?;
        for _ in 0..(150_000 / grid.size().cells()).clamp(60, 600) {
            if penalty == 0 {
                break;
            }
            let moved = self.with_a_marker_moved(&grid, random);
            let moved_penalty = penalty_of(&moved, penalty)?;
            if moved_penalty <= penalty {
                grid = moved;
                penalty = moved_penalty;
            }
        }
        Ok((penalty == 0).then_some(grid))
    }

    /// Changes the budget, the values and the markers' positions until the puzzle meets the aim.
    pub fn run(
        &self,
        grid: Grid,
        random: &mut Random,
        cancel: &Cancel,
    ) -> Result<Option<Puzzle>, Cancelled> {
        const MOST_CHANGES: usize = 2500;
        /// A change that raises the penalty by 1 is accepted once in this many times, to escape
        /// local minima. The exponential of simulated annealing would round differently on
        /// different machines.
        const ODDS_AGAINST_WORSE: usize = 12;

        let Some(places) = self.places_of(&grid, cancel)? else { return Ok(None) };
        let longest_tour = places.tours.out.steps(grid.jewels()).unwrap_or(0);
        let budget =
            self.most_steps.unwrap_or(longest_tour * random.within(60..=95) as Steps / 100);
        let least_budget = places.tours.out.steps(JewelSet::EMPTY).unwrap_or(0);
        let budget = if self.most_steps.is_some() { budget } else { budget.max(least_budget) };
        let mut puzzle = Puzzle::new(grid, Budget::clamped(budget));
        for jewel in puzzle.grid().jewels().iter() {
            puzzle.set_value(jewel, random.pick(self.values));
        }
        let Some(mut current) = self.rate(puzzle, places, usize::MAX, cancel)? else {
            return Ok(None);
        };
        for _ in 0..MOST_CHANGES {
            if current.penalty == 0 {
                return Ok(Some(current.puzzle));
            }
            let allowed_rise =
                (0..Jewel::COUNT).take_while(|_| random.below(ODDS_AGAINST_WORSE) == 0).count();
            if let Some(next) =
                self.vary(&current, current.penalty + allowed_rise, random, cancel)?
            {
                current = next;
            }
        }
        Ok(None)
    }

    /// Makes one random change. Returns `None` if the change gives the markers' positions a flaw,
    /// leaves the puzzle with no answer, or raises the penalty above `most_penalty`.
    fn vary(
        &self,
        from: &Attempt,
        most_penalty: usize,
        random: &mut Random,
        cancel: &Cancel,
    ) -> Result<Option<Attempt>, Cancelled> {
        cancel.check()?;
        let mut puzzle = from.puzzle.clone();
        let mut places = Arc::clone(&from.places);
        // Moving a marker costs a search of the whole grid, so a large maze gets few moves.
        if random.percent((40_000 / puzzle.size().cells()).clamp(2, 40)) {
            puzzle = puzzle.with_grid(self.with_a_marker_moved(puzzle.grid(), random));
            let Some(moved) = self.places_of(puzzle.grid(), cancel)? else { return Ok(None) };
            places = moved;
        } else if random.percent(33) {
            let now = puzzle.budget.get() as i32;
            let reach = (now / 6).max(4);
            let steps = (now + random.within(-reach..=reach)).max(0) as Steps;
            let most = self.most_steps.unwrap_or(MAX_AMOUNT);
            puzzle.budget = Budget::clamped(steps.clamp(self.least_steps(), most));
        } else {
            puzzle.set_value(random.pick(&self.jewels), random.pick(self.values));
        }
        self.rate(puzzle, places, most_penalty, cancel)
    }

    fn least_steps(&self) -> Steps {
        self.most_steps.map_or(0, |most| most / 2)
    }

    /// Returns the grid with one random marker moved. Half of the moves go to a nearby cell, which
    /// keeps more of what is good about the puzzle. If that cell holds a marker, the two swap
    /// places.
    fn with_a_marker_moved(&self, grid: &Grid, random: &mut Random) -> Grid {
        let mut moved = grid.clone();
        let marker = random.pick(&self.markers);
        let Some(from) = grid.position(marker) else { return moved };
        let mut to = random.pick(&self.cells);
        if random.percent(50) {
            to = from;
            for _ in 0..3 {
                let next = random.pick(&to.neighbours());
                if !grid.is_wall(next) {
                    to = next;
                }
            }
        }
        if grid.marker_at(to).is_some_and(|there| !self.markers.contains(&there)) {
            return moved;
        }
        moved.set(to, Cell::Marker(marker));
        if let Some(displaced) = grid.marker_at(to) {
            moved.set(from, Cell::Marker(displaced));
        }
        moved
    }

    /// Computes the grid's distances and tours. Returns `None` if the markers' positions have a
    /// flaw.
    fn places_of(&self, grid: &Grid, cancel: &Cancel) -> Result<Option<Arc<Places>>, Cancelled> {
        // Bare cells are looked for first, since that needs no search.
        if self.penalty_of_bare_cells(grid) > 0 {
            return Ok(None);
        }
        let legs = Legs::measure_unless_cancelled(grid, cancel)?;
        if self.penalty_of_places(grid, &legs) > 0 {
            return Ok(None);
        }
        Ok(Some(Arc::new(Places { tours: TwoWayTours::new(&legs, grid.jewels()), legs })))
    }

    /// Returns the penalty for the markers' positions, which is 0 unless the aim is a fair puzzle.
    fn penalty_of_places(&self, grid: &Grid, legs: &Legs) -> usize {
        if !self.aim.fair {
            return 0;
        }
        self.place_rules.flaws_of(grid, legs).len()
    }

    /// Returns the penalty for cells that are far from every marker, so that no part of the maze is
    /// empty. A large maze has none, because it gets too few moves to spread its markers evenly.
    fn penalty_of_bare_cells(&self, grid: &Grid) -> usize {
        const MOST_CELLS: usize = 30 * 30;

        if !self.aim.fair || !self.spreads_markers || grid.size().cells() > MOST_CELLS {
            return 0;
        }
        let near = (grid.size().cells() / self.markers.len()).isqrt() as i32 + 1;
        let places: Vec<Pos> = grid.markers().map(|(_, pos)| pos).collect();
        let is_bare = |cell: &&Pos| places.iter().all(|place| place.distance(**cell) > near);
        self.cells.iter().filter(is_bare).count().div_ceil(4)
    }

    /// Takes the unused steps off the budget, and measures how far the puzzle is from the aim.
    /// Returns `None` if it has no answer, or its penalty is above `most_penalty`.
    fn rate(
        &self,
        mut puzzle: Puzzle,
        places: Arc<Places>,
        most_penalty: usize,
        cancel: &Cancel,
    ) -> Result<Option<Attempt>, Cancelled> {
        let Places { legs, tours } = &*places;
        let Some(best) = BestChoice::of(&puzzle, &tours.out) else { return Ok(None) };
        let jewels = puzzle.grid().jewels();
        let trips = jewels.iter().filter_map(|jewel| tours.out.steps(JewelSet::EMPTY.with(jewel)));
        let used = trips.fold(best.steps, Steps::max).max(self.least_steps());
        if used + 1 < puzzle.budget.get() {
            puzzle.budget = Budget::clamped(used);
        }

        let Aim { unique, beat_greedy, depth, fair } = self.aim;
        let counts = |flaw: &Flaw| fair || matches!(flaw, Flaw::OutOfReach(_));
        let flaws = Flaw::of_choice(&puzzle, legs, &best);
        let mut penalty: usize = flaws.into_iter().filter(counts).map(Flaw::weight).sum();
        let takes_all = tours.out.steps(jewels).is_some_and(|steps| steps <= puzzle.budget.get());
        penalty += usize::from(takes_all && jewels.len() > 1);
        if unique || depth.is_some() {
            let has_worthless = jewels.iter().any(|jewel| puzzle.worth(jewel) == 0);
            penalty += usize::from(has_worthless || !fair && best.choices > 1);
        }
        if beat_greedy {
            let score = puzzle.score(best.jewels);
            let rules = [GreedyRule::Nearest, GreedyRule::Richest];
            penalty += rules.iter().filter(|rule| rule.could_score(&puzzle, legs, score)).count();
        }
        if let Some(wanted) = depth {
            penalty += usize::from(
                wanted > 0 && best.is_obvious && !(fair && jewels.len() >= JEWELS_FOR_EVERY_RULE),
            );
            // The depth costs the most, so it is not worked out for a change that is already too bad.
            if penalty <= most_penalty {
                penalty += 2 * tours.depth(&puzzle, cancel)?.unwrap_or(0).abs_diff(wanted);
            }
        }
        Ok((penalty <= most_penalty).then_some(Attempt { puzzle, places, penalty }))
    }
}
