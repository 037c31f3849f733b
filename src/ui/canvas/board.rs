//! Painting the board's layers in order, from the floor up.

use eframe::egui::{EventFilter, Role, Sense, Ui, WidgetInfo};

use super::scene::Scene;
use super::state::{Canvas, canvas_id};
use crate::editor::Tool;
use crate::maze::Pos;
use crate::suggest::Suggestion;
use crate::ui::canvas::input::value_field;
use crate::ui::canvas::layers::{answer, callout, checks, game, guides, routes, rulers};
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

    let suggestion = cx.previewed;
    if std::mem::replace(&mut canvas.shows_suggestion, suggestion.is_some()) != suggestion.is_some()
    {
        // The status bar, which is drawn before the board, says what the board shows.
        ui.ctx().request_repaint();
    }
    let walls = suggestion.map_or(scene.puzzle, |suggestion| &suggestion.puzzle);
    let terrain = Scene { puzzle: walls, ..scene };
    let grid_lines = workbench.settings().shows.grid_lines;
    match workbench.underlay().filter(|underlay| underlay.is_shown) {
        Some(underlay) => canvas.terrain.paint_over(&terrain, underlay, grid_lines),
        None => canvas.terrain.paint(&terrain, grid_lines),
    }
    if let Some(play) = workbench.play() {
        game::paint_game(&scene, canvas, play, workbench.hovered_cell());
    } else if let Some(suggestion) = suggestion {
        checks::paint_suggestion(&scene, canvas, suggestion);
    } else {
        match editor.answer_line() {
            Some(line) => answer::paint_line(&scene, canvas, line),
            None => routes::paint_answer(&scene, canvas, workbench),
        }
        if editor.tool() == Tool::Answer {
            answer::paint_wishes(&scene);
        }
        if let Some(ticks) = workbench.checks().and_then(Checks::ticks) {
            checks::paint_ticks(&scene, ticks);
        }
        guides::paint_guides(&scene, cx, canvas);
        if let Some(failed) = &cx.pointed_check {
            checks::paint_failed_check(&scene, failed);
        }
        value_field::value_field_ui(ui, cx, canvas);
    }
    rulers::rulers_ui(ui, cx, &scene, canvas);
    if let Some(Suggestion { route, .. }) = suggestion {
        let caption = tr!("preview-suggestion", score = route.score(), steps = route.steps());
        callout::paint_caption(&scene, caption);
    } else if let Some(line) = editor.answer_line() {
        callout::paint_caption(&scene, answer::caption(editor.shown(), line));
    } else if let Some(spotlight) = workbench.insight().and_then(|insight| insight.spotlight()) {
        callout::paint_caption(&scene, tr!(spotlight.caption));
    }
    focus_ring(ui, &response);
}
