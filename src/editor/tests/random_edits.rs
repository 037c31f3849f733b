//! Property tests that run random sequences of edits.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::maze::{Budget, Direction, Grid, Maze, MazeSet, Pos, Size, Turn, Value};
use crate::testing::{check, jewel, mazes};
use crate::words::{Language, Message};

#[derive(Clone, Debug)]
enum UserEdit {
    Press(Pos, Button, bool),
    DragTo(Pos),
    Release,
    Cancel,
    Choose(Tool),
    Options(ToolOptions),
    Undo,
    Redo,
    Reshape(Reshape),
    DragEdges(Edges, Pos),
    SelectAll,
    Nudge(Direction),
    Turn(Turn),
    Copy,
    Paste,
    Delete,
    Set(Field),
    Show(usize),
    Append(Box<Maze>),
    Duplicate,
    DeleteMaze,
    MoveMaze(usize),
}

fn cells() -> impl Strategy<Value = Pos> {
    (-2..=10, -2..=10).prop_map(|(x, y)| Pos::new(x, y))
}

fn edits() -> impl Strategy<Value = UserEdit> {
    use UserEdit as D;
    let buttons = select(&[Button::Paint, Button::Paint, Button::Erase][..]);
    let fields = prop_oneof![
        (0..30_u32).prop_map(|steps| Field::Budget(Budget::clamped(steps))),
        (0..3_u32).prop_map(|worth| Field::Value(jewel('A'), Value::clamped(worth))),
        cells().prop_map(|pos| Field::Size(Size::clamped(pos.x, pos.y))),
        select(&["", "a"][..]).prop_map(|name| Field::Name(name.into())),
    ];
    let options = any::<[bool; 4]>().prop_map(|[across, down, filled_box, is_j]| ToolOptions {
        mirror_left_right: across,
        mirror_top_bottom: down,
        filled_box,
        letter: is_j.then(|| jewel('J')),
        ..ToolOptions::default()
    });
    let of_selection = [D::SelectAll, D::Copy, D::Paste, D::Paste, D::Delete];
    let endings = [D::Release, D::Release, D::Release, D::Cancel, D::Undo, D::Redo];
    let plain = [&endings[..], &of_selection, &[D::Duplicate, D::DeleteMaze]].concat();
    prop_oneof![
        13 => select(plain),
        5 => (cells(), buttons, any::<bool>()).prop_map(|(at, button, join)| D::Press(at, button, join)),
        5 => cells().prop_map(D::DragTo),
        3 => any_of().prop_map(D::Choose),
        2 => fields.prop_map(D::Set),
        1 => options.prop_map(D::Options),
        1 => any_of().prop_map(D::Reshape),
        1 => (-1..=1, -1..=1, cells()).prop_map(|(x, y, by)| D::DragEdges(Edges { x, y }, by)),
        1 => any_of().prop_map(D::Nudge),
        1 => any_of().prop_map(D::Turn),
        1 => (0..4_usize).prop_map(D::Show),
        1 => (0..5_usize).prop_map(D::MoveMaze),
        1 => mazes(4, 10).prop_map(|maze| D::Append(Box::new(maze))),
    ]
}

fn perform(editor: &mut Editor, edit: UserEdit, clipboard: &mut String) {
    use UserEdit as D;
    let is_pointer = matches!(edit, D::Press(..) | D::DragTo(_) | D::Release | D::Options(_));
    let is_selection = matches!(edit, D::Nudge(_) | D::Turn(_) | D::Copy | D::Delete);
    if !is_pointer && !is_selection && !matches!(edit, D::Set(_) | D::Cancel | D::Undo | D::Redo) {
        editor.finish_edit();
    }
    match edit {
        UserEdit::Press(pos, button, join) => editor.press(pos, button, join),
        UserEdit::DragTo(pos) => editor.drag_to(pos),
        UserEdit::Release => editor.release(),
        UserEdit::Cancel => editor.cancel(),
        UserEdit::Choose(tool) => editor.choose_tool(tool),
        UserEdit::Options(options) => editor.options = options,
        UserEdit::Undo => _ = editor.undo(),
        UserEdit::Redo => _ = editor.redo(),
        UserEdit::Reshape(reshape) => editor.reshape(reshape),
        UserEdit::DragEdges(edges, by) => {
            editor.grab_edges(edges);
            editor.drag_edges(by - Pos::new(4, 4));
        }
        UserEdit::SelectAll => editor.select_all(),
        UserEdit::Nudge(direction) => editor.nudge_selection(direction),
        UserEdit::Turn(turn) => editor.turn_selection(turn),
        UserEdit::Copy => *clipboard = editor.copy().unwrap_or("@@AA\n<J*".into()),
        UserEdit::Paste => _ = editor.paste(clipboard).unwrap(),
        UserEdit::Delete => editor.delete_selection(Message::default()),
        UserEdit::Set(field) => editor.set_field(field),
        UserEdit::Show(index) => {
            let entries = editor.document().entries();
            editor.show_maze(entries[index % entries.len()].id);
        }
        UserEdit::Append(maze) => editor.append(Message::default(), [*maze]),
        UserEdit::Duplicate => editor.duplicate_mazes(Message::default(), Language::English),
        UserEdit::DeleteMaze => editor.delete_mazes(Message::default()),
        UserEdit::MoveMaze(to) => editor.move_mazes(to),
    }
}

#[test]
fn any_sequence_of_edits_keeps_mazes_sound_and_can_be_undone_and_redone() {
    check(300, (mazes(8, 10), prop::collection::vec(edits(), 0..150)), |(maze, edits)| {
        let mut editor = Editor::new(Document::new(&MazeSet::from(maze)));
        let first = editor.document().entries().to_vec();
        let revision = editor.document().revision();
        let mut clipboard = "A*".to_owned();
        for edit in edits {
            perform(&mut editor, edit, &mut clipboard);
            let shown = editor.shown();
            // Text rows hold one symbol per cell, so the grid round-trips only if nothing overlaps.
            assert_eq!(&Grid::from_rows(shown.grid().rows()).unwrap(), shown.grid());
            assert!(shown.grid().jewels().iter().all(|jewel| shown.value(jewel).is_some()));
            assert!(editor.has_pending_edit() || shown == editor.document().puzzle());
        }
        let previewed = editor.shown().clone();
        editor.finish_edit();
        assert_eq!(editor.document().puzzle(), &previewed);

        let last = editor.document().entries().to_vec();
        let mut steps = 0;
        while editor.document().undo_label().is_some() {
            editor.undo();
            steps += 1;
        }
        assert_eq!(editor.document().entries(), first);
        assert_eq!(editor.document().revision(), revision);
        (0..steps).for_each(|_| _ = editor.redo());
        assert_eq!(editor.document().entries(), last);
    });
}

#[test]
fn hovering_shows_what_a_click_leaves() {
    let before = prop::collection::vec(edits(), 0..8);
    let cases = (mazes(8, 10), before, any_of(), cells(), any::<bool>());
    check(1000, cases, |(maze, edits, tool, pos, join)| {
        let mut editor = Editor::new(Document::new(&MazeSet::from(maze)));
        for edit in edits {
            perform(&mut editor, edit, &mut "A*".to_owned());
        }
        editor.finish_edit();
        editor.choose_tool(tool);
        let pos = editor.shown().size().area().nearest(pos);
        let predicted = match editor.hover(pos, join) {
            Hover::Change(maze) => maze,
            Hover::Nothing | Hover::Grab | Hover::Unknown => editor.shown().clone(),
        };
        editor.press(pos, Button::Paint, join);
        editor.release();
        assert_eq!(editor.document().puzzle(), &predicted);
    });
}
