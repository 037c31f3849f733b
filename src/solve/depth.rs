//! A puzzle's depth: the fewest times that some greedy player must be overruled to end on the best
//! score. Luck is on the player's side, in ties and in what lies along a shortest walk.

use std::collections::HashSet;

use super::distances::FAR;
use super::greedy::{GreedyRule, Player};
use super::{Legs, Scores, Tours};
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Grid, Jewel, JewelSet, Marker, Puzzle, Score, Steps};

/// The tours out from the start and back from the exit. They hold for any values and budget.
#[derive(Clone, Debug)]
pub struct TwoWayTours {
    legs: Legs,
    pub out: Tours,
    back: Tours,
}

/// How much thought a solvable maze takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Depth {
    /// The player that needs the fewest overrules, and the jewels that it takes in turn.
    pub rule: GreedyRule,
    pub order: Vec<Jewel>,
    pub overrules: Vec<Overrule>,
    /// How many sets of jewels give the best score, leaving out jewels worth nothing.
    pub best_sets: usize,
    /// Whether the best score is the sum of the richest few jewels.
    pub is_obvious: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overrule {
    pub at: Marker,
    pub to: Jewel,
}

impl Depth {
    /// With fewer, taking the richest first is always best.
    pub const LEAST_JEWELS: usize = 3;

    pub fn number(&self) -> usize {
        self.overrules.len()
    }
}

impl TwoWayTours {
    pub fn of(grid: &Grid, cancel: &Cancel) -> Result<Self, Cancelled> {
        Ok(Self::new(&Legs::measure_unless_cancelled(grid, cancel)?, grid.jewels()))
    }

    pub fn new(legs: &Legs, jewels: JewelSet) -> Self {
        Self::with_way_out(legs, Tours::new(legs, jewels))
    }

    pub(super) fn with_way_out(legs: &Legs, out: Tours) -> Self {
        Self { legs: legs.clone(), back: Tours::new(&legs.reversed(), out.jewels), out }
    }

    /// `None` if the maze has no answer.
    pub fn depth(&self, puzzle: &Puzzle, cancel: &Cancel) -> Result<Option<Depth>, Cancelled> {
        self.search(puzzle, |_| cancel.check())
    }

    /// Gives up on the rare maze that would hold up a frame.
    pub fn quick_depth(&self, puzzle: &Puzzle) -> Result<Option<Depth>, Cancelled> {
        const MOST_STATES: usize = 3000;

        self.search(puzzle, |states| if states > MOST_STATES { Err(Cancelled) } else { Ok(()) })
    }

    fn search(
        &self,
        puzzle: &Puzzle,
        go_on: impl Fn(usize) -> Result<(), Cancelled>,
    ) -> Result<Option<Depth>, Cancelled> {
        let (scores, budget) = (Scores::of(puzzle), puzzle.budget.get());
        let Some(best) = self.out.within(budget).map(|set| scores.get(set)).max() else {
            return Ok(None);
        };
        let best_sets: Vec<JewelSet> =
            self.out.within(budget).filter(|&set| scores.get(set) == best).collect();
        let mut search = Search {
            puzzle,
            ways: self,
            best_sets,
            steps_needed: vec![None; JewelSet::COUNT],
            nodes: Vec::new(),
            seen: HashSet::new(),
        };
        let first = |rule| Node {
            state: State { rule, player: Player::START, goal: None },
            parent: None,
            is_overruled: false,
        };
        // All that takes the same number of overrules is tried before anything that takes one more.
        let mut open: Vec<Node> = GreedyRule::ALL.into_iter().rev().map(first).collect();
        let mut deeper = Vec::new();
        while let Some(node) = open.pop().or_else(|| {
            open = std::mem::take(&mut deeper);
            open.pop()
        }) {
            go_on(search.nodes.len())?;
            if scores.get(node.state.player.held) == best {
                return Ok(Some(search.depth_ending_in(node, best)));
            }
            search.expand(node, &mut open, &mut deeper);
        }
        unreachable!("a player who is overruled at every turn can follow the best route")
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    rule: GreedyRule,
    player: Player,
    /// The jewel that it is on its way to.
    goal: Option<Jewel>,
}

#[derive(Clone, Copy)]
struct Node {
    state: State,
    parent: Option<usize>,
    is_overruled: bool,
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    ways: &'a TwoWayTours,
    best_sets: Vec<JewelSet>,
    /// By the jewels held and then the one stood on: the fewest steps left that give the best score.
    steps_needed: Vec<Option<[Steps; Jewel::COUNT]>>,
    nodes: Vec<Node>,
    seen: HashSet<State>,
}

impl Search<'_> {
    fn expand(&mut self, node: Node, open: &mut Vec<Node>, deeper: &mut Vec<Node>) {
        if !self.seen.insert(node.state) {
            return;
        }
        let (State { rule, player, goal }, legs) = (node.state, &self.ways.legs);
        let parent = Some(self.nodes.len());
        self.nodes.push(node);
        let choices: JewelSet = player.affordable(self.puzzle, legs).collect();
        let hopeful: JewelSet =
            choices.iter().filter(|&it| self.can_end_best(player.then(it, legs), it)).collect();
        let compare = |a: Jewel, b: Jewel| rule.compare([a, b], player.at, self.puzzle, legs);
        let Some(favourite) = choices.iter().min_by(|&a, &b| compare(a, b)) else { return };
        for target in choices.iter().filter(|&jewel| goal.is_none_or(|goal| goal == jewel)) {
            let is_overruled = goal.is_none() && compare(favourite, target).is_lt();
            for stop in hopeful.iter() {
                if player.passes(stop, target, legs) {
                    let goal = if stop == target { None } else { Some(target) };
                    let state = State { rule, player: player.then(stop, legs), goal };
                    let list = if is_overruled { &mut *deeper } else { &mut *open };
                    list.push(Node { state, parent, is_overruled });
                }
            }
        }
    }

    /// Asking this of every move keeps the search to the few walks that are best.
    fn can_end_best(&mut self, player: Player, on: Jewel) -> bool {
        let needed = self.steps_needed[player.held.index()].get_or_insert_with(|| {
            let mut needed = [FAR; Jewel::COUNT];
            for set in self.best_sets.iter().filter(|&&set| player.held.minus(set).is_empty()) {
                for jewel in player.held.iter() {
                    let steps =
                        self.ways.back.steps_to(set.minus(player.held), Marker::Jewel(jewel));
                    needed[jewel.index()] = needed[jewel.index()].min(steps);
                }
            }
            needed
        })[on.index()];
        needed < FAR && player.steps + needed <= self.puzzle.budget.get()
    }

    fn depth_ending_in(&self, last: Node, best: Score) -> Depth {
        let mut path: Vec<Node> =
            std::iter::successors(Some(last), |node| Some(self.nodes[node.parent?])).collect();
        path.reverse();
        let overrule = |pair: &[Node]| {
            let State { player, goal, .. } = pair[1].state;
            Some(Overrule { at: pair[0].state.player.at, to: goal.or(player.at.jewel())? })
        };
        let is_worthless = |jewel| self.puzzle.worth(jewel) == 0;
        let overruled = path.windows(2).filter(|pair| pair[1].is_overruled);
        Depth {
            rule: last.state.rule,
            order: path.iter().filter_map(|node| node.state.player.at.jewel()).collect(),
            overrules: overruled.filter_map(overrule).collect(),
            best_sets: self.best_sets.iter().filter(|set| !set.iter().any(is_worthless)).count(),
            is_obvious: is_sum_of_richest(self.puzzle, best),
        }
    }
}

fn is_sum_of_richest(puzzle: &Puzzle, score: Score) -> bool {
    let mut values: Vec<Score> =
        puzzle.grid().jewels().iter().map(|jewel| puzzle.worth(jewel)).collect();
    values.sort_unstable();
    (0..=values.len()).any(|poorest| values[poorest..].iter().sum::<Score>() == score)
}
