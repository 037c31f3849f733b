//! The eframe app, which runs each frame. No other file of `ui` can change the workbench.

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{
    ColorImage, Context, Event, Id, Memory, PointerState, ThemePreference, Ui, Vec2,
    ViewportCommand,
};

use super::cx::Cx;
use super::input::{self, Keyboard};
use super::kit::pacing::Pacing;
use super::kit::right_to_left::WordOrder;
use super::kit::theme;
use super::kit::translate::{draw_in, has_font_for};
use super::layout::{PanelStates, window_ui};
use super::picker::Pickers;
use super::room::fitting_scale;
use super::viewers::Viewers;
use crate::cancel::Cancel;
use crate::ui::kit::translate::tr;
use crate::words::{Language, msg};
use crate::workbench::commands::Command;
use crate::workbench::{
    Action, Effect, Environment, Focus, InsightAction, Setting, ThemeChoice, Waker, WindowSettings,
    Workbench,
};

pub struct App {
    workbench: Workbench,
    panels: PanelStates,
    keyboard: Keyboard,
    pickers: Pickers,
    viewers: Viewers,
    focus: Option<Focus>,
    /// The control being typed in or dragged. Its edits make one undo step, which ends when the
    /// user leaves the control.
    field_in_use: Option<Id>,
    was_modal: bool,
    /// The saved window settings, kept until the screen's size is known and the window has been
    /// fitted to the screen.
    window_at_start: Option<WindowSettings>,
    /// The last wanted language for which the app has looked for a font.
    checked_language: Option<Language>,
    title: String,
    /// The signal handler's thread sets this flag to ask the editor to exit.
    termination: Cancel,
    waker: Waker,
}

impl App {
    pub fn new(ctx: &Context, environment: Environment) -> Self {
        theme::install(ctx);
        ctx.add_plugin(Pacing::default());
        ctx.add_plugin(WordOrder);
        let repainter = ctx.clone();
        let waker: Waker = Arc::new(move || repainter.request_repaint());
        let workbench = Workbench::new(environment, Arc::clone(&waker));
        let mut app = Self {
            window_at_start: Some(workbench.settings().window),
            workbench,
            panels: PanelStates::default(),
            keyboard: Keyboard::default(),
            pickers: Pickers::default(),
            viewers: Viewers::default(),
            focus: None,
            field_in_use: None,
            was_modal: false,
            checked_language: None,
            title: String::new(),
            termination: Cancel::default(),
            waker,
        };
        app.update_title_and_theme(ctx);
        app
    }

    /// Returns a function that ends the editor from any thread, keeping unsaved work in the
    /// recovery file.
    pub fn terminator(&self) -> impl Fn() + Send + use<> {
        let termination = self.termination.clone();
        let waker = Arc::clone(&self.waker);
        move || {
            termination.request();
            waker();
        }
    }

    /// Runs one frame. Input is handled first, so that every panel shows its effect in that frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.fit_to_screen(&ctx);
        self.take_input(&ctx);
        self.update_language(&ctx);
        self.poll(&ctx);
        self.forget_resting_pointer(&ctx);

        let revision = self.workbench.editor().revision();
        let mut cx = Cx::new(&self.workbench);
        cx.focus = self.focus.take();
        window_ui(ui, &mut cx, &mut self.panels);
        let pointed_at = cx.pointed_at;
        let mut actions = cx.into_actions();
        if self.workbench.insight().is_some_and(|insight| insight.pointed_at != pointed_at) {
            actions.push(Action::Insight(InsightAction::PointAt(pointed_at)));
        }
        if !actions.is_empty() {
            ctx.request_repaint();
        }
        self.apply(&ctx, actions);
        self.finish_field_if_left(&ctx);
        if self.workbench.editor().revision() != revision {
            ctx.request_discard("a field has changed the maze under the panels");
        }
        self.update_title_and_theme(&ctx);
    }

    /// Handles requests to exit, and keeps the window open until the workbench has closed.
    fn guard_closing(&mut self, ctx: &Context) {
        if self.termination.check().is_err() {
            self.apply(ctx, [Action::Terminate]);
        }
        if ctx.input(|input| input.viewport().close_requested()) {
            self.apply(ctx, [Action::Run(Command::Quit)]);
            if !self.workbench.is_closed() {
                ctx.send_viewport_cmd(ViewportCommand::CancelClose);
                ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            }
        }
    }

    /// Turns the frame's input into actions. Each event is applied before the next is read, since
    /// one event may change what the next one means.
    fn take_input(&mut self, ctx: &Context) {
        self.keyboard.begin_frame(ctx);
        for event in ctx.input(|input| input.events.clone()) {
            let mut cx = Cx::new(&self.workbench);
            input::take_event(ctx, &mut cx, &event, &mut self.keyboard, &mut self.panels.canvas);
            self.apply(ctx, cx.into_actions());
        }
        let mut cx = Cx::new(&self.workbench);
        input::take_the_rest(ctx, &mut cx, &mut self.panels.canvas);
        let mut actions = cx.into_actions();
        actions.extend(self.pickers.take_answers());
        actions.extend(self.viewers.take_failures().into_iter().map(Action::Notify));
        actions.extend(self.clock_and_window(ctx));
        self.apply(ctx, actions);
    }

    /// Maximises a window that is too large for the screen, since only the window manager knows the
    /// work area. The window is also shrunk, so that it fits when it is restored.
    fn fit_to_screen(&mut self, ctx: &Context) {
        let Some(screen) = screen_size(ctx) else { return };
        let Some(window) = self.window_at_start.take() else { return };
        let shrunk = window.shrunk_to_fit(screen);
        if let Some(size) = shrunk {
            ctx.send_viewport_cmd(ViewportCommand::InnerSize(Vec2::from(size) / ctx.zoom_factor()));
        }
        // On X11, the request to maximise at launch is lost, because the window is still hidden.
        if shrunk.is_some() || window.maximized {
            ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
    }

    fn clock_and_window(&self, ctx: &Context) -> Vec<Action> {
        let mut window =
            WindowSettings { screen: screen_size(ctx), ..self.workbench.settings().window };
        let is_full_screen = ctx.input(|input| input.viewport().fullscreen).unwrap_or(false);
        // The full-screen size is not saved, or the next start would open a window that large.
        let fills_screen =
            is_full_screen || self.workbench.is_on(Command::FullScreen) == Some(true);
        if !fills_screen {
            window.maximized = ctx.input(|input| input.viewport().maximized).unwrap_or(false);
        }
        if !fills_screen && !window.maximized {
            let size = (ctx.content_rect().size() * ctx.zoom_factor()).round().into();
            window = WindowSettings { size, ..window };
        }
        let elapsed = Duration::from_secs_f32(ctx.input(|input| input.stable_dt).clamp(0.0, 0.1));
        vec![
            Action::Set(Setting::Window(window)),
            Action::WindowIsFullScreen(is_full_screen),
            Action::Insight(InsightAction::AdvanceReplay(elapsed)),
        ]
    }

    fn apply(&mut self, ctx: &Context, actions: impl IntoIterator<Item = Action>) {
        for action in actions {
            let effects = self.workbench.apply(action);
            self.carry_out(ctx, effects);
        }
    }

    fn poll(&mut self, ctx: &Context) {
        let effects = self.workbench.poll();
        self.carry_out(ctx, effects);
    }

    fn carry_out(&mut self, ctx: &Context, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::PickPath(request) => self.pickers.request(request),
                Effect::ClosePicker => self.pickers.close(),
                Effect::CopyText(text) => ctx.copy_text(text),
                Effect::CopyPicture(picture) => {
                    let size = [picture.width(), picture.height()].map(|side| side as usize);
                    ctx.copy_image(ColorImage::from_rgba_unmultiplied(size, &picture));
                }
                Effect::ViewFile(path) => self.viewers.open(path, &self.waker),
                Effect::RequestPaste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
                Effect::Focus(focus) => self.focus = Some(focus),
                Effect::View(change) => self.panels.canvas.change_view(change),
                Effect::FullScreen(is_on) => {
                    ctx.send_viewport_cmd(ViewportCommand::Fullscreen(is_on));
                }
                Effect::Close => {
                    self.pickers.close();
                    ctx.send_viewport_cmd(ViewportCommand::Close);
                }
            }
        }
    }

    /// Clears the hover state when the user opens a dialog or types, until the pointer moves again.
    /// Otherwise a pointer resting on a control would keep showing its tooltip or route preview.
    fn forget_resting_pointer(&mut self, ctx: &Context) {
        let was_modal = std::mem::replace(&mut self.was_modal, self.workbench.is_modal());
        let has_typed = ctx.text_edit_focused()
            && ctx.input(|input| {
                !input.pointer.any_down()
                    && input.events.iter().any(|event| {
                        matches!(event, Event::Text(_) | Event::Key { pressed: true, .. })
                    })
            });
        if has_typed {
            self.apply(ctx, [Action::Hover(None)]);
            ctx.request_repaint();
        }
        if has_typed || self.was_modal && !was_modal {
            ctx.input_mut(|input| input.pointer = PointerState::default());
        }
    }

    fn finish_field_if_left(&mut self, ctx: &Context) {
        self.keyboard.end_frame(ctx);
        let typed_in = if ctx.text_edit_focused() { ctx.memory(Memory::focused) } else { None };
        let field = ctx.dragged_id().or(typed_in);
        let previous = std::mem::replace(&mut self.field_in_use, field);
        // egui reports a drag only after the pointer has moved a little, so the edit stays open
        // while any button is down.
        let is_at_rest = field.is_none() && !ctx.input(|input| input.pointer.any_down());
        let has_moved_on = previous.is_some() && previous != field;
        if self.workbench.editor().is_editing_field() && (is_at_rest || has_moved_on) {
            self.apply(ctx, [Action::FinishEdit]);
            ctx.request_repaint();
        }
    }

    fn update_language(&mut self, ctx: &Context) {
        let wanted = self.workbench.wanted_language();
        if self.checked_language.replace(wanted) != Some(wanted) {
            if has_font_for(ctx, wanted) {
                self.apply(ctx, [Action::UseLanguage(wanted)]);
            } else {
                self.apply(
                    ctx,
                    [
                        Action::UseLanguage(Language::English),
                        Action::Notify(msg!("no-chinese-font")),
                    ],
                );
            }
        }
        draw_in(self.workbench.language());
    }

    fn update_title_and_theme(&mut self, ctx: &Context) {
        let settings = self.workbench.settings();
        ctx.set_theme(match settings.theme() {
            ThemeChoice::System => ThemePreference::System,
            ThemeChoice::Dark => ThemePreference::Dark,
            ThemeChoice::Light => ThemePreference::Light,
        });
        let window = ctx.content_rect().size() * ctx.zoom_factor();
        ctx.set_zoom_factor(fitting_scale(f32::from(settings.scale_percent) / 100.0, window));
        let star = if self.workbench.has_unsaved_work() { "*" } else { "" };
        let title = format!("{}{star} - jewelmaze", tr!(self.workbench.file_name()));
        if title != self.title {
            self.title.clone_from(&title);
            ctx.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }
}

/// Returns the monitor's size in the units of [`WindowSettings`], which do not depend on the
/// interface's scale.
fn screen_size(ctx: &Context) -> Option<[f32; 2]> {
    let size = ctx.input(|input| input.viewport().monitor_size)?;
    Some((size * ctx.zoom_factor()).round().into())
}

impl eframe::App for App {
    /// Handles closing and polls background jobs. A minimised window calls only this, never `ui`.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.guard_closing(ctx);
        self.poll(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.show(ui);
        self.pickers.open_requested(frame, &self.waker);
    }

    /// Keeps unsaved work on exit. On macOS, Quit in the Dock calls this without asking the user
    /// about unsaved work.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        // There is no window left to carry out effects.
        drop(self.workbench.apply(Action::Terminate));
    }
}

#[cfg(test)]
impl App {
    pub fn workbench(&self) -> &Workbench {
        &self.workbench
    }

    pub fn canvas(&self) -> &super::canvas::Canvas {
        &self.panels.canvas
    }

    pub fn perform(&mut self, ctx: &Context, action: Action) {
        self.apply(ctx, [action]);
    }
}
