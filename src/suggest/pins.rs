//! Pins. A designer pins a jewel so that suggestions keep its cell, its value, and whether the best
//! route takes it.

use crate::maze::{Jewel, JewelSet, Puzzle};
use crate::solve::{BestChoice, Flaw, Legs};

/// What the best route must do with a pinned jewel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pin {
    Taken,
    Left,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pins([Option<Pin>; Jewel::COUNT]);

impl Pins {
    pub fn get(self, jewel: Jewel) -> Option<Pin> {
        self.0[jewel.index()]
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn set(&mut self, jewel: Jewel, pin: Option<Pin>) {
        self.0[jewel.index()] = pin;
    }

    /// Returns a copy that keeps only the pins of `jewels`.
    pub fn of(self, jewels: JewelSet) -> Self {
        let mut kept = Self::default();
        jewels.iter().for_each(|jewel| kept.set(jewel, self.get(jewel)));
        kept
    }

    /// Returns a flaw for each pin that the best route violates.
    pub fn broken_by(self, best: &BestChoice) -> impl Iterator<Item = Flaw> + use<> {
        let taken = best.jewels;
        Jewel::all().filter_map(move |jewel| match (self.get(jewel)?, taken.contains(jewel)) {
            (Pin::Taken, false) => Some(Flaw::PinnedButLeft(jewel)),
            (Pin::Left, true) => Some(Flaw::PinnedButTaken(jewel)),
            (Pin::Taken, true) | (Pin::Left, false) => None,
        })
    }

    /// Every check that a puzzle with these pins fails.
    pub fn failed_checks(
        self,
        puzzle: &Puzzle,
        legs: &Legs,
        best: Option<&BestChoice>,
    ) -> Vec<Flaw> {
        let mut flaws = Flaw::all(puzzle, legs, best);
        flaws.extend(best.into_iter().flat_map(|best| self.broken_by(best)));
        flaws
    }
}
