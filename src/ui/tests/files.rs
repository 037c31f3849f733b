use std::fs;

use super::*;
use crate::format::{disk, write_ron};

fn saved_rows(path: &Path) -> String {
    rows(disk::load(path).unwrap().set.get(0).unwrap())
}

fn write(path: &Path, rows: &str) {
    fs::write(path, write_ron(&maze(rows, 9, &[7]).into())).unwrap();
}

impl Window {
    /// Opens `a.ron`, which holds `@.A.<`, and walls off its exit.
    fn with_an_edit(folder: &Path) -> Self {
        write(&folder.join("a.ron"), "@.A.<");
        let mut window = Self::start(folder, Some(folder.join("a.ron")));
        window.drag(PointerButton::Primary, [3, 0], [3, 0]);
        window
    }

    fn give_path(&mut self, path: &Path) {
        self.enter("Path", path.to_str().unwrap());
    }

    fn regain_focus(&mut self) {
        self.frame([Event::WindowFocused(true)]);
        self.settle();
    }
}

#[test]
fn new_asks_about_unsaved_work_and_saving_needs_no_dialog() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::with_an_edit(folder.path());
    window.press(Modifiers::COMMAND, Key::N);
    window.keys(&[Key::Escape]);
    assert!(window.is_modified());
    window.press(Modifiers::COMMAND, Key::N);
    window.keys(&[Key::Enter]);
    assert_eq!(
        (saved_rows(&folder.path().join("a.ron")).as_str(), window.rows()),
        ("@.A*<", rows(&Maze::room()))
    );
}

#[test]
fn an_opened_judge_file_is_never_saved_over() {
    let folder = tempfile::tempdir().unwrap();
    let (judge, ron) = (folder.path().join("题.in"), folder.path().join("题.in.ron"));
    fs::write(&judge, "1\n3 1 5 1\n7\n@A<\n").unwrap();
    write(&ron, "@");
    let mut window = Window::start(folder.path(), Some(judge.clone()));
    window.press(Modifiers::COMMAND, Key::S);
    window.give_path(&judge);
    assert!(window.says("already exists") && saved_rows(&ron) == "@");
    window.click("Replace");
    assert!(saved_rows(&ron) == "@A<" && fs::read_to_string(&judge).unwrap().starts_with("1\n"));
}

#[test]
fn failures_keep_the_document_and_say_why() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::with_an_edit(folder.path());
    window.press(Modifiers::COMMAND, Key::O);
    window.click("Don't Save");
    window.give_path(Path::new("tests/inputs/refused/two-exits.txt"));
    assert!(window.says("line 8: there are two exits"));
    window.keys(&[Key::Enter]);

    window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    window.give_path(&folder.path().join("gone/b.ron"));
    assert!(window.says("its folder does not exist") && window.is_modified());
    window.click("Save As…");
    window.give_path(&folder.path().join("b"));
    assert!(saved_rows(&folder.path().join("b.ron")) == "@.A*<" && !window.is_modified());
}

#[test]
fn a_change_on_disk_is_reloaded_unless_that_would_lose_edits() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    let mut window = Window::with_an_edit(folder.path());
    write(&path, "<A@");
    window.regain_focus();
    window.click("Keep Mine");
    window.regain_focus();
    window.press(Modifiers::COMMAND, Key::S);
    assert_eq!(saved_rows(&path), "<A@");
    window.click("Overwrite");
    assert_eq!(saved_rows(&path), "@.A*<");

    write(&path, "@A.<");
    window.regain_focus();
    assert!(window.rows() == "@A.<" && !window.is_modified());
}

#[test]
fn lost_work_comes_back_with_its_path_and_settings_are_remembered() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::with_an_edit(folder.path());
    window.keys(&[Key::G]);
    window.run_steps(60);
    drop(window);

    let mut window = Window::start(folder.path(), None);
    assert!(
        window.rows() == "@.A.<" && !window.app().settings.shows.grid_lines,
        "the last file reopens"
    );
    window.keys(&[Key::Enter]);
    assert!(window.rows() == "@.A*<" && window.is_modified());
    window.press(Modifiers::COMMAND, Key::S);
    assert_eq!(saved_rows(&folder.path().join("a.ron")), "@.A*<");
    drop(window);
    assert!(Window::start(folder.path(), None).app().dialogs.is_empty());
}

#[test]
fn export_shows_its_text_and_warnings_and_can_be_repeated() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.in");
    let mut window = Window::showing(folder.path(), maze("@C.<", 9, &[1, 2, 3]));
    window.press(Modifiers::COMMAND, Key::E);
    assert!(window.says("@A.<") && window.says("reletters"));
    window.keys(&[Key::Enter]);
    window.give_path(&path);
    window.wait_until(|window| window.says("Exported"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "1\n\n4 1 9 1\n3\n@A.<\n");

    window.drag(PointerButton::Primary, [2, 0], [2, 0]);
    window.press(Modifiers::COMMAND, Key::E);
    window.wait_until(|_| fs::read_to_string(&path).unwrap().contains("@A*<"));
    window.drag(PointerButton::Secondary, [3, 0], [3, 0]);
    window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::E);
    assert!(window.says("Case 1 is a draft"));
}

#[test]
fn prose_around_ron_and_the_last_copy_of_a_deleted_file_are_guarded() {
    let folder = tempfile::tempdir().unwrap();
    let post = folder.path().join("post.md");
    fs::write(&post, format!("My maze:\n{}", write_ron(&Maze::room().into()))).unwrap();
    let mut window = Window::start(folder.path(), Some(post.clone()));
    window.press(Modifiers::COMMAND, Key::S);
    assert!(window.says("Save a file") && fs::read_to_string(&post).unwrap().starts_with("My"));
    window.click("Cancel");

    fs::remove_file(&post).unwrap();
    window.press(Modifiers::COMMAND, Key::N);
    assert!(window.says("Save the changes to post.md?"));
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

    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::start(folder.path(), None);
    for path in ["tests/inputs/clean.in", "tests/frozen/version-1.ron"] {
        window.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path.into())));
    }
    window.settle();
    assert_eq!(window.app().editor.document().set().len(), 5);
    assert!(window.app().settings.recent_files[0].ends_with("clean.in"));
}
