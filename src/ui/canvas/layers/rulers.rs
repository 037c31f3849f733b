//! Row and column numbers along the grid's edges. They stay in view when the edges do not.

use eframe::egui::{Align2, FontId, Rect, Sense, Ui, pos2, vec2};

use crate::editor::Reshape;
use crate::maze::{Axis, Pos};
use crate::ui::canvas::scene::Scene;
use crate::ui::canvas::state::{Canvas, EDGE_REACH, canvas_id};
use crate::ui::command_ui::menu_items_ui;
use crate::ui::cx::Cx;
use crate::workbench::commands::Command;

const NUMBER_WIDTH: f32 = 22.0;
/// The width of the row numbers and the height of the column numbers.
const BAND: [f32; 2] = [NUMBER_WIDTH, 15.0];

pub fn rulers_ui(ui: &Ui, cx: &mut Cx, scene: &Scene, canvas: &mut Canvas) {
    canvas.ruler_bands = [Rect::NOTHING; 2];
    let view = scene.painter.clip_rect();
    let (Some(cells), true) = (scene.visible_cells(), cx.workbench.settings().shows.rulers) else {
        return;
    };
    let grid = scene.grid_rect().intersect(view);
    let corner = (scene.grid_rect().min - vec2(EDGE_REACH - 2.0, EDGE_REACH - 2.0))
        .max(view.min + BAND.into());
    let pointed = cx.workbench.pointed_cell();

    for (index, axis) in [Axis::Row, Axis::Column].into_iter().enumerate() {
        let band = match axis {
            Axis::Row => Rect::from_x_y_ranges(corner.x - BAND[0]..=corner.x, grid.y_range()),
            Axis::Column => Rect::from_x_y_ranges(grid.x_range(), corner.y - BAND[1]..=corner.y),
        };
        scene.painter.rect_filled(band, 0, scene.theme.canvas);
        let has_room = |lines: &i32| lines.abs() as f32 * scene.transform.cell >= NUMBER_WIDTH;
        let interval = [1, 2, 5, 10, 20, 50, 100].into_iter().find(has_room).unwrap_or(200);
        let marked = pointed.map(|pos| axis.of(pos));
        let is_crowded = |line: i32| marked.is_some_and(|marked| !has_room(&(marked - line)));
        let regular = (axis.of(cells.min)..=axis.of(cells.max))
            .filter(|&line| (line + 1) % interval == 0 && !is_crowded(line));
        for line in regular.chain(marked) {
            let middle = scene.centre(Pos::new(line, line));
            let (at, anchor) = match axis {
                Axis::Row => (pos2(band.right() - 2.0, middle.y), Align2::RIGHT_CENTER),
                Axis::Column => (pos2(middle.x, band.center().y), Align2::CENTER_CENTER),
            };
            let color = if Some(line) == marked { scene.theme.accent } else { scene.theme.weak };
            scene.painter.text(at, anchor, line + 1, FontId::proportional(10.0), color);
        }
        if cx.workbench.play().is_none() {
            canvas.ruler_bands[index] = band;
            let commands = [Reshape::Insert(axis), Reshape::Delete(axis)].map(Command::Reshape);
            ui.interact(band, canvas_id().with(index), Sense::CLICK)
                .context_menu(|ui| menu_items_ui(ui, cx, &[&commands]));
        }
    }
}
