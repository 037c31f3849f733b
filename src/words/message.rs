//! Messages for the user, which are translated only when they are shown.

use std::path::{Path, PathBuf};

/// A message that has not been translated yet. Lower layers return messages, so that the window can
/// show them in its own language. `Display` gives the English text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// A catalogue entry's id and its arguments, as built by [`msg!`].
    Entry {
        id: &'static str,
        arguments: Vec<(&'static str, Message)>,
    },
    Number(i128),
    /// Text that is the same in every language, such as a name, a path or a program's output.
    Text(String),
    /// A list of messages, which is shown as "a, b and c".
    List(Vec<Message>),
}

/// Builds a [`Message`] from a catalogue id and named arguments, as in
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

    /// Returns the message with a capital letter and a full stop. Errors and warnings are written
    /// as clauses, which have neither.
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
