//! The front matter of a printed handout: the title, the intro, the key and a booklet's cover.

use unicode_bidi::{Direction, get_base_direction};

use super::Wording;
use super::card::blank_to_fill;
use crate::export::ExportWarning;
use crate::export::paint::{LINE_HEIGHT, Typesetter};
use crate::maze::{Jewel, Marker};
use crate::picture::{Drawing, Mark, Palette, Point, Shape, Text, TextAlign};
use crate::words::msg;

const MOST_INTRO_LINES: usize = 10;
const MOST_INTRO_LINES_ON_COVER: usize = 22;
const NAME_LINE: f32 = 130.0;

/// Lays out blocks of text that are `width` points wide.
pub struct FrontMatter<'a> {
    pub wording: Wording<'a>,
    pub width: f32,
    pub palette: &'static Palette,
    pub typesetter: &'a mut Typesetter,
    pub warnings: &'a mut Vec<ExportWarning>,
}

impl FrontMatter<'_> {
    pub fn title(&mut self) -> Drawing {
        self.heading(&self.wording.title(), self.width)
    }

    /// Draws the title, a line for the pupil's name, the intro if `with_intro`, and the key.
    pub fn worksheet_header(&mut self, with_intro: bool) -> Drawing {
        let label = self.wording.say(&msg!("handout-name"));
        let mut header = self.heading(&self.wording.title(), self.width - NAME_LINE - 60.0);
        header.shapes.extend(blank_to_fill(&label, Point::new(self.width, 19.0), NAME_LINE));
        if with_intro {
            header.add_below(self.intro(), 4.0);
        }
        header.add_below(self.key(), 5.0);
        header
    }

    pub fn answers_title(&mut self) -> Drawing {
        let mut heading = self.heading(&self.wording.say(&msg!("handout-answers")), self.width);
        let title = Text::regular(self.wording.title(), Point::new(self.width, 15.0), 10.0);
        heading
            .shapes
            .extend(self.block(&title.aligned(TextAlign::Right), 0.6 * self.width, 1).shapes);
        heading
    }

    pub fn intro(&mut self) -> Drawing {
        let intro = Text::regular(self.wording.intro(), Point::new(0.0, 7.0), 10.0);
        if get_base_direction(intro.content.as_str()) == Direction::Rtl {
            let at = Point::new(self.width, intro.at.y);
            return self
                .whole_block(&Text { at, ..intro.aligned(TextAlign::Right) }, MOST_INTRO_LINES);
        }
        self.whole_block(&intro, MOST_INTRO_LINES)
    }

    /// Draws the key: the three kinds of marker, each with its name.
    pub fn key(&mut self) -> Drawing {
        const SIZE: f32 = 15.0;
        let names = [msg!("handout-start"), msg!("handout-exit"), msg!("handout-jewel")];
        let mut at = Point::new(SIZE / 2.0, SIZE / 2.0);
        let mut shapes = Vec::new();
        for (mark, name) in sample_marks().into_iter().zip(names) {
            let name =
                Text::regular(self.wording.say(&name), at + Point::new(0.8 * SIZE, 0.0), 10.0);
            shapes.extend(
                mark.shapes(None, self.palette).into_iter().map(|shape| shape.placed(at, SIZE)),
            );
            at.x += 2.4 * SIZE + self.typesetter.width(&name);
            shapes.push(Shape::Text(name));
        }
        Drawing { size: Point::new(self.width, SIZE), shapes }
    }

    /// Draws a title page of the given `height`, which states the number of `puzzles`.
    pub fn cover(&mut self, height: f32, puzzles: usize) -> Drawing {
        const MARK: f32 = 64.0;
        let middle = self.width / 2.0;
        let centred = |text: Text| {
            Text { at: Point::new(middle, 0.7 * text.font_size), ..text }.aligned(TextAlign::Centre)
        };
        let [start, exit, jewel] = sample_marks();
        let ends = [-2.0, 2.0].map(|x| Point::new(middle + x * MARK, MARK / 2.0));
        let mut shapes =
            vec![Shape::Line { points: ends.into(), width: 4.0, color: self.palette.ink }];
        for (mark, share) in [(start, 0.0), (jewel, 0.5), (exit, 1.0)] {
            let at = ends[0].mix(ends[1], share);
            shapes.extend(
                mark.shapes(None, self.palette).into_iter().map(|shape| shape.placed(at, MARK)),
            );
        }
        let mut stack = Drawing { size: Point::new(self.width, MARK), shapes };
        let title = centred(Text::bold(self.wording.title(), Point::default(), 30.0));
        stack.add_below(self.block(&title, self.width, 4), 30.0);
        let count = centred(Text::regular(
            self.wording.say(&msg!("n-puzzles", puzzles)),
            Point::default(),
            14.0,
        ));
        stack.add_below(self.block(&count, self.width, 1), 6.0);
        let intro = centred(Text::regular(self.wording.intro(), Point::default(), 12.0));
        stack.add_below(self.whole_block(&intro, MOST_INTRO_LINES_ON_COVER), 28.0);

        let name = self.wording.say(&msg!("handout-name"));
        let shapes = blank_to_fill(&name, Point::new(middle + 140.0, height - 30.0), 240.0).into();
        let mut cover = Drawing { size: Point::new(self.width, 0.0), shapes };
        let above = 0.4 * (height - 60.0 - stack.size.y);
        cover.add_below(stack, above);
        cover
    }

    fn heading(&mut self, words: &str, width: f32) -> Drawing {
        self.block(&Text::bold(words, Point::new(0.0, 12.0), 19.0), width, 2)
    }

    /// Like [`Self::block`], but it warns if the text is cut.
    fn whole_block(&mut self, text: &Text, most_lines: usize) -> Drawing {
        if self.typesetter.wrap(text, self.width, most_lines).is_cut {
            self.warnings.push(ExportWarning::IntroCut { lines: most_lines });
        }
        self.block(text, self.width, most_lines)
    }

    fn block(&mut self, text: &Text, width: f32, most_lines: usize) -> Drawing {
        let lines = self.typesetter.wrap(text, width, most_lines).lines;
        let size = Point::new(self.width, LINE_HEIGHT * text.font_size * lines.len() as f32);
        Drawing { size, shapes: lines.into_iter().map(Shape::Text).collect() }
    }
}

/// Returns sample marks of the start, the exit and a jewel.
fn sample_marks() -> [Mark; 3] {
    let jewel = Marker::Jewel(Jewel::all().next().expect("there are ten"));
    [
        Mark::new(Marker::Start, String::new()),
        Mark::new(Marker::Exit, String::new()),
        Mark::new(jewel, "5".into()),
    ]
}
