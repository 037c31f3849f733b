//! User-facing text: messages, and their translation with the catalogues in `assets/locales/`.

mod catalogue;
mod english;
mod language;
mod message;
#[cfg(test)]
mod tests;

pub use english::{count, excerpt, list, sentence};
pub use language::{HandoutLanguage, Language};
pub(crate) use message::msg;
pub use message::{Message, ToMessage};
