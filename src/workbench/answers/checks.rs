//! The Checks section's state: the pins, the suggestion on offer, and the marks for a drag.

use std::collections::HashMap;
use std::sync::Arc;

use crate::editor::{Editor, MazeId};
use crate::maze::{Jewel, Marker, Puzzle};
use crate::solve::{Analysis, Flaw, Level};
use crate::suggest::{Advice, MOST_CELLS, Marks, Pin, Pins, Request, Suggestion};
use crate::words::msg;
use crate::workbench::jobs::{Derived, RunOn};
use crate::workbench::{NotReady, Waker};

#[derive(Clone, Copy, Debug)]
pub enum ChecksAction {
    SetPin(Jewel, Option<Pin>),
    Apply,
    AnotherWay,
    /// Returns to the first suggestion, once the alternatives have run out.
    FirstWay,
    /// Cancels the request for a harder or an easier puzzle.
    KeepLevel,
}

pub struct Checks {
    /// Each maze's pins. Pins are not saved, and last only while the file is open.
    pins: HashMap<MazeId, Pins>,
    /// The request for a suggestion. It always holds the current puzzle, so that no suggestion can
    /// be stale.
    request: Request,
    advice: Derived<Request, Advice>,
    marks: Derived<(Arc<Puzzle>, Marker, Pins), Marks>,
}

impl Checks {
    pub fn new(puzzle: &Puzzle, waker: &Waker) -> Self {
        Self {
            pins: HashMap::new(),
            request: Request::for_fairness(puzzle),
            advice: Derived::new(waker),
            marks: Derived::new(waker),
        }
    }

    /// Returns the current maze's pins.
    pub fn pins(&self) -> Pins {
        self.request.pins
    }

    pub fn failed(&self, analysis: &Analysis) -> Vec<Flaw> {
        let Analysis { puzzle, distances, best_choice, .. } = analysis;
        self.pins().failed_checks(puzzle, &distances.legs, best_choice.as_ref())
    }

    /// The level that the user has asked for, with Make It Harder or Make It Easier.
    pub fn wanted_level(&self) -> Option<Level> {
        self.request.level
    }

    pub fn is_another_way(&self) -> bool {
        !self.request.unlike.is_empty()
    }

    pub fn advice(&self) -> Result<&Advice, NotReady> {
        self.advice.get().map(|advice| &**advice)
    }

    pub fn suggestion(&self) -> Option<&Suggestion> {
        match self.advice() {
            Ok(Advice::Suggestion(suggestion)) => Some(suggestion),
            _ => None,
        }
    }

    /// The marks for the marker that is being dragged, or is about to be placed.
    pub fn marks(&self) -> Option<&Marks> {
        self.marks.get().ok().map(|marks| &**marks)
    }

    pub fn ask_for_level(&mut self, level: Option<Level>) {
        self.request.level = level;
        self.request.unlike.clear();
        self.advice.forget();
    }

    pub fn apply(&mut self, action: ChecksAction, editor: &mut Editor) {
        match action {
            ChecksAction::SetPin(jewel, pin) => {
                self.pins.entry(editor.document().entry().id).or_default().set(jewel, pin);
            }
            ChecksAction::Apply => {
                if let Some(suggestion) = self.suggestion() {
                    editor.replace_puzzle(msg!("step-suggestion"), Arc::clone(&suggestion.puzzle));
                }
            }
            ChecksAction::AnotherWay => {
                if let Some(route) = self.suggestion().map(|shown| shown.route.clone()) {
                    self.request.unlike.push(route);
                    self.advice.forget();
                }
            }
            ChecksAction::FirstWay => self.ask_for_level(self.request.level),
            ChecksAction::KeepLevel => self.ask_for_level(None),
        }
    }

    pub fn forget_pins(&mut self) {
        self.pins.clear();
    }

    /// Drops the suggestion, and stops the search for one, if the puzzle or its pins have changed.
    pub fn follow_puzzle(&mut self, editor: &Editor) {
        let puzzle = editor.shown();
        let stored = self.pins.get(&editor.document().entry().id).copied().unwrap_or_default();
        let pins = stored.of(puzzle.grid().jewels());
        if self.request.puzzle != *puzzle {
            self.request.puzzle = Arc::clone(puzzle);
            self.ask_for_level(None);
        }
        if self.request.pins != pins {
            self.request.pins = pins;
            self.ask_for_level(self.request.level);
        }
    }

    /// Stops all background work. It is called while the section is collapsed or in Play mode.
    pub fn rest(&mut self) {
        self.ask_for_level(None);
        self.marks.forget();
    }

    /// Updates the suggestion and the placement marks. `held` is the marker that is being dragged,
    /// or is about to be placed.
    pub fn follow(&mut self, editor: &Editor, analysis: Option<&Analysis>, held: Option<Marker>) {
        let committed = editor.document().puzzle();
        let is_mid_stroke = editor.has_gesture() && committed != editor.shown();
        let has_flaws = analysis.is_some_and(|analysis| !self.failed(analysis).is_empty());
        if (has_flaws || self.request.level.is_some()) && !is_mid_stroke {
            let request = self.request.clone();
            self.advice
                .follow(&self.request, RunOn::Background, move |job| request.advice(&job.cancel));
        }
        let Some(marker) = held.filter(|_| committed.size().cells() <= MOST_CELLS) else {
            return self.marks.forget();
        };
        let puzzle = Arc::clone(committed);
        let pins = self.pins();
        self.marks.follow(&(Arc::clone(committed), marker, pins), RunOn::Background, move |job| {
            Marks::new(&puzzle, marker, pins, &job.cancel)
        });
    }
}
