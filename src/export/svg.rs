//! A maze as a sheet to print: its name, budget and values, and perhaps its solution.

use super::svg_shapes::{element, escaped, terrain};
use crate::maze::{Marker, Maze, Pos};
use crate::picture::{MarkerStyle, Palette, Point, Tone, marker_icon, marker_shapes, route_shapes};
use crate::solve::{Route, solve};
use crate::words::count;

const PALETTE: &Palette = &Palette::LIGHT;
const MARGIN: f32 = 32.0;
const HEADING: f32 = 72.0;
const KEY_ROW: f32 = 36.0;
const LEAST_WIDTH: f32 = 480.0;

pub fn sheet(maze: &Maze, index: usize, with_solution: bool) -> String {
    let size = maze.size();
    let cell = (1000.0 / size.width().max(size.height()) as f32).floor().clamp(4.0, 48.0);
    let board = Point::corner(Pos::new(size.width(), size.height())) * cell;
    let width = board.x.max(LEAST_WIDTH);
    // Large boards are shrunk to the page, so their lettering grows with them.
    let zoom = (width.max(board.y) / 900.0).max(1.0);

    let outcome = with_solution.then(|| solve(maze));
    let route = outcome.as_ref().and_then(|outcome| outcome.route());
    let budget = count(maze.budget, "step");
    let task = match (&outcome, route) {
        _ if let Some(missing) = maze.missing() => format!("This is a draft: {missing}."),
        (None, _) => {
            format!("Reach the exit within {budget}, with jewels worth as much as you can.")
        }
        (_, Some(route)) => format!(
            "Best score {} in {}, with a budget of {}.",
            route.score(),
            count(route.steps(), "step"),
            maze.budget
        ),
        (_, None) => format!("Impossible within {budget}."),
    };
    // As large as a cell will look once the sheet has been shrunk to a page.
    let style = MarkerStyle { cell: cell / zoom, values: true };
    let cells = route.map_or(&[][..], Route::cells);
    let mut shapes = route_shapes(cells, Tone::Full, style.cell, PALETTE);
    shapes.extend(marker_shapes(maze, route, style, PALETTE));

    let (key, key_height) = key(maze, width / zoom);
    let (margin, top) = (MARGIN * zoom, (MARGIN + HEADING) * zoom);
    let page = Point::new(width + 2.0 * margin, top + board.y + key_height * zoom + margin);
    let title = maze.title(index);
    [
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0}" height="{1:.0}" viewBox="0 0 {0:.0} {1:.0}" font-family="Inter, 'Helvetica Neue', Arial, sans-serif">"#,
            page.x, page.y
        ),
        format!("<title>{}</title>", escaped(&title)),
        format!(r#"<rect width="100%" height="100%" fill="{}"/>"#, PALETTE.floor),
        group(Point::new(margin, margin), zoom, [label(&title, Point::new(0.0, 20.0), 26.0, width / zoom, 600), label(&task, Point::new(0.0, 46.0), 14.0, width / zoom, 400)]),
        group(Point::new(margin + ((width - board.x) / 2.0).floor(), top), 1.0, [terrain(maze.grid(), cell, cell, PALETTE)].into_iter().chain(shapes.iter().map(|shape| element(shape, cell)))),
        group(Point::new(margin, top + board.y), zoom, key),
        "</svg>\n".to_owned(),
    ]
    .join("\n")
}

fn group(origin: Point, zoom: f32, elements: impl IntoIterator<Item = String>) -> String {
    let body: Vec<String> = elements.into_iter().collect();
    format!(
        "<g transform=\"translate({:.0} {:.0}) scale({zoom:.3})\">\n{}\n</g>",
        origin.x,
        origin.y,
        body.join("\n")
    )
}

/// Each marker with its name or value, wrapped to `width`, and the height that they take.
fn key(maze: &Maze, width: f32) -> (Vec<String>, f32) {
    let mut at = Point::new(0.0, KEY_ROW + 4.0);
    let mut elements = Vec::new();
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
        let icon = marker_icon(marker, at + Point::new(13.0, 0.0), 28.0, false, PALETTE);
        elements.extend(icon.iter().map(|shape| element(shape, 1.0)));
        elements.push(label(&text, at + Point::new(32.0, 5.0), 14.0, width, 400));
        at.x += entry;
    }
    (elements, at.y + 12.0)
}

/// Left-aligned text, shrunk if it would be wider than `room`.
fn label(text: &str, at: Point, font_size: f32, room: f32, weight: u32) -> String {
    let ems: f32 = text
        .chars()
        .map(|letter| {
            if letter.is_ascii_lowercase() || letter == ' ' {
                0.56
            } else if letter.is_ascii() {
                0.75
            } else {
                1.0
            }
        })
        .sum();
    let font_size = font_size.min(room / ems);
    format!(
        r#"<text x="{}" y="{}" font-size="{font_size:.1}" font-weight="{weight}" fill="{}">{}</text>"#,
        at.x,
        at.y,
        PALETTE.ink,
        escaped(text)
    )
}
