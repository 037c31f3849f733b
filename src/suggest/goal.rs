//! What a suggestion must achieve, and the choices of jewels that could be its answer.

use super::Change;
use super::difference::Difference;
use crate::maze::{Check, Intent, Jewel, JewelSet, Puzzle, ValueRange, Wish};
use crate::solve::{Flaw, LEAST_JEWELS, Level, Route};

/// An earlier suggestion, which Another Way must not repeat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Declined {
    pub changes: Vec<Change>,
    pub taken: JewelSet,
}

#[derive(Clone, Copy)]
pub struct Goal<'a> {
    pub original: &'a Puzzle,
    /// The level to reach, or `None` if any level will do.
    pub level: Option<Level>,
    pub declined: &'a [Declined],
    /// Today's best route, if the puzzle has one.
    pub today: Option<&'a Route>,
    /// The jewel that must stay both the richest and left behind.
    pub bait: Option<Jewel>,
    pub scale: ValueRange,
    /// The step between round values on that scale.
    pub unit: u32,
}

impl<'a> Goal<'a> {
    pub fn new(
        original: &'a Puzzle,
        level: Option<Level>,
        declined: &'a [Declined],
        today: Option<&'a Route>,
    ) -> Self {
        let scale = ValueRange::of(original);
        let bait = bait_of(original, today);
        Self { original, level, declined, today, bait, scale, unit: scale.unit() }
    }

    /// The number of jewels that the suggested puzzle must have, which is as close to the original's
    /// number as the level allows.
    pub fn jewels(&self) -> usize {
        let present = self.original.grid().jewels().len();
        let Some(level) = self.level else { return present.max(LEAST_JEWELS) };
        let spec = level.spec();
        let gives_level = |&jewels: &usize| Level::reached(jewels, spec.depth) == Some(level);
        (spec.jewels..=present).rfind(gives_level).unwrap_or(spec.jewels)
    }

    pub fn intent(&self) -> Intent {
        let intent = self.original.intent();
        if intent.accepts(Check::Answer) { intent.limited_to(JewelSet::EMPTY) } else { intent }
    }

    /// Whether a suggestion must fix this flaw.
    pub fn minds(&self, flaw: Flaw) -> bool {
        !self.original.intent().accepts(flaw.check())
    }

    pub fn difference_of(&self, change: Change) -> Difference {
        Difference::of(change, self.original, self.unit)
    }

    /// Returns each choice among `jewels` that the answer may be.
    pub fn choices(&self, jewels: JewelSet) -> impl Iterator<Item = JewelSet> {
        let intent = self.intent();
        let free = jewels.minus(intent.marked()).minus(self.bait.into_iter().collect());
        free.subsets().map(move |chosen| chosen.union(intent.take())).filter(move |&taken| {
            let flaws = Flaw::of_counts(jewels, taken, jewels.minus(taken));
            !flaws.into_iter().any(|flaw| self.minds(flaw))
        })
    }

    /// Counts the unmarked jewels that go from taken to left, or back, if the answer becomes `taken`.
    pub fn swapped(&self, taken: JewelSet, jewels: JewelSet) -> usize {
        let kept = jewels.intersection(self.original.grid().jewels()).minus(self.intent().marked());
        self.today
            .map_or(0, |today| today.jewels().symmetric_difference(taken).intersection(kept).len())
    }

    /// Whether `puzzle`, with the answer `taken`, makes all the changes of a declined suggestion.
    pub fn is_declined(&self, puzzle: &Puzzle, taken: JewelSet) -> bool {
        self.declined.iter().filter(|declined| declined.taken == taken).any(|declined| {
            let changes = Change::between(self.original, puzzle);
            let mut earlier =
                declined.changes.iter().filter(|change| !matches!(change, Change::Budget(_)));
            earlier.all(|earlier| changes.iter().any(|change| change.resembles(*earlier)))
        })
    }
}

/// Returns the jewel that is richer than all others, if it is left today or marked Leave, and is not
/// marked Take.
fn bait_of(puzzle: &Puzzle, today: Option<&Route>) -> Option<Jewel> {
    let jewels = puzzle.grid().jewels();
    let richest = jewels.iter().max_by_key(|&jewel| puzzle.worth(jewel))?;
    let is_alone =
        jewels.without(richest).iter().all(|other| puzzle.worth(other) < puzzle.worth(richest));
    let is_left = match puzzle.intent().wish(richest) {
        Some(wish) => wish == Wish::Leave,
        None => today.is_some_and(|route| !route.jewels().contains(richest)),
    };
    (is_alone && is_left && jewels.len() > 1).then_some(richest)
}
