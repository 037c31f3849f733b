//! The description of a command: its label, icon, keys and mode.

use enum_iterator::Sequence;

use super::{HeldKeys, Key, Shortcut};
use crate::picture::Icon;
use crate::words::{Message, msg};

pub struct CommandSpec {
    pub label: Message,
    /// A sentence for the tooltip, if the label needs more explanation.
    pub help: Option<Message>,
    pub icon: Icon,
    pub group: Group,
    pub mode: Mode,
    /// The command's shortcuts. Menus and tooltips show only the first shortcut.
    pub shortcuts: Vec<Shortcut>,
    /// Whether holding the shortcut down repeats the command.
    pub repeats: bool,
    /// Whether the shortcuts work while a text field has focus, since the field does not use them.
    pub works_while_typing: bool,
    /// Whether the shortcut keys are also used to move between controls and to press them.
    pub is_navigation: bool,
}

/// A heading of the shortcut sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Sequence)]
pub enum Group {
    Tools,
    Cursor,
    Edit,
    Mazes,
    File,
    Puzzle,
    View,
    Play,
}

/// The mode in which a command is available and its shortcuts are active.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Editing,
    Playing,
    Always,
}

impl Group {
    pub fn title(self) -> Message {
        match self {
            Self::Tools => msg!("group-tools"),
            Self::Cursor => msg!("group-cursor"),
            Self::Edit => msg!("menu-edit"),
            Self::Mazes => msg!("mazes"),
            Self::File => msg!("menu-file"),
            Self::Puzzle => msg!("group-puzzle"),
            Self::View => msg!("menu-view"),
            Self::Play => msg!("play"),
        }
    }

    /// Starts a row of the command table. By default a command is for editing and has no shortcut.
    pub(super) fn row(self, label: Message) -> CommandSpec {
        CommandSpec {
            label,
            help: None,
            icon: Icon::BLANK,
            group: self,
            mode: Mode::Editing,
            shortcuts: Vec::new(),
            repeats: false,
            works_while_typing: false,
            is_navigation: false,
        }
    }
}

impl CommandSpec {
    pub(super) fn key(self, key: impl Into<Key>) -> Self {
        self.with(HeldKeys::Nothing, key)
    }

    pub(super) fn with(mut self, held: HeldKeys, key: impl Into<Key>) -> Self {
        self.shortcuts.push(Shortcut { held, key: key.into() });
        self
    }

    pub(super) fn help(self, help: Message) -> Self {
        Self { help: Some(help), ..self }
    }

    pub(super) fn icon(self, icon: Icon) -> Self {
        Self { icon, ..self }
    }

    pub(super) fn always(self) -> Self {
        Self { mode: Mode::Always, ..self }
    }

    pub(super) fn playing(self) -> Self {
        Self { mode: Mode::Playing, ..self }
    }

    pub(super) fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub(super) fn while_typing(self) -> Self {
        Self { works_while_typing: true, ..self }
    }

    pub(super) fn navigating(self) -> Self {
        Self { is_navigation: true, ..self }
    }
}
