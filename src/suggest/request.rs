//! Asking for a suggestion, and the advice that comes back.

use std::sync::Arc;

use super::draft::Draft;
use super::goal::{Declined, Goal};
use super::markers::Floor;
use super::obstacle::{ends_must_move, obstacle};
use super::search::{Effort, Freedom, Search};
use super::walls::inner_walls;
use super::{Kind, Suggestion};
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Marker, Puzzle};
use crate::solve::{GridDistances, Level};
use crate::words::{Message, msg};

/// The most cells that a maze may have for suggestions. A larger maze is too slow to search.
pub const MOST_CELLS: usize = 100 * 100;

/// The searches that are tried in turn. The first nearly always finds a suggestion.
const EFFORTS: [Effort; 2] = [
    Effort { width: 8, idle_rounds: 2, work: 2_500_000 },
    Effort { width: 80, idle_rounds: 5, work: 2_000_000 },
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub puzzle: Arc<Puzzle>,
    pub kind: Kind,
    /// The level to reach, or `None` if any level will do.
    pub level: Option<Level>,
    declined: Vec<Declined>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    Suggestion(Suggestion),
    /// There is no suggestion. The message says why if that is certain, and otherwise only that none
    /// was found.
    None(Message),
}

impl Advice {
    pub fn suggestion(&self) -> Option<&Suggestion> {
        match self {
            Self::Suggestion(suggestion) => Some(suggestion),
            Self::None(_) => None,
        }
    }
}

impl Request {
    pub fn new(puzzle: Arc<Puzzle>, kind: Kind, level: Option<Level>) -> Self {
        Self { puzzle, kind, level, declined: Vec::new() }
    }

    /// Asks for a suggestion that is unlike this one, and unlike all that were declined before.
    pub fn decline(&mut self, suggestion: &Suggestion) {
        self.declined.push(Declined {
            changes: suggestion.changes.clone(),
            taken: suggestion.route.jewels(),
        });
    }

    pub fn has_declined(&self) -> bool {
        !self.declined.is_empty()
    }

    /// Searches for a suggestion, which has at least one change even if every check passes.
    pub fn advice(&self, cancel: &Cancel) -> Result<Advice, Cancelled> {
        if self.puzzle.size().cells() > MOST_CELLS {
            return Ok(Advice::None(msg!("advice-too-large")));
        }
        let distances = GridDistances::new(self.puzzle.grid(), cancel)?;
        let today = distances.best_within(&self.puzzle, self.puzzle.budget.get());
        let goal = Goal::new(&self.puzzle, self.level, &self.declined, today.as_ref());
        if let Some(reason) = obstacle(&goal, self.kind, &distances) {
            return Ok(Advice::None(reason));
        }
        let mut found = self.search(&goal, &distances, cancel)?;
        if found.is_none() && goal.bait.is_some() {
            found = self.search(&Goal { bait: None, ..goal }, &distances, cancel)?;
        }
        Ok(match found.and_then(|draft| Suggestion::new(&goal, draft)) {
            Some(suggestion) => Advice::Suggestion(suggestion),
            None if self.has_declined() => Advice::None(msg!("advice-no-other")),
            None => Advice::None(match self.level {
                Some(level) => msg!("advice-no-level", level = level.number()),
                None => msg!("advice-none"),
            }),
        })
    }

    fn search(
        &self,
        goal: &Goal,
        distances: &GridDistances,
        cancel: &Cancel,
    ) -> Result<Option<Draft>, Cancelled> {
        let grid = self.puzzle.grid();
        let search_in = |beginnings: &[Puzzle], freedom, efforts: &[Effort]| {
            let mut searches = efforts
                .iter()
                .map(|&effort| Search::new(goal, freedom, effort, cancel).run(beginnings));
            searches.find_map(Result::transpose).transpose()
        };
        let unchanged = std::slice::from_ref(&*self.puzzle);
        match self.kind {
            Kind::Numbers => return search_in(unchanged, Freedom::Nothing, &EFFORTS),
            Kind::Walls => {
                return search_in(
                    unchanged,
                    Freedom::Walls { removable: &inner_walls(grid) },
                    &EFFORTS,
                );
            }
            Kind::Moves => {}
        }
        let floor = Floor::of(grid);
        let beginnings = floor.beginnings(goal, cancel)?;
        let all: Vec<Marker> = Marker::all().collect();
        // An end that the suggestion adds may go anywhere, unless the outer wall has a gap for it.
        let is_free_end = |end| grid.position(end).is_none() && floor.gaps.is_empty();
        let mut usual = all.clone();
        usual.retain(|&marker| marker.jewel().is_some() || is_free_end(marker));
        let moving = |movable| Freedom::Markers { movable, cells: &floor.cells };
        if ends_must_move(goal, distances) {
            return search_in(&beginnings, moving(&all), &EFFORTS);
        }
        match search_in(&beginnings, moving(&usual), &EFFORTS)? {
            None => search_in(&beginnings, moving(&all), &EFFORTS[..1]),
            found => Ok(found),
        }
    }
}
