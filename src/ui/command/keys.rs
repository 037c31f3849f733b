//! Each command's keys.

use eframe::egui::{Context, Key, KeyboardShortcut, Modifiers};

use super::{Command, Part};
use crate::editor::{Button, Tool};
use crate::maze::{Direction, Jewel, Turn};
use crate::ui::lens::Overlay;

impl Command {
    /// The first is the one shown.
    pub fn shortcuts(self) -> Vec<KeyboardShortcut> {
        let with = |modifiers| move |key| KeyboardShortcut::new(modifiers, key);
        let (plain, shift, alt) =
            (with(Modifiers::NONE), with(Modifiers::SHIFT), with(Modifiers::ALT));
        let (ctrl, ctrl_shift) =
            (with(Modifiers::COMMAND), with(Modifiers::COMMAND | Modifiers::SHIFT));
        vec![match self {
            Self::New => ctrl(Key::N),
            Self::Open => ctrl(Key::O),
            Self::Import => ctrl(Key::I),
            Self::Save => ctrl(Key::S),
            Self::SaveAs => ctrl_shift(Key::S),
            Self::Export => ctrl_shift(Key::E),
            Self::RepeatExport => ctrl(Key::E),
            Self::Quit => ctrl(Key::Q),
            Self::Undo => ctrl(Key::Z),
            Self::Redo => return vec![ctrl_shift(Key::Z), ctrl(Key::Y)],
            Self::Cut => ctrl(Key::X),
            Self::Copy => ctrl(Key::C),
            Self::Paste => ctrl(Key::V),
            Self::Delete => return vec![plain(Key::Delete), plain(Key::Backspace)],
            Self::SelectAll => ctrl(Key::A),
            Self::Cancel => plain(Key::Escape),
            Self::TurnSelection(Turn::FlipLeftRight) => shift(Key::H),
            Self::TurnSelection(Turn::FlipTopBottom) => shift(Key::V),
            Self::TurnSelection(Turn::Clockwise) => plain(Key::Z),
            Self::TurnSelection(Turn::Anticlockwise) => shift(Key::Z),
            Self::Tool(tool) => plain(tool_key(tool)),
            Self::MirrorLeftRight => alt(Key::H),
            Self::MirrorTopBottom => alt(Key::V),
            Self::FilledBox => shift(Key::R),
            Self::MoveCursor(direction) => plain(direction_keys(direction)[0]),
            Self::DrawToward(direction) => shift(direction_keys(direction)[0]),
            Self::UseTool(Button::Paint) | Self::Leave => plain(Key::Enter),
            Self::UseTool(Button::Erase) => shift(Key::Enter),
            Self::AddMaze => ctrl_shift(Key::N),
            Self::DuplicateMaze => ctrl(Key::D),
            Self::RenameMaze => plain(Key::F2),
            Self::PreviousMaze => plain(Key::PageUp),
            Self::NextMaze => plain(Key::PageDown),
            Self::MoveMazeUp => shift(Key::PageUp),
            Self::MoveMazeDown => shift(Key::PageDown),
            Self::Resize => ctrl(Key::R),
            Self::Generate => ctrl(Key::G),
            Self::Suggest => ctrl_shift(Key::G),
            Self::Overlay(Overlay::WhatIf) => plain(Key::W),
            Self::Overlay(Overlay::Reach) => plain(Key::A),
            Self::Replay => shift(Key::P),
            Self::PauseReplay => plain(Key::K),
            Self::EditBudget => ctrl(Key::B),
            Self::Menus => plain(Key::F10),
            Self::Show(Part::Route) => plain(Key::O),
            Self::Show(Part::Values) => plain(Key::V),
            Self::Show(Part::GridLines) => plain(Key::G),
            Self::Show(Part::TrialPanel) => ctrl(Key::T),
            // Many keyboards need Shift to type a plus.
            Self::ZoomIn => return vec![ctrl(Key::Plus), ctrl(Key::Equals), ctrl_shift(Key::Plus)],
            Self::ZoomOut => ctrl(Key::Minus),
            Self::Fit => ctrl(Key::Num0),
            Self::Palette => ctrl(Key::K),
            Self::Shortcuts => plain(Key::F1),
            Self::Play => plain(Key::P),
            Self::Walk(direction) => return direction_keys(direction).map(plain).to_vec(),
            Self::TakeBack => return vec![plain(Key::Backspace), ctrl(Key::Z)],
            Self::Restart => plain(Key::R),
            Self::Hint => plain(Key::H),
            Self::StopPlaying => return vec![plain(Key::Escape), plain(Key::P)],
            _ => return Vec::new(),
        }]
    }

    pub fn shortcut_text(self, ctx: &Context) -> Option<String> {
        let text = ctx.format_shortcut(self.shortcuts().first()?);
        Some(
            text.replace("Escape", "Esc")
                .replace("PageUp", "PgUp")
                .replace("PageDown", "PgDn")
                .replace("Plus", "+")
                .replace("Minus", "−"),
        )
    }

    /// Whether its keys also serve to move between controls and to press them.
    pub fn is_navigation(self) -> bool {
        matches!(
            self,
            Self::MoveCursor(_)
                | Self::DrawToward(_)
                | Self::UseTool(_)
                | Self::Walk(_)
                | Self::Leave
        )
    }

    /// Whether holding its key down should do it again and again.
    pub fn repeats(self) -> bool {
        matches!(
            self,
            Self::MoveCursor(_)
                | Self::DrawToward(_)
                | Self::Walk(_)
                | Self::TakeBack
                | Self::Undo
                | Self::Redo
        ) || matches!(
            self,
            Self::PreviousMaze
                | Self::NextMaze
                | Self::MoveMazeUp
                | Self::MoveMazeDown
                | Self::ZoomIn
                | Self::ZoomOut
        )
    }

    /// Whether its keys mean nothing to a text field.
    pub fn works_while_typing(self) -> bool {
        matches!(
            self,
            Self::New
                | Self::Open
                | Self::Save
                | Self::SaveAs
                | Self::Export
                | Self::RepeatExport
                | Self::Quit
                | Self::Shortcuts
        ) || matches!(self, Self::Palette | Self::Generate | Self::Fit)
    }
}

fn tool_key(tool: Tool) -> Key {
    const DIGITS: [Key; Jewel::COUNT] = [
        Key::Num1,
        Key::Num2,
        Key::Num3,
        Key::Num4,
        Key::Num5,
        Key::Num6,
        Key::Num7,
        Key::Num8,
        Key::Num9,
        Key::Num0,
    ];
    match tool {
        Tool::Wall => Key::B,
        Tool::Erase => Key::E,
        Tool::Line => Key::L,
        Tool::Box => Key::R,
        Tool::Fill => Key::F,
        Tool::Select => Key::M,
        Tool::Start => Key::S,
        Tool::Exit => Key::X,
        Tool::Jewel(None) => Key::J,
        Tool::Jewel(Some(jewel)) => DIGITS[jewel.index()],
    }
}

fn direction_keys(direction: Direction) -> [Key; 2] {
    match direction {
        Direction::Up => [Key::ArrowUp, Key::W],
        Direction::Down => [Key::ArrowDown, Key::S],
        Direction::Left => [Key::ArrowLeft, Key::A],
        Direction::Right => [Key::ArrowRight, Key::D],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::command::Mode;

    #[test]
    fn no_two_shortcuts_clash() {
        for other_mode in [Mode::Playing, Mode::Editing] {
            let mut taken = Vec::new();
            for command in Command::all().filter(|command| command.mode() != other_mode) {
                for shortcut in command.shortcuts() {
                    assert!(!taken.contains(&shortcut), "{command:?} reuses {shortcut:?}");
                    taken.push(shortcut);
                }
            }
        }
    }
}
