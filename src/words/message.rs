//! A message that is not yet in any language.

use std::path::{Path, PathBuf};

/// Lower layers return these, so that the window can show them in its own language. `Display`
/// gives the English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// An entry of the catalogue, as [`msg!`] makes it.
    Entry {
        id: &'static str,
        arguments: Vec<(&'static str, Message)>,
    },
    Number(i128),
    /// The same in every language: a name, a path, or what a program printed.
    Text(String),
    /// Shown as "a, b and c".
    List(Vec<Message>),
}

/// `msg!("id", steps, score = route.score())`. A test checks every use against every catalogue.
macro_rules! msg {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Message::Entry {
            id: $id,
            arguments: vec![$((stringify!($name), $crate::words::msg!(@value $name $($value)?))),*],
        }
    };
    (@value $name:ident) => { $crate::words::ToMessage::message(&$name) };
    (@value $name:ident $value:expr) => { $crate::words::ToMessage::message(&$value) };
}
pub(crate) use msg;

/// Something that can be shown to the user, or be an argument of a message.
pub trait ToMessage {
    fn message(&self) -> Message;

    /// Errors and warnings are clauses. This gives one a capital letter and a full stop.
    fn sentence(&self) -> Message {
        msg!("sentence", clause = self.message())
    }
}

impl Message {
    pub fn text(text: impl std::fmt::Display) -> Self {
        Self::Text(text.to_string())
    }

    pub fn list(items: impl IntoIterator<Item: ToMessage>) -> Self {
        Self::List(items.into_iter().map(|item| item.message()).collect())
    }
}

impl Default for Message {
    fn default() -> Self {
        Self::Text(String::new())
    }
}

impl ToMessage for Message {
    fn message(&self) -> Message {
        self.clone()
    }
}

impl<T: ToMessage + ?Sized> ToMessage for &T {
    fn message(&self) -> Message {
        (**self).message()
    }
}

impl ToMessage for Path {
    fn message(&self) -> Message {
        Message::text(self.display())
    }
}

impl ToMessage for PathBuf {
    fn message(&self) -> Message {
        self.as_path().message()
    }
}

macro_rules! to_message {
    ($make:expr => $($source:ty),*) => {
        $(impl ToMessage for $source {
            fn message(&self) -> Message {
                $make(self)
            }
        })*
    };
}

to_message!(Message::text => str, String, char, std::io::Error);
to_message!(|&number| Message::Number(i128::from(number)) => u16, u32, u64, i32, i64);
to_message!(|&number| Message::Number(number as i128) => usize);
