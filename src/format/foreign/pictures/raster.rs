//! Decoding a PNG, JPEG, GIF, BMP or WebP within the limits.

use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::codecs::png::PngDecoder;
use image::codecs::webp::WebPDecoder;
use image::{
    AnimationDecoder as _, DynamicImage, ImageDecoder as _, ImageFormat, ImageReader, ImageResult,
    RgbaImage,
};

use crate::format::ReadError;
use crate::words::{Message, ToMessage, msg};

pub struct Decoded {
    pub pixels: RgbaImage,
    pub omission: Option<Omission>,
}

/// A part of a picture file that was left out of the decoded pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Omission {
    LaterFrames,
    PictureInSvg,
}

impl ToMessage for Omission {
    fn message(&self) -> Message {
        match self {
            Self::LaterFrames => msg!("read-first-frame-only"),
            Self::PictureInSvg => msg!("read-picture-in-svg-skipped"),
        }
    }
}

pub fn decode(bytes: &[u8], format: ImageFormat) -> Result<Decoded, ReadError> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(limits());
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    check_size(decoder.dimensions())?;
    // A truncated JPEG is refused here, because the decoder would fill in the rest with grey.
    if format == ImageFormat::Jpeg && !has_end_of_jpeg(bytes) {
        return Err(ReadError::new(msg!("picture-cut-short")));
    }
    let omission = is_animated(bytes, format).unwrap_or(false).then_some(Omission::LaterFrames);
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    Ok(Decoded { pixels: image.into_rgba8(), omission })
}

/// Returns limits on the memory that a decoder uses besides the pixels, as for a colour profile.
fn limits() -> image::Limits {
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(64 << 20);
    limits
}

fn is_animated(bytes: &[u8], format: ImageFormat) -> ImageResult<bool> {
    let file = Cursor::new(bytes);
    match format {
        ImageFormat::Png => PngDecoder::with_limits(file, limits())?.is_apng(),
        ImageFormat::WebP => Ok(WebPDecoder::new(file)?.has_animation()),
        ImageFormat::Gif => {
            let mut decoder = GifDecoder::new(file)?;
            decoder.set_limits(limits())?;
            Ok(decoder.into_frames().map_while(Result::ok).nth(1).is_some())
        }
        _ => Ok(false),
    }
}

/// Whether a JPEG has its end-of-image marker. The segments before the first scan are skipped,
/// since a thumbnail there has an end marker of its own.
fn has_end_of_jpeg(bytes: &[u8]) -> bool {
    let mut rest = &bytes[2..];
    while let &[0xff, 0xc0..=0xd8 | 0xdb..=0xfe, high, low, ..] = rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    memchr::memmem::find(rest, &[0xff, 0xd9]).is_some()
}

pub fn damaged(error: impl std::fmt::Display) -> ReadError {
    ReadError::new(msg!("picture-damaged", detail = format!("{error}")))
}

pub fn check_size((width, height): (u32, u32)) -> Result<(), ReadError> {
    let is_allowed = (1..=40_000_000).contains(&(u64::from(width) * u64::from(height)));
    if is_allowed { Ok(()) } else { Err(ReadError::new(msg!("picture-too-large", width, height))) }
}
