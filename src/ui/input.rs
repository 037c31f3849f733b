//! One frame's events, taken in the order in which they happened.
//!
//! egui's `Response` would lose a press, move and release that fall in one frame, and would report
//! a drag only after some travel. So the canvas is fed the raw events instead.

use eframe::egui::{Context, Event, Key, Memory, Modifiers, Popup};

use super::command::Command;
use super::{App, canvas, dispatch, files};

pub fn handle(ctx: &Context, app: &mut App) {
    let events = ctx.input(|input| input.events.clone());
    let menu_is_open = Popup::is_any_open(ctx);
    let mut typing = ctx.text_edit_focused() || app.canvas.was_typing();
    for event in &events {
        match event {
            Event::WindowFocused(true) => app.files.check_disk_soon(),
            Event::WindowFocused(false) => app.canvas.let_go(&mut app.editor),
            _ if !app.dialogs.is_empty() => app.canvas.let_go(&mut app.editor),
            _ if menu_is_open => {}
            Event::Key { key: Key::Escape, pressed: true, .. }
                if typing || app.editor.is_editing_field() =>
            {
                app.editor.cancel_field();
                ctx.stop_dragging();
            }
            &Event::Key { key, modifiers, repeat, pressed: true, .. } => {
                if let Some(command) = command_for(ctx, app, key, modifiers, typing)
                    .filter(|command| !repeat || command.repeats())
                {
                    // Or a dialog that it opens would take the same key as its answer.
                    ctx.input_mut(|input| input.consume_key(modifiers, key));
                    dispatch::run(command, app, ctx);
                }
            }
            // The system's shortcuts for these arrive as events of their own, not as keys.
            Event::Copy | Event::Cut | Event::Paste(_) if typing => {}
            Event::Copy => dispatch::run(Command::Copy, app, ctx),
            Event::Cut => dispatch::run(Command::Cut, app, ctx),
            Event::Paste(text) => files::paste(app, text),
            _ => typing &= !canvas::handle(ctx, app, event),
        }
    }
    canvas::scroll_and_zoom(ctx, app);
    let dropped: Vec<_> = ctx
        .input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
    if !dropped.is_empty() && app.dialogs.is_empty() {
        files::take_dropped(app, dropped);
    }
}

fn command_for(
    ctx: &Context,
    app: &App,
    key: Key,
    modifiers: Modifiers,
    typing: bool,
) -> Option<Command> {
    let control_has_focus = ctx.memory(Memory::focused).is_some_and(|id| id != canvas::id());
    Command::all().find(|command| {
        command.shortcuts().iter().any(|shortcut| {
            shortcut.logical_key == key && modifiers.matches_exact(shortcut.modifiers)
        }) && command.is_enabled(app)
            && (!typing || command.works_while_typing())
            && !(control_has_focus && command.is_navigation())
    })
}
