//! The table of commands, with one row for each.

use super::HeldKeys::{Alt, Ctrl, CtrlShift, Shift};
use super::spec::CommandSpec;
use super::{Command, Group, Key};
use crate::maze::{Direction, Turn};
use crate::picture::Icon;
use crate::words::{Language, msg};
use crate::workbench::{Overlay, ThemeChoice, ViewPart};

impl Command {
    #[rustfmt::skip]
    #[expect(clippy::too_many_lines, reason = "it has one row for each command")]
    pub fn spec(self) -> CommandSpec {
        use Group::{Cursor, Edit, File, Mazes, Play, Puzzle, Tools, View};
        match self {
            Self::Tool(tool) => {
                let tool = tool.spec();
                Tools.row((tool.label)()).key(tool.key).icon(tool.icon).help((tool.hint)())
            }
            Self::Letter(letter) => Tools.row(msg!("jewel-title", jewel = letter.jewel())).key(Key::Place(letter.digit())),
            Self::MirrorLeftRight => Tools.row(msg!("mirror-left-right")).with(Alt, 'H').icon(Icon::MIRROR_LEFT_RIGHT),
            Self::MirrorTopBottom => Tools.row(msg!("mirror-top-bottom")).with(Alt, 'V').icon(Icon::MIRROR_TOP_BOTTOM),
            Self::FilledBox => Tools.row(msg!("filled-box")).with(Shift, 'R').icon(Icon::FILLED_BOX),
            Self::CarveStyle(style) => Tools.row(msg!("carve-style", style = style.label())),

            Self::MoveCursor(way) => Cursor.row(msg!("move-cursor")).key(Key::Arrow(way)).navigating().repeating(),
            Self::DrawToward(way) => Cursor.row(msg!("draw-while-moving")).with(Shift, Key::Arrow(way)).navigating().repeating(),
            Self::UseTool => Cursor.row(msg!("use-tool")).key("Enter").navigating(),
            Self::EraseAtCursor => Cursor.row(msg!("erase-at-cursor")).with(Shift, "Enter").navigating(),

            Self::Undo => Edit.row(msg!("undo")).with(Ctrl, 'Z').repeating(),
            Self::Redo => Edit.row(msg!("redo")).with(CtrlShift, 'Z').with(Ctrl, 'Y').repeating(),
            Self::Cut => Edit.row(msg!("cut")).with(Ctrl, 'X'),
            Self::Copy => Edit.row(msg!("copy")).with(Ctrl, 'C'),
            Self::CopyPicture => Edit.row(msg!("copy-picture")).help(msg!("copy-picture-help")),
            Self::Paste => Edit.row(msg!("paste")).with(Ctrl, 'V'),
            Self::Delete => Edit.row(msg!("delete")).key("Delete").key("Backspace"),
            Self::SelectAll => Edit.row(msg!("select-all")).with(Ctrl, 'A'),
            Self::Cancel => Edit.row(msg!("deselect")).key("Escape"),
            Self::TurnSelection(Turn::FlipLeftRight) => Edit.row(msg!("flip-selection-left-right")).with(Shift, 'H'),
            Self::TurnSelection(Turn::FlipTopBottom) => Edit.row(msg!("flip-selection-top-bottom")).with(Shift, 'V'),
            Self::TurnSelection(Turn::Clockwise) => Edit.row(msg!("rotate-selection-clockwise")).key('Z'),
            Self::TurnSelection(Turn::Anticlockwise) => Edit.row(msg!("rotate-selection-anticlockwise")).with(Shift, 'Z'),

            Self::AddMaze => Mazes.row(msg!("add-maze")).with(CtrlShift, 'N').icon(Icon::PLUS),
            Self::DuplicateMaze => Mazes.row(msg!("duplicate-maze")).with(Ctrl, 'D'),
            Self::CutMaze => Mazes.row(msg!("cut-maze")),
            Self::CopyMaze => Mazes.row(msg!("copy-maze")).help(msg!("copy-maze-help")),
            Self::RenameMaze => Mazes.row(msg!("rename-maze")).key("F2"),
            Self::DeleteMaze => Mazes.row(msg!("delete-maze")),
            Self::SelectAllMazes => Mazes.row(msg!("select-all-mazes")),
            Self::EditBudget => Mazes.row(msg!("set-budget")).with(Ctrl, 'B'),
            Self::PreviousMaze => Mazes.row(msg!("previous-maze")).key("PageUp").always().repeating(),
            Self::NextMaze => Mazes.row(msg!("next-maze")).key("PageDown").always().repeating(),
            Self::MoveMazeUp => Mazes.row(msg!("move-maze-up")).with(Shift, "PageUp").repeating(),
            Self::MoveMazeDown => Mazes.row(msg!("move-maze-down")).with(Shift, "PageDown").repeating(),
            Self::SortByLevel => Mazes.row(msg!("sort-by-level")),
            Self::EditDetails => Mazes.row(msg!("edit-details")).help(msg!("edit-details-help")),
            Self::Resize => Mazes.row(msg!("resize-command")).with(Ctrl, 'R'),
            Self::Reshape(reshape) => Mazes.row(reshape.label()),

            Self::New => File.row(msg!("new")).with(Ctrl, 'N').always().while_typing(),
            Self::Open => File.row(msg!("open-command")).with(Ctrl, 'O').always().while_typing(),
            Self::Import => File.row(msg!("import-command")).with(Ctrl, 'I'),
            Self::Save => File.row(msg!("save")).with(Ctrl, 'S').always().while_typing(),
            Self::SaveAs => File.row(msg!("save-as")).with(CtrlShift, 'S').always().while_typing(),
            Self::Export => File.row(msg!("export-command")).with(CtrlShift, 'E').while_typing(),
            Self::RepeatExport => File.row(msg!("repeat-export")).with(Ctrl, 'E').while_typing(),
            Self::Print => File.row(msg!("print")).with(Ctrl, 'P').while_typing().help(msg!("print-help")),
            Self::Example(None) => File.row(msg!("all-examples")).always(),
            Self::Example(Some(example)) => File.row(example.spec().name).always(),
            Self::Quit => File.row(msg!("quit")).with(Ctrl, 'Q').always().while_typing(),

            Self::Overlay(Overlay::WhatIf) => Puzzle.row(msg!("what-if")).key('W')
                .help(msg!("what-if-help")),
            Self::Overlay(Overlay::Reach) => Puzzle.row(msg!("reach")).key('A')
                .help(msg!("reach-help")),
            Self::Replay => Puzzle.row(msg!("replay")).with(Shift, 'P').help(msg!("replay-help")),
            Self::PauseReplay => Puzzle.row(msg!("pause-replay")).key('K'),
            Self::Generate => Puzzle.row(msg!("generate-command")).with(Ctrl, 'G').while_typing(),
            Self::AddVariant => Puzzle.row(msg!("add-variant")).help(msg!("add-variant-help")),
            Self::PlaceJewels => Puzzle.row(msg!("place-jewels")).help(msg!("place-jewels-help")),
            Self::MakeHarder => Puzzle.row(msg!("make-harder")).help(msg!("make-harder-help")),
            Self::MakeEasier => Puzzle.row(msg!("make-easier")).help(msg!("make-easier-help")),
            Self::AddTrickyCases => Puzzle.row(msg!("add-tricky-cases"))
                .help(msg!("add-tricky-cases-help")),
            Self::AddContestSet => Puzzle.row(msg!("add-contest-tests"))
                .help(msg!("add-contest-tests-help")),
            Self::WorstCases => Puzzle.row(msg!("worst-cases")).help(msg!("worst-cases-help")),
            Self::StartTestFile => Puzzle.row(msg!("start-test-file")).help(msg!("start-test-file-help")),
            Self::Show(ViewPart::TestPanel) => Puzzle.row(msg!("test-solution")).with(Ctrl, 'T'),

            // Many keyboards need Shift to type a plus.
            Self::ZoomIn => View.row(msg!("zoom-in")).with(Ctrl, '+').with(Ctrl, '=').with(CtrlShift, '+').always().repeating(),
            Self::ZoomOut => View.row(msg!("zoom-out")).with(Ctrl, '-').always().repeating(),
            Self::Fit => View.row(msg!("fit")).with(Ctrl, Key::Place('0')).always().while_typing(),
            Self::FullScreen => View.row(msg!("full-screen")).key("F11").always().while_typing(),
            Self::Show(ViewPart::Route) => View.row(msg!("show-route")).key('O').help(msg!("show-route-help")),
            Self::Show(ViewPart::Values) => View.row(msg!("show-values")).key('V'),
            Self::Show(ViewPart::GridLines) => View.row(msg!("show-grid-lines")).key('G').always(),
            Self::ShowPicture => View.row(msg!("show-picture")).help(msg!("show-picture-help")),
            Self::Show(ViewPart::Rulers) => View.row(msg!("show-rulers")).always(),
            Self::Show(ViewPart::MazeList) => View.row(msg!("show-maze-list")).always(),
            Self::Theme(ThemeChoice::System) => View.row(msg!("theme-system")).always(),
            Self::Theme(ThemeChoice::Dark) => View.row(msg!("theme-dark")).always(),
            Self::Theme(ThemeChoice::Light) => View.row(msg!("theme-light")).always(),
            Self::Language(None) => View.row(msg!("language-system")).always(),
            Self::Language(Some(Language::English)) => View.row(msg!("language-english")).always(),
            Self::Language(Some(Language::Chinese)) => View.row(msg!("language-chinese")).always(),
            Self::Scale(scale) => View.row(msg!("interface-scale", percent = scale.percent())).always(),
            Self::Menus => View.row(msg!("go-to-menus")).key("F10").always(),
            Self::Palette => View.row(msg!("palette")).with(Ctrl, 'K').always().while_typing(),
            Self::GettingStarted => View.row(msg!("getting-started")),
            Self::HowTo => View.row(msg!("how-to-command")).always(),
            Self::Shortcuts => View.row(msg!("shortcuts")).key("F1").always().while_typing(),
            Self::About => View.row(msg!("about")).always(),

            Self::Play => Play.row(msg!("play")).key('P').help(msg!("play-help")),
            Self::Walk(way) => Play.row(msg!("walk")).key(Key::Arrow(way)).key(Key::Place(wasd(way))).playing().navigating().repeating(),
            Self::TakeBack => Play.row(msg!("play-undo")).key("Backspace").with(Ctrl, 'Z').playing().repeating(),
            Self::Restart => Play.row(msg!("restart")).key('R').playing(),
            Self::Hint => Play.row(msg!("hint")).key('H').playing(),
            Self::Leave => Play.row(msg!("finish")).key("Enter").playing().navigating(),
            Self::ShowAnswer => Play.row(msg!("show-answer")).playing(),
            Self::StopPlaying => Play.row(msg!("stop-playing")).key("Escape").key('P').playing(),
        }
    }
}

impl Command {
    /// Returns whether the command changes only the current maze, and makes no sense for several.
    pub(super) fn takes_one_maze(self) -> bool {
        match self {
            Self::Reshape(reshape) => reshape.is_at_cursor(),
            _ => {
                matches!(
                    self,
                    Self::RenameMaze
                        | Self::AddVariant
                        | Self::PlaceJewels
                        | Self::MakeHarder
                        | Self::MakeEasier
                )
            }
        }
    }

    /// Returns whether the command can run without committing a stroke or a floating paste.
    pub(in crate::workbench) fn keeps_pending_edit(self) -> bool {
        use Command as C;
        matches!(self.spec().group, Group::Cursor | Group::View)
            || matches!(
                self,
                C::Undo | C::Cancel | C::Cut | C::Copy | C::Delete | C::TurnSelection(_)
            )
            || matches!(self, C::MirrorLeftRight | C::MirrorTopBottom | C::FilledBox)
            || matches!(self, C::Overlay(_) | C::Replay | C::PauseReplay | C::Show(_))
    }
}

fn wasd(direction: Direction) -> char {
    match direction {
        Direction::Up => 'W',
        Direction::Left => 'A',
        Direction::Down => 'S',
        Direction::Right => 'D',
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workbench::commands::Mode;

    #[test]
    fn no_two_shortcuts_clash() {
        for other_mode in [Mode::Playing, Mode::Editing] {
            let mut taken = Vec::new();
            let specs = enum_iterator::all().map(Command::spec);
            for spec in specs.filter(|spec| spec.mode != other_mode) {
                for shortcut in spec.shortcuts {
                    assert!(!taken.contains(&shortcut), "{} reuses {shortcut:?}", spec.label);
                    taken.push(shortcut);
                }
            }
        }
    }
}
