//! The notices, questions and effects that are waiting for the window.

use std::collections::VecDeque;

use super::files::{PendingImport, Prompt, Question};
use super::notices::Notices;
use super::{Effect, Underlay};
use crate::words::{Message, ToMessage};

#[derive(Default)]
pub struct Outbox {
    pub notices: Notices,
    /// The stack of open prompts. The last prompt is shown, and blocks the others until it is
    /// answered.
    pub prompts: Vec<Prompt>,
    pub arrivals: VecDeque<PendingImport>,
    /// The pictures of mazes that have just been imported.
    pub underlays: Vec<Underlay>,
    pub effects: Vec<Effect>,
}

impl Outbox {
    pub fn ask(&mut self, question: Question) {
        self.prompts.push(Prompt::Question(question));
    }

    pub fn show_error(&mut self, title: Message, error: impl ToMessage) {
        self.ask(Question::Error { title, text: error.sentence() });
    }

    /// Adds one notice for each clause, formatted as a sentence.
    pub fn announce(&mut self, clauses: impl IntoIterator<Item: ToMessage>) {
        for clause in clauses {
            self.notices.push(clause.sentence());
        }
    }
}
