//! The status bar: a hint for the tool, the cell pointed at, the judge's limits and the zoom.

use eframe::egui::{Label, RichText, Sides, Ui};

use crate::maze::judge;
use crate::ui::canvas::Canvas;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::widgets::meter_ui;
use crate::words::{list, sentence};
use crate::workbench::files::FileAction;
use crate::workbench::{Action, Workbench};

pub fn status_bar_ui(ui: &mut Ui, cx: &mut Cx, canvas: &Canvas) {
    let theme = Theme::of(ui);
    if let Some(progress) = cx.workbench.export_progress() {
        ui.spacing_mut().interact_size.y = 20.0;
        ui.horizontal(|ui| {
            ui.small("Exporting");
            meter_ui(ui, progress, 200.0, theme.accent);
            if ui.small_button("Cancel").accessible_name("Cancel the export").clicked() {
                cx.send(Action::File(FileAction::CancelExport));
            }
        });
        return;
    }
    let small = |text: String| RichText::new(text).small().color(theme.weak);
    let (workbench, editor) = (cx.workbench, cx.workbench.editor());
    let breaches = judge::breaches(editor.shown());
    let cell = workbench.pointed_cell();
    let cut_off = editor.about_to_lose();

    Sides::new().height(20.0).shrink_left().truncate().show(
        ui,
        |ui| {
            let hint = if cut_off.is_empty() {
                small(hint(workbench, canvas))
            } else {
                small(format!("This loses {} · Esc cancels", list(cut_off))).color(theme.warning)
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
                let all: Vec<String> = breaches.iter().map(sentence).collect();
                let text =
                    small(format!("Not for the judge: {}", first.brief())).color(theme.warning);
                ui.label(text).on_hover_text(all.join("\n"));
            } else {
                ui.label(small("Fits the judge's limits".into()));
            }
            if let Some(cell) = cell {
                ui.label(small(sentence(cell.describe())));
            }
        },
    );
}

fn hint(workbench: &Workbench, canvas: &Canvas) -> String {
    let editor = workbench.editor();
    let hovered = workbench.hovered_cell().filter(|&pos| editor.can_grab(pos));
    if workbench.play().is_some() {
        "Walk with the arrows, WASD or a click · Backspace takes back · H hints · Enter leaves by the exit".into()
    } else if editor.is_floating() {
        "Drag the paste or use the arrows · Enter or a click outside places it · Esc drops it"
            .into()
    } else if editor.has_gesture() {
        editor.span().map_or_else(String::new, |span| format!("{} · ", span.size())) + "Esc cancels"
    } else if let Some(area) = editor.selected_area() {
        format!(
            "{} selected · drag or use the arrows to move · Shift+H and Shift+V flip · Z rotates",
            area.size()
        )
    } else if canvas.is_on_edge() {
        "Drag the edge to resize the maze".into()
    } else if let Some(marker) = hovered.and_then(|pos| editor.shown().grid().marker_at(pos)) {
        let typing = if marker.jewel().is_some() { " · double-click types its value" } else { "" };
        format!("Drag to move {marker}{typing} · right-click removes it")
    } else if workbench.shows_cursor() {
        "Arrows move the cursor · Enter uses the tool · Shift+Enter erases · Shift+arrows draw"
            .into()
    } else {
        editor.tool().spec().hint.into()
    }
}
