//! A set as one playable web page, which holds best scores but no routes and no notes.

use std::collections::BTreeMap;
use std::fmt::Write as _;

use serde::Serialize;

use super::order::{Pack, Puzzle};
use super::svg_shapes::{element, escaped, terrain};
use super::{ExportError, Exported};
use crate::cancel::Watch;
use crate::format::WriteError;
use crate::maze::{Marker, Score, Steps};
use crate::picture::{MarkerStyle, Palette, Point, Shape, shapes_of_marker, walker_shapes};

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

pub fn write(pack: Pack, title: &str, watch: Watch) -> Result<Exported, ExportError> {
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
            "walker" => elements(&walker_shapes(Point::default(), MARKERS, PALETTE)),
            _ => json.clone(),
        });
        page.push_str(rest);
    }
    Ok(Exported { bytes: page.into(), warnings: pack.warnings })
}

impl Pack<'_> {
    /// One puzzle as the page opens it, from the very pictures and words that the page is given.
    pub fn screen_as_svg(&self, index: usize, title: &str) -> String {
        const BOARD: f32 = 560.0;

        let (size, puzzle) =
            (self.puzzles[index].maze.size(), puzzle_json(&self.puzzles[index], index));
        let [columns, rows] = [size.width(), size.height()].map(|side| side as f32);
        let cell = (BOARD / columns.max(rows)).min(64.0);
        let (left, height) = (20.0 + (BOARD - columns * cell) / 2.0, 110.0 + rows * cell);
        let PuzzleJson { name, best, budget, terrain, markers, .. } = puzzle;
        let (title, name, scale) = (escaped(title), escaped(&name), cell / MARKERS.cell);
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="600" height="{height}" font-family="Inter" fill="#1b2030">
<rect width="100%" height="100%" fill="#eef1f7"/>
<text x="20" y="28" font-size="14">{title}</text><text x="20" y="52" font-size="20" font-weight="600">{name}</text>
<text x="20" y="76" font-size="14">Score 0, goal {best}</text><text x="580" y="76" font-size="14" text-anchor="end">Steps left {budget}</text>
<g transform="translate({left} 90) scale({scale})">{terrain}{markers}</g></svg>"##
        )
    }
}

fn puzzle_json(&Puzzle { maze, best }: &Puzzle, index: usize) -> PuzzleJson {
    let grid = maze.grid();
    let marker = |(marker, _): (Marker, _)| {
        let shapes = elements(&shapes_of_marker(maze, marker, None, MARKERS, PALETTE));
        format!("<g id='{}'>{shapes}</g>", marker.name().replace(' ', "-"))
    };
    // Single quotes need no escaping in JSON, and these pictures hold no text of the user's.
    let compact = |svg: String| svg.replace('"', "'").replace('\n', "");
    PuzzleJson {
        name: if maze.name.trim().is_empty() {
            format!("Puzzle {}", index + 1)
        } else {
            maze.title(index)
        },
        width: grid.size().width(),
        cells: grid.rows().collect(),
        budget: maze.budget.get(),
        best,
        values: grid.jewels().iter().map(|jewel| (jewel.letter(), maze.worth(jewel))).collect(),
        terrain: compact(terrain(grid, MARKERS.cell, WALL_DETAIL, PALETTE)),
        markers: compact(grid.markers().map(marker).collect()),
    }
}

fn elements(shapes: &[Shape]) -> String {
    shapes.iter().map(|shape| element(shape, MARKERS.cell)).collect()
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
