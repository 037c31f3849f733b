//! The workbench's fields, and the methods that the panels read them with.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::answers::{Checks, Insight, ListScores, PuzzleSearch, Summary};
use super::dialogs::{Dialog, ImportForm};
use super::files::{FileFlow, Files, Prompt};
use super::notices::Notice;
use super::outbox::Outbox;
use super::settings_file::SettingsFile;
use super::solution_tests::SolutionTests;
use super::{Answers, Job, NotReady, Play, Section, Settings, Stars, Underlay, Waker, examples};
use crate::editor::{DocumentId, Editor, MazeId};
use crate::logging;
use crate::maze::{Maze, Pos, Puzzle};
use crate::words::{Language, Message, msg};

/// The startup configuration: the data folder, the file to open and the system's capabilities.
pub struct Environment {
    /// The folder that holds the settings and the recovery files.
    pub data_folder: PathBuf,
    /// Whether the system's file dialogs are available. Without them, the user types paths.
    pub native_dialogs: bool,
    pub file: Option<PathBuf>,
    pub system_language: Language,
}

/// Which device last chose a cell. The mouse shows a hover preview, and the keyboard a cursor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pointing {
    Mouse(Option<Pos>),
    Keyboard,
    /// The keyboard is drawing with Shift held. The gesture ends when Shift is released.
    KeyboardDrawing,
}

pub struct Workbench {
    pub(super) editor: Editor,
    /// The game in progress, or `None` while editing.
    pub(super) play: Option<Play>,
    /// The most stars won on each puzzle. The key is the puzzle as it was when it was played.
    pub(super) stars: HashMap<Arc<Puzzle>, Stars>,
    pub(super) pointing: Pointing,
    /// Whether the list of mazes was used more recently than the board.
    pub(super) is_list_active: bool,
    pub(super) is_full_screen: bool,
    /// The maze on which the user completed the last Getting Started step. The note stays while
    /// that maze is being edited, since removing the note would enlarge the grid under the pointer.
    pub(super) finished_first_steps_on: Option<MazeId>,
    pub(super) answers: Answers,
    pub(super) list_scores: ListScores,
    pub(super) insight: Insight,
    pub(super) checks: Checks,
    pub(super) underlays: Vec<Underlay>,
    pub(super) puzzle_search: Option<PuzzleSearch>,
    pub(super) testing: SolutionTests,
    /// The job that is generating a set of contest tests, if one is running.
    pub(super) contest: Option<Job<Vec<Vec<Maze>>>>,
    pub(super) files: Files,
    pub(super) dialog: Option<Dialog>,
    pub(super) settings: Settings,
    system_language: Language,
    /// The language of the interface, which is also used for the names and notes of new mazes.
    pub(super) language: Language,
    pub(super) settings_file: SettingsFile,
    pub(super) outbox: Outbox,
    /// The id of the document that the game, the replay and the test belong to.
    pub(super) followed: DocumentId,
    pub(super) waker: Waker,
}

impl Workbench {
    /// Creates the workbench, and opens the named file, or else the most recent file, or else the
    /// examples.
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
            underlays: Vec::new(),
            puzzle_search: None,
            testing: SolutionTests::default(),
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
        if let Some(log) = logging::take_news_of_panic(&data_folder) {
            workbench.outbox.notices.push_offering(msg!("panicked-last-time", log), log);
        }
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

    /// Returns the solver's results, or `None` in Play mode, so that no panel can reveal the
    /// answer.
    pub fn answers(&self) -> Option<&Answers> {
        if self.play.is_some() { None } else { Some(&self.answers) }
    }

    /// Returns the state of the overlays and the replay, or `None` in Play mode.
    pub fn insight(&self) -> Option<&Insight> {
        self.answers().and(Some(&self.insight))
    }

    /// Returns the state of the Puzzle section, or `None` if it is folded or in Play mode.
    pub fn checks(&self) -> Option<&Checks> {
        let is_open = self.settings.open_sections.contains(&Section::Puzzle);
        self.answers().filter(|_| is_open).and(Some(&self.checks))
    }

    /// Returns the picture that the shown maze was imported from, or `None` in Play mode.
    pub fn underlay(&self) -> Option<&Underlay> {
        self.answers().and(self.underlays.iter().rfind(|underlay| underlay.fits(&self.editor)))
    }

    /// Returns the state of the solution testing, or `None` in Play mode.
    pub fn testing(&self) -> Option<&SolutionTests> {
        self.answers().and(Some(&self.testing))
    }

    /// Returns the summary of a maze that is visible in the list, or `None` in Play mode.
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

    /// Returns the language that the settings ask for. The window looks for a font, and then
    /// replies with [`super::Action::UseLanguage`].
    pub fn wanted_language(&self) -> Language {
        self.settings.language.unwrap_or(self.system_language)
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    /// Returns the open prompt, which the window shows instead of any dialog.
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

    /// Returns the running export's progress from 0 to 1, or `None` if no export is running.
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

    /// Returns the keyboard's cell: the player's position in Play mode, or else the editor's
    /// cursor.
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

    /// Returns the cell that the keyboard cursor or the mouse points at, if it is inside the grid.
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

    /// Discards state that belongs to a document or a maze that is no longer current.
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
            self.testing = SolutionTests::default();
            self.contest = None;
            self.underlays.retain(|underlay| !underlay.has_arrived());
        }
        if self.play.as_ref().is_some_and(|play| play.puzzle() != self.editor.shown()) {
            self.play = None;
        }
        let shown = self.editor.document().entry().id;
        self.finished_first_steps_on
            .take_if(|&mut maze_id| maze_id != shown || self.play.is_some());
        if self.dialog.is_none()
            && let Some(arrival) = self.outbox.arrivals.pop_front()
        {
            self.dialog = Some(Dialog::Import(ImportForm::new(arrival, &self.waker)));
        }
        self.underlays.append(&mut self.outbox.underlays);
        self.underlays.iter_mut().for_each(|underlay| underlay.follow(&self.editor));
        self.insight.follow_maze(self.editor.shown());
        self.checks.follow_puzzle(self.editor.shown());
        let notices = self.editor.take_notices();
        self.outbox.notices.follow(self.editor.document().moment(), notices);
    }
}
