use super::driver::Driver;
use crate::editor::{Button, Tool};
use crate::maze::Pos;
use crate::suggest::{Pin, Suggestion};
use crate::testing::{is_plainly_fair, jewel};
use crate::workbench::commands::Command;
use crate::workbench::{Action, ChecksAction, Edit, Section, Setting};

const DRAFT: &str =
    "@..A...B... .**.***.**. .C...<..... .**.***.**. ........... .**.***.**D ...........";

impl Driver {
    fn suggestion(&mut self) -> Suggestion {
        self.wait_until(|driver| driver.workbench.checks.advice().is_ok());
        self.workbench.checks.suggestion().unwrap().clone()
    }
}

#[test]
fn an_edit_withdraws_the_suggestion_before_it_can_be_applied() {
    let mut driver = Driver::with(&[DRAFT]);
    driver.suggestion();
    let press = Edit::Press { cell: Pos::new(1, 0), button: Button::Paint, join: false };
    driver.apply_alone(Action::Edit(press));
    driver.apply_alone(Action::Checks(ChecksAction::Apply));
    assert_eq!(driver.rows(), DRAFT.replacen("@.", "@*", 1));
}

#[test]
fn tune_makes_a_draft_fair_and_then_a_level_harder_and_a_pin_holds() {
    let mut driver = Driver::with(&[DRAFT]);
    driver.apply(Action::Set(Setting::SectionOpen(Section::Checks, false)));
    driver.apply(Action::Checks(ChecksAction::SetPin(jewel('D'), Some(Pin::Left))));
    for level in [2, 3] {
        driver.run(Command::Tune);
        let first = driver.suggestion();
        driver.apply(Action::Checks(ChecksAction::AnotherWay));
        assert_ne!(driver.suggestion().route, first.route);
        driver.apply(Action::Checks(ChecksAction::Apply));
        let puzzle = driver.workbench.editor().shown();
        assert!(is_plainly_fair(puzzle));
        assert_eq!(
            puzzle.grid().marker_at(Pos::new(10, 5)),
            Some(crate::Marker::Jewel(jewel('D')))
        );
        assert_eq!(driver.workbench.answers.level(), Some(level.into()));
    }
}

#[test]
fn a_marker_about_to_be_placed_gets_marks_unless_checks_is_folded() {
    let mut driver = Driver::with(&[DRAFT]);
    driver.run(Command::Tool(Tool::Exit));
    driver.apply(Action::Hover(Some(Pos::new(1, 0))));
    driver.wait_until(|driver| driver.workbench.checks.marks().is_some());
    driver.apply(Action::Set(Setting::SectionOpen(Section::Checks, false)));
    assert!(driver.workbench.checks.marks().is_none());
    assert!(driver.workbench.checks.advice().is_err());
}

#[test]
fn checks_falls_quiet_when_contest_tests_are_added() {
    let mut driver = Driver::with(&[DRAFT]);
    driver.suggestion();
    driver.run(Command::AddContestSet);
    driver.wait_until(|driver| driver.seen().len() > 1);
    assert!(!driver.workbench.settings().open_sections.contains(&Section::Checks));
}
