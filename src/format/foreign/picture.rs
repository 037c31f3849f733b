//! A picture's file, and decoding it.

use std::io::Cursor;
use std::sync::{Arc, LazyLock};

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};
use resvg::{tiny_skia, usvg};

use crate::format::ReadError;
use crate::words::msg;

type Decoded = Result<RgbaImage, ReadError>;

/// It is decoded when it is first needed, which the window leaves to a background job.
pub struct Picture(LazyLock<Decoded, Box<dyn FnOnce() -> Decoded + Send>>);

impl Picture {
    /// `None` if the bytes are no PNG, JPEG, GIF, BMP or SVG.
    pub fn of_file(bytes: &[u8]) -> Option<Self> {
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(2000)]);
        let is_svg = start.trim_start_matches(['\u{feff}', ' ', '\r', '\n']).starts_with('<')
            && start.contains("<svg")
            && !start.contains("<html");
        // A text may begin with "BM" too, but it has no zero bytes.
        let format = image::guess_format(bytes)
            .ok()
            .filter(|it| it.reading_enabled() && start.contains('\0'));
        (is_svg || format.is_some()).then(|| {
            let bytes: Arc<[u8]> = bytes.into();
            Self(LazyLock::new(Box::new(move || {
                format.map_or_else(|| render(&bytes), |it| decode(&bytes, it))
            })))
        })
    }

    pub fn of_pixels(image: RgbaImage) -> Self {
        Self(LazyLock::new(Box::new(|| check_size(image.dimensions()).map(|()| image))))
    }

    pub fn pixels(&self) -> Result<&RgbaImage, ReadError> {
        self.0.as_ref().map_err(Clone::clone)
    }
}

fn decode(bytes: &[u8], format: ImageFormat) -> Decoded {
    let (mut reader, mut limits) =
        (ImageReader::with_format(Cursor::new(bytes), format), image::Limits::default());
    // This bounds what a decoder takes besides the pixels, such as a colour profile.
    limits.max_alloc = Some(64 << 20);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    check_size(decoder.dimensions())?;
    // The decoder would fill in the rest of a JPEG with grey.
    if format == ImageFormat::Jpeg && !has_end_of_jpeg(bytes) {
        return Err(ReadError::new(msg!("picture-cut-short")));
    }
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    Ok(image.into_rgba8())
}

/// The segments before the first scan are skipped, since a thumbnail there has an end of its own.
fn has_end_of_jpeg(bytes: &[u8]) -> bool {
    let mut rest = &bytes[2..];
    while let &[0xff, 0xc0..=0xd8 | 0xdb..=0xfe, high, low, ..] = rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    memchr::memmem::find(rest, &[0xff, 0xd9]).is_some()
}

fn render(svg: &[u8]) -> Decoded {
    let mut options = usvg::Options::default();
    // It may name other files, which are not ours to read.
    options.image_href_resolver.resolve_string = Box::new(|_, _| None);
    // A plot holds its maze as a picture, which must keep to the limits too.
    let embed = options.image_href_resolver.resolve_data;
    options.image_href_resolver.resolve_data = Box::new(move |kind, data, options| {
        decode(&data, image::guess_format(&data).ok()?)
            .ok()
            .and_then(|_| embed(kind, data, options))
    });
    let tree = usvg::Tree::from_data(svg, &options).map_err(damaged)?;
    let scale = 2400.0 / tree.size().width().max(tree.size().height());
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|side| ((side * scale) as u32).max(1));
    let mut pixels = tiny_skia::Pixmap::new(width, height).expect("its sides are 1 to 2400");
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(RgbaImage::from_raw(width, height, pixels.take_demultiplied())
        .expect("they are of one size"))
}

fn damaged(error: impl std::fmt::Display) -> ReadError {
    ReadError::new(msg!("picture-damaged", detail = format!("{error}")))
}

fn check_size((width, height): (u32, u32)) -> Result<(), ReadError> {
    let is_allowed = (1..=40_000_000).contains(&(u64::from(width) * u64::from(height)));
    if is_allowed { Ok(()) } else { Err(ReadError::new(msg!("picture-too-large", width, height))) }
}
