//! What a suggestion must achieve, and how far a puzzle is from that.

use super::Pins;
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Jewel, JewelSet, Marker, Puzzle};
use crate::solve::{BestChoice, Flaw, LEAST_JEWELS, Legs, Level, Route, Tours, TwoWayTours};

/// A flaw of place can only be fixed by a move, which may cause other flaws.
const PLACE_WEIGHT: usize = 3;
/// The miss of a puzzle that has no route, or still has the wrong markers.
const UNSOLVED_WEIGHT: usize = 12;

pub struct Goal<'a> {
    pub original: &'a Puzzle,
    pub pins: Pins,
    /// The level that the puzzle must have, if it matters.
    pub level: Option<Level>,
    /// The best route must differ from each of these.
    pub unlike: &'a [Route],
}

impl Goal<'_> {
    /// The number of jewels that the suggested puzzle has: as near to the original's as can be.
    pub fn jewels(&self) -> usize {
        let present = self.original.grid().jewels().len();
        let Some(level) = self.level else { return present.max(LEAST_JEWELS) };
        let spec = level.spec();
        let gives_level = |&jewels: &usize| Level::reached(jewels, spec.depth) == Some(level);
        (spec.jewels..=present).rfind(gives_level).unwrap_or(spec.jewels)
    }

    pub fn has_its_markers(&self, puzzle: &Puzzle) -> bool {
        puzzle.missing().is_none() && puzzle.grid().jewels().len() == self.jewels()
    }

    /// How far a puzzle is from the goal, apart from its level. It is 0 if nothing else is wrong.
    pub fn miss(&self, puzzle: &Puzzle, legs: &Legs, tours: &Tours, place_flaws: usize) -> usize {
        let best = self.has_its_markers(puzzle).then(|| BestChoice::of(puzzle, tours)).flatten();
        let Some(best) = best else {
            let is_walled_off = legs.between(Marker::Start, Marker::Exit).is_none();
            return PLACE_WEIGHT * place_flaws + UNSOLVED_WEIGHT * (1 + usize::from(is_walled_off));
        };
        let flaws = Flaw::of_choice(puzzle, legs, &best).into_iter();
        let is_repeated = self.unlike.iter().any(|route| could_be(route, puzzle, &best));
        PLACE_WEIGHT * place_flaws
            + flaws.chain(self.pins.broken_by(&best)).map(Flaw::weight).sum::<usize>()
            + usize::from(is_repeated)
            + self.idle_jewels(puzzle, best.jewels)
    }

    /// How far a puzzle's depth is from one that gives the level. This is slow beside [`Self::miss`].
    pub fn miss_of_level(
        &self,
        puzzle: &Puzzle,
        legs: &Legs,
        cancel: &Cancel,
    ) -> Result<usize, Cancelled> {
        if self.level.is_none() {
            return Ok(0);
        }
        let depth = TwoWayTours::new(legs, puzzle.grid().jewels()).depth(puzzle, cancel)?;
        let jewels = self.jewels();
        let fitting =
            (0..=Jewel::COUNT).filter(|&depth| Level::reached(jewels, depth) == self.level);
        Ok(2 * fitting.map(|wanted| wanted.abs_diff(depth.unwrap_or(0))).min().unwrap_or(0))
    }

    /// For a harder puzzle, the number of added jewels that do not matter: the best route leaves
    /// them, and they tempt nobody, since they are worth no more than any jewel that it takes.
    fn idle_jewels(&self, puzzle: &Puzzle, taken: JewelSet) -> usize {
        if self.level.is_none() {
            return 0;
        }
        let poorest_taken = taken.iter().map(|jewel| puzzle.worth(jewel)).min().unwrap_or(0);
        let added = puzzle.grid().jewels().minus(self.original.grid().jewels());
        added.minus(taken).iter().filter(|&jewel| puzzle.worth(jewel) <= poorest_taken).count()
    }
}

/// Whether `route` could be the puzzle's best route: it is as long, and passes every stop.
fn could_be(route: &Route, puzzle: &Puzzle, best: &BestChoice) -> bool {
    let stops = best.jewels.iter().map(Marker::Jewel).chain([Marker::Start, Marker::Exit]);
    let mut cells = stops.filter_map(|marker| puzzle.grid().position(marker));
    route.steps() == best.steps && cells.all(|cell| route.cells().contains(&cell))
}
