//! Files as people save and mistype them, and `convert`.

use std::fs;

use jewelmaze::Jewel;

use crate::{CLEAN_IN, CLEAN_OUT, jewelmaze, text};

#[test]
fn ordinary_files_give_the_clean_result() {
    let files: Vec<_> =
        fs::read_dir("tests/inputs/same").unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(files.len(), 13);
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
        String::from_utf8(convert(&["-", "--maze", "2"], "sheet.svg")).unwrap().contains("Maze 2")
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
fn converting_a_file_onto_itself_says_that_its_comments_go() {
    let folder = tempfile::tempdir().unwrap();
    let [file, copy] = ["a.ron", "b.ron"].map(|name| folder.path().join(name));
    fs::write(&file, format!("// Mine\n{}", include_str!("../frozen/version-1.ron"))).unwrap();
    let warnings = |output| jewelmaze(&["convert", text(&file), "-o", text(output)], "").stderr;
    assert_eq!(warnings(&copy), "");
    assert!(warnings(&file).contains("does not keep its comments"));
}
