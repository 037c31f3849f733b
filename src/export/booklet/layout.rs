//! The booklet's pages: which puzzles go on each, and their headings and footnotes.

use super::board::{board_shapes, marker_style};
use crate::cancel::Progress;
use crate::export::fonts::Fonts;
use crate::export::options::{Export, Paper, PerPage};
use crate::export::pack::{Pack, Puzzle};
use crate::export::pdf::Pdf;
use crate::export::{ExportError, ExportWarning, Exported};
use crate::maze::Maze;
use crate::picture::{Drawing, Point, Shape, Text, TextAlign};
use crate::solve::{Route, solve};
use crate::words::{count, excerpt, list};

const MARGIN: f32 = 42.0;
const HEADER: f32 = 66.0;
const GAP: f32 = 18.0;
/// Above a board, and the most that goes below it.
const CAPTION: f32 = 18.0;
const FOOTNOTES: f32 = 26.0;
/// About 3 mm, the least that a pencil can follow, and 12 mm.
const LEAST_CELL: f32 = 9.0;
const LARGEST_CELL: f32 = 34.0;
/// In smaller cells the values are listed below the board too.
const LEAST_CELL_FOR_VALUES: f32 = 20.0;
const RULES: [&str; 2] = [
    "Walk from the ring to the arch, one square at a time and never diagonally, collecting as many points as you can",
    "within the steps allowed. You may go back and pass through the arch, but each jewel counts only once.",
];

pub struct Booklet<'a> {
    puzzles: Vec<Puzzle<'a>>,
    title: String,
    /// Of the paper, in points.
    size: Point,
    pages: Vec<Page>,
    fonts: Fonts,
    pub warnings: Vec<ExportWarning>,
}

#[derive(Clone)]
struct Page {
    /// Indices of the puzzles.
    holds: Vec<usize>,
    places: PerPage,
    has_answers: bool,
}

impl<'a> Booklet<'a> {
    pub fn new(Pack { puzzles, warnings }: Pack<'a>, options: &Export) -> Self {
        let size = match options.paper {
            Paper::A4 => Point::new(595.28, 841.89),
            Paper::Letter => Point::new(612.0, 792.0),
        };
        let title = excerpt(&options.title, 200);
        let mut booklet =
            Self { puzzles, title, size, pages: Vec::new(), fonts: Fonts::default(), warnings };
        booklet.paginate(options.per_page, false);
        if options.solution {
            booklet.paginate(options.per_page.max(PerPage::Four), true);
        }
        let is_too_large = |it: &Puzzle| booklet.cell(it.maze, PerPage::One) < LEAST_CELL;
        let mut too_large = (1..).zip(&booklet.puzzles).filter(|(_, it)| is_too_large(it));
        if let Some((first, _)) = too_large.next() {
            let others = too_large.count();
            booklet.warnings.push(ExportWarning::SquaresTooSmall { first, others });
        }
        booklet
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub fn into_pdf(mut self, watch: Progress) -> Result<Exported, ExportError> {
        let mut pdf = Pdf::new(&self.title);
        for index in 0..self.page_count() {
            watch.reached(index, self.page_count())?;
            pdf.add_page(&self.draw_page(index), &mut self.fonts);
        }
        self.warnings.extend(self.fonts.warning());
        Ok(Exported { bytes: pdf.finish()?, warnings: self.warnings })
    }

    pub fn draw_page(&mut self, index: usize) -> Drawing {
        let page = self.pages[index].clone();
        let mut shapes = self.draw_header(page.has_answers);
        let (room, [across, _]) = (self.room(page.places), places_across_and_down(page.places));
        for (place, &puzzle) in page.holds.iter().enumerate() {
            let x = MARGIN + (place % across) as f32 * (room.x + GAP);
            let y = MARGIN + HEADER + (place / across) as f32 * (room.y + GAP);
            let drawn = self.draw_puzzle(puzzle, &page);
            shapes.extend(drawn.into_iter().map(|shape| shape.placed(Point::new(x, y), 1.0)));
        }
        let foot = Point::new(self.size.x / 2.0, self.size.y - 0.78 * MARGIN);
        shapes.push(Shape::Text(Text::regular(index + 1, foot, 9.0).aligned(TextAlign::Centre)));
        Drawing { size: self.size, shapes }
    }

    /// A maze that is too large for its place gets a page of its own.
    fn paginate(&mut self, usual: PerPage, has_answers: bool) {
        for index in 0..self.puzzles.len() {
            let places = if self.cell(self.puzzles[index].maze, usual) < LEAST_CELL {
                PerPage::One
            } else {
                usual
            };
            let most: usize = places_across_and_down(places).iter().product();
            match self.pages.last_mut() {
                Some(page)
                    if (page.places, page.has_answers) == (places, has_answers)
                        && page.holds.len() < most =>
                {
                    page.holds.push(index);
                }
                _ => self.pages.push(Page { holds: vec![index], places, has_answers }),
            }
        }
    }

    fn room(&self, places: PerPage) -> Point {
        let [across, down] = places_across_and_down(places).map(|it| it as f32);
        let whole = self.size - Point::new(2.0 * MARGIN, 2.0 * MARGIN + HEADER);
        Point::new((whole.x + GAP) / across - GAP, (whole.y + GAP) / down - GAP)
    }

    fn cell(&self, maze: &Maze, places: PerPage) -> f32 {
        let (room, size) = (self.room(places), maze.size());
        (room.x / size.width() as f32)
            .min((room.y - CAPTION - FOOTNOTES) / size.height() as f32)
            .min(LARGEST_CELL)
    }

    fn draw_header(&mut self, has_answers: bool) -> Vec<Shape> {
        const NAME_WIDTH: f32 = 190.0;
        let width = self.size.x - 2.0 * MARGIN;
        let at = |x, y| Point::new(MARGIN + x, MARGIN + y);
        let title = Text::bold(&self.title, at(0.0, 8.8), 20.0);
        let mut shapes = vec![self.fonts.fitted(title, width - NAME_WIDTH - 10.0)];
        if has_answers {
            let heading = Text::bold("Answers", at(width, 8.8), 20.0);
            shapes.push(Shape::Text(heading.aligned(TextAlign::Right)));
            return shapes;
        }
        shapes.extend(blank("Name", at(width, 16.0), NAME_WIDTH - 34.0));
        for (rule, y) in RULES.into_iter().zip([32.6, 45.1]) {
            shapes.push(self.fonts.fitted(Text::regular(rule, at(0.0, y), 9.5), width));
        }
        shapes
    }

    /// From the top left corner of its place on the page.
    fn draw_puzzle(&mut self, index: usize, page: &Page) -> Vec<Shape> {
        const SCORE_WIDTH: f32 = 74.0;
        let (Puzzle { maze, best }, width) = (self.puzzles[index], self.room(page.places).x);
        let cell = self.cell(maze, page.places);
        let corner = Point::new((width - cell * maze.size().width() as f32) / 2.0, CAPTION);
        let route = if page.has_answers { solve(maze).route().cloned() } else { None };
        let board = board_shapes(maze, route.as_ref(), cell);
        let mut shapes: Vec<Shape> = board.into_iter().map(|it| it.placed(corner, cell)).collect();

        let (figure, right) = if page.has_answers {
            (format!("Score {best}"), width)
        } else {
            shapes.extend(blank("Score", Point::new(width, 11.0), SCORE_WIDTH - 42.0));
            (format!("Up to {}", count(maze.budget, "step")), width - SCORE_WIDTH)
        };
        let figure = Text::bold(figure, Point::new(right, 7.4), 10.0).aligned(TextAlign::Right);
        let room = right - self.fonts.width(&figure) - 8.0;
        let name = format!("{}. {}", index + 1, excerpt(maze.name.trim(), 80));
        shapes.push(self.fonts.fitted(Text::bold(name, Point::new(0.0, 6.7), 12.0), room));
        shapes.push(Shape::Text(figure));

        let below = CAPTION + cell * maze.size().height() as f32;
        let notes = footnotes(maze, route.as_ref(), cell, page);
        for (note, y) in notes.into_iter().zip([below + 9.8, below + 20.8]) {
            shapes.push(self.fonts.fitted(Text::regular(note, Point::new(0.0, y), 9.0), width));
        }
        shapes
    }
}

/// The lines under a board: the order of an answer's jewels, and values that are too small on it.
fn footnotes(maze: &Maze, route: Option<&Route>, cell: f32, page: &Page) -> Vec<String> {
    let (jewels, mut notes) = (maze.grid().jewels(), Vec::new());
    if let Some(route) = route {
        let letters = route.collected();
        let order = if letters.is_empty() { "No jewels".into() } else { list(letters.chars()) };
        notes.push(format!("{order}, in {} of {}.", route.steps(), count(maze.budget, "step")));
    }
    let is_shown =
        |jewel| cell >= LEAST_CELL_FOR_VALUES && marker_style(cell).shows_value(maze, jewel);
    if !jewels.iter().all(is_shown) {
        let values: Vec<_> = jewels.iter().map(|it| format!("{it} {}", maze.worth(it))).collect();
        let per_line = if page.has_answers || page.places <= PerPage::Two { 10 } else { 7 };
        notes.extend(values.chunks(per_line).map(|values| values.join(" · ")));
    }
    notes
}

fn places_across_and_down(places: PerPage) -> [usize; 2] {
    match places {
        PerPage::One => [1, 1],
        PerPage::Two => [1, 2],
        PerPage::Four => [2, 2],
        PerPage::Six => [2, 3],
    }
}

/// A label, and a line to write on that ends at `right`.
fn blank(label: &str, right: Point, length: f32) -> [Shape; 2] {
    let left = right - Point::new(length, 0.0);
    let label = Text::regular(label, left - Point::new(3.0, 3.6), 10.0).aligned(TextAlign::Right);
    [Shape::Line { points: vec![left, right], width: 0.6, color: label.color }, Shape::Text(label)]
}
