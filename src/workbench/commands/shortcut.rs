//! Keyboard shortcuts, in types that do not depend on egui.

use crate::maze::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The key that types this digit, sign or upper-case letter.
    Char(char),
    /// The physical key at this character's position on a US keyboard, whatever the key types.
    Place(char),
    Arrow(Direction),
    /// A key that types nothing, by its name: "Enter", "Home", "F1".
    Named(&'static str),
}

/// The modifiers held with a key. Ctrl is Cmd on macOS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeldKeys {
    Nothing,
    Shift,
    Alt,
    Ctrl,
    CtrlShift,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut {
    pub held: HeldKeys,
    pub key: Key,
}

impl From<char> for Key {
    fn from(symbol: char) -> Self {
        Self::Char(symbol)
    }
}

impl From<&'static str> for Key {
    fn from(name: &'static str) -> Self {
        Self::Named(name)
    }
}
