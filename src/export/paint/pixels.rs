//! Painting a drawing as pixels, for PNG files and for previews.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use super::{Typesetter, svg};
use crate::format::WriteError;
use crate::picture::Drawing;

pub fn rasterize(
    drawing: &Drawing,
    scale: f32,
    typesetter: &mut Typesetter,
) -> Result<Pixmap, WriteError> {
    rasterize_svg(&svg::with_outlined_text(drawing, typesetter), scale)
}

/// Renders an SVG as pixels. Its `<text>` elements are not drawn.
pub fn rasterize_svg(svg: &str, scale: f32) -> Result<Pixmap, WriteError> {
    let tree =
        usvg::Tree::from_str(svg, &usvg::Options::default()).map_err(WriteError::encoding)?;
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|side| (side * scale).ceil() as u32);
    let mut pixels =
        Pixmap::new(width, height).ok_or_else(|| WriteError::encoding("the image has no area"))?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels)
}
