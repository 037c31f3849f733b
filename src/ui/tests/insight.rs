use super::*;
use crate::workbench::dialogs::Dialog;

#[test]
fn the_chart_sets_the_budget_and_facts_step_through_ties() {
    let mut window = Window::showing(maze("A@<B", 3, &[5, 5]));
    window.assert_says("Taking it scores the same");
    // Clicking folds the first two sections, to make room, and opens the other three.
    for section in ["Puzzle", "Jewels", "Distances", "Other ways to play", "Score by step budget"] {
        window.click(section);
    }
    window.assert_says("2 more steps would score 10");
    window.click("Next choice");
    window.assert_says("2 of 2");
    window.assert_says("Most value per step");
    assert!(!window.says("Depth"));
    window.assert_says("From jewel A to jewel B: 3");

    let far_end =
        window.get_by_label("Score by step budget chart").rect().shrink(2.0).right_center();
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
    let mut window = Window::showing(maze("@..A<", 4, &[7]));
    window.click("Watch Route");
    window.assert_says("of 4 · score 0");
    window.run_steps(50);
    window.assert_says("Step 4 of 4 · score 7");
    window.assert_says("Resume");
}

#[test]
fn play_hides_the_answer_and_never_changes_the_document() {
    let mut window = Window::showing(maze("B.@<A", 3, &[7, 9]));
    let answers = ["BEST POSSIBLE SCORE", "Taken at", "Score 7", "Take A"];
    for answer in answers {
        assert!(window.says(answer), "{answer} shows while editing");
    }
    window.keys(&[Key::P]);
    for answer in answers {
        assert!(!window.says(answer), "{answer} is hidden while playing");
    }
    window.assert_says("of 7 points");
    assert!(!window.says("contest"));
    window.frame([window.moving_to([0, 0])]);
    assert!(window.drawing().contains("2 steps, +9"));
    window.drag(PointerButton::Primary, [0, 0], [0, 0]);
    window.assert_says("no longer reach");
    assert!(!window.says("of 7 points"), "the walk holds more than the goal");
    window.keys(&[Key::H]);
    window.assert_says("Take back 2 steps");
    window.keys(&[Key::R, Key::H]);
    window.assert_says("The best route takes 1 jewel. You have 0.");
    window.keys(&[Key::D, Key::Enter]);
    window.assert_says("7 points short");
    window.assert_says("Maze 1, ★☆☆");
    assert!(window.workbench().play().unwrap().best_route().is_none());
    window.click("Show the Answer");
    window.assert_says("The best route takes A in 3 steps");
    window.keys(&[Key::Backspace, Key::ArrowRight, Key::A, Key::Enter]);
    window.assert_says("Best possible");
    window.assert_says("2 hints");
    window.assert_says("would take");
    window.keys(&[Key::R]);
    window.assert_says("Maze 1, ★★★");
    window.keys(&[Key::Escape]);
    window.assert_says("Taken at step 2");
    assert!(!window.is_modified());
}

#[cfg(unix)]
#[test]
fn the_test_panel_names_and_marks_the_maze_that_fails() {
    let mut window = Window::showing(maze("@<A", 3, &[7]));
    window.press(Modifiers::COMMAND, Key::T);
    window.type_into("Program", r#"sh -c 'read count; echo "$@"' solution"#);
    window.type_into("Arguments", "'Case 1:' Impossible $HOME");
    window.click("Test on These Mazes");

    window.wait_until(|window| window.says("Wrong answer"));
    window.assert_says("Test case 1: expected \"The best score is 7.\", got \"Impossible $HOME\"");
    window.assert_says("Maze 1, ✗ Wrong answer");

    window.enter("Step budget", "2");
    window.assert_says("The mazes have changed since this test");
    window.click("Test Thoroughly");
    window.wait_until(|window| window.says("shrunk to 1 test case, 3 cells"));
    assert_eq!(window.editor().document().entries().len(), 2);
    assert_eq!(window.editor().document().current(), 1);
    window.get_by_label("Copy this test file").click();
    window.step();
    assert!(window.copied().unwrap().starts_with("1\n\n"));
}

#[test]
fn a_slow_drag_on_the_chart_is_one_step_and_escape_cancels_it() {
    let mut window = Window::showing(maze("A...@<....B", 1, &[5, 6]));
    window.click("Score by step budget");
    let chart = window.get_by_label("Score by step budget chart").rect().shrink(2.0);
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

#[test]
fn pointing_at_the_depth_shows_the_tempting_route_and_its_score() {
    let mut window = Window::first_start();
    window.keys(&[Key::PageDown; 4]);
    window.assert_says("Think twice, Level 5 ✓");
    window.get_by_label("Level 5").hover();
    window.settle();
    let tempting = window.workbench().insight().unwrap().spotlight().unwrap().route.clone();
    assert!(Some(tempting.unwrap().score()) < crate::solve::best_score_of(window.editor().shown()));
    assert!(window.drawing().contains("The tempting route"));
}

#[test]
fn a_pack_of_levels_is_one_action_and_each_can_be_rerolled_alone() {
    let mut window = Window::showing(maze("@<", 1, &[]));
    let made = |window: &Window| match window.workbench().dialog() {
        Some(Dialog::Generate(form)) => form.tab().mazes(),
        _ => None,
    };
    window.press(Modifiers::COMMAND, Key::G);
    window.enter("Last level", "3");
    window.enter("Number of puzzles", "3");
    window.wait_until(|window| window.says("Choice 3: Level 3") && made(window).is_some());
    let before = made(&window).unwrap();
    window.click("Try another in place of puzzle 2");
    window.wait_until(|window| made(window).is_some_and(|now| now[1] != before[1]));
    let after = made(&window).unwrap();
    assert_eq!([&after[0], &after[2]], [&before[0], &before[2]]);
    window.click("Add to List");
    assert_eq!(window.editor().document().entries().len(), 4);
    window.assert_says("Maze 2, Level 1 ✓");
    window.assert_says("All checks pass");
    window.type_into("Notes", "Mine");
    let maze = window.editor().shown_entry().to_maze();
    assert!(maze.command().unwrap().starts_with("jewelmaze generate --seed "));
    assert_eq!(window.workbench().settings().generate.count, 3);
}

#[test]
fn long_numbers_push_out_words_and_keep_their_digits() {
    let values = [214_748_364, 98_765_432, 123_456_789, 87_654_321];
    let rich = maze("@.A...B.< .*******. C.......D", 12, &values);
    let mut window = Window::showing(rich);
    window.assert_says("Taken at step 6");
    window.assert_says("lowers the score by 35802468");
    window.click("Watch Route");
    window.run_steps(100);
    window.assert_says("Step 12 · 436970585");
}

#[test]
fn in_full_screen_play_shows_only_the_figures_and_escape_does_not_show_the_answer() {
    let mut window = Window::showing(maze("@.A<", 3, &[7]));
    window.keys(&[Key::P]);
    let set_full_screen = |window: &mut Window, is_on| {
        let viewport = window.input_mut().viewports.get_mut(&eframe::egui::ViewportId::ROOT);
        viewport.unwrap().fullscreen = Some(is_on);
        window.settle();
    };
    set_full_screen(&mut window, true);
    window.assert_says("of 7 points");
    assert!(!window.says("File"));
    window.keys(&[Key::Escape]);
    assert!(window.workbench().play().is_some());
    set_full_screen(&mut window, false);
    window.keys(&[Key::Escape]);
    assert!(window.workbench().play().is_none());
}
