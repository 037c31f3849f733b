//! A snapshot of each view of the board.

use insta::assert_snapshot;

use super::*;

/// Returns a maze whose best route doubles back, leaves a jewel behind and passes sealed-off floor.
fn sample_maze() -> Maze {
    maze("@...*.* .**.*** A*B...< .**.**. ....*C.", 14, &[30, 50, 20])
}

fn drawing_after(keys: &[Key]) -> String {
    let mut window = Window::showing(sample_maze());
    window.keys(keys);
    window.run_steps(60);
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
fn small_cells_keep_their_details_for_the_pointer() {
    let mut large = sample_maze();
    large.edit_grid(|grid| *grid = grid.reframed(crate::maze::Size::clamped(60, 5).area()));
    let mut window = Window::showing(large);
    assert!(!window.drawing().contains("text \"50\" 2.5,"));
    window.frame([window.moving_to([2, 2])]);
    assert!(window.drawing().contains("B is worth 50 · taken as number 2 of 2"));
}

#[test]
fn an_overlay_or_a_replay_leaves_the_maze_where_it_is() {
    let mut window = Window::first_start();
    let place = |window: &Window| window.app().canvas().cell_rect(Pos::new(3, 3));
    let before = place(&window);
    for (modifiers, key) in
        [(Modifiers::NONE, Key::W), (Modifiers::NONE, Key::A), (Modifiers::SHIFT, Key::P)]
    {
        window.press(modifiers, key);
        assert_eq!(place(&window), before);
    }
    window.assert_says("Steps to spare");
}

#[test]
fn playing() {
    assert_snapshot!(drawing_after(&[Key::P, Key::ArrowDown, Key::ArrowDown, Key::H, Key::H]));
}

#[test]
fn selection_and_cursor() {
    let keys = [Key::O, Key::M, Key::ArrowRight, Key::Enter, Key::ArrowDown, Key::Enter];
    assert_snapshot!(drawing_after(&keys));
}
