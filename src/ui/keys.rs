//! Matching key presses against shortcuts, and formatting shortcuts for display.

use eframe::egui::{self, Context, KeyboardShortcut, Modifiers};

use crate::workbench::commands::{Command, HeldKeys, Key, Shortcut};

pub fn to_egui(shortcut: Shortcut) -> KeyboardShortcut {
    let modifiers = match shortcut.held {
        HeldKeys::Nothing => Modifiers::NONE,
        HeldKeys::Shift => Modifiers::SHIFT,
        HeldKeys::Alt => Modifiers::ALT,
        HeldKeys::Ctrl => Modifiers::COMMAND,
        HeldKeys::CtrlShift => Modifiers::COMMAND | Modifiers::SHIFT,
    };
    let key = match shortcut.key {
        Key::Char(symbol) | Key::Place(symbol) => egui::Key::from_name(&symbol.to_string()),
        Key::Arrow(direction) => egui::Key::from_name(&format!("Arrow{direction:?}")),
        Key::Named(name) => egui::Key::from_name(name),
    };
    KeyboardShortcut::new(modifiers, key.expect("a test converts every shortcut"))
}

/// A key press, with the modifiers that were held.
#[derive(Clone, Copy)]
pub struct Press {
    pub typed: egui::Key,
    /// The physical key, named by what it types on a US keyboard.
    pub place: Option<egui::Key>,
    pub modifiers: Modifiers,
}

/// How well a key press matches a shortcut. If several shortcuts match, the earliest variant wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Place,
    Letter,
    /// The key is in the position of W, A, S or D, and types punctuation. Some layouts with no
    /// Latin letters do this: Hebrew has `'` in the position of W.
    PlaceOfSign,
}

impl Press {
    pub fn fit(self, shortcut: Shortcut) -> Option<Fit> {
        let KeyboardShortcut { modifiers, logical_key: wanted } = to_egui(shortcut);
        let is_typed = self.typed == wanted;
        let is_placed = self.place == Some(wanted);
        // Only letters and digits have a name of one character.
        let is_sign = self.typed.name().len() > 1;
        let is_exact = self.modifiers.matches_exact(modifiers);
        match shortcut.key {
            Key::Place(_) if is_placed && is_exact => Some(Fit::Place),
            // AZERTY and Czech keyboards need Shift to type a digit.
            Key::Place('0'..='9')
                if is_typed
                    && self.modifiers.matches_logically(modifiers)
                    && !self.modifiers.alt =>
            {
                Some(Fit::Letter)
            }
            Key::Place(_) if self.place.is_some() => None,
            _ if is_typed && is_exact => Some(Fit::Letter),
            Key::Char('W' | 'A' | 'S' | 'D') if is_placed && is_sign && is_exact => {
                Some(Fit::PlaceOfSign)
            }
            _ => None,
        }
    }
}

/// The command's first shortcut, as it is written on this platform.
pub fn shortcut_text(ctx: &Context, command: Command) -> Option<String> {
    let text = ctx.format_shortcut(&to_egui(*command.spec().shortcuts.first()?));
    let shorter =
        [("Escape", "Esc"), ("Page", "Pg"), ("PgDown", "PgDn"), ("Plus", "+"), ("Minus", "−")];
    Some(shorter.into_iter().fold(text, |text, (long, short)| text.replace(long, short)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shortcut_has_its_own_key_in_egui() {
        for shortcut in enum_iterator::all::<Command>().flat_map(|command| command.spec().shortcuts)
        {
            let name = to_egui(shortcut).logical_key.symbol_or_name().replace('−', "-");
            if let Key::Char(symbol) | Key::Place(symbol) = shortcut.key {
                assert_eq!(name, symbol.to_string());
            }
        }
    }
}
