//! The workbench's fields, and the methods that the panels read them with.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::answers::{Checks, Insight, ListScores, Summary};
use super::dialogs::{Dialog, ImportForm};
use super::files::{FileFlow, Files, Prompt};
use super::notices::Notice;
use super::outbox::Outbox;
use super::settings_file::SettingsFile;
use super::trials::Trials;
use super::{Answers, Job, NotReady, Play, Settings, Stars, Waker, examples};
use crate::editor::{DocumentId, Editor, MazeId};
use crate::maze::{Maze, Pos, Puzzle};
use crate::words::{Language, Message};

/// The folder, the file and the abilities that the editor is started with.
pub struct Environment {
    /// Where settings and recovery files go.
    pub data_folder: PathBuf,
    /// Without them, paths are only ever typed.
    pub native_dialogs: bool,
    pub file: Option<PathBuf>,
    pub system_language: Language,
}

/// Which device last chose a cell. The mouse shows a hover preview, and the keyboard a cursor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pointing {
    Mouse(Option<Pos>),
    Keyboard,
    /// With Shift held, in a gesture that ends when Shift does.
    KeyboardDrawing,
}

pub struct Workbench {
    pub(super) editor: Editor,
    /// `None` while editing.
    pub(super) play: Option<Play>,
    /// The most won in each maze, as it was when it was played.
    pub(super) stars: HashMap<Arc<Puzzle>, Stars>,
    pub(super) pointing: Pointing,
    /// Whether the list of mazes was used more recently than the board.
    pub(super) is_list_active: bool,
    pub(super) is_full_screen: bool,
    /// The maze on which the last of the first steps was tried. Getting Started stays while that
    /// is being edited, since the grid would grow under the pointer if it went.
    pub(super) finished_first_steps_on: Option<MazeId>,
    pub(super) answers: Answers,
    pub(super) list_scores: ListScores,
    pub(super) insight: Insight,
    pub(super) checks: Checks,
    pub(super) trials: Trials,
    /// A contest set that is being made.
    pub(super) contest: Option<Job<Vec<Vec<Maze>>>>,
    pub(super) files: Files,
    pub(super) dialog: Option<Dialog>,
    pub(super) settings: Settings,
    system_language: Language,
    /// Of the window, and of the names and notes that it gives to new mazes.
    pub(super) language: Language,
    pub(super) settings_file: SettingsFile,
    pub(super) outbox: Outbox,
    /// The document that the game, the replay and the trial are about.
    pub(super) followed: DocumentId,
    pub(super) waker: Waker,
}

impl Workbench {
    /// Opens the named file, or else the last one, or else the examples.
    pub fn new(environment: Environment, waker: Waker) -> Self {
        let Environment { data_folder, native_dialogs, file, system_language } = environment;
        let settings = SettingsFile::read(&data_folder);
        let language = settings.language.unwrap_or(system_language);
        let editor = Editor::new(examples::document(None, language));
        let mut workbench = Self {
            play: None,
            stars: HashMap::new(),
            pointing: Pointing::Mouse(None),
            is_list_active: false,
            is_full_screen: false,
            finished_first_steps_on: None,
            answers: Answers::new(&waker),
            list_scores: ListScores::default(),
            insight: Insight::new(editor.shown(), &waker),
            checks: Checks::new(editor.shown(), &waker),
            trials: Trials::default(),
            contest: None,
            files: Files::new(editor.document(), &data_folder, native_dialogs, &waker),
            dialog: None,
            settings_file: SettingsFile::new(&data_folder, &settings, &waker),
            settings,
            system_language,
            language,
            outbox: Outbox::default(),
            followed: editor.document().id(),
            editor,
            waker,
        };
        workbench.flow().start(file);
        workbench
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn play(&self) -> Option<&Play> {
        self.play.as_ref()
    }

    /// Whether a game fills the screen, which then shows only the board and the figures.
    pub fn is_presenting(&self) -> bool {
        self.is_full_screen && self.play.is_some()
    }

    pub fn stars(&self, puzzle: &Puzzle) -> Stars {
        self.stars.get(puzzle).copied().unwrap_or(Stars::NONE)
    }

    /// `None` while playing, so that no panel can give the answer away.
    pub fn answers(&self) -> Option<&Answers> {
        if self.play.is_some() { None } else { Some(&self.answers) }
    }

    /// `None` while playing.
    pub fn insight(&self) -> Option<&Insight> {
        self.answers().and(Some(&self.insight))
    }

    /// `None` while playing.
    pub fn checks(&self) -> Option<&Checks> {
        self.answers().and(Some(&self.checks))
    }

    /// `None` while playing.
    pub fn trials(&self) -> Option<&Trials> {
        self.answers().and(Some(&self.trials))
    }

    /// The summary of a maze in the list's view. `None` while playing.
    pub fn list_score(&self, id: MazeId) -> Option<Result<Option<Summary>, NotReady>> {
        let answers = self.answers()?;
        Some(if id == self.editor.document().entry().id {
            answers.summary()
        } else {
            self.list_scores.get(id)
        })
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn shows_getting_started(&self) -> bool {
        !self.settings.steps_to_try.is_empty() || self.finished_first_steps_on.is_some()
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// The window answers with [`super::Action::UseLanguage`], once it has looked for a font.
    pub fn wanted_language(&self) -> Language {
        self.settings.language.unwrap_or(self.system_language)
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    /// It is shown in place of any dialog.
    pub fn prompt(&self) -> Option<&Prompt> {
        self.outbox.prompts.last()
    }

    pub fn is_modal(&self) -> bool {
        self.dialog.is_some() || self.prompt().is_some()
    }

    pub fn notices(&self) -> &[Notice] {
        self.outbox.notices.all()
    }

    pub fn file_name(&self) -> Message {
        self.files.name()
    }

    /// From 0 to 1, while an export is being made.
    pub fn export_progress(&self) -> Option<f32> {
        self.files.export_progress()
    }

    pub fn has_unsaved_work(&self) -> bool {
        !self.files.is_safe(&self.editor)
    }

    /// Whether the workbench has saved what it must, so that the window may close.
    pub fn is_closed(&self) -> bool {
        self.files.is_closed()
    }

    /// The cell that the keyboard is on: the player's, or the editor's cursor.
    pub fn cursor(&self) -> Pos {
        self.play.as_ref().map_or(self.editor.cursor(), Play::position)
    }

    pub fn shows_cursor(&self) -> bool {
        !matches!(self.pointing, Pointing::Mouse(_))
    }

    /// The cell under the mouse, which may be outside the grid.
    pub fn hovered_cell(&self) -> Option<Pos> {
        match self.pointing {
            Pointing::Mouse(cell) => cell,
            Pointing::Keyboard | Pointing::KeyboardDrawing => None,
        }
    }

    /// The cell of the grid that is under the mouse, or else the keyboard's.
    pub fn pointed_cell(&self) -> Option<Pos> {
        let cell = if self.shows_cursor() { self.cursor() } else { self.hovered_cell()? };
        self.editor.shown().size().contains(cell).then_some(cell)
    }

    pub(super) fn flow(&mut self) -> FileFlow<'_> {
        FileFlow {
            files: &mut self.files,
            editor: &mut self.editor,
            settings: &mut self.settings,
            outbox: &mut self.outbox,
            language: self.language,
        }
    }

    /// Drops whatever was about a document or a maze that is no longer there.
    pub(super) fn follow_document(&mut self) {
        let id = self.editor.document().id();
        if self.followed != id {
            self.followed = id;
            self.is_list_active = false;
            self.pointing = Pointing::Mouse(self.hovered_cell());
            self.play = None;
            self.dialog = None;
            self.list_scores.forget_sorting();
            self.insight.replay = None;
            self.checks.forget_pins();
            self.trials = Trials::default();
            self.contest = None;
        }
        if self.play.as_ref().is_some_and(|play| play.puzzle() != self.editor.shown()) {
            self.play = None;
        }
        let shown = self.editor.document().entry().id;
        self.finished_first_steps_on.take_if(|&mut puzzle| puzzle != shown || self.play.is_some());
        if self.dialog.is_none()
            && let Some(arrival) = self.outbox.arrivals.pop_front()
        {
            self.dialog = Some(Dialog::Import(ImportForm::new(arrival, &self.waker)));
        }
        self.insight.follow_maze(self.editor.shown());
        self.checks.follow_puzzle(&self.editor);
        let notices = self.editor.take_notices();
        self.outbox.notices.follow(self.editor.document().moment(), notices);
    }
}
