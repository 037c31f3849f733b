//! What a new user meets first.

use super::*;

fn is_ticked(window: &Window, step: &'static str) -> bool {
    let toggled = window.get_by_label_contains(step).accesskit_node().toggled();
    toggled == Some(eframe::egui::accesskit::Toggled::True)
}

#[test]
fn the_grid_stays_still_when_an_edit_finishes_the_note() {
    let mut window = Window::first_start();
    window.keys(&[Key::P, Key::Escape]);
    window.enter("Step budget", "30");
    let place = |window: &Window| window.app().canvas().cell_rect(Pos::new(3, 3));
    let before = place(&window);
    window.drag(PointerButton::Secondary, [0, 0], [0, 0]);
    window.settle();
    window.assert_says("All done");
    assert_eq!(place(&window), before);
    window.keys(&[Key::PageDown]);
    assert!(!window.says("All done"));
}

#[test]
fn the_note_goes_once_its_three_things_are_tried_and_help_brings_it_back() {
    let mut window = Window::first_start();
    assert_eq!(window.editor().document().current(), 0);
    window.drag(PointerButton::Secondary, [0, 0], [0, 0]);
    window.enter("Step budget", "30");
    assert!(is_ticked(&window, "Drag in the maze"));
    assert!(is_ticked(&window, "Change the step budget"));
    assert!(!is_ticked(&window, "Press Play"));
    window.keys(&[Key::P, Key::Escape]);
    assert!(!window.says("Press Play"));

    window.click("Help");
    window.click("Getting Started");
    assert!(!is_ticked(&window, "Drag in the maze"));
    window.click("Close this note");
    assert!(!window.says("Press Play"));
}

#[test]
fn help_has_the_how_tos_in_the_words_of_the_menus() {
    let mut window = Window::first_start();
    window.click("Help");
    window.click("How To…");
    window.assert_says("Choose File > New");
    window.click("Make tests for a judge");
    window.assert_says("Maze > Programming Contest > Add Contest Tests");
    assert!(!window.says("Drag in the grid"));
}

#[test]
fn filled_box_shows_only_with_the_box_tool() {
    let mut window = Window::first_start();
    assert!(!window.says("Filled Box"));
    window.keys(&[Key::R]);
    window.assert_says("Filled Box");
}

#[test]
fn a_route_shown_by_pointing_goes_when_the_user_types() {
    let mut window = Window::first_start();
    let shows_route = |window: &Window| window.workbench().insight().unwrap().pointed_at.is_some();
    window.keys(&[Key::PageDown, Key::F2]);
    window.get_by_label("Level 1").hover();
    window.settle();
    assert!(shows_route(&window));
    window.frame([Event::Text("a".into())]);
    window.settle();
    assert!(!shows_route(&window));
}

#[test]
fn several_mazes_are_selected_in_the_list_and_changed_as_one_step() {
    let named = |name: &str| {
        let mut maze = maze("@A<", 2, &[1]);
        maze.name = name.into();
        maze
    };
    let set = crate::maze::MazeSet::new(["a", "b", "c", "d"].map(named)).unwrap();
    let mut window = Window::start(Some(["a.ron", &write_ron(&set)]));
    let names = |window: &Window| {
        window
            .editor()
            .document()
            .entries()
            .iter()
            .map(|entry| entry.name.as_str())
            .collect::<Vec<_>>()
            .join(",")
    };
    let click = |window: &mut Window, name: &str, held| {
        window.get_by_label_contains(&format!("{name}, Score")).click_modifiers(held);
        window.run_steps(20);
    };

    click(&mut window, "c", Modifiers::COMMAND);
    window.press(Modifiers::SHIFT, Key::PageDown);
    assert_eq!(names(&window), "b,d,a,c");
    window.press(Modifiers::COMMAND, Key::D);
    assert_eq!(names(&window), "b,d,a,c,a copy,c copy");
    window.press(Modifiers::COMMAND, Key::Z);
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(names(&window), "a,b,c,d");

    click(&mut window, "b", Modifiers::NONE);
    click(&mut window, "d", Modifiers::SHIFT);
    click(&mut window, "c", Modifiers::SHIFT);
    window.frame([Event::Copy]);
    let copied = crate::format::read_text(window.copied().unwrap()).unwrap().set;
    assert_eq!(copied, crate::maze::MazeSet::new(["b", "c"].map(named)).unwrap());
    window.press(Modifiers::COMMAND, Key::E);
    window.assert_says("2 selected");
    assert_eq!(window.get_all_by_label("@A<").count(), 2);
    window.keys(&[Key::Escape, Key::Delete]);
    assert_eq!(names(&window), "a,d");

    window.press(Modifiers::COMMAND, Key::A);
    window.keys(&[Key::Delete]);
    assert_eq!(window.rows(), rows(&Maze::room()));
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.editor().selected_mazes(), [0, 1]);
}
