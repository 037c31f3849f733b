//! A test driver that runs a workbench in a temporary folder, and calls it as the window does.

use std::path::PathBuf;
use std::sync::Arc;

use tempfile::TempDir;

use crate::editor::{Button, Field, to_set};
use crate::export::{Export, ExportFormat};
use crate::format::write_ron;
use crate::maze::{MazeSet, Pos};
use crate::testing::{eventually, maze, rows};
use crate::words::{Language, Message};
use crate::workbench::commands::Command;
use crate::workbench::dialogs::ExportAction;
use crate::workbench::files::{FileAction, Prompt, Question, Reply};
use crate::workbench::{Action, DialogAction, Edit, Effect, Environment, Workbench};

pub struct Driver {
    pub workbench: Workbench,
    pub effects: Vec<Effect>,
    pub folder: Arc<TempDir>,
}

/// Builds a set with one maze for each string in `rows`.
pub fn set(rows: &[&str]) -> MazeSet {
    MazeSet::new(rows.iter().map(|rows| maze(rows, 9, &[7]))).unwrap()
}

pub fn judge_input(whole_set: bool) -> Export {
    Export { only: (!whole_set).then_some(vec![0]), ..Export::new(ExportFormat::JudgeInput) }
}

impl Driver {
    pub fn start(folder: Arc<TempDir>, file: Option<&str>, native_dialogs: bool) -> Self {
        let data_folder = folder.path().join("data");
        let file = file.map(|name| folder.path().join(name));
        let environment =
            Environment { data_folder, native_dialogs, file, system_language: Language::English };
        let workbench = Workbench::new(environment, Arc::new(|| {}));
        let mut driver = Self { workbench, effects: Vec::new(), folder };
        driver.poll();
        driver
    }

    pub fn opening(name: &str, text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(name), text).unwrap();
        Self::start(Arc::new(folder), Some(name), false)
    }

    /// Opens these mazes as `a.ron`.
    pub fn with(rows: &[&str]) -> Self {
        Self::opening("a.ron", &write_ron(&set(rows)))
    }

    /// Ends this editor as a crash would, and starts another.
    pub fn restart(self) -> Self {
        let folder = Arc::clone(&self.folder);
        drop(self);
        Self::start(folder, None, false)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> MazeSet {
        crate::testing::load(&self.path(name)).unwrap().set
    }

    pub fn poll(&mut self) {
        self.effects.extend(self.workbench.poll());
    }

    pub fn apply(&mut self, action: Action) {
        self.apply_alone(action);
        self.poll();
    }

    /// Applies an action without polling, so that no background results are collected.
    pub fn apply_alone(&mut self, action: Action) {
        self.effects.extend(self.workbench.apply(action));
    }

    pub fn run(&mut self, command: Command) {
        self.apply(Action::Run(command));
    }

    pub fn reply(&mut self, reply: Reply) {
        let replies =
            self.question().expect("a question is open").spec(&Message::default()).replies;
        assert!(replies.contains(&reply), "{reply:?} is not among {replies:?}");
        self.apply(Action::File(FileAction::Reply(reply)));
    }

    pub fn type_path(&mut self, name: &str) {
        assert!(matches!(self.workbench.prompt(), Some(Prompt::Path(_))));
        self.apply(Action::File(FileAction::TypePath(self.path(name))));
    }

    pub fn paint(&mut self, x: i32, y: i32) {
        let cell = Pos::new(x, y);
        self.apply(Action::Edit(Edit::Press { cell, button: Button::Paint, join: false }));
        self.apply(Action::Release);
    }

    pub fn set_field(&mut self, field: Field) {
        self.apply(Action::Edit(Edit::SetField(field)));
        self.apply(Action::FinishEdit);
    }

    pub fn begin_export(&mut self, export: Export) {
        self.run(Command::Export);
        self.apply(Action::Dialog(DialogAction::Export(ExportAction::SetOptions(export))));
        self.apply(Action::Dialog(DialogAction::Export(ExportAction::ToFile)));
    }

    pub fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        eventually(|| {
            self.poll();
            done(self)
        });
    }

    pub fn question(&self) -> Option<&Question> {
        match self.workbench.prompt()? {
            Prompt::Question(question) => Some(question),
            Prompt::Path(_) => None,
        }
    }

    pub fn asks_to_save(&self) -> bool {
        matches!(self.question(), Some(Question::SaveFirst { .. }))
    }

    /// Returns whether a notice or the open question contains `text`.
    pub fn says(&self, text: &str) -> bool {
        self.workbench.notices().iter().any(|notice| notice.text.to_string().contains(text))
            || self.question().is_some_and(|question| {
                question.spec(&Message::default()).text.to_string().contains(text)
            })
    }

    pub fn rows(&self) -> String {
        rows(self.workbench.editor().shown())
    }

    /// Returns the set as the user sees it, including any uncommitted edit.
    pub fn seen(&self) -> MazeSet {
        let editor = self.workbench.editor();
        to_set(&editor.shown_entries()).with_details(editor.document().details().clone())
    }
}
