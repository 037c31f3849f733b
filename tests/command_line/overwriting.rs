//! Tests that `-o` does not overwrite files that hold the user's work.

use std::fs;
use std::path::PathBuf;

use crate::{CLEAN_IN, CLEAN_OUT, jewelmaze, jewelmaze_with, text};

const HAND_MADE: &str = include_str!("../frozen/version-2.ron");
const JEWELMAZE: &str = env!("CARGO_BIN_EXE_jewelmaze");

/// An output file in a temporary folder. In a command, `OUT` stands for its path.
struct Output {
    path: PathBuf,
    folder: tempfile::TempDir,
}

#[cfg(test)]
impl Output {
    fn holding(name: &str, content: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        fs::write(&path, content).unwrap();
        Self { path, folder }
    }

    fn run(&self, command: &str) -> crate::Ran {
        let word = |word| match word {
            "OUT" => text(&self.path),
            "FOLDER" => text(self.folder.path()),
            "JEWELMAZE" => JEWELMAZE,
            other => other,
        };
        // Each test has its own list of written files, so that tests cannot affect each other.
        let data_folder = ["XDG_DATA_HOME", text(self.folder.path())];
        jewelmaze_with(&[data_folder], &command.split(' ').map(word).collect::<Vec<_>>(), "")
    }

    #[track_caller]
    fn assert_allows(&self, command: &str) {
        let ran = self.run(command);
        assert_ne!(ran.status, 2, "{command}: {}", ran.stderr);
    }

    #[track_caller]
    fn assert_refuses(&self, command: &str, loss: &str) {
        let before = fs::read(&self.path).unwrap();
        let ran = self.run(command);
        assert_eq!(ran.status, 2, "{command}");
        assert!(ran.stderr.contains(loss), "{}", ran.stderr);
        assert!(ran.stderr.contains("--force"), "{}", ran.stderr);
        assert_eq!(fs::read(&self.path).unwrap(), before);
    }

    fn edit(&self, from: &str, to: &str) {
        let old = fs::read_to_string(&self.path).unwrap();
        assert!(old.contains(from), "{old}");
        fs::write(&self.path, old.replacen(from, to, 1)).unwrap();
    }
}

#[test]
fn a_hand_made_set_is_replaced_only_by_force_whatever_its_extension() {
    let commands = [
        "convert OUT --maze 1 -o OUT",
        "convert tests/inputs/clean.in -o OUT",
        "generate --seed 1 -o OUT",
        "stress --seed 1 -o OUT -- JEWELMAZE --version",
    ];
    for name in ["a.ron", "a.txt", "a.svg"] {
        for command in commands {
            let output = Output::holding(name, HAND_MADE);
            output.assert_refuses(command, "would lose");
            output.assert_allows(&command.replace("-o", "--force -o"));
            assert_ne!(fs::read(&output.path).unwrap(), HAND_MADE.as_bytes());
        }
    }
}

#[test]
fn a_set_is_replaced_by_one_that_keeps_all_of_it() {
    let output = Output::holding("a.ron", format!("// Mine\n{HAND_MADE}"));
    output.assert_allows("convert OUT tests/inputs/clean.in --tricky -o OUT");
    output.assert_allows("convert OUT --title Renamed -o OUT");
    Output::holding("a.in", CLEAN_IN).assert_allows("convert OUT tests/inputs/clean.in -o OUT");
}

#[test]
fn the_refusal_says_what_would_be_lost() {
    let onto_itself = "convert OUT -o OUT";
    let picture = include_bytes!("../inputs/foreign/picture.png");
    Output::holding("p.png", picture).assert_refuses(onto_itself, "the picture");
    Output::holding("a.txt", HAND_MADE).assert_refuses(onto_itself, "the title \"Klasse 4b");
    Output::holding("a.ron", format!("Dear all,\n{HAND_MADE}"))
        .assert_refuses(onto_itself, "the text around its mazes");
    Output::holding("a.in", format!("Sample input\n{CLEAN_IN}"))
        .assert_refuses(onto_itself, "text around its mazes");
    Output::holding("a.in", CLEAN_IN)
        .assert_refuses("convert OUT --maze 1 -o OUT", "\"Maze 2\" and \"Maze 3\"");
    Output::holding("a.txt", HAND_MADE.replace("budget:", "budget"))
        .assert_refuses("generate -o OUT", "cannot be read");
}

#[test]
fn what_a_command_made_is_replaced_until_someone_changes_it() {
    let commands = [
        "generate --seed 1 --count 2 --tricky -o OUT",
        "generate --seed 1 --level 1 --title Mine -o OUT",
        "generate --seed 1 --contest --gentle -o OUT",
        "stress --seed 1 -o OUT -- JEWELMAZE --version",
    ];
    let edits = [
        ("name: \"", "name: \"Mine"),
        ("notes: \"", "notes: \"Mine"),
        ("budget: ", "budget: 1"),
        ("budget: ", "/* Mine */ budget: "),
        ("(\n", "// Mine\n(\n"),
    ];
    for command in commands {
        let output = Output::holding("a.ron", "");
        output.assert_allows(command);
        output.assert_allows(&command.replace("--seed 1", "--seed 2"));
        let made = fs::read(&output.path).unwrap();
        for (from, to) in edits {
            fs::write(&output.path, &made).unwrap();
            output.edit(from, to);
            output.assert_refuses(command, "would lose");
        }
    }
}

#[test]
fn a_generated_set_keeps_its_hidden_goal_its_language_and_its_test_files() {
    for (flag, loss) in [("--hide-goal", "its hidden goal"), ("--language de", "its language")] {
        let output = Output::holding("a.ron", "");
        output.assert_allows(&format!("generate --seed 1 {flag} -o OUT"));
        output.assert_refuses("generate --seed 2 -o OUT", loss);
        output.assert_allows(&format!("generate --seed 2 {flag} -o OUT"));
    }
    let output = Output::holding("a.ron", "");
    output.assert_allows("generate --seed 1 -o OUT");
    output.edit("budget: ", "new_file: true, budget: ");
    output.assert_refuses("generate --seed 2 -o OUT", "1 maze");
}

#[test]
fn typed_text_is_kept_and_written_text_is_replaced_until_someone_edits_it() {
    for name in ["a.in", "a.TXT", "a.out", "a.ans"] {
        for typed in ["Shopping: milk\n", "1\n\n3 1 5 1\n7\n@A<\n"] {
            let output = Output::holding(name, typed);
            output.assert_refuses("generate --seed 1 -o OUT", "would lose");
            output.assert_refuses("stress --seed 1 -o OUT -- JEWELMAZE --version", "would lose");
            output.assert_allows("generate --seed 1 --force -o OUT");
            output.assert_allows("generate --seed 2 -o OUT");
            output.edit("\n", " mine\n");
            output.assert_refuses("generate --seed 2 -o OUT", "would lose");
        }
    }
}

#[test]
fn typed_text_is_replaced_by_text_that_keeps_all_of_it() {
    let convert = "convert tests/inputs/clean.in --tricky -o OUT";
    Output::holding("a.in", CLEAN_IN).assert_allows(convert);
    Output::holding("a.out", CLEAN_OUT.replace('\n', "\r\n")).assert_allows(convert);
    Output::holding("a.out", CLEAN_OUT.replace("75", "76")).assert_refuses(convert, "typed");
}

#[test]
fn any_other_export_is_replaced() {
    for name in ["a.svg", "a.zip"] {
        Output::holding(name, CLEAN_IN).assert_allows("generate --seed 1 -o OUT");
    }
}

#[test]
fn grade_replaces_its_table_and_its_reports_until_someone_edits_them() {
    let grade =
        "grade assets/kattis/validate.cpp --flags --no-such-flag --tests tests/inputs/clean.in";
    for (name, flag) in [("marks.csv", "-o OUT"), ("validate.cpp.report.txt", "--reports FOLDER")] {
        let output = Output::holding(name, "Name,Mark\nAda,7\n");
        let grade = format!("{grade} {flag}");
        output.assert_refuses(&grade, "typed or edited");
        output.assert_allows(&format!("{grade} --force"));
        output.assert_allows(&grade);
        output.edit("validate.cpp", "validate.cpp (see me)");
        output.assert_refuses(&grade, "typed or edited");
    }
}

#[test]
fn a_seed_from_another_version_gives_a_warning() {
    let said = |version| jewelmaze(&["generate", "--seed", "1", "--made-with", version], "").stderr;
    assert_eq!(said(concat!(env!("CARGO_PKG_VERSION"), "+1a2b3c4d")), "");
    assert!(said("0.1.9+1a2b3c4d").contains("from version 0.1.9"));
}
