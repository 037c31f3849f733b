use eframe::egui::{Color32, ColorImage};
use std::fs;

use super::*;
use crate::testing::eventually;

#[test]
fn a_question_takes_enter_for_its_first_answer_and_escape_for_its_last() {
    let mut window = Window::showing(maze("@.A.<", 9, &[7]));
    window.drag(PointerButton::Primary, [3, 0], [3, 0]);
    window.press(Modifiers::COMMAND, Key::N);
    window.keys(&[Key::Escape]);
    assert!(window.is_modified());
    window.press(Modifiers::COMMAND, Key::N);
    window.keys(&[Key::Enter]);
    let saved = crate::testing::load(&window.folder.path().join("a.ron")).unwrap().set;
    assert_eq!(saved, maze("@.A*<", 9, &[7]).into());
    assert_eq!(window.rows(), rows(&Maze::room()));
}

#[test]
fn export_shows_its_text_and_warnings_and_can_be_repeated() {
    let mut window = Window::showing(maze("@C.<", 9, &[1, 2, 3]));
    let path = window.folder.path().join("out.in");
    window.press(Modifiers::COMMAND, Key::E);
    window.assert_says("@A.<");
    window.assert_says("reletters");
    window.keys(&[Key::Enter]);
    window.enter("Path", path.to_str().unwrap());
    window.wait_until(|window| window.says("Exported"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "1\n\n4 1 9 1\n3\n@A.<\n");

    window.drag(PointerButton::Primary, [2, 0], [2, 0]);
    window.press(Modifiers::COMMAND, Key::E);
    window.wait_until(|_| fs::read_to_string(&path).unwrap().contains("@A*<"));
    window.drag(PointerButton::Secondary, [3, 0], [3, 0]);
    window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::E);
    window.assert_says("Case 1 is a draft");
}

#[test]
fn an_export_is_finished_while_the_window_is_minimised() {
    let mut window = Window::showing(maze("@A<", 9, &[7]));
    let path = window.folder.path().join("out.in");
    window.press(Modifiers::COMMAND, Key::E);
    window.keys(&[Key::Enter]);
    window.perform(Action::File(FileAction::TypePath(path.clone())));
    // A minimised window calls `logic`, and never `ui`.
    let ctx = window.ctx.clone();
    let mut frame = eframe::Frame::_new_kittest();
    eventually(|| {
        eframe::App::logic(window.state_mut().as_mut().unwrap(), &ctx, &mut frame);
        path.exists()
    });
}

#[test]
fn dropped_files_open_as_one_set_and_become_recent() {
    #[derive(Debug)]
    struct Dropped(PathBuf);

    impl eframe::egui::DroppedFile for Dropped {
        fn path(&self) -> &Path {
            &self.0
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            fs::read(&self.0).map_err(|error| error.to_string())
        }
    }

    let mut window = Window::first_start();
    for path in ["tests/inputs/clean.in", "tests/frozen/version-1.ron"] {
        window.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path.into())));
    }
    window.settle();
    assert_eq!(window.editor().document().entries().len(), 5);
    assert!(window.workbench().settings().recent_files[0].ends_with("clean.in"));
}

#[test]
fn huge_notes_are_not_laid_out_and_a_huge_paste_stays_out_of_a_field() {
    let mut wordy = maze("@<", 1, &[]);
    wordy.notes = "word ".repeat(200_000);
    let huge = wordy.notes.clone();
    let mut window = Window::showing(wordy);
    window.assert_says("Too long to edit here, but saved whole (1000 kB)");
    window.keys(&[Key::F2]);
    window.frame([Event::Paste(huge)]);
    window.settle();
    window.assert_says("too much text");
    assert!(!window.is_modified());
}

#[test]
fn a_maze_in_other_symbols_is_opened_or_pasted_through_the_import_dialog() {
    let mut window = Window::start(Some(["level.csv", "1,1,1\n2,0,3\n"]));
    window.assert_says("1 as wall, 0 as floor, 2 as start and 3 as exit");
    window.click("Meaning of 0");
    window.get_all_by_label("Jewel").last().unwrap().click();
    window.settle();
    window.click("Open");
    assert_eq!(window.rows(), "*** @A<");
    assert_eq!(*window.editor().document().entry().name, "level");
    assert!(window.is_modified());

    window.frame([Event::Paste("# # \n## #\n".into())]);
    window.settle();
    window.click("Add to List");
    assert_eq!(window.rows(), "*.*. **.*");

    let mut half_black = ColorImage::filled([9, 5], Color32::BLACK);
    half_black.pixels_mut()[..20].fill(Color32::WHITE);
    window.frame([Event::PasteImage(half_black.into())]);
    window.wait_until(|window| window.says("as a shape at 9 × 5"));
}

#[test]
fn a_grid_is_placed_on_a_picture_which_then_lies_under_the_board() {
    let rows = ["*****", "*..g*", "*.*.*", "*****"];
    let mut picture = ColorImage::filled([100, 80], Color32::WHITE);
    for (index, pixel) in picture.pixels_mut().iter_mut().enumerate() {
        match rows[index / 100 / 20].as_bytes().get(index % 100 / 20) {
            Some(b'*') => *pixel = Color32::BLACK,
            Some(b'g') => *pixel = Color32::from_gray(140),
            _ => {}
        }
    }
    let mut window = Window::showing(maze("@.A.<", 9, &[7]));
    window.frame([Event::PasteImage(picture.into())]);
    window.wait_until(|window| window.says("Across × down"));
    window.get_by_label("Top left corner").focus();
    window.press(Modifiers::NONE, Key::ArrowRight);
    window.wait_until(|window| window.says("5 × 4 cells on the grid that you placed"));
    window.click("Add to List");
    assert_eq!(window.rows(), "***** *...* *.*.* *****");
    let doubted = |window: &Window| window.workbench().underlay().unwrap().doubted.clone();
    assert_eq!(doubted(&window), [Pos::new(3, 1)]);

    window.perform(Action::Run(Command::Tool(crate::editor::Tool::Wall)));
    window.drag(PointerButton::Primary, [3, 1], [3, 1]);
    assert_eq!(doubted(&window), []);
    window.perform(Action::Run(Command::ShowPicture));
    assert!(!window.workbench().underlay().unwrap().is_shown);
    window.perform(Action::Run(Command::PreviousMaze));
    assert!(window.workbench().underlay().is_none());
}

#[test]
fn copying_text_from_a_report_does_not_copy_the_maze() {
    let mut window = Window::showing(maze("@.A.<", 9, &[7]));
    let program = "./no-such-program".into();
    let solution = crate::workbench::SolutionSettings { program, ..Default::default() };
    window.perform(Action::Set(crate::workbench::Setting::Solution(solution)));
    window.press(Modifiers::COMMAND, Key::T);
    window.click("Test on These Mazes");
    window.wait_until(|window| window.says("Cannot run"));
    let text = window.get_by_label_contains("Cannot run").rect();
    for (pos, pressed) in
        [(text.left_top() + eframe::egui::vec2(1.0, 5.0), true), (text.center(), false)]
    {
        window.frame([Event::PointerMoved(pos)]);
        let button = PointerButton::Primary;
        let modifiers = Modifiers::NONE;
        window.frame([Event::PointerButton { pos, button, pressed, modifiers }]);
    }
    window.frame([Event::Copy]);
    assert!(window.copied().unwrap().starts_with("Cannot run"), "{:?}", window.copied());
}
