//! The Puzzle section's state: a suggestion of each kind, and the ticks for a drag.

use std::sync::Arc;

use enum_iterator::all;

use crate::editor::Editor;
use crate::maze::{Check, Jewel, Marker, Puzzle, Wish};
use crate::solve::{Analysis, LEAST_JEWELS, Level};
use crate::suggest::{Advice, Kind, MOST_CELLS, Request, Suggestion, Ticks};
use crate::words::msg;
use crate::workbench::jobs::{Derived, RunOn};
use crate::workbench::{NotReady, Waker};

#[derive(Clone, Copy, Debug)]
pub enum ChecksAction {
    SetWish(Jewel, Option<Wish>),
    Accept(Check),
    BringBack(Check),
    ChooseKind(Kind),
    Apply(Kind),
    AnotherWay(Kind),
    /// Returns to the first suggestion, once the alternatives have run out.
    FirstWay(Kind),
}

/// The search for one kind of suggestion.
struct Tab {
    /// The request always holds the current puzzle, so that no suggestion can be stale.
    request: Request,
    advice: Derived<Request, Advice>,
}

impl Tab {
    fn ask(&mut self, request: Request) {
        self.request = request;
        self.advice.forget();
    }
}

pub struct Checks {
    puzzle: Arc<Puzzle>,
    wanted_level: Option<Level>,
    /// One tab for each [`Kind`], in order.
    tabs: Vec<Tab>,
    chosen_kind: Option<Kind>,
    ticks: Derived<(Arc<Puzzle>, Marker), Ticks>,
}

impl Checks {
    pub fn new(puzzle: &Arc<Puzzle>, waker: &Waker) -> Self {
        let tab = |kind| Tab {
            request: Request::new(Arc::clone(puzzle), kind, None),
            advice: Derived::new(waker),
        };
        Self {
            puzzle: Arc::clone(puzzle),
            wanted_level: None,
            tabs: all().map(tab).collect(),
            chosen_kind: None,
            ticks: Derived::new(waker),
        }
    }

    /// The level that the user has asked for, with Easier or Harder.
    pub fn wanted_level(&self) -> Option<Level> {
        self.wanted_level
    }

    /// Whether there is anything to suggest. A maze with too few jewels is not a puzzle yet.
    pub fn offers_suggestions(&self, analysis: &Analysis) -> bool {
        let is_puzzle = analysis.puzzle.grid().jewels().len() >= LEAST_JEWELS;
        is_puzzle && (self.wanted_level.is_some() || !analysis.failed.to_fix.is_empty())
    }

    /// The tab that the user has chosen, if any.
    pub fn chosen_kind(&self) -> Option<Kind> {
        self.chosen_kind
    }

    /// The kind with the best suggestion so far.
    pub fn best_kind(&self) -> Kind {
        let found = all().filter_map(|kind| Some((kind, self.suggestion(kind)?)));
        found
            .min_by_key(|(_, suggestion)| suggestion.preference())
            .map_or(Kind::Moves, |(kind, _)| kind)
    }

    pub fn is_another_way(&self, kind: Kind) -> bool {
        self.tabs[kind as usize].request.has_declined()
    }

    pub fn advice(&self, kind: Kind) -> Result<&Advice, NotReady> {
        self.tabs[kind as usize].advice.get().map(|advice| &**advice)
    }

    pub fn suggestion(&self, kind: Kind) -> Option<&Suggestion> {
        self.advice(kind).ok()?.suggestion()
    }

    /// The ticks for the marker that is being dragged, or is about to be placed.
    pub fn ticks(&self) -> Option<&Ticks> {
        self.ticks.get().ok().map(|ticks| &**ticks)
    }

    /// Begins the searches afresh, for this level or else only to pass the checks.
    pub fn ask_for_level(&mut self, level: Option<Level>) {
        self.wanted_level = level;
        self.chosen_kind = None;
        all().for_each(|kind| self.ask_afresh(kind));
    }

    fn ask_afresh(&mut self, kind: Kind) {
        self.tabs[kind as usize].ask(Request::new(
            Arc::clone(&self.puzzle),
            kind,
            self.wanted_level,
        ));
    }

    pub fn apply(&mut self, action: ChecksAction, editor: &mut Editor) {
        let intent = editor.document().puzzle().intent();
        match action {
            ChecksAction::SetWish(jewel, wish) => {
                editor.set_intent(msg!("step-set-answer"), intent.with_wish(jewel, wish));
            }
            ChecksAction::Accept(check) => {
                editor.set_intent(msg!("step-accept"), intent.accepting(check, true))
            }
            ChecksAction::BringBack(check) => {
                editor.set_intent(msg!("step-bring-back"), intent.accepting(check, false))
            }
            ChecksAction::ChooseKind(kind) => self.chosen_kind = Some(kind),
            ChecksAction::Apply(kind) => {
                if let Some(suggestion) = self.suggestion(kind) {
                    editor.replace_puzzle(msg!("step-suggestion"), Arc::clone(&suggestion.puzzle));
                }
            }
            ChecksAction::AnotherWay(kind) => {
                if let Some(suggestion) = self.suggestion(kind) {
                    let mut request = self.tabs[kind as usize].request.clone();
                    request.decline(suggestion);
                    self.tabs[kind as usize].ask(request);
                    self.chosen_kind = Some(kind);
                }
            }
            ChecksAction::FirstWay(kind) => self.ask_afresh(kind),
        }
    }

    /// Drops the suggestions, and stops the searches, if the puzzle has changed. A wanted level
    /// outlasts a change of the designer's wishes.
    pub fn follow_puzzle(&mut self, puzzle: &Arc<Puzzle>) {
        if self.puzzle != *puzzle {
            let only_wishes_changed = self.puzzle.with_intent(puzzle.intent()) == **puzzle;
            self.puzzle = Arc::clone(puzzle);
            self.ask_for_level(self.wanted_level.filter(|_| only_wishes_changed));
        }
    }

    /// Stops all background work. It is called while the section is folded or in Play mode.
    pub fn rest(&mut self) {
        self.ask_for_level(None);
        self.ticks.forget();
    }

    /// Updates the suggestions and the ticks. `held` is the marker that is being dragged, or is about
    /// to be placed.
    pub fn follow(&mut self, editor: &Editor, analysis: Option<&Analysis>, held: Option<Marker>) {
        let committed = editor.document().puzzle();
        let is_mid_stroke = editor.has_gesture() && committed != editor.shown();
        if analysis.is_some_and(|analysis| self.offers_suggestions(analysis)) && !is_mid_stroke {
            for Tab { request, advice } in &mut self.tabs {
                let own = request.clone();
                advice.follow(request, RunOn::Background, move |job| own.advice(&job.cancel));
            }
        }
        let Some(marker) = held.filter(|_| committed.size().cells() <= MOST_CELLS) else {
            return self.ticks.forget();
        };
        let puzzle = Arc::clone(committed);
        self.ticks.follow(&(Arc::clone(committed), marker), RunOn::Background, move |job| {
            Ticks::new(&puzzle, marker, &job.cancel)
        });
    }
}
