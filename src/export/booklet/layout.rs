//! Which puzzles go on which page, and all the words round them.

use super::board::Board;
use super::ink::{Anchor, BLACK, Ink, line, to_svg};
use crate::export::fonts::{Fonts, Weight};
use crate::export::order::{ExportOptions, Pack, Paper, PerPage, Puzzle};
use crate::maze::Maze;
use crate::picture::Point;
use crate::solve::solve;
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
    pub title: String,
    /// Of the paper, in points.
    pub size: Point,
    pages: Vec<Page>,
    pub fonts: Fonts,
    pub warnings: Vec<String>,
}

#[derive(Clone)]
struct Page {
    /// Indices of the puzzles.
    holds: Vec<usize>,
    places: PerPage,
    has_answers: bool,
}

impl<'a> Booklet<'a> {
    pub fn new(Pack { puzzles, warnings }: Pack<'a>, options: &ExportOptions) -> Self {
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
        let too_large = (1..)
            .zip(&booklet.puzzles)
            .filter(|(_, it)| booklet.cell(it.maze, PerPage::One) < LEAST_CELL);
        let numbers: Vec<usize> = too_large.map(|(number, _)| number).collect();
        if let Some(first) = numbers.first() {
            let others = if numbers.len() > 1 {
                format!(" (and {} more)", numbers.len() - 1)
            } else {
                String::new()
            };
            booklet.warnings.push(format!("puzzle {first}{others} has squares under 3 mm even on a page of its own; make it smaller"));
        }
        booklet
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub fn page_as_svg(&mut self, index: usize) -> String {
        to_svg(&self.draw_page(index), self.size)
    }

    pub(super) fn draw_page(&mut self, index: usize) -> Vec<Ink> {
        let Page { holds, places, has_answers } = self.pages[index].clone();
        let mut inks = self.draw_header(has_answers);
        let (room, [across, _]) = (self.room(places), places_across_and_down(places));
        for (place, puzzle) in holds.into_iter().enumerate() {
            let offset = Point::new(
                (place % across) as f32 * (room.x + GAP),
                (place / across) as f32 * (room.y + GAP),
            );
            inks.extend(self.draw_puzzle(
                puzzle,
                Point::new(MARGIN, MARGIN + HEADER) + offset,
                places,
                has_answers,
            ));
        }
        let foot = Point::new(self.size.x / 2.0, self.size.y - 0.7 * MARGIN);
        inks.push(text((index + 1).to_string(), foot, 9.0, Weight::Regular, Anchor::Middle));
        inks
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

    fn draw_header(&mut self, has_answers: bool) -> Vec<Ink> {
        const NAME_WIDTH: f32 = 190.0;

        let (at, width) = (Point::new(MARGIN, MARGIN + 16.0), self.size.x - 2.0 * MARGIN);
        let right = at + Point::new(width, 0.0);
        let mut inks = vec![self.fitted(
            self.title.clone(),
            at,
            20.0,
            width - NAME_WIDTH - 10.0,
            Weight::Bold,
        )];
        if has_answers {
            inks.push(text("Answers".into(), right, 20.0, Weight::Bold, Anchor::End));
            return inks;
        }
        inks.extend(blank("Name", right, NAME_WIDTH - 34.0));
        for (rule, drop) in RULES.into_iter().zip([20.0, 32.5]) {
            inks.push(self.fitted(
                rule.into(),
                at + Point::new(0.0, drop),
                9.5,
                width,
                Weight::Regular,
            ));
        }
        inks
    }

    fn draw_puzzle(
        &mut self,
        index: usize,
        corner: Point,
        places: PerPage,
        is_answer: bool,
    ) -> Vec<Ink> {
        const SCORE_WIDTH: f32 = 74.0;

        let (Puzzle { maze, best }, width) = (self.puzzles[index], self.room(places).x);
        let cell = self.cell(maze, places);
        let indent = (width - cell * maze.size().width() as f32) / 2.0;
        let board = Board { corner: corner + Point::new(indent, CAPTION), cell };
        let route = if is_answer { solve(maze).route().cloned() } else { None };
        let mut inks = board.draw(maze, route.as_ref());

        let (left, right) = (corner + Point::new(0.0, 11.0), corner + Point::new(width, 11.0));
        let (figure, figure_end) = if is_answer {
            (format!("Score {best}"), right)
        } else {
            inks.extend(blank("Score", right, SCORE_WIDTH - 42.0));
            (format!("Up to {}", count(maze.budget, "step")), right - Point::new(SCORE_WIDTH, 0.0))
        };
        let room = figure_end.x - left.x - 10.0 * self.fonts.width(&figure, Weight::Bold) - 8.0;
        let name = format!("{}. {}", index + 1, excerpt(maze.name.trim(), 80));
        inks.push(self.fitted(name, left, 12.0, room, Weight::Bold));
        inks.push(text(figure, figure_end, 10.0, Weight::Bold, Anchor::End));

        let jewels = maze.grid().jewels();
        let mut notes = Vec::new();
        if let Some(route) = &route {
            let order = if route.pickups().is_empty() {
                "No jewels".into()
            } else {
                list(route.collected().chars())
            };
            notes.push(format!("{order}, in {} of {}.", route.steps(), count(maze.budget, "step")));
        }
        let is_shown =
            |jewel| cell >= LEAST_CELL_FOR_VALUES && board.marker_style().shows_value(maze, jewel);
        if !jewels.iter().all(is_shown) {
            let values: Vec<String> =
                jewels.iter().map(|it| format!("{it} {}", maze.worth(it))).collect();
            let per_line = if is_answer || places <= PerPage::Two {
                values.len()
            } else {
                values.len().min(7)
            };
            notes.extend(values.chunks(per_line).map(|values| values.join(" · ")));
        }
        let below = corner + Point::new(0.0, CAPTION + cell * maze.size().height() as f32);
        for (note, drop) in notes.into_iter().zip([13.0, 24.0]) {
            inks.push(self.fitted(
                note,
                below + Point::new(0.0, drop),
                9.0,
                width,
                Weight::Regular,
            ));
        }
        inks
    }

    /// Set smaller if it is wider than `room`, and cut short only where that would be unreadable.
    fn fitted(
        &mut self,
        mut words: String,
        at: Point,
        size: f32,
        room: f32,
        weight: Weight,
    ) -> Ink {
        const LEAST_SIZE: f32 = 7.0;

        let mut width = self.fonts.width(&words, weight);
        // A line of values is never cut, since the puzzle could not be solved without them.
        while weight == Weight::Bold && width * LEAST_SIZE > room && words.chars().count() > 5 {
            words = excerpt(&words, words.chars().count() - 2);
            width = self.fonts.width(&words, weight);
        }
        text(words, at, size.min(room / width), weight, Anchor::Start)
    }
}

fn places_across_and_down(places: PerPage) -> [usize; 2] {
    match places {
        PerPage::One => [1, 1],
        PerPage::Two => [1, 2],
        PerPage::Four => [2, 2],
        PerPage::Six => [2, 3],
    }
}

fn text(text: String, at: Point, size: f32, weight: Weight, anchor: Anchor) -> Ink {
    Ink::Text { text, at, size, weight, anchor, color: BLACK }
}

/// A label, and a line to write on that ends at `right`.
fn blank(label: &str, right: Point, length: f32) -> [Ink; 2] {
    let left = right - Point::new(length, 0.0);
    [
        text(label.into(), left - Point::new(3.0, 0.0), 10.0, Weight::Regular, Anchor::End),
        Ink::Stroke { path: line([left, right]), width: 0.6, color: BLACK },
    ]
}
