//! A set as a booklet for black ink and a photocopier.

mod board;
mod layout;

pub use layout::Booklet;
