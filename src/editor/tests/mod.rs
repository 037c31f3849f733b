mod random_edits;

use enum_iterator::{Sequence, all};
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::maze::{Anchor, Area, Budget, Direction, Maze, Pos, Size, Turn};
use crate::testing::{check, jewel, maze, rows};
use crate::words::{Language, Message, msg};

fn any_of<T: Sequence + Clone + std::fmt::Debug + 'static>() -> impl Strategy<Value = T> {
    select(all().collect::<Vec<T>>())
}

fn editing(rows: &str) -> Editor {
    Editor::new(Document::new(&maze(rows, 20, &[11, 22]).into()))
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
    let result = rows(editor.document().puzzle());
    editor.undo();
    assert_eq!(rows(editor.shown()), before);
    assert_eq!(editor.document().undo_label(), None, "{tool:?} took more than one step");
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
    assert_eq!(after("A.C", Tool::Jewel, Paint, &[[1, 0]]), "ABC");

    assert_eq!(after("<..", Tool::Exit, Paint, &[[1, 0], [7, 0]]), "..<");
}

#[test]
fn a_chosen_letter_is_for_one_click() {
    let mut editor = editing("A*..");
    editor.choose_tool(Tool::Jewel);
    editor.options.letter = Some(jewel('A'));
    drag(&mut editor, Button::Paint, &[[1, 0]]);
    drag(&mut editor, Button::Paint, &[[2, 0]]);
    assert_eq!(rows(editor.shown()), ".AB.");
}

#[test]
fn a_maze_keeps_its_identity_through_edits_reordering_and_undo() {
    let mut editor = editing("@.<");
    let id = editor.document().entry().id;
    editor.duplicate_mazes(Message::default(), Language::English);
    assert_ne!(editor.document().entry().id, id);
    editor.show_maze(id);
    drag(&mut editor, Button::Paint, &[[1, 0]]);
    editor.move_mazes_down();
    editor.delete_mazes(Message::default());
    assert_eq!(editor.document().index_of(id), None);
    editor.undo();
    assert_eq!(editor.document().index_of(id), Some(1));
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
        editor.set_field(field);
    }
    editor.finish_edit();
    let document = editor.document();
    assert_eq!(
        (document.undo_label(), document.redo_label()),
        (None, Some(&msg!("step-paint-walls")))
    );
}

#[test]
fn a_moved_selection_uncovers_what_it_passed_over() {
    let mut editor = editing("A.*..");
    editor.choose_tool(Tool::Select);
    drag(&mut editor, Button::Paint, &[[0, 0], [1, 0]]);
    editor.nudge_selection(Direction::Right);
    assert_eq!(rows(editor.document().puzzle()), ".A...");
    drag(&mut editor, Button::Paint, &[[1, 0], [3, 0]]);
    editor.turn_selection(Turn::FlipLeftRight);
    assert_eq!(rows(editor.document().puzzle()), "..*.A");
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
    assert_eq!(editor.document().undo_label(), None);
    editor.finish_edit();
    let pasted = editor.document().puzzle();
    assert_eq!(rows(pasted), "@A*B .C*D");
    assert_eq!(['C', 'D'].map(|letter| pasted.worth(jewel(letter))), [11, 22]);
    assert!(editor.take_notices()[0].to_string().contains("the start"));

    editor.paste(include_str!("../../../tests/inputs/clean.in")).unwrap();
    assert_eq!((editor.document().entries().len(), editor.document().current()), (4, 1));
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
        assert_eq!(
            Message::list(editor.take_notices()).to_string().contains("jewel A"),
            before.contains('A')
        );
    }
    let mut editor = editing("A*<");
    editor.grab_edges(Edges { x: -1, y: 1 });
    editor.drag_edges(Pos::new(1, 1));
    editor.release();
    assert_eq!(rows(editor.shown()), "*< ..");
    assert!(editor.take_notices()[0].to_string().contains("jewel A"));
}

#[test]
fn resizing_moves_the_border_and_keeps_the_start_and_the_exit() {
    let resized = |before: &str, [width, height]: [i32; 2], anchor: i32| {
        let mut editor = editing(before);
        editor.resize(Size::clamped(width, height), Anchor { column: anchor, row: anchor });
        rows(editor.shown())
    };
    assert_eq!(resized("**** *@** ****", [5, 4], 0), "***** *@*.* *...* *****");
    assert_eq!(resized("*** *@< ***", [5, 5], 1), "***** *...* *.@<* *...* *****");
    assert_eq!(resized("**** *@.* ****", [3, 4], 0), "*** *@* *.* ***");
    let room = "******* *@.*..* *..A.<* *.....* *******";
    assert_eq!(resized(room, [5, 4], 0), "***** *@.** *.<A* *****");
    assert_eq!(resized(room, [4, 5], 0), "**** *@.* *.<* *..* ****");
    assert_eq!(resized(room, [5, 4], 2), "***** *A@<* *...* *****");
    assert_eq!(resized("@...<", [3, 1], 0), "@.<");
    assert_eq!(resized("*** *@. ***", [4, 3], 0), "***. *@.. ***.");
}

#[test]
fn undo_and_redo_say_what_changed_and_bring_back_the_selection() {
    let area = |from: i32, to: i32| Some(Area::spanning(Pos::new(from, 0), Pos::new(to, 0)));
    let mut editor = editing("A.......");
    drag(&mut editor, Button::Paint, &[[1, 0], [2, 0]]);
    editor.choose_tool(Tool::Select);
    drag(&mut editor, Button::Paint, &[[0, 0], [1, 0]]);
    drag(&mut editor, Button::Paint, &[[0, 0], [4, 0]]);
    editor.delete_selection(Message::default());
    editor.choose_tool(Tool::Wall);

    editor.undo();
    assert_eq!((editor.selected_area(), editor.tool()), (area(4, 5), Tool::Select));
    editor.undo();
    assert_eq!(editor.selected_area(), area(0, 1));
    assert_eq!(editor.undo(), area(1, 2));
    assert_eq!(editor.selected_area(), None);
    editor.redo();
    editor.redo();
    assert_eq!(editor.selected_area(), area(4, 5));
}

#[test]
fn a_copied_maze_arrives_whole_and_bare_rows_say_what_values_they_got() {
    let mut original = maze("@AB<", 9, &[30, 45]);
    original.name = "Near & <far>".into();
    original.notes = "Two\nlines".into();
    let text = Editor::new(Document::new(&original.clone().into())).copy_mazes();
    let mut other = editing("@.<");
    other.paste(&text).unwrap();
    assert_eq!(other.document().entry().to_maze(), original);

    for rows in ["B.C", "B.C........"] {
        other.paste(rows).unwrap();
        other.cancel();
        let notices = Message::list(other.take_notices()).to_string();
        assert!(notices.contains("B is worth 45 and C is worth 40"), "{notices}");
    }
}

#[test]
fn carving_joins_every_opening_spares_the_markers_and_gives_another_each_click() {
    let room = "************* *...........* *.A.........* *...........* @...........* *...........* \
                *...........* *..........B* ******.****** ******.....<*";
    check(60, (any_of::<crate::generate::Style>(), 0..1000_u64), |(style, seed)| {
        let mut editor = editing(room);
        editor.choose_tool(Tool::Carve);
        editor.options.style = style;
        editor.options.seed = seed;
        let before = editor.shown().grid().clone();
        let mut results = Vec::new();
        for _ in 0..4 {
            drag(&mut editor, Button::Paint, &[[6, 4]]);
            let grid = editor.shown().grid().clone();
            assert!(grid.markers().eq(before.markers()));
            let open_cells = grid.size().cells() - grid.wall_count();
            assert_eq!(grid.largest_open_region().len(), open_cells, "{grid}");
            let is_in_room = |pos: Pos| pos.y < 8 && !before.is_wall(pos);
            assert!(grid.walls_differing_from(&before).all(is_in_room), "{grid}");
            results.push(grid);
        }
        assert!(results.iter().any(|grid| *grid != results[0]));
    });
}

#[test]
fn carving_a_block_of_wall_keeps_its_outline() {
    let block = "......... .*******. .*******. .*******. .*******. .*******.";
    let carved = after(block, Tool::Carve, Button::Paint, &[[4, 3]]);
    let rows: Vec<&str> = carved.split(' ').collect();
    assert_eq!([rows[1], rows[5]], [".*******."; 2]);
    assert!(rows[2].starts_with(".*.") && rows[4].ends_with(".*."), "{carved}");
}

#[test]
fn what_was_just_carved_is_not_hidden_under_the_next_preview() {
    let mut editor = Editor::new(Document::new(&Maze::room().into()));
    editor.choose_tool(Tool::Carve);
    assert!(matches!(editor.hover(Pos::new(7, 3), false), Hover::Change(_)));
    drag(&mut editor, Button::Paint, &[[7, 3]]);
    assert!(matches!(editor.hover(Pos::new(7, 3), false), Hover::Unknown));
}

#[test]
fn added_mazes_take_the_place_of_an_untouched_new_one_only() {
    let count_after = |name: &str, added: Maze| {
        let mut first = Maze::room();
        first.name = name.into();
        let mut editor = Editor::new(Document::new(&first.into()));
        editor.append(Message::default(), [added]);
        editor.document().entries().len()
    };
    assert_eq!(count_after("", maze("@A<", 2, &[5])), 1);
    assert_eq!(count_after("Mine", maze("@A<", 2, &[5])), 2);
    assert_eq!(count_after("", Maze::room()), 2);
}

#[test]
fn undo_goes_to_the_maze_that_it_changes() {
    let mut editor = editing("@.<");
    editor.duplicate_mazes(Message::default(), Language::English);
    drag(&mut editor, Button::Paint, &[[1, 0]]);
    editor.show_maze(editor.document().entries()[0].id);
    editor.undo();
    assert_eq!((editor.document().current(), rows(editor.shown()).as_str()), (1, "@.<"));
}

#[test]
fn a_click_outside_the_grid_places_no_marker() {
    let mut editor = Editor::new(Document::new(&maze("@.<", 9, &[]).into()));
    editor.choose_tool(Tool::Jewel);
    editor.press(Pos::new(1, 1), Button::Paint, false);
    assert!(!editor.has_gesture());
}

#[test]
fn a_grid_pasted_from_among_prose_floats_rather_than_joining_the_list() {
    let mut editor = Editor::new(Document::new(&Maze::room().into()));
    editor.paste("Here is my maze:\n\n*****\n*@A<*\n*****\n").unwrap();
    assert!(editor.is_floating());
}

#[test]
fn carving_with_mirrors_gives_a_symmetric_maze_in_one_piece() {
    use crate::maze::{Grid, Size, Turn};

    let sizes = [Size::clamped(15, 11), Size::clamped(14, 10), Size::clamped(17, 12)];
    for (seed, (size, style)) in (0..).zip(itertools::iproduct!(sizes, crate::generate::Style::ALL))
    {
        let room = Grid::with_walls(size, |pos| size.area().is_rim(pos));
        let mut editor =
            Editor::new(Document::new(&Maze::from(Maze::room().with_grid(room)).into()));
        editor.options = ToolOptions {
            mirror_left_right: true,
            mirror_top_bottom: true,
            style,
            seed,
            ..editor.options
        };
        editor.choose_tool(Tool::Carve);
        editor.press(Pos::new(3, 3), Button::Paint, false);
        editor.release();
        let grid = editor.shown().grid();
        assert!(editor.document().has_history(), "{style:?} carved nothing");
        assert_eq!(*grid, grid.turned(Turn::FlipLeftRight));
        assert_eq!(*grid, grid.turned(Turn::FlipTopBottom));
        assert_eq!(grid.largest_open_region().len(), size.cells() - grid.wall_count());
    }
}

#[test]
fn after_an_undo_shift_click_draws_from_where_the_undone_line_began() {
    let mut editor = editing("@.... ..... ....<");
    let shift_click = |editor: &mut Editor, x, y| {
        editor.press(Pos::new(x, y), Button::Paint, true);
        editor.release();
    };
    shift_click(&mut editor, 1, 0);
    shift_click(&mut editor, 4, 0);
    editor.undo();
    shift_click(&mut editor, 1, 2);
    assert_eq!(rows(editor.shown()), "@*... .*... .*..<");
    editor.undo();
    editor.redo();
    shift_click(&mut editor, 3, 2);
    assert_eq!(rows(editor.shown()), "@*... .*... .***<");
}

#[test]
fn unseen_mazes_replace_the_last_ones_unless_those_were_changed() {
    let mut editor = editing("@A<");
    let append = |editor: &mut Editor, rows: &str, replaced: &[Entry]| {
        editor.append_unseen(Message::default(), vec![maze(rows, 9, &[])], replaced)
    };
    let all_rows = |editor: &Editor| -> Vec<String> {
        editor.document().entries().iter().map(|entry| rows(&entry.puzzle)).collect()
    };
    let first = append(&mut editor, "@<", &[]);
    editor.append(Message::default(), [maze("<@", 9, &[])]);
    let second = append(&mut editor, "@.<", &first);
    assert_eq!(all_rows(&editor), ["@A<", "<@", "@.<"]);
    assert_eq!(rows(editor.shown()), "<@");

    editor.show_maze(second[0].id);
    editor.set_field(Field::Name("Mine".into()));
    editor.finish_edit();
    append(&mut editor, "@..<", &second);
    assert_eq!(all_rows(&editor), ["@A<", "<@", "@.<", "@..<"]);
}

#[test]
fn new_jewels_get_varied_values_that_are_small_or_on_the_scale_of_the_set() {
    let placed_values = |editor: &mut Editor| -> Vec<u64> {
        editor.choose_tool(Tool::Jewel);
        for x in 1..=4 {
            drag(editor, Button::Paint, &[[x, 0]]);
        }
        editor.shown().grid().jewels().iter().map(|jewel| editor.shown().worth(jewel)).collect()
    };
    let bare = || maze("@....<", 9, &[]);
    assert_eq!(placed_values(&mut Editor::new(Document::new(&bare().into()))), [5, 3, 8, 2]);
    let set = crate::MazeSet::new([maze("@AB<", 9, &[100, 900]), bare()]).unwrap();
    assert_eq!(placed_values(&mut Editor::new(Document::new(&set).showing(1)))[0], 500);
}
