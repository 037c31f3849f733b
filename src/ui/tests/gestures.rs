//! Every pointer gesture, made twice in one window, since the first may leave state behind.

use eframe::egui::PointerButton::{Middle, Primary, Secondary};
use eframe::egui::{MouseWheelSource, MouseWheelUnit, Pos2, TouchPhase, vec2};

use super::handling::{typing, values};
use super::*;
use crate::maze::MazeSet;

/// The pause between gestures is longer than a double-click, so that two are not read as one.
const FRAMES_BETWEEN_GESTURES: usize = 40;

impl Window {
    fn pause(&mut self) {
        self.run_steps(FRAMES_BETWEEN_GESTURES);
    }

    fn centre_of(&self, [x, y]: [i32; 2]) -> Pos2 {
        self.app().canvas().cell_rect(Pos::new(x, y)).center()
    }

    /// Drags with each event in a separate frame, as with a real mouse.
    fn move_slowly(&mut self, button: PointerButton, from: Pos2, to: Pos2) {
        let modifiers = Modifiers::NONE;
        for event in [
            Event::PointerMoved(from),
            Event::PointerButton { pos: from, button, pressed: true, modifiers },
            Event::PointerMoved(from.lerp(to, 0.5)),
            Event::PointerMoved(to),
            Event::PointerButton { pos: to, button, pressed: false, modifiers },
        ] {
            self.frame([event]);
        }
    }

    fn drag_slowly(&mut self, button: PointerButton, from: Pos2, to: Pos2) {
        self.move_slowly(button, from, to);
        self.pause();
    }

    fn double_click(&mut self, place: Pos2) {
        self.move_slowly(Primary, place, place);
        self.move_slowly(Primary, place, place);
    }

    fn card_of(&self, name: &str) -> eframe::egui::Rect {
        self.get_by_label_contains(&format!("{name}, ")).rect()
    }

    fn names(&self) -> String {
        self.editor().document().entries().iter().map(|entry| entry.name.as_str()).collect()
    }
}

#[test]
fn each_tool_does_the_same_the_second_time() {
    const BEFORE: &str = "@.A.< ..... **... .....";
    let gestures = [
        (Key::B, Primary, [2, 1], [4, 1], "@.A.< ..*** **... ....."),
        (Key::B, Secondary, [0, 2], [1, 2], "@.A.< ..... ..... ....."),
        (Key::B, Primary, [2, 0], [3, 3], "@...< ..... **... ...A."),
        (Key::B, Secondary, [2, 0], [2, 0], "@...< ..... **... ....."),
        (Key::E, Primary, [1, 2], [1, 3], "@.A.< ..... *.... ....."),
        (Key::L, Primary, [4, 1], [4, 3], "@.A.< ....* **..* ....*"),
        (Key::R, Primary, [2, 1], [4, 3], "@.A.< ..*** ***.* ..***"),
        (Key::F, Secondary, [0, 2], [0, 2], "@.A.< ..... ..... ....."),
        (Key::S, Primary, [0, 3], [0, 3], "..A.< ..... **... @...."),
        (Key::X, Primary, [0, 3], [0, 3], "@.A.. ..... **... <...."),
        (Key::J, Primary, [0, 3], [0, 3], "@.A.< ..... **... B...."),
    ];
    let mut window = Window::showing(maze(BEFORE, 9, &[5]));
    for (tool, button, from, to, after) in gestures {
        window.keys(&[tool]);
        for _ in 0..2 {
            window.drag_slowly(button, window.centre_of(from), window.centre_of(to));
            assert_eq!(window.rows(), after, "{tool:?}");
            window.press(Modifiers::COMMAND, Key::Z);
            assert_eq!(window.rows(), BEFORE);
        }
    }
}

#[test]
fn each_click_carves_anew() {
    let mut window = Window::showing(Maze::room());
    window.keys(&[Key::C]);
    for _ in 0..2 {
        let before = window.rows();
        window.drag_slowly(Primary, window.centre_of([5, 5]), window.centre_of([5, 5]));
        assert_ne!(window.rows(), before);
    }
}

#[test]
fn a_selection_is_made_and_moved_twice() {
    let mut window = Window::showing(maze("@*.. .... ...<", 9, &[]));
    window.keys(&[Key::M]);
    for (row, after) in [(0, ".... @*.. ...<"), (1, ".... .... @*.<")] {
        window.drag_slowly(Primary, window.centre_of([0, row]), window.centre_of([1, row]));
        window.drag_slowly(Primary, window.centre_of([1, row]), window.centre_of([1, row + 1]));
        assert_eq!(window.rows(), after);
        window.keys(&[Key::Escape]);
    }
}

#[test]
fn every_double_click_on_a_jewel_opens_its_value() {
    let mut window = Window::showing(maze("@.A.B.<", 9, &[1, 2]));
    for (cell, typed, after) in [(2, "25", [25, 2]), (4, "7", [25, 7]), (4, "31", [25, 31])] {
        window.double_click(window.centre_of([cell, 0]));
        window.frame(typing(typed));
        window.run_steps(10);
        window.keys(&[Key::Enter]);
        window.pause();
        assert_eq!(values(&window), after);
        assert_eq!(window.editor().tool(), crate::editor::Tool::Wall);
    }
}

#[test]
fn an_edge_is_dragged_twice() {
    let mut window = Window::showing(maze("@.<..... ........", 9, &[]));
    for width in [8, 7] {
        let last = window.app().canvas().cell_rect(Pos::new(width - 1, 0));
        let edge = last.right_center() + vec2(4.0, 0.0);
        window.drag_slowly(Primary, edge, edge - vec2(last.width(), 0.0));
        assert_eq!(window.editor().shown().size().width(), width - 1);
    }
}

#[test]
fn a_rulers_menu_opens_twice() {
    let mut window = Window::showing(maze("@.<. **** ....", 9, &[]));
    for after in ["@.<. ....", "@.<."] {
        let ruler = window.app().canvas().cell_rect(Pos::new(0, 1)).left_center() - vec2(16.0, 0.0);
        window.drag_slowly(Secondary, ruler, ruler);
        window.click("Delete Row 2");
        assert_eq!(window.rows(), after);
    }
}

#[test]
fn the_view_is_zoomed_and_panned_twice() {
    let mut window = Window::showing(Maze::room());
    let cell = |window: &Window| window.app().canvas().cell_rect(Pos::new(7, 5));
    for _ in 0..2 {
        let before = cell(&window);
        window.frame([Event::PointerMoved(before.center()), Event::Zoom(1.3)]);
        window.pause();
        let zoomed = cell(&window);
        assert!(zoomed.width() > before.width());

        window.drag_slowly(Middle, zoomed.center(), zoomed.center() + vec2(20.0, 0.0));
        let panned = cell(&window);
        assert!(panned.left() > zoomed.left());

        window.frame([Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta: vec2(0.0, 20.0),
            phase: TouchPhase::Move,
            source: MouseWheelSource::Wheel,
            modifiers: Modifiers::NONE,
        }]);
        window.pause();
        assert!(cell(&window).top() > panned.top());
    }
}

#[test]
fn a_number_and_the_chart_are_dragged_twice() {
    let mut window = Window::showing(maze("@...A.... ........<", 9, &[5]));
    let budget = |window: &Window| window.editor().shown().budget;
    for _ in 0..2 {
        let before = budget(&window);
        let field = window.control("Step budget").rect().center();
        window.drag_slowly(Primary, field, field + vec2(40.0, 0.0));
        assert!(budget(&window) > before);
    }
    window.perform(Action::Set(Setting::SectionOpen(crate::workbench::Section::Staircase, true)));
    window.pause();
    for _ in 0..2 {
        let before = budget(&window);
        let chart = window.get_by_role(Role::Slider).rect();
        window.drag_slowly(Primary, chart.center(), chart.center() - vec2(40.0, 0.0));
        assert_ne!(budget(&window), before);
        window.press(Modifiers::COMMAND, Key::Z);
    }
}

#[test]
fn the_list_is_reordered_and_renamed_twice() {
    let named = |name: &str| {
        let mut maze = maze("@A<", 2, &[1]);
        maze.name = name.into();
        maze
    };
    let set = MazeSet::new(["x", "y", "z"].map(named)).unwrap();
    let mut window = Window::start(Some(["a.ron", &write_ron(&set)]));
    for (moved, top, after) in [("z", "x", "zxy"), ("y", "z", "yzx")] {
        window.drag_slowly(
            Primary,
            window.card_of(moved).center(),
            window.card_of(top).center_top(),
        );
        assert_eq!(window.names(), after);
    }
    for (old, new, after) in [("z", "1", "y1x"), ("x", "2", "y12")] {
        window.double_click(window.card_of(old).center());
        window.frame(typing(new));
        window.settle();
        window.keys(&[Key::Enter]);
        window.pause();
        assert_eq!(window.names(), after);
    }
    for (deleted, after) in [("1", "y2"), ("y", "2")] {
        let card = window.card_of(deleted).center();
        window.drag_slowly(Secondary, card, card);
        window.click("Delete Maze");
        assert_eq!(window.names(), after);
    }
}

#[test]
fn a_player_walks_by_two_clicks() {
    let mut window = Window::showing(maze("@...<", 9, &[]));
    window.keys(&[Key::P]);
    for x in [2, 3] {
        window.drag_slowly(Primary, window.centre_of([x, 0]), window.centre_of([x, 0]));
        assert_eq!(window.workbench().cursor(), Pos::new(x, 0));
    }
}
