//! Turning a frame's input events into actions, in the order in which they happened.
//!
//! egui's `Response` would lose a press, move and release that fall in one frame, and would report
//! a drag only after some travel. So the canvas is fed the raw events instead.

use eframe::egui::text_selection::LabelSelectionState;
use eframe::egui::{Color32, Context, Event, Key, Memory, Modifiers, Popup};
use image::RgbaImage;

use super::canvas::{Canvas, canvas_id};
use super::cx::Cx;
use super::keys::Press;
use super::kit::widgets::MOST_EDITABLE_BYTES;
use crate::words::msg;
use crate::workbench::commands::Command;
use crate::workbench::files::FileAction;
use crate::workbench::{Action, Edit, Workbench};

/// Whether key presses go to a field or a menu, rather than to the shortcuts.
#[derive(Default)]
pub struct Keyboard {
    is_typing: bool,
    menu_is_open: bool,
}

impl Keyboard {
    /// Notes who has the keyboard. A field that had focus in the last frame still counts, because
    /// egui removes its focus on Esc before this code sees the key.
    pub fn begin_frame(&mut self, ctx: &Context) {
        self.is_typing |= ctx.text_edit_focused();
        self.menu_is_open = Popup::is_any_open(ctx);
    }

    pub fn end_frame(&mut self, ctx: &Context) {
        self.is_typing = ctx.text_edit_focused();
    }

    fn command_for(&self, ctx: &Context, workbench: &Workbench, press: Press) -> Option<Command> {
        let control_has_focus = ctx.memory(Memory::focused).is_some_and(|id| id != canvas_id());
        let candidates = enum_iterator::all::<Command>().filter_map(|command| {
            let spec = command.spec();
            let fit = spec.shortcuts.iter().filter_map(|&shortcut| press.fit(shortcut)).min()?;
            let is_for_a_control = self.is_typing && !spec.works_while_typing
                || control_has_focus && spec.is_navigation;
            (!is_for_a_control && workbench.is_enabled(command)).then_some((fit, command))
        });
        candidates.min_by_key(|&(fit, _)| fit).map(|(_, command)| command)
    }
}

pub fn take_event(
    ctx: &Context,
    cx: &mut Cx,
    event: &Event,
    keyboard: &mut Keyboard,
    canvas: &mut Canvas,
) {
    match event {
        &Event::WindowFocused(has_focus) => {
            canvas.end_drag(cx);
            cx.send(Action::WindowFocused(has_focus));
        }
        Event::Paste(text) if keyboard.is_typing && text.len() > MOST_EDITABLE_BYTES => {
            ctx.input_mut(|input| input.events.retain(|other| other != event));
            cx.send(Action::Notify(msg!("too-much-text")));
        }
        Event::ModifiersChanged(Modifiers { shift: false, .. }) => cx.send(Action::ReleaseShift),
        _ if cx.workbench.is_modal() => canvas.end_drag(cx),
        _ if keyboard.menu_is_open => {}
        Event::Key { key: Key::Escape, pressed: true, .. }
            if keyboard.is_typing || cx.workbench.editor().is_editing_field() =>
        {
            cx.edit(Edit::CancelField);
            ctx.stop_dragging();
        }
        Event::Key { key: Key::Escape, pressed: true, repeat: false, .. }
            if cx.workbench.escape_leaves_full_screen() =>
        {
            cx.run(Command::FullScreen);
        }
        &Event::Key { key, physical_key, modifiers, repeat, pressed: true } => {
            let press = Press { typed: key, place: physical_key, modifiers };
            if let Some(command) = keyboard.command_for(ctx, cx.workbench, press)
                && (!repeat || command.spec().repeats)
            {
                // The key is consumed, or a dialog that the command opens would take it
                // as an answer.
                ctx.input_mut(|input| input.consume_key(modifiers, key));
                cx.run(command);
            }
        }
        // The shortcuts for copy, cut and paste arrive as events of their own, not as key presses.
        Event::Copy | Event::Cut | Event::Paste(_) if keyboard.is_typing => {}
        Event::Copy | Event::Cut if ctx.plugin::<LabelSelectionState>().lock().has_selection() => {}
        Event::Copy if cx.workbench.editor().selected_area().is_none() => cx.run(Command::CopyMaze),
        Event::Copy => cx.run(Command::Copy),
        Event::Cut => cx.run(Command::Cut),
        Event::Paste(text) => {
            canvas.end_drag(cx);
            if let Some(cell) = canvas.cell_in_view_instead_of(cx.workbench.cursor()) {
                cx.edit(Edit::DragTo(cell));
            }
            cx.edit(Edit::Paste(text.clone()));
        }
        Event::PasteImage(image) => {
            let bytes = image.pixels().iter().flat_map(Color32::to_srgba_unmultiplied).collect();
            if let Some(image) =
                RgbaImage::from_raw(image.width() as u32, image.height() as u32, bytes)
            {
                cx.edit(Edit::PastePicture(image));
            }
        }
        _ => {
            if canvas.take_pointer_event(ctx, cx, event) {
                keyboard.is_typing = false;
            }
        }
    }
}

/// Handles the input that does not come as events: scrolling, zooming and dropped files.
pub fn take_the_rest(ctx: &Context, cx: &mut Cx, canvas: &mut Canvas) {
    canvas.scroll_and_zoom(ctx, cx);
    let dropped: Vec<_> = ctx
        .input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
    if !dropped.is_empty() {
        cx.send(Action::File(FileAction::Open(dropped)));
    }
}
