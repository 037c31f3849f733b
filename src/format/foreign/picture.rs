//! A picture, and the walls that its dark parts make.

use std::io::Cursor;
use std::sync::Arc;

use image::{
    DynamicImage, GrayImage, ImageDecoder as _, ImageFormat, ImageReader, Luma, Rgba, RgbaImage,
};

use super::lattice::{Bitmap, Lattice};
use crate::format::ReadError;
use crate::maze::{Grid, Size};
use crate::words::msg;

const MOST_PIXELS: u64 = 40_000_000;
/// For a picture that is no grid: about as large as is pleasant to solve by eye.
const USUAL_SIDE: f32 = 41.0;

/// In grey, on white paper.
#[derive(Clone)]
pub struct Picture(Arc<GrayImage>);

/// How a picture becomes walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PictureSettings {
    /// `None` for the picture's own grid, or a usual size if it has none.
    pub size: Option<Size>,
    /// What is darker than this is wall.
    pub threshold: u8,
    /// Makes the light parts wall instead.
    pub invert: bool,
}

pub struct Traced {
    pub grid: Grid,
    pub is_cell_for_cell: bool,
}

impl Picture {
    /// `None` if the bytes are neither PNG nor JPEG.
    pub fn decode(bytes: &[u8]) -> Result<Option<Self>, ReadError> {
        let Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) = image::guess_format(bytes) else {
            return Ok(None);
        };
        let damaged = |error: image::ImageError| {
            ReadError::new(msg!("picture-damaged", detail = error.to_string()))
        };
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
        // Ours is checked below, from the header alone, and has a better message.
        reader.no_limits();
        let mut decoder = reader.into_decoder().map_err(damaged)?;
        check_size(decoder.dimensions().into())?;
        let orientation = decoder.orientation().map_err(damaged)?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        image.apply_orientation(orientation);
        Self::new(&image.into_rgba8()).map(Some)
    }

    pub fn new(image: &RgbaImage) -> Result<Self, ReadError> {
        check_size(image.dimensions().into())?;
        let on_paper = |&Rgba([red, green, blue, alpha]): &Rgba<u8>| {
            let grey = (2 * u32::from(red) + 7 * u32::from(green) + u32::from(blue)) / 10;
            Luma([255 - ((255 - grey) * u32::from(alpha) / 255) as u8])
        };
        let (width, height) = image.dimensions();
        Ok(Self(GrayImage::from_fn(width, height, |x, y| on_paper(image.get_pixel(x, y))).into()))
    }

    /// Its threshold lies midway between the picture's usual dark and its usual light.
    pub fn first_tracing(&self) -> PictureSettings {
        let mut counts = [0_u64; 256];
        for &grey in self.0.as_raw() {
            counts[usize::from(grey)] += 1;
        }
        let mean = |greys: std::ops::Range<usize>| {
            let sum: u64 = greys.clone().map(|grey| grey as u64 * counts[grey]).sum();
            sum.checked_div(counts[greys].iter().sum()).map(|mean| mean as usize)
        };
        let mut threshold = mean(0..256).unwrap_or(0) + 1;
        for _ in 0..8 {
            let (Some(dark), Some(light)) = (mean(0..threshold), mean(threshold..256)) else {
                threshold = 128;
                break;
            };
            threshold = dark.midpoint(light) + 1;
        }
        PictureSettings { size: None, threshold: threshold.min(255) as u8, invert: false }
    }

    pub fn trace(&self, tracing: PictureSettings) -> Traced {
        let bitmap =
            Bitmap { image: &self.0, threshold: tracing.threshold, invert: tracing.invert };
        let own =
            Lattice::find(&bitmap).filter(|own| tracing.size.is_none_or(|it| it == own.size()));
        let is_cell_for_cell = own.is_some();
        let lattice = own
            .unwrap_or_else(|| Lattice::even(&bitmap, tracing.size.unwrap_or(self.usual_size())));
        Traced { grid: lattice.walls(&bitmap), is_cell_for_cell }
    }

    /// Odd on each side, so that corridors carved in it have a wall all round.
    fn usual_size(&self) -> Size {
        let [width, height] = [self.0.width(), self.0.height()].map(|side| side as f32);
        let scale = (USUAL_SIDE / width.max(height)).min(1.0);
        Size::clamped((width * scale) as i32 | 1, (height * scale) as i32 | 1)
    }
}

fn check_size([width, height]: [u32; 2]) -> Result<(), ReadError> {
    if (1..=MOST_PIXELS).contains(&(u64::from(width) * u64::from(height))) {
        return Ok(());
    }
    Err(ReadError::new(msg!("picture-too-large", width, height)))
}
