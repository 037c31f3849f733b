//! A set as one playable web page, which holds best scores but no routes and no notes.

use std::collections::BTreeMap;
use std::fmt::Write as _;

use serde::Serialize;

use super::pack::{Pack, Puzzle};
use super::svg::{self, escaped};
use super::{ExportError, Exported};
use crate::cancel::Progress;
use crate::format::WriteError;
use crate::maze::{Marker, Maze, Score, Steps};
use crate::picture::{
    Drawing, MarkerStyle, Palette, Point, Shape, Text, TextAlign, marker_shapes, shapes_of_marker,
    terrain_shapes, walker_shapes,
};

const TEMPLATE: &str = include_str!("../../assets/page/page.html");
const STYLE: &str = include_str!("../../assets/page/page.css");
const SCRIPTS: [&str; 3] = [
    include_str!("../../assets/page/game.js"),
    include_str!("../../assets/page/board.js"),
    include_str!("../../assets/page/page.js"),
];

/// `board.js` has the same number of units to a cell.
const MARKERS: MarkerStyle = MarkerStyle { cell: 40.0, values: true };
/// Walls as for cells of this many pixels have a front and a top, which takes half the bytes.
const WALL_DETAIL: f32 = 13.0;
const PALETTE: &Palette = &Palette::LIGHT;

/// As `game.js` describes it.
#[derive(Serialize)]
struct PuzzleJson {
    name: String,
    width: i32,
    cells: String,
    budget: Steps,
    best: Score,
    values: BTreeMap<char, Score>,
    terrain: String,
    markers: String,
}

pub fn write(pack: Pack, title: &str, watch: Progress) -> Result<Exported, ExportError> {
    let mut puzzles = Vec::new();
    for (index, puzzle) in pack.puzzles.iter().enumerate() {
        watch.reached(index, pack.puzzles.len())?;
        puzzles.push(puzzle_json(puzzle, index));
    }
    // Only `</script` and `<!--` mean anything inside a script, and JSON can spell both otherwise.
    let json = serde_json::to_string(&puzzles).map_err(WriteError::encoding)?;
    let json = json.replace("</", r"<\/").replace("<!", r"\u003c!");
    // In one pass, so that nothing filled in is taken for another gap.
    let mut pieces = TEMPLATE.split("{{");
    let mut page = pieces.next().unwrap_or_default().to_owned();
    for (gap, rest) in pieces.filter_map(|piece| piece.split_once("}}")) {
        page.push_str(&match gap {
            "title" => escaped(title),
            "style" => STYLE.to_owned() + &dark_board(),
            "script" => SCRIPTS.join("\n"),
            "walker" => elements(walker_shapes(Point::default(), MARKERS, PALETTE)),
            _ => json.clone(),
        });
        page.push_str(rest);
    }
    Ok(Exported { bytes: page.into(), warnings: pack.warnings })
}

impl Pack<'_> {
    /// A preview of one puzzle as the page opens it.
    pub fn draw_screen(&self, index: usize, title: &str) -> Drawing {
        const BOARD: f32 = 560.0;
        let Puzzle { maze, best } = self.puzzles[index];
        let [columns, rows] = [maze.size().width(), maze.size().height()].map(|side| side as f32);
        let cell = (BOARD / columns.max(rows)).min(64.0);
        let corner = Point::new(20.0 + (BOARD - columns * cell) / 2.0, 90.0);
        let steps =
            Text::regular(format!("Steps left {}", maze.budget), Point::new(580.0, 71.0), 14.0);
        let words = [
            Text::regular(title, Point::new(20.0, 23.0), 14.0),
            Text::bold(puzzle_name(maze, index), Point::new(20.0, 45.0), 20.0),
            Text::regular(format!("Score 0, goal {best}"), Point::new(20.0, 71.0), 14.0),
            steps.aligned(TextAlign::Right),
        ];
        let board = [terrain(maze), marker_shapes(maze, None, MARKERS, PALETTE)].concat();
        let shapes =
            board.into_iter().map(|it| it.placed(corner, cell)).chain(words.map(Shape::Text));
        Drawing { size: Point::new(600.0, 110.0 + rows * cell), shapes: shapes.collect() }
    }
}

fn terrain(maze: &Maze) -> Vec<Shape> {
    terrain_shapes(maze.grid(), WALL_DETAIL, 1.0 / MARKERS.cell, PALETTE)
}

fn puzzle_name(maze: &Maze, index: usize) -> String {
    if maze.name.trim().is_empty() {
        format!("Puzzle {}", index + 1)
    } else {
        maze.title(index).to_string()
    }
}

fn puzzle_json(&Puzzle { maze, best }: &Puzzle, index: usize) -> PuzzleJson {
    let grid = maze.grid();
    let marker = |(marker, _): (Marker, _)| {
        let shapes = elements(shapes_of_marker(maze, marker, None, MARKERS, PALETTE));
        let id = match marker {
            Marker::Start => "start".to_owned(),
            Marker::Exit => "exit".to_owned(),
            Marker::Jewel(jewel) => format!("jewel-{jewel}"),
        };
        format!("<g id='{id}'>{shapes}</g>")
    };
    PuzzleJson {
        name: puzzle_name(maze, index),
        width: grid.size().width(),
        cells: grid.rows().collect(),
        budget: maze.budget.get(),
        best,
        values: grid.jewels().iter().map(|jewel| (jewel.letter(), maze.worth(jewel))).collect(),
        terrain: elements(terrain(maze)),
        markers: grid.markers().map(marker).collect(),
    }
}

/// With single quotes, which need no escaping in JSON. These shapes hold no text of the user's.
fn elements(shapes: Vec<Shape>) -> String {
    let scaled = shapes.into_iter().map(|shape| shape.placed(Point::default(), MARKERS.cell));
    svg::elements(&scaled.collect::<Vec<_>>()).concat().replace('"', "'")
}

/// The boards are drawn once, in light colours. These rules swap each for its dark one.
fn dark_board() -> String {
    let mut rules = String::new();
    for (light, dark) in PALETTE.plain_colors().zip(Palette::DARK.plain_colors()) {
        for paint in ["fill", "stroke"] {
            _ = writeln!(rules, r#"  [{paint}="{light}"] {{ {paint}: {dark}; }}"#);
        }
    }
    format!("@media (prefers-color-scheme: dark) {{\n{rules}}}")
}
