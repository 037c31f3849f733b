//! Handouts for players: a sheet, a booklet or a web page, all made of the same puzzle card.

mod booklet;
mod card;
mod front_matter;
mod pack;
pub mod page;
mod page_words;
mod sheet;
mod wording;

pub use booklet::Booklet;
pub use pack::Pack;
pub use sheet::Sheet;
pub use wording::Wording;
