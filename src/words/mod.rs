//! Words for people: the catalogues of `assets/locales/`, and the messages that they translate.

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
