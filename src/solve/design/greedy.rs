//! The three greedy players: nearest first, richest first, and most value per step.

use std::cmp::Ordering;
use std::collections::{BTreeSet, HashSet};

use crate::maze::{Jewel, JewelSet, Marker, Puzzle, Score, Steps};
use crate::solve::distances::FAR;
use crate::solve::grid_distances::GridDistances;
use crate::solve::legs::Legs;
use crate::solve::route::Route;
use crate::words::{Message, msg};

/// The rule by which a greedy player picks its next jewel. Every player goes for a jewel only if
/// the exit stays within the budget, and picks up any jewel that lies on the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GreedyRule {
    Nearest,
    Richest,
    MostPerStep,
}

/// The state of a greedy player at the start or on a jewel, before it walks to the next jewel.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Player {
    pub at: Marker,
    pub held: JewelSet,
    pub steps: Steps,
}

impl Player {
    pub const START: Self = Self { at: Marker::Start, held: JewelSet::EMPTY, steps: 0 };

    pub fn then(self, jewel: Jewel, legs: &Legs) -> Self {
        let at = Marker::Jewel(jewel);
        Self { at, held: self.held.with(jewel), steps: self.steps + legs.get(self.at, at) }
    }

    /// Whether `stop` is `target`, or lies on a shortest walk from the player to `target`.
    pub fn passes(self, stop: Jewel, target: Jewel, legs: &Legs) -> bool {
        let [stop, target] = [stop, target].map(Marker::Jewel);
        legs.get(self.at, stop) + legs.get(stop, target) == legs.get(self.at, target)
    }

    /// Returns the remaining jewels that the player can fetch and still reach the exit in time.
    pub fn affordable(self, puzzle: &Puzzle, legs: &Legs) -> impl Iterator<Item = Jewel> + Clone {
        puzzle.grid().jewels().minus(self.held).iter().filter(move |&jewel| {
            let onward = legs.get(Marker::Jewel(jewel), Marker::Exit);
            self.then(jewel, legs).steps + onward <= puzzle.budget.get().min(FAR - 1)
        })
    }
}

impl GreedyRule {
    pub const ALL: [Self; 3] = [Self::Nearest, Self::Richest, Self::MostPerStep];

    pub fn label(self) -> Message {
        match self {
            Self::Nearest => msg!("greedy-nearest"),
            Self::Richest => msg!("greedy-richest"),
            Self::MostPerStep => msg!("greedy-per-step"),
        }
    }

    /// Compares two jewels by this rule. Returns `Less` if a player on `at` prefers the first.
    pub fn compare(self, jewels: [Jewel; 2], at: Marker, puzzle: &Puzzle, legs: &Legs) -> Ordering {
        let [worth, other_worth] = jewels.map(|jewel| puzzle.worth(jewel));
        let [steps, other_steps] =
            jewels.map(|jewel| Score::from(legs.get(at, Marker::Jewel(jewel))));
        match self {
            Self::Nearest => steps.cmp(&other_steps),
            Self::Richest => other_worth.cmp(&worth),
            Self::MostPerStep => (other_worth * steps).cmp(&(worth * other_steps)),
        }
    }

    /// The player's walk through a solvable maze. Ties go to the richer or nearer jewel, then to
    /// the earlier letter.
    pub fn route(self, puzzle: &Puzzle, distances: &GridDistances) -> Option<Route> {
        let mut player = Player::START;
        let mut cells = vec![puzzle.grid().position(Marker::Start)?];
        loop {
            let rank = |&a: &Jewel, &b: &Jewel| {
                let by = |rule: Self| rule.compare([a, b], player.at, puzzle, &distances.legs);
                by(self).then(by(Self::Richest)).then(by(Self::Nearest))
            };
            let favourite = player.affordable(puzzle, &distances.legs).min_by(rank);
            let next = favourite.map_or(Marker::Exit, Marker::Jewel);
            distances.field(next)?.descend(&mut cells);
            let so_far = Route::along(puzzle, cells.clone());
            if next == Marker::Exit {
                return Some(so_far);
            }
            player = Player { at: next, held: so_far.jewels(), steps: so_far.steps() };
        }
    }

    /// Every score that the player could end on, however it breaks ties and whatever it picks up.
    pub fn possible_scores(self, puzzle: &Puzzle, legs: &Legs) -> BTreeSet<Score> {
        self.scores_breaking_ties_by(self, puzzle, legs)
    }

    /// Whether the player could reach `score` with luck, both in choosing among equally good and
    /// equally near jewels and in choosing among equally short walks.
    pub fn could_score(self, puzzle: &Puzzle, legs: &Legs, score: Score) -> bool {
        self.scores_breaking_ties_by(Self::Nearest, puzzle, legs).last() >= Some(&score)
    }

    fn scores_breaking_ties_by(
        self,
        second: Self,
        puzzle: &Puzzle,
        legs: &Legs,
    ) -> BTreeSet<Score> {
        let mut seen = HashSet::new();
        let mut scores = BTreeSet::new();
        let mut open = vec![(Player::START, None)];
        while let Some((player, goal)) = open.pop() {
            let choices = player.affordable(puzzle, legs);
            let by = |rule: Self, pair| rule.compare(pair, player.at, puzzle, legs);
            let is_no_worse = |pair| by(self, pair).then(by(second, pair)).is_le();
            let is_favourite = |&jewel: &Jewel| match goal {
                Some(goal) => jewel == goal,
                None => choices.clone().all(|other| is_no_worse([jewel, other])),
            };
            for target in choices.clone().filter(is_favourite) {
                for stop in choices.clone().filter(|&stop| player.passes(stop, target, legs)) {
                    let next =
                        (player.then(stop, legs), Some(target).filter(|&target| target != stop));
                    open.extend(seen.insert(next).then_some(next));
                }
            }
            if choices.count() == 0 {
                scores.insert(puzzle.score(player.held));
            }
        }
        scores
    }
}
