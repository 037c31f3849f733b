//! The table of a class's grades, in the panel for testing solutions.

use eframe::egui::{
    Align, Frame, Label, Layout, Margin, Rect, RichText, Role, Sense, Ui, UiBuilder, WidgetInfo,
    vec2,
};
use enum_iterator::all;

use super::test_report::{TestedMaze, file_run_ui, passage_ui};
use crate::grading::{Column, FileRun, Grade, TestFile};
use crate::ui::cx::Cx;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::paint_card;
use crate::words::ToMessage;
use crate::workbench::{Action, Grades, SolutionTests};

const ROW_HEIGHT: f32 = 22.0;
/// In a panel narrower than this, the failed files and the hint show only in an expanded row.
const LEAST_WIDTH_FOR_HINTS: f32 = 620.0;
/// In a panel narrower than this, the table shows only the solution and its verdict.
const LEAST_WIDTH_FOR_FIGURES: f32 = 440.0;

pub fn grades_ui(
    ui: &mut Ui,
    cx: &mut Cx,
    Grades { files, rows }: &Grades,
    testing: &SolutionTests,
) {
    let theme = Theme::of(ui);
    let language = cx.workbench.language();
    let (_, heading) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    cells_ui(ui, heading, |column| {
        RichText::new(tr!(column.heading(*files))).small().color(theme.weak)
    });
    for grade in rows {
        let (rect, row) =
            ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
        let is_open = testing.chosen.as_ref() == Some(&grade.path);
        row.widget_info(|| WidgetInfo::selected(Role::Button, true, is_open, &grade.name));
        if ui.is_rect_visible(rect) {
            paint_card(ui, &row, is_open);
            cells_ui(ui, rect, |column| {
                let text = RichText::new(column.text(grade, language));
                match column {
                    Column::Verdict if grade.report.is_err() => text.color(theme.warning),
                    Column::Verdict if !grade.is_accepted() => text.color(theme.danger),
                    Column::Verdict if testing.was_thorough() => text.color(theme.good),
                    Column::Verdict => RichText::new(tr!("verdict-no-failure")),
                    Column::Hint => text.color(theme.weak),
                    _ => text,
                }
            });
        }
        if row.clicked() {
            cx.send(Action::ChooseGrade(grade.path.clone()));
        }
        if is_open {
            let margin = Margin { left: 18, right: 6, top: 2, bottom: 8 };
            Frame::new().inner_margin(margin).show(ui, |ui| details_ui(ui, cx, grade));
        }
    }
}

fn cells_ui(ui: &mut Ui, row: Rect, text: impl Fn(Column) -> RichText) {
    let has_hints = row.width() >= LEAST_WIDTH_FOR_HINTS;
    let mut rest = row.shrink2(vec2(6.0, 0.0));
    let has_figures = row.width() >= LEAST_WIDTH_FOR_FIGURES;
    let has_room_for = |column: &Column| match column {
        Column::Solution | Column::Verdict => true,
        Column::Passed | Column::Seconds | Column::Megabytes => has_figures,
        Column::FailedFiles | Column::Hint => has_hints,
    };
    for column in all::<Column>().filter(has_room_for) {
        let width = match column {
            Column::Solution if has_hints => 0.16 * row.width(),
            Column::Solution if has_figures => row.width() - 360.0,
            Column::Solution => row.width() - 152.0,
            Column::Verdict => 130.0,
            Column::Passed => 80.0,
            Column::Seconds => 52.0,
            Column::Megabytes => 40.0,
            Column::FailedFiles => 92.0,
            Column::Hint => rest.width(),
        };
        let cell = rest.with_max_x((rest.left() + width).min(rest.right()));
        rest.min.x = (cell.right() + 10.0).min(rest.right());
        let layout = if column.is_number() { Layout::right_to_left } else { Layout::left_to_right };
        let mut cell = ui.new_child(UiBuilder::new().max_rect(cell).layout(layout(Align::Center)));
        cell.add(Label::new(text(column)).truncate().selectable(false));
    }
}

fn details_ui(ui: &mut Ui, cx: &mut Cx, grade: &Grade) {
    match &grade.report {
        Ok(report) => {
            let failed = report.failed_subjects();
            for line in [&report.headline].into_iter().chain(&failed).chain(&report.advice) {
                passage_ui(ui, line);
            }
            if let Some(failure) = &report.smallest_failure {
                let file = TestFile::numbered(1, 0..failure.mazes.len());
                let tested = |index: usize| {
                    Some(TestedMaze { puzzle: failure.mazes.get(index)?, name: "", id: None })
                };
                file_run_ui(ui, cx, &FileRun { file, judged: failure.judged.clone() }, tested);
            }
            if let Some(warnings) = &report.warnings {
                passage_ui(ui, warnings);
            }
        }
        Err(error) => passage_ui(ui, &error.sentence()),
    }
}
