//! A message with a few answers.

use eframe::egui::{Label, Ui};

use super::{Fate, answers_ui};
use crate::ui::App;
use crate::ui::files::{self, Action};

pub struct Question {
    title: String,
    text: String,
    answers: Vec<Answer>,
}

struct Answer {
    label: &'static str,
    action: Action,
}

impl Question {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into(), answers: Vec::new() }
    }

    /// Enter gives the first answer, and Esc the last.
    pub fn answer(mut self, label: &'static str, action: Action) -> Self {
        self.answers.push(Answer { label, action });
        self
    }

    pub(super) fn ui(&self, ui: &mut Ui, app: &mut App) -> Fate {
        ui.heading(&self.title);
        ui.add(Label::new(&self.text).selectable(true));
        let labels: Vec<&str> = self.answers.iter().map(|answer| answer.label).collect();
        let Some(chosen) = answers_ui(ui, &labels, true) else { return Fate::Stay };
        files::act(app, self.answers[chosen].action.clone());
        Fate::Close
    }
}
