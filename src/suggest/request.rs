//! Asking for a suggestion, and the advice that comes back.

use std::sync::Arc;

use super::goal::Goal;
use super::options::Options;
use super::search::{Draft, Search};
use super::{Change, MOST_CELLS, Pins};
use crate::cancel::{Cancel, Cancelled};
use crate::maze::Puzzle;
use crate::solve::{Flaw, Level, Route, analyse, outcome_of};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub puzzle: Arc<Puzzle>,
    pub pins: Pins,
    /// The level to reach, if any. With a level, the suggestion must also change the best route.
    pub level: Option<Level>,
    /// The best routes of earlier suggestions, which the new suggestion's route must differ from.
    pub unlike: Vec<Route>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    Suggestion(Suggestion),
    /// The search found no suggestion. This variant holds a flaw of the closest puzzle found, or
    /// `None` if only that puzzle's level or route was wrong.
    NoneFound(Option<Flaw>),
    TooLarge,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub changes: Vec<Change>,
    /// The puzzle with the changes made, and its best route.
    pub puzzle: Arc<Puzzle>,
    pub route: Route,
}

impl Request {
    pub fn for_fairness(puzzle: &Puzzle) -> Self {
        let puzzle = Arc::new(puzzle.clone());
        Self { puzzle, pins: Pins::default(), level: None, unlike: Vec::new() }
    }

    /// Searches for a suggestion, which has at least one change even if the puzzle is already fair.
    pub fn advice(&self, cancel: &Cancel) -> Result<Advice, Cancelled> {
        const NARROW: usize = 8;
        const WIDE: usize = 32;

        if self.puzzle.size().cells() > MOST_CELLS {
            return Ok(Advice::TooLarge);
        }
        let mut unlike = self.unlike.clone();
        if self.level.is_some() {
            unlike.extend(outcome_of(&self.puzzle).route().cloned());
        }
        let goal =
            Goal { original: &self.puzzle, pins: self.pins, level: self.level, unlike: &unlike };
        let mut nearest: Option<Draft> = None;
        // The start and the exit move only where no other change will do.
        for (may_move_ends, width) in [(false, NARROW), (false, WIDE), (true, NARROW)] {
            let options = Options::new(&goal, may_move_ends);
            if !may_move_ends && self.has_flawed_ends() {
                continue;
            }
            let found = Search { goal: &goal, options: &options, width, cancel }.run()?;
            nearest = nearest.into_iter().chain(found).min_by_key(|draft| draft.miss);
            if let Some(Draft { puzzle, miss: 0, .. }) = &nearest
                && let Some(route) = outcome_of(puzzle).route()
            {
                let changes = Change::between(&self.puzzle, puzzle);
                let puzzle = Arc::new(puzzle.clone());
                return Ok(Advice::Suggestion(Suggestion {
                    changes,
                    puzzle,
                    route: route.clone(),
                }));
            }
        }
        let nearest = nearest.as_ref().map_or(&*self.puzzle, |draft| &draft.puzzle);
        Ok(Advice::NoneFound(self.failed_checks(nearest).first().copied()))
    }

    /// Whether the start and the exit have a flaw that moving jewels cannot fix.
    fn has_flawed_ends(&self) -> bool {
        self.failed_checks(&self.puzzle).iter().any(|flaw| match flaw {
            Flaw::TooClose(first, second) => first.jewel().is_none() && second.jewel().is_none(),
            other => *other == Flaw::WalledOff,
        })
    }

    fn failed_checks(&self, puzzle: &Puzzle) -> Vec<Flaw> {
        let analysis = analyse(puzzle);
        self.pins.failed_checks(puzzle, &analysis.distances.legs, analysis.best_choice.as_ref())
    }
}
