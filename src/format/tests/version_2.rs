use proptest::prelude::*;
use proptest::sample::select;

use crate::format::{read, write_ron};
use crate::maze::{Budget, Cell, Check, Jewel, Maze, MazeSet, Pos, SetDetails, Value};
use crate::testing::{check, maze, mazes};
use crate::words::HandoutLanguage;

const FROZEN: &str = include_str!("../../../tests/frozen/version-2.ron");

fn set_of(text: &str) -> MazeSet {
    read(text.as_bytes()).unwrap().set
}

#[test]
fn the_frozen_file_opens_whole_and_is_written_as_it_was() {
    let set = set_of(FROZEN);
    let details = SetDetails {
        title: "Klasse 4b (Schatzsuche)".into(),
        intro: "Zwei Zeilen,\n\"zitiert\".".into(),
        language: Some(HandoutLanguage::German),
        hide_goal: true,
        ..SetDetails::default()
    };
    assert_eq!(set.details, details);
    assert_eq!(set.get(0).unwrap().command(), Some("jewelmaze generate --seed 1"));
    assert_eq!(set.iter().map(|maze| maze.starts_file).collect::<Vec<_>>(), [false, true]);
    assert_eq!(write_ron(&set), FROZEN);
    assert_eq!(set_of(&format!("Here it is (the new one):\n{FROZEN}\nThanks")), set);
}

#[test]
fn a_lost_row_is_noticed_unless_the_size_is_left_out() {
    let short = FROZEN.replacen("                \"*****\",\n", "", 1);
    let error = read(short.as_bytes()).unwrap_err().to_string();
    assert!(error.contains("size says (5, 3), but the rows make (5, 2)"), "{error}");
    assert_eq!(set_of(&short.replace("size: (5, 3),", "")).get(0).unwrap().size().height(), 2);
}

#[test]
fn an_unknown_language_is_refused_with_those_that_there_are() {
    let error = read(FROZEN.replace("\"de\"", "\"tlh\"").as_bytes()).unwrap_err();
    assert_eq!(error.line(), Some(5));
    assert!(error.to_string().contains("en, zh-CN, es, fr, de and ja"), "{error}");
}

#[test]
fn tags_in_notes_become_fields_in_version_1_and_stay_text_in_version_2() {
    let mut tagged = maze("@A<", 2, &[5]);
    tagged.notes = "Mine [new file]\nMade by: jewelmaze generate --seed 7".into();
    let version_2 = write_ron(&tagged.clone().into());
    let mut expected = maze("@A<", 2, &[5]).with_command("jewelmaze generate --seed 7");
    (expected.notes, expected.starts_file) = ("Mine".into(), true);
    assert_eq!(set_of(&version_2.replace("version: 2", "version: 1")), expected.into());
    assert_eq!(set_of(&version_2), tagged.into());
}

/// Generates random characters, mixed with words and punctuation that are special to the parser.
fn awkward_text() -> impl Strategy<Value = String> + Clone {
    const PIECES: &[&str] = &[
        "[new file]",
        "\nMade by: jewelmaze generate --seed 7",
        "// ",
        "/*",
        "*/",
        "\"",
        "”",
        "\\",
        "&quot;",
        "\r\n",
        "\n        (\n",
        "mazes: [",
        "1\n3 1 5 1\n7\n@A<\n",
    ];
    let piece = prop_oneof![select(PIECES).prop_map_into(), any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..4).prop_map(|pieces| pieces.concat())
}

#[test]
fn any_set_is_read_back_as_it_was_written() {
    let labelled = (mazes(5, 3), awkward_text(), awkward_text(), any::<[bool; 2]>()).prop_map(
        |(mut maze, name, notes, [starts_file, is_generated])| {
            maze.name = name;
            maze.notes = notes;
            maze.starts_file = starts_file;
            if is_generated { maze.with_command("jewelmaze generate --seed 1") } else { maze }
        },
    );
    let language = select(enum_iterator::all().collect::<Vec<Option<HandoutLanguage>>>());
    let details = (awkward_text(), awkward_text(), language, any::<bool>()).prop_map(
        |(title, intro, language, hide_goal)| SetDetails {
            title,
            intro,
            language,
            hide_goal,
            ..SetDetails::default()
        },
    );
    let sets = (prop::collection::vec(labelled, 1..3), prop::option::of(details));
    check(1000, sets, |(mazes, details)| {
        let set = MazeSet::new(mazes).unwrap().with_details(details.unwrap_or_default());
        assert_eq!(set_of(&write_ron(&set)), set);
    });
}

#[test]
fn the_command_that_made_a_maze_does_not_outlive_an_edit() {
    let edits: [fn(&mut Maze); 3] = [
        |maze| maze.budget = Budget::clamped(9),
        |maze| maze.set_value(Jewel::from_letter('A').unwrap(), Value::USUAL),
        |maze| maze.edit_grid(|grid| grid.set(Pos::new(3, 0), Cell::Wall)),
    ];
    for edit in edits {
        let mut made = maze("@A<.", 2, &[5]).with_command("jewelmaze generate --seed 7");
        made.name = "Renamed".into();
        assert!(write_ron(&made.clone().into()).contains("made_by"));
        edit(&mut made);
        let saved = write_ron(&made.clone().into());
        assert!(!saved.contains("made_by"), "{saved}");
        assert_eq!(set_of(&saved), made.into());
    }
}

#[test]
fn a_comment_stays_with_its_maze_or_goes_to_the_top() {
    let typed = r#"// top
        #![enable(implicit_some)]
        (version: 2, /* field */ title: "// no comment", mazes: [
            // above one
            (budget: 1, rows: ["@<" /* in /* nested */
              one */]), // after one

            // above two
            maze(budget: 2, size: (2, 1), // in two
                rows: ["<@"]),
            // (budget: 3, rows: ["@.<"]),
        ]) // end"#;
    for text in [typed.to_owned(), typed.replace('\n', "\r\n"), typed.replace(": ", "：")] {
        let saved = write_ron(&set_of(&text));
        let set = set_of(&saved);
        let comments = |index| set.get(index).unwrap().comments.join("|");
        let of_set = set.details.comments.join("|").replace('：', ": ");
        assert_eq!(of_set, r#"// top|/* field */|// (budget: 3, rows: ["@.<"]),|// end"#);
        assert_eq!(
            comments(0),
            "// above one|/* in /* nested */\n              one */|// after one"
        );
        assert_eq!(comments(1), "// above two|// in two");
        assert_eq!(write_ron(&set), saved);
    }
}

#[test]
fn a_comment_that_is_not_utf_8_is_reported_like_a_name() {
    let loaded = read(&[b"// \xc3\xd4\xb9\xac\n", FROZEN.as_bytes()].concat()).unwrap();
    assert_eq!(loaded.extras, Some(crate::format::ExtraContent::Undecoded));
}

#[test]
fn a_generated_set_with_comments_keeps_them_and_its_checksums() {
    let frozen = include_str!("../../../tests/frozen/version-2-comments.ron");
    let set = set_of(frozen);
    assert_eq!(write_ron(&set), frozen);
    assert!(!set.get(0).unwrap().is_as_made(), "a comment is the user's work");
    assert!(set.get(1).unwrap().is_as_made());
}

const WITH_ANSWER: &str = include_str!("../../../tests/frozen/version-2-answer.ron");

#[test]
fn the_designers_answer_opens_whole_however_it_is_typed_and_is_written_as_it_was() {
    let set = set_of(WITH_ANSWER);
    let intent = set.get(0).unwrap().intent();
    assert_eq!([intent.take(), intent.leave()].map(|jewels| jewels.to_string()), ["BC", "A"]);
    assert_eq!(intent.accepted().collect::<Vec<_>>(), [Check::TooClose, Check::SpareSteps]);
    assert_eq!(write_ron(&set), WITH_ANSWER);
    let typed = WITH_ANSWER.replace("\"BC\"", "\"c, b\"").replace("spare_steps", "Spare steps");
    assert_eq!(set_of(&typed), set);
}

#[test]
fn a_faulty_answer_is_refused_with_its_cause() {
    for (right, wrong, cause) in [
        ("leave: \"A\"", "leave: \"AB\"", "B is in both take and leave"),
        ("leave: \"A\"", "leave: \"E\"", "leave names E, which is not on the grid"),
        ("take: \"BC\"", "take: \"BZ\"", "'Z'"),
        ("too_close", "to_close", "there is no check named \"to_close\""),
    ] {
        let error = read(WITH_ANSWER.replace(right, wrong).as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
