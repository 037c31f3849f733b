use eframe::egui::PointerButton::{Primary, Secondary};

use super::*;
use crate::maze::{Cell, Grid, Marker, Size};

#[test]
fn a_stroke_within_one_frame_is_whole_and_solved_in_that_frame() {
    let mut window = Window::showing(maze("@.... ..... ..... ....<", 9, &[]));
    window.drag(Primary, [0, 1], [4, 1]);
    assert_eq!(window.rows(), "@.... ***** ..... ....<");
    window.assert_says("The exit is walled off");
    window.drag(Secondary, [2, 1], [2, 1]);
    window.assert_says("· 7 steps");

    window.press(Modifiers::COMMAND, Key::Z);
    window.press(Modifiers::COMMAND, Key::Z);
    assert!(!window.is_modified());
    window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    window.press(Modifiers::COMMAND, Key::Y);
    assert_eq!(window.rows(), "@.... **.** ..... ....<");
}

#[test]
fn a_gesture_is_solved_as_it_goes_and_survives_interruptions() {
    let mut window = Window::showing(maze("@.< ...", 2, &[]));
    let begin_line = |window: &mut Window| {
        window.keys(&[Key::L]);
        window.frame([window.button_at([1, 0], Primary, true), window.moving_to([1, 1])]);
        window.assert_says("The exit is walled off");
        assert!(!window.is_modified());
    };
    begin_line(&mut window);
    window.keys(&[Key::Escape]);
    window.frame([window.button_at([1, 1], Primary, false)]);
    assert_eq!(window.rows(), "@.< ...");

    begin_line(&mut window);
    window.frame([Event::WindowFocused(false), window.moving_to([0, 1])]);
    assert_eq!(window.rows(), "@*< .*.");
    assert!(window.is_modified());
}

#[test]
fn a_field_edit_is_one_step_and_mutes_the_tool_keys() {
    let mut window = Window::showing(maze("@.A.<", 3, &[7]));
    window.assert_says("Needs 1 more step");
    window.click("Raise the step budget to 4");
    window.type_into("Value of A", "250");
    assert!(window.says("of 250"), "the score follows in the frame of the keystroke");
    window.keys(&[Key::E, Key::Enter]);
    assert_eq!(window.editor().tool(), crate::editor::Tool::Wall);

    window.type_into("Step budget", "1");
    window.keys(&[Key::Escape]);
    window.enter("Width", "12");
    assert_eq!(window.rows(), "@.A.<.......");
    assert!(!window.says("cut off"));
    window.press(Modifiers::COMMAND, Key::Z);
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(**window.editor().shown(), *maze("@.A.<", 4, &[7]));
}

#[test]
fn a_maze_can_be_drawn_by_keyboard_alone() {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, Enter};
    let mut window = Window::showing(maze(".... ....", 9, &[]));
    window.assert_says("Place a start");
    window.keys(&[Key::S, ArrowLeft, Enter]);
    window.keys(&[ArrowRight, Key::Num3, Enter, ArrowRight, Key::X, Enter]);
    window.keys(&[Key::L, ArrowDown, Enter, ArrowLeft, Enter, Key::B, ArrowLeft]);
    window.press(Modifiers::SHIFT, ArrowLeft);
    assert_eq!(window.rows(), "@C<. ***.");
    assert!(!window.editor().has_pending_edit());
}

#[test]
fn the_clipboard_carries_rows_and_whole_cases() {
    let mut window = Window::showing(maze("A*.. @..<", 9, &[7]));
    window.keys(&[Key::M]);
    window.drag(Primary, [0, 0], [1, 0]);
    window.frame([Event::Copy]);
    assert_eq!(window.copied(), Some("A*\n"));
    window.frame([window.moving_to([2, 0]), Event::Paste("A*\n".into())]);
    window.keys(&[Key::Enter]);
    assert_eq!(window.rows(), "A*B* @..<");
    window.assert_says("of 14");

    window.frame([Event::Paste(include_str!("../../../tests/inputs/same/html-entity.txt").into())]);
    window.settle();
    window.assert_says("Added 3 mazes");
}

#[test]
fn menus_the_palette_and_the_list_run_commands() {
    let mut window = Window::showing(maze("@*<", 9, &[]));
    window.press(Modifiers::COMMAND, Key::K);
    window.enter("Search commands", "swap");
    assert_eq!(window.rows(), "@.<");
    window.click("Edit");
    window.click("Undo Swap Walls and Floor");
    assert_eq!(window.rows(), "@*<");

    window.click("Add mazes");
    window.click("Add Blank Maze");
    window.keys(&[Key::F2]);
    window.frame([Event::Text("迷宫".into())]);
    window.keys(&[Key::Enter]);
    let from = window.get_by_label_contains("迷宫, ").rect().center();
    let to = window.get_by_label_contains("Maze 1, ").rect().center_top();
    window.drag_at(from);
    window.hover_at(from.lerp(to, 0.5));
    window.hover_at(to);
    window.drop_at(to);
    window.settle();
    assert_eq!(window.editor().document().entries()[0].title(0).to_string(), "迷宫");
    window.get_by_label_contains("迷宫, ").click_secondary();
    window.settle();
    window.click("Delete Maze");
    assert_eq!(window.editor().document().entries().len(), 1);
}

#[test]
fn escape_takes_back_only_the_field_in_use_and_never_the_notes() {
    let mut window = Window::showing(maze("@A<", 3, &[7]));
    window.type_into("Step budget", "42");
    window.type_into("Value of A", "");
    window.keys(&[Key::Escape]);
    window.type_into("Notes", "Hard");
    window.keys(&[Key::Escape]);
    let entry = window.editor().document().entry();
    assert_eq!((entry.puzzle.budget.get(), entry.notes.as_str()), (42, "Hard"));
}

#[test]
fn resizing_by_keyboard_warns_of_what_it_cuts_off_until_that_is_undone() {
    let mut window = Window::showing(maze("@.A<", 3, &[5]));
    window.press(Modifiers::COMMAND, Key::R);
    window.frame([Event::Text("2".into())]);
    window.keys(&[Key::Enter]);
    assert_eq!(window.rows(), "@<");
    window.assert_says("This removed jewel A");
    window.press(Modifiers::COMMAND, Key::Z);
    assert!(!window.says("This removed"));

    window.press(Modifiers::COMMAND, Key::B);
    window.frame([Event::Text("7".into())]);
    assert_eq!(window.editor().shown().budget.get(), 7);
}

#[test]
fn a_marker_larger_than_its_cell_is_dragged_by_its_icon() {
    let mut large = Maze::room().with_grid(Grid::new(Size::clamped(100, 100)));
    large.edit_grid(|grid| grid.set(Pos::new(50, 50), Cell::Marker(Marker::Start)));
    let mut window = Window::showing(large.into());
    window.drag(Primary, [51, 50], [61, 50]);
    let grid = window.editor().shown().grid();
    assert_eq!((grid.position(Marker::Start), grid.wall_count()), (Some(Pos::new(60, 50)), 0));
}

#[test]
fn a_new_jewel_gets_a_new_value_on_the_scale_of_the_others() {
    let mut window = Window::showing(maze("@ABCD< ......", 9, &[2, 5, 3, 100]));
    window.keys(&[Key::J]);
    window.drag(Secondary, [4, 0], [4, 0]);
    window.drag(Primary, [0, 1], [0, 1]);
    window.drag(Primary, [1, 1], [1, 1]);
    window.frame([window.moving_to([2, 1]), Event::Paste("F".into())]);
    window.keys(&[Key::Enter]);
    assert_eq!(super::handling::values(&window), [2, 5, 3, 8, 6, 4]);
}

#[test]
fn a_number_is_read_as_people_paste_it() {
    let mut window = Window::showing(maze("@<", 3, &[]));
    for (pasted, budget) in
        [("２５", 25), ("1,200", 1200), ("\u{200b}3 400\u{a0}", 3400), ("NaN", 3400)]
    {
        window.type_into("Step budget", "");
        window.frame([Event::Paste(pasted.into())]);
        window.keys(&[Key::Enter]);
        assert_eq!(window.editor().shown().budget.get(), budget, "{pasted}");
    }
}

#[test]
fn the_keyboard_cursor_goes_with_its_document() {
    let mut window = Window::showing(maze("@.<", 3, &[]));
    window.keys(&[Key::ArrowRight]);
    assert!(window.workbench().shows_cursor());
    window.press(Modifiers::COMMAND, Key::N);
    assert!(!window.workbench().shows_cursor());
}

#[test]
fn the_status_bar_names_the_end_that_is_missing() {
    for (rows, needed) in [("@A.", "an exit"), (".A<", "a start"), (".A.", "a start and an exit")] {
        let window = Window::showing(maze(rows, 9, &[5]));
        assert!(window.query_by_label(&format!("Needs {needed}")).is_some(), "{rows}");
    }
}

#[test]
fn the_palette_goes_to_a_maze_by_its_name() {
    let mut window = Window::first_start();
    for (query, name) in [("vault", "The vault"), ("tempting TRAP", "Tempting trap")] {
        window.press(Modifiers::COMMAND, Key::K);
        window.frame([Event::Text(query.into())]);
        window.keys(&[Key::ArrowUp, Key::Enter]);
        assert_eq!(*window.editor().document().entry().name, name);
    }
}
