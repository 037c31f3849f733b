//! Recognising a picture file by its content, and decoding it lazily.

use std::sync::{Arc, LazyLock, OnceLock};

use image::{RgbaImage, imageops};

use super::raster::{self, Decoded};
use super::svg;
use crate::format::ReadError;

type Decoding = Result<Decoded, ReadError>;

/// A picture that is decoded on first use, so that the window can decode it in a background job.
pub struct Picture {
    decoded: LazyLock<Decoding, Box<dyn FnOnce() -> Decoding + Send>>,
    thumbnail: OnceLock<Arc<RgbaImage>>,
}

impl Picture {
    /// Recognises a PNG, JPEG, GIF, BMP, WebP or SVG file. Returns `None` for any other bytes.
    pub fn of_file(bytes: &[u8]) -> Option<Self> {
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(2000)]);
        let is_svg = start.trim_start_matches(['\u{feff}', ' ', '\r', '\n']).starts_with('<')
            && start.contains("<svg")
            && !start.contains("<html");
        // A text may begin with BMP's signature "BM" too, but a text has no zero bytes.
        let format = image::guess_format(bytes)
            .ok()
            .filter(|format| format.reading_enabled() && start.contains('\0'));
        if !is_svg && format.is_none() {
            return None;
        }
        let bytes: Arc<[u8]> = bytes.into();
        Some(Self::decoded_by(move || match format {
            Some(format) => raster::decode(&bytes, format),
            None => svg::paint(&bytes),
        }))
    }

    pub fn of_pixels(pixels: RgbaImage) -> Self {
        Self::decoded_by(|| {
            raster::check_size(pixels.dimensions())?;
            Ok(Decoded { pixels, omission: None })
        })
    }

    fn decoded_by(decode: impl FnOnce() -> Decoding + Send + 'static) -> Self {
        Self { decoded: LazyLock::new(Box::new(decode)), thumbnail: OnceLock::new() }
    }

    /// Returns the picture at a size that suits a texture.
    pub fn thumbnail(&self) -> Option<Arc<RgbaImage>> {
        const LONGEST_SIDE: u32 = 1200;

        let pixels = self.pixels().ok()?;
        let (width, height) = pixels.dimensions();
        let shrunk = |side: u32| side.div_ceil(width.max(height).div_ceil(LONGEST_SIDE));
        let shrink = || imageops::thumbnail(pixels, shrunk(width), shrunk(height)).into();
        Some(Arc::clone(self.thumbnail.get_or_init(shrink)))
    }

    pub fn pixels(&self) -> Result<&RgbaImage, ReadError> {
        self.decoded().map(|decoded| &decoded.pixels)
    }

    pub fn decoded(&self) -> Result<&Decoded, ReadError> {
        self.decoded.as_ref().map_err(Clone::clone)
    }
}
