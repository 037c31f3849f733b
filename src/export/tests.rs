use std::io::Read as _;

use super::warning::LeftOut;
use super::*;
use crate::cancel::{Cancel, Progress};
use crate::format::write_judge_input;
use crate::maze::{Maze, MazeSet, SetDetails};
use crate::picture::{Point, Shape, TextAlign};
use crate::testing::maze;
use crate::words::{HandoutLanguage, msg};

fn booklet<'a>(options: &Export, set: &'a MazeSet) -> handout::Booklet<'a> {
    let cancel = Cancel::default();
    let progress = Progress::silent(&cancel);
    handout::Booklet::new(options.pack(set, progress).unwrap(), options, progress).unwrap()
}

fn sheet_svg(maze: &Maze, solution: bool) -> String {
    let export = Export { solution, ..Export::new(ExportFormat::Svg) };
    String::from_utf8(exported(&export, &maze.clone().into()).bytes).unwrap()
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
    let set = MazeSet::new(vec![maze("@A<", 2, &[5]); 121]).unwrap();
    let hydro = Export { layout: Layout::Hydro, ..Export::new(ExportFormat::Tests) };
    let files = hydro.test_files(&set, Progress::silent(&Cancel::default())).unwrap();
    assert_eq!([0, 1, 2].map(|index| &files[index].name), ["config.yaml", "1.in", "1.out"]);
    assert!(files[0].text.starts_with("type: default\ntime: 1s\nmemory: 32m\n"));
    assert_eq!(hydro.warnings(&set), []);
    let warnings = |layout, cases, time_limit_ms| {
        let cases_per_file = std::num::NonZeroUsize::new(cases).unwrap();
        let export = Export { cases_per_file, layout, time_limit_ms, ..hydro.clone() };
        export.warnings(&set).iter().map(ToString::to_string).collect::<String>()
    };
    assert!(
        warnings(Layout::Hydro, 1, 1000)
            .contains("121 test files, and by default Hydro refuses more than 120")
    );
    assert!(warnings(Layout::Hydro, 2, 5000).contains("more than 60 for Java"));
    assert!(warnings(Layout::Hydro, 10, 100_000).contains("more than 6 with"));
    assert!(warnings(Layout::Kattis, 10, 1000).contains("DOMjudge disables Java"));
    let too_large_for_java = Export { memory_limit_mb: 513, ..hydro.clone() };
    assert!(too_large_for_java.warnings(&set)[0].to_string().contains("over 512 MB"));
    assert_eq!(warnings(Layout::Flat, 1, 1000), "");
}

#[test]
fn a_title_in_yaml_has_only_characters_that_yaml_allows() {
    let mut set = MazeSet::from(maze("@A<", 2, &[5]));
    set.details.title = "\"宝\u{fffe}\u{ffff}\u{2028}\\💎".into();
    let export = Export { layout: Layout::Kattis, ..Export::new(ExportFormat::Tests) };
    let files = export.test_files(&set, Progress::silent(&Cancel::default())).unwrap();
    let name = files[0].text.lines().next().unwrap();
    assert_eq!(name, r#"name: "\"宝\uFFFE\uFFFF\u2028\\💎""#);
}

#[test]
fn a_kattis_package_states_its_limits_its_plain_name_and_what_each_test_is_for() {
    let mut case = maze("@A<", 2, &[5]);
    case.notes = "Catches\nanything".into();
    let mut set = MazeSet::new([case.clone(), case]).unwrap();
    set.details.title = "50% <more>".into();
    let mut export = Export { time_limit_ms: 2500, ..Export::new(ExportFormat::Tests) };
    export.set_layout(Layout::Kattis);
    let files = export.test_files(&set, Progress::silent(&Cancel::default())).unwrap();
    let text = |name| &files.iter().find(|file| file.name == name).unwrap().text;
    assert!(text("problem.yaml").ends_with("limits:\n  memory: 256\n"));
    assert!(
        text("problem.yaml").contains("validator_flags: case_sensitive space_change_sensitive\n")
    );
    assert!(text("problem.html").contains("<h1>50% &lt;more&gt;</h1>"));
    assert!(!text("problem_statement/problem.en.tex").contains("2.5"));
    assert_eq!(text(".timelimit"), "2.5\n");
    assert!(text("problem_statement/problem.en.tex").contains("%% plainproblemname: 50% <more>\n"));
    assert_eq!(text("data/secret/1.desc"), "Catches anything\n");
}

#[test]
fn a_sheet_keeps_names_as_text_and_shows_the_route_only_when_asked() {
    let mut puzzle: Maze = maze("@.A.<", 4, &[77]);
    puzzle.name = "a <b> & c\u{1}".into();
    let [plain, solved] = [false, true].map(|solution| sheet_svg(&puzzle, solution));
    assert!(plain.contains(">a &lt;b&gt; &amp; c<"));
    assert!(plain.contains(">77<") && !plain.contains(">A<"));
    assert!(plain.contains(">4 steps · goal 77<"));
    assert_eq!([&plain, &solved].map(|svg| svg.contains("<polyline")), [false, true]);
    assert!(sheet_svg(&maze("@.A", 4, &[77]), true).contains("This is a draft"));
}

#[test]
fn a_sets_details_reach_every_handout_in_its_language() {
    let details = SetDetails {
        title: "Klasse <4b>".into(),
        intro: "Viel Glück & Spaß".into(),
        language: Some(HandoutLanguage::German),
        hide_goal: true,
        ..SetDetails::default()
    };
    let set = MazeSet::from(maze("@.A.<", 4, &[77])).with_details(details);
    for format in [ExportFormat::Svg, ExportFormat::Page] {
        let text = String::from_utf8(exported(&Export::new(format), &set).bytes).unwrap();
        for words in [">Klasse &lt;4b&gt;<", ">Viel Glück &amp; Spaß<", ">4 Schritte<"] {
            assert!(text.contains(words), "{format:?} lacks {words}");
        }
        assert!(!text.contains("Ziel 77"), "{format:?}");
        // Only on the page do the rules stand below an intro.
        assert_eq!(text.contains("Gehe vom Start"), format == ExportFormat::Page);
    }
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
    let set = set.with_details(SetDetails {
        title: "</title> & {{puzzles}}".into(),
        intro: "<!-- </script>".into(),
        ..SetDetails::default()
    });
    let Exported { bytes, warnings } = exported(&Export::new(ExportFormat::Page), &set);
    let left_out = vec![
        LeftOut::Draft(msg!("maze-number", number = 1)),
        LeftOut::Impossible(msg!("maze-number", number = 3)),
    ];
    assert_eq!(warnings, [ExportWarning::LeftOut(left_out)]);
    let page = String::from_utf8(bytes).unwrap();
    assert_eq!(["</script", "<!--", "Go right"].map(|text| page.matches(text).count()), [3, 0, 0]);
    assert!(page.contains("<title>&lt;/title&gt; &amp; {{puzzles}}</title>"));
    let json = page.split_once(r#"id="puzzles">"#).unwrap().1.split_once("</script>").unwrap().0;
    let puzzles: serde_json::Value = serde_json::from_str(json).unwrap();
    assert_eq!(puzzles[0]["name"], set.get(1).unwrap().name);
    assert_eq!(puzzles[0].get("best"), None);
}

#[test]
fn a_puzzle_with_nothing_to_collect_is_handed_out_with_a_warning() {
    let set = MazeSet::new([maze("@A<", 2, &[5]), Maze::room()]).unwrap();
    let page = exported(&Export::new(ExportFormat::Page), &set);
    assert_eq!(page.warnings, [ExportWarning::NoJewels(2)]);
}

#[test]
fn a_maze_too_large_for_its_place_gets_a_page_of_its_own_or_a_warning() {
    let open = |side: usize| maze(&format!("@<A{}", ".".repeat(side - 3)), 1, &[5]);
    let options = Export { per_page: PerPage::Four, ..Export::new(ExportFormat::Booklet) };
    for (side, pages, warnings) in [(20, 1, 0), (50, 3, 0), (90, 3, 1)] {
        let set = MazeSet::new([open(9), open(side), open(9)]).unwrap();
        let booklet = booklet(&options, &set);
        assert_eq!((booklet.page_count(), booklet.warnings.len()), (pages, warnings), "{side}");
    }
}

#[test]
fn no_two_texts_of_a_booklet_collide_or_leave_the_page_in_any_language() {
    let long = "A name that goes on and on, far past the end of any line. ".repeat(9);
    let named = |name: &str| {
        let mut puzzle = maze("@.A.B ..... C.D.<", 1_000_000_000, &[1_000_000_000, 5, 77, 123_456]);
        puzzle.name = name.into();
        puzzle
    };
    let mazes =
        MazeSet::new(["", "Short", &long[..28], &long, &"W".repeat(90)].map(named)).unwrap();
    for (language, cover) in
        enum_iterator::all::<HandoutLanguage>().zip([false, true].into_iter().cycle())
    {
        let set = mazes.clone().with_details(SetDetails {
            title: long.clone(),
            intro: long.repeat(9),
            language: Some(language),
            hide_goal: false,
            ..SetDetails::default()
        });
        let options = Export {
            per_page: PerPage::Six,
            solution: true,
            cover,
            ..Export::new(ExportFormat::Booklet)
        };
        let mut booklet = booklet(&options, &set);
        assert!(matches!(booklet.warnings[0], ExportWarning::IntroCut { .. }));
        for index in 0..booklet.page_count() {
            let page = booklet.draw_page(index);
            let mut boxes = Vec::<[Point; 2]>::new();
            let is_before = |a: Point, b: Point| a.x < b.x && a.y < b.y;
            for shape in &page.shapes {
                let Shape::Text(text) = shape else { continue };
                let size = Point::new(booklet.typesetter.width(text), text.font_size);
                let share_before = match text.align {
                    TextAlign::Left => 0.0,
                    TextAlign::Centre => 0.5,
                    TextAlign::Right => 1.0,
                };
                let min = text.at - Point::new(share_before * size.x, size.y / 2.0);
                assert!(
                    is_before(Point::new(40.0, 20.0), min)
                        && is_before(min + size, page.size - Point::new(40.0, 20.0)),
                    "{text:?}"
                );
                assert!(
                    !boxes
                        .iter()
                        .any(|other| is_before(min, other[1]) && is_before(other[0], min + size)),
                    "{text:?}"
                );
                boxes.push([min, min + size]);
            }
        }
    }
}

#[test]
fn answers_are_nine_to_a_page_and_add_up_the_jewels_in_order() {
    let set = MazeSet::new(vec![maze("@BA<", 3, &[2, 6]); 10]).unwrap();
    let options = Export {
        per_page: PerPage::Six,
        solution: true,
        cover: true,
        ..Export::new(ExportFormat::Booklet)
    };
    let mut booklet = booklet(&options, &set);
    let sums = |page: crate::picture::Drawing| {
        page.shapes
            .iter()
            .filter(|shape| matches!(shape, Shape::Text(text) if text.content.starts_with("Best: 8 points (6 + 2), in")))
            .count()
    };
    let sums: Vec<usize> =
        (0..booklet.page_count()).map(|index| sums(booklet.draw_page(index))).collect();
    assert_eq!(sums, [0, 0, 0, 9, 1]);
    assert_eq!(self::booklet(&Export { answers_only: true, ..options }, &set).page_count(), 2);
}

#[test]
fn a_letter_that_no_font_has_is_warned_of_and_blanks_nothing_else() {
    let named = |name: &str| {
        let mut puzzle = maze("@A<", 2, &[7]);
        puzzle.name = name.into();
        MazeSet::from(puzzle)
    };
    let [png, booklet] = [ExportFormat::Png, ExportFormat::Booklet].map(Export::new);
    // U+E01F5 is unassigned in Unicode, so no font has it.
    let [odd, plain] = ["Жук \u{e01f5} rest", "Жук ? rest"].map(named);
    assert!(exported(&png, &odd).bytes == exported(&png, &plain).bytes);
    for export in [png, booklet] {
        let missing = ExportWarning::MissingLetters("\u{e01f5}".into());
        assert_eq!(exported(&export, &odd).warnings, [missing]);
        assert_eq!(exported(&export, &plain).warnings, []);
    }
}
