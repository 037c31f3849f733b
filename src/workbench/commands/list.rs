//! The commands, in the order of the palette and the shortcut sheet.

use enum_iterator::Sequence;

use crate::editor::{Reshape, Tool};
use crate::generate::Style;
use crate::maze::{Direction, Jewel, Turn};
use crate::words::Language;
use crate::workbench::{Example, Overlay, ThemeChoice, ViewPart};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Sequence)]
pub enum Command {
    Tool(Tool),
    Letter(Letter),
    MirrorLeftRight,
    MirrorTopBottom,
    FilledBox,
    CarveStyle(Style),

    MoveCursor(Direction),
    DrawToward(Direction),
    UseTool,
    EraseAtCursor,

    Undo,
    Redo,
    Cut,
    Copy,
    CopyPicture,
    Paste,
    Delete,
    SelectAll,
    Cancel,
    TurnSelection(Turn),

    AddMaze,
    DuplicateMaze,
    CutMaze,
    CopyMaze,
    RenameMaze,
    DeleteMaze,
    SelectAllMazes,
    EditBudget,
    PreviousMaze,
    NextMaze,
    MoveMazeUp,
    MoveMazeDown,
    SortByLevel,
    EditDetails,
    Resize,
    Reshape(Reshape),

    New,
    Open,
    Import,
    Save,
    SaveAs,
    Export,
    RepeatExport,
    Print,
    /// Opens one example, or all the single-maze examples for `None`.
    Example(Option<Example>),
    Quit,

    Overlay(Overlay),
    Replay,
    ShowPicture,
    PauseReplay,
    Generate,
    MakeEasier,
    MakeHarder,
    AddVariant,
    PlaceJewels,
    AddTrickyCases,
    AddContestSet,
    WorstCases,
    StartTestFile,

    ZoomIn,
    ZoomOut,
    Fit,
    FullScreen,
    Show(ViewPart),
    Theme(ThemeChoice),
    /// Sets the interface language. `None` means the system's language.
    Language(Option<Language>),
    Scale(Scale),
    Menus,
    Palette,
    GettingStarted,
    HowTo,
    Shortcuts,
    About,

    Play,
    Walk(Direction),
    TakeBack,
    Restart,
    Hint,
    Leave,
    ShowAnswer,
    StopPlaying,
}

/// A jewel's letter, as an enum that can be iterated. [`Jewel`] is public API, so it does not
/// implement `Sequence` itself.
#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Sequence)]
pub enum Letter { A, B, C, D, E, F, G, H, I, J }

impl Letter {
    pub fn jewel(self) -> Jewel {
        Jewel::all().nth(self as usize).expect("there is a jewel for each letter")
    }

    /// Returns the letter's shortcut digit: 1 to 9 and then 0, in keyboard order.
    pub(super) fn digit(self) -> char {
        char::from(b"1234567890"[self as usize])
    }
}

/// The size of the interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Sequence)]
pub enum Scale {
    Small = 80,
    Normal = 100,
    Large = 125,
    Larger = 150,
    Huge = 175,
    Double = 200,
}

impl Scale {
    pub fn percent(self) -> u16 {
        self as u16
    }
}
