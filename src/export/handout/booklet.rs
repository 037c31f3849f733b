//! Laying out a set as a black-and-white booklet: which cards go on each page, and where.

use super::card::{Card, Footer, LEAST_VALUE_FONT, RowLayout};
use super::front_matter::FrontMatter;
use super::{Pack, Wording};
use crate::cancel::{Cancelled, Progress};
use crate::export::paint::{Pdf, Typesetter};
use crate::export::{Export, ExportError, ExportWarning, Exported, Paper, PerPage};
use crate::picture::{Drawing, Palette, Point, Shape, Text, TextAlign};
use crate::words::msg;

/// The page margin. All lengths in this file are in points.
const MARGIN: f32 = 42.0;
const GAP: f32 = 18.0;
/// The smallest cell of a puzzle, about 3 mm, which is the least that a pencil can follow.
const LEAST_CELL: f32 = 9.0;
/// The smallest cell of an answer, which can be smaller because nobody draws on it.
const LEAST_ANSWER_CELL: f32 = 7.0;

pub struct Booklet<'a> {
    wording: Wording<'a>,
    paper: Point,
    cover: Option<Drawing>,
    /// The section of puzzles, the section of answers, or both.
    sections: Vec<Section<'a>>,
    pub typesetter: Typesetter,
    pub warnings: Vec<ExportWarning>,
}

struct Section<'a> {
    /// The header that is repeated on each page of the section.
    header: Drawing,
    pages: Vec<Page<'a>>,
}

struct Page<'a> {
    places: CardGrid,
    cards: Vec<Card<'a>>,
}

/// The number of columns and rows of cards on a page.
#[derive(Clone, Copy, PartialEq, Eq)]
struct CardGrid {
    across: usize,
    down: usize,
}

impl CardGrid {
    const WHOLE_PAGE: Self = Self { across: 1, down: 1 };

    fn of(per_page: PerPage) -> Self {
        let across = if per_page as usize <= 2 { 1 } else { 2 };
        Self { across, down: per_page as usize / across }
    }

    /// Returns the size of the space for one card.
    fn room(self, paper: Point, header: &Drawing) -> Point {
        let whole = paper - Point::new(2.0 * MARGIN, 2.0 * MARGIN + header.size.y + GAP);
        Point::new(
            (whole.x + GAP) / self.across as f32 - GAP,
            (whole.y + GAP) / self.down as f32 - GAP,
        )
    }
}

impl<'a> Booklet<'a> {
    pub fn new(pack: Pack<'a>, options: &Export, progress: Progress) -> Result<Self, Cancelled> {
        let Pack { puzzles, wording, mut warnings } = pack;
        let paper = match options.paper {
            Paper::A4 => Point::new(595.28, 841.89),
            Paper::Letter => Point::new(612.0, 792.0),
        };
        let mut typesetter = Typesetter::new(wording.language());
        let width = paper.x - 2.0 * MARGIN;
        let palette = &Palette::INK;
        let mut front = FrontMatter {
            wording,
            width,
            palette,
            typesetter: &mut typesetter,
            warnings: &mut warnings,
        };
        let has_puzzles = !options.answers_only;
        let cover = (has_puzzles && options.cover)
            .then(|| front.cover(paper.y - 2.0 * MARGIN, puzzles.len()));
        let puzzles_header = has_puzzles.then(|| front.worksheet_header(cover.is_none()));
        let answers_header =
            (options.solution || options.answers_only).then(|| front.answers_title());

        let cards = || {
            puzzles.iter().zip(1_usize..).map(|(puzzle, number)| {
                let mut card = Card::puzzle(puzzle.maze, Some(puzzle.best), wording);
                (card.number, card.footer) =
                    (number.to_string(), Footer::Blank(wording.say(&msg!("card-my-score"))));
                progress.cancel.check().map(|()| card)
            })
        };
        let mut booklet =
            Self { wording, paper, cover, sections: Vec::new(), typesetter, warnings };
        if let Some(header) = puzzles_header {
            booklet.add_section(header, cards(), &[CardGrid::of(options.per_page)], LEAST_CELL)?;
            booklet.warn_of_small_print();
        }
        if let Some(header) = answers_header {
            let answers = cards().map(|card| Ok(card?.with_answer(wording).compact()));
            let places = [3, 2].map(|side| CardGrid { across: side, down: side });
            booklet.add_section(header, answers, &places, LEAST_ANSWER_CELL)?;
        }
        Ok(booklet)
    }

    pub fn page_count(&self) -> usize {
        usize::from(self.cover.is_some())
            + self.sections.iter().map(|section| section.pages.len()).sum::<usize>()
    }

    pub fn into_pdf(mut self, progress: Progress) -> Result<Exported, ExportError> {
        let mut pdf = Pdf::new(&self.wording.title(), self.wording.language());
        for index in 0..self.page_count() {
            progress.reached(index, self.page_count())?;
            pdf.add_page(&self.draw_page(index), &mut self.typesetter);
        }
        self.warnings.extend(self.typesetter.warning());
        Ok(Exported { bytes: pdf.finish()?, warnings: self.warnings })
    }

    pub fn draw_page(&mut self, index: usize) -> Drawing {
        let mut pages = self
            .sections
            .iter()
            .flat_map(|section| section.pages.iter().map(|page| (&section.header, page)));
        let after_cover = index.checked_sub(usize::from(self.cover.is_some()));
        let Some((header, page)) = after_cover.and_then(|index| pages.nth(index)) else {
            return Drawing {
                size: self.paper,
                ..self.cover.clone().unwrap_or_default().with_margin(MARGIN)
            };
        };
        let room = page.places.room(self.paper, header);
        let typesetter = &mut self.typesetter;
        let mut shapes = header.clone().with_margin(MARGIN).shapes;
        for (row, cards) in page.cards.chunks(page.places.across).enumerate() {
            let shared = RowLayout::of(cards, room, typesetter);
            for (column, card) in cards.iter().enumerate() {
                let drawn =
                    card.draw(card.layout(room, shared, typesetter), &Palette::INK, typesetter);
                let x = MARGIN + column as f32 * (room.x + GAP) + (room.x - drawn.size.x) / 2.0;
                let y = MARGIN + header.size.y + GAP + row as f32 * (room.y + GAP);
                shapes.extend(
                    drawn.shapes.into_iter().map(|shape| shape.placed(Point::new(x, y), 1.0)),
                );
            }
        }
        let foot = Point::new(self.paper.x / 2.0, self.paper.y - 0.7 * MARGIN);
        shapes.push(Shape::Text(Text::regular(index + 1, foot, 9.0).aligned(TextAlign::Centre)));
        Drawing { size: self.paper, shapes }
    }

    /// Adds a section of pages. Each card gets the first grid of `choices` in which it is legible,
    /// or else a page of its own.
    fn add_section(
        &mut self,
        header: Drawing,
        cards: impl Iterator<Item = Result<Card<'a>, Cancelled>>,
        choices: &[CardGrid],
        least_cell: f32,
    ) -> Result<(), Cancelled> {
        let mut pages: Vec<Page> = Vec::new();
        for card in cards {
            let card = card?;
            let mut is_legible = |places: CardGrid| {
                let cell = card
                    .layout(
                        places.room(self.paper, &header),
                        RowLayout::default(),
                        &mut self.typesetter,
                    )
                    .cell;
                cell >= least_cell && has_legible_values(&card, cell)
            };
            let places = choices
                .iter()
                .copied()
                .find(|&places| is_legible(places))
                .unwrap_or(CardGrid::WHOLE_PAGE);
            match pages.last_mut() {
                Some(page)
                    if page.cards.len() < page.places.across * page.places.down
                        && is_legible(page.places) =>
                {
                    page.cards.push(card)
                }
                _ => pages.push(Page { places, cards: vec![card] }),
            }
        }
        self.sections.push(Section { header, pages });
        Ok(())
    }

    fn warn_of_small_print(&mut self) {
        let Section { header, pages } = &self.sections[0];
        let mut small_squares = Vec::new();
        let mut small_values = Vec::new();
        for (card, number) in pages.iter().flat_map(|page| &page.cards).zip(1..) {
            let cell = card
                .layout(
                    CardGrid::WHOLE_PAGE.room(self.paper, header),
                    RowLayout::default(),
                    &mut self.typesetter,
                )
                .cell;
            if cell < LEAST_CELL {
                small_squares.push(number);
            } else if !has_legible_values(card, cell) {
                small_values.push(number);
            }
        }
        if let [first, ref others @ ..] = small_squares[..] {
            self.warnings.push(ExportWarning::SquaresTooSmall { first, others: others.len() });
        }
        if let [first, ref others @ ..] = small_values[..] {
            self.warnings.push(ExportWarning::ValuesTooSmall { first, others: others.len() });
        }
    }
}

/// Whether the card's values are large enough to read. Adjacent jewels have no room to grow, so
/// print somewhat below `LEAST_VALUE_FONT` is accepted.
fn has_legible_values(card: &Card, cell: f32) -> bool {
    card.least_font(cell) >= 0.7 * LEAST_VALUE_FONT
}
