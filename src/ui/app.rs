//! The window's state, and the order of one frame.

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::{self, CentralPanel, Context, Id, Memory, Panel, Rect, Ui, UiBuilder, Vec2};

use super::canvas::{self, Canvas};
use super::command::Command;
use super::dialogs::{self, Dialog};
use super::files::{self, Files};
use super::lens::Lens;
use super::maze_list::{self, MazeList};
use super::settings::{Settings, SettingsFile};
use super::theme::{self, Theme};
use super::toasts::Toasts;
use super::trial_panel::{self, TrialPanel};
use super::{dispatch, heading, input, inspector, lens_bar, menus, status_bar, toolbar};
use crate::editor::{Answers, Editor, Play, Waker, examples};
use crate::maze::Pos;
use crate::solve::Analysis;

/// In points: the least window at the largest interface scale.
pub const LEAST_LAYOUT: Vec2 = Vec2::new(450.0, 300.0);

/// What the editor is given by the machine that it runs on.
pub struct Environment {
    /// Where settings and recovery files go.
    pub data_folder: PathBuf,
    /// Without them, paths are typed into the window.
    pub native_dialogs: bool,
    pub file: Option<PathBuf>,
}

pub struct App {
    pub(super) editor: Editor,
    pub(super) answers: Answers,
    pub(super) play: Option<Play>,
    pub(super) files: Files,
    pub(super) settings: Settings,
    settings_file: SettingsFile,
    pub(super) canvas: Canvas,
    pub(super) lens: Lens,
    pub(super) list: MazeList,
    pub(super) trial: TrialPanel,
    /// The last is on top.
    pub(super) dialogs: Vec<Dialog>,
    pub(super) toasts: Toasts,
    /// Asked for by widgets, and run once the frame is drawn.
    pub(super) commands: Vec<Command>,
    /// The control being typed in or dragged. Its edits are one step until it is left.
    pub(super) field_in_use: Option<Id>,
    pub(super) waker: Waker,
}

impl App {
    pub fn new(ctx: &Context, environment: Environment) -> Self {
        theme::install(ctx);
        let repainter = ctx.clone();
        let waker: Waker = Arc::new(move || repainter.request_repaint());
        let (settings, settings_file) = SettingsFile::read(&environment.data_folder);
        let mut app = Self {
            editor: Editor::new(examples::tour()),
            answers: Answers::new(&waker),
            play: None,
            files: Files::new(&environment, &waker),
            settings,
            settings_file,
            canvas: Canvas::default(),
            lens: Lens::new(&waker),
            list: MazeList::default(),
            trial: TrialPanel::default(),
            dialogs: Vec::new(),
            toasts: Toasts::default(),
            commands: Vec::new(),
            field_in_use: None,
            waker,
        };
        app.settings.apply(ctx);
        files::start(&mut app, environment.file);
        app
    }

    /// The analysis of the maze on show, unless that is still being solved.
    pub(super) fn analysis(&mut self) -> Option<Arc<Analysis>> {
        self.answers.analysis(self.editor.shown())
    }

    /// The cell under the pointer, or else the keyboard's.
    pub(super) fn pointed_cell(&self) -> Option<Pos> {
        let cell = self.canvas.hovered_cell().or(self.canvas.shows_cursor().then(|| self.cursor()));
        cell.filter(|&pos| self.editor.shown().size().contains(pos))
    }

    /// The cell that the keyboard is on: the player's, or the editor's cursor.
    pub(super) fn cursor(&self) -> Pos {
        self.play.as_ref().map_or(self.editor.cursor(), Play::position)
    }

    /// Input comes first, so that every panel shows its effect in the same frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        input::handle(&ctx, self);
        let revision = self.editor.document().revision();
        // A tiling window manager ignores the least size. Better to be cut off than laid out inside out.
        let room = Rect::from_min_size(ui.max_rect().min, ui.max_rect().size().max(LEAST_LAYOUT));
        self.panels_ui(&mut ui.new_child(UiBuilder::new().max_rect(room)));
        dialogs::dialog_ui(&ctx, self);
        for command in std::mem::take(&mut self.commands) {
            dispatch::run(command, self, &ctx);
            ctx.request_repaint();
        }
        let field =
            ctx.dragged_id().or(ctx.memory(Memory::focused).filter(|_| ctx.text_edit_focused()));
        let previous = std::mem::replace(&mut self.field_in_use, field);
        // A press counts as a drag only after some travel, but is the same edit all along.
        let is_at_rest = field.is_none() && !ctx.input(|input| input.pointer.any_down());
        if is_at_rest || previous.is_some_and(|previous| Some(previous) != field) {
            self.editor.finish_field();
        }
        if self.editor.document().revision() != revision {
            // A field has changed the maze under panels that were drawn before it.
            ctx.request_discard("the document changed");
            ctx.request_repaint();
        }
        files::keep_up(&ctx, self);
        self.settings.watch_window(&ctx);
        self.toasts.extend(self.settings_file.keep(&self.settings, &ctx));
        let notices = self.editor.take_notices();
        self.toasts.follow(self.editor.document(), notices);
        self.toasts.ui(&ctx, self.canvas.rect());
    }

    fn panels_ui(&mut self, ui: &mut Ui) {
        let theme = Theme::of(ui);
        let bar = |margin: [i8; 2]| {
            egui::Frame::new()
                .fill(theme.panel)
                .inner_margin(egui::Margin::symmetric(margin[0], margin[1]))
        };
        Panel::top("menus").frame(bar([6, 3])).show(ui, |ui| menus::menu_bar_ui(ui, self));
        Panel::top("tools").frame(bar([10, 7])).show(ui, |ui| toolbar::toolbar_ui(ui, self));
        Panel::bottom("status")
            .frame(bar([12, 3]))
            .show(ui, |ui| status_bar::status_bar_ui(ui, self));
        if self.settings.shows.maze_list && ui.available_width() > 700.0 {
            let panel = Panel::left("mazes")
                .frame(bar([0, 0]))
                .default_size(self.settings.list_width)
                .size_range(140.0..=280.0);
            self.settings.list_width =
                panel.show(ui, |ui| maze_list::maze_list_ui(ui, self)).response.rect.width();
        }
        let panel = Panel::right("inspector")
            .frame(bar([0, 0]))
            .default_size(self.settings.inspector_width)
            .size_range(300.0..=(ui.available_width() - 280.0).clamp(300.0, 520.0));
        self.settings.inspector_width =
            panel.show(ui, |ui| inspector::inspector_ui(ui, self)).response.rect.width();

        let on_canvas = bar([14, 8]).fill(theme.canvas);
        Panel::top("heading")
            .frame(on_canvas)
            .show_separator_line(false)
            .show(ui, |ui| heading::heading_ui(ui, self));
        trial_panel::keep_up(self);
        if self.play.is_none() && self.settings.shows.trial_panel {
            let panel = Panel::bottom("trial")
                .frame(bar([14, 8]))
                .resizable(true)
                .default_size(200.0)
                .size_range(120.0..=(0.45 * ui.available_height()).max(120.0));
            panel.show(ui, |ui| trial_panel::trial_panel_ui(ui, self));
        }
        if self.play.is_none() && self.lens.is_in_use() {
            Panel::bottom("lens")
                .frame(bar([14, 6]))
                .show(ui, |ui| lens_bar::lens_bar_ui(ui, self));
        }
        CentralPanel::no_frame().show(ui, |ui| canvas::canvas_ui(ui, self));
    }
}

impl eframe::App for App {
    /// A minimised window's request to close reaches only here, never `ui`.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        files::guard_closing(ctx, self);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    /// On macOS, Cmd+Q can get here without the question about unsaved work, which then stays in
    /// the recovery file.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.trial.stop();
        self.editor.settle();
        self.files.close(self.editor.document());
        // There is no window left to report a failure in.
        self.settings_file.write(&self.settings).ok();
    }
}
