//! The status bar: a hint for the tool, the cell pointed at, the judge's limits and the zoom.

use eframe::egui::{Label, RichText, Sides, Ui};

use crate::maze::judge::Breach;
use crate::maze::{Marker, Missing, Puzzle, judge};
use crate::ui::canvas::Canvas;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::meter_ui;
use crate::words::{Message, ToMessage};
use crate::workbench::files::FileAction;
use crate::workbench::{Action, Checks, Workbench};

pub fn status_bar_ui(ui: &mut Ui, cx: &mut Cx, canvas: &Canvas) {
    let theme = Theme::of(ui);
    if let Some(progress) = cx.workbench.export_progress() {
        ui.spacing_mut().interact_size.y = 20.0;
        ui.horizontal(|ui| {
            ui.small(tr!("exporting"));
            meter_ui(ui, progress, 200.0, theme.accent);
            if ui.small_button(tr!("cancel")).accessible_name(tr!("cancel-export")).clicked() {
                cx.send(Action::File(FileAction::CancelExport));
            }
        });
        return;
    }
    let small = |text: String| RichText::new(text).small().color(theme.weak);
    let workbench = cx.workbench;
    let editor = cx.workbench.editor();
    let breaches = judge::breaches_of(editor.shown());
    let cell = workbench.pointed_cell();
    let cut_off = editor.about_to_lose();

    Sides::new().height(20.0).shrink_left().truncate().show(
        ui,
        |ui| {
            let hint = if cut_off.is_empty() {
                small(hint(workbench, canvas))
            } else {
                small(tr!("status-loses", markers = Message::list(cut_off))).color(theme.warning)
            };
            ui.add(Label::new(hint).truncate());
        },
        |ui| {
            ui.spacing_mut().item_spacing.x = 16.0;
            ui.label(small(format!("{}%", canvas.zoom_percent())));
            if workbench.play().is_some() {
                return;
            }
            if let Some(first) = breaches.first() {
                let all: Vec<String> =
                    breaches.iter().map(|breach| tr!(breach.sentence())).collect();
                let text = small(breach_in_brief(first, editor.shown())).color(theme.warning);
                ui.label(text).on_hover_text(all.join("\n"));
            } else {
                ui.label(small(tr!("status-fits")));
            }
            if let Some(cell) = cell {
                ui.label(small(tr!("status-cell", row = cell.y + 1, column = cell.x + 1)));
            }
        },
    );
}

fn breach_in_brief(breach: &Breach, puzzle: &Puzzle) -> String {
    let has_exit = puzzle.grid().position(Marker::Exit).is_some();
    match breach {
        Breach::Draft(Missing::Start) if has_exit => tr!("status-no-start"),
        Breach::Draft(Missing::Start) => tr!("status-draft"),
        Breach::Draft(Missing::Exit) => tr!("status-no-exit"),
        Breach::Size(_) => tr!("status-too-large"),
        Breach::Budget(_) => tr!("status-budget"),
        Breach::NoJewels => tr!("status-no-jewels"),
        Breach::Letters(_) => tr!("status-letters"),
        Breach::Sum(_) => tr!("status-sum"),
    }
}

fn hint(workbench: &Workbench, canvas: &Canvas) -> String {
    let editor = workbench.editor();
    let hovered = workbench.hovered_cell().filter(|&pos| editor.can_grab(pos));
    if workbench.play().is_some() {
        tr!("status-playing")
    } else if canvas.shows_suggestion() {
        tr!("status-suggestion")
    } else if editor.is_floating() {
        tr!("status-pasting")
    } else if workbench.checks().and_then(Checks::ticks).is_some_and(|ticks| !ticks.0.is_empty()) {
        match editor.carried_marker() {
            Some(marker) => tr!("status-moving-with-ticks", marker),
            None => tr!("status-placing-with-ticks"),
        }
    } else if editor.has_gesture() {
        editor
            .span()
            .map_or_else(|| tr!("status-gesture"), |span| tr!("status-span", size = span.size()))
    } else if let Some(area) = editor.selected_area() {
        tr!("status-selected", size = area.size())
    } else if canvas.is_on_edge() {
        tr!("status-on-edge")
    } else if let Some(marker) = hovered.and_then(|pos| editor.shown().grid().marker_at(pos)) {
        if marker.jewel().is_some() {
            tr!("status-on-jewel", marker)
        } else {
            tr!("status-on-marker", marker)
        }
    } else if workbench.shows_cursor() {
        tr!("status-cursor")
    } else {
        tr!((editor.tool().spec().hint)())
    }
}
