use std::io::Read as _;

use super::warning::LeftOut;
use super::*;
use crate::cancel::{Cancel, Progress};
use crate::format::write_judge_input;
use crate::maze::{Maze, MazeSet};
use crate::testing::maze;
use crate::words::msg;

fn sheet_svg(maze: &Maze, with_solution: bool) -> String {
    sheet::sheet(maze, 0, with_solution)
}

fn exported(export: &Export, set: &MazeSet) -> Exported {
    export.write(set, Progress::silent(&Cancel::default())).unwrap()
}

#[test]
fn judge_input_is_written_strictly_and_relettered() {
    let clean = include_str!("../../tests/inputs/clean.in");
    assert_eq!(write_judge_input(&crate::read(clean.as_bytes()).unwrap().set).unwrap(), clean);
    let gaps = maze("@F.C<A", 9, &[1, 2, 3, 4, 5, 6]);
    assert_eq!(write_judge_input([&gaps]).unwrap(), "1\n\n6 1 9 3\n1 3 6\n@C.B<A\n");
    let warnings = Export::new(ExportFormat::JudgeInput).warnings(&gaps.into());
    assert_eq!(warnings.len(), 1);
    assert!(warnings[0].to_string().contains("reletters"));
}

#[test]
fn a_zip_holds_numbered_pairs_in_order() {
    let set = MazeSet::new((0..12).map(|value| maze("@A<", 2, &[value]))).unwrap();
    let bytes = exported(&Export::new(ExportFormat::Tests), &set).bytes;
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap();
    let mut text = String::new();
    archive.by_name("2.out").unwrap().read_to_string(&mut text).unwrap();
    assert_eq!(text, "Case 1:\nThe best score is 10.\n\nCase 2:\nThe best score is 11.\n");
    assert_eq!(
        ["1.in", "1.out", "2.in", "2.out"].map(|name| archive.index_for_name(name)),
        [0, 1, 2, 3].map(Some)
    );
    assert_eq!(archive.len(), 4);
}

#[test]
fn a_zip_for_hydro_adds_the_limits_and_warns_of_too_many_files() {
    let set = MazeSet::new(vec![maze("@A<", 2, &[5]); 61]).unwrap();
    let hydro = Export { layout: Layout::Hydro, ..Export::new(ExportFormat::Tests) };
    let files = hydro.test_files(&set, Progress::silent(&Cancel::default())).unwrap();
    assert_eq!([0, 1, 2].map(|index| &files[index].name), ["config.yaml", "1.in", "1.out"]);
    assert_eq!(files[0].text, "type: default\ntime: 1s\nmemory: 32m\n");
    assert_eq!(hydro.warnings(&set), []);
    let one_each = Export { cases_per_file: std::num::NonZeroUsize::MIN, ..hydro };
    assert_eq!(one_each.warnings(&set), [ExportWarning::TooManyFiles { files: 61, most: 60 }]);
}

#[test]
fn a_sheet_keeps_names_as_text_and_shows_the_route_only_when_asked() {
    let mut puzzle: Maze = maze("@.A.<", 4, &[77]);
    puzzle.name = "a <b> & c\u{1}".into();
    let [plain, solved] = [false, true].map(|solution| sheet_svg(&puzzle, solution));
    assert!(plain.contains(">a &lt;b&gt; &amp; c <"));
    assert!(plain.contains(">77<"));
    assert!(!plain.contains("Best score"));
    assert!(solved.contains("Best score 77 in 4 steps"));
    assert!(sheet_svg(&maze("@.A", 4, &[77]), true).contains("This is a draft: it has no exit"));
    let [plain, solved] = [plain, solved].map(|svg| rasterize(&svg, |_| 1.0).unwrap().pixels);
    let on_route = |image: &resvg::tiny_skia::Pixmap| {
        image.pixel(image.width() / 2 + 40, 128).unwrap().green()
    };
    assert_eq!(on_route(&plain), 255);
    assert!(on_route(&solved) < 200);
}

#[test]
fn the_sheet_as_a_puzzle_and_solved() {
    let mut puzzle = maze("@...*.* .**.*** A*B...< .**.**. ....*C.", 14, &[30, 50, 20]);
    puzzle.name = "Specimen".into();
    insta::assert_snapshot!("puzzle_sheet", sheet_svg(&puzzle, false));
    insta::assert_snapshot!("solved_sheet", sheet_svg(&puzzle, true));
}

#[test]
fn a_page_keeps_names_as_text_and_gives_away_no_notes() {
    let mut named = maze("@.A.<", 4, &[77]);
    named.name = "</script><!-- {{script}}".into();
    named.notes = "Go right".into();
    let set = MazeSet::new([maze("@.A", 4, &[1]), named, maze("@*<", 9, &[])]).unwrap();
    let title = "</title> & {{puzzles}}".into();
    let export = Export { title, ..Export::new(ExportFormat::Page) };
    let Exported { bytes, warnings } = exported(&export, &set);
    let left_out = vec![
        LeftOut::Draft(msg!("maze-number", number = 1)),
        LeftOut::Impossible(msg!("maze-number", number = 3)),
    ];
    assert_eq!(warnings, [ExportWarning::LeftOut(left_out)]);
    let page = String::from_utf8(bytes).unwrap();
    assert_eq!(["</script", "<!--", "Go right"].map(|text| page.matches(text).count()), [2, 0, 0]);
    assert!(page.contains("<title>&lt;/title&gt; &amp; {{puzzles}}</title>"));
    let json = page.split_once(r#"id="puzzles">"#).unwrap().1.split_once("</script>").unwrap().0;
    let puzzles: serde_json::Value = serde_json::from_str(json).unwrap();
    assert_eq!(puzzles[0]["name"], set.get(1).unwrap().name);
    assert_eq!(puzzles[0]["best"], 77);
}

#[test]
fn a_puzzle_with_nothing_to_collect_is_handed_out_with_a_warning() {
    let set = MazeSet::new([maze("@A<", 2, &[5]), Maze::room()]).unwrap();
    let page = exported(&Export::new(ExportFormat::Page), &set);
    assert_eq!(page.warnings, [ExportWarning::NoJewels(2)]);
}

#[test]
fn a_maze_too_large_for_its_place_gets_a_page_of_its_own_or_a_warning() {
    let open = |side: usize| maze(&format!("@<A{}", ".".repeat(side - 3)), 1, &[]);
    let options = Export { per_page: PerPage::Four, ..Export::new(ExportFormat::Booklet) };
    for (side, pages, warnings) in [(20, 1, 0), (50, 3, 0), (90, 3, 1)] {
        let set = MazeSet::new([open(9), open(side), open(9)]).unwrap();
        let booklet = options.booklet(&set, Progress::silent(&Cancel::default())).unwrap();
        assert_eq!((booklet.page_count(), booklet.warnings.len()), (pages, warnings), "{side}");
    }
}

#[test]
fn a_letter_that_no_font_has_is_warned_of_and_blanks_nothing_else() {
    let named = |name: &str| {
        let mut puzzle = maze("@A<", 2, &[7]);
        puzzle.name = name.into();
        MazeSet::from(puzzle)
    };
    let [png, booklet] = [ExportFormat::Png, ExportFormat::Booklet].map(Export::new);
    // Unicode has not assigned this one.
    let [odd, plain] = ["Жук \u{e01f5} rest", "Жук ? rest"].map(named);
    assert!(exported(&png, &odd).bytes == exported(&png, &plain).bytes);
    for export in [png, booklet] {
        let missing = ExportWarning::MissingLetters("\u{e01f5}".into());
        assert_eq!(exported(&export, &odd).warnings, [missing]);
        assert_eq!(exported(&export, &plain).warnings, []);
    }
}
