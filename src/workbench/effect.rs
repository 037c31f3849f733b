//! Effects: requests that only the window can carry out, such as opening a file dialog.

use std::path::PathBuf;

use super::files::PathRequest;
use crate::maze::Area;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Open the system's file dialog, and answer with `FileAction::Picked`.
    PickPath(PathRequest),
    /// Close the system's file dialog, because the editor's own path prompt has been answered.
    ClosePicker,
    CopyText(String),
    CopyPicture(image::RgbaImage),
    /// Open this file in the system's viewer for its kind.
    ViewFile(PathBuf),
    /// Read the clipboard, and answer with `Edit::Paste`.
    RequestPaste,
    Focus(Focus),
    View(ViewChange),
    /// Enter or leave full screen, and answer with `Action::WindowIsFullScreen`.
    FullScreen(bool),
    Close,
}

/// A control that can be given keyboard focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Name,
    Budget,
    Suggestion,
    Menus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewChange {
    ZoomIn,
    ZoomOut,
    Fit,
    /// Scroll the board until this area is visible.
    Reveal(Area),
}
