use std::sync::Arc;

use super::driver::{Driver, set};
use crate::editor::{Button, Field};
use crate::grading::{ReportStatus, Verdict};
use crate::maze::judge;
use crate::maze::{Anchor, Pos, Size};
use crate::solve::ScoreChange;
use crate::testing::rows;
use crate::workbench::commands::Command;
use crate::workbench::files::FileAction;
use crate::workbench::{Action, DialogAction, Edit, Overlay};

#[test]
fn words_do_not_restart_the_what_if_map_but_a_wall_does() {
    let mut driver = Driver::with(&["@.A.<"]);
    driver.run(Command::Overlay(Overlay::WhatIf));
    let map = |driver: &Driver| Arc::clone(driver.workbench.answers().unwrap().what_if().unwrap());
    let first = map(&driver);
    driver.set_field(Field::Name("New".into()));
    driver.set_field(Field::Notes("New".into()));
    assert!(Arc::ptr_eq(&first, &map(&driver)));
    driver.paint(1, 0);
    driver.wait_until(|driver| driver.workbench.answers().unwrap().what_if().is_ok());
    assert!(!Arc::ptr_eq(&first, &map(&driver)));
}

#[test]
fn a_stroke_always_has_a_what_if_map_to_draw_and_ends_with_its_own() {
    let mut driver = Driver::with(&["@.A.< ..... ....."]);
    driver.run(Command::Overlay(Overlay::WhatIf));
    let press = Edit::Press { cell: Pos::new(1, 0), button: Button::Paint, join: false };
    for edit in [press, Edit::DragTo(Pos::new(1, 1)), Edit::DragTo(Pos::new(3, 1))] {
        driver.apply(Action::Edit(edit));
        assert!(driver.workbench.answers().unwrap().what_if_to_draw().is_ok());
    }
    driver.wait_until(|driver| driver.workbench.answers().unwrap().what_if().is_ok());
    let map = driver.workbench.answers().unwrap().what_if_to_draw().unwrap();
    assert_eq!(map.effect(Pos::new(2, 2)), Some(ScoreChange::Impossible));
}

#[test]
fn a_large_mazes_answer_is_never_an_old_one() {
    let mut driver = Driver::with(&["@A.<"]);
    driver.run(Command::Resize);
    let size = Size::clamped(200, 200);
    let anchor = Anchor::default();
    driver.apply(Action::Dialog(DialogAction::Resize { size, anchor }));
    for x in [2, 3] {
        driver.paint(x, x - 2);
        driver.wait_until(|driver| driver.workbench.answers().unwrap().analysis().is_ok());
        let analysis = driver.workbench.answers().unwrap().analysis().unwrap();
        assert_eq!(analysis.outcome, crate::solve::outcome_of(driver.workbench.editor().shown()));
    }
}

#[test]
fn playing_is_given_no_answer_and_changes_nothing() {
    let mut driver = Driver::with(&["@.A.<"]);
    let id = driver.workbench.editor().document().entry().id;
    driver.run(Command::Play);
    driver.paint(1, 0);
    assert!(driver.workbench.answers().is_none());
    assert!(driver.workbench.list_score(id).is_none());
    assert!(driver.workbench.play().unwrap().best_route().is_none());
    assert_eq!(driver.rows(), "@.A.<");
}

#[test]
fn playing_skips_drafts_and_never_falls_back_into_editing() {
    let mut driver = Driver::with(&["@A<", "@A.", "<A@", "A.."]);
    let playing = |driver: &Driver| rows(driver.workbench.play().unwrap().puzzle());
    driver.run(Command::Play);
    for _ in 0..2 {
        driver.run(Command::NextMaze);
        assert_eq!(playing(&driver), "<A@");
    }
    driver.apply(Action::ShowMaze(driver.workbench.editor().document().entries()[1].id));
    assert_eq!(playing(&driver), "<A@");
    driver.run(Command::PreviousMaze);
    assert_eq!(playing(&driver), "@A<");
}

#[test]
fn a_contest_set_waits_for_the_stroke_to_end_and_is_one_step() {
    let mut driver = Driver::with(&["@.A<"]);
    driver.apply_alone(Action::Run(Command::AddContestSet));
    let cell = Pos::new(1, 0);
    let button = Button::Paint;
    driver.apply(Action::Edit(Edit::Press { cell, button, join: false }));
    driver.wait_until(|driver| driver.workbench.contest.as_ref().unwrap().progress() >= 1.0);
    assert_eq!(driver.seen().len(), 1);
    driver.apply(Action::Release);
    driver.wait_until(|driver| driver.seen().iter().filter(|maze| maze.starts_file).count() == 17);
    driver.run(Command::Undo);
    assert_eq!(driver.seen(), set(&["@*A<"]));
}

#[test]
fn mazes_that_are_added_after_the_contest_tests_share_a_new_file() {
    let mut driver = Driver::with(&["@.A<"]);
    driver.run(Command::AddContestSet);
    driver.wait_until(|driver| driver.seen().len() > 1);
    let end = driver.seen().len();
    driver.run(Command::AddMaze);
    driver.run(Command::AddMaze);
    let files = judge::files(&Vec::from_iter(&driver.seen()), judge::MAX_CASES);
    assert_eq!(files.last(), Some(&(end..end + 2)));
}

#[test]
fn a_dropped_source_file_becomes_the_solution_to_test() {
    let mut driver = Driver::with(&["@A<"]);
    let source = driver.path("mine.cpp");
    driver.apply(Action::File(FileAction::Open(vec![source.clone()])));
    assert_eq!(driver.workbench.settings().solution.program, source.to_str().unwrap());
    assert!(driver.workbench.settings().shows.test_panel);
    assert_eq!(driver.rows(), "@A<");
}

#[cfg(unix)]
mod solution_tests {
    use super::*;
    use crate::workbench::{Setting, SolutionSettings, TestKind};

    const ALWAYS_IMPOSSIBLE: &str = "-c 'read count; echo Case 1:; echo Impossible'";

    fn start(driver: &mut Driver, kind: TestKind, program: &str, arguments: &str) {
        let solution = SolutionSettings {
            program: program.into(),
            arguments: arguments.into(),
            time_limit_ms: 600_000,
            memory_limit_mb: 32,
            worst_cases: false,
        };
        driver.apply(Action::Set(Setting::Solution(solution)));
        driver.apply(Action::StartTest(kind));
    }

    fn status(driver: &Driver) -> ReportStatus {
        driver.workbench.testing().unwrap().report.as_ref().unwrap().status
    }

    fn has_failed(driver: &Driver) -> bool {
        status(driver) == ReportStatus::Failed
    }

    #[test]
    fn a_fail_mark_follows_its_maze_until_the_puzzle_changes() {
        let mut driver = Driver::with(&["@.A<", "@<"]);
        let mark = |driver: &Driver| {
            let entry = driver.workbench.editor().document().entry();
            driver.workbench.testing().unwrap().failure_of(entry)
        };
        start(&mut driver, TestKind::OnThisSet, "sh", ALWAYS_IMPOSSIBLE);
        driver.wait_until(has_failed);
        driver.set_field(Field::Name("Renamed".into()));
        driver.run(Command::MoveMazeDown);
        assert_eq!(mark(&driver), Some(Verdict::WrongAnswer));
        driver.paint(1, 0);
        assert_eq!(mark(&driver), None);
    }

    #[test]
    fn a_report_says_whose_it_is_once_another_program_is_named() {
        let mut driver = Driver::with(&["@.A<"]);
        let reason = |Driver { workbench, .. }: &Driver| {
            let solution = &workbench.settings().solution;
            let document = workbench.editor().document();
            workbench
                .testing()
                .unwrap()
                .why_outdated(solution, document)
                .map(|message| message.to_string())
        };
        start(&mut driver, TestKind::OnThisSet, "sh", ALWAYS_IMPOSSIBLE);
        driver.wait_until(has_failed);
        assert_eq!(reason(&driver), None);
        let other = SolutionSettings { program: "other.cpp".into(), ..SolutionSettings::default() };
        driver.apply(Action::Set(Setting::Solution(other)));
        assert_eq!(reason(&driver).as_deref(), Some("These results are for sh."));
    }

    #[test]
    fn a_finished_stress_test_leaves_a_busy_user_on_their_maze() {
        let mut driver = Driver::with(&["@.A.<"]);
        start(&mut driver, TestKind::Thorough, "sh", ALWAYS_IMPOSSIBLE);
        driver.paint(1, 0);
        driver.wait_until(has_failed);
        assert_eq!(driver.seen().len(), 2);
        assert_eq!(driver.rows(), "@*A.<");
    }

    #[test]
    fn a_dropped_folder_is_graded_and_a_row_shows_its_failing_maze() {
        let mut driver = Driver::with(&["@.A<"]);
        let folder = driver.path("class");
        std::fs::create_dir(&folder).unwrap();
        for (name, answer) in [("=1+1.rs", "Impossible"), ("b.rs", "The best score is 7.")] {
            let code = format!(
                "fn main() {{ std::io::stdin().lines().count(); println!(\"Case 1:\\n{answer}\") }}"
            );
            std::fs::write(folder.join(name), code).unwrap();
        }
        let has_ended = |driver: &Driver| driver.workbench.testing().unwrap().progress().is_none();
        driver.apply(Action::File(FileAction::Open(vec![folder.clone()])));
        driver.apply(Action::StartTest(TestKind::Thorough));
        driver.wait_until(has_ended);
        // Not every computer that runs the tests can sandbox a program.
        if driver.workbench.testing().unwrap().needs_trust(&driver.workbench.settings().solution) {
            driver.apply(Action::RunUnconfined);
            driver.wait_until(has_ended);
        }
        assert_eq!(driver.workbench.testing().unwrap().grades.as_ref().unwrap().rows.len(), 2);

        driver.apply(Action::ChooseGrade(folder.join("=1+1.rs")));
        let first = driver.workbench.editor().shown().clone();
        assert!(crate::solve::best_score_of(&first).is_some());
        assert!(!driver.workbench.editor().document().entries()[1].to_maze().starts_file);
        driver.apply(Action::ChooseGrade(folder.join("b.rs")));
        assert_ne!(crate::solve::best_score_of(driver.workbench.editor().shown()), Some(7));
        assert_eq!(driver.seen().len(), 2);
        assert_eq!(driver.workbench.editor().document().current(), 1);
    }

    #[test]
    fn again_on_save_repeats_the_test_for_that_program_alone() {
        let mut driver = Driver::with(&["@A<"]);
        let script = driver.path("mine.sh");
        driver.write("mine.sh", "read count; echo Case 1:; echo Impossible");
        start(&mut driver, TestKind::OnThisSet, "sh", &format!("'{}'", script.display()));
        driver.wait_until(has_failed);
        driver.apply(Action::WatchSolution(true));
        driver.write("mine.sh", "read count; echo Case 1:; echo The best score is 7.");
        // Some file systems keep times only to the second.
        std::fs::File::open(script).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
        driver.wait_until(|driver| status(driver) == ReportStatus::Passed);
        start(&mut driver, TestKind::OnThisSet, "true", "");
        assert!(!driver.workbench.testing().unwrap().is_watching());
    }

    #[test]
    fn a_signal_stops_the_solution_that_is_running() {
        let mut driver = Driver::with(&["@.A.<"]);
        let file = driver.path("pid");
        let script = format!("-c 'echo $$ > \"$0\"; exec sleep 600' '{}'", file.display());
        start(&mut driver, TestKind::OnThisSet, "sh", &script);
        let pid = || std::fs::read_to_string(&file).unwrap_or_default();
        driver.wait_until(|_| pid().ends_with('\n'));
        let probe = || {
            std::process::Command::new("sh").args(["-c", &format!("kill -0 {}", pid())]).output()
        };
        let is_alive = || probe().unwrap().status.success();
        assert!(is_alive());
        driver.apply(Action::Terminate);
        assert!(!is_alive());
    }
}
