//! How the parts of a maze, and their limits, are named in messages.

use super::judge::{self, Breach};
use super::limits::{MAX_AMOUNT, MAX_SIDE};
use super::{Budget, Jewel, LimitError, Marker, Missing, Pos, Size, Turn, Value};
use crate::words::{Message, ToMessage, msg};

impl ToMessage for Budget {
    fn message(&self) -> Message {
        self.get().message()
    }
}

impl ToMessage for Value {
    fn message(&self) -> Message {
        self.get().message()
    }
}

impl ToMessage for Size {
    fn message(&self) -> Message {
        Message::text(self)
    }
}

impl ToMessage for Jewel {
    fn message(&self) -> Message {
        self.letter().message()
    }
}

impl ToMessage for Pos {
    fn message(&self) -> Message {
        msg!("cell-position", row = self.y + 1, column = self.x + 1)
    }
}

impl ToMessage for Marker {
    fn message(&self) -> Message {
        match self {
            Self::Start => msg!("the-start"),
            Self::Exit => msg!("the-exit"),
            Self::Jewel(jewel) => msg!("the-jewel", jewel),
        }
    }
}

impl Marker {
    /// The marker's short name in messages: "the start", "the exit" or a letter such as "A".
    pub(crate) fn short_name(self) -> Message {
        self.jewel().map_or(self.message(), |jewel| jewel.message())
    }
}

impl ToMessage for Turn {
    fn message(&self) -> Message {
        match self {
            Self::FlipLeftRight => msg!("flip-left-right"),
            Self::FlipTopBottom => msg!("flip-top-bottom"),
            Self::Clockwise => msg!("rotate-clockwise"),
            Self::Anticlockwise => msg!("rotate-anticlockwise"),
        }
    }
}

impl ToMessage for Missing {
    fn message(&self) -> Message {
        match self {
            Self::Start => msg!("missing-start"),
            Self::Exit => msg!("missing-exit"),
        }
    }
}

impl ToMessage for LimitError {
    fn message(&self) -> Message {
        match self {
            Self::Width(found) => msg!("limit-width", found, most = MAX_SIDE),
            Self::Height(found) => msg!("limit-height", found, most = MAX_SIDE),
            Self::Budget(found) => msg!("limit-budget", found, most = MAX_AMOUNT),
            Self::Value(found) => msg!("limit-value", found, most = MAX_AMOUNT),
            Self::NoMazes => msg!("limit-no-mazes"),
            Self::TooManyMazes => msg!("limit-mazes"),
            Self::TooManyCells => msg!("limit-cells"),
        }
    }
}

impl ToMessage for Breach {
    fn message(&self) -> Message {
        match self {
            Self::Draft(missing) => msg!("breach-draft", missing),
            Self::Size(size) => msg!("breach-size", size, most = judge::MAX_SIDE),
            Self::Budget(budget) => msg!("breach-budget", budget, most = judge::MAX_BUDGET),
            Self::NoJewels => msg!("breach-no-jewels", most = judge::MAX_JEWELS),
            Self::Letters(letters) => msg!("breach-letters", letters),
            Self::Sum(sum) => msg!("breach-sum", sum),
        }
    }
}
