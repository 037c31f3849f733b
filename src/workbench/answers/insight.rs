//! The extra layers on the board: an overlay, a replay, or a route other than the best.

use std::sync::Arc;
use std::time::Duration;

use super::Answers;
use super::spotlight::{PointedAt, PreviewRoute};
use crate::maze::{JewelSet, Pos, Puzzle, Steps};
use crate::workbench::Waker;
use crate::workbench::jobs::{Derived, RunOn};

#[derive(Clone, Debug)]
pub enum InsightAction {
    /// Reports which item in the panels is hovered or has keyboard focus.
    PointAt(Option<PointedAt>),
    ShowTie(Option<JewelSet>),
    SeekReplay(Steps),
    AdvanceReplay(Duration),
}

/// A map that can be laid over the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, enum_iterator::Sequence)]
pub enum Overlay {
    WhatIf,
    Reach,
}

#[derive(Clone, Copy, Default)]
pub struct Replay {
    pub steps_walked: f32,
    pub is_paused: bool,
}

pub struct Insight {
    pub overlay: Option<Overlay>,
    pub replay: Option<Replay>,
    pub pointed_at: Option<PointedAt>,
    pub tie: Option<JewelSet>,
    /// The puzzle that `tie` belongs to. The tie is cleared when the puzzle changes.
    puzzle: Arc<Puzzle>,
    spotlight: Derived<(Arc<Puzzle>, PointedAt), PreviewRoute>,
}

impl Insight {
    pub fn new(puzzle: &Arc<Puzzle>, waker: &Waker) -> Self {
        let puzzle = Arc::clone(puzzle);
        let spotlight = Derived::new(waker);
        Self { overlay: None, replay: None, pointed_at: None, tie: None, puzzle, spotlight }
    }

    pub fn spotlight(&self) -> Option<&Arc<PreviewRoute>> {
        self.spotlight.get().ok()
    }

    pub fn wants_what_if(&self) -> bool {
        self.overlay == Some(Overlay::WhatIf)
    }

    pub fn toggle(&mut self, overlay: Overlay) {
        self.overlay = if self.overlay == Some(overlay) { None } else { Some(overlay) };
    }

    pub fn put_away(&mut self) {
        self.overlay = None;
        self.replay = None;
        self.tie = None;
    }

    pub fn follow_maze(&mut self, puzzle: &Arc<Puzzle>) {
        if self.puzzle != *puzzle {
            self.puzzle = Arc::clone(puzzle);
            self.tie = None;
        }
    }

    pub fn apply(&mut self, action: &InsightAction, answers: &Answers) {
        match *action {
            InsightAction::PointAt(subject) => self.pointed_at = subject,
            InsightAction::ShowTie(jewels) => self.tie = jewels,
            InsightAction::SeekReplay(step) => {
                if let Some(replay) = &mut self.replay {
                    *replay = Replay { steps_walked: step as f32, is_paused: true };
                }
            }
            InsightAction::AdvanceReplay(time) => {
                let route = answers.analysis().ok().and_then(|analysis| analysis.outcome.route());
                if let (Some(replay), Some(route)) = (&mut self.replay, route) {
                    replay.advance(time, route.steps());
                }
            }
        }
    }

    /// Updates the replay and the preview route to match `answers`. `cell` is the board cell that
    /// the user is pointing at.
    pub fn follow_answers(&mut self, answers: &Answers, cell: Option<Pos>) {
        let Ok(analysis) = answers.analysis() else { return self.spotlight.clear() };
        match (&mut self.replay, analysis.outcome.route()) {
            (Some(replay), Some(route)) => {
                replay.steps_walked = replay.steps_walked.min(route.steps() as f32);
            }
            _ => self.replay = None,
        }
        let changes_score =
            |&pos: &Pos| answers.what_if().is_ok_and(|map| map.effect(pos).is_some());
        let toggle = cell.filter(changes_score).map(PointedAt::Toggle);
        let Some(subject) = self.pointed_at.or(toggle).or(self.tie.map(PointedAt::Tie)) else {
            return self.spotlight.clear();
        };
        let key = (Arc::clone(&analysis.puzzle), subject);
        let analysis = Arc::clone(analysis);
        self.spotlight.follow(&key, RunOn::to_solve(&analysis.puzzle), move |job| {
            PreviewRoute::new(subject, &analysis, &job.cancel)
        });
    }
}

impl Replay {
    fn advance(&mut self, time: Duration, length: Steps) {
        /// The approximate longest time that a replay lasts. A long route is replayed faster.
        const LONGEST_SECONDS: f32 = 20.0;
        const STEPS_PER_SECOND: f32 = 7.0;

        if self.is_paused {
            return;
        }
        let length = length as f32;
        // A replay that is resumed at its end restarts from the beginning.
        self.steps_walked %= length;
        self.steps_walked += time.as_secs_f32() * STEPS_PER_SECOND.max(length / LONGEST_SECONDS);
        self.is_paused = self.steps_walked >= length;
    }
}
