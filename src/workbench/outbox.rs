//! The notices, questions and effects that are waiting for the window.

use std::collections::VecDeque;

use super::Effect;
use super::files::{PendingImport, Prompt, Question};
use super::notices::Notices;
use crate::words::{Message, ToMessage};

#[derive(Default)]
pub struct Outbox {
    pub notices: Notices,
    /// The last is the one on show, and nothing else goes on until it is answered.
    pub prompts: Vec<Prompt>,
    pub arrivals: VecDeque<PendingImport>,
    pub effects: Vec<Effect>,
}

impl Outbox {
    pub fn ask(&mut self, question: Question) {
        self.prompts.push(Prompt::Question(question));
    }

    pub fn show_error(&mut self, title: Message, error: impl ToMessage) {
        self.ask(Question::Error { title, text: error.sentence() });
    }

    /// Makes a sentence of each clause, and a notice of that.
    pub fn announce(&mut self, clauses: impl IntoIterator<Item: ToMessage>) {
        for clause in clauses {
            self.notices.push(clause.sentence());
        }
    }
}
