//! Types that are shared by the actions of several dialogs.

/// Whether a dialog stays open or closes after one of its actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Afterwards {
    StaysOpen,
    Closes,
}

/// Where a dialog puts the maze that it has made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    Append,
    Replace,
}
