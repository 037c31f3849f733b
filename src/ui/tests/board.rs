//! A snapshot of each view of the board.

use insta::assert_snapshot;

use super::*;

/// Its route doubles back, leaves a jewel behind, and passes floor that is sealed off.
fn specimen() -> Maze {
    maze("@...*.* .**.*** A*B...< .**.**. ....*C.", 14, &[30, 50, 20])
}

fn drawing_after(keys: &[Key]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::showing(folder.path(), specimen());
    window.keys(keys);
    window.drawing()
}

#[test]
fn route() {
    assert_snapshot!(drawing_after(&[]));
}

#[test]
fn what_if() {
    assert_snapshot!(drawing_after(&[Key::W]));
}

#[test]
fn reach() {
    assert_snapshot!(drawing_after(&[Key::A]));
}

#[test]
fn playing() {
    assert_snapshot!(drawing_after(&[Key::P, Key::ArrowDown, Key::ArrowDown, Key::H]));
}

#[test]
fn selection_and_cursor() {
    assert_snapshot!(drawing_after(&[
        Key::O,
        Key::M,
        Key::ArrowRight,
        Key::Enter,
        Key::ArrowDown,
        Key::Enter
    ]));
}
