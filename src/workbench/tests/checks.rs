//! Tests of the designer's answer, the checks and the suggestions, with no window.

use super::driver::Driver;
use crate::editor::{Button, Tool};
use crate::maze::{Check, Direction, Intent, Pos, Wish};
use crate::solve::outcome_of;
use crate::suggest::{Kind, Suggestion};
use crate::testing::{is_plainly_fair, jewel};
use crate::workbench::commands::Command;
use crate::workbench::{Action, ChecksAction, Edit, Section, Setting};

const DRAFT: &str =
    "@..A...B... .**.***.**. .C...<..... .**.***.**. ........... .**.***.**D ...........";

impl Driver {
    fn suggestion(&mut self) -> Suggestion {
        self.wait_until(|driver| driver.workbench.checks.advice(Kind::Moves).is_ok());
        self.workbench.checks.suggestion(Kind::Moves).unwrap().clone()
    }

    fn checks(&mut self, action: ChecksAction) {
        self.apply(Action::Checks(action));
    }

    fn intent(&self) -> Intent {
        self.workbench.editor().shown().intent()
    }

    /// Returns the letters marked Take and those marked Leave, as in "AB/C".
    fn answer(&self) -> String {
        format!("{}/{}", self.intent().take(), self.intent().leave())
    }

    fn drag(&mut self, button: Button, cells: &[[i32; 2]]) {
        let cell = Pos::new(cells[0][0], cells[0][1]);
        self.apply(Action::Edit(Edit::Press { cell, button, join: false }));
        for &[x, y] in cells {
            self.apply(Action::Edit(Edit::DragTo(Pos::new(x, y))));
        }
        self.apply(Action::Release);
    }
}

#[test]
fn an_edit_withdraws_the_suggestion_before_it_can_be_applied() {
    let mut driver = Driver::with(&[DRAFT]);
    driver.suggestion();
    let press = Edit::Press { cell: Pos::new(1, 0), button: Button::Paint, join: false };
    driver.apply_alone(Action::Edit(press));
    driver.apply_alone(Action::Checks(ChecksAction::Apply(Kind::Moves)));
    assert_eq!(driver.rows(), DRAFT.replacen("@.", "@*", 1));
}

#[test]
fn a_drawn_route_becomes_the_answer_and_stays_so_in_a_harder_puzzle() {
    let mut driver = Driver::with(&[DRAFT]);
    driver.run(Command::Tool(Tool::Answer));
    driver.drag(
        Button::Paint,
        &[[0, 0], [0, 2], [1, 2], [0, 2], [0, 6], [10, 6], [10, 5], [10, 2], [5, 2]],
    );
    assert_eq!(driver.answer(), "CD/AB");
    for level in [2, 3] {
        let first = driver.suggestion();
        driver.checks(ChecksAction::AnotherWay(Kind::Moves));
        assert_ne!(driver.suggestion().changes, first.changes);
        driver.checks(ChecksAction::Apply(Kind::Moves));
        let puzzle = driver.workbench.editor().shown();
        assert!(is_plainly_fair(puzzle));
        let taken = outcome_of(puzzle).route().unwrap().jewels();
        assert_eq!(taken.without(jewel('E')).to_string(), "CD");
        assert_eq!(driver.workbench.answers.level(), Some(level.into()));
        driver.run(Command::MakeHarder);
    }
}

#[test]
fn a_slip_across_a_wall_takes_no_jewel_and_a_click_goes_round_the_three_states() {
    let mut driver = Driver::with(&["@.....A *****B. <......"]);
    driver.run(Command::Tool(Tool::Answer));
    driver.drag(Button::Paint, &[[0, 0], [1, 0], [1, 1], [1, 2], [1, 1], [2, 0], [6, 0]]);
    assert_eq!(driver.answer(), "A/B");
    for answer in ["/AB", "/B", "A/B"] {
        driver.drag(Button::Paint, &[[6, 0]]);
        assert_eq!(driver.answer(), answer);
    }
    driver.run(Command::Undo);
    assert_eq!(driver.answer(), "/B");
}

#[test]
fn a_mark_moves_with_its_jewel_is_relettered_with_it_and_goes_when_it_goes() {
    let mut driver = Driver::with(&["@A....<"]);
    driver.checks(ChecksAction::SetWish(jewel('A'), Some(Wish::Leave)));
    driver.drag(Button::Paint, &[[1, 0], [2, 0]]);
    driver.run(Command::Tool(Tool::Select));
    driver.drag(Button::Paint, &[[1, 0], [2, 0]]);
    driver.run(Command::MoveCursor(Direction::Right));
    assert_eq!((driver.rows().as_str(), driver.answer().as_str()), ("@..A..<", "/A"));

    driver.run(Command::Copy);
    driver.apply(Action::Hover(Some(Pos::new(4, 0))));
    driver.apply(Action::Edit(Edit::Paste(".A\n".into())));
    driver.run(Command::Tool(Tool::Jewel));
    assert_eq!(driver.answer(), "/AB");

    driver.drag(Button::Erase, &[[3, 0]]);
    driver.drag(Button::Paint, &[[1, 0]]);
    assert_eq!(driver.answer(), "/B");
}

#[test]
fn the_answer_and_accepted_checks_are_saved_and_the_list_counts_what_is_left() {
    let mut driver = Driver::with(&[DRAFT, "@<"]);
    let id = driver.workbench.editor().document().entry().id;
    let to_fix =
        |driver: &Driver| driver.workbench.list_score(id).unwrap().unwrap().unwrap().to_fix;
    let before = to_fix(&driver);
    driver.checks(ChecksAction::Accept(Check::OnTheWay));
    driver.checks(ChecksAction::SetWish(jewel('D'), Some(Wish::Take)));
    driver.checks(ChecksAction::Accept(Check::OutOfReach));
    assert_eq!(to_fix(&driver), before - 1);
    let intent = driver.intent();
    driver.run(Command::Save);
    assert_eq!(driver.read("a.ron").get(0).unwrap().intent(), intent);
    driver.apply(Action::ListRows(0..2));
    driver.run(Command::NextMaze);
    assert_eq!(to_fix(&driver), before - 1);
}

#[test]
fn a_second_click_or_escape_puts_a_harder_puzzle_away() {
    let mut driver = Driver::with(&[DRAFT]);
    for put_away in [Command::MakeHarder, Command::Cancel] {
        driver.run(Command::MakeHarder);
        assert!(driver.workbench.checks.wanted_level().is_some());
        driver.run(put_away);
        assert_eq!(driver.workbench.checks.wanted_level(), None);
    }
}

#[test]
fn a_new_maze_gets_jewels_and_then_variants_with_answers_of_their_own() {
    let mut driver = Driver::with(&["@<"]);
    driver.run(Command::New);
    driver.run(Command::PlaceJewels);
    driver.wait_until(|driver| driver.workbench.answers.level().is_some());
    for mazes in [2, 3] {
        driver.run(Command::AddVariant);
        driver.wait_until(|driver| driver.seen().len() == mazes);
    }
    let seen = driver.seen();
    assert!(seen.iter().all(|maze| is_plainly_fair(maze)));
    let answers: Vec<_> =
        seen.iter().map(|maze| outcome_of(maze).route().unwrap().jewels()).collect();
    assert!(answers.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn a_marker_about_to_be_placed_gets_ticks_unless_the_section_is_folded() {
    let mut driver = Driver::with(&[DRAFT]);
    driver.run(Command::Tool(Tool::Exit));
    driver.apply(Action::Hover(Some(Pos::new(1, 0))));
    driver.wait_until(|driver| driver.workbench.checks.ticks().is_some());
    driver.apply(Action::Set(Setting::SectionOpen(Section::Puzzle, false)));
    assert!(driver.workbench.checks.ticks().is_none());
    assert!(driver.workbench.checks.advice(Kind::Moves).is_err());
}

#[test]
fn the_section_folds_when_contest_tests_are_added() {
    let mut driver = Driver::with(&[DRAFT]);
    driver.suggestion();
    driver.run(Command::AddContestSet);
    driver.wait_until(|driver| driver.seen().len() > 1);
    assert!(driver.workbench.checks().is_none());
}
