//! The mouse on the canvas: presses become gestures in cells, and the rest moves the view.

use eframe::egui::{
    Context, CursorIcon, Event, Key, Memory, Modifiers, Order, PointerButton, Popup, Pos2, Vec2,
};

use super::{Canvas, Guide};
use crate::editor::{Button, Edges, Editor};
use crate::maze::{Pos, Size};
use crate::ui::App;

/// How far outside the grid its edge can be taken hold of.
pub const EDGE_REACH: f32 = 9.0;
/// Left to the handles that resize the panels.
const PANEL_GRIP: f32 = 5.0;

#[derive(Clone, Copy)]
pub enum Drag {
    Gesture(PointerButton),
    Edges { from: Pos2 },
    Pan { button: PointerButton, last: Pos2 },
    Shift,
}

/// Returns whether the event was a press on the canvas.
pub fn handle(ctx: &Context, app: &mut App, event: &Event) -> bool {
    match *event {
        Event::PointerMoved(pos) => move_to(ctx, app, pos),
        Event::PointerGone if app.canvas.drag.is_none() => {
            (app.canvas.pointer, app.canvas.edges) = (None, None)
        }
        Event::PointerButton { pos, button, pressed, modifiers } => {
            move_to(ctx, app, pos);
            match app.canvas.drag {
                None | Some(Drag::Shift) if pressed && app.canvas.pointer.is_some() => {
                    press(ctx, app, pos, button, modifiers);
                    return true;
                }
                Some(drag) if !pressed && drag.button() == Some(button) => {
                    app.canvas.let_go(&mut app.editor)
                }
                _ => {}
            }
        }
        Event::ModifiersChanged(Modifiers { shift: false, .. })
            if matches!(app.canvas.drag, Some(Drag::Shift)) =>
        {
            app.canvas.let_go(&mut app.editor);
        }
        _ => {}
    }
    false
}

impl Drag {
    fn button(self) -> Option<PointerButton> {
        match self {
            Self::Gesture(button) | Self::Pan { button, .. } => Some(button),
            Self::Edges { .. } => Some(PointerButton::Primary),
            Self::Shift => None,
        }
    }
}

fn move_to(ctx: &Context, app: &mut App, pos: Pos2) {
    let canvas = &mut app.canvas;
    let is_uncovered = ctx.layer_id_at(pos).is_none_or(|layer| layer.order == Order::Background);
    let is_over = canvas.rect.shrink(PANEL_GRIP).contains(pos) && is_uncovered;
    canvas.pointer = (is_over || canvas.drag.and_then(Drag::button).is_some()).then_some(pos);
    if is_over && (canvas.drag.is_some() || !app.editor.has_gesture()) {
        canvas.guide = Guide::Pointer;
    }
    match &mut canvas.drag {
        Some(Drag::Gesture(_)) => app.editor.drag_to(canvas.transform.cell_at(pos + canvas.grip)),
        Some(Drag::Edges { from }) => {
            let cells = ((pos - *from) / canvas.transform.cell).round();
            app.editor.drag_edges(Pos::new(cells.x as i32, cells.y as i32));
        }
        Some(Drag::Pan { last, .. }) => {
            canvas.view.pan(pos - std::mem::replace(last, pos), canvas.transform)
        }
        Some(Drag::Shift) => {}
        None => {
            canvas.grip = canvas.grip_at(pos, &app.editor).unwrap_or_default();
            canvas.edges = canvas
                .edges_at(pos, app.editor.shown().size())
                .filter(|_| is_over && app.play.is_none())
        }
    }
}

fn press(ctx: &Context, app: &mut App, pos: Pos2, button: PointerButton, modifiers: Modifiers) {
    // The keyboard goes back to the tools.
    ctx.memory_mut(Memory::stop_text_input);
    let canvas = &mut app.canvas;
    let cell = canvas.transform.cell_at(pos + canvas.grip);
    let is_on_ruler = canvas.ruler_bands.iter().any(|band| band.contains(pos));
    canvas.guide = Guide::Pointer;
    canvas.drag = match (button, &mut app.play, canvas.edges) {
        _ if button == PointerButton::Middle || ctx.input(|input| input.key_down(Key::Space)) => {
            Some(Drag::Pan { button, last: pos })
        }
        (PointerButton::Primary, Some(play), _) if app.editor.shown().size().contains(cell) => {
            play.walk_to(cell);
            None
        }
        (PointerButton::Primary, None, Some(edges)) => {
            app.editor.grab_edges(edges);
            Some(Drag::Edges { from: pos })
        }
        // The rulers have a menu of their own, which acts on the cursor's row or column.
        (PointerButton::Secondary, None, _) if is_on_ruler => {
            app.editor.release();
            app.editor.drag_to(cell);
            None
        }
        (PointerButton::Primary | PointerButton::Secondary, None, _) => {
            app.editor.press(
                cell,
                if button == PointerButton::Primary { Button::Paint } else { Button::Erase },
                modifiers.shift,
            );
            Some(Drag::Gesture(button))
        }
        _ => None,
    };
}

/// The wheel and the pinch, which egui smooths over several frames.
pub fn scroll_and_zoom(ctx: &Context, app: &mut App) {
    let canvas = &mut app.canvas;
    if !app.dialogs.is_empty() || Popup::is_any_open(ctx) {
        (canvas.pointer, canvas.edges) = (None, None);
    }
    if canvas.pointer.is_none() {
        return;
    }
    let (scroll, zoom, space) = ctx.input(|input| {
        (input.smooth_scroll_delta(), input.zoom_delta(), input.key_down(Key::Space))
    });
    if (zoom - 1.0).abs() > f32::EPSILON {
        canvas.zoom_by(zoom);
    } else if scroll != Vec2::ZERO {
        canvas.view.pan(scroll, canvas.transform);
    }
    match (canvas.drag, canvas.edges) {
        (Some(Drag::Pan { .. }), _) => ctx.set_cursor_icon(CursorIcon::Grabbing),
        _ if space => ctx.set_cursor_icon(CursorIcon::Grab),
        (_, Some(Edges { x: 0, .. })) => ctx.set_cursor_icon(CursorIcon::ResizeVertical),
        (_, Some(Edges { y: 0, .. })) => ctx.set_cursor_icon(CursorIcon::ResizeHorizontal),
        (_, Some(Edges { x, y })) => ctx.set_cursor_icon(if x == y {
            CursorIcon::ResizeNwSe
        } else {
            CursorIcon::ResizeNeSw
        }),
        _ => {}
    }
}

impl Canvas {
    fn grip_at(&self, pointer: Pos2, editor: &Editor) -> Option<Vec2> {
        /// Most of a small marker's icon, but short of the middle of the next cell at 50 × 50.
        const REACH: f32 = 9.0;

        let grabbable = editor.shown().grid().markers().filter(|&(_, pos)| editor.can_grab(pos));
        let offsets = grabbable.map(|(_, pos)| self.transform.cell_rect(pos).center() - pointer);
        let nearest = offsets.min_by(|a, b| a.length().total_cmp(&b.length()));
        nearest.filter(|offset| offset.length() <= REACH && self.transform.cell < 2.0 * REACH)
    }

    fn edges_at(&self, pos: Pos2, size: Size) -> Option<Edges> {
        let grid = self.transform.rect(size.area());
        let side = |at: f32, low: f32, high: f32| i32::from(at >= high) - i32::from(at < low);
        let edges = Edges {
            x: side(pos.x, grid.left(), grid.right()),
            y: side(pos.y, grid.top(), grid.bottom()),
        };
        (grid.expand(EDGE_REACH).contains(pos) && edges != Edges { x: 0, y: 0 }).then_some(edges)
    }
}
