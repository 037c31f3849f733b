//! Tests of the Maze menu's commands with several mazes selected.

use super::driver::Driver;
use crate::editor::{ListClick, Reshape};
use crate::maze::{Anchor, Axis, Size, Turn};
use crate::testing::rows;
use crate::workbench::answers::SortKey;
use crate::workbench::commands::Command;
use crate::workbench::{Action, DialogAction, JobResult};

const MAZES: [&str; 3] = ["@*A.<", "<*A.@", "A*@.<"];

/// Returns a driver with the first and last mazes selected, and the last maze shown.
fn with_two_selected() -> Driver {
    let mut driver = Driver::with(&MAZES);
    let last = driver.workbench.editor().document().entries()[2].id;
    driver.apply(Action::ClickInList(last, ListClick::Toggle));
    driver
}

fn all_rows(driver: &Driver) -> Vec<String> {
    driver.seen().iter().map(|maze| rows(maze)).collect()
}

#[test]
fn each_transform_does_to_every_selected_maze_what_it_does_to_one() {
    for reshape in enum_iterator::all::<Reshape>().filter(|reshape| !reshape.is_at_cursor()) {
        let alone = |maze| {
            let mut driver = Driver::with(&[maze]);
            driver.run(Command::Reshape(reshape));
            driver.rows()
        };
        let mut driver = with_two_selected();
        driver.run(Command::Reshape(reshape));
        assert_eq!(all_rows(&driver), [&alone(MAZES[0]), MAZES[1], &alone(MAZES[2])]);
        assert_eq!(driver.workbench.editor().selected_mazes(), [0, 2]);
        driver.run(Command::Undo);
        assert_eq!(all_rows(&driver), MAZES, "{reshape:?}");
    }
}

#[test]
fn resizing_several_says_how_many_lose_a_marker() {
    let mut driver = with_two_selected();
    driver.run(Command::Resize);
    let size = Size::clamped(2, 1);
    driver.apply(Action::Dialog(DialogAction::Resize { size, anchor: Anchor::default() }));
    assert_eq!(all_rows(&driver), ["@*", MAZES[1], "A*"]);
    assert!(driver.says("from 2 mazes"));
}

#[test]
fn sorting_and_starting_a_test_file_keep_to_the_selection() {
    let mut driver = with_two_selected();
    driver.run(Command::StartTestFile);
    let starts: Vec<bool> = driver.seen().iter().map(|maze| maze.starts_file).collect();
    assert_eq!(starts, [true, false, true]);
    let keys = [2, 0, 1].map(|steps| SortKey::Solvable { level: None, jewels: 1, steps });
    driver.apply(Action::TakeResult(JobResult::SortKeys(keys.to_vec().into())));
    assert_eq!(all_rows(&driver), [MAZES[2], MAZES[1], MAZES[0]]);
}

#[test]
fn a_command_for_one_maze_says_so_and_deselects_the_others() {
    let mut driver = with_two_selected();
    driver.run(Command::Reshape(Reshape::Delete(Axis::Column)));
    assert!(driver.says("only \"Maze 3\" is selected"));
    driver.run(Command::Reshape(Reshape::Turn(Turn::FlipLeftRight)));
    assert_eq!(all_rows(&driver), [MAZES[0], MAZES[1], "<.@*"]);
}
