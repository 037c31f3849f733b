use super::driver::Driver;
use crate::export::{Export, ExportFormat};
use crate::maze::{Direction, SetDetails};
use crate::words::Language;
use crate::workbench::commands::Command;
use crate::workbench::dialogs::Dialog;
use crate::workbench::dialogs::{DetailsAction, ExportAction};
use crate::workbench::files::Reply;
use crate::workbench::{Action, DialogAction, Effect};

fn titled(title: &str) -> SetDetails {
    SetDetails { title: title.into(), hide_goal: true, ..SetDetails::default() }
}

impl Driver {
    fn dialog(&mut self, action: DialogAction) {
        self.apply(Action::Dialog(action));
    }

    fn export_on_show(&self) -> &Export {
        let Some(Dialog::Export(form)) = self.workbench.dialog() else { panic!("it is not open") };
        &form.request.export
    }
}

#[test]
fn a_sets_details_are_one_step_that_is_saved_and_survives_a_crash() {
    let mut driver = Driver::with(&["@A<"]);
    driver.run(Command::EditDetails);
    driver.dialog(DialogAction::Details(DetailsAction::Set(titled("Cl"))));
    driver.dialog(DialogAction::Details(DetailsAction::Set(titled("Class 4"))));
    driver.dialog(DialogAction::Details(DetailsAction::Confirm));
    driver.run(Command::Undo);
    assert_eq!(driver.seen().details, SetDetails::default());
    driver.run(Command::Redo);

    let mut driver = driver.restart();
    driver.reply(Reply::Restore);
    driver.run(Command::Save);
    assert_eq!(driver.read("a.ron").details, titled("Class 4"));
}

#[test]
fn details_typed_in_export_stay_with_the_set_unless_it_is_cancelled() {
    let mut driver = Driver::with(&["@A<"]);
    driver.apply(Action::UseLanguage(Language::Chinese));
    for (title, answer) in
        [("Dropped", DialogAction::Close), ("Kept", DialogAction::Export(ExportAction::ToFile))]
    {
        assert_eq!(driver.seen().details, SetDetails::default());
        driver.run(Command::Export);
        driver.dialog(DialogAction::Export(ExportAction::ChooseFormat(ExportFormat::Page)));
        driver.dialog(DialogAction::Export(ExportAction::SetDetails(titled(title))));
        driver.dialog(answer);
    }
    driver.type_path("pack.html");
    driver.wait_until(|driver| driver.path("pack.html").exists());
    assert_eq!(driver.seen().details, titled("Kept"));
    let page = std::fs::read_to_string(driver.path("pack.html")).unwrap();
    assert!(page.contains("<title>Kept</title>") && page.contains(r#"lang="zh-CN""#));
}

#[test]
fn each_format_keeps_its_own_options_from_one_run_to_the_next() {
    let with_answers = Export { solution: true, cover: true, ..Export::new(ExportFormat::Booklet) };
    let mut driver = Driver::with(&["@A<"]);
    driver.run(Command::Export);
    driver.dialog(DialogAction::Export(ExportAction::SetOptions(with_answers.clone())));
    driver.dialog(DialogAction::Export(ExportAction::ChooseFormat(ExportFormat::Png)));
    assert!(!driver.export_on_show().solution);

    let mut driver = driver.restart();
    driver.run(Command::Export);
    driver.dialog(DialogAction::Export(ExportAction::ChooseFormat(ExportFormat::Booklet)));
    assert_eq!(*driver.export_on_show(), with_answers);
}

#[test]
fn print_and_copy_as_picture_reach_the_window_and_are_not_repeated_as_exports() {
    let mut driver = Driver::with(&["@A<"]);
    driver.run(Command::Print);
    driver.wait_until(|driver| !driver.effects.is_empty());
    let Some(Effect::ViewFile(path)) = driver.effects.pop() else { panic!("no PDF") };
    assert!(std::fs::read(&path).unwrap().starts_with(b"%PDF"));
    std::fs::remove_file(path).unwrap();

    driver.run(Command::CopyPicture);
    driver.wait_until(|driver| !driver.effects.is_empty());
    assert!(matches!(&driver.effects[..], [Effect::CopyPicture(card)] if card.width() > 600));
    driver.run(Command::RepeatExport);
    assert_eq!(driver.export_on_show().format, ExportFormat::JudgeInput);
}

#[test]
fn after_a_result_in_play_enter_goes_on() {
    let mut driver = Driver::with(&["@<", "<@"]);
    for command in [Command::Play, Command::Walk(Direction::Right), Command::Leave] {
        driver.run(command);
    }
    assert_eq!(driver.rows(), "@<");
    driver.run(Command::Leave);
    assert_eq!(driver.rows(), "<@");
}

#[test]
fn a_maze_can_be_made_to_start_a_test_file() {
    let mut driver = Driver::with(&["@<", "<@"]);
    for command in [Command::NextMaze, Command::StartTestFile, Command::Save] {
        driver.run(command);
    }
    let saved = driver.read("a.ron");
    assert_eq!(crate::maze::judge::files(&saved.iter().collect::<Vec<_>>(), 10), [0..1, 1..2]);
}
