//! Tests of reading files as people save and mistype them, and of `convert`.

use std::fs;

use jewelmaze::Jewel;

use crate::{CLEAN_IN, CLEAN_OUT, jewelmaze, text};

#[test]
fn ordinary_files_give_the_clean_result() {
    let files: Vec<_> =
        fs::read_dir("tests/inputs/same").unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(files.len(), 16);
    for file in files {
        let ran = jewelmaze(&["solve", text(&file)], "");
        assert_eq!(
            (ran.status, ran.stdout.as_str(), ran.stderr.as_str()),
            (0, CLEAN_OUT, ""),
            "{file:?}"
        );
    }
}

#[test]
fn faulty_files_name_the_file_the_case_the_line_and_the_cause() {
    let cases = [
        ("fewer-cases-than-stated", "case 4, line 1: fewer cases than stated"),
        ("jewel-twice", "case 1, line 8: jewel A appears twice"),
        ("jewel-without-value", "case 1, line 8: jewel C has no value"),
        ("more-cases-than-stated", "case 3, line 15: more cases than stated"),
        ("negative-value", "case 1, line 4: negative value"),
        ("short-row", "case 1, line 8: row 4 is too short"),
        ("too-wide", "case 1, line 3: too wide"),
        ("two-exits", "case 1, line 8: there are two exits"),
        ("unknown-cell", "case 1, line 8: unknown cell '?'"),
        ("width-height-swapped", "case 1, line 3: the width and height are swapped"),
    ];
    let refused = cases.map(|(name, cause)| (format!("tests/inputs/refused/{name}.txt"), cause));
    for (file, cause) in refused
        .into_iter()
        .chain([("tests".into(), "it is a folder"), ("nowhere".into(), "there is no such file")])
    {
        let ran = jewelmaze(&["solve", &file], "");
        assert_eq!((ran.status, ran.stdout.as_str()), (2, ""));
        assert!(ran.stderr.starts_with(&format!("error: {file}: {cause}")), "{}", ran.stderr);
    }
}

#[test]
fn doubtful_files_name_the_line_in_doubt() {
    let cases = [
        ("count-with-remark-cut-short", "error", 1),
        ("extra-row-after-blank", "warning", 8),
        ("first-grid-missing", "error", 3),
        ("first-header-missing", "error", 4),
        ("rule-in-place-of-row", "warning", 8),
        ("second-input-quoted", "warning", 13),
        ("two-inputs-one-with-remark", "error", 12),
        ("two-ron-sets", "error", 19),
    ];
    assert_eq!(fs::read_dir("tests/inputs/doubtful").unwrap().count(), cases.len());
    for (name, kind, line) in cases {
        let said = jewelmaze(&["solve", &format!("tests/inputs/doubtful/{name}.txt")], "").stderr;
        assert!(said.starts_with(kind), "{name}: {said}");
        assert!(said.contains(&format!("line {line}")), "{name}: {said}");
    }
}

#[test]
fn mazes_made_elsewhere_convert_with_their_legend_stated_or_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("out.ron");
    let convert = |name: &str, flags: &[&str]| {
        let file = format!("tests/inputs/foreign/{name}");
        jewelmaze(&[&["convert", &file, "--force", "-o", text(&out)], flags].concat(), "")
    };
    let whole = include_str!("../inputs/foreign/expected-rows.txt").trim();
    let walls = whole.replace(['@', '<'], ".");
    let cases: [(&str, &[&str], &str, &str); 9] = [
        ("hash-and-space.txt", &[], whole, "# as wall, space as floor"),
        ("start-and-end.txt", &[], whole, "S as start and E as exit"),
        ("blocks.txt", &[], whole, "█ as wall"),
        ("moving-ai.map", &[], &walls, "@ T as wall"),
        ("picture.png", &[], &walls, "cell for cell"),
        ("picture.png", &["--size", "1x1", "--invert"], ".", "as a shape"),
        ("zero-one.csv", &["--wall", "1", "--floor", "0"], &walls, "1 as wall"),
        ("posts-and-rails.txt", &[], &walls, "as wall"),
        ("jewels-on-top.txt", &[], "ABCDE\n@...<\nFGHIJ", "bare grid"),
    ];
    for (name, flags, rows, warning) in cases {
        let ran = convert(name, flags);
        assert_eq!(ran.status, 0, "{}", ran.stderr);
        assert!(ran.stderr.contains(warning), "{}", ran.stderr);
        let set = jewelmaze::read(&fs::read(&out).unwrap()).unwrap().set;
        assert_eq!(set.get(0).unwrap().grid().to_string(), rows, "{name}");
    }
    for (name, refusal) in [("zero-one.csv", "--wall"), ("warehouse.xsb", "$ (1)")] {
        let ran = convert(name, &[]);
        assert_eq!(ran.status, 2);
        assert!(ran.stderr.contains(refusal), "{}", ran.stderr);
    }
}

#[test]
fn one_maze_of_a_set_is_exported_whatever_the_others_are() {
    let folder = tempfile::tempdir().unwrap();
    let [answers, image] = ["a.out", "a.svg"].map(|name| folder.path().join(name));
    let set = "tests/frozen/version-1.ron";
    assert_eq!(jewelmaze(&["convert", set, "--maze", "1", "-o", text(&answers)], "").stderr, "");
    assert_eq!(fs::read_to_string(answers).unwrap(), "Case 1:\nThe best score is 75.\n");
    let said = jewelmaze(&["convert", set, "-o", text(&image)], "").stderr;
    assert!(said.contains("the first of 2"), "{said}");
}

#[test]
fn the_frozen_version_1_file_opens_whole() {
    let set = jewelmaze::read(include_bytes!("../frozen/version-1.ron")).unwrap().set;
    let [first, draft] = [0, 1].map(|index| set.get(index).unwrap());
    assert_eq!(
        (first.name.as_str(), first.notes.as_str()),
        ("Detour", "Two lines,\nwith \"quotes\".")
    );
    assert_eq!((first.budget.get(), jewelmaze::best_score(first)), (9, Some(75)));
    assert_eq!(draft.grid().rows().collect::<Vec<_>>(), ["@.J"]);
    let values: Vec<u32> =
        Jewel::all().filter_map(|jewel| Some(draft.value(jewel)?.get())).collect();
    assert_eq!((values, draft.budget.get(), set.len()), (vec![0, 1_000_000_000], 1_000_000_000, 2));
}

#[test]
fn convert_joins_files_and_writes_by_extension() {
    let folder = tempfile::tempdir().unwrap();
    let convert = |inputs: &[&str], name: &str| {
        let path = folder.path().join(name);
        let ran = jewelmaze(&[&["convert", "-o", text(&path)], inputs].concat(), CLEAN_IN);
        assert_eq!((ran.status, ran.stdout.as_str()), (0, ""), "{}", ran.stderr);
        fs::read(path).unwrap()
    };
    convert(&["-"], "迷宫 a.ron");
    let ron = folder.path().join("迷宫 a.ron");
    assert_eq!(convert(&[text(&ron)], "back.in"), CLEAN_IN.as_bytes());
    assert_eq!(convert(&[text(&ron)], "back.out"), CLEAN_OUT.as_bytes());
    assert!(convert(&[text(&ron), "-"], "both.TXT").starts_with(b"6\n"));
    assert!(convert(&["-"], "tests.zip").starts_with(b"PK"));
    assert!(convert(&["-"], "sheet.png").starts_with(b"\x89PNG"));
    assert!(
        String::from_utf8(convert(&["-", "--maze", "2"], "sheet.svg"))
            .unwrap()
            .contains("Puzzle 2")
    );
}

#[test]
fn a_failed_convert_leaves_the_output_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("out.in");
    fs::write(&out, "precious").unwrap();
    for inputs in [
        &["tests/frozen/version-1.ron"][..],
        &["tests/inputs/clean.in", "nowhere"],
        &["tests/inputs/clean.in", "--maze", "4"],
    ] {
        assert_eq!(jewelmaze(&[&["convert", "-o", text(&out)], inputs].concat(), "").status, 2);
        assert_eq!(fs::read_to_string(&out).unwrap(), "precious");
    }
}

#[test]
fn converting_a_file_onto_itself_keeps_its_comments() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.ron");
    fs::write(&file, format!("// Mine\n{}", include_str!("../frozen/version-1.ron"))).unwrap();
    assert_eq!(jewelmaze(&["convert", text(&file), "-o", text(&file)], "").stderr, "");
    assert!(fs::read_to_string(&file).unwrap().starts_with("// Mine\n("));
}

#[test]
fn eight_ordinary_puzzles_make_a_small_page() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("pack.html");
    let ran = jewelmaze(
        &["generate", "--seed", "1", "--count", "8", "--jewels", "7", "-o", text(&page)],
        "",
    );
    assert_eq!((ran.status, ran.stderr.as_str()), (0, ""));
    assert!(fs::metadata(page).unwrap().len() < 150_000);
}

#[test]
fn details_are_stored_in_ron_and_flags_override_them_in_a_handout() {
    let folder = tempfile::tempdir().unwrap();
    let [set, page] = ["set.ron", "pack.html"].map(|name| folder.path().join(name));
    let details = ["--title", "Stored", "--intro", "- Go", "--language", "es", "--hide-goal"];
    let request =
        [&["generate", "--seed", "1", "--level", "1", "-o", text(&set)], &details[..]].concat();
    assert_eq!(jewelmaze(&request, "").status, 0);
    let page_with = |flags: &[&str]| {
        assert_eq!(
            jewelmaze(&[&["convert", text(&set), "-o", text(&page)], flags].concat(), "").status,
            0
        );
        let page = std::fs::read_to_string(&page).unwrap();
        ["<title>Stored<", ">- Go<", " pasos<"].map(|words| page.contains(words))
    };
    assert_eq!(page_with(&[]), [true; 3]);
    assert_eq!(page_with(&["--title", "Other", "--hide-goal=false"]), [false, true, false]);
}

#[test]
fn a_hidden_goal_stays_hidden_when_sets_are_joined_in_either_order() {
    let folder = tempfile::tempdir().unwrap();
    let [titled, hidden, both] =
        ["t.ron", "h.ron", "both.ron"].map(|name| folder.path().join(name));
    jewelmaze(&["convert", "--title", "Warm-up", "-o", text(&titled)], CLEAN_IN);
    jewelmaze(&["convert", "--hide-goal", "-o", text(&hidden)], CLEAN_IN);
    for [first, second] in [[&titled, &hidden], [&hidden, &titled]] {
        let ran = jewelmaze(&["convert", text(first), text(second), "-o", text(&both)], "");
        assert_eq!(ran.stderr, "");
        let joined = fs::read_to_string(&both).unwrap();
        assert!(joined.contains("title: \"Warm-up\",\n    hide_goal: true"), "{joined}");
    }
}
