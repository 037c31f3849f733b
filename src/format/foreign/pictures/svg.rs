//! Painting an SVG with a bounded amount of work.
//!
//! resvg gives each translucent group a layer of its own, and its filters can run for minutes.
//! Walls need neither, so each shape is painted straight onto the picture.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};

use image::RgbaImage;
use resvg::tiny_skia::{self, FillRule, IntSize, Mask, PathBuilder, Pixmap, Rect, Transform};
use resvg::usvg::{self, ImageKind, Node, roxmltree};

use super::raster::{self, Decoded, Omission, damaged};
use crate::format::ReadError;
use crate::words::msg;

/// The longer side of the painted picture in pixels, enough for the thin walls of a maze 512 cells
/// wide.
const LONGEST_SIDE: f32 = 2400.0;
/// The limit on work, in pixels painted: about a hundred layers of the whole picture, or two
/// seconds.
const MOST_WORK: f32 = 6e8;
/// A pixel of an outline takes about as long as this many pixels of a fill.
const OUTLINE_WORK: f32 = 30.0;
/// The work for one pixel of an embedded picture, which is decoded and then resampled.
const PICTURE_WORK: f32 = 10.0;
/// The limit on elements, with each `<use>` counted as the elements that it refers to. A maze of
/// 512 cells a side has 262,144.
const MOST_ELEMENTS: usize = 300_000;
/// The stack size of the painting thread. The parser takes one or more stack frames for each of up
/// to 1,024 nested groups.
const STACK_BYTES: usize = 64 << 20;

pub fn paint(svg: &[u8]) -> Result<Decoded, ReadError> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        let painting = thread.spawn_scoped(scope, || parse_and_paint(svg)).map_err(damaged)?;
        painting.join().unwrap_or_else(|_| Err(too_intricate()))
    })
}

fn parse_and_paint(svg: &[u8]) -> Result<Decoded, ReadError> {
    let text = encoding_rs::UTF_8.decode(svg).0;
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(&text, options).map_err(damaged)?;
    check_element_count(&document)?;

    let has_skipped_picture = AtomicBool::new(false);
    let skip = || {
        has_skipped_picture.store(true, Ordering::Relaxed);
        None
    };
    let mut options = usvg::Options::default();
    // An SVG may refer to other files, which we must not read.
    options.image_href_resolver.resolve_string = Box::new(|_, _| skip());
    let embed = options.image_href_resolver.resolve_data;
    options.image_href_resolver.resolve_data = Box::new(move |kind, data, options| {
        image::guess_format(&data).ok().and_then(|_| embed(kind, data, options)).or_else(skip)
    });
    let tree = usvg::Tree::from_xmltree(&document, &options).map_err(damaged)?;

    let size = tree.size();
    let scale = LONGEST_SIDE / size.width().max(size.height());
    let [width, height] = [size.width(), size.height()].map(|side| ((side * scale) as u32).max(1));
    let mut canvas = Canvas {
        pixels: Pixmap::new(width, height).expect("its sides are 1 to 2400"),
        clip: None,
        work: 0.0,
        has_skipped: has_skipped_picture.load(Ordering::Relaxed),
    };
    let transform = Transform::from_scale(scale, scale);
    canvas.paint_group(tree.root(), Inherited { transform, opacity: 1.0, clip: None })?;
    let pixels = RgbaImage::from_raw(width, height, canvas.pixels.take_demultiplied());
    let omission = canvas.has_skipped.then_some(Omission::PictureInSvg);
    Ok(Decoded { pixels: pixels.expect("they are of one size"), omission })
}

/// Refuses an SVG with too many elements. A few nested `<use>` elements can expand to millions.
fn check_element_count(document: &roxmltree::Document) -> Result<(), ReadError> {
    let by_id: HashMap<&str, roxmltree::Node> =
        document.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect();
    let mut waiting = vec![document.root_element()];
    for _ in 0..MOST_ELEMENTS {
        let Some(element) = waiting.pop() else { return Ok(()) };
        waiting.extend(element.children().filter(roxmltree::Node::is_element));
        let link = element.attributes().find(|attribute| attribute.name() == "href");
        waiting.extend(link.and_then(|link| by_id.get(link.value().strip_prefix('#')?)));
    }
    Err(too_intricate())
}

fn too_intricate() -> ReadError {
    ReadError::new(msg!("svg-too-intricate"))
}

/// The properties that a shape inherits from its enclosing groups.
#[derive(Clone, Copy)]
struct Inherited {
    transform: Transform,
    opacity: f32,
    /// The bounding box of the innermost clipping path, in pixels. A box is all that plots need.
    clip: Option<Rect>,
}

struct Canvas {
    pixels: Pixmap,
    /// A cache of the last clipping box and its mask.
    clip: Option<(Rect, Mask)>,
    work: f32,
    has_skipped: bool,
}

impl Canvas {
    fn paint_group(&mut self, group: &usvg::Group, outer: Inherited) -> Result<(), ReadError> {
        let transform = outer.transform.pre_concat(group.transform());
        let clip = group.clip_path().and_then(|path| {
            path.root().bounding_box()?.transform(transform.pre_concat(path.transform()))
        });
        let opacity = outer.opacity * group.opacity().get();
        let inherited = Inherited { transform, opacity, clip: clip.or(outer.clip) };
        for node in group.children() {
            match node {
                Node::Group(inner) => self.paint_group(inner, inherited)?,
                Node::Path(path) if path.is_visible() => self.paint_path(path, inherited)?,
                Node::Image(image) if image.is_visible() => self.paint_image(image, inherited)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn paint_path(&mut self, path: &usvg::Path, inherited: Inherited) -> Result<(), ReadError> {
        let Inherited { transform, opacity, clip } = inherited;
        let outline = path.data();
        let scale = transform.get_scale().0.max(transform.get_scale().1);
        let segments = outline.points().windows(2);
        let length: f32 =
            segments.map(|ends| (scale * ends[0].distance(ends[1])).min(LONGEST_SIDE)).sum();
        self.use_clip(clip)?;
        if let Some(fill) = path.fill()
            && let Some(paint) = self.plain_paint(fill.paint(), opacity * fill.opacity().get())
        {
            self.spend(self.area_of(outline.bounds(), transform) + OUTLINE_WORK * length)?;
            let is_even_odd = fill.rule() == usvg::FillRule::EvenOdd;
            let rule = if is_even_odd { FillRule::EvenOdd } else { FillRule::Winding };
            let mask = clip.and(self.clip.as_ref()).map(|(_, mask)| mask);
            self.pixels.fill_path(outline, &paint, rule, transform, mask);
        }
        if let Some(stroke) = path.stroke()
            && let Some(paint) = self.plain_paint(stroke.paint(), opacity * stroke.opacity().get())
        {
            let width = (scale * stroke.width().get()).min(LONGEST_SIDE);
            let mut line = stroke.to_tiny_skia();
            // Dashes finer than a pixel would only cost time.
            if stroke.dasharray().is_some_and(|dashes| scale * dashes.iter().sum::<f32>() < 2.0) {
                line.dash = None;
            }
            self.spend((length + width) * (width + OUTLINE_WORK))?;
            let mask = clip.and(self.clip.as_ref()).map(|(_, mask)| mask);
            self.pixels.stroke_path(outline, &paint, &line, transform, mask);
        }
        Ok(())
    }

    /// Paints an embedded image, which is how plotting libraries put a maze into an SVG.
    fn paint_image(&mut self, image: &usvg::Image, inherited: Inherited) -> Result<(), ReadError> {
        let Inherited { transform, opacity, clip } = inherited;
        let bounds = image.size().to_non_zero_rect(0.0, 0.0).to_rect();
        let own_pixels = bounds.width() * bounds.height();
        self.spend(PICTURE_WORK * (own_pixels + self.area_of(bounds, transform)))?;
        let Some(picture) = embedded(image.kind()) else {
            self.has_skipped = true;
            return Ok(());
        };
        self.use_clip(clip)?;
        let mask = clip.and(self.clip.as_ref()).map(|(_, mask)| mask);
        let paint = tiny_skia::PixmapPaint { opacity, ..Default::default() };
        self.pixels.draw_pixmap(0, 0, picture.as_ref(), &paint, transform, mask);
        Ok(())
    }

    /// Converts an SVG paint to a solid colour. A gradient becomes its middle colour, and a pattern
    /// is skipped.
    fn plain_paint(
        &mut self,
        paint: &usvg::Paint,
        opacity: f32,
    ) -> Option<tiny_skia::Paint<'static>> {
        let middle = |stops: &[usvg::Stop]| stops.get(stops.len() / 2).map(usvg::Stop::color);
        let colour = match paint {
            usvg::Paint::Color(colour) => Some(*colour),
            usvg::Paint::LinearGradient(gradient) => middle(gradient.stops()),
            usvg::Paint::RadialGradient(gradient) => middle(gradient.stops()),
            usvg::Paint::Pattern(_) => None,
        };
        self.has_skipped |= colour.is_none();
        let usvg::Color { red, green, blue } = colour?;
        let mut paint = tiny_skia::Paint::default();
        paint.set_color_rgba8(red, green, blue, (255.0 * opacity).round() as u8);
        Some(paint)
    }

    fn use_clip(&mut self, clip: Option<Rect>) -> Result<(), ReadError> {
        let Some(rect) = clip else { return Ok(()) };
        if self.clip.as_ref().is_none_or(|(known, _)| *known != rect) {
            let width = self.pixels.width();
            let height = self.pixels.height();
            // A mask costs a quarter of a fill, since it has one byte a pixel and the picture has
            // four.
            self.spend((width * height / 4) as f32)?;
            let mut mask = Mask::new(width, height).expect("it is of the picture's size");
            let outline = PathBuilder::from_rect(rect);
            mask.fill_path(&outline, FillRule::Winding, false, Transform::identity());
            self.clip = Some((rect, mask));
        }
        Ok(())
    }

    fn area_of(&self, bounds: Rect, transform: Transform) -> f32 {
        bounds.transform(transform).map_or(0.0, |bounds| {
            bounds.width().min(self.pixels.width() as f32)
                * bounds.height().min(self.pixels.height() as f32)
        })
    }

    fn spend(&mut self, work: f32) -> Result<(), ReadError> {
        self.work += work;
        if self.work <= MOST_WORK { Ok(()) } else { Err(too_intricate()) }
    }
}

/// Decodes an embedded raster image. Returns `None` if the image is damaged or too large.
fn embedded(kind: &ImageKind) -> Option<Pixmap> {
    let (ImageKind::JPEG(bytes)
    | ImageKind::PNG(bytes)
    | ImageKind::GIF(bytes)
    | ImageKind::WEBP(bytes)) = kind
    else {
        return None;
    };
    let mut pixels = raster::decode(bytes, image::guess_format(bytes).ok()?).ok()?.pixels;
    for image::Rgba([colour @ .., alpha]) in pixels.pixels_mut() {
        *colour = colour.map(|level| (u16::from(level) * u16::from(*alpha) / 255) as u8);
    }
    let size = IntSize::from_wh(pixels.width(), pixels.height())?;
    Pixmap::from_vec(pixels.into_raw(), size)
}
