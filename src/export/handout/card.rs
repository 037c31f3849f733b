//! The puzzle card: a board under its name, steps and goal, with a line or two below it.

use super::wording::{Wording, name_of};
use crate::export::paint::{LINE_HEIGHT, Typesetter};
use crate::maze::{Maze, Score};
use crate::picture::{
    Board, Drawing, FontWeight, Mark, Palette, Point, Shape, Text, TextAlign, Tone, route_shapes,
};
use crate::solve::{Reason, Route, analyse, points_from};
use crate::words::{ToMessage as _, msg};

/// The largest side of a cell, about 13 mm. All lengths in this file are in points.
const LARGEST_CELL: f32 = 38.0;
/// The smallest font size for a jewel's value. A mark grows beyond its cell to reach this size.
pub const LEAST_VALUE_FONT: f32 = 6.5;
/// A heading has at most two lines for the name and a third for the steps.
const MOST_HEADING_LINES: usize = 3;
/// The least width of a heading and a footer. They extend past the sides of a narrower board.
const LEAST_TEXT_WIDTH: f32 = 220.0;

pub struct Card<'a> {
    maze: &'a Maze,
    board: Board<'a>,
    /// The card's number in a booklet. Empty outside a booklet.
    pub number: String,
    pub name: String,
    task: String,
    route: Option<Route>,
    pub footer: Footer,
    font_size: f32,
}

pub enum Footer {
    Nothing,
    /// A blank line for the player to write on, with this label.
    Blank(String),
    Note(String),
}

/// The division of a card's space between its heading, board and footer.
#[derive(Clone, Copy)]
pub struct CardLayout {
    pub row: RowLayout,
    pub cell: f32,
    text_width: f32,
}

/// The heights that the cards of one row share, so that their headings and footers line up.
#[derive(Clone, Copy, Default)]
pub struct RowLayout {
    heading_lines: usize,
    board_height: f32,
    footer_height: f32,
}

impl RowLayout {
    pub fn of(cards: &[Card], room: Point, typesetter: &mut Typesetter) -> Self {
        let mut row = Self::default();
        for card in cards {
            row = card.layout(room, row, typesetter).row;
        }
        // A later card's heading or footer may have left less room for an earlier card's board.
        row.board_height = 0.0;
        for card in cards {
            row = card.layout(room, row, typesetter).row;
        }
        row
    }
}

impl<'a> Card<'a> {
    /// Creates a puzzle's card. `best` is the best score, or `None` for a draft or impossible maze.
    pub fn puzzle(maze: &'a Maze, best: Option<Score>, wording: Wording) -> Self {
        Self {
            maze,
            board: Board::new(maze.grid()),
            number: String::new(),
            name: name_of(maze),
            task: wording.task(maze, best),
            route: None,
            footer: maze
                .missing()
                .map_or(Footer::Nothing, |_| Footer::Note(wording.say(&msg!("card-draft")))),
            font_size: 12.0,
        }
    }

    /// Adds the best route, with its steps and its jewels in order, and why no score is higher.
    pub fn with_answer(self, wording: Wording) -> Self {
        if self.maze.missing().is_some() {
            return self;
        }
        let analysis = analyse(self.maze);
        let route = analysis.outcome.route().cloned();
        let note = match route.as_ref().zip(Reason::of(&analysis)) {
            None => wording.say(&msg!("card-no-route")),
            Some((route, reason)) => {
                let values: Vec<Score> =
                    route.pickups().iter().map(|pickup| self.maze.worth(pickup.jewel)).collect();
                let answer =
                    msg!("card-answer", steps = route.steps(), points = points_from(&values));
                [answer, reason.message()].map(|line| wording.say(&line)).join("\n")
            }
        };
        Self { route, footer: Footer::Note(note), ..self }
    }

    /// Returns the card with smaller print and without its steps and goal, for a page of answers.
    pub fn compact(self) -> Self {
        Self { task: String::new(), font_size: 10.5, ..self }
    }

    /// Fits the card into `room`. The heading, the board and the footer each get the height that
    /// they need, and no less than their height in `least`.
    pub fn layout(&self, room: Point, least: RowLayout, typesetter: &mut Typesetter) -> CardLayout {
        let size = self.board.size();
        let least_width = LEAST_TEXT_WIDTH.min(room.x);
        let footer_height =
            self.draw_footer(least_width, typesetter).size.y.max(least.footer_height);
        let mut heading_lines = least.heading_lines.max(1);
        loop {
            let height = room.y - self.heading_height(heading_lines) - footer_height;
            let cell = (room.x / size.x).min(height / size.y).min(LARGEST_CELL);
            let board_height = least.board_height.max(cell * size.y);
            let row = RowLayout { heading_lines, board_height, footer_height };
            let layout = CardLayout { row, cell, text_width: least_width.max(cell * size.x) };
            let needed = self.draw_heading(layout, typesetter).lines;
            if needed <= heading_lines {
                return layout;
            }
            heading_lines = needed;
        }
    }

    /// Returns the font size of the card's smallest jewel value, in points.
    pub fn least_font(&self, cell: f32) -> f32 {
        cell * Mark::least_font(&self.marks(cell))
    }

    pub fn draw(
        &self,
        layout: CardLayout,
        palette: &Palette,
        typesetter: &mut Typesetter,
    ) -> Drawing {
        let CardLayout { row, cell, text_width } = layout;
        let size = self.board.size() * cell;
        let top = self.heading_height(row.heading_lines);
        let heading = self.draw_heading(layout, typesetter);
        let mut shapes: Vec<Shape> = heading.texts.into_iter().map(Shape::Text).collect();

        let mut board = self.board.terrain(cell, palette);
        board.extend(route_shapes(
            self.route.as_ref().map_or(&[], Route::cells),
            Tone::Full,
            cell,
            palette,
        ));
        for mark in self.marks(cell) {
            let is_taken = self
                .route
                .as_ref()
                .zip(mark.marker.jewel())
                .map(|(route, jewel)| route.jewels().contains(jewel));
            board.extend(mark.shapes(is_taken, palette));
        }
        let margin = (Point::new(text_width, row.board_height) - size) * 0.5;
        let origin = Point::new(0.0, top) + margin - self.board.corner() * cell;
        shapes.extend(board.into_iter().map(|shape| shape.placed(origin, cell)));

        let mut card = Drawing { size: Point::new(text_width, top + row.board_height), shapes };
        card.add_below(self.draw_footer(text_width, typesetter), 0.0);
        card
    }

    fn marks(&self, cell: f32) -> Vec<Mark> {
        Mark::all(self.maze, &self.board, LEAST_VALUE_FONT / cell)
    }

    fn heading_height(&self, lines: usize) -> f32 {
        self.font_size * (LINE_HEIGHT * lines as f32 + 0.25)
    }

    /// Draws the number, the name and the steps. The steps share the name's last line if there is
    /// room, and otherwise go below it.
    fn draw_heading(
        &self,
        CardLayout { text_width, row, .. }: CardLayout,
        typesetter: &mut Typesetter,
    ) -> Heading {
        let at = |x, line: usize| Point::new(x, self.font_size * (0.6 + LINE_HEIGHT * line as f32));
        let number = Text::bold(&self.number, at(0.0, 0), self.font_size);
        let indent = if self.number.is_empty() {
            0.0
        } else {
            typesetter.width(&number) + 0.6 * self.font_size
        };
        let name = Text::bold(&self.name, at(indent, 0), self.font_size);
        let most_lines = if self.task.is_empty() { 1 } else { MOST_HEADING_LINES - 1 };
        let mut texts = typesetter.wrap(&name, text_width - indent, most_lines).lines;

        let task = |line| {
            let task = Text::regular(&self.task, at(text_width, line), 0.9 * self.font_size);
            Text { weight: FontWeight::BoldDigits, ..task.aligned(TextAlign::Right) }
        };
        let taken =
            indent + texts.last().map_or(0.0, |line| typesetter.width(line) + self.font_size);
        let needs_line = !self.task.is_empty() && taken + typesetter.width(&task(0)) > text_width;
        let lines = texts.len().max(1) + usize::from(needs_line);
        texts.extend([number, task(lines.max(row.heading_lines) - 1)]);
        texts.retain(|text| !text.content.is_empty());
        Heading { texts, lines }
    }

    fn draw_footer(&self, width: f32, typesetter: &mut Typesetter) -> Drawing {
        let font_size = 0.85 * self.font_size;
        let (shapes, height) = match &self.footer {
            Footer::Nothing => (Vec::new(), 0.0),
            Footer::Blank(label) => {
                (blank_to_fill(label, Point::new(width, 22.0), 80.0).into(), 23.0)
            }
            Footer::Note(note) => {
                let lines = typesetter
                    .wrap(&Text::regular(note, Point::new(0.0, 10.0), font_size), width, usize::MAX)
                    .lines;
                let height = 4.0 + LINE_HEIGHT * font_size * lines.len() as f32;
                (lines.into_iter().map(Shape::Text).collect(), height)
            }
        };
        Drawing { size: Point::new(width, height), shapes }
    }
}

struct Heading {
    texts: Vec<Text>,
    lines: usize,
}

/// Draws a label, followed by a blank line to write on that ends at `right`.
pub fn blank_to_fill(label: &str, right: Point, length: f32) -> [Shape; 2] {
    let left = right - Point::new(length, 0.0);
    let label = Text::regular(label, left - Point::new(4.0, 3.6), 10.0).aligned(TextAlign::Right);
    [Shape::Line { points: vec![left, right], width: 0.6, color: label.color }, Shape::Text(label)]
}
