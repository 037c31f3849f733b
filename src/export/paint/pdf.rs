//! Painting shapes as PDF, in shades of grey and with real text in embedded fonts.

use std::collections::HashMap;

use krilla::color::luma;
use krilla::geom::PathBuilder;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};

use super::Typesetter;
use super::fonts::FontId;
use super::shaping::Glyph;
use crate::format::WriteError;
use crate::picture::{Bend, Color, Drawing, Point, Shape, Text};
use crate::words::HandoutLanguage;

pub struct Pdf {
    document: krilla::Document,
    embedded: HashMap<FontId, Option<Font>>,
}

impl Pdf {
    pub fn new(title: &str, language: HandoutLanguage) -> Self {
        let mut document = krilla::Document::new();
        let metadata = Metadata::new().title(title.into()).language(language.code().into());
        document.set_metadata(metadata.creator("jewelmaze".into()));
        Self { document, embedded: HashMap::new() }
    }

    pub fn add_page(&mut self, Drawing { size, shapes }: &Drawing, typesetter: &mut Typesetter) {
        let settings = PageSettings::from_wh(size.x, size.y).unwrap_or_default();
        let mut page = self.document.start_page_with(settings);
        let mut painter =
            PdfPainter { surface: page.surface(), typesetter, embedded: &mut self.embedded };
        for shape in shapes {
            painter.shape(shape);
        }
    }

    pub fn finish(self) -> Result<Vec<u8>, WriteError> {
        self.document.finish().map_err(|error| WriteError::encoding(format!("{error:?}")))
    }
}

struct PdfPainter<'a> {
    surface: Surface<'a>,
    typesetter: &'a mut Typesetter,
    embedded: &'a mut HashMap<FontId, Option<Font>>,
}

impl PdfPainter<'_> {
    fn shape(&mut self, shape: &Shape) {
        match *shape {
            Shape::Rect { centre, size, radius, fill } => {
                let corner = |[x, y]: [f32; 2]| centre + Point::new(x * size.x, y * size.y) * 0.5;
                // Only discs need round corners, since every other rectangle is white on white.
                let points = if size == Point::new(radius, radius) * 2.0 {
                    Shape::arc(centre, radius, [0.0, 1.0])
                } else {
                    [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(corner).into()
                };
                self.path(lines([points]), None, fill);
            }
            Shape::Polygon { ref points, fill, outline, outline_width } => {
                let closed = || lines([[points, &points[..1]].concat()]);
                self.path(closed(), None, fill);
                if outline_width > 0.0 {
                    self.path(closed(), Some(outline_width), outline);
                }
            }
            Shape::Line { ref points, width, color } => {
                self.path(lines([points]), Some(width), color)
            }
            Shape::Segments { ref ends, width, color } => {
                self.path(lines(ends), Some(width), color)
            }
            Shape::Loops { ref loops, line_width, color } => {
                self.path(closed(loops), line_width, color)
            }
            Shape::Text(ref text) => self.text(text),
        }
    }

    /// Strokes the path if `line_width` is given, and otherwise fills it.
    fn path(&mut self, path: PathBuilder, line_width: Option<f32>, color: Color) {
        self.set_paint(line_width, color);
        if let Some(path) = path.finish() {
            self.surface.draw_path(&path);
        }
    }

    fn set_paint(&mut self, line_width: Option<f32>, Color([_, green, _]): Color) {
        let grey = || Paint::from(luma::Color::new(green));
        let round =
            Stroke { line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.surface.set_stroke(line_width.map(|width| Stroke { paint: grey(), width, ..round }));
        self.surface
            .set_fill(line_width.is_none().then(|| Fill { paint: grey(), ..Fill::default() }));
    }

    fn text(&mut self, text: &Text) {
        self.set_paint(None, text.color);
        self.typesetter.place_runs(text, |run, start, fonts| {
            let found = fonts.get(run.font);
            let embed = || {
                let (axis, weight) = found.weight_axis();
                let bytes = std::sync::Arc::clone(&found.bytes).into();
                Font::new_variable(bytes, found.index, &[(Tag::try_from_str(axis)?, weight)])
            };
            let Some(font) = self.embedded.entry(run.font).or_insert_with(embed).clone() else {
                return;
            };
            let glyph = |Glyph { id, advance, offset, letters }: &Glyph| {
                KrillaGlyph::new(
                    GlyphId::new(*id),
                    *advance,
                    offset.x,
                    offset.y,
                    0.0,
                    letters.clone(),
                    None,
                )
            };
            let glyphs: Vec<KrillaGlyph> = run.glyphs.iter().map(glyph).collect();
            let start = krilla::geom::Point::from_xy(start.x, start.y);
            self.surface.draw_glyphs(start, &glyphs, font, &run.text, text.font_size, false);
        });
    }
}

fn lines(lines: impl IntoIterator<Item: AsRef<[Point]>>) -> PathBuilder {
    let mut path = PathBuilder::new();
    for line in lines {
        for (index, [x, y]) in line.as_ref().iter().copied().map(rounded).enumerate() {
            if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
        }
    }
    path
}

fn closed(loops: &[Vec<Bend>]) -> PathBuilder {
    let mut path = PathBuilder::new();
    for bends in loops {
        for (index, &Bend { from, corner, to }) in bends.iter().enumerate() {
            let [[x, y], [via_x, via_y], [to_x, to_y]] = [from, corner, to].map(rounded);
            if index == 0 {
                path.move_to(x, y)
            } else {
                path.line_to(x, y)
            }
            if from != to {
                path.quad_to(via_x, via_y, to_x, to_y);
            }
        }
        path.close();
    }
    path
}

/// Rounds to a hundredth of a point, since more digits would only make the file larger.
fn rounded(point: Point) -> [f32; 2] {
    [point.x, point.y].map(|number| (number * 100.0).round() / 100.0)
}
