//! SVG to pixels, so that both image formats show the very same picture.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use super::{BOLD_FONT, REGULAR_FONT, WriteError};

/// Pixels to an SVG unit: enough to print.
const PRINT_SCALE: f32 = 2.0;

pub fn from_svg(svg: &str) -> Result<Vec<u8>, WriteError> {
    rasterize(svg, |_| PRINT_SCALE)?.encode_png().map_err(WriteError::encoding)
}

/// Draws an SVG at the scale that `scale_for` chooses for its size.
pub fn rasterize(
    svg: &str,
    scale_for: impl FnOnce(usvg::Size) -> f32,
) -> Result<Pixmap, WriteError> {
    let needs_system_fonts = !svg.is_ascii();
    let fonts = usvg::FontdbResolver::new(move || {
        let mut fonts = usvg::fontdb::Database::new();
        fonts.load_font_data(REGULAR_FONT.to_vec());
        fonts.load_font_data(BOLD_FONT.to_vec());
        if needs_system_fonts {
            fonts.load_system_fonts();
        }
        fonts
    });
    let resolvers = usvg::Resolvers { font: &fonts, ..Default::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers)
        .map_err(WriteError::encoding)?;
    let scale = scale_for(tree.size());
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|side| (side * scale).ceil() as u32);
    let mut pixmap =
        Pixmap::new(width, height).ok_or_else(|| WriteError::encoding("the image has no area"))?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap)
}
