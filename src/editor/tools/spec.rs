//! The description of a tool: its name, key, icon and behaviour.

use super::{Stroke, ToolOptions};
use crate::maze::{Grid, Marker};
use crate::picture::Icon;
use crate::words::Message;

pub struct ToolSpec {
    pub label: fn() -> Message,
    /// For the tooltip and the status bar.
    pub hint: fn() -> Message,
    pub key: char,
    pub icon: Icon,
    pub behaviour: Behaviour,
}

#[derive(Clone, Copy)]
pub enum Behaviour {
    Paints(PaintRule),
    /// Puts down the marker that the function names, unless there is none left.
    Places(fn(&Grid, ToolOptions) -> Option<Marker>),
    Selects,
}

#[derive(Clone, Copy)]
pub struct PaintRule {
    pub extent: StrokeCells,
    /// Names its step in the history.
    pub undo_label: fn() -> Message,
    /// Changes the grid as it was before the press. This alone makes the hover, the preview and
    /// the result, so they cannot differ.
    pub paint: fn(&Stroke, &mut Grid),
}

/// Which cells of a stroke decide what is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrokeCells {
    /// All that the pointer passes.
    Path,
    /// Its two ends. With Shift, the first is the last cell painted.
    Ends,
    /// Its two ends, as the corners of a rectangle.
    Corners,
    /// The area that it ends in, which takes a search to find.
    Area,
    /// The area that it ends in, filled at random. Another click on that area rerolls it.
    Reroll,
}

impl ToolSpec {
    pub fn extent(&self) -> Option<StrokeCells> {
        match self.behaviour {
            Behaviour::Paints(painter) => Some(painter.extent),
            Behaviour::Places(_) | Behaviour::Selects => None,
        }
    }

    pub fn is_mirrored(&self) -> bool {
        self.extent().is_some()
    }

    /// Whether the keyboard takes one Enter to begin and another to end.
    pub fn needs_two_cells(&self) -> bool {
        matches!(self.behaviour, Behaviour::Selects)
            || matches!(self.extent(), Some(StrokeCells::Ends | StrokeCells::Corners))
    }

    /// Whether it paints a shape that should be set apart from the walls until it lands.
    pub fn paints_shape(&self) -> bool {
        self.extent().is_some_and(|extent| extent != StrokeCells::Path)
    }

    /// Shapes and selections often begin on a marker, so those tools never pick one up.
    pub fn grabs_markers(&self) -> bool {
        matches!(self.behaviour, Behaviour::Places(_)) || self.extent() == Some(StrokeCells::Path)
    }
}
