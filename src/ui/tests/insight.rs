use super::*;

#[test]
fn what_if_applies_the_most_telling_wall() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::showing(folder.path(), maze("A*@.<*B", 6, &[7, 9]));
    window.assert_says("Walled off");
    window.keys(&[Key::W]);
    window.click("Raise Most");
    assert_eq!(window.rows(), "A*@.<.B");
    window.click("Lower Most");
    assert_eq!(window.rows(), "A*@.<*B");
    window.assert_says("Added a wall at row 1, column 6");
}

#[test]
fn the_staircase_sets_the_budget_and_facts_step_through_ties() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::showing(folder.path(), maze("A@<B", 3, &[5, 5]));
    window.assert_says("Would only tie");
    window.assert_says("2 more steps would score 10");
    window.click("Puzzle facts");
    window.click("Distances");
    window.click("Next tie");
    window.assert_says("2 of 2");
    window.assert_says("dull");
    window.assert_says("From jewel A to jewel B: 3");

    let far_end = window.get_by_label("Score by budget chart").rect().shrink(2.0).right_center();
    window.hover_at(far_end);
    window.drag_at(far_end);
    window.drop_at(far_end);
    window.settle();
    window.assert_says("2 of 2 jewels");
    window.press(Modifiers::COMMAND, Key::Z);
    assert!(!window.is_modified());
}

#[test]
fn a_replay_runs_to_the_end_and_counts_the_score() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::showing(folder.path(), maze("@..A<", 4, &[7]));
    window.click("Replay");
    window.assert_says("of 4 · score 0");
    window.run_steps(50);
    window.assert_says("Step 4 of 4 · score 7");
    window.assert_says("Resume");
}

#[test]
fn play_hides_the_answer_and_never_changes_the_document() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::showing(folder.path(), maze("B.@<A", 3, &[7, 9]));
    let answers = ["BEST ROUTE", "Taken at", "Score 7", "would score"];
    for answer in answers {
        assert!(window.says(answer), "{answer} shows while editing");
    }
    window.keys(&[Key::P]);
    for answer in answers {
        assert!(!window.says(answer), "{answer} is hidden while playing");
    }
    window.drag(PointerButton::Primary, [0, 0], [0, 0]);
    window.assert_says("gone out of reach");
    window.keys(&[Key::R, Key::H]);
    window.assert_says("Go for A next. You can still score 7.");
    window.keys(&[Key::D, Key::Enter]);
    window.assert_says("7 points short");
    window.keys(&[Key::Backspace, Key::ArrowRight, Key::A, Key::Enter]);
    window.assert_says("A perfect route");
    window.keys(&[Key::Escape]);
    window.assert_says("Taken at step 2");
    assert!(!window.is_modified());
}

#[cfg(unix)]
#[test]
fn the_test_panel_names_and_marks_the_maze_that_fails() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::showing(folder.path(), maze("@<A", 3, &[7]));
    window.press(Modifiers::COMMAND, Key::T);
    window.type_into("Program", "echo");
    window.enter("Arguments", "'Case 1:' Impossible $HOME");

    window.wait_until(|window| window.says("Wrong answer"));
    window.assert_says("Maze 1: expected \"The best score is 7.\", got \"Impossible $HOME\"");
    window.assert_says("Maze 1, ✗ Wrong answer");

    window.enter("Step budget", "2");
    window.assert_says("The set has changed since this test");
    window.click("Stress Test");
    window.wait_until(|window| window.says("shrunk to 1 case, 3 cells"));
    assert_eq!(window.editor().document().entries().len(), 2);
}

#[test]
fn a_slow_drag_on_the_staircase_is_one_step_and_escape_cancels_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::showing(folder.path(), maze("A...@<....B", 1, &[5, 6]));
    let chart = window.get_by_label("Score by budget chart").rect().shrink(2.0);
    for escape in [true, false] {
        window.hover_at(chart.center());
        window.drag_at(chart.center());
        window.settle();
        window.hover_at(chart.right_center());
        window.settle();
        window.assert_says("2 of 2 jewels");
        window.keys(&[if escape { Key::Escape } else { Key::Space }]);
        window.drop_at(chart.right_center());
        window.settle();
        assert_eq!(window.is_modified(), !escape);
    }
    window.press(Modifiers::COMMAND, Key::Z);
    assert!(!window.is_modified());
}
