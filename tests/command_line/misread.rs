//! Tests of importing the easily misread mazes in `tests/inputs/misread`.

use std::fs;

use crate::{Ran, jewelmaze, text};

/// Runs `convert`, and returns its output and the rows of the maze that it writes.
#[cfg(test)]
fn convert(path: &str, flags: &str) -> (Ran, String) {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("out.ron");
    let mut arguments = vec!["convert", path, "-o", text(&out)];
    arguments.extend(flags.split_whitespace());
    let ran = jewelmaze(&arguments, "");
    let loaded = fs::read(out).map(|bytes| jewelmaze::read(&bytes).unwrap());
    (ran, loaded.map_or(String::new(), |loaded| loaded.set.get(0).unwrap().grid().to_string()))
}

fn input(name: &str) -> String {
    format!("tests/inputs/misread/{name}")
}

#[test]
fn each_file_gives_its_rows() {
    for (name, flags) in [
        ("no-border-tiles.png", ""),
        ("no-border-plot.png", ""),
        ("blocks.webp", ""),
        ("black-margin.png", ""),
        ("thin-walls-solid-rooms.png", "--wall black"),
        ("blue-and-red-ends.png", "--start blue --exit Red"),
        ("matlab.m", "--wall 1 --floor 0"),
        ("exponents.csv", "--wall 1 --floor 0"),
    ] {
        let (ran, rows) = convert(&input(name), flags);
        let expected =
            fs::read_to_string(std::path::Path::new(&input(name)).with_extension("rows"));
        assert_eq!(rows, expected.unwrap().trim(), "{name}: {}", ran.stderr);
    }
    assert_eq!(convert(&input("named.json"), "").1, "*****\n*@..*\n***.*\n*<..*\n*****");
    assert!(convert(&input("exit-in-rail.txt"), "--start p --exit g").1.ends_with("\n*****<*"));
}

#[test]
fn each_refusal_names_its_cause() {
    for (name, flags, cause) in [
        ("thin-walls-solid-rooms.png", "", "cannot tell the meaning of black"),
        (
            "word-in-first-row.csv",
            "--wall 1 --floor 0",
            "line 1: no grid was found, since \"start\"",
        ),
        ("sokoban.slc", "", "no grid was found"),
        ("room-list.csv", "", "no grid was found"),
        (
            "blocks.webp",
            "--wall red",
            "--wall \"red\" matches no cell; the cells are black and white",
        ),
        ("named.json", "--jewel $", "--jewel \"$\" matches no cell"),
        ("named.json", "--invert", "--invert is for pictures"),
        ("../clean.in", "--wall #", "only for mazes made elsewhere"),
    ] {
        let (ran, _) = convert(&input(name), flags);
        assert_eq!(ran.status, 2, "{name}");
        assert!(ran.stderr.contains(cause), "{name}: {}", ran.stderr);
    }
}

#[test]
fn what_is_left_out_of_a_picture_is_named() {
    let said = convert(&input("animation-maze-in-last-frame.gif"), "").0.stderr;
    assert!(said.contains("only its first frame"), "{said}");
    let folder = tempfile::tempdir().unwrap();
    let linking = folder.path().join("a.svg");
    let svg = fs::read_to_string(input("one-morphology.svg")).unwrap();
    fs::write(
        &linking,
        svg.replace("</svg>", r#"<image width="9" height="9" href="b.png"/></svg>"#),
    )
    .unwrap();
    let said = convert(text(&linking), "").0.stderr;
    assert!(
        said.contains("inside the SVG was skipped") && !said.contains("cell for cell"),
        "{said}"
    );
}

#[test]
fn filters_and_nested_opacity_do_not_stop_an_svg_being_read() {
    let (ran, rows) = convert(&input("one-morphology.svg"), "");
    assert!(ran.stderr.contains("cell for cell at 21 × 13"), "{}", ran.stderr);
    assert_eq!(convert(&input("nested-opacity.svg"), "").1.len(), rows.len());
}
