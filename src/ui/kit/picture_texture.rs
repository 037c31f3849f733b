//! The texture of an imported picture.

use std::sync::Arc;

use eframe::egui::{ColorImage, Context, TextureFilter, TextureHandle, TextureId, TextureOptions};
use image::RgbaImage;

#[derive(Default)]
pub struct PictureTexture(Option<(Arc<RgbaImage>, TextureHandle)>);

impl PictureTexture {
    /// Returns the texture of `picture`, and uploads it if it is not the one that was last asked for.
    pub fn of(&mut self, ctx: &Context, picture: &Arc<RgbaImage>) -> TextureId {
        self.0.take_if(|(uploaded, _)| !Arc::ptr_eq(uploaded, picture));
        let upload = || {
            let size = [picture.width() as usize, picture.height() as usize];
            let image = ColorImage::from_rgba_unmultiplied(size, picture);
            let options =
                TextureOptions { magnification: TextureFilter::Nearest, ..TextureOptions::LINEAR };
            (Arc::clone(picture), ctx.load_texture("picture", image, options))
        };
        self.0.get_or_insert_with(upload).1.id()
    }
}
