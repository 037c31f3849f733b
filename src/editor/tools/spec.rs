//! The description of a tool: its name, key, icon and behaviour.

use super::{Stroke, ToolOptions};
use crate::maze::{Grid, Marker};
use crate::picture::Icon;
use crate::words::Message;

pub struct ToolSpec {
    pub label: fn() -> Message,
    /// Returns the help text that the tooltip and the status bar show.
    pub hint: fn() -> Message,
    pub key: char,
    pub icon: Icon,
    pub behaviour: Behaviour,
}

#[derive(Clone, Copy)]
pub enum Behaviour {
    Paints(PaintRule),
    /// The tool places the marker that the function returns. `None` means that no marker is left.
    Places(fn(&Grid, ToolOptions) -> Option<Marker>),
    Selects,
    DrawsAnswer,
}

#[derive(Clone, Copy)]
pub struct PaintRule {
    pub extent: StrokeCells,
    /// Returns the name of the stroke's step in the undo history.
    pub undo_label: fn() -> Message,
    /// Applies the stroke to the grid as it was before the press. The hover, the preview and the
    /// result all come from this function, so they cannot differ.
    pub paint: fn(&Stroke, &mut Grid),
}

/// Which of the cells that the pointer passes during a stroke are given to the tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrokeCells {
    /// The tool uses every cell that the pointer passes.
    Path,
    /// The tool uses the stroke's two ends. With Shift, the first end is the last cell painted.
    Ends,
    /// The tool uses the stroke's two ends as the corners of a rectangle.
    Corners,
    /// The tool uses the connected area in which the stroke ends, which takes a search to find.
    Area,
    /// The tool randomly fills the area in which the stroke ends. Another click there rerolls it.
    Reroll,
}

impl ToolSpec {
    pub fn extent(&self) -> Option<StrokeCells> {
        match self.behaviour {
            Behaviour::Paints(painter) => Some(painter.extent),
            Behaviour::Places(_) | Behaviour::Selects | Behaviour::DrawsAnswer => None,
        }
    }

    pub fn is_mirrored(&self) -> bool {
        self.extent().is_some()
    }

    /// Returns whether using the tool by keyboard takes one Enter to begin and another to end.
    pub fn needs_two_cells(&self) -> bool {
        matches!(self.behaviour, Behaviour::Selects | Behaviour::DrawsAnswer)
            || matches!(self.extent(), Some(StrokeCells::Ends | StrokeCells::Corners))
    }

    /// Returns whether the tool paints a shape, whose preview should look different from walls
    /// until it is committed.
    pub fn paints_shape(&self) -> bool {
        self.extent().is_some_and(|extent| extent != StrokeCells::Path)
    }

    /// Returns whether pressing on a marker picks the marker up. Shapes and selections often begin
    /// on a marker, so those tools never do.
    pub fn grabs_markers(&self) -> bool {
        matches!(self.behaviour, Behaviour::Places(_)) || self.extent() == Some(StrokeCells::Path)
    }
}
