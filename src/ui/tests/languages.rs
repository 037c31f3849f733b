//! The window in Chinese.

use std::collections::BTreeSet;

use super::*;
use crate::workbench::{Setting, SolutionSettings};

/// Names, keys, file types and the judge's own output, which Chinese editors leave as they are.
const SAME_IN_CHINESE: &str = "Ctrl Shift Alt Enter Esc Backspace Delete PgUp PgDn WASD jewelmaze HDU OJ MIT Apache Inter SIL \
PDF SVG PNG RON JPEG Hydro Kattis config yaml in out cpp java py rs ron English Language MB version";

/// The Latin words that are drawn, or that a screen reader would say.
fn latin_words(window: &Window) -> BTreeSet<String> {
    let drawn = window.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
        eframe::egui::Shape::Text(text) => Some(text.galley.text().to_owned()),
        _ => None,
    });
    // egui names its own splitters, in English.
    let nodes = window.root().children_recursive().map(|node| node.accesskit_node());
    let spoken = nodes.filter(|node| node.role() != Role::Splitter).filter_map(|node| node.label());
    let folder = window.folder.path().display().to_string();
    let text = drawn
        .chain(spoken)
        .filter(|text| !text.starts_with('/'))
        .collect::<Vec<_>>()
        .join(" ")
        .replace(&folder, "");
    let words = text.split(|letter: char| !letter.is_ascii_alphabetic());
    let is_english = |word: &&str| {
        word.len() > 1
            && !word.chars().all(|letter| ('A'..='J').contains(&letter))
            && !SAME_IN_CHINESE.split(' ').any(|allowed| allowed == *word)
    };
    words.filter(is_english).map(str::to_owned).collect()
}

fn in_chinese(mut window: Window) -> Window {
    window.perform(Action::UseLanguage(Language::Chinese));
    window.settle();
    window
}

#[track_caller]
fn assert_chinese(window: &mut Window, after: impl std::fmt::Debug) {
    window.settle();
    assert_eq!(latin_words(window), BTreeSet::new(), "after {after:?}");
}

#[test]
fn no_english_shows_in_any_menu_panel_or_dialog() {
    let mut window = Window::first_start();
    assert!(latin_words(&window).contains("budget"), "English is noticed");
    window = in_chinese(window);
    for section in enum_iterator::all() {
        window.perform(Action::Set(Setting::SectionOpen(section, true)));
    }
    for menu in ["文件", "编辑", "迷宫", "视图", "帮助"] {
        window.click(menu);
        assert_chinese(&mut window, menu);
        window.keys(&[Key::Escape]);
    }
    let is_left_out = |command: &Command| {
        matches!(
            command,
            Command::Quit
                | Command::Language(_)
                | Command::Scale(_)
                | Command::AddContestSet
                | Command::Example(Some(_))
        )
    };
    for command in enum_iterator::all().filter(|command| !is_left_out(command)) {
        if command == Command::Export {
            window.perform(Action::Run(Command::Example(None)));
            window.perform(Action::File(FileAction::Reply(Reply::DontSave)));
        }
        window.perform(Action::Run(command));
        window.run_steps(2);
        assert_eq!(latin_words(&window), BTreeSet::new(), "after {command:?}");
        if command == Command::Export {
            for format in ["可玩网页", "PDF 练习册", "PNG"] {
                window.click(format);
                assert_chinese(&mut window, format);
            }
        }
        window.perform(Action::File(FileAction::Reply(Reply::Cancel)));
        window.perform(Action::File(FileAction::CancelPath));
        window.perform(Action::Dialog(DialogAction::Close));
    }
}

#[test]
fn errors_and_questions_from_lower_layers_are_in_chinese() {
    for text in [
        "1\n3 1 9 1\n7\n@?<\n",
        "(version: 1, mazes: [(budget: -1)])",
        "(version: 1, mazes: [(",
        "",
        "1,1,1\n2,0,3\n",
    ] {
        let mut window = in_chinese(Window::start(Some(["图.ron", text])));
        assert!(window.workbench().is_modal(), "{text}");
        if window.workbench().dialog().is_some() {
            // The examples behind the dialog are left as they are.
            window.assert_says("读取时以 1 为墙");
            continue;
        }
        assert_chinese(&mut window, text);
    }
    let mut window = in_chinese(Window::first_start());
    let solution = SolutionSettings { program: "没有".into(), ..SolutionSettings::default() };
    window.perform(Action::Set(Setting::Solution(solution)));
    window.press(Modifiers::COMMAND, Key::T);
    window.click("全面测试");
    window.wait_until(|window| window.says("找不到"));
    assert_chinese(&mut window, "a test");
}

#[test]
fn with_no_chinese_font_the_window_stays_in_english_and_says_why() {
    // The test window has only the fonts that are built in.
    let mut window = Window::first_start();
    window.perform(Action::Run(Command::Language(Some(Language::Chinese))));
    window.settle();
    window.assert_says("No Chinese font is installed");
    assert_eq!(window.workbench().language(), Language::English);
}

#[test]
fn backspace_deletes_the_last_letter_of_right_to_left_text() {
    let mut named = maze("@<", 1, &[]);
    named.name = "אחת שתיים 12".into();
    named.notes = "واحد اثنان\nثلاثة".into();
    let mut window = Window::showing(named);
    for field in ["Name", "Notes"] {
        window.control(field).focus();
        window.settle();
        window.press(Modifiers::COMMAND, Key::End);
        window.keys(&[Key::Backspace; 4]);
    }
    let entry = window.editor().shown_entry();
    assert_eq!([entry.name.as_str(), &entry.notes], ["אחת שתיי", "واحد اثنان\nث"]);
}
