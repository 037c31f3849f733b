//! The language that the window is being drawn in.

use std::cell::Cell;

use eframe::egui::{Context, FontId};

use crate::words::{Language, Message, msg};

thread_local! {
    /// The window's language. It is set at the start of each frame, so that it need not be passed
    /// to every label.
    static LANGUAGE: Cell<Language> = Cell::default();
}

pub fn draw_in(language: Language) {
    LANGUAGE.set(language);
}

pub fn translate(message: &Message) -> String {
    message.in_language(LANGUAGE.get())
}

/// Text in the window's language: `tr!("id", arguments)` as with [`msg!`], or `tr!(message)`.
macro_rules! tr {
    ($id:literal $($arguments:tt)*) => {
        $crate::ui::kit::translate::translate(&$crate::words::msg!($id $($arguments)*))
    };
    ($message:expr) => {
        $crate::ui::kit::translate::translate(&$crate::words::ToMessage::message(&$message))
    };
}
pub(crate) use tr;

/// Whether the system has a font for the language. Without a font, its text shows as boxes.
pub fn has_font_for(ctx: &Context, language: Language) -> bool {
    let sample = msg!("font-sample").in_language(language);
    ctx.fonts_mut(|fonts| fonts.has_glyphs(&FontId::default(), &sample))
}
