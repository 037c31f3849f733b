use super::*;
use crate::maze::{Direction, Grid, MazeSet, Turn};
use crate::random::Random;
use crate::testing::{jewel, maze, random_maze, rows};

fn editing(rows: &str) -> Editor {
    Editor::new(Document::new(maze(rows, 20, &[11, 22]).into()))
}

fn drag(editor: &mut Editor, button: Button, cells: &[[i32; 2]]) {
    editor.press(Pos::new(cells[0][0], cells[0][1]), button, false);
    for &[x, y] in cells {
        editor.drag_to(Pos::new(x, y));
    }
    editor.release();
}

fn after(before: &str, tool: Tool, button: Button, cells: &[[i32; 2]]) -> String {
    let mut editor = editing(before);
    editor.choose_tool(tool);
    drag(&mut editor, button, cells);
    let result = rows(editor.document().maze());
    editor.undo();
    assert!(
        rows(editor.shown()) == before && editor.document().undo_label().is_none(),
        "{tool:?} took more than one step"
    );
    result
}

#[test]
fn each_tool_does_its_job_in_one_step() {
    use Button::{Erase, Paint};
    assert_eq!(after(".@.A.<.", Tool::Wall, Paint, &[[-3, 0], [9, 0]]), "*@*A*<*");
    assert_eq!(after("*@*A*", Tool::Erase, Paint, &[[0, 0], [4, 0]]), ".@.A.");
    assert_eq!(after("@*.<", Tool::Wall, Paint, &[[0, 0], [1, 0], [2, 0], [3, 0]]), ".*@<");
    assert_eq!(after("@A<", Tool::Wall, Erase, &[[1, 0]]), "@.<");
    assert_eq!(after("*** *** ***", Tool::Line, Erase, &[[0, 0], [2, 0], [2, 2]]), ".** ..* *..");
    assert_eq!(after("... .@. ...", Tool::Box, Paint, &[[2, 2], [0, 0]]), "*** *@* ***");
    assert_eq!(after("@.*. .*..", Tool::Fill, Paint, &[[0, 0]]), "@**. **..");
    assert_eq!(after("**.* *..*", Tool::Fill, Paint, &[[0, 0]]), "...* ...*");
    assert_eq!(after("A.C", Tool::Jewel(None), Paint, &[[1, 0]]), "ABC");
    assert_eq!(after("A*.", Tool::Jewel(Some(jewel('A'))), Paint, &[[1, 0]]), ".A.");
    assert_eq!(after("<..", Tool::Exit, Paint, &[[1, 0], [7, 0]]), "..<");
}

#[test]
fn a_line_has_no_gaps_in_any_direction() {
    for to in Size::clamped(13, 13).positions() {
        let cells = tool::line(Pos::new(6, 6), to);
        assert_eq!((cells[0], cells[cells.len() - 1]), (Pos::new(6, 6), to));
        assert!(cells.windows(2).all(|pair| Direction::between(pair[0], pair[1]).is_some()));
    }
}

#[test]
fn mirrors_and_shift_click_extend_a_stroke() {
    let mut editor = editing("..... ..... .....");
    (editor.options.mirror_left_right, editor.options.mirror_top_bottom) = (true, true);
    drag(&mut editor, Button::Paint, &[[0, 0]]);
    editor.press(Pos::new(1, 0), Button::Paint, true);
    assert_eq!(rows(editor.shown()), "**.** ..... **.**");
    editor.cancel();
    assert_eq!(rows(editor.shown()), "*...* ..... *...*");
}

#[test]
fn edits_that_change_nothing_leave_no_trace() {
    let mut editor = editing("@*.<");
    drag(&mut editor, Button::Paint, &[[2, 0]]);
    editor.undo();
    drag(&mut editor, Button::Paint, &[[1, 0]]);
    drag(&mut editor, Button::Paint, &[[0, 0], [2, 0], [0, 0]]);
    for field in [
        Field::Budget(Budget::clamped(5)),
        Field::Budget(Budget::clamped(20)),
        Field::Size(Size::clamped(1, 1)),
        Field::Size(Size::clamped(4, 1)),
    ] {
        editor.edit_field(&field);
    }
    let document = editor.document();
    assert_eq!(
        (document.is_modified(), document.undo_label(), document.redo_label()),
        (false, None, Some("Paint Walls"))
    );
}

#[test]
fn a_moved_selection_uncovers_what_it_passed_over() {
    let mut editor = editing("A.*..");
    editor.choose_tool(Tool::Select);
    drag(&mut editor, Button::Paint, &[[0, 0], [1, 0]]);
    editor.nudge_selection(Direction::Right);
    assert_eq!(rows(editor.document().maze()), ".A...");
    drag(&mut editor, Button::Paint, &[[1, 0], [3, 0]]);
    editor.turn_selection(Turn::FlipLeftRight);
    assert_eq!(rows(editor.document().maze()), "..*.A");
}

#[test]
fn a_paste_floats_then_takes_free_letters_and_names_what_did_not_fit() {
    let mut editor = editing("@A*B ....");
    editor.choose_tool(Tool::Select);
    drag(&mut editor, Button::Paint, &[[0, 0], [3, 0]]);
    let text = editor.copy().unwrap();
    assert_eq!(text, "@A*B\n");
    editor.paste(&text.replace('\n', "\r\n")).unwrap();
    editor.nudge_selection(Direction::Down);
    assert!(!editor.document().is_modified());
    editor.settle();
    let pasted = editor.document().maze();
    assert_eq!(
        (rows(pasted).as_str(), pasted.worth(jewel('C')), pasted.worth(jewel('D'))),
        ("@A*B .C*D", 11, 22)
    );
    assert!(editor.take_notices()[0].contains("the start"));

    editor.paste(include_str!("../../tests/inputs/clean.in")).unwrap();
    assert_eq!((editor.document().set().len(), editor.document().current()), (4, 1));
    assert!(editor.paste("no maze here").is_err());
}

#[test]
fn whole_maze_commands_reshape_and_say_what_they_cut_off() {
    use crate::maze::Axis::{Column, Row};
    let cases = [
        (Reshape::Turn(Turn::Clockwise), "@*. ..<", ".@ .* <."),
        (Reshape::Turn(Turn::Anticlockwise), "@*. ..<", ".< *. @."),
        (Reshape::Invert, "@*.", "@.*"),
        (Reshape::AddBorder, "@", "*** *@* ***"),
        (Reshape::Crop, ".... .@*. ....", "@*"),
        (Reshape::Crop, "***** ***@* *****", "*** *@* ***"),
        (Reshape::Insert(Column), "*** @.<", "**** @..<"),
        (Reshape::Delete(Row), "@.. *A*", "@.."),
    ];
    for (reshape, before, expected) in cases {
        let mut editor = editing(before);
        editor.drag_to(Pos::new(1, 1));
        editor.reshape(reshape);
        assert_eq!(rows(editor.shown()), expected);
        assert_eq!(editor.take_notices().concat().contains("jewel A"), before.contains('A'));
    }
    let mut editor = editing("@*<");
    editor.grab_edges(Edges { x: -1, y: 1 });
    editor.drag_edges(Pos::new(1, 1));
    editor.release();
    assert!(rows(editor.shown()) == "*< .." && editor.take_notices()[0].contains("the start"));
}

#[test]
fn undo_goes_to_the_maze_that_it_changes() {
    let mut editor = editing("@.<");
    editor.duplicate_maze();
    drag(&mut editor, Button::Paint, &[[1, 0]]);
    editor.show_maze(0);
    editor.undo();
    assert_eq!((editor.document().current(), rows(editor.shown()).as_str()), (1, "@.<"));
}

#[test]
fn a_large_mazes_answer_is_never_an_old_one() {
    let (sender, woken) = std::sync::mpsc::channel();
    let waker: Waker = Arc::new(move || sender.send(()).unwrap_or_default());
    let mut answers = Answers::new(&waker);
    for rows in ["@A<", "@*<"] {
        let small = maze(rows, 9, &[5]);
        let large =
            Arc::new(small.with_grid(small.grid().reframed(Size::clamped(200, 200).area())));
        let analysis = std::iter::repeat_with(|| answers.analysis(&large))
            .find_map(|ready| ready.or_else(|| woken.recv().ok().and(None)));
        assert_eq!(analysis.unwrap().outcome, crate::solve::solve(&large));
    }
}

fn act_at_random(editor: &mut Editor, random: &mut Random, clipboard: &mut String) {
    let pos = Pos::new(random.within(-2..=10), random.within(-2..=10));
    let number = random.below(4);
    match random.below(32) {
        0..=4 => editor.press(
            pos,
            random.pick(&[Button::Paint, Button::Paint, Button::Erase]),
            random.percent(20),
        ),
        5..=9 => editor.drag_to(pos),
        10..=12 => editor.release(),
        13 => editor.cancel(),
        14 | 15 => editor.choose_tool(
            random.pick(&[&Tool::ALL[..], &[Tool::Select, Tool::Jewel(Some(jewel('J')))]].concat()),
        ),
        16 => editor.undo(),
        17 => editor.redo(),
        18 => editor.reshape(random.pick(&Reshape::all().collect::<Vec<_>>())),
        19 => {
            editor.grab_edges(Edges { x: random.within(-1..=1), y: random.within(-1..=1) });
            editor.drag_edges(pos - Pos::new(4, 4));
        }
        20 => editor.select_all(),
        21 => editor.nudge_selection(random.pick(&Direction::ALL)),
        22 => editor.turn_selection(random.pick(&Turn::ALL)),
        23 => *clipboard = editor.copy().unwrap_or("@@AA\n<J*".into()),
        24 | 25 => editor.paste(clipboard).unwrap(),
        26 => editor.delete_selection("Delete"),
        27 | 28 => editor.edit_field(
            &[
                Field::Budget(Budget::clamped(random.below(30) as u32)),
                Field::Value(jewel('A'), Value::clamped(random.below(3) as u32)),
                Field::Size(Size::clamped(pos.x, pos.y)),
                Field::Name(random.pick(&["", "a"]).into()),
            ][number],
        ),
        29 => editor.show_maze(number),
        30 => {
            editor.options = ToolOptions {
                mirror_left_right: number > 1,
                mirror_top_bottom: number == 1,
                filled_box: pos.x > 4,
            }
        }
        _ => match number {
            0 => editor.append("Add Maze", [random_maze(random, 8, 10)]),
            1 => editor.duplicate_maze(),
            2 => editor.delete_maze(),
            _ => editor.move_maze(random.below(5)),
        },
    }
    assert_hover_foretells_a_click(editor, pos, random.percent(50));
}

fn assert_hover_foretells_a_click(editor: &mut Editor, pos: Pos, join: bool) {
    let mut expected = editor.shown().grid().clone();
    match editor.hover(pos, join) {
        Hover::Nothing | Hover::Grab => return,
        Hover::Paint { cells, wall } => cells.iter().for_each(|&cell| expected.paint(cell, wall)),
        Hover::Place(marker) => expected.set(pos, crate::maze::Cell::Marker(marker)),
    }
    editor.press(pos, Button::Paint, join);
    assert_eq!(editor.shown().grid(), &expected);
    editor.cancel();
}

#[test]
fn any_sequence_of_actions_keeps_mazes_sound_and_can_be_undone_and_redone() {
    for seed in 0..150 {
        let mut random = Random::new(seed);
        let first = MazeSet::from(random_maze(&mut random, 8, 10));
        let (mut editor, mut clipboard) =
            (Editor::new(Document::new(first.clone())), "A*".to_owned());
        for _ in 0..300 {
            act_at_random(&mut editor, &mut random, &mut clipboard);
            let shown = editor.shown();
            // Rows hold one thing to a cell, so they read back equal only if nothing overlaps.
            assert_eq!(&Grid::from_rows(shown.grid().rows()).unwrap(), shown.grid(), "seed {seed}");
            assert!(shown.grid().jewels().iter().all(|jewel| shown.value(jewel).is_some()));
            assert!(editor.is_busy() || shown == editor.document().maze(), "seed {seed}");
        }
        let previewed = Arc::clone(editor.shown());
        editor.settle();
        assert_eq!(editor.document().maze(), &previewed, "seed {seed}");

        let (last, mut steps) = (editor.document().set().clone(), 0);
        while editor.document().undo_label().is_some() {
            editor.undo();
            steps += 1;
        }
        assert!(
            editor.document().set() == &first && !editor.document().is_modified(),
            "seed {seed}"
        );
        (0..steps).for_each(|_| editor.redo());
        assert_eq!(editor.document().set(), &last, "seed {seed}");
    }
}
