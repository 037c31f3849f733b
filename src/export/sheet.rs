//! A maze as a sheet to print: its name, budget and values, and perhaps its solution.

use super::fonts::Fonts;
use super::svg;
use crate::maze::{Marker, Maze, Pos};
use crate::picture::{
    Drawing, MarkerStyle, Palette, Point, Shape, Text, Tone, marker_icon, marker_shapes,
    route_shapes, terrain_shapes,
};
use crate::solve::{Route, solve};
use crate::words::count;

const PALETTE: &Palette = &Palette::LIGHT;
const MARGIN: f32 = 32.0;
const HEADING: f32 = 72.0;
const KEY_ROW: f32 = 36.0;
const LEAST_WIDTH: f32 = 480.0;

/// The sheet as SVG. `index` is the maze's place in its set, which names it if it has no name.
pub fn sheet(maze: &Maze, index: usize, with_solution: bool) -> String {
    let size = maze.size();
    let cell = (1000.0 / size.width().max(size.height()) as f32).floor().clamp(4.0, 48.0);
    let board_size = Point::corner(Pos::new(size.width(), size.height())) * cell;
    let width = board_size.x.max(LEAST_WIDTH);
    // Large boards are shrunk to the page, so their lettering grows with them.
    let zoom = (width.max(board_size.y) / 900.0).max(1.0);
    let route = if with_solution { solve(maze).route().cloned() } else { None };

    let (title, mut fonts) = (maze.title(index), Fonts::default());
    let task =
        Text::regular(task(maze, with_solution, route.as_ref()), Point::new(0.0, 41.0), 14.0);
    let heading = [Text::bold(&title, Point::new(0.0, 10.6), 26.0), task];
    let heading =
        heading.map(|text| fonts.fitted(Text { color: PALETTE.ink, ..text }, width / zoom));

    // As large as a cell will look once the sheet has been shrunk to a page.
    let style = MarkerStyle { cell: cell / zoom, values: true };
    let mut board = terrain_shapes(maze.grid(), cell, 1.0 / cell, PALETTE);
    let cells = route.as_ref().map_or(&[][..], Route::cells);
    board.extend(route_shapes(cells, Tone::Full, style.cell, PALETTE));
    board.extend(marker_shapes(maze, route.as_ref(), style, PALETTE));

    let key = key(maze, width / zoom);
    let (margin, top) = ((MARGIN * zoom).round(), ((MARGIN + HEADING) * zoom).round());
    let size = Point::new(width + 2.0 * margin, top + board_size.y + key.size.y * zoom + margin);
    let place = |shapes: Vec<Shape>, x, y, scale| {
        shapes.into_iter().map(move |shape| shape.placed(Point::new(margin + x, y), scale))
    };
    let shapes = place(heading.into(), 0.0, margin, zoom)
        .chain(place(board, ((width - board_size.x) / 2.0).floor(), top, cell))
        .chain(place(key.shapes, 0.0, top + board_size.y, zoom));
    svg::document(&Drawing { size, shapes: shapes.collect() }, &title.to_string())
}

/// The line under the name: what to do, or what the best route achieves.
fn task(maze: &Maze, with_solution: bool, route: Option<&Route>) -> String {
    let budget = count(maze.budget, "step");
    match route {
        _ if let Some(missing) = maze.missing() => format!("This is a draft: {missing}."),
        Some(route) => {
            let (score, steps) = (route.score(), count(route.steps(), "step"));
            format!("Best score {score} in {steps}, with a budget of {}.", maze.budget)
        }
        None if with_solution => format!("Impossible within {budget}."),
        None => format!("Reach the exit within {budget}, with jewels worth as much as you can."),
    }
}

/// Each marker with its name or value, wrapped to `width`.
fn key(maze: &Maze, width: f32) -> Drawing {
    let (mut at, mut shapes) = (Point::new(0.0, KEY_ROW + 4.0), Vec::new());
    for (marker, _) in maze.grid().markers() {
        let text = match marker {
            Marker::Start => "Start".to_owned(),
            Marker::Exit => "Exit".to_owned(),
            Marker::Jewel(jewel) => maze.worth(jewel).to_string(),
        };
        let entry = 48.0 + 9.0 * text.len() as f32;
        if at.x + entry > width {
            at = Point::new(0.0, at.y + KEY_ROW);
        }
        shapes.extend(marker_icon(marker, at + Point::new(13.0, 0.0), 28.0, false, PALETTE));
        let label = Text::regular(text, at + Point::new(32.0, 0.0), 14.0);
        shapes.push(Shape::Text(Text { color: PALETTE.ink, ..label }));
        at.x += entry;
    }
    Drawing { size: Point::new(width, at.y + 12.0), shapes }
}
