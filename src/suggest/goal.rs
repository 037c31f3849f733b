//! What a suggestion must achieve, and how far a puzzle is from that.

use super::Pins;
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Jewel, JewelSet, Marker, Pos, Puzzle};
use crate::solve::{BestChoice, Flaw, LEAST_JEWELS, Legs, Level, Route, Tours, TwoWayTours};

/// The penalty for each flaw in the markers' positions. It is high because only a move can fix such
/// a flaw, and a move may cause other flaws.
const PLACE_WEIGHT: usize = 3;
/// The penalty for a puzzle that has no route, or that still needs markers added or removed.
const UNSOLVED_WEIGHT: usize = 12;

pub struct Goal<'a> {
    pub original: &'a Puzzle,
    pub pins: Pins,
    /// The level that the suggested puzzle must have, or `None` if any level will do.
    pub level: Option<Level>,
    /// The routes that the suggested puzzle's best route must differ from.
    pub unlike: &'a [Route],
}

impl Goal<'_> {
    /// The number of jewels that the suggested puzzle must have, which is as close to the
    /// original's number as the goal allows.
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

    /// Returns a penalty for how far a puzzle is from the goal, ignoring its level. The penalty is
    /// 0 if the puzzle meets the rest of the goal.
    pub fn miss(&self, puzzle: &Puzzle, legs: &Legs, tours: &Tours, place_flaws: usize) -> usize {
        let best = self.has_its_markers(puzzle).then(|| BestChoice::of(puzzle, tours)).flatten();
        let Some(best) = best else {
            let is_walled_off = legs.between(Marker::Start, Marker::Exit).is_none();
            return PLACE_WEIGHT * place_flaws + UNSOLVED_WEIGHT * (1 + usize::from(is_walled_off));
        };
        let flaws = Flaw::of_choice(puzzle, legs, &best).into_iter();
        let is_repeated = self.unlike.iter().any(|route| resembles(route, puzzle, &best));
        PLACE_WEIGHT * place_flaws
            + flaws.chain(self.pins.broken_by(&best)).map(Flaw::weight).sum::<usize>()
            + usize::from(is_repeated)
            + self.idle_jewels(puzzle, best.jewels)
    }

    /// Returns a penalty for how far a puzzle's depth is from a depth that gives the wanted level.
    /// This is much slower than [`Self::miss`].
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

    /// Counts the jewels that were added for a harder puzzle but make no difference. The best route
    /// leaves such a jewel, and it tempts nobody, since it is worth no more than any jewel taken.
    fn idle_jewels(&self, puzzle: &Puzzle, taken: JewelSet) -> usize {
        if self.level.is_none() {
            return 0;
        }
        let poorest_taken = taken.iter().map(|jewel| puzzle.worth(jewel)).min().unwrap_or(0);
        let added = puzzle.grid().jewels().minus(self.original.grid().jewels());
        added.minus(taken).iter().filter(|&jewel| puzzle.worth(jewel) <= poorest_taken).count()
    }
}

/// Whether the puzzle's best route would look much like `route`: it is about as long, and each of its
/// stops is on `route` or next to it.
fn resembles(route: &Route, puzzle: &Puzzle, best: &BestChoice) -> bool {
    let stops = best.jewels.iter().map(Marker::Jewel).chain([Marker::Start, Marker::Exit]);
    let mut cells = stops.filter_map(|marker| puzzle.grid().position(marker));
    let is_near = |stop: Pos| route.cells().iter().any(|cell| cell.distance(stop) <= 1);
    route.steps().abs_diff(best.steps) <= 2 && cells.all(is_near)
}
