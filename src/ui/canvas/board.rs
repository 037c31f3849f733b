//! Painting the board's layers in order, from the floor up.

use eframe::egui::{EventFilter, Role, Sense, Ui, WidgetInfo};

use super::scene::Scene;
use super::{Canvas, callout, canvas_id, checks, game, guides, routes, rulers, value_field};
use crate::maze::Pos;
use crate::suggest::Suggestion;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::focus_ring;
use crate::workbench::{Action, Checks};

pub fn canvas_ui(ui: &mut Ui, cx: &mut Cx, canvas: &mut Canvas) {
    let workbench = cx.workbench;
    let editor = cx.workbench.editor();
    let response = ui.interact(ui.max_rect(), canvas_id(), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("maze-grid")));
    let keep_arrows =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(canvas_id(), keep_arrows));
    if response.gained_focus() {
        cx.send(Action::ShowCursor);
    }
    canvas.lay_out(ui, editor);
    if !workbench.shows_cursor() && workbench.hovered_cell() != canvas.cell_under_pointer() {
        // The hover is out of date: the view has moved under the pointer, or the pointer has left.
        cx.send(Action::Hover(canvas.cell_under_pointer()));
    }

    let theme = Theme::of(ui);
    let painter = ui.painter_at(canvas.rect);
    painter.rect_filled(ui.max_rect(), 0, theme.canvas);
    let corner = editor.resize_frame().map_or(Pos::default(), |frame| frame.min);
    let transform = canvas.transform.rebased(corner);
    let scene = Scene { painter: &painter, transform, theme, puzzle: editor.shown() };

    canvas.terrain.paint(&scene, workbench.settings().shows.grid_lines);
    let suggestion =
        workbench.checks().and_then(Checks::suggestion).filter(|_| cx.previews_suggestion);
    if let Some(play) = workbench.play() {
        game::paint_game(&scene, canvas, play, workbench.hovered_cell());
    } else if let Some(suggestion) = suggestion {
        checks::paint_suggestion(&scene, canvas, suggestion);
    } else {
        routes::paint_answer(&scene, canvas, workbench);
        if let Some(marks) = workbench.checks().and_then(Checks::marks) {
            checks::paint_marks(&scene, marks);
        }
        guides::paint_guides(&scene, cx, canvas);
        if let Some(flaw) = cx.pointed_flaw {
            checks::paint_flaw(&scene, flaw);
        }
        value_field::value_field_ui(ui, cx, canvas);
    }
    rulers::rulers_ui(ui, cx, &scene, canvas);
    if let Some(Suggestion { route, .. }) = suggestion {
        let caption = tr!("preview-suggestion", score = route.score(), steps = route.steps());
        callout::paint_caption(&scene, caption);
    } else if let Some(spotlight) = workbench.insight().and_then(|insight| insight.spotlight()) {
        callout::paint_caption(&scene, tr!(spotlight.caption));
    }
    focus_ring(ui, &response);
}
