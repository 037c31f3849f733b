//! Keys, in terms that owe nothing to the window's toolkit.

use crate::maze::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The key that types this digit, sign or upper-case letter.
    Char(char),
    /// The key that lies where a US keyboard has this one, whatever it types.
    Place(char),
    Arrow(Direction),
    Enter,
    Escape,
    Delete,
    Backspace,
    PageUp,
    PageDown,
    F1,
    F2,
    F10,
}

/// The modifiers held with a key. Ctrl is Cmd on macOS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    Nothing,
    Shift,
    Alt,
    Ctrl,
    CtrlShift,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut {
    pub held: Held,
    pub key: Key,
}

impl From<char> for Key {
    fn from(symbol: char) -> Self {
        Self::Char(symbol)
    }
}
