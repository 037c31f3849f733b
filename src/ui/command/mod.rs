//! The one table of what the user can ask for. Menus, toolbar, tooltips, the palette and the
//! shortcut sheet all read it.

mod keys;
mod state;

use eframe::egui::ThemePreference;

use super::lens::Overlay;
use crate::editor::examples::EXAMPLES;
use crate::editor::{Button, Reshape, Tool};
use crate::maze::{Direction, Jewel, Turn};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    New,
    Open,
    /// One example by its index, or all of them.
    Example(Option<usize>),
    Import,
    Save,
    SaveAs,
    Export,
    RepeatExport,
    Quit,

    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Delete,
    SelectAll,
    Cancel,
    TurnSelection(Turn),

    Tool(Tool),
    MirrorLeftRight,
    MirrorTopBottom,
    FilledBox,
    MoveCursor(Direction),
    DrawToward(Direction),
    UseTool(Button),

    AddMaze,
    DuplicateMaze,
    RenameMaze,
    DeleteMaze,
    PreviousMaze,
    NextMaze,
    MoveMazeUp,
    MoveMazeDown,
    EditBudget,
    Resize,
    Reshape(Reshape),

    Generate,
    Suggest,
    AddTrickyCases,
    RaiseScore,
    LowerScore,
    Overlay(Overlay),
    Replay,
    PauseReplay,
    Show(Part),

    ZoomIn,
    ZoomOut,
    Fit,
    Theme(ThemePreference),
    /// In percent.
    Scale(u16),
    Menus,
    Palette,
    Shortcuts,
    About,

    Play,
    Walk(Direction),
    TakeBack,
    Restart,
    Hint,
    Leave,
    StopPlaying,
}

/// Something that the window can do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Route,
    Values,
    GridLines,
    Rulers,
    MazeList,
    TrialPanel,
}

/// When a command applies, and so when its keys are its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Editing,
    Playing,
    Always,
}

/// The commands under one heading of the shortcut sheet.
pub struct Group {
    pub title: &'static str,
    pub commands: Vec<Command>,
}

impl Command {
    pub const THEMES: [Self; 3] = [
        Self::Theme(ThemePreference::System),
        Self::Theme(ThemePreference::Dark),
        Self::Theme(ThemePreference::Light),
    ];
    pub const SCALES: [Self; 6] = [
        Self::Scale(80),
        Self::Scale(100),
        Self::Scale(125),
        Self::Scale(150),
        Self::Scale(175),
        Self::Scale(200),
    ];
    pub const LAYERS: [Self; 5] = [
        Self::Show(Part::Route),
        Self::Show(Part::Values),
        Self::Show(Part::GridLines),
        Self::Show(Part::Rulers),
        Self::Show(Part::MazeList),
    ];

    pub fn examples() -> Vec<Self> {
        (0..EXAMPLES.len()).map(Some).chain([None]).map(Self::Example).collect()
    }

    #[rustfmt::skip]
    pub fn groups() -> [Group; 8] {
        use Command as C;
        let group = |title, parts: &[&[Self]]| Group { title, commands: parts.concat() };
        let letters: Vec<Self> =
            Jewel::all().map(|jewel| C::Tool(Tool::Jewel(Some(jewel)))).collect();
        let reshapes: Vec<Self> = Reshape::all().map(C::Reshape).collect();
        [
            group("Tools", &[
                &Tool::ALL.map(C::Tool), &letters,
                &[C::MirrorLeftRight, C::MirrorTopBottom, C::FilledBox],
            ]),
            group("Cell cursor", &[
                &Direction::ALL.map(C::MoveCursor), &Direction::ALL.map(C::DrawToward),
                &[Button::Paint, Button::Erase].map(C::UseTool),
            ]),
            group("Edit", &[
                &[C::Undo, C::Redo, C::Cut, C::Copy, C::Paste, C::Delete, C::SelectAll, C::Cancel],
                &Turn::ALL.map(C::TurnSelection),
            ]),
            group("Mazes", &[
                &[C::AddMaze, C::DuplicateMaze, C::RenameMaze, C::DeleteMaze, C::EditBudget],
                &[C::PreviousMaze, C::NextMaze, C::MoveMazeUp, C::MoveMazeDown, C::Resize],
                &reshapes,
            ]),
            group("File", &[
                &[C::New, C::Open, C::Import, C::Save, C::SaveAs, C::Export, C::RepeatExport],
                &C::examples(), &[C::Quit],
            ]),
            group("Puzzle", &[
                &[C::Overlay(Overlay::WhatIf), C::Overlay(Overlay::Reach), C::Replay],
                &[C::PauseReplay, C::RaiseScore, C::LowerScore, C::Generate, C::Suggest],
                &[C::AddTrickyCases, C::Show(Part::TrialPanel)],
            ]),
            group("View", &[
                &[C::ZoomIn, C::ZoomOut, C::Fit], &C::LAYERS, &C::THEMES, &C::SCALES,
                &[C::Menus, C::Palette, C::Shortcuts, C::About],
            ]),
            group("Play", &[
                &[C::Play], &Direction::ALL.map(C::Walk),
                &[C::TakeBack, C::Restart, C::Hint, C::Leave, C::StopPlaying],
            ]),
        ]
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::groups().into_iter().flat_map(|group| group.commands)
    }

    pub fn label(self) -> String {
        let fixed = match self {
            Self::New => "New",
            Self::Open => "Open…",
            Self::Example(Some(index)) => {
                return EXAMPLES.get(index).map(|maze| maze.title(index)).unwrap_or_default();
            }
            Self::Example(None) => "All Examples",
            Self::Import => "Import…",
            Self::Save => "Save",
            Self::SaveAs => "Save As…",
            Self::Export => "Export…",
            Self::RepeatExport => "Repeat Export",
            Self::Quit => "Quit",
            Self::Undo => "Undo",
            Self::Redo => "Redo",
            Self::Cut => "Cut",
            Self::Copy => "Copy",
            Self::Paste => "Paste",
            Self::Delete => "Delete",
            Self::SelectAll => "Select All",
            Self::Cancel => "Cancel or Deselect",
            Self::TurnSelection(turn) => return turn.label().replacen(' ', " Selection ", 1),
            Self::Tool(Tool::Jewel(Some(jewel))) => return format!("Jewel {jewel}"),
            Self::Tool(tool) => tool.label(),
            Self::MirrorLeftRight => "Mirror Left–Right",
            Self::MirrorTopBottom => "Mirror Top–Bottom",
            Self::FilledBox => "Filled Boxes",
            Self::MoveCursor(_) => "Move Cursor or Selection",
            Self::DrawToward(_) => "Draw While Moving",
            Self::UseTool(Button::Paint) => "Use Tool at Cursor",
            Self::UseTool(Button::Erase) => "Erase at Cursor",
            Self::AddMaze => "Add Maze",
            Self::DuplicateMaze => "Duplicate Maze",
            Self::RenameMaze => "Rename Maze",
            Self::DeleteMaze => "Delete Maze",
            Self::PreviousMaze => "Previous Maze",
            Self::NextMaze => "Next Maze",
            Self::MoveMazeUp => "Move Maze Up",
            Self::MoveMazeDown => "Move Maze Down",
            Self::Resize => "Resize…",
            Self::Reshape(reshape) => reshape.label(),
            Self::Generate => "Generate…",
            Self::Suggest => "Suggest Jewels and Budget…",
            Self::AddTrickyCases => "Add Tricky Cases",
            Self::RaiseScore => "Raise the Score Most",
            Self::LowerScore => "Lower the Score Most",
            Self::Overlay(Overlay::WhatIf) => "What If",
            Self::Overlay(Overlay::Reach) => "Reach",
            Self::Replay => "Replay",
            Self::PauseReplay => "Pause or Resume Replay",
            Self::EditBudget => "Set Budget",
            Self::Menus => "Go to the Menus",
            Self::Show(Part::Route) => "Route",
            Self::Show(Part::Values) => "Values",
            Self::Show(Part::GridLines) => "Grid Lines",
            Self::Show(Part::Rulers) => "Row and Column Numbers",
            Self::Show(Part::MazeList) => "Maze List",
            Self::Show(Part::TrialPanel) => "Test a Solution",
            Self::ZoomIn => "Zoom In",
            Self::ZoomOut => "Zoom Out",
            Self::Fit => "Fit to Window",
            Self::Theme(ThemePreference::System) => "System Theme",
            Self::Theme(ThemePreference::Dark) => "Dark Theme",
            Self::Theme(ThemePreference::Light) => "Light Theme",
            Self::Scale(percent) => return format!("Interface Scale {percent}%"),
            Self::Palette => "Command Palette…",
            Self::Shortcuts => "Keyboard Shortcuts",
            Self::About => "About jewelmaze",
            Self::Play => "Play",
            Self::Walk(_) => "Walk",
            Self::TakeBack => "Take Back",
            Self::Restart => "Restart",
            Self::Hint => "Hint",
            Self::Leave => "Leave by the Exit",
            Self::StopPlaying => "Stop Playing",
        };
        fixed.to_owned()
    }

    /// A sentence for the tooltip, where the label does not say it all.
    pub fn help(self) -> Option<&'static str> {
        Some(match self {
            Self::Tool(tool) => tool.hint(),
            Self::Show(Part::Route) => "Draw the best route",
            Self::Overlay(Overlay::WhatIf) => {
                "Mark each cell where adding or removing a wall would change the score"
            }
            Self::Overlay(Overlay::Reach) => {
                "Shade the cells that a route within the budget can visit"
            }
            Self::RaiseScore => "Add or remove the one wall that raises the best score most",
            Self::LowerScore => {
                "Add the one wall that lowers the best score most and keeps the maze solvable"
            }
            Self::Replay => "Watch a walker follow the best route",
            Self::Play => "Walk the maze yourself, with the answer hidden",
            Self::AddTrickyCases => "Append cases aimed at the mistakes that solutions make",
            _ => return None,
        })
    }

    #[rustfmt::skip]
    pub fn mode(self) -> Mode {
        match self {
            Self::Walk(_) | Self::TakeBack | Self::Restart | Self::Hint | Self::Leave
            | Self::StopPlaying => Mode::Playing,
            Self::New | Self::Open | Self::Example(_) | Self::Save | Self::SaveAs | Self::Quit
            | Self::PreviousMaze | Self::NextMaze | Self::ZoomIn | Self::ZoomOut | Self::Fit
            | Self::Show(Part::GridLines | Part::Rulers | Part::MazeList) | Self::Theme(_)
            | Self::Scale(_) | Self::Palette | Self::Shortcuts | Self::About
            | Self::Menus => Mode::Always,
            _ => Mode::Editing,
        }
    }
}
