//! Running a command.

use super::{Command, Group};
use crate::editor::{Button, Editor, Tool};
use crate::export::Export;
use crate::generate::{Contest, tricky_cases};
use crate::maze::{Area, Direction, Maze};
use crate::random::fresh_seed;
use crate::words::msg;
use crate::workbench::answers::PuzzleSearch;
use crate::workbench::dialogs::{Dialog, ExportForm, GenerateForm};
use crate::workbench::files::{LeaveAction, PathPurpose};
use crate::workbench::state::Pointing;
use crate::workbench::{Effect, Focus, Job, Play, Replay, Section, ViewChange, Workbench};

impl Workbench {
    /// Runs a command. The caller must have checked that the command is enabled.
    #[expect(clippy::too_many_lines, reason = "it has one arm for each command")]
    pub(in crate::workbench) fn run(&mut self, command: Command) {
        if matches!(command.spec().group, Group::Tools | Group::Cursor) {
            self.is_list_active = false;
        }
        if command.takes_one_maze() {
            self.editor.select_shown_maze_alone();
        }
        match command {
            Command::New => self.flow().leave_if_safe(LeaveAction::New),
            Command::Open => self.flow().leave_if_safe(LeaveAction::Choose),
            Command::Example(example) => self.flow().leave_if_safe(LeaveAction::Example(example)),
            Command::Import => self.flow().ask_for_path(PathPurpose::Import),
            Command::Save => self.flow().save(None),
            Command::SaveAs => self.flow().ask_for_path(PathPurpose::Save { then: None }),
            Command::Export => self.open_export(),
            Command::RepeatExport => {
                if !self.flow().repeat_export() {
                    self.open_export();
                }
            }
            Command::Print => self.flow().print(),
            Command::Quit => self.flow().leave_if_safe(LeaveAction::Quit),

            Command::Undo => self.edit_in_view(Editor::undo),
            Command::Redo => self.edit_in_view(Editor::redo),
            Command::Cut => {
                self.copy();
                self.editor.delete_selection(msg!("cut"));
            }
            Command::Copy => self.copy(),
            Command::CopyPicture => self.flow().copy_card(),
            Command::Paste => self.request(Effect::RequestPaste),
            Command::Delete if self.has_selection() => self.editor.delete_selection(msg!("delete")),
            Command::SelectAll => self.editor.select_all(),
            Command::Cancel if self.editor.has_pending_edit() || self.has_selection() => {
                self.editor.cancel()
            }
            Command::Cancel => self.put_away_overlays_and_maze_selection(),
            Command::TurnSelection(turn) => self.editor.turn_selection(turn),

            Command::Tool(tool) => {
                self.editor.choose_tool(tool);
                if tool == Tool::Answer {
                    self.settings.open_sections.insert(Section::Puzzle);
                }
            }
            Command::Letter(letter) => {
                self.editor.choose_tool(Tool::Jewel);
                self.editor.options.letter = Some(letter.jewel());
            }
            Command::MirrorLeftRight => self.editor.options.mirror_left_right ^= true,
            Command::MirrorTopBottom => self.editor.options.mirror_top_bottom ^= true,
            Command::ShowPicture => {
                let fitting = self.underlays.iter_mut().filter(|it| it.fits(&self.editor));
                fitting.for_each(|underlay| underlay.is_shown ^= true);
            }
            Command::FilledBox => self.editor.options.filled_box ^= true,
            Command::CarveStyle(style) => {
                self.editor.choose_tool(Tool::Carve);
                self.editor.options.style = style;
            }
            Command::MoveCursor(direction) => self.move_cursor_or_selection(direction),
            Command::DrawToward(direction) => self.draw_toward(direction),
            Command::UseTool => self.use_tool(Button::Paint),
            Command::EraseAtCursor | Command::Delete => self.use_tool(Button::Erase),

            Command::AddMaze => self.editor.append(msg!("add-maze"), [Maze::room()]),
            Command::DuplicateMaze => {
                self.editor.duplicate_mazes(self.title_of(command), self.language)
            }
            Command::RenameMaze => self.request(Effect::Focus(Focus::Name)),
            Command::CutMaze => self.cut_maze(),
            Command::CopyMaze => self.copy_maze(),
            Command::DeleteMaze => self.editor.delete_mazes(self.title_of(command)),
            Command::SelectAllMazes => self.editor.select_all_mazes(),
            Command::EditBudget => self.request(Effect::Focus(Focus::Budget)),
            Command::PreviousMaze | Command::NextMaze => {
                if let Some(id) = self.neighbouring_maze(command) {
                    self.show_maze(id);
                }
            }
            Command::MoveMazeUp => self.editor.move_mazes_up(),
            Command::MoveMazeDown => self.editor.move_mazes_down(),
            Command::SortByLevel => self.list_scores.ask_for_sort_keys(&self.waker),
            Command::EditDetails => {
                self.open(Dialog::Details(self.editor.document().details().clone()))
            }
            Command::Resize => self.open(Dialog::Resize),
            Command::Reshape(reshape) => self.editor.reshape(reshape),

            Command::Overlay(overlay) => self.insight.toggle(overlay),
            Command::Replay if self.insight.replay.is_some() => self.insight.replay = None,
            Command::Replay => self.insight.replay = Some(Replay::default()),
            Command::PauseReplay => {
                if let Some(replay) = &mut self.insight.replay {
                    replay.is_paused ^= true;
                }
            }
            Command::Generate => {
                self.open(Dialog::Generate(GenerateForm::new(self.settings.generate, &self.waker)))
            }
            Command::MakeEasier | Command::MakeHarder => self.toggle_wanted_level(command),
            Command::AddVariant => {
                let search =
                    |level| PuzzleSearch::for_variant(self.editor.document(), level, &self.waker);
                self.puzzle_search = self.answers.level().map(search);
            }
            Command::PlaceJewels => {
                self.puzzle_search =
                    Some(PuzzleSearch::for_jewels(self.editor.document(), &self.waker));
            }
            Command::AddContestSet => self.make_contest_set(),
            Command::WorstCases => self.settings.solution.worst_cases ^= true,
            Command::StartTestFile => self.editor.toggle_starts_file(),
            Command::AddTrickyCases => {
                self.editor.append(msg!("add-tricky-cases"), tricky_cases(self.language))
            }

            Command::ZoomIn => self.request(Effect::View(ViewChange::ZoomIn)),
            Command::ZoomOut => self.request(Effect::View(ViewChange::ZoomOut)),
            Command::Fit => self.request(Effect::View(ViewChange::Fit)),
            Command::FullScreen => self.request(Effect::FullScreen(!self.is_full_screen)),
            Command::Show(part) => self.settings.shows.toggle(part),
            Command::Theme(theme) => self.settings.set_theme(theme),
            Command::Language(language) => self.settings.language = language,
            Command::Scale(scale) => self.settings.scale_percent = scale.percent(),
            Command::Menus => self.request(Effect::Focus(Focus::Menus)),
            Command::Palette => self.open(Dialog::Palette),
            Command::GettingStarted => self.settings.steps_to_try = enum_iterator::all().collect(),
            Command::HowTo => self.open(Dialog::HowTo),
            Command::Shortcuts => self.open(Dialog::Shortcuts),
            Command::About => self.open(Dialog::About),

            Command::Play => self.start_playing(),
            Command::Walk(direction) => self.walk(direction),
            Command::TakeBack => self.with_play(Play::take_back),
            Command::Restart => self.with_play(Play::restart),
            Command::Hint => self.give_hint(),
            Command::Leave => self.with_play(Play::leave),
            Command::ShowAnswer => self.with_play(Play::show_answer),
            Command::StopPlaying => self.play = None,
        }
    }

    /// Shows the cell cursor, and scrolls to it.
    pub(in crate::workbench) fn show_cursor(&mut self) {
        if !self.shows_cursor() {
            self.pointing = Pointing::Keyboard;
        }
        self.reveal(Area::spanning(self.cursor(), self.cursor()));
    }

    pub(in crate::workbench) fn reveal(&mut self, area: Area) {
        self.request(Effect::View(ViewChange::Reveal(area)));
    }

    fn edit_in_view(&mut self, edit: fn(&mut Editor) -> Option<Area>) {
        if let Some(changed) = edit(&mut self.editor) {
            self.reveal(changed);
        }
    }

    fn request(&mut self, effect: Effect) {
        self.outbox.effects.push(effect);
    }

    fn has_selection(&self) -> bool {
        self.editor.selected_area().is_some()
    }

    /// Opens a dialog. Any gesture is ended first, since the dialog would swallow its release
    /// event.
    fn open(&mut self, dialog: Dialog) {
        self.editor.release();
        self.dialog = Some(dialog);
    }

    fn make_contest_set(&mut self) {
        let language = self.language;
        let contest = Contest::new(self.settings.solution.worst_cases);
        self.contest = Some(Job::spawn(&self.waker, move |job| {
            contest
                .stamped_files(fresh_seed(), language)
                .map(|file| job.cancel.check().map(|()| file))
                .collect()
        }));
    }

    fn walk(&mut self, direction: Direction) {
        self.with_play(|play| play.step(direction));
        self.show_cursor();
    }

    fn put_away_overlays_and_maze_selection(&mut self) {
        self.insight.put_away();
        if self.checks.wanted_level().is_some() {
            self.checks.ask_for_level(None);
        }
        self.editor.show_maze(self.editor.document().entry().id);
    }

    /// Asks for suggestions of an easier or a harder puzzle, or puts them away if they are on show.
    fn toggle_wanted_level(&mut self, command: Command) {
        if self.is_on(command) == Some(true) {
            return self.checks.ask_for_level(None);
        }
        self.settings.open_sections.insert(Section::Puzzle);
        self.checks.ask_for_level(self.level_asked_by(command));
        self.request(Effect::Focus(Focus::Suggestion));
    }

    fn open_export(&mut self) {
        let only = self.files.last_export().and_then(|export| export.only.clone());
        let export = Export { only, ..self.settings.export(self.settings.last_export_format) };
        let mut request = self.flow().export_request(export);
        if request.selected.len() > 1 {
            request.export.only = Some(request.selected.clone());
        }
        self.open(Dialog::Export(ExportForm::new(request, &self.waker)));
    }

    fn copy(&mut self) {
        if let Some(text) = self.editor.copy() {
            self.request(Effect::CopyText(text));
        }
    }

    fn cut_maze(&mut self) {
        self.request(Effect::CopyText(self.editor.copy_mazes()));
        self.editor.delete_mazes(self.title_of(Command::CutMaze));
    }

    fn copy_maze(&mut self) {
        self.request(Effect::CopyText(self.editor.copy_mazes()));
        self.outbox.notices.push(msg!("copied-mazes", mazes = self.editor.selected_mazes().len()));
    }

    fn move_cursor_or_selection(&mut self, direction: Direction) {
        if self.has_selection() && !self.editor.has_gesture() {
            self.editor.nudge_selection(direction);
        } else {
            self.move_cursor(direction);
        }
    }

    fn move_cursor(&mut self, direction: Direction) {
        let next = self.editor.cursor().step(direction);
        self.editor.drag_to(self.editor.shown().size().area().nearest(next));
        self.show_cursor();
    }

    fn draw_toward(&mut self, direction: Direction) {
        if !self.editor.has_gesture() {
            self.editor.press(self.editor.cursor(), Button::Paint, false);
            self.pointing = Pointing::KeyboardDrawing;
        }
        self.move_cursor(direction);
    }

    /// Performs a click from the keyboard. For a tool that needs two cells, the next call ends the
    /// gesture.
    fn use_tool(&mut self, button: Button) {
        if self.has_selection() && !self.editor.has_gesture() {
            self.editor.finish_edit();
            self.editor.cancel();
        } else if !self.shows_cursor() {
            // Show the cursor first, since the user cannot yet see where the tool would act.
            self.show_cursor();
        } else if self.editor.has_gesture() {
            self.editor.release();
        } else {
            self.editor.press(self.editor.cursor(), button, false);
            if !self.editor.tool().spec().needs_two_cells() {
                self.editor.release();
            }
        }
    }
}
