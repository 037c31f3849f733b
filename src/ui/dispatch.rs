//! What each command does.

use eframe::egui::{Context, ViewportCommand};

use super::command::Command;
use super::dialogs::{Dialog, ExportDialog, GenerateDialog, Palette, ResizeDialog};
use super::files::{self, Action, Intent, Purpose};
use super::lens::{Change, Replay};
use super::widgets::{BUDGET_FIELD, FIRST_MENU, ask_for_focus};
use super::{App, heading};
use crate::editor::{Button, Editor, Play, Tool};
use crate::generate::tricky_cases;
use crate::maze::{Direction, Maze};

const ZOOM_STEP: f32 = 1.25;

#[expect(clippy::too_many_lines, reason = "one line or so for each command")]
pub fn run(command: Command, app: &mut App, ctx: &Context) {
    if !command.is_enabled(app) {
        return;
    }
    let current = app.editor.document().current();
    let editor = &mut app.editor;
    match command {
        Command::New => files::act(app, Action::Guard(Intent::New)),
        Command::Open => files::act(app, Action::Guard(Intent::Choose)),
        Command::Example(index) => files::act(app, Action::Guard(Intent::Example(index))),
        Command::Import => files::act(app, Action::Pick(Purpose::Import)),
        Command::Save => files::act(app, Action::Save { then: None }),
        Command::SaveAs => files::act(app, Action::Pick(Purpose::Save { then: None })),
        Command::RepeatExport if app.files.can_repeat_export(editor.document()) => {
            files::repeat_export(app)
        }
        Command::Export | Command::RepeatExport => {
            open(app, |app| Dialog::Export(ExportDialog::new(app)))
        }
        Command::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),

        Command::Undo => editor.undo(),
        Command::Redo => editor.redo(),
        Command::Cut | Command::Copy => {
            if let Some(text) = editor.copy() {
                ctx.copy_text(text);
            }
            if command == Command::Cut {
                editor.delete_selection("Cut");
            }
        }
        Command::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
        Command::Delete if editor.selected_area().is_some() => editor.delete_selection("Delete"),
        Command::Delete => use_tool(editor, Button::Erase),
        Command::SelectAll => editor.select_all(),
        Command::Cancel if editor.is_busy() || editor.selected_area().is_some() => editor.cancel(),
        Command::Cancel => app.lens.put_away(),
        Command::TurnSelection(turn) => editor.turn_selection(turn),

        Command::Tool(tool) => editor.choose_tool(tool),
        Command::MirrorLeftRight => editor.options.mirror_left_right ^= true,
        Command::MirrorTopBottom => editor.options.mirror_top_bottom ^= true,
        Command::FilledBox => editor.options.filled_box ^= true,
        Command::MoveCursor(direction)
            if editor.selected_area().is_some() && !editor.has_gesture() =>
        {
            editor.nudge_selection(direction)
        }
        Command::MoveCursor(direction) => move_cursor(app, direction),
        Command::DrawToward(direction) => {
            if !editor.has_gesture() {
                editor.press(editor.cursor(), Button::Paint, false);
                app.canvas.release_with_shift();
            }
            move_cursor(app, direction);
        }
        Command::UseTool(_)
            if editor.tool() == Tool::Select
                && editor.selected_area().is_some()
                && !editor.has_gesture() =>
        {
            editor.settle();
            editor.cancel();
        }
        // Until the cursor shows, nobody can know where it would act.
        Command::UseTool(button) if app.canvas.shows_cursor() => use_tool(editor, button),
        Command::UseTool(_) => app.canvas.follow_cursor(),

        Command::AddMaze => editor.append("Add Maze", [Maze::room()]),
        Command::DuplicateMaze => editor.duplicate_maze(),
        Command::RenameMaze => heading::focus_name(ctx, &editor.shown().name),
        Command::EditBudget => ask_for_focus(ctx, BUDGET_FIELD),
        Command::DeleteMaze => editor.delete_maze(),
        Command::PreviousMaze => show_maze(app, current - 1),
        Command::NextMaze => show_maze(app, current + 1),
        Command::MoveMazeUp => editor.move_maze(current - 1),
        Command::MoveMazeDown => editor.move_maze(current + 1),
        Command::Resize => open(app, |app| Dialog::Resize(ResizeDialog::new(app.editor.shown()))),
        Command::Reshape(reshape) => editor.reshape(reshape),

        Command::Generate => open(app, |app| Dialog::Generate(GenerateDialog::from_scratch(app))),
        Command::Suggest => open(app, |app| Dialog::Generate(GenerateDialog::for_drawn_walls(app))),
        Command::AddTrickyCases => editor.append("Add Tricky Cases", tricky_cases()),
        Command::RaiseScore | Command::LowerScore => {
            editor.settle();
            app.lens.ask_for(
                if command == Command::RaiseScore { Change::Raise } else { Change::Lower },
                editor.shown(),
            );
        }
        Command::Overlay(overlay) => {
            app.lens.overlay = Some(overlay).filter(|&wanted| app.lens.overlay != Some(wanted))
        }
        Command::Replay => app.lens.replay = app.lens.replay.is_none().then(Replay::default),
        Command::PauseReplay => {
            app.lens.replay.iter_mut().for_each(|replay| replay.is_paused ^= true)
        }
        Command::Show(part) => *app.settings.shows.switch(part) ^= true,

        Command::ZoomIn => app.canvas.zoom_by(ZOOM_STEP),
        Command::ZoomOut => app.canvas.zoom_by(1.0 / ZOOM_STEP),
        Command::Fit => app.canvas.fit(),
        Command::Theme(theme) => app.settings.set_theme(theme, ctx),
        Command::Scale(percent) => app.settings.set_scale(percent, ctx),
        Command::Menus => ask_for_focus(ctx, FIRST_MENU),
        Command::Palette => app.dialogs.push(Dialog::Palette(Palette::default())),
        Command::Shortcuts => app.dialogs.push(Dialog::Shortcuts),
        Command::About => app.dialogs.push(Dialog::About),

        Command::Play => start_playing(app),
        Command::StopPlaying => app.play = None,
        Command::Walk(direction) => {
            app.play.iter_mut().for_each(|play| play.step(direction));
            app.canvas.follow_cursor();
        }
        Command::TakeBack => app.play.iter_mut().for_each(Play::take_back),
        Command::Restart => app.play.iter_mut().for_each(Play::restart),
        Command::Hint => app.play.iter_mut().for_each(Play::ask_for_hint),
        Command::Leave => app.play.iter_mut().for_each(Play::leave),
    }
}

/// Shows another maze of the set. A game goes on there, if it can be played.
pub fn show_maze(app: &mut App, index: usize) {
    if index != app.editor.document().current() {
        app.editor.show_maze(index);
        if app.play.is_some() {
            start_playing(app);
        }
    }
}

fn start_playing(app: &mut App) {
    app.editor.settle();
    app.lens.put_away();
    let analysis =
        app.analysis().unwrap_or_else(|| crate::solve::analyse(app.editor.shown().clone()).into());
    app.play = Play::new(analysis);
}

/// Dialogs work on the document, so what is under way lands first.
fn open(app: &mut App, dialog: impl FnOnce(&App) -> Dialog) {
    app.editor.settle();
    app.dialogs.push(dialog(app));
}

fn move_cursor(app: &mut App, direction: Direction) {
    let next = app.editor.cursor().step(direction);
    app.editor.drag_to(app.editor.shown().size().area().nearest(next));
    app.canvas.follow_cursor();
}

/// A click by keyboard. Where a second cell is needed, the next one ends the gesture.
fn use_tool(editor: &mut Editor, button: Button) {
    let cursor = editor.cursor();
    let was_under_way = editor.has_gesture();
    if !was_under_way {
        editor.press(cursor, button, false);
    }
    if was_under_way || !editor.tool().spans() {
        editor.release();
    }
}
