//! The report on a solution, in the panel for testing solutions.

use eframe::egui::{Label, RichText, Ui};

use crate::editor::MazeId;
use crate::format::write_judge_input;
use crate::grading::{FileRun, Report, ReportStatus};
use crate::maze::{Maze, Puzzle};
use crate::ui::cx::Cx;
use crate::ui::kit::theme::{Theme, bold};
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::quiet_button;
use crate::words::{Message, msg};
use crate::workbench::commands::Command;
use crate::workbench::{Action, SolutionTests, ViewPart};

/// The most test files that the report describes. Later failures are only marked in the maze list.
const MOST_FILES: usize = 100;

pub struct TestedMaze<'a> {
    pub puzzle: &'a Puzzle,
    pub name: &'a str,
    /// The maze's id, if the maze belongs to the document.
    pub id: Option<MazeId>,
}

pub fn report_ui(ui: &mut Ui, cx: &mut Cx, report: &Report, testing: &SolutionTests) {
    let theme = Theme::of(ui);
    let document = cx.workbench.editor().document();
    let outdated = testing.why_outdated(&cx.workbench.settings().solution, document);
    if let Some(reason) = &outdated {
        ui.colored_label(theme.warning, tr!(reason));
    }
    let color = match report.status {
        _ if outdated.is_some() => theme.weak,
        ReportStatus::Passed if testing.was_thorough() => theme.good,
        ReportStatus::Failed => theme.danger,
        ReportStatus::Passed | ReportStatus::Unfinished => ui.visuals().text_color(),
    };
    let headline = RichText::new(tr!(report.headline)).font(bold(13.0)).color(color);
    ui.add(Label::new(headline).selectable(true));
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().interact_size.y = 20.0;
    ui.spacing_mut().button_padding = [0.0, 0.0].into();
    for advice in &report.advice {
        passage_ui(ui, advice);
    }
    let tested = |index: usize| {
        let entry = testing.tested.get(index)?;
        Some(TestedMaze { puzzle: &entry.puzzle, name: &entry.name, id: Some(entry.id) })
    };
    for file_run in FileRun::noteworthy(&report.file_runs).take(MOST_FILES) {
        if report.file_runs.len() > 1 {
            ui.weak(tr!(file_run.heading()));
        }
        file_run_ui(ui, cx, file_run, tested);
    }
    if let Some(cost) = &report.cost {
        ui.weak(tr!(cost));
    }
    if let Some(warnings) = &report.warnings {
        passage_ui(ui, warnings);
    }
}

/// Shows the failures in one test file. `tested` returns the maze at an index in the tested set.
pub fn file_run_ui<'a>(
    ui: &mut Ui,
    cx: &mut Cx,
    file_run: &FileRun,
    tested: impl Fn(usize) -> Option<TestedMaze<'a>>,
) {
    for (index, cause) in file_run.failures() {
        let Some(TestedMaze { name, id, .. }) = tested(index) else { continue };
        let line = msg!("at-place", place = file_run.file.case_label(index, name), cause);
        match id {
            None => passage_ui(ui, &line),
            Some(id) => {
                let link = ui.add(quiet_button(ui, tr!(line)).wrap());
                if link.on_hover_text(tr!("show-missed-route")).clicked() {
                    show_route(cx, id);
                }
            }
        }
    }
    for note in &file_run.judged.notes {
        passage_ui(ui, note);
    }
    let puzzles: Option<Vec<&Puzzle>> =
        file_run.file.mazes.clone().map(|index| Some(tested(index)?.puzzle)).collect();
    if let Some(puzzles) = puzzles
        && !file_run.judged.is_regardless_of_input
        && ui.add(quiet_button(ui, tr!("copy-test-file"))).clicked()
    {
        let mazes: Vec<Maze> = puzzles.into_iter().cloned().map(Maze::from).collect();
        cx.send(Action::CopyText(write_judge_input(&mazes).unwrap_or_default()));
    }
}

/// Shows a selectable message. A message of several lines is a program's own output, so it is shown
/// in monospace to keep its columns aligned.
pub fn passage_ui(ui: &mut Ui, message: &Message) {
    let text = tr!(message);
    let passage = if text.contains('\n') { RichText::new(text).monospace() } else { text.into() };
    ui.add(Label::new(passage).selectable(true));
}

fn show_route(cx: &mut Cx, maze: MazeId) {
    if cx.workbench.editor().document().index_of(maze).is_none() {
        cx.send(Action::Notify(msg!("tested-maze-deleted")));
    }
    cx.send(Action::ShowMaze(maze));
    if !cx.workbench.settings().shows.route {
        cx.run(Command::Show(ViewPart::Route));
    }
}
