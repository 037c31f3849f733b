//! What the dialogs' actions have in common.

/// What becomes of a dialog after one of its actions.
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
