//! A picture's file, which is told from a text by its content.

use std::sync::{Arc, LazyLock};

use image::RgbaImage;

use super::raster::{self, Decoded};
use super::svg;
use crate::format::ReadError;

type Decoding = Result<Decoded, ReadError>;

/// It is decoded when it is first needed, which the window leaves to a background job.
pub struct Picture(LazyLock<Decoding, Box<dyn FnOnce() -> Decoding + Send>>);

impl Picture {
    /// `None` if the bytes are no PNG, JPEG, GIF, BMP, WebP or SVG.
    pub fn of_file(bytes: &[u8]) -> Option<Self> {
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(2000)]);
        let is_svg = start.trim_start_matches(['\u{feff}', ' ', '\r', '\n']).starts_with('<')
            && start.contains("<svg")
            && !start.contains("<html");
        // A text may begin with "BM" too, but it has no zero bytes.
        let format = image::guess_format(bytes)
            .ok()
            .filter(|format| format.reading_enabled() && start.contains('\0'));
        if !is_svg && format.is_none() {
            return None;
        }
        let bytes: Arc<[u8]> = bytes.into();
        Some(Self(LazyLock::new(Box::new(move || match format {
            Some(format) => raster::decode(&bytes, format),
            None => svg::paint(&bytes),
        }))))
    }

    pub fn of_pixels(pixels: RgbaImage) -> Self {
        Self(LazyLock::new(Box::new(|| {
            raster::check_size(pixels.dimensions())?;
            Ok(Decoded { pixels, omission: None })
        })))
    }

    pub fn pixels(&self) -> Result<&RgbaImage, ReadError> {
        self.decoded().map(|decoded| &decoded.pixels)
    }

    pub(super) fn decoded(&self) -> Result<&Decoded, ReadError> {
        self.0.as_ref().map_err(Clone::clone)
    }
}
