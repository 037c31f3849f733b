//! Rendering SVG to pixels, for PNG files and for previews.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use super::fonts::Fonts;
use super::{ExportWarning, Exported};
use crate::format::WriteError;

/// Pixels to an SVG unit: enough to print.
const PRINT_SCALE: f32 = 2.0;

pub struct Raster {
    pub pixels: Pixmap,
    pub warning: Option<ExportWarning>,
}

pub fn from_svg(svg: &str) -> Result<Exported, WriteError> {
    let Raster { pixels, warning } = rasterize(svg, |_| PRINT_SCALE)?;
    Ok(Exported {
        bytes: pixels.encode_png().map_err(WriteError::encoding)?,
        warnings: Vec::from_iter(warning),
    })
}

/// Draws an SVG at the scale that `scale_for` chooses for its size.
pub fn rasterize(
    svg: &str,
    scale_for: impl FnOnce(usvg::Size) -> f32,
) -> Result<Raster, WriteError> {
    let mut fonts = Fonts::default();
    let (svg, warning) = (fonts.legible(svg), fonts.warning());
    let options = usvg::Options { fontdb: fonts.database.into(), ..Default::default() };
    let tree = usvg::Tree::from_str(&svg, &options).map_err(WriteError::encoding)?;
    let scale = scale_for(tree.size());
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|side| (side * scale).ceil() as u32);
    let mut pixels =
        Pixmap::new(width, height).ok_or_else(|| WriteError::encoding("the image has no area"))?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(Raster { pixels, warning })
}
