//! Exporting a set as one playable web page, which holds no answers and no notes.
//!
//! Each board is in the page once, as an SVG picture that shows even if scripts do not run. The
//! page's script copies that picture for play.

use std::collections::BTreeMap;
use std::fmt::Write as _;

use serde::Serialize;

use super::pack::{Pack, Puzzle};
use super::page_words::page_words;
use super::wording::{Wording, name_of};
use crate::cancel::Progress;
use crate::export::paint::svg::{self, escaped};
use crate::export::{ExportError, Exported};
use crate::format::WriteError;
use crate::maze::{Score, Steps};
use crate::picture::{Board, Mark, MarkerStyle, Palette, Point, Shape, walker_shapes};
use crate::words::msg;

const TEMPLATE: &str = include_str!("../../../assets/page/page.html");
const STYLE: &str = include_str!("../../../assets/page/page.css");
const SCRIPTS: [&str; 16] = [
    include_str!("../../../assets/page/data.js"),
    include_str!("../../../assets/page/solver.js"),
    include_str!("../../../assets/page/game.js"),
    include_str!("../../../assets/page/hints.js"),
    include_str!("../../../assets/page/storage.js"),
    include_str!("../../../assets/page/progress.js"),
    include_str!("../../../assets/page/camera.js"),
    include_str!("../../../assets/page/gestures.js"),
    include_str!("../../../assets/page/guard.js"),
    include_str!("../../../assets/page/board.js"),
    include_str!("../../../assets/page/messages.js"),
    include_str!("../../../assets/page/results.js"),
    include_str!("../../../assets/page/list.js"),
    include_str!("../../../assets/page/rules.js"),
    include_str!("../../../assets/page/play.js"),
    include_str!("../../../assets/page/page.js"),
];

/// The side of a cell in SVG units. It must match `data.js`.
const CELL: f32 = 40.0;
const PALETTE: &Palette = &Palette::LIGHT;

/// The data of one puzzle for the page's script, in the form that `data.js` describes.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PuzzleJson {
    name: String,
    width: i32,
    cells: String,
    budget: Steps,
    values: BTreeMap<char, Score>,
    value_size: f32,
}

pub fn write(
    Pack { puzzles, wording, warnings }: Pack,
    progress: Progress,
) -> Result<Exported, ExportError> {
    let mut data = Vec::new();
    let mut pictures = String::new();
    for (index, puzzle) in puzzles.iter().enumerate() {
        progress.reached(index, puzzles.len())?;
        let board = Board::new(puzzle.maze.grid());
        let marks = Mark::all(puzzle.maze, &board, 0.0);
        pictures += &picture(puzzle, index + 1, &board_svg(&board, &marks), wording);
        data.push(puzzle_json(puzzle, &marks));
    }
    let words = script_json(&page_words(wording))?;
    let puzzles = script_json(&data)?;
    let walker =
        walker_shapes(Point::default(), MarkerStyle { cell: CELL, values: false }, PALETTE);
    let intro: Vec<String> =
        wording.0.intro.trim().replace('\t', " ").lines().map(escaped).collect();
    let fillings = [
        ("language", wording.language().code().to_owned()),
        ("title", escaped(&wording.title())),
        ("intro", intro.join("\n")),
        ("rules", escaped(&wording.say(&msg!("handout-rules")))),
        ("cannot-run", escaped(&wording.say(&msg!("page-cannot-run")))),
        ("hide-goal", wording.0.hide_goal.to_string()),
        ("style", STYLE.to_owned() + &dark_board()),
        ("script", SCRIPTS.join("\n")),
        // The walker is scaled up enough to cover the exit.
        (
            "walker",
            elements(
                walker.into_iter().map(|shape| shape.placed(Point::default(), 1.15)).collect(),
            ),
        ),
        ("pictures", pictures),
        ("words", words),
        ("puzzles", puzzles),
    ];
    Ok(Exported { bytes: filled(TEMPLATE, &fillings.into()).into(), warnings })
}

/// Replaces each `{{gap}}` in one pass, so that inserted text is never taken for another gap.
fn filled(template: &str, fillings: &BTreeMap<&str, String>) -> String {
    let mut pieces = template.split("{{");
    let mut page = pieces.next().unwrap_or_default().to_owned();
    for (gap, rest) in pieces.filter_map(|piece| piece.split_once("}}")) {
        page.extend([&fillings[gap], rest]);
    }
    page
}

/// Serialises `value` as JSON that is safe inside a `<script>`. Only `</script` and `<!--` are
/// special there, and both are escaped.
fn script_json(value: &impl Serialize) -> Result<String, WriteError> {
    let json = serde_json::to_string(value).map_err(WriteError::encoding)?;
    Ok(json.replace("</", r"<\/").replace("<!", r"\u003c!"))
}

fn puzzle_json(&Puzzle { maze, .. }: &Puzzle, marks: &[Mark]) -> PuzzleJson {
    let grid = maze.grid();
    PuzzleJson {
        name: name_of(maze),
        width: grid.size().width(),
        cells: grid.rows().collect(),
        budget: maze.budget.get(),
        values: grid.jewels().iter().map(|jewel| (jewel.letter(), maze.worth(jewel))).collect(),
        value_size: Mark::least_font(marks),
    }
}

fn picture(puzzle: &Puzzle, number: usize, board: &str, wording: Wording) -> String {
    let name = escaped(&name_of(puzzle.maze));
    let task = escaped(&wording.task(puzzle.maze, Some(puzzle.best)));
    format!("<li><h2>{number} <bdi>{name}</bdi></h2><p>{task}</p>{board}</li>\n")
}

/// Draws a board as SVG: the terrain, and then a group for each marker.
fn board_svg(board: &Board, marks: &[Mark]) -> String {
    let corner = board.corner() * CELL;
    let size = board.size() * CELL;
    // The view box has a margin of one unit, to leave room for the outline.
    let view = [corner.x - 1.0, corner.y - 1.0, size.x + 2.0, size.y + 2.0]
        .map(|length| length.round().to_string());
    let mut svg = format!(
        r#"<svg viewBox="{}"><g>{}</g>"#,
        view.join(" "),
        elements(board.terrain(CELL, PALETTE))
    );
    for mark in marks {
        let symbol = html_escape::encode_text(&mark.marker.symbol().to_string()).into_owned();
        _ = write!(
            svg,
            r#"<g data-symbol="{symbol}">{}</g>"#,
            elements(mark.shapes(None, PALETTE))
        );
    }
    svg + "</svg>"
}

fn elements(shapes: Vec<Shape>) -> String {
    let scaled: Vec<Shape> =
        shapes.into_iter().map(|shape| shape.placed(Point::default(), CELL)).collect();
    svg::elements(&scaled).concat()
}

/// Returns the CSS for dark mode. The boards are drawn once in light colours, and these rules
/// replace each light colour with its dark one.
fn dark_board() -> String {
    let mut rules = String::new();
    for (light, dark) in PALETTE.plain_colors().zip(Palette::DARK.plain_colors()) {
        for paint in ["fill", "stroke"] {
            _ = writeln!(rules, r#"  [{paint}="{light}"] {{ {paint}: {dark}; }}"#);
        }
    }
    format!("@media screen and (prefers-color-scheme: dark) {{\n{rules}}}")
}
