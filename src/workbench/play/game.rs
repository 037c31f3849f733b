//! A game in which the player walks a maze. A game has its own copy of the puzzle, so it cannot
//! change the document.

use std::fmt;
use std::sync::Arc;

use crate::maze::{Direction, JewelSet, Marker, Pos, Puzzle, Score, Steps};
use crate::solve::{Analysis, Hint, HintStage, Reason, Route, shortest_walk};
use crate::words::{Message, msg};

pub struct Play {
    analysis: Arc<Analysis>,
    pub walked: Route,
    /// The step count before each click or key press, so that a whole move can be undone.
    move_starts: Vec<Steps>,
    /// The walks that Restart has abandoned. Undo restores the most recent walk.
    restarted: Vec<Restarted>,
    pub hint: Option<Hint>,
    hint_stage: HintStage,
    /// The number of hints taken. Restart does not reset it, since the player remembers the hints.
    pub hints_taken: usize,
    pub has_left: bool,
    /// The jewels of the finished walk with the highest score.
    best_finish: Option<JewelSet>,
    shows_answer: bool,
    /// The reason that the player's last move was refused, if it was.
    pub refusal: Option<Message>,
}

/// A game's rating: one star for finishing, two for three quarters of the best score, and three for
/// the best score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stars(u8);

impl Stars {
    pub const NONE: Self = Self(0);
    pub const MOST: Self = Self(3);
}

impl fmt::Display for Stars {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..Self::MOST.0)
            .try_for_each(|star| f.write_str(if star < self.0 { "★" } else { "☆" }))
    }
}

struct Restarted {
    walked: Route,
    move_starts: Vec<Steps>,
    has_left: bool,
}

impl Play {
    /// Starts a game, or returns `None` for a draft, which is a maze that lacks a start or an exit.
    pub fn new(analysis: Arc<Analysis>) -> Option<Self> {
        let [start, _] = analysis.puzzle.ends().ok()?;
        let walked = Route::along(&analysis.puzzle, vec![start]);
        Some(Self {
            analysis,
            walked,
            move_starts: Vec::new(),
            restarted: Vec::new(),
            hint: None,
            hint_stage: HintStage::default(),
            hints_taken: 0,
            has_left: false,
            best_finish: None,
            shows_answer: false,
            refusal: None,
        })
    }

    pub fn puzzle(&self) -> &Arc<Puzzle> {
        &self.analysis.puzzle
    }

    /// Returns the best possible score, or `None` if the maze is impossible.
    pub fn goal(&self) -> Option<Score> {
        self.analysis.outcome.score()
    }

    /// Returns the stars that the player has won, or `None` until the player has left by the exit.
    pub fn stars(&self) -> Option<Stars> {
        let score = self.walked.score();
        let goal = self.goal().filter(|_| self.has_left)?;
        // The exported playable web page awards stars by the same rule.
        Some(Stars(1 + u8::from(4 * score >= 3 * goal) + u8::from(score == goal)))
    }

    /// Returns the best route, or `None` until the player has finished and asked for the answer.
    pub fn best_route(&self) -> Option<&Route> {
        if self.shows_answer { self.analysis.outcome.route() } else { None }
    }

    /// Returns the reason that no higher score is possible, once the player has won every star.
    pub fn reason(&self) -> Option<Reason> {
        if self.stars() == Some(Stars::MOST) { Reason::of(&self.analysis) } else { None }
    }

    pub fn position(&self) -> Pos {
        self.walked.end()
    }

    pub fn steps_left(&self) -> Steps {
        self.analysis.budget() - self.walked.steps()
    }

    pub fn is_on_exit(&self) -> bool {
        self.analysis.puzzle.grid().position(Marker::Exit) == Some(self.position())
    }

    pub fn exit_in_reach(&self) -> bool {
        let steps = self.analysis.distances.distance(Marker::Exit, self.position());
        steps.is_some_and(|steps| steps <= self.steps_left())
    }

    pub fn step(&mut self, direction: Direction) {
        let next = self.position().step(direction);
        if !self.analysis.puzzle.grid().is_wall(next) {
            self.extend(&[next]);
        }
    }

    /// Returns the shortest path from the player to `target`, which a click on `target` would walk.
    pub fn way_to(&self, target: Pos) -> Option<Vec<Pos>> {
        shortest_walk(self.analysis.puzzle.grid(), self.position(), target)
    }

    pub fn show_answer(&mut self) {
        self.shows_answer = self.has_left;
    }

    /// Walks to a cell, or takes back the steps since it if a hint has ringed it for that.
    pub fn walk_to(&mut self, target: Pos) {
        if let Some(Hint::TakeBack { steps, to }) = self.hint
            && to == target
        {
            return self.rewind_to(self.walked.steps() - steps);
        }
        match self.way_to(target) {
            Some(cells) => self.extend(&cells[1..]),
            None => self.refusal = Some(msg!("play-no-way")),
        }
    }

    pub fn can_take_back(&self) -> bool {
        self.walked.steps() > 0 || !self.restarted.is_empty()
    }

    /// Undoes the latest of these: finishing, a whole move by click or key, or a restart. It never
    /// goes back further than a hint has asked.
    pub fn take_back(&mut self) {
        if self.has_left {
            self.rewind_to(self.walked.steps());
        } else if let Some(&before) = self.move_starts.last() {
            let hint = self.hint;
            let kept = match hint {
                Some(Hint::TakeBack { steps, .. }) => self.walked.steps() - steps,
                _ => 0,
            };
            self.rewind_to(before.max(kept));
            self.hint = hint.and_then(|hint| self.carried_on(hint));
        } else if let Some(Restarted { walked, move_starts, has_left }) = self.restarted.pop() {
            self.rewind_to(0);
            self.walked = walked;
            self.move_starts = move_starts;
            self.has_left = has_left;
        }
    }

    pub fn restart(&mut self) {
        self.restarted.push(Restarted {
            walked: self.walked.clone(),
            move_starts: self.move_starts.clone(),
            has_left: self.has_left,
        });
        self.rewind_to(0);
    }

    pub fn leave(&mut self) {
        self.has_left = self.is_on_exit();
        let is_better = |best| self.walked.score() > self.puzzle().score(best);
        if self.has_left && self.best_finish.is_none_or(is_better) {
            self.best_finish = Some(self.walked.jewels());
        }
        self.hint = None;
    }

    /// Shows the next hint. Asking again for the hint that is already shown does not count as
    /// another hint.
    pub fn ask_for_hint(&mut self) {
        let Some(hint) = self.hint_at(self.hint_stage) else { return };
        if self.hint.replace(hint) != Some(hint) {
            self.hints_taken += 1;
        }
        self.hint_stage = hint.next_stage(self.hint_stage);
        self.refusal = None;
    }

    fn extend(&mut self, cells: &[Pos]) {
        if self.has_left || cells.is_empty() {
            return;
        }
        self.refusal = (cells.len() > self.steps_left() as usize).then_some(msg!("play-too-far"));
        if self.refusal.is_none() {
            self.move_starts.push(self.walked.steps());
            self.walked =
                Route::along(&self.analysis.puzzle, [self.walked.cells(), cells].concat());
            self.hint = self.hint.and_then(|hint| self.carried_on(hint));
        }
    }

    fn hint_at(&self, stage: HintStage) -> Option<Hint> {
        Hint::new(&self.analysis, &self.walked, stage, self.best_finish)
    }

    /// Returns what is left of a hint after a move. A ring stays until the player gets there, and the
    /// steps to take back count down.
    fn carried_on(&self, hint: Hint) -> Option<Hint> {
        let now = self.hint_at(HintStage::NextStop)?;
        let goes_on = match (hint, now) {
            (Hint::TakeBack { .. }, Hint::TakeBack { .. }) => true,
            (Hint::GoToExit, Hint::GoToExit) => !self.is_on_exit(),
            _ => hint == now,
        };
        goes_on.then_some(now)
    }

    fn rewind_to(&mut self, steps: Steps) {
        self.walked = self.walked.first_steps(&self.analysis.puzzle, steps);
        self.move_starts.retain(|&start| start < steps);
        self.hint = None;
        self.has_left = false;
        self.shows_answer = false;
        self.refusal = None;
    }
}
