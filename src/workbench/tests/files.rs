use std::fs;
use std::sync::Arc;

use super::driver::{Driver, judge_input, set};
use crate::editor::Field;
use crate::format::{write_judge_input, write_ron};
use crate::maze::{Maze, MazeSet};
use crate::testing::{maze, rows};
use crate::workbench::commands::Command;
use crate::workbench::dialogs::Dialog;
use crate::workbench::files::{FileAction, PathRequest, Prompt, Question, Reply, SystemDialog};
use crate::workbench::{Action, Edit, Effect, ViewPart};

fn with_an_edit() -> Driver {
    let mut driver = Driver::with(&["@.A.<"]);
    driver.paint(3, 0);
    driver
}

#[test]
fn new_asks_about_unsaved_work_and_saving_needs_no_dialog() {
    let mut driver = with_an_edit();
    driver.run(Command::New);
    driver.reply(Reply::Cancel);
    assert!(driver.workbench.has_unsaved_work());
    driver.run(Command::New);
    driver.reply(Reply::Save);
    assert_eq!(driver.read("a.ron"), set(&["@.A*<"]));
    assert_eq!(driver.rows(), rows(&Maze::room()));
}

#[test]
fn a_file_that_is_not_plain_ron_is_never_saved_over() {
    let post = format!("My maze:\n{}", write_ron(&set(&["@A<"])));
    for (name, text) in [("题.in", "1\n3 1 9 1\n7\n@A<\n"), ("post.md", &post)] {
        let mut driver = Driver::opening(name, text);
        driver.write(&format!("{name}.ron"), "in the way");
        driver.run(Command::Save);
        driver.type_path(name);
        driver.reply(Reply::Replace);
        assert_eq!(driver.read(&format!("{name}.ron")), set(&["@A<"]));
        assert_eq!(fs::read_to_string(driver.path(name)).unwrap(), text);
    }
}

#[test]
fn failures_keep_the_document_and_say_why() {
    let mut driver = with_an_edit();
    driver.write("bad.txt", include_str!("../../../tests/inputs/refused/two-exits.txt"));
    driver.run(Command::Open);
    driver.reply(Reply::DontSave);
    driver.type_path("bad.txt");
    assert!(driver.says("line 8: there are two exits"));
    driver.reply(Reply::Ok);

    driver.run(Command::SaveAs);
    driver.type_path("gone/b.ron");
    assert!(driver.says("its folder does not exist"));
    assert!(driver.workbench.has_unsaved_work());
    driver.reply(Reply::SaveAs);
    driver.type_path("b");
    assert_eq!(driver.read("b.ron"), set(&["@.A*<"]));
    assert!(!driver.workbench.has_unsaved_work());
}

#[test]
fn a_change_on_disk_is_reloaded_unless_that_would_lose_edits() {
    let mut driver = with_an_edit();
    driver.write("a.ron", &write_ron(&set(&["<A@"])));
    driver.apply(Action::WindowFocused(true));
    driver.reply(Reply::KeepMine);
    driver.apply(Action::WindowFocused(true));
    driver.run(Command::Save);
    assert_eq!(driver.read("a.ron"), set(&["<A@"]));
    driver.reply(Reply::Overwrite);
    assert_eq!(driver.read("a.ron"), set(&["@.A*<"]));

    driver.write("a.ron", &format!("// Mine\n{}", write_ron(&set(&["@A.<"]))));
    driver.apply(Action::WindowFocused(true));
    assert_eq!(driver.rows(), "@A.<");
    assert!(!driver.workbench.has_unsaved_work());
}

#[test]
fn saving_keeps_comments_with_their_mazes_through_edits_and_a_crash() {
    let plain = write_ron(&set(&["@A.<", "<.A@"]));
    let commented = format!("// Class 5\n{}", plain.replacen("budget", "/* tight */ budget", 1));
    let mut driver = Driver::opening("a.ron", &commented);
    driver.paint(2, 0);
    driver.run(Command::MoveMazeDown);
    let mut driver = driver.restart();
    driver.reply(Reply::Restore);
    driver.run(Command::Save);

    let saved = driver.read("a.ron");
    assert_eq!(saved, set(&["<.A@", "@A*<"]));
    assert_eq!(*saved.details.comments, ["// Class 5"]);
    assert_eq!(*saved.get(1).unwrap().comments, ["/* tight */"]);
}

#[test]
fn the_last_good_copy_of_a_damaged_or_deleted_file_is_guarded() {
    for content in [Some(""), Some("junk"), None] {
        let mut driver = Driver::with(&["@A<"]);
        match content {
            Some(text) => driver.write("a.ron", text),
            None => fs::remove_file(driver.path("a.ron")).unwrap(),
        }
        driver.run(Command::Quit);
        assert!(driver.asks_to_save(), "{content:?}");

        let mut driver = driver.restart();
        driver.reply(Reply::Restore);
        assert_eq!(driver.seen(), set(&["@A<"]));
    }
}

#[test]
fn exporting_one_maze_over_the_open_file_leaves_the_others_unsaved() {
    let both = set(&["@A<", "<A@"]);
    let mut driver = Driver::opening("a.in", &write_judge_input(&both).unwrap());
    driver.begin_export(judge_input(false));
    driver.type_path("./a.in");
    driver.reply(Reply::Replace);
    driver.wait_until(|driver| driver.says("Exported"));
    driver.apply(Action::WindowFocused(true));
    assert_eq!(driver.seen(), both);
    driver.run(Command::Quit);
    assert!(driver.asks_to_save());
}

#[test]
fn an_export_of_one_maze_is_repeated_for_that_maze_alone() {
    let mut driver = Driver::with(&["@.A<", "<A@"]);
    driver.begin_export(judge_input(false));
    driver.type_path("one.in");
    driver.wait_until(|driver| driver.says("Exported"));

    driver.paint(1, 0);
    driver.run(Command::MoveMazeDown);
    driver.run(Command::RepeatExport);
    driver.wait_until(|driver| driver.read("one.in") == set(&["@*A<"]));

    driver.run(Command::MoveMazeUp);
    driver.run(Command::DeleteMaze);
    driver.run(Command::RepeatExport);
    assert!(matches!(driver.workbench.dialog(), Some(Dialog::Export(_))));
}

#[test]
fn export_again_asks_before_it_replaces_a_file_that_was_edited() {
    let mut driver = Driver::with(&["@.A<"]);
    driver.begin_export(judge_input(true));
    driver.type_path("a.in");
    driver.wait_until(|driver| driver.path("a.in").exists());
    driver.write("a.in", "My remarks");
    driver.run(Command::RepeatExport);
    assert!(driver.says("a.in has text that jewelmaze did not write"));
    driver.reply(Reply::Replace);
    driver.wait_until(|driver| driver.workbench.export_progress().is_none());
    assert_eq!(driver.read("a.in").len(), 1);
}

#[test]
fn an_export_is_not_repeated_for_the_file_that_save_as_makes() {
    let mut driver = Driver::with(&["@.A<"]);
    driver.begin_export(judge_input(true));
    driver.type_path("a.in");
    driver.wait_until(|driver| driver.says("Exported"));
    driver.run(Command::SaveAs);
    driver.type_path("b.ron");
    driver.paint(1, 0);
    driver.run(Command::RepeatExport);
    assert!(matches!(driver.workbench.dialog(), Some(Dialog::Export(_))));
}

/// Returns a driver with an export in progress. Only `poll` delivers an export, so the export stays
/// in progress until the test polls.
fn exporting() -> Driver {
    let mut driver = with_an_edit();
    driver.begin_export(judge_input(true));
    driver.apply_alone(Action::File(FileAction::TypePath(driver.path("a.in"))));
    driver
}

#[test]
fn saving_does_not_wait_for_an_export() {
    let mut driver = exporting();
    driver.apply_alone(Action::Run(Command::Save));
    assert_eq!(driver.read("a.ron"), set(&["@.A*<"]));
    assert!(driver.workbench.export_progress().is_some());
}

#[test]
fn closing_during_an_export_goes_on_when_that_is_done_or_stopped() {
    for is_stopped in [false, true] {
        let mut driver = exporting();
        driver.apply_alone(Action::Run(Command::Quit));
        assert!(!driver.path("a.in").exists());
        if is_stopped {
            driver.reply(Reply::StopExport);
        }
        driver.wait_until(Driver::asks_to_save);
        assert_eq!(driver.path("a.in").exists(), !is_stopped);
    }
}

#[test]
fn a_cancelled_export_writes_nothing_and_makes_way_for_the_next() {
    let mut driver = exporting();
    driver.apply(Action::File(FileAction::CancelExport));
    driver.begin_export(judge_input(true));
    driver.type_path("b.in");
    driver.wait_until(|driver| driver.path("b.in").exists());
    assert!(!driver.path("a.in").exists());
}

#[test]
fn a_signal_keeps_work_and_settings_for_the_next_start() {
    let mut driver = with_an_edit();
    driver.run(Command::Show(ViewPart::GridLines));
    driver.apply(Action::Terminate);
    assert_eq!(driver.effects, [Effect::Close]);

    // The first workbench is not dropped, since a signal may end a process before its drops run.
    let mut next = Driver::start(Arc::clone(&driver.folder), None, false);
    assert_eq!(next.rows(), "@.A.<", "the last file reopens");
    assert!(!next.workbench.settings().shows.grid_lines);
    next.reply(Reply::Restore);
    assert!(next.workbench.has_unsaved_work());
    next.run(Command::Save);
    assert_eq!(next.read("a.ron"), set(&["@.A*<"]));
    assert_eq!(next.restart().question(), None);
}

#[test]
fn notes_that_are_still_being_typed_survive_a_crash() {
    let mut driver = Driver::with(&["@A<"]);
    driver.apply(Action::Edit(Edit::SetField(Field::Notes("Half a sent".into()))));
    assert!(driver.workbench.has_unsaved_work());
    let mut driver = driver.restart();
    driver.reply(Reply::Restore);
    assert_eq!(driver.seen().get(0).unwrap().notes, "Half a sent");
}

fn ask_the_system(driver: &mut Driver) -> PathRequest {
    driver.run(Command::Save);
    match driver.effects.pop() {
        Some(Effect::PickPath(request)) => request,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_system_dialog_that_may_have_failed_leaves_a_path_to_type() {
    let is_typing = |driver: &Driver| matches!(driver.workbench.prompt(), Some(Prompt::Path(request)) if request.system_dialog == SystemDialog::GaveNothing);
    let give_nothing = |driver: &mut Driver, has_shown: bool| {
        let request = ask_the_system(driver);
        if has_shown {
            driver.apply(Action::WindowFocused(false));
        }
        driver.apply(Action::File(FileAction::Picked { request, paths: Vec::new() }));
    };
    let untitled = || Driver::start(Arc::new(tempfile::tempdir().unwrap()), None, true);

    let mut driver = untitled();
    give_nothing(&mut driver, false);
    assert!(is_typing(&driver));
    driver.type_path("typed");
    assert_eq!(driver.read("typed.ron"), driver.seen());

    let mut driver = untitled();
    give_nothing(&mut driver, true);
    assert_eq!(driver.workbench.prompt(), None, "it was cancelled");
    give_nothing(&mut driver, true);
    assert!(is_typing(&driver), "twice in a row, it may be crashing");
}

#[test]
fn a_name_chosen_after_our_cancel_is_not_ignored() {
    let mut driver = Driver::start(Arc::new(tempfile::tempdir().unwrap()), None, true);
    let request = ask_the_system(&mut driver);
    driver.apply(Action::File(FileAction::CancelPath));
    let paths = vec![driver.path("late.ron")];
    driver.apply(Action::File(FileAction::Picked { request, paths }));
    assert!(matches!(driver.question(), Some(Question::LateChoice { .. })));
    driver.reply(Reply::GoAhead);
    assert_eq!(driver.read("late.ron"), driver.seen());
}

#[test]
fn huge_notes_are_saved_whole_and_never_copied_by_an_edit() {
    let mut wordy = maze("@.A.<", 9, &[7]);
    wordy.notes = "A \"line\".\n".repeat(100_000);
    let mut driver = Driver::opening("a.ron", &write_ron(&MazeSet::from(wordy.clone())));
    let notes = |driver: &Driver| Arc::clone(&driver.workbench.editor().document().entry().notes);
    let before = notes(&driver);
    driver.paint(1, 0);
    driver.set_field(Field::Name("Wordy".into()));
    assert!(Arc::ptr_eq(&before, &notes(&driver)));
    driver.run(Command::Save);
    assert!(driver.read("a.ron").get(0).unwrap().notes == wordy.notes);
}

#[test]
fn a_hidden_goal_stays_hidden_when_its_mazes_are_imported_or_pasted() {
    let hidden = write_ron(&set(&["<A@"])).replace("mazes:", "hide_goal: true, mazes:");
    let hides_goal = |driver: &Driver| driver.seen().details.hide_goal;
    let mut driver = Driver::with(&["@A<"]);
    driver.write("hidden.ron", &hidden);
    driver.run(Command::Import);
    driver.type_path("hidden.ron");
    assert!(hides_goal(&driver));

    let copied = driver.workbench.editor().copy_mazes();
    driver.run(Command::Undo);
    assert!(!hides_goal(&driver));
    driver.apply(Action::Edit(crate::workbench::Edit::Paste(copied)));
    assert!(hides_goal(&driver));
}

#[test]
fn an_export_is_named_after_the_title_offered_for_opening_and_remembered() {
    use crate::export::{Export, ExportFormat};
    use crate::workbench::dialogs::Dialog;
    use crate::workbench::files::Prompt;

    let titled = write_ron(&set(&["@A<"])).replace("mazes:", "title: \"Week 1/2\", mazes:");
    let mut driver = Driver::opening("a.ron", &titled);
    driver.begin_export(Export::new(ExportFormat::Svg));
    let Some(Prompt::Path(request)) = driver.workbench.prompt() else { panic!("no path is asked") };
    let path = driver.path("Week 1 2.svg");
    assert_eq!(request.suggested, path);
    driver.type_path("Week 1 2.svg");
    driver.wait_until(|driver| driver.says("Exported"));
    assert_eq!(driver.workbench.notices()[0].file, Some(path));

    let mut driver = driver.restart();
    driver.run(Command::Export);
    let Some(Dialog::Export(form)) = driver.workbench.dialog() else { panic!("no dialog") };
    assert_eq!(form.request.export.format, ExportFormat::Svg);
}
