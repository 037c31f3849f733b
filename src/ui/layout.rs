//! Where each panel goes.

use eframe::egui::{CentralPanel, Frame, Margin, Panel, Rect, Ui, UiBuilder};

use super::canvas::{Canvas, canvas_ui};
use super::cx::Cx;
use super::dialogs::{DialogStates, modal_ui};
use super::kit::theme::Theme;
use super::panels::getting_started::{getting_started_line_ui, getting_started_ui};
use super::panels::maze_list::{MazeList, maze_list_ui};
use super::panels::toasts::{Toasts, toasts_ui};
use super::panels::{heading, insight_bar, inspector, menus, status_bar, test_panel, toolbar};
use super::room::{
    GettingStartedForm, LEAST_INSPECTOR_WIDTH, LEAST_LAYOUT, LEAST_LIST_WIDTH,
    LEAST_TEST_PANEL_HEIGHT, ListForm, Room, STRIP_WIDTH, TestPanelPlace, Wanted, is_low,
};
use crate::workbench::{Action, Setting, Workbench};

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
    let window = Rect::from_min_size(ui.max_rect().min, ui.max_rect().size().max(LEAST_LAYOUT));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(window));
    if cx.workbench.is_presenting() {
        let figures = Panel::right("figures").frame(bar(ui, 0, 0)).resizable(false);
        figures.exact_size(320.0).show(ui, |ui| inspector::inspector_ui(ui, cx));
        CentralPanel::no_frame().show(ui, |ui| canvas_ui(ui, cx, &mut states.canvas));
    } else {
        let room = Room::share_out(window.size(), wanted_parts(cx.workbench));
        bars_ui(ui, cx, &room, &states.canvas);
        left_side_ui(ui, cx, &room, &mut states.list);
        right_side_ui(ui, cx, &room);
        middle_ui(ui, cx, &room, &mut states.canvas);
    }
    let above_bars = insight_bar::insight_bar_ui(ui.ctx(), cx, states.canvas.rect());
    modal_ui(ui.ctx(), cx, &mut states.dialogs);
    toasts_ui(ui.ctx(), cx, &mut states.toasts, above_bars);
}

fn wanted_parts(workbench: &Workbench) -> Wanted {
    let shows = workbench.settings().shows;
    let is_editing = workbench.play().is_none();
    Wanted {
        getting_started: workbench.shows_getting_started() && is_editing && !shows.test_panel,
        list: shows.maze_list,
        test_panel: shows.test_panel && is_editing,
    }
}

fn bars_ui(ui: &mut Ui, cx: &mut Cx, room: &Room, canvas: &Canvas) {
    Panel::top("menus").frame(bar(ui, 6, 3)).show(ui, |ui| {
        menus::menu_bar_ui(ui, cx, |ui, cx| {
            if room.getting_started == Some(GettingStartedForm::Line) {
                getting_started_line_ui(ui, cx);
            }
        });
    });
    Panel::top("tools").frame(bar(ui, 10, 7)).show(ui, |ui| toolbar::toolbar_ui(ui, cx));
    let status = Panel::bottom("status").frame(bar(ui, 12, 3));
    status.show(ui, |ui| status_bar::status_bar_ui(ui, cx, canvas));
}

fn left_side_ui(ui: &mut Ui, cx: &mut Cx, room: &Room, list: &mut MazeList) {
    let saved_width = cx.workbench.settings().list_width;
    let Some(form) = room.list else { return };
    let panel = match form {
        ListForm::Strip => Panel::left("strip").resizable(false).exact_size(STRIP_WIDTH),
        ListForm::Cards => {
            let spare = ui.available_width() - room.least_board_width - LEAST_INSPECTOR_WIDTH;
            let widths = LEAST_LIST_WIDTH..=spare.clamp(LEAST_LIST_WIDTH, 640.0);
            Panel::left("mazes").default_size(saved_width).size_range(widths)
        }
    };
    let shown = panel.frame(bar(ui, 0, 0)).show(ui, |ui| maze_list_ui(ui, cx, list, form));
    let width = shown.response.rect.width();
    if form == ListForm::Cards && (width - saved_width).abs() >= 1.0 {
        cx.send(Action::Set(Setting::ListWidth(width)));
    }
}

fn right_side_ui(ui: &mut Ui, cx: &mut Cx, room: &Room) {
    let spare = ui.available_width() - room.least_board_width;
    let widths = LEAST_INSPECTOR_WIDTH..=spare.clamp(LEAST_INSPECTOR_WIDTH, 520.0);
    if let Some(testing) = cx.workbench.testing()
        && room.test_panel == Some(TestPanelPlace::InPlaceOfInspector)
    {
        let panel = Panel::right("tests beside").frame(bar(ui, 14, 8));
        let panel = panel.default_size(400.0).size_range(widths);
        panel.show(ui, |ui| test_panel::test_panel_ui(ui, cx, testing));
        return;
    }
    let saved_width = cx.workbench.settings().inspector_width;
    let panel = Panel::right("inspector").frame(bar(ui, 0, 0));
    let panel = panel.default_size(saved_width).size_range(widths);
    let width = panel.show(ui, |ui| inspector::inspector_ui(ui, cx)).response.rect.width();
    if (width - saved_width).abs() >= 1.0 {
        cx.send(Action::Set(Setting::InspectorWidth(width)));
    }
}

fn middle_ui(ui: &mut Ui, cx: &mut Cx, room: &Room, canvas: &mut Canvas) {
    if room.getting_started == Some(GettingStartedForm::Card) {
        let margin = Margin { left: 14, right: 14, top: 10, bottom: 0 };
        Panel::top("getting started")
            .frame(Frame::new().fill(Theme::of(ui).canvas).inner_margin(margin))
            .show_separator_line(false)
            .show(ui, |ui| getting_started_ui(ui, cx));
    }
    let mut margin = Margin::symmetric(14, 8);
    if is_low(ui.ctx().content_rect().size()) {
        margin = Margin { top: 5, bottom: 0, ..margin };
    }
    Panel::top("heading")
        .frame(Frame::new().fill(Theme::of(ui).canvas).inner_margin(margin))
        .show_separator_line(false)
        .show(ui, |ui| heading::heading_ui(ui, cx));
    if let Some(testing) = cx.workbench.testing()
        && room.test_panel == Some(TestPanelPlace::BelowBoard)
    {
        // The grades table needs more room than a report, so each has its own panel id and height.
        let (name, height) = match testing.grades {
            Some(_) => ("grades", 0.6 * ui.available_height()),
            None => ("tests below", 240.0),
        };
        let spare = ui.available_height() - room.least_board_area / ui.available_width();
        Panel::bottom(name)
            .frame(bar(ui, 14, 8))
            .resizable(true)
            .default_size(height)
            .size_range(LEAST_TEST_PANEL_HEIGHT..=spare.max(LEAST_TEST_PANEL_HEIGHT))
            .show(ui, |ui| test_panel::test_panel_ui(ui, cx, testing));
    }
    CentralPanel::no_frame().show(ui, |ui| canvas_ui(ui, cx, canvas));
}

fn bar(ui: &Ui, margin_x: i8, margin_y: i8) -> Frame {
    Frame::new().fill(Theme::of(ui).panel).inner_margin(Margin::symmetric(margin_x, margin_y))
}
