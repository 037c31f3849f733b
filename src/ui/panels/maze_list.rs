//! The list of mazes. Only the rows in view are drawn, so a long list costs no more.

use std::collections::HashMap;
use std::ops::Range;

use eframe::egui::style::ScrollAnimation;
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    self, Align2, Button, Color32, CursorIcon, FontId, Frame, Margin, Popup, Pos2, Rect, Response,
    RichText, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2,
};

use super::menus::entry_menu_ui;
use crate::editor::{Entry, ListClick, MazeId};
use crate::picture::Icon;
use crate::solve::Level;
use crate::ui::canvas::Miniature;
use crate::ui::command_ui::{command_ui, menu_items_ui};
use crate::ui::cx::Cx;
use crate::ui::kit::theme::{Theme, bold};
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{caption, from_right, icon_button, paint_card};
use crate::ui::room::{LEAST_LIST_WIDTH, ListForm};
use crate::words::excerpt;
use crate::workbench::commands::Command;
use crate::workbench::{Action, Edit, NotReady, Stars, Workbench};

const CARD_HEIGHT: f32 = 131.0;
const STRIP_ROW_HEIGHT: f32 = 32.0;

/// Where each maze's card lies, in reading order.
struct Cards {
    corner: Pos2,
    size: Vec2,
    columns: usize,
}

impl Cards {
    fn rect(&self, index: usize) -> Rect {
        let place = vec2((index % self.columns) as f32, (index / self.columns) as f32);
        Rect::from_min_size(self.corner + place * self.size, self.size)
    }

    /// The number of cards before the gap that is nearest to `pointer`.
    fn gap_at(&self, pointer: Pos2) -> usize {
        let place = (pointer - self.corner) / self.size;
        if self.columns == 1 {
            place.y.round() as usize
        } else {
            place.y as usize * self.columns + (place.x.round() as usize).min(self.columns)
        }
    }
}

#[derive(Default)]
pub struct MazeList {
    thumbnails: HashMap<MazeId, Miniature>,
    rows_in_view: Range<usize>,
    scrolled_to: Option<usize>,
    is_dragging: bool,
}

pub fn maze_list_ui(ui: &mut Ui, cx: &mut Cx, list: &mut MazeList, form: ListForm) {
    let document = cx.workbench.editor().document();
    let count = document.entries().len();
    let current = document.current();
    let (row_height, side_margin) = match form {
        ListForm::Cards => (CARD_HEIGHT, 5.0),
        ListForm::Strip => (STRIP_ROW_HEIGHT, 1.0),
    };
    header_ui(ui, cx, form);
    ui.spacing_mut().item_spacing.y = 0.0;
    let area = ScrollArea::vertical().auto_shrink(false).animated(false);
    let columns = ((ui.available_width() / LEAST_LIST_WIDTH) as usize).max(1);
    area.show_rows(ui, row_height, count.div_ceil(columns), |ui, lines| {
        let room = ui.max_rect().shrink2(vec2(side_margin, 0.0));
        let corner = room.min - vec2(0.0, lines.start as f32 * row_height);
        let cards =
            Cards { corner, size: vec2(room.width() / columns as f32, row_height), columns };
        let rows = (lines.start * columns).min(count)..(lines.end * columns).min(count);
        if list.scrolled_to.replace(current) != Some(current) {
            ui.scroll_to_rect_animation(cards.rect(current), None, ScrollAnimation::none());
        }
        if list.rows_in_view != rows {
            list.rows_in_view = rows.clone();
            cx.send(Action::ListRows(rows.clone()));
        }
        let in_view = &document.entries()[rows.clone()];
        list.thumbnails.retain(|id, _| in_view.iter().any(|entry| entry.id == *id));
        for index in rows {
            entry_ui(ui, cx, list, form, index, cards.rect(index).shrink2(vec2(3.0, 2.0)));
        }
        if list.is_dragging {
            reorder_ui(ui, cx, list, &cards);
        }
    });
}

fn header_ui(ui: &mut Ui, cx: &mut Cx, form: ListForm) {
    let count = cx.workbench.editor().document().entries().len();
    ui.spacing_mut().button_padding.x = 5.0;
    let left = if form == ListForm::Strip { 8 } else { 14 };
    Frame::new().inner_margin(Margin { left, right: 6, top: 6, bottom: 0 }).show(ui, |ui| {
        if form == ListForm::Strip {
            return add_menu_ui(ui, cx);
        }
        ui.horizontal(|ui| {
            let title = if count > 1 { tr!("list-title", count) } else { tr!("mazes") };
            ui.label(caption(ui, title));
            from_right(ui, |ui| add_menu_ui(ui, cx));
        });
        set_title_ui(ui, cx);
    });
}

/// Shows the set's title, or a prompt to add one, as a button that opens the details dialog.
fn set_title_ui(ui: &mut Ui, cx: &mut Cx) {
    let text = match cx.workbench.editor().document().details().title.trim() {
        "" => RichText::new(tr!("add-title")).color(Theme::of(ui).weak),
        title => RichText::new(excerpt(title, 80)).font(bold(13.0)),
    };
    ui.spacing_mut().button_padding.x = 2.0;
    command_ui(
        ui,
        cx,
        Command::EditDetails,
        Button::new(text).frame_when_inactive(false).truncate(),
    );
}

fn add_menu_ui(ui: &mut Ui, cx: &mut Cx) {
    let button = ui.add_enabled(cx.workbench.is_enabled(Command::AddMaze), icon_button(Icon::PLUS));
    let button = button.accessible_name(tr!("add-mazes")).on_hover_text(tr!("add-mazes"));
    Popup::menu(&button).show(|ui| {
        menu_items_ui(ui, cx, &[&[Command::AddMaze, Command::Generate, Command::Import]])
    });
}

fn entry_ui(
    ui: &mut Ui,
    cx: &mut Cx,
    list: &mut MazeList,
    form: ListForm,
    index: usize,
    rect: Rect,
) {
    let theme = Theme::of(ui);
    let editor = cx.workbench.editor();
    let is_current = index == editor.document().current();
    let entry =
        if is_current { editor.shown_entry() } else { editor.document().entries()[index].clone() };
    let title = tr!(entry.title(index));
    let response = ui.interact(rect, ui.scope_id().with(index), Sense::click_and_drag());

    let is_selected = editor.is_maze_selected(entry.id);
    paint_card(ui, &response, is_selected);
    if entry.starts_file && index > 0 {
        ui.painter().hline(rect.x_range(), rect.top() - 2.0, (1.0, theme.weak));
    }
    let status = status(ui, cx.workbench, &entry);
    let name = format!("{title}, {}", status.text);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_selected, &name));
    match form {
        ListForm::Cards => {
            let thumbnail = list.thumbnails.entry(entry.id).or_default();
            paint_card_content(ui, rect.shrink(8.0), thumbnail, &entry, index, status);
        }
        ListForm::Strip => {
            let font = FontId::proportional(12.0);
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, index + 1, font, status.color);
            response.clone().on_hover_text(name);
        }
    }
    take_clicks(ui, cx, list, &response, index);
}

fn paint_card_content(
    ui: &Ui,
    inside: Rect,
    thumbnail: &mut Miniature,
    entry: &Entry,
    index: usize,
    status: StatusLine,
) {
    thumbnail.paint_thumbnail(ui, inside.with_max_y(inside.bottom() - 38.0), &entry.puzzle);
    let line = |text: String, above_bottom: f32, size: f32, color: Color32| {
        let mut job = LayoutJob::simple_singleline(text, FontId::proportional(size), color);
        job.wrap = TextWrapping::truncate_at_width(inside.width());
        let corner = inside.left_bottom() - vec2(0.0, above_bottom);
        ui.painter().galley(corner, ui.painter().layout_job(job), color);
    };
    let name = if entry.name.trim().is_empty() { String::new() } else { tr!(entry.title(index)) };
    line(format!("{}  {name}", index + 1), 32.0, 13.0, Theme::of(ui).text);
    line(status.text, 14.0, StatusLine::SIZE, status.color);
}

fn take_clicks(ui: &Ui, cx: &mut Cx, list: &mut MazeList, response: &Response, index: usize) {
    let document = cx.workbench.editor().document();
    let is_current = index == document.current();
    if response.clicked() || response.secondary_clicked() || response.drag_started() {
        let click = match ui.input(|input| input.modifiers) {
            _ if !response.clicked() => ListClick::Grab,
            held if held.shift => ListClick::Range,
            held if held.command => ListClick::Toggle,
            _ => ListClick::Plain,
        };
        cx.send(Action::ClickInList(document.entries()[index].id, click));
        list.scrolled_to = Some(index);
    }
    if response.drag_started_by(egui::PointerButton::Primary) && cx.workbench.play().is_none() {
        list.is_dragging = true;
    }
    if response.double_clicked() && is_current && ui.input(|input| input.modifiers.is_none()) {
        cx.run(Command::RenameMaze);
    }
    response.context_menu(|ui| entry_menu_ui(ui, cx));
}

/// The text and colour of the status line under a maze's name.
struct StatusLine {
    text: String,
    color: Color32,
}

impl StatusLine {
    const SIZE: f32 = 12.0;
}

fn status(ui: &Ui, workbench: &Workbench, entry: &Entry) -> StatusLine {
    let theme = Theme::of(ui);
    let failure = workbench.testing().and_then(|testing| testing.failure_of(entry));
    let (text, color) = match (failure, workbench.list_score(entry.id)) {
        _ if entry.puzzle.missing().is_some() => (tr!("draft"), theme.warning),
        (Some(verdict), _) => (format!("✗ {}", tr!(verdict.label())), theme.danger),
        (_, None) => match workbench.stars(&entry.puzzle) {
            Stars::NONE => (Stars::NONE.to_string(), theme.weak),
            stars => (stars.to_string(), theme.warning),
        },
        (_, Some(Err(NotReady::Working))) => (String::new(), theme.weak),
        (_, Some(Err(failure))) => (tr!(failure), theme.danger),
        (_, Some(Ok(None))) => (tr!("impossible"), theme.danger),
        (_, Some(Ok(Some(summary)))) => {
            match workbench.checks().and(summary.level).map(Level::number) {
                None => (tr!("list-score", score = summary.score), theme.weak),
                Some(level) if summary.to_fix == 0 => (tr!("list-fair", level), theme.good),
                Some(level) => (tr!("list-unfair", level, flaws = summary.to_fix), theme.weak),
            }
        }
    };
    StatusLine { text, color }
}

/// Shows where the selected mazes would go, and moves them there on release.
fn reorder_ui(ui: &mut Ui, cx: &mut Cx, list: &mut MazeList, cards: &Cards) {
    const SCROLL_ZONE: f32 = 40.0;

    let escaped = ui.input(|input| input.key_down(egui::Key::Escape));
    let (pointer, is_down) =
        ui.input(|input| (input.pointer.latest_pos(), input.pointer.primary_down()));
    list.is_dragging = is_down && !escaped;
    let sides = ui.max_rect().x_range();
    let Some(pointer) = pointer.filter(|pos| !escaped && sides.contains(pos.x)) else { return };
    let document = cx.workbench.editor().document();
    let view = ui.clip_rect();
    let gap = cards.gap_at(view.clamp(pointer)).min(document.entries().len());
    if is_down {
        ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        let next = cards.rect(gap);
        let end = if cards.columns == 1 { next.right_top() } else { next.left_bottom() };
        ui.painter().line_segment([next.min, end], (2.0, Theme::of(ui).accent));
        let past_the_edge = (view.top() + SCROLL_ZONE - pointer.y).max(0.0)
            + (view.bottom() - SCROLL_ZONE - pointer.y).min(0.0);
        ui.scroll_with_delta_animation(vec2(0.0, past_the_edge / 2.0), ScrollAnimation::none());
        ui.ctx().request_repaint();
    } else {
        cx.edit(Edit::MoveMazes { gap });
    }
}
