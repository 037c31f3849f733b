//! A set as a booklet for black ink and a photocopier.

mod board;
mod ink;
mod layout;
mod pdf;

pub use layout::Booklet;
pub use pdf::write;
