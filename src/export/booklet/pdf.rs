//! A booklet's pages as PDF, with real text in embedded fonts.

use std::collections::HashMap;

use krilla::color::luma;
use krilla::geom::{Path, PathBuilder};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, TextDirection};
use resvg::usvg::fontdb::ID;

use super::Booklet;
use super::ink::{Anchor, Ink, Segment};
use crate::cancel::Watch;
use crate::export::fonts::Fonts;
use crate::export::{ExportError, Exported};
use crate::format::WriteError;
use crate::picture::Color;

pub fn write(mut booklet: Booklet, watch: Watch) -> Result<Exported, ExportError> {
    let mut document = krilla::Document::new();
    document.set_metadata(Metadata::new().title(booklet.title.clone()).creator("jewelmaze".into()));
    let mut embedded = HashMap::new();
    for index in 0..booklet.page_count() {
        watch.reached(index, booklet.page_count())?;
        let settings = PageSettings::from_wh(booklet.size.x, booklet.size.y);
        let mut page = document.start_page_with(settings.unwrap_or_default());
        let mut surface = page.surface();
        for ink in booklet.draw_page(index) {
            draw(&mut surface, &ink, &mut booklet.fonts, &mut embedded);
        }
        surface.finish();
        page.finish();
    }
    let bytes = document.finish().map_err(|error| WriteError::encoding(format!("{error:?}")))?;
    booklet.warnings.extend(booklet.fonts.warning());
    Ok(Exported { bytes, warnings: booklet.warnings })
}

fn draw(
    surface: &mut Surface,
    ink: &Ink,
    fonts: &mut Fonts,
    embedded: &mut HashMap<ID, Option<Font>>,
) {
    let (fill, stroke) = match *ink {
        Ink::Fill { color, .. } => {
            (Some(Fill { paint: grey(color), rule: FillRule::EvenOdd, ..Fill::default() }), None)
        }
        Ink::Text { color, .. } => (Some(Fill { paint: grey(color), ..Fill::default() }), None),
        Ink::Stroke { width, color, .. } => {
            let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
            (
                None,
                Some(Stroke {
                    paint: grey(color),
                    width,
                    line_cap,
                    line_join,
                    ..Stroke::default()
                }),
            )
        }
    };
    surface.set_fill(fill);
    surface.set_stroke(stroke);
    match ink {
        Ink::Fill { path, .. } | Ink::Stroke { path, .. } => {
            if let Some(path) = to_path(path) {
                surface.draw_path(&path);
            }
        }
        Ink::Text { text, at, size, weight, anchor, .. } => {
            let runs = fonts.runs(text, *weight);
            let width = size * runs.iter().map(|run| run.width).sum::<f32>();
            let mut x = match anchor {
                Anchor::Start => at.x,
                Anchor::Middle => at.x - width / 2.0,
                Anchor::End => at.x - width,
            };
            for run in runs {
                let load = || {
                    fonts.database.with_face_data(run.font, |bytes, index| {
                        Font::new(bytes.to_vec().into(), index)
                    })?
                };
                if let Some(font) = embedded.entry(run.font).or_insert_with(load) {
                    let start = krilla::geom::Point::from_xy(x, at.y);
                    surface.draw_text(
                        start,
                        font.clone(),
                        *size,
                        &run.text,
                        false,
                        TextDirection::Auto,
                    );
                }
                x += size * run.width;
            }
        }
    }
}

fn grey(Color([_, green, _]): Color) -> Paint {
    luma::Color::new(green).into()
}

/// To a hundredth of a point, since further digits would only fill the file.
fn to_path(segments: &[Segment]) -> Option<Path> {
    let round = |number: f32| (number * 100.0).round() / 100.0;
    let mut path = PathBuilder::new();
    for segment in segments {
        match *segment {
            Segment::Move(to) => path.move_to(round(to.x), round(to.y)),
            Segment::Line(to) => path.line_to(round(to.x), round(to.y)),
            Segment::Curve { via, to } => {
                path.quad_to(round(via.x), round(via.y), round(to.x), round(to.y))
            }
            Segment::Close => path.close(),
        }
    }
    path.finish()
}
