//! One puzzle as a picture in colour, for SVG, PNG and the clipboard.

use super::Wording;
use super::card::{Card, RowLayout};
use super::front_matter::FrontMatter;
use crate::export::paint::{Typesetter, rasterize, svg};
use crate::export::{Export, ExportWarning, Exported};
use crate::format::WriteError;
use crate::maze::Maze;
use crate::picture::{Drawing, Palette, Point};
use crate::solve::best_score;
use crate::words::msg;

/// The space available for the card, in points, which is about that of a printed page.
const ROOM: Point = Point::new(520.0, 700.0);
const LEAST_WIDTH_FOR_INTRO: f32 = 360.0;
const MARGIN: f32 = 20.0;

pub struct Sheet {
    pub drawing: Drawing,
    pub typesetter: Typesetter,
    pub warnings: Vec<ExportWarning>,
    name: String,
}

impl Sheet {
    /// Lays out the sheet. `index` is the maze's index in its set, which is used to number a maze
    /// that has no name.
    pub fn new(maze: &Maze, index: usize, wording: Wording, options: &Export) -> Self {
        let mut typesetter = Typesetter::new(wording.language());
        let mut warnings = Vec::new();
        let mut card = Card::puzzle(maze, best_score(maze), wording);
        if options.solution {
            card = card.with_answer(wording);
        }
        if card.name.is_empty() {
            card.name = wording.say(&msg!("card-number", number = index + 1));
        }
        let palette = &Palette::LIGHT;
        let layout = card.layout(ROOM, RowLayout::default(), &mut typesetter);
        let drawn = card.draw(layout, palette, &mut typesetter);

        let width = if options.is_card_alone {
            drawn.size.x
        } else {
            drawn.size.x.max(LEAST_WIDTH_FOR_INTRO)
        };
        let mut stack = Drawing::empty(width);
        if !options.is_card_alone {
            let mut front = FrontMatter {
                wording,
                width,
                palette,
                typesetter: &mut typesetter,
                warnings: &mut warnings,
            };
            if !wording.0.title.trim().is_empty() {
                stack.add_below(front.title(), 0.0);
            }
            stack.add_below(front.intro(), 4.0);
            stack.add_below(front.key(), 6.0);
            stack.size.y += 12.0;
        }
        stack.add_below(drawn, 0.0);
        // The drawing is scaled up to suit a screen, and so that each cell of even the largest maze
        // has a few pixels.
        let drawing = stack.with_margin(MARGIN).scaled((4.0 / layout.cell).max(1.5));
        Self { drawing, typesetter, warnings, name: card.name }
    }

    pub fn into_svg(self) -> Exported {
        Exported { bytes: svg::document(&self.drawing, &self.name).into(), warnings: self.warnings }
    }

    pub fn into_png(mut self) -> Result<Exported, WriteError> {
        /// The number of pixels to an SVG unit, which is high enough for printing.
        const SCALE: f32 = 2.0;
        let pixels = rasterize(&self.drawing, SCALE, &mut self.typesetter)?;
        self.warnings.extend(self.typesetter.warning());
        Ok(Exported {
            bytes: pixels.encode_png().map_err(WriteError::encoding)?,
            warnings: self.warnings,
        })
    }
}
