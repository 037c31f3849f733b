//! A suggestion, and the words that describe it.

use std::sync::Arc;

use super::Change;
use super::difference::Difference;
use super::draft::Draft;
use super::goal::Goal;
use crate::maze::{Jewel, JewelSet, Marker, Puzzle};
use crate::solve::{Route, outcome_of, takes_and_leaves};
use crate::words::{Message, ToMessage as _, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub changes: Vec<Change>,
    /// The puzzle with the changes made, and its best route.
    pub puzzle: Arc<Puzzle>,
    pub route: Route,
    /// The jewels that the best route takes today, or `None` if there is no route.
    taken_today: Option<JewelSet>,
    /// The richest jewel, if it is left today and the new route takes it.
    taken_bait: Option<Jewel>,
    difference: Difference,
}

impl Suggestion {
    pub(super) fn new(goal: &Goal, draft: Draft) -> Option<Self> {
        let route = outcome_of(&draft.puzzle).route()?.clone();
        Some(Self {
            changes: Change::between(goal.original, &draft.puzzle),
            puzzle: Arc::new(draft.puzzle),
            taken_today: goal.today.map(Route::jewels),
            taken_bait: goal.bait.filter(|&bait| route.jewels().contains(bait)),
            difference: draft.rank.difference,
            route,
        })
    }

    /// The number of changes, in which each unmarked jewel that goes from taken to left, or back,
    /// counts as one.
    pub fn length(&self) -> usize {
        self.difference.changes
    }

    /// Returns a key by which the best of several suggestions is the least.
    pub fn preference(&self) -> impl Ord + use<> {
        let moves_an_end = self
            .changes
            .iter()
            .any(|it| matches!(it, Change::Move(Marker::Start | Marker::Exit, _)));
        (self.taken_bait.is_some(), moves_an_end, self.difference)
    }

    /// Says what the changes do to the answer.
    pub fn effect(&self) -> Message {
        let taken = self.route.jewels();
        let today = self.taken_today.unwrap_or_default();
        let newly_taken = taken.minus(today);
        let newly_left = today.minus(taken).intersection(self.puzzle.grid().jewels());
        if taken == today {
            return msg!("effect-none");
        }
        // If a taken jewel is only removed, the shorter answer is given whole.
        let is_only_shorter = newly_taken.union(newly_left).is_empty();
        let deeds = takes_and_leaves(if is_only_shorter { taken } else { newly_taken }, newly_left);
        match self.taken_bait {
            Some(bait) => msg!("effect-takes-bait", deeds, bait),
            None => msg!("effect", deeds),
        }
    }

    /// Sums up the changes in a line or two. The board shows where they are.
    pub fn summary(&self) -> Message {
        const MOST_VALUES_GIVEN: usize = 2;

        let mut new_walls = 0_usize;
        let mut old_walls = 0_usize;
        let [mut moved, mut added, mut removed] = [const { Vec::new() }; 3];
        let mut values = Vec::new();
        let mut new_budget = None;
        for &change in &self.changes {
            match change {
                Change::Wall(_) => new_walls += 1,
                Change::Floor(_) => old_walls += 1,
                Change::Move(marker, _) => moved.push(marker.short_name()),
                Change::AddEnd(marker, _) => added.push(marker.short_name()),
                Change::AddJewel(jewel, ..) => added.push(Marker::Jewel(jewel).short_name()),
                Change::Remove(jewel) => removed.push(jewel.message()),
                Change::Value(jewel, value) => values.push((jewel, value)),
                Change::Budget(budget) => new_budget = Some(budget),
            }
        }
        let mut parts = Vec::new();
        if new_walls > 0 {
            parts.push(msg!("summary-add-walls", walls = new_walls));
        }
        if old_walls > 0 {
            parts.push(msg!("summary-remove-walls", walls = old_walls));
        }
        if !added.is_empty() {
            parts.push(msg!("summary-add", markers = Message::List(added)));
        }
        if !removed.is_empty() {
            parts.push(msg!("summary-remove", markers = Message::List(removed)));
        }
        if !moved.is_empty() {
            parts.push(msg!("summary-move", markers = Message::List(moved)));
        }
        if values.len() > MOST_VALUES_GIVEN {
            parts.push(msg!("summary-values", count = values.len()));
        } else {
            parts.extend(values.iter().map(|(jewel, value)| msg!("summary-value", jewel, value)));
        }
        parts.extend(new_budget.map(|budget| msg!("summary-budget", budget)));
        parts
            .into_iter()
            .reduce(|first, next| msg!("summary-joined", first, next))
            .unwrap_or_default()
    }
}
