//! Right-to-left text. egui shapes Hebrew and Arabic words correctly, but orders them
//! left to right.

use std::sync::Arc;

use eframe::egui::epaint::text::{Glyph, Row};
use eframe::egui::text::LayoutJob;
use eframe::egui::{Color32, Context, FontId, FullOutput, Galley, Plugin, Shape, TextBuffer, Ui};
use unicode_bidi::{BidiClass, BidiInfo, Direction, Level, ParagraphBidiInfo, bidi_class};

/// Moves the words of every painted text into the order of the Unicode bidirectional algorithm.
/// The text itself stays as it was typed, for wrapping, copying and screen readers.
pub struct WordOrder;

impl Plugin for WordOrder {
    fn debug_name(&self) -> &'static str {
        "word order"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        for clipped in &mut output.shapes {
            reorder_shape(&mut clipped.shape);
        }
    }
}

fn reorder_shape(shape: &mut Shape) {
    match shape {
        Shape::Vec(shapes) => shapes.iter_mut().for_each(reorder_shape),
        Shape::Text(text) if has_right_to_left(text.galley.text()) => {
            let direction = unicode_bidi::get_base_direction(text.galley.text());
            let base = if direction == Direction::Rtl { Level::rtl() } else { Level::ltr() };
            for placed in &mut Arc::make_mut(&mut text.galley).rows {
                reorder_row(Arc::make_mut(&mut placed.row), base);
            }
        }
        _ => {}
    }
}

fn reorder_row(row: &mut Row, base: Level) {
    // A right-to-left word moves as one piece, and any other letter by itself.
    let is_one_word = |a: &Glyph, b: &Glyph| is_in_word(a.chr) && is_in_word(b.chr);
    let pieces: Vec<&[Glyph]> = row.glyphs.chunk_by(is_one_word).collect();
    let letter_of = |piece: &&[Glyph]| {
        piece
            .iter()
            .map(|glyph| glyph.chr)
            .find(|&letter| is_right_to_left(letter))
            .unwrap_or(piece[0].chr)
    };
    let letters: String = pieces.iter().map(letter_of).collect();
    let Some(first) = row.glyphs.first() else { return };
    let levels = ParagraphBidiInfo::new(&letters, Some(base));
    let levels = levels.reordered_levels_per_char(0..letters.len());

    let mut left = first.pos.x;
    for index in BidiInfo::reorder_visual(&levels) {
        let piece = pieces[index];
        let shift = left - piece[0].pos.x;
        left += pieces.get(index + 1).map_or_else(
            || piece.iter().map(|glyph| glyph.advance_width).sum(),
            |next| next[0].pos.x - piece[0].pos.x,
        );
        for glyph in piece.iter().filter(|glyph| !glyph.uv_rect.is_nothing()) {
            let corners = &mut row.visuals.mesh.vertices[glyph.first_vertex as usize..][..4];
            for corner in &mut *corners {
                corner.pos.x += shift;
            }
            if levels[index].is_rtl() && "()[]{}<>«»".contains(glyph.chr) {
                // The vertices alternate left and right, so swapping each pair's UVs
                // mirrors the bracket.
                for pair in corners.chunks_exact_mut(2) {
                    (pair[0].uv, pair[1].uv) = (pair[1].uv, pair[0].uv);
                }
            }
        }
    }
    row.visuals.mesh_bounds = row.visuals.mesh.calc_bounds();
}

/// Lays out a text field's text with one glyph for each character, as the text cursor requires.
///
/// egui adds blank glyphs after each right-to-left word. The cursor then stands past the end of
/// the text, where Backspace deletes nothing.
pub fn field_layouter(
    font: FontId,
    color: Color32,
    wraps: bool,
) -> impl FnMut(&Ui, &dyn TextBuffer, f32) -> Arc<Galley> {
    move |ui, text, width| {
        let text = text.as_str();
        let mut job = if wraps {
            LayoutJob::simple(text.to_owned(), font.clone(), color, width)
        } else {
            LayoutJob::simple_singleline(text.to_owned(), font.clone(), color)
        };
        job.keep_trailing_whitespace = true;
        let mut galley = ui.fonts_mut(|fonts| fonts.layout_job(job));
        if has_right_to_left(text) {
            drop_surplus_glyphs(Arc::make_mut(&mut galley), text);
        }
        galley
    }
}

fn drop_surplus_glyphs(galley: &mut Galley, text: &str) {
    let glyphs: usize = galley.rows.iter().map(|row| row.glyphs.len()).sum();
    let letters =
        text.chars().count() - galley.rows.iter().filter(|row| row.ends_with_newline).count();
    let mut surplus = glyphs.saturating_sub(letters);
    for placed in &mut galley.rows {
        Arc::make_mut(&mut placed.row).glyphs.retain(|glyph| {
            let is_surplus =
                surplus > 0 && glyph.advance_width == 0.0 && glyph.uv_rect.is_nothing();
            surplus -= usize::from(is_surplus);
            !is_surplus
        });
    }
}

fn has_right_to_left(text: &str) -> bool {
    !text.is_ascii() && text.chars().any(is_right_to_left)
}

fn is_right_to_left(letter: char) -> bool {
    matches!(bidi_class(letter), BidiClass::R | BidiClass::AL)
}

/// Whether a character is part of a right-to-left word. Vowel marks count as part of the word.
fn is_in_word(letter: char) -> bool {
    is_right_to_left(letter) || bidi_class(letter) == BidiClass::NSM
}

#[cfg(test)]
mod tests {
    use eframe::egui::TextFormat;

    use super::*;

    /// The tests have no Hebrew font, so a number beside each word shows where that word went.
    #[test]
    fn the_first_word_is_painted_at_the_right_and_numbers_still_read_from_the_left() {
        let mut harness = egui_kittest::Harness::builder().allow_missing_glyphs().build_ui(|ui| {
            ui.ctx().add_plugin(WordOrder);
            let mut job = LayoutJob::default();
            // A change of colour ends a run, as a change of font would.
            for (shade, part) in (1..).zip(["אחת", " 12 ", "שתיים", " 3"]) {
                let color = Color32::from_gray(shade);
                job.append(part, 0.0, TextFormat { color, ..TextFormat::default() });
            }
            ui.label(job);
        });
        harness.run_steps(2);
        let row = harness.output().shapes.iter().find_map(|clipped| match &clipped.shape {
            Shape::Text(text) => text.galley.rows.first(),
            _ => None,
        });
        let row = row.unwrap();
        let left_of = |digit| {
            let glyph = row.glyphs.iter().find(|glyph| glyph.chr == digit).unwrap();
            row.visuals.mesh.vertices[glyph.first_vertex as usize].pos.x
        };
        assert!(['3', '1', '2'].map(left_of).is_sorted());
    }
}
