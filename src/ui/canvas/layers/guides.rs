//! Editing guides on the board: the selection, cursor, hover preview and resize handles.

use eframe::egui::{Color32, CursorIcon, Mesh, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use crate::editor::{Edges, Hover};
use crate::maze::{Area, Grid, Marker, Pos};
use crate::picture::{Point, marker_icon};
use crate::ui::canvas::scene::Scene;
use crate::ui::canvas::shapes;
use crate::ui::canvas::state::Canvas;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::{Theme, color};

pub fn paint_guides(scene: &Scene, cx: &Cx, canvas: &Canvas) {
    let workbench = cx.workbench;
    let editor = cx.workbench.editor();
    let grid = scene.grid_rect();
    let &Theme { accent, warning, .. } = scene.theme;
    if editor.tool().spec().is_mirrored() {
        let axes = [
            editor.options.mirror_left_right.then(|| [grid.center_top(), grid.center_bottom()]),
            editor.options.mirror_top_bottom.then(|| [grid.left_center(), grid.right_center()]),
        ];
        for ends in axes.into_iter().flatten() {
            let ends = ends.map(|end| canvas.rect.expand(8.0).clamp(end));
            scene.painter.extend(Shape::dashed_line(&ends, (1.5, warning), 7.0, 5.0));
        }
    }
    if let Some(area) = editor.selected_area() {
        paint_selection(scene, area, if editor.is_floating() { warning } else { accent });
    }
    let is_painting = editor.has_gesture() && editor.resize_frame().is_none();
    if is_painting && editor.tool().spec().paints_shape() {
        paint_changes(scene, editor.document().puzzle().grid());
    }
    if let Some(axis) = cx.marked_line {
        let line =
            scene.puzzle.size().positions().filter(|&pos| axis.of(pos) == axis.of(editor.cursor()));
        if let Some(area) = Area::around(line) {
            paint_selection(scene, area, scene.theme.warning);
        }
    }
    paint_resize_handles(scene, canvas.edges);
    if let (Some(pos), None, None) = (workbench.hovered_cell(), canvas.edges, canvas.drag) {
        let is_joining = scene.painter.ctx().input(|input| input.modifiers.shift);
        paint_hover(scene, pos, &editor.hover(pos, is_joining));
    }
    if workbench.shows_cursor() {
        let rect = at_least_visible(scene.transform.cell_rect(editor.cursor()));
        scene.painter.rect_stroke(rect, 2, (4.0, scene.theme.canvas), StrokeKind::Middle);
        scene.painter.rect_stroke(rect, 2, (2.0, scene.theme.text), StrokeKind::Middle);
    }
}

pub fn ring_marker(scene: &Scene, marker: Marker) {
    if let Some(pos) = scene.puzzle.grid().position(marker) {
        let radius = scene.marker_style(false).reach() + 5.0;
        scene.painter.circle_stroke(scene.centre(pos), radius, (2.0, scene.theme.text));
    }
}

pub fn outline_cell(scene: &Scene, pos: Pos) {
    let rect = at_least_visible(scene.transform.cell_rect(pos));
    scene.painter.rect_stroke(rect, 2, (1.5, scene.theme.accent), StrokeKind::Inside);
}

fn at_least_visible(rect: Rect) -> Rect {
    Rect::from_center_size(rect.center(), rect.size().max(Vec2::splat(5.0)))
}

fn paint_hover(scene: &Scene, pos: Pos, hover: &Hover) {
    let palette = scene.theme.maze;
    match hover {
        Hover::Nothing => return,
        Hover::Grab => scene.painter.ctx().set_cursor_icon(CursorIcon::Grab),
        Hover::Unknown => {}
        Hover::Change(after) => {
            let before = scene.puzzle.grid();
            let after = after.grid();
            for (wall, tint) in [(true, palette.wall), (false, palette.floor)] {
                let cells =
                    before.walls_differing_from(after).filter(|&cell| after.is_wall(cell) == wall);
                tint_cells(scene, cells, color(tint).gamma_multiply(0.6));
            }
            let mut faint = scene.painter.clone();
            faint.multiply_opacity(0.65);
            let scale = scene.marker_style(false).scale();
            for (marker, pos) in
                after.markers().filter(|&(marker, pos)| before.position(marker) != Some(pos))
            {
                let icon = marker_icon(marker, Point::centre(pos), scale, false, palette);
                shapes::paint(&faint, scene.transform, &icon);
            }
        }
    }
    outline_cell(scene, pos);
}

/// Tints the cells that an unfinished shape changes, so that it stands out from the other walls.
fn paint_changes(scene: &Scene, before: &Grid) {
    /// Larger changes are not tinted: it would slow every frame, and they are easy to see anyway.
    const MOST_CELLS: usize = 20_000;

    let changed = || before.walls_differing_from(scene.puzzle.grid());
    if changed().nth(MOST_CELLS).is_none() {
        tint_cells(scene, changed(), scene.theme.accent.gamma_multiply(0.3));
    }
}

fn tint_cells(scene: &Scene, cells: impl Iterator<Item = Pos>, tint: Color32) {
    let mut mesh = Mesh::default();
    cells.for_each(|pos| mesh.add_colored_rect(scene.transform.cell_rect(pos), tint));
    scene.painter.add(mesh);
}

pub fn paint_selection(scene: &Scene, area: Area, color: Color32) {
    let rect = scene.transform.rect(area).intersect(scene.painter.clip_rect().expand(8.0));
    if rect.is_positive() {
        let tint = color.gamma_multiply(0.12);
        let rim = (2.0, scene.theme.canvas);
        scene.painter.rect(rect, 0, tint, rim, StrokeKind::Middle);
        let corners = [rect.min, rect.right_top(), rect.max, rect.left_bottom(), rect.min];
        scene.painter.extend(Shape::dashed_line(&corners, Stroke::new(2.0, color), 6.0, 4.0));
    }
}

/// Paints a small resize handle on each edge of the grid, or a full-length bar on a hovered edge.
fn paint_resize_handles(scene: &Scene, hovered: Option<Edges>) {
    let grid = scene.grid_rect();
    let rim = scene.grid_rect().expand(4.5);
    let hovered = hovered.unwrap_or(Edges { x: 0, y: 0 });
    let across = vec2(grid.width(), 3.0);
    let down = vec2(3.0, grid.height());
    for (centre, size, is_hovered) in [
        (rim.left_center(), down, hovered.x < 0),
        (rim.right_center(), down, hovered.x > 0),
        (rim.center_top(), across, hovered.y < 0),
        (rim.center_bottom(), across, hovered.y > 0),
    ] {
        let (size, fill) = if is_hovered {
            (size, scene.theme.accent)
        } else {
            (size.min(Vec2::splat(24.0)), color(scene.theme.maze.wall))
        };
        scene.painter.rect_filled(Rect::from_center_size(centre, size), 2, fill);
    }
}
