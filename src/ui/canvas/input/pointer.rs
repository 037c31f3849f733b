//! Mouse input on the canvas: presses become editing gestures, and other input pans or zooms.

use eframe::egui::{
    Context, CursorIcon, Event, Key, Memory, Order, PointerButton, Popup, Pos2, Vec2,
};

use crate::editor::{Button, Edges, Editor, Tool};
use crate::maze::{Marker, Pos, Size};
use crate::picture::MarkerStyle;
use crate::ui::canvas::state::{Canvas, Click, Drag, EDGE_REACH, ValueField};
use crate::ui::cx::Cx;
use crate::workbench::{Action, Edit};

/// The canvas ignores the pointer this near its edge, where the panels' resize handles are.
const PANEL_GRIP: f32 = 5.0;

impl Canvas {
    /// Handles a pointer event, and returns whether it was a press on the canvas.
    pub fn take_pointer_event(&mut self, ctx: &Context, cx: &mut Cx, event: &Event) -> bool {
        match *event {
            Event::PointerMoved(pos) => self.move_to(ctx, cx, pos),
            Event::PointerGone if self.drag.is_none() => self.lose_pointer(),
            Event::PointerButton { pos, button, pressed, modifiers } => {
                self.move_to(ctx, cx, pos);
                match self.drag {
                    None if pressed && self.pointer.is_some() => {
                        self.press(ctx, cx, pos, button, modifiers.shift);
                        return true;
                    }
                    Some(drag) if !pressed && drag.button() == button => {
                        self.end_drag(cx);
                        if matches!(drag, Drag::Gesture(PointerButton::Primary)) {
                            self.open_value_on_double_click(ctx, cx.workbench.editor());
                        }
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        false
    }

    /// Ends the current drag. It is also called when the release may never arrive, such as when the
    /// window loses focus.
    pub fn end_drag(&mut self, cx: &mut Cx) {
        match self.drag.take() {
            Some(Drag::Edges { .. } | Drag::Gesture(_)) => cx.send(Action::Release),
            Some(Drag::Pan { .. }) | None => {}
        }
    }

    /// Scrolls and zooms by the mouse wheel and the pinch, which egui smooths over several frames.
    pub fn scroll_and_zoom(&mut self, ctx: &Context, cx: &mut Cx) {
        if cx.workbench.is_modal() || Popup::is_any_open(ctx) {
            self.lose_pointer();
        }
        let Some(pointer) = self.pointer else { return };
        if let Some(Drag::Gesture(_)) = self.drag {
            self.scroll_at_edge(ctx, pointer, cx.workbench.editor().shown().size());
            // The drag is updated, because the view may have scrolled under a resting pointer.
            self.move_to(ctx, cx, pointer);
        }
        let (scroll, zoom) = ctx.input(|input| (input.smooth_scroll_delta(), input.zoom_delta()));
        if (zoom - 1.0).abs() > f32::EPSILON {
            self.zoom_by(zoom);
        } else if scroll != Vec2::ZERO {
            self.view.pan(scroll, self.transform);
        }
        let icon = match (self.drag, self.edges) {
            (Some(Drag::Pan { .. }), _) => CursorIcon::Grabbing,
            _ if ctx.input(|input| input.key_down(Key::Space)) => CursorIcon::Grab,
            (_, Some(Edges { x: 0, .. })) => CursorIcon::ResizeVertical,
            (_, Some(Edges { y: 0, .. })) => CursorIcon::ResizeHorizontal,
            (_, Some(Edges { x, y })) if x == y => CursorIcon::ResizeNwSe,
            (_, Some(_)) => CursorIcon::ResizeNeSw,
            (_, None) => return,
        };
        ctx.set_cursor_icon(icon);
    }

    /// Scrolls the view while a drag is at the canvas's edge, faster the further out the pointer
    /// is. Scrolling stops at the edge of the maze.
    fn scroll_at_edge(&mut self, ctx: &Context, pointer: Pos2, size: Size) {
        const ZONE: f32 = 16.0;
        const SPEED: f32 = 14.0;

        let no_scroll_area = self.rect.shrink(ZONE);
        let grid = self.transform.rect(size.area());
        let excess = (pointer - pointer.min(no_scroll_area.max).max(no_scroll_area.min))
            .clamp(Vec2::splat(-100.0), Vec2::splat(100.0));
        let wanted = excess * SPEED * ctx.input(|input| input.stable_dt).min(0.05);
        let hidden = [
            (grid.min - no_scroll_area.min).min(Vec2::ZERO),
            (grid.max - no_scroll_area.max).max(Vec2::ZERO),
        ];
        let step = wanted.clamp(hidden[0], hidden[1]);
        if step != Vec2::ZERO && !self.view.is_fitted {
            self.view.pan(-step, self.transform);
            ctx.request_repaint();
        }
    }

    fn open_value_on_double_click(&mut self, ctx: &Context, editor: &Editor) {
        let Some(cell) = self.cell_under_pointer() else { return };
        let time = ctx.input(|input| input.time);
        let delay = ctx.options(|options| options.input_options.max_double_click_delay);
        let last = self.last_click.replace(Click { cell, time });
        let is_double = last.is_some_and(|last| last.cell == cell && time - last.time <= delay);
        // With the Answer tool, a second click changes the jewel's mark again.
        if is_double && editor.tool() != Tool::Answer {
            let jewel = editor.shown().grid().marker_at(cell).and_then(Marker::jewel);
            self.value_field = jewel.map(|jewel| ValueField { jewel, is_opening: true });
        }
    }

    fn lose_pointer(&mut self) {
        self.pointer = None;
        self.edges = None;
    }

    fn move_to(&mut self, ctx: &Context, cx: &mut Cx, pos: Pos2) {
        let editor = cx.workbench.editor();
        let is_uncovered =
            ctx.layer_id_at(pos).is_none_or(|layer| layer.order == Order::Background);
        let is_over = self.rect.shrink(PANEL_GRIP).contains(pos) && is_uncovered;
        self.pointer = (is_over || self.drag.is_some()).then_some(pos);
        let cell = self.cell_under_pointer();
        match &mut self.drag {
            Some(Drag::Gesture(_)) => cx.edit(Edit::DragTo(cell.unwrap_or_default())),
            Some(Drag::Edges { from }) => {
                let cells = ((pos - *from) / self.transform.cell).round();
                cx.edit(Edit::DragEdges(Pos::new(cells.x as i32, cells.y as i32)));
            }
            Some(Drag::Pan { last, .. }) => {
                self.view.pan(pos - std::mem::replace(last, pos), self.transform);
            }
            None => {
                self.grip = self.grip_at(pos, editor).unwrap_or_default();
                let can_resize = is_over && cx.workbench.play().is_none();
                self.edges =
                    if can_resize { self.edges_at(pos, editor.shown().size()) } else { None };
            }
        }
        // A gesture made by keyboard is not disturbed by a nudge of the mouse.
        if self.drag.is_some() || !editor.has_gesture() {
            cx.send(Action::Hover(self.cell_under_pointer()));
        }
    }

    fn press(&mut self, ctx: &Context, cx: &mut Cx, pos: Pos2, button: PointerButton, join: bool) {
        // A press takes the focus from any text field, so that the tool shortcuts work again.
        ctx.memory_mut(Memory::stop_text_input);
        let cell = self.transform.cell_at(pos + self.grip);
        let is_on_ruler = self.ruler_bands.iter().any(|band| band.contains(pos));
        let is_in_grid = cx.workbench.editor().shown().size().contains(cell);
        let is_playing = cx.workbench.play().is_some();
        match (button, self.edges) {
            _ if button == PointerButton::Middle
                || ctx.input(|input| input.key_down(Key::Space)) =>
            {
                self.drag = Some(Drag::Pan { button, last: pos });
            }
            (PointerButton::Primary, _) if is_playing && is_in_grid => {
                cx.send(Action::WalkTo(cell))
            }
            _ if is_playing => {}
            (PointerButton::Primary, Some(edges)) => {
                cx.edit(Edit::GrabEdges(edges));
                self.drag = Some(Drag::Edges { from: pos });
            }
            // The rulers have a menu of their own, which acts on the cursor's row or column.
            (PointerButton::Secondary, _) if is_on_ruler => {
                cx.send(Action::Release);
                cx.edit(Edit::DragTo(cell));
            }
            (PointerButton::Primary | PointerButton::Secondary, _) => {
                self.drag = Some(Drag::Gesture(button));
                let button =
                    if button == PointerButton::Primary { Button::Paint } else { Button::Erase };
                cx.edit(Edit::Press { cell, button, join });
            }
            _ => {}
        }
    }

    fn grip_at(&self, pointer: Pos2, editor: &Editor) -> Option<Vec2> {
        let reach = MarkerStyle { cell: self.transform.cell, values: false }.reach();
        if reach <= self.transform.cell / 2.0 {
            return None;
        }
        let grabbable = editor.shown().grid().markers().filter(|&(_, pos)| editor.can_grab(pos));
        let offsets = grabbable.map(|(_, pos)| self.transform.cell_rect(pos).center() - pointer);
        let nearest = offsets.min_by(|a, b| a.length().total_cmp(&b.length()));
        nearest.filter(|offset| offset.length() <= reach)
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
