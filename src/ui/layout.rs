//! Where each panel goes.

use eframe::egui::{CentralPanel, Frame, Margin, Panel, Rect, Ui, UiBuilder};

use super::canvas::{Canvas, canvas_ui};
use super::cx::Cx;
use super::dialogs::{DialogStates, modal_ui};
use super::kit::theme::{LEAST_LAYOUT, Theme};
use super::panels::getting_started::getting_started_ui;
use super::panels::maze_list::{MazeList, maze_list_ui};
use super::panels::toasts::{Toasts, toasts_ui};
use super::panels::{heading, insight_bar, inspector, menus, status_bar, test_panel, toolbar};
use crate::workbench::{Action, Setting};

/// The state that only the window needs, such as scroll positions, textures and half-typed text.
#[derive(Default)]
pub struct PanelStates {
    pub canvas: Canvas,
    list: MazeList,
    dialogs: DialogStates,
    toasts: Toasts,
}

pub fn window_ui(ui: &mut Ui, cx: &mut Cx, states: &mut PanelStates) {
    // A tiling window manager ignores the minimum window size. In a window that is too small, the
    // layout is clipped, so that no panel gets a negative size.
    let room = Rect::from_min_size(ui.max_rect().min, ui.max_rect().size().max(LEAST_LAYOUT));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(room));
    if cx.workbench.is_presenting() {
        let figures = Panel::right("figures").frame(bar(ui, 0, 0)).resizable(false);
        figures.exact_size(320.0).show(ui, |ui| inspector::inspector_ui(ui, cx));
        CentralPanel::no_frame().show(ui, |ui| canvas_ui(ui, cx, &mut states.canvas));
    } else {
        bars_ui(ui, cx, &states.canvas);
        sides_ui(ui, cx, &mut states.list);
        middle_ui(ui, cx, &mut states.canvas);
    }
    let above_bars = insight_bar::insight_bar_ui(ui.ctx(), cx, states.canvas.rect());
    modal_ui(ui.ctx(), cx, &mut states.dialogs);
    toasts_ui(ui.ctx(), cx, &mut states.toasts, above_bars);
}

fn bars_ui(ui: &mut Ui, cx: &mut Cx, canvas: &Canvas) {
    Panel::top("menus").frame(bar(ui, 6, 3)).show(ui, |ui| menus::menu_bar_ui(ui, cx));
    Panel::top("tools").frame(bar(ui, 10, 7)).show(ui, |ui| toolbar::toolbar_ui(ui, cx));
    let status = Panel::bottom("status").frame(bar(ui, 12, 3));
    status.show(ui, |ui| status_bar::status_bar_ui(ui, cx, canvas));
}

fn sides_ui(ui: &mut Ui, cx: &mut Cx, list: &mut MazeList) {
    let settings = cx.workbench.settings();
    if settings.shows.maze_list && ui.available_width() > 700.0 {
        let panel = Panel::left("mazes").frame(bar(ui, 0, 0));
        let widest = (ui.available_width() - 640.0).clamp(280.0, 640.0);
        let panel = panel.default_size(settings.list_width).size_range(140.0..=widest);
        let width = panel.show(ui, |ui| maze_list_ui(ui, cx, list)).response.rect.width();
        if (width - settings.list_width).abs() >= 1.0 {
            cx.send(Action::Set(Setting::ListWidth(width)));
        }
    }
    let widths = 300.0..=(ui.available_width() - 280.0).clamp(300.0, 520.0);
    let panel = Panel::right("inspector").frame(bar(ui, 0, 0));
    let panel = panel.default_size(settings.inspector_width).size_range(widths);
    let width = panel.show(ui, |ui| inspector::inspector_ui(ui, cx)).response.rect.width();
    if (width - settings.inspector_width).abs() >= 1.0 {
        cx.send(Action::Set(Setting::InspectorWidth(width)));
    }
}

fn middle_ui(ui: &mut Ui, cx: &mut Cx, canvas: &mut Canvas) {
    let workbench = cx.workbench;
    let is_testing = workbench.settings().shows.test_panel;
    if workbench.shows_getting_started() && workbench.play().is_none() && !is_testing {
        let margin = Margin { left: 14, right: 14, top: 10, bottom: 0 };
        Panel::top("getting started")
            .frame(Frame::new().fill(Theme::of(ui).canvas).inner_margin(margin))
            .show_separator_line(false)
            .show(ui, |ui| getting_started_ui(ui, cx));
    }
    Panel::top("heading")
        .frame(bar(ui, 14, 8).fill(Theme::of(ui).canvas))
        .show_separator_line(false)
        .show(ui, |ui| heading::heading_ui(ui, cx));
    if let Some(trials) = workbench.trials()
        && is_testing
    {
        // The grades table needs more room than a report, so each has its own panel id and height.
        let (name, height) = match trials.grades {
            Some(_) => ("grades", 0.6 * ui.available_height()),
            None => ("trial", 240.0),
        };
        Panel::bottom(name)
            .frame(bar(ui, 14, 8))
            .resizable(true)
            .default_size(height)
            .size_range(150.0..=(ui.available_height() - 90.0).max(150.0))
            .show(ui, |ui| test_panel::test_panel_ui(ui, cx, trials));
    }
    CentralPanel::no_frame().show(ui, |ui| canvas_ui(ui, cx, canvas));
}

fn bar(ui: &Ui, margin_x: i8, margin_y: i8) -> Frame {
    Frame::new().fill(Theme::of(ui).panel).inner_margin(Margin::symmetric(margin_x, margin_y))
}
