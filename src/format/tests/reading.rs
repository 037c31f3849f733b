use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;

#[test]
fn whatever_is_written_reads_back_equal() {
    let texts = [
        "",
        "a <b> & c",
        "迷宫 \"一\"\n\\",
        "&quot;\u{a0}“x”\u{200b}",
        "// (version: 2,",
        "\0\r\t\u{feff}",
    ];
    let words = || select(texts.to_vec());
    let named = (mazes(8, 10), words(), words()).prop_map(|(mut maze, name, notes)| {
        maze.name = name.into();
        maze.notes = notes.into();
        maze
    });
    check(300, prop::collection::vec(named, 1..=3), |mazes| {
        let set = MazeSet::new(mazes).unwrap();
        assert_eq!(set_of(&write_ron(&set)), set);
        assert_eq!(
            set_of(&write_judge_input(set.iter()).unwrap()),
            MazeSet::new(set.iter().map(relettered)).unwrap()
        );
    });
}

#[test]
fn rows_of_any_width_read_back_cell_for_cell() {
    check(60, mazes(140, 10), |maze| {
        assert_eq!(maze.grid().to_string().parse(), Ok(maze.grid().clone()));
    });
}

#[test]
fn judge_input_is_read_as_people_paste_it() {
    let widened = |letter: char| {
        char::from_u32(letter as u32 + 0xfee0)
            .filter(|_| letter.is_ascii_graphic())
            .unwrap_or(letter)
    };
    let forms = [
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "\r\r\n"),
        CLEAN.replace('\n', "\u{b}"),
        CLEAN.replace('\n', " "),
        CLEAN.replace('\n', "<br>"),
        CLEAN.replace(' ', "\u{3000}"),
        CLEAN.replace(' ', "\t"),
        CLEAN.replace(' ', "，"),
        CLEAN.replace(' ', "&nbsp;"),
        CLEAN.replace('.', ".\u{200b}"),
        CLEAN.replace("...", "…"),
        CLEAN.replace('*', "\\*"),
        CLEAN.replace('<', "&amp;lt;"),
        CLEAN.replace('<', "&#60;"),
        CLEAN.replace("30 45", "30\n45"),
        CLEAN.replace("2\n30", "2 30"),
        CLEAN.replace("30 45", "30 45 // values"),
        CLEAN.replace("\n\n4", "\nSecond case:\n4"),
        CLEAN.chars().map(widened).collect(),
        format!("<pre><code>{CLEAN}</code></pre>"),
        format!("/* {} */", CLEAN.trim()),
        format!("<PRE class=\"sample\">{CLEAN}</PRE>"),
        format!("Solution (version: 2, by me)\nint main() {{ // rows: [1..50]\n{CLEAN}\n***\n"),
        format!("* 10 20 30 40\nInput\n{CLEAN}"),
        format!("HDU (version: 2 of this post)\n1044\n2024\n{CLEAN}\n1 comment\nBad\n...\n"),
        format!("A figure:\n*@.<*\nInput\n```\n{CLEAN}```\nint dx[] = {{0, 0, 1, -1}};"),
        each_line(CLEAN, |line| format!("// {line}")),
        each_line(CLEAN, |line| format!("# {line}")),
        each_line(CLEAN, |line| format!("> {line}")),
        format!("/**\n{} */", each_line(CLEAN, |line| format!(" * {line}"))),
    ];
    for form in forms {
        assert_eq!(set_of(&form), set_of(CLEAN), "{form}");
    }
}

#[test]
fn unicode_keeps_a_name_and_any_other_encoding_is_warned_of_and_never_guessed() {
    let text = RON.replace("Detour", "미로");
    let marked = format!("\u{feff}{text}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    for bytes in [marked.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(read(&bytes).unwrap().set, set_of(&text));
    }
    let legacy = read(&encoding_rs::EUC_KR.encode(&text).0).unwrap();
    assert!(legacy.set.get(0).unwrap().name.contains(char::REPLACEMENT_CHARACTER));
    assert!(legacy.warnings.concat().contains("save it as UTF-8"));
    assert_eq!(legacy.extras, Some(ExtraContent::Undecoded));
}

#[test]
fn ron_is_scanned_by_its_grammar_and_mending_leaves_strings_alone() {
    let notes = r"&lt;b&gt; &#39; ：“x” // not /* a comment";
    let forms = [
        RON.replacen("notes: ", &format!("notes: \"{notes}\", //"), 1),
        RON.replacen("notes: ", &format!("notes: r#\"{notes}\"#, //"), 1),
    ];
    for form in forms {
        let nested = format!("/* a /* b */ {RON} */ #![enable(implicit_some)] file{form}");
        assert_eq!(read(nested.as_bytes()).unwrap().extras, None);
        for text in
            [nested, form.replace("budget: ", "budget："), form.replace("'A'", "&#39;A&#39;")]
        {
            assert_eq!(set_of(&text).get(0).unwrap().notes, notes, "{text}");
        }
    }
}

/// A way in which people or web pages damage a text.
#[derive(Clone, Debug)]
enum Damage {
    Lose(Index),
    Double(Index),
    Remark(Index, &'static str),
    Insert(Index, &'static str),
    Cut(Index),
}

impl Damage {
    fn done_to(&self, text: &str) -> String {
        let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
        let count = lines.len();
        match self {
            Self::Lose(at) => _ = lines.remove(at.index(count)),
            Self::Double(at) => lines.insert(at.index(count), lines[at.index(count)].clone()),
            Self::Remark(at, remark) => lines[at.index(count)].push_str(remark),
            Self::Insert(at, prose) => lines.insert(at.index(count + 1), (*prose).to_owned()),
            Self::Cut(at) => return text[..at.index(text.len())].to_owned(),
        }
        lines.join("\n") + "\n"
    }
}

#[test]
fn damaged_input_gives_the_clean_result_a_warning_or_a_refusal() {
    let remarks =
        select(&["  # remark", " // 2 more", " (see 3)", " <- this one", " is wrong"][..]);
    let headings = ["Next case:", "Sample Input", "\n***\n", "\n-----"];
    let prose = select([headings, ["Bad", "See page 12", "2024", "> quoted"]].concat());
    let damage = prop_oneof![
        any::<Index>().prop_map(Damage::Lose),
        any::<Index>().prop_map(Damage::Double),
        (any::<Index>(), remarks).prop_map(|(at, text)| Damage::Remark(at, text)),
        (any::<Index>(), prose).prop_map(|(at, text)| Damage::Insert(at, text)),
        any::<Index>().prop_map(Damage::Cut),
    ];
    let clean = std::cell::Cell::new(0);
    let doubted = std::cell::Cell::new(0);
    check(8000, (prop::collection::vec(mazes(5, 4), 1..=3), damage), |(mazes, damage)| {
        let text = write_judge_input(&mazes).unwrap();
        let damaged = damage.done_to(&text);
        match read(damaged.as_bytes()) {
            Ok(loaded) if loaded.warnings.is_empty() => {
                assert_eq!(loaded.set, set_of(&text), "{damaged}");
                clean.update(|count| count + 1);
            }
            _ => doubted.update(|count| count + 1),
        }
    });
    assert!(clean.get().min(doubted.get()) > 1000, "{clean:?} and {doubted:?}");
}

#[test]
fn ron_reads_the_same_with_comments_and_is_never_misread_when_damaged() {
    let comments = select(&["// a remark", "/* see (a) */"][..]);
    let harmless = prop_oneof![
        (any::<Index>(), comments).prop_map(|(at, text)| Damage::Insert(at, text)),
        any::<Index>().prop_map(|at| Damage::Remark(at, " // \"why\" /*")),
    ];
    check(300, harmless, |damage| assert_eq!(set_of(&damage.done_to(RON)), set_of(RON)));
    // Lost and doubled rows are not tested: version 1 states no height, so the file stays valid.
    let harmful = any::<Index>()
        .prop_flat_map(|at| select(vec![Damage::Insert(at, "Look:"), Damage::Cut(at)]));
    check(700, harmful, |damage| {
        let loaded =
            read(damage.done_to(RON).as_bytes()).ok().filter(|loaded| loaded.warnings.is_empty());
        assert!(loaded.is_none_or(|loaded| loaded.set == set_of(RON)));
    });
}

#[test]
fn doubtful_judge_input_names_the_line_and_the_cause() {
    let cases = [
        (CLEAN.replace("7 5 9", "7 4 9"), "case 1, line 9: the grid has more rows"),
        (CLEAN.replace("7 5 9", "7 6 9"), "case 1, line 11: the grid ends after 5 rows"),
        (CLEAN.replace("7 5 9 2", "7 5 x 2"), "case 1, line 3: \"x\" is not a whole number"),
        (CLEAN.replace("7 5 9 2", "7 5 9"), "case 1, line 3: expected the four numbers"),
        (CLEAN.replace("7 5 9 2", "W H L M"), "case 1, line 5: \"*******\" looks like a row"),
        ("2\n3 1 5 1\n7\nSxT\n3 1 5 1\n9\n@A<".into(), "case 1, line 4: unknown cell 'S'"),
        (CLEAN.replace("30 45", "30"), "case 1, line 4: 1 value for 2 jewels"),
        (CLEAN.replace("30 45", "30 4.5"), "case 1, line 4: \"4.5\" is not a whole number"),
        (CLEAN.replace("30 45", "1,000"), "case 1, line 4: \"000\" follows a comma"),
        (
            CLEAN.replace("4 1 5 1", "4 1 99999999999999999999 1"),
            "case 2, line 11: \"99999999999999999999\" is past",
        ),
        (CLEAN.replace("4 1 5 1", "4 1 5 11"), "case 2, line 11: the number of jewels"),
        (CLEAN.replacen('3', "10001", 1), "case 1, line 1: a file holds at most 10,000"),
        (format!("{CLEAN}\n2 1 5 1\n7\n"), "case 4, line 20: no rows follow"),
        ("1\n600 600 5 1\n".into(), "case 1, line 2: no rows follow"),
        (" \n".into(), "it is empty"),
        ("hello".into(), "no grid was found"),
        ("PK\x03\x04\0".into(), "it is a binary file"),
    ];
    for (text, expected) in cases {
        assert!(refusal(&text).starts_with(expected), "{} is not {expected}", refusal(&text));
    }
}

#[test]
fn partial_input_is_read_and_says_what_it_lacks() {
    let lone = read(b"3 1 5 2\n7 8\n@<A\n").unwrap();
    assert_eq!(lone.set, maze("@<A", 5, &[7, 8]).into());
    assert!(lone.warnings[0].contains("jewel B has a value but is not on the grid"));
    let doubts = [
        ("3\nSample:\n3 1 5 1\n7\n@A<".to_owned(), "the 3 on line 1"),
        (format!("{CLEAN}\n3 1 5\n@A<"), "line 21: \"@A<\" looks like a row"),
        (format!("{CLEAN}{RON}"), "also holds judge input"),
    ];
    for (text, doubt) in doubts {
        assert!(read(text.as_bytes()).unwrap().warnings.concat().contains(doubt), "{text}");
    }
    let damaged = [RON.replace("Detour", "迷宫").as_bytes(), b"// \xff"].concat();
    assert_eq!(read(&damaged).unwrap().set.get(0).unwrap().name, "迷宫");
    let bare = read(b"Try this:\n*@*\nA.<\n").unwrap();
    assert_eq!(
        (bare.source, bare.set, bare.warnings.len()),
        (Source::BareGrid, maze("*@* A.<", 10, &[100]).into(), 1)
    );
}

#[test]
fn hand_edited_ron_is_read() {
    let forms = [
        format!("// My mazes (the hard ones)\n{RON}"),
        format!("Here (at last):\n```ron\n{RON}```\nEnjoy"),
        RON.replacen("(\n", "( // mine (all)\n", 1),
        RON.replace('\n', "\r\n"),
        RON.replacen("(\n", "( /* see (a) */\n", 1),
        format!(
            "/* {} */{RON}/* {RON} */ The arrows show the route [1].",
            RON.replace("Detour", "Old")
        ),
        RON.replace("    ", "\u{a0}\u{a0}"),
        RON.replace("'A'", "‘a’").replace("\"*******\"", "“#######”"),
        RON.replace("A<*", "a&lt;*"),
        RON.replace("budget: ", "budget："),
    ];
    for form in forms {
        assert_eq!(set_of(&form), set_of(RON), "{form}");
    }
}

#[test]
fn ron_errors_give_line_column_and_cause() {
    let cases = [
        ("version: 1", "version: 3", 2, "newer"),
        ("budget: 9", "budget: -9", 7, "the step budget must be"),
        ("budget: 9", "bugdet: 9", 7, "bugdet"),
        ("budget: 9,", "budget: 9", 8, "comma"),
        ("'B': 45", "'A': 45", 8, "two values"),
        ("'B': 45", "'K': 45", 8, "not a jewel"),
        (", 'B': 45", "", 16, "jewel B has no value"),
        ("*B....*", "*B...*", 13, "too short"),
        ("*B....*", "*B..@.*", 13, "two starts"),
    ];
    for (right, wrong, line, cause) in cases {
        let message = refusal(&RON.replacen(right, wrong, 1));
        assert!(message.starts_with(&format!("line {line}, column ")), "{message}");
        assert!(message.contains(cause), "{message}");
    }
    for text in [RON.repeat(2), format!("{RON}, author: \"x\")")] {
        assert!(refusal(&text).contains("more data follows"));
    }
}

#[test]
fn no_mutation_upsets_a_reader_and_what_it_accepts_survives_saving() {
    let texts = ["\n", " ", "0", "-1", "99999999999", "@", "\"", "(", "…", "/*", ","];
    let fragments = [&texts.map(str::as_bytes)[..], &[b"\xff"]].concat();
    let accepted = std::cell::Cell::new(0);
    let texts = select(vec![CLEAN.to_owned(), RON.to_owned(), CLEAN.replace('\n', " ")]);
    let mutation = (any::<Index>(), select(&[0, 0, 1, 1, 8, 500][..]), select(fragments));
    check(6000, (texts, prop::collection::vec(mutation, 1..=3)), |(text, mutations)| {
        let mut bytes = text.into_bytes();
        for (place, length, fragment) in mutations {
            let at = place.index(bytes.len());
            bytes.splice(at..(at + length).min(bytes.len()), fragment.iter().copied());
        }
        if let Ok(loaded) = read(&bytes) {
            assert_eq!(set_of(&write_ron(&loaded.set)), loaded.set);
            accepted.update(|count| count + 1);
        }
    });
    assert!((100..5000).contains(&accepted.get()), "{accepted:?}");
}

#[test]
fn sets_past_the_limits_are_refused_by_name() {
    let ron = |notes: &str, mazes: usize, rows: &str| {
        let maze = format!("(notes: \"{notes}\", budget: 1, rows: [{rows}]),");
        format!("(version: 1, mazes: [{}])", maze.repeat(mazes))
    };
    assert!(refusal(&ron("", 10_001, "\"@\"")).contains("at most 10,000 mazes"));
    assert!(refusal(&"1 1 0 0\n@\n".repeat(10_001)).contains("at most 10,000 mazes"));
    assert!(refusal(&".\n".repeat(600)).contains("1 × 600 cells, and the limit is 512"));
    assert!(read(&vec![b' '; MAX_BYTES + 1]).unwrap_err().to_string().contains("64 MiB"));
}
