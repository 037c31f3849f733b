//! Short messages that need no answer.

use std::path::PathBuf;

use crate::editor::Moment;
use crate::words::Message;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NoticeId(u64);

pub struct Notice {
    pub id: NoticeId,
    pub text: Message,
    /// A file that the notice offers to open.
    pub file: Option<PathBuf>,
    /// The revision and maze that the notice is about, if the next edit would make the notice
    /// untrue.
    about: Option<Moment>,
}

#[derive(Default)]
pub struct Notices {
    waiting: Vec<Notice>,
    last_id: NoticeId,
}

impl Notices {
    /// Returns the waiting notices, oldest first.
    pub fn all(&self) -> &[Notice] {
        &self.waiting
    }

    pub fn push(&mut self, text: Message) {
        self.add(text, None, None);
    }

    pub fn push_offering(&mut self, text: Message, file: PathBuf) {
        self.add(text, Some(file), None);
    }

    pub fn dismiss(&mut self, id: NoticeId) {
        self.waiting.retain(|notice| notice.id != id);
    }

    /// Adds notices about the document's current state, and drops notices about earlier states.
    pub fn follow(&mut self, now: Moment, texts: Vec<Message>) {
        self.waiting.retain(|notice| notice.about.is_none_or(|moment| moment == now));
        for text in texts {
            self.add(text, None, Some(now));
        }
    }

    fn add(&mut self, text: Message, file: Option<PathBuf>, about: Option<Moment>) {
        self.waiting.retain(|notice| notice.text != text);
        self.last_id.0 += 1;
        self.waiting.push(Notice { id: self.last_id, text, file, about });
    }
}
