//! Bringing all that is derived up to date, and taking in what other threads have done.

use super::answers::Wanted;
use super::dialogs::Dialog;
use super::{Effect, Job, Section, Update, WallChange, Workbench};
use crate::words::sentence;

impl Workbench {
    /// Call before reading, and whenever the waker has been called.
    #[must_use = "the window has to carry these out"]
    pub fn poll(&mut self) -> Vec<Effect> {
        if self.is_closed() {
            return Vec::new();
        }
        self.poll_trials();
        let is_user_midway = self.is_user_midway();
        self.flow().poll(is_user_midway);
        self.follow_document();
        if self.is_closed() {
            self.tidy_up_if_closed();
            return std::mem::take(&mut self.outbox.effects);
        }
        if self.play.is_none() {
            self.poll_answers();
        }
        match &mut self.dialog {
            Some(Dialog::Export(form)) => form.follow(),
            Some(Dialog::Generate(form)) => form.follow(),
            Some(Dialog::Tune(form)) => form.follow(),
            Some(Dialog::Import(form)) => form.follow(),
            _ => {}
        }
        self.flow().keep_recoverable();
        self.settings_file.keep(&self.settings);
        if let Some(cause) = self.settings_file.take_failure() {
            self.outbox.notices.push(format!("Settings will not be remembered ({cause})."));
        }
        std::mem::take(&mut self.outbox.effects)
    }

    /// Whether a step of our own would come between two of the user's.
    fn is_user_midway(&self) -> bool {
        self.is_modal() || self.editor.has_pending_edit()
    }

    fn poll_trials(&mut self) {
        self.trials.poll();
        if self.play.is_none() && !self.is_user_midway() {
            if let Some(mazes) = self.trials.take_counterexample() {
                self.trials.add_counterexample(mazes, &mut self.editor, &mut self.outbox.notices);
            }
            if let Some(kind) = self.trials.take_rerun() {
                self.start_trial(kind);
            }
            self.add_contest_set();
        }
    }

    fn add_contest_set(&mut self) {
        let Some(update) = self.contest.as_ref().and_then(Job::take) else { return };
        match update {
            Update::Partial(_) => return,
            Update::Done(cases) => {
                self.editor.append("Add Contest Set", cases);
                self.outbox
                    .notices
                    .push("Added 20 files' worth of cases. Export them as Tests (zip).");
            }
            Update::Failed(failure) => self.outbox.notices.push(sentence(failure)),
            Update::Cancelled => {}
        }
        self.contest = None;
    }

    fn poll_answers(&mut self) {
        self.follow_shown_maze();
        if self.make_wall_change() {
            self.follow_document();
            self.follow_shown_maze();
        }
        let cell = if self.editor.has_pending_edit() { None } else { self.pointed_cell() };
        self.insight.follow_answers(&self.answers, cell);
        self.sort_when_ready();
        self.list_scores.follow(self.editor.document(), &self.waker);
    }

    fn sort_when_ready(&mut self) {
        if !self.is_user_midway()
            && let Some(depths) = self.list_scores.take_all_depths(self.editor.document())
        {
            // Mazes with no answer go last.
            let keys: Vec<usize> = depths.iter().map(|depth| depth.unwrap_or(usize::MAX)).collect();
            if keys.is_sorted() {
                self.outbox.notices.push("The mazes are already in order of depth.");
            }
            self.editor.sort_mazes("Sort by Depth", &keys);
        }
    }

    fn follow_shown_maze(&mut self) {
        let wanted = Wanted {
            facts: self.settings.open_sections.contains(&Section::Facts),
            what_if: self.insight.wants_what_if(),
            depths: self.settings.open_sections.contains(&Section::Staircase)
                && !self.editor.has_gesture(),
        };
        self.answers.follow(self.editor.shown(), wanted);
    }

    /// Returns whether the maze has changed.
    fn make_wall_change(&mut self) -> bool {
        let (Some(change), Ok(map)) = (self.insight.wall_change, self.answers.what_if()) else {
            return false;
        };
        if !map.is_complete() || self.is_user_midway() {
            return false;
        }
        self.insight.wall_change = None;
        let (cell, verb) = match change {
            WallChange::Raise => (map.biggest_gain(), "raises"),
            WallChange::Lower => (map.biggest_loss(), "lowers"),
        };
        let Some(cell) = cell else {
            let text = format!("No single wall {verb} the score and leaves the maze solvable.");
            self.outbox.notices.push(text);
            return false;
        };
        let grid = self.editor.shown().grid();
        let (label, done) = if grid.is_wall(cell) {
            ("Remove Wall", "Removed the")
        } else {
            ("Add Wall", "Added a")
        };
        self.editor.replace_grid(label, grid.toggled(cell));
        self.outbox.notices.push(format!("{done} wall at {}.", cell.describe()));
        true
    }
}
