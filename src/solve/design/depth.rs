//! A puzzle's depth: the fewest times that some greedy player must be overruled to end on the best
//! score. The player is assumed to be lucky in breaking ties and in choosing among shortest walks.

use std::collections::HashSet;

use super::greedy::{GreedyRule, Player};
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Grid, Jewel, JewelSet, Marker, Puzzle, Steps};
use crate::solve::distances::FAR;
use crate::solve::legs::Legs;
use crate::solve::tours::{Scores, Tours};

/// The shortest tours forward from the start and backward from the exit. The tours do not depend on
/// the jewels' values or on the budget.
#[derive(Clone, Debug)]
pub struct TwoWayTours {
    pub legs: Legs,
    pub out: Tours,
    back: Tours,
}

impl TwoWayTours {
    pub fn of(grid: &Grid, cancel: &Cancel) -> Result<Self, Cancelled> {
        Ok(Self::new(&Legs::measure_unless_cancelled(grid, cancel)?, grid.jewels()))
    }

    pub fn new(legs: &Legs, jewels: JewelSet) -> Self {
        Self::with_way_out(legs, Tours::new(legs, jewels))
    }

    pub fn with_way_out(legs: &Legs, out: Tours) -> Self {
        Self { legs: legs.clone(), back: Tours::new(&legs.reversed(), out.jewels), out }
    }

    /// Computes the puzzle's depth. Returns `None` if the maze has no answer.
    pub fn depth(&self, puzzle: &Puzzle, cancel: &Cancel) -> Result<Option<usize>, Cancelled> {
        self.search(puzzle, |_| cancel.check())
    }

    /// Works like [`Self::depth`], but gives up on the rare maze that would delay a frame.
    pub fn quick_depth(&self, puzzle: &Puzzle) -> Result<Option<usize>, TooSlow> {
        const MOST_STATES: usize = 3000;

        self.search(puzzle, |states| if states > MOST_STATES { Err(TooSlow) } else { Ok(()) })
    }

    fn search<Stop>(
        &self,
        puzzle: &Puzzle,
        may_go_on: impl Fn(usize) -> Result<(), Stop>,
    ) -> Result<Option<usize>, Stop> {
        let scores = Scores::of(puzzle);
        let budget = puzzle.budget.get();
        let Some(best) = self.out.within(budget).map(|set| scores.get(set)).max() else {
            return Ok(None);
        };
        let best_sets: Vec<JewelSet> =
            self.out.within(budget).filter(|&set| scores.get(set) == best).collect();
        let mut search = Search {
            puzzle,
            two_way_tours: self,
            best_sets,
            steps_needed: vec![None; self.out.jewels.index() + 1],
            seen: HashSet::new(),
        };
        let first = |rule| State { rule, player: Player::START, goal: None };
        let mut open: Vec<State> = GreedyRule::ALL.into_iter().rev().map(first).collect();
        // All states with the same number of overrules are explored before any state with more.
        for overrules in 0..=Jewel::COUNT {
            let mut deeper = Vec::new();
            while let Some(state) = open.pop() {
                may_go_on(search.seen.len())?;
                if scores.get(state.player.held) == best {
                    return Ok(Some(overrules));
                }
                search.expand(state, &mut open, &mut deeper);
            }
            open = deeper;
        }
        unreachable!("a player who is overruled at every turn can follow the best route")
    }
}

/// The work would take too long to be done within a frame.
#[derive(Debug)]
pub struct TooSlow;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    rule: GreedyRule,
    player: Player,
    /// The jewel that the player is walking towards, if it has chosen one.
    goal: Option<Jewel>,
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    two_way_tours: &'a TwoWayTours,
    best_sets: Vec<JewelSet>,
    /// A cache of the fewest further steps needed to finish with the best score, indexed by the set
    /// of jewels held and then by the jewel that the player stands on.
    steps_needed: Vec<Option<[Steps; Jewel::COUNT]>>,
    seen: HashSet<State>,
}

impl Search<'_> {
    fn expand(&mut self, state: State, open: &mut Vec<State>, deeper: &mut Vec<State>) {
        if !self.seen.insert(state) {
            return;
        }
        let State { rule, player, goal } = state;
        let legs = &self.two_way_tours.legs;
        let choices: JewelSet = player.affordable(self.puzzle, legs).collect();
        let viable: JewelSet = choices
            .iter()
            .filter(|&jewel| self.can_end_best(player.then(jewel, legs), jewel))
            .collect();
        let compare = |a: Jewel, b: Jewel| rule.compare([a, b], player.at, self.puzzle, legs);
        let Some(favourite) = choices.iter().min_by(|&a, &b| compare(a, b)) else { return };
        for target in choices.iter().filter(|&jewel| goal.is_none_or(|goal| goal == jewel)) {
            let is_overruled = goal.is_none() && compare(favourite, target).is_lt();
            for stop in viable.iter() {
                if player.passes(stop, target, legs) {
                    let goal = if stop == target { None } else { Some(target) };
                    let state = State { rule, player: player.then(stop, legs), goal };
                    let list = if is_overruled { &mut *deeper } else { &mut *open };
                    list.push(state);
                }
            }
        }
    }

    /// Whether a player who stands on the jewel `on` can still finish with the best score. Checking
    /// this for every move prunes the search to the few optimal walks.
    fn can_end_best(&mut self, player: Player, on: Jewel) -> bool {
        let needed = self.steps_needed[player.held.index()].get_or_insert_with(|| {
            let mut needed = [FAR; Jewel::COUNT];
            for set in self.best_sets.iter().filter(|&&set| player.held.minus(set).is_empty()) {
                for jewel in player.held.iter() {
                    let steps = self
                        .two_way_tours
                        .back
                        .steps_to(set.minus(player.held), Marker::Jewel(jewel));
                    needed[jewel.index()] = needed[jewel.index()].min(steps);
                }
            }
            needed
        })[on.index()];
        needed < FAR && player.steps + needed <= self.puzzle.budget.get()
    }
}
