//! Tests of fast typing, other keyboard layouts, and mazes larger than the view.

use eframe::egui::PointerButton::Primary;

use super::*;
use crate::maze::{Budget, Grid, Size};
use crate::testing::jewel;
use crate::workbench::Edit;
use crate::workbench::dialogs::Dialog;
use crate::workbench::dialogs::GenerateAction;

fn key(typed: Key, place: Key, modifiers: Modifiers) -> [Event; 2] {
    let key = typed;
    let physical_key = Some(place);
    let repeat = false;
    [true, false].map(|pressed| Event::Key { key, physical_key, pressed, repeat, modifiers })
}

#[test]
fn digits_and_wasd_go_by_place_and_letters_by_what_they_type() {
    let mut window = Window::showing(maze("... .@. ..<", 9, &[]));
    let plain = Modifiers::NONE;
    // The cases are AZERTY's 4 and 6, Czech 1, and AZERTY's 2 with Shift.
    for (typed, place, modifiers, letter) in [
        (Key::Quote, Key::Num4, plain, 'D'),
        (Key::Minus, Key::Num6, plain, 'F'),
        (Key::Plus, Key::Num1, plain, 'A'),
        (Key::Num2, Key::Num2, Modifiers::SHIFT, 'B'),
    ] {
        window.frame(key(typed, place, modifiers));
        assert_eq!(window.editor().options.letter, Some(jewel(letter)));
    }
    // These presses are AZERTY's A, and then the Hebrew key in the position of W.
    window.frame(key(Key::A, Key::Q, plain));
    window.settle();
    window.assert_says("Steps to spare");
    window.frame(key(Key::Quote, Key::W, plain));
    window.settle();
    window.assert_says("If you add or remove");

    window.keys(&[Key::P]);
    window.frame([key(Key::Z, Key::W, plain), key(Key::Q, Key::A, plain)].concat());
    assert_eq!(window.workbench().cursor(), Pos::new(0, 0));
    window.frame(key(Key::Z, Key::W, Modifiers::COMMAND));
    assert_eq!(window.workbench().cursor(), Pos::new(1, 0));
}

/// Returns the events that a keyboard sends for these digits. A comma stands for Tab.
pub(super) fn typing(text: &str) -> Vec<Event> {
    let events = |symbol: char| {
        let name = if symbol == ',' { "Tab".to_owned() } else { symbol.to_string() };
        let typed = Key::from_name(&name).unwrap();
        let [down, up] = key(typed, typed, Modifiers::NONE);
        if symbol == ',' { vec![down, up] } else { vec![down, Event::Text(name), up] }
    };
    text.chars().flat_map(events).collect()
}

pub(super) fn values(window: &Window) -> Vec<u64> {
    let maze = window.editor().shown();
    maze.grid().jewels().iter().map(|jewel| maze.worth(jewel)).collect()
}

#[test]
fn tab_goes_from_value_to_value_and_no_digit_is_lost_however_fast() {
    for events_in_a_frame in [1, 2, 7, 100] {
        let mut window = Window::showing(maze("@ABCDE< .......", 9, &[]));
        window.get_by_label("Value of A").focus();
        window.settle();
        let mut events = typing("30,90,341,20,50");
        events.extend([true, false].map(|pressed| window.button_at([0, 1], Primary, pressed)));
        for frame in events.chunks(events_in_a_frame) {
            window.frame(frame.to_vec());
        }
        window.run_steps(30);
        assert_eq!(values(&window), [30, 90, 341, 20, 50], "{events_in_a_frame} in a frame");
        assert_eq!(window.rows(), "@ABCDE< *......");
    }
}

#[test]
fn a_double_click_types_a_value_where_the_jewel_stands() {
    let mut window = Window::showing(maze("@.A.B.C<", 9, &[1, 2, 3]));
    window.drag(Primary, [4, 0], [4, 0]);
    window.drag(Primary, [4, 0], [4, 0]);
    window.frame(typing("25,35,15"));
    window.run_steps(20);
    window.keys(&[Key::Enter]);
    assert_eq!(values(&window), [15, 25, 35]);
    assert!(!window.says("on the board"));
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(values(&window), [1, 25, 35]);
}

#[test]
fn a_half_typed_number_changes_no_other_field() {
    let mut window = Window::showing(maze("@<", 1, &[]));
    window.press(Modifiers::COMMAND, Key::G);
    let values = |window: &Window| match window.workbench().dialog() {
        Some(Dialog::Generate(form)) => {
            form.settings.values.map(|value| value.to_string()).join("-")
        }
        _ => panic!("the dialog has closed"),
    };
    window.click("Custom");
    window.run_steps(20);
    window.enter("Greatest value", "500");
    assert_eq!(values(&window), "10-500");
    window.enter("Greatest value", "5");
    assert_eq!(values(&window), "5-5");
}

#[test]
fn a_tooltip_goes_when_a_key_opens_a_dialog() {
    let mut window = Window::showing(maze("@<", 1, &[]));
    window.get_by_label("Watch Route").hover();
    window.run_steps(60);
    window.assert_says("being walked");
    window.press(Modifiers::COMMAND, Key::G);
    assert!(!window.says("being walked"));
}

/// Returns a window zoomed in on the middle of an 80 × 80 maze, so that most of it is out of view.
fn zoomed_in() -> Window {
    let mut window =
        Window::showing(Maze::new(Grid::new(Size::clamped(80, 80)), Budget::default()));
    for _ in 0..7 {
        window.press(Modifiers::COMMAND, Key::Plus);
    }
    window
}

fn is_in_view(window: &Window, pos: Pos) -> bool {
    let canvas = window.app().canvas();
    canvas.rect().intersects(canvas.cell_rect(pos))
}

#[test]
fn a_drag_scrolls_at_the_edge_and_paints_only_what_can_be_seen() {
    let mut window = zoomed_in();
    let last_wall = |window: &Window| {
        let mut row = (0..80).map(|x| Pos::new(x, 40));
        row.rfind(|&pos| window.editor().shown().grid().is_wall(pos)).unwrap()
    };
    window.frame([window.button_at([40, 40], Primary, true), window.moving_to([70, 40])]);
    assert!(is_in_view(&window, last_wall(&window)));
    window.run_steps(100);
    assert_eq!(last_wall(&window), Pos::new(79, 40));
    assert!(is_in_view(&window, Pos::new(79, 40)));
}

#[test]
fn a_paste_lands_in_view_and_undo_scrolls_to_what_it_changes() {
    let mut window = zoomed_in();
    window.frame([Event::Paste("**".into())]);
    window.settle();
    let pasted = window.editor().selected_area().unwrap().min;
    assert!(is_in_view(&window, pasted));
    assert!(is_in_view(&window, Pos::new(40, 40)), "the view has stayed");

    window.keys(&[Key::Enter]);
    window.perform(Action::Edit(Edit::DragTo(Pos::default())));
    window.perform(Action::ShowCursor);
    window.settle();
    assert!(!is_in_view(&window, pasted));
    window.press(Modifiers::COMMAND, Key::Z);
    assert!(is_in_view(&window, pasted));
}

#[test]
fn each_tab_of_generate_keeps_its_puzzles() {
    let mut window = Window::showing(maze("@<", 1, &[]));
    window.press(Modifiers::COMMAND, Key::G);
    window.enter("Number of puzzles", "1");
    let mazes = |window: &Window| match window.workbench().dialog() {
        Some(Dialog::Generate(form)) => form.tab().mazes(),
        _ => panic!("the dialog has closed"),
    };
    window.perform(Action::Dialog(DialogAction::Generate(GenerateAction::Reroll(0))));
    window.wait_until(|window| mazes(window).is_some());
    let levels = mazes(&window);
    window.click("Custom");
    window.wait_until(|window| mazes(window).is_some());
    let custom = mazes(&window);
    assert_ne!(custom, levels);
    for (tab, kept) in [("Levels", levels), ("Custom", custom)] {
        window.click(tab);
        assert_eq!(mazes(&window), kept);
    }
}
