//! The table of commands, with one row for each.

use super::HeldKeys::{Alt, Ctrl, CtrlShift, Shift};
use super::spec::CommandSpec;
use super::{Command, Group, Key};
use crate::maze::{Direction, Turn};
use crate::picture::Icon;
use crate::workbench::{Overlay, ThemeChoice, ViewPart, WallChange};

impl Command {
    #[rustfmt::skip]
    pub fn spec(self) -> CommandSpec {
        use Group::{Cursor, Edit, File, Mazes, Play, Puzzle, Tools, View};
        match self {
            Self::Tool(tool) => {
                let tool = tool.spec();
                Tools.row(tool.label).key(tool.key).icon(tool.icon).help(tool.hint)
            }
            Self::Letter(letter) => Tools.row(format!("Jewel {}", letter.jewel())).key(Key::Place(letter.digit())),
            Self::MirrorLeftRight => Tools.row("Mirror Left–Right").with(Alt, 'H').icon(Icon::MIRROR_LEFT_RIGHT),
            Self::MirrorTopBottom => Tools.row("Mirror Top–Bottom").with(Alt, 'V').icon(Icon::MIRROR_TOP_BOTTOM),
            Self::FilledBox => Tools.row("Filled Boxes").with(Shift, 'R').icon(Icon::FILLED_BOX),
            Self::CarveStyle(style) => Tools.row(format!("Carve {}", style.label())),

            Self::MoveCursor(way) => Cursor.row("Move Cursor or Selection").key(Key::Arrow(way)).navigating().repeating(),
            Self::DrawToward(way) => Cursor.row("Draw While Moving").with(Shift, Key::Arrow(way)).navigating().repeating(),
            Self::UseTool => Cursor.row("Use Tool at Cursor").key("Enter").navigating(),
            Self::EraseAtCursor => Cursor.row("Erase at Cursor").with(Shift, "Enter").navigating(),

            Self::Undo => Edit.row("Undo").with(Ctrl, 'Z').repeating(),
            Self::Redo => Edit.row("Redo").with(CtrlShift, 'Z').with(Ctrl, 'Y').repeating(),
            Self::Cut => Edit.row("Cut").with(Ctrl, 'X'),
            Self::Copy => Edit.row("Copy").with(Ctrl, 'C'),
            Self::Paste => Edit.row("Paste").with(Ctrl, 'V'),
            Self::Delete => Edit.row("Delete").key("Delete").key("Backspace"),
            Self::SelectAll => Edit.row("Select All").with(Ctrl, 'A'),
            Self::Cancel => Edit.row("Cancel or Deselect").key("Escape"),
            Self::TurnSelection(Turn::FlipLeftRight) => Edit.row("Flip Selection Left–Right").with(Shift, 'H'),
            Self::TurnSelection(Turn::FlipTopBottom) => Edit.row("Flip Selection Top–Bottom").with(Shift, 'V'),
            Self::TurnSelection(Turn::Clockwise) => Edit.row("Rotate Selection Clockwise").key('Z'),
            Self::TurnSelection(Turn::Anticlockwise) => Edit.row("Rotate Selection Anticlockwise").with(Shift, 'Z'),

            Self::AddMaze => Mazes.row("Add Maze").with(CtrlShift, 'N').icon(Icon::PLUS),
            Self::DuplicateMaze => Mazes.row("Duplicate Maze").with(Ctrl, 'D'),
            Self::CutMaze => Mazes.row("Cut Maze"),
            Self::CopyMaze => Mazes.row("Copy Maze").help("With its name, notes, budget and values"),
            Self::RenameMaze => Mazes.row("Rename Maze").key("F2"),
            Self::DeleteMaze => Mazes.row("Delete Maze"),
            Self::EditBudget => Mazes.row("Set Budget").with(Ctrl, 'B'),
            Self::PreviousMaze => Mazes.row("Previous Maze").key("PageUp").always().repeating(),
            Self::NextMaze => Mazes.row("Next Maze").key("PageDown").always().repeating(),
            Self::MoveMazeUp => Mazes.row("Move Maze Up").with(Shift, "PageUp").repeating(),
            Self::MoveMazeDown => Mazes.row("Move Maze Down").with(Shift, "PageDown").repeating(),
            Self::SortByDepth => Mazes.row("Sort by Depth"),
            Self::Resize => Mazes.row("Resize…").with(Ctrl, 'R'),
            Self::Reshape(reshape) => Mazes.row(reshape.label()),

            Self::New => File.row("New").with(Ctrl, 'N').always().while_typing(),
            Self::Open => File.row("Open…").with(Ctrl, 'O').always().while_typing(),
            Self::Import => File.row("Import…").with(Ctrl, 'I'),
            Self::Save => File.row("Save").with(Ctrl, 'S').always().while_typing(),
            Self::SaveAs => File.row("Save As…").with(CtrlShift, 'S').always().while_typing(),
            Self::Export => File.row("Export…").with(CtrlShift, 'E').while_typing(),
            Self::RepeatExport => File.row("Repeat Export").with(Ctrl, 'E').while_typing(),
            Self::Example(None) => File.row("All Examples").always(),
            Self::Example(Some(example)) => File.row(&example.maze().name).always(),
            Self::Quit => File.row("Quit").with(Ctrl, 'Q').always().while_typing(),

            Self::Overlay(Overlay::WhatIf) => Puzzle.row("What If").key('W')
                .help("Mark each cell where adding or removing a wall would change the score"),
            Self::Overlay(Overlay::Reach) => Puzzle.row("Reach").key('A')
                .help("Shade the cells that a route within the budget can visit"),
            Self::Replay => Puzzle.row("Replay").with(Shift, 'P').help("Watch a walker follow the best route"),
            Self::PauseReplay => Puzzle.row("Pause or Resume Replay").key('K'),
            Self::ChangeWall(WallChange::Raise) => Puzzle.row("Raise the Score Most")
                .help("Add or remove the one wall that raises the best score most"),
            Self::ChangeWall(WallChange::Lower) => Puzzle.row("Lower the Score Most")
                .help("Add the one wall that lowers the best score most and keeps the maze solvable"),
            Self::Generate => Puzzle.row("Generate…").with(Ctrl, 'G').while_typing(),
            Self::Tune => Puzzle.row("Tune…").with(CtrlShift, 'G').while_typing()
                .help("Keep your walls, and search for a budget, values or places that make the puzzle deeper"),
            Self::AddTrickyCases => Puzzle.row("Add Tricky Cases")
                .help("Append cases aimed at the mistakes that solutions make"),
            Self::AddContestSet => Puzzle.row("Add Contest Set")
                .help("Append 20 files of cases that no wrong or slow solution should pass"),
            Self::Show(ViewPart::TrialPanel) => Puzzle.row("Test a Solution").with(Ctrl, 'T'),

            // Many keyboards need Shift to type a plus.
            Self::ZoomIn => View.row("Zoom In").with(Ctrl, '+').with(Ctrl, '=').with(CtrlShift, '+').always().repeating(),
            Self::ZoomOut => View.row("Zoom Out").with(Ctrl, '-').always().repeating(),
            Self::Fit => View.row("Fit to Window").with(Ctrl, Key::Place('0')).always().while_typing(),
            Self::Show(ViewPart::Route) => View.row("Route").key('O').help("Draw the best route"),
            Self::Show(ViewPart::Values) => View.row("Values").key('V'),
            Self::Show(ViewPart::GridLines) => View.row("Grid Lines").key('G').always(),
            Self::Show(ViewPart::Rulers) => View.row("Row and Column Numbers").always(),
            Self::Show(ViewPart::MazeList) => View.row("Maze List").always(),
            Self::Theme(ThemeChoice::System) => View.row("System Theme").always(),
            Self::Theme(ThemeChoice::Dark) => View.row("Dark Theme").always(),
            Self::Theme(ThemeChoice::Light) => View.row("Light Theme").always(),
            Self::Scale(scale) => View.row(format!("Interface Scale {}%", scale.percent())).always(),
            Self::Menus => View.row("Go to the Menus").key("F10").always(),
            Self::Palette => View.row("Command Palette…").with(Ctrl, 'K').always().while_typing(),
            Self::Shortcuts => View.row("Rules and Shortcuts").key("F1").always().while_typing(),
            Self::About => View.row("About jewelmaze").always(),

            Self::Play => Play.row("Play").key('P').help("Walk the maze yourself, with the answer hidden"),
            Self::Walk(way) => Play.row("Walk").key(Key::Arrow(way)).key(Key::Place(wasd(way))).playing().navigating().repeating(),
            Self::TakeBack => Play.row("Take Back").key("Backspace").with(Ctrl, 'Z').playing().repeating(),
            Self::Restart => Play.row("Restart").key('R').playing(),
            Self::Hint => Play.row("Hint").key('H').playing(),
            Self::Leave => Play.row("Leave by the Exit").key("Enter").playing().navigating(),
            Self::ShowAnswer => Play.row("Show the Answer").playing(),
            Self::StopPlaying => Play.row("Stop Playing").key("Escape").key('P').playing(),
        }
    }
}

impl Command {
    /// Whether it can be run in the middle of a stroke, or on a floating paste.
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
