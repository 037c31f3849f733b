//! The Puzzle section and the Answer tool.

use eframe::egui::Rect;

use super::*;
use crate::suggest::Kind;
use crate::testing::{fools_gold, is_plainly_fair};

impl Window {
    fn wait_for_suggestions(&mut self) {
        self.wait_until(|window| {
            enum_iterator::all::<Kind>()
                .all(|kind| window.workbench().checks().unwrap().advice(kind).is_ok())
        });
    }

    fn place_of(&self, label: &'static str) -> Rect {
        self.control(label).rect()
    }
}

#[test]
fn the_designers_answer_is_checked_previewed_applied_and_undone() {
    let mut window = Window::showing(fools_gold());
    window.click("Take B");
    window.click("Leave D");
    window.assert_says("The best route takes D and leaves B");
    window.assert_says("You marked it Leave, but the best route takes it");
    window.assert_says("E and F are on the shortest way");
    window.assert_says("Level 4 · 3 to fix");
    for _ in 0..2 {
        window.wait_for_suggestions();
        let apply = window.place_of("Apply");
        window.click("Numbers –");
        window.assert_says("Numbers cannot take E and F off the shortest way");
        window.click("Walls 2");
        window.assert_says("The route then takes B and leaves D");
        assert!(window.drawing().contains("With these changes"));
        assert_eq!(window.place_of("Apply"), apply);
        window.click("Apply");
        window.assert_says("All checks pass");
        assert!(is_plainly_fair(window.editor().shown()));
        window.press(Modifiers::COMMAND, Key::Z);
    }
    window.click("Take B");
    window.click("Leave D");
    assert_eq!(window.editor().shown().intent(), fools_gold().intent());
}

#[test]
fn an_accepted_check_keeps_its_place_under_the_pointer_and_can_be_brought_back() {
    let mut window = Window::showing(fools_gold());
    let place = window.place_of("Accept: E and F are on the shortest way");
    window.click("Accept: E and F are on the shortest way");
    assert_eq!(
        window.place_of("Bring Back: E and F are on the shortest way").right_top(),
        place.right_top()
    );
    window.frame([window.moving_to([0, 0])]);
    window.settle();
    assert!(!window.says("shortest way"));
    window.click("1 check is accepted");
    window.get_by_label_contains("Jewels on the shortest way").click();
    window.settle();
    window.assert_says("Accept: E and F are on the shortest way");
}

#[test]
fn the_answer_tool_counts_its_steps_and_a_double_click_is_two_clicks() {
    let mut window = Window::showing(maze("@.A.< .***. B...C", 9, &[5, 3, 8]));
    window.keys(&[Key::N]);
    let press = window.button_at([0, 0], PointerButton::Primary, true);
    window.frame([
        window.moving_to([0, 0]),
        press,
        window.moving_to([0, 2]),
        window.moving_to([4, 2]),
    ]);
    assert!(window.drawing().contains("Your route: score 11 in 6 steps"));
    window.frame([window.button_at([4, 2], PointerButton::Primary, false)]);
    assert_eq!(window.editor().shown().intent().take().to_string(), "BC");
    for _ in 0..2 {
        window.drag(PointerButton::Primary, [2, 0], [2, 0]);
    }
    assert_eq!(window.editor().shown().intent().take().to_string(), "ABC");
    assert!(!window.says("on the board"));
}

#[test]
fn folded_or_with_two_jewels_the_section_asks_for_nothing() {
    let mut window = Window::showing(fools_gold());
    window.click("Puzzle");
    for words in ["Level", "Take B", "to fix", "Apply", "Harder"] {
        assert!(!window.says(words), "{words}");
    }
    let window = Window::showing(maze("@AB<", 99, &[5, 5]));
    window.assert_says("Place Jewels for Me");
    for words in ["shortest way", "to fix", "Apply"] {
        assert!(!window.says(words), "{words}");
    }
}

#[test]
fn the_score_and_the_card_stay_in_view_beside_ten_jewels() {
    let mut window = Window::showing(maze("@ABCDE. ....... .FGHIJ<", 99, &[5; 10]));
    window.set_size([900.0, 600.0].into());
    window.wait_for_suggestions();
    let score = window.get_by_label("50").rect();
    window.control("Leave J").scroll_to_me();
    window.settle();
    assert_eq!(window.get_by_label("50").rect(), score);
    assert!(window.place_of("Leave J").bottom() < window.place_of("Puzzle").top());
    assert!(window.place_of("Apply").bottom() < window.app().canvas().rect().bottom());
}

#[test]
fn nothing_slides_under_apply_when_the_card_goes() {
    let mut window = Window::showing(fools_gold());
    window.wait_for_suggestions();
    let next_section = window.place_of("Score by step budget");
    window.click("Apply");
    window.assert_says("All checks pass");
    assert_eq!(window.place_of("Score by step budget"), next_section);
}
