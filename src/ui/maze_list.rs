//! The set's mazes. Only those in view are drawn or solved, so any number scrolls alike.

use std::collections::HashMap;
use std::sync::Arc;

use eframe::egui::{
    self, Color32, CursorIcon, FontId, Frame, Margin, Rect, Role, ScrollArea, Sense, Ui,
    WidgetInfo, pos2, vec2,
};

use super::command::Command;
use super::icons::Icon;
use super::theme::{RADIUS, Theme};
use super::thumbnail::Thumbnail;
use super::widgets::{caption, command_ui, focus_ring, from_right, icon_button};
use super::{App, dispatch, menus};
use crate::editor::{Answers, Derived};
use crate::maze::{Maze, Score};
use crate::solve::best_score;

const ROW_HEIGHT: f32 = 131.0;

#[derive(Default)]
pub struct MazeList {
    entries: HashMap<usize, Entry>,
    scrolled_to: Option<usize>,
    is_dragging: bool,
}

struct Entry {
    thumbnail: Thumbnail,
    score: Derived<Arc<Maze>, Option<Score>>,
}

pub fn maze_list_ui(ui: &mut Ui, app: &mut App) {
    let (count, current) = (app.editor.document().set().len(), app.editor.document().current());
    Frame::new().inner_margin(Margin { left: 14, right: 6, top: 6, bottom: 0 }).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.label(caption(
                ui,
                &if count > 1 { format!("Mazes · {count}") } else { "Mazes".into() },
            ));
            ui.spacing_mut().button_padding.x = 5.0;
            from_right(ui, |ui| {
                command_ui(ui, app, Command::AddMaze, icon_button(Icon::of(Command::AddMaze)))
            });
        });
    });
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().auto_shrink(false).animated(false).show_rows(
        ui,
        ROW_HEIGHT,
        count,
        |ui, rows| {
            let top = ui.max_rect().top() - rows.start as f32 * ROW_HEIGHT;
            let row_rect = |index: usize| {
                Rect::from_min_size(
                    pos2(ui.max_rect().left(), top + index as f32 * ROW_HEIGHT),
                    vec2(ui.max_rect().width(), ROW_HEIGHT),
                )
            };
            if app.list.scrolled_to.replace(current) != Some(current) {
                ui.scroll_to_rect_animation(
                    row_rect(current),
                    None,
                    egui::style::ScrollAnimation::none(),
                );
            }
            let rects: Vec<Rect> = rows.clone().map(row_rect).collect();
            app.list.entries.retain(|index, _| rows.contains(index));
            for (index, rect) in rows.zip(rects) {
                entry_ui(ui, app, index, rect.shrink2(vec2(8.0, 2.0)));
            }
            if app.list.is_dragging {
                reorder_ui(ui, app, top);
            }
        },
    );
}

fn entry_ui(ui: &mut Ui, app: &mut App, index: usize, rect: Rect) {
    let theme = Theme::of(ui);
    let document = app.editor.document();
    let is_current = index == document.current();
    let maze =
        Arc::clone(if is_current { app.editor.shown() } else { &document.set().shared()[index] });
    let title = maze.title(index);
    let response = ui.interact(rect, ui.scope_id().with(index), Sense::click_and_drag());

    if is_current || response.hovered() {
        ui.painter().rect_filled(
            rect,
            RADIUS,
            if is_current { theme.selected } else { theme.button },
        );
    }
    focus_ring(ui, &response);
    let inside = rect.shrink(8.0);
    let current_score = is_current.then(|| app.analysis().map(|analysis| analysis.outcome.score()));
    let entry = app.list.entries.entry(index).or_insert_with(|| Entry {
        thumbnail: Thumbnail::default(),
        score: Derived::new(&app.waker),
    });
    entry.thumbnail.paint(ui, inside.with_max_y(inside.bottom() - 38.0), &maze);
    let own = Arc::clone(&maze);
    let score = current_score.unwrap_or_else(|| {
        entry
            .score
            .get(&maze, Answers::effort_to_solve(&maze), move |_| Ok(best_score(&own)))
            .map(|score| *score)
    });
    let (status, color) = match (app.trial.failure_of(&maze), score) {
        _ if maze.missing().is_some() => ("Draft".into(), theme.warning),
        _ if app.play.is_some() => (maze.size().to_string(), theme.weak),
        (Some(verdict), _) => (format!("✗ {verdict}"), theme.danger),
        (_, None) => ("Solving…".into(), theme.weak),
        (_, Some(None)) => ("Impossible".into(), theme.danger),
        (_, Some(Some(score))) => (format!("Score {score}"), theme.weak),
    };
    response.widget_info(|| {
        WidgetInfo::selected(Role::Button, true, is_current, format!("{title}, {status}"))
    });
    let line = |text: String, above_bottom: f32, size: f32, color: Color32| {
        let mut job =
            egui::text::LayoutJob::simple_singleline(text, FontId::proportional(size), color);
        job.wrap = egui::text::TextWrapping::truncate_at_width(inside.width());
        ui.painter().galley(
            inside.left_bottom() - vec2(0.0, above_bottom),
            ui.painter().layout_job(job),
            color,
        );
    };
    line(title, 32.0, 13.0, theme.text);
    line(status, 14.0, 12.0, color);

    if response.clicked() || response.secondary_clicked() || response.drag_started() {
        dispatch::show_maze(app, index);
        app.list.scrolled_to = Some(index);
        ui.ctx().request_repaint();
    }
    app.list.is_dragging |=
        response.drag_started_by(egui::PointerButton::Primary) && app.play.is_none();
    app.commands.extend((response.double_clicked() && is_current).then_some(Command::RenameMaze));
    response.context_menu(|ui| menus::maze_menu_ui(ui, app));
}

/// Shows where the dragged maze would go, and moves it there on release. `top` is that of row 0.
fn reorder_ui(ui: &mut Ui, app: &mut App, top: f32) {
    const SCROLL_ZONE: f32 = 40.0;

    let (pointer, is_down, escaped) = ui.input(|input| {
        (
            input.pointer.latest_pos(),
            input.pointer.primary_down(),
            input.key_down(egui::Key::Escape),
        )
    });
    app.list.is_dragging = is_down && !escaped;
    let Some(pointer) =
        pointer.filter(|pointer| !escaped && ui.max_rect().x_range().contains(pointer.x))
    else {
        return;
    };
    let (document, view) = (app.editor.document(), ui.clip_rect());
    let gap = (((pointer.y.max(view.top()).min(view.bottom()) - top) / ROW_HEIGHT).round()
        as usize)
        .min(document.set().len());
    if is_down {
        ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        ui.painter().hline(
            ui.max_rect().x_range().shrink(8.0),
            top + gap as f32 * ROW_HEIGHT,
            (2.0, Theme::of(ui).accent),
        );
        let past_the_edge = (view.top() + SCROLL_ZONE - pointer.y).max(0.0)
            + (view.bottom() - SCROLL_ZONE - pointer.y).min(0.0);
        ui.scroll_with_delta_animation(
            vec2(0.0, past_the_edge / 2.0),
            egui::style::ScrollAnimation::none(),
        );
        ui.ctx().request_repaint();
    } else {
        app.editor.move_maze(gap - usize::from(gap > document.current()));
    }
}
