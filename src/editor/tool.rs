//! The tools, and the cells that each of them covers.

use crate::maze::{Area, Jewel, Pos, Size, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tool {
    Wall,
    Erase,
    Line,
    Box,
    Fill,
    Select,
    Start,
    Exit,
    /// Places this letter, or else the next free one.
    Jewel(Option<Jewel>),
}

impl Tool {
    pub const ALL: [Self; 9] = [
        Self::Wall,
        Self::Erase,
        Self::Line,
        Self::Box,
        Self::Fill,
        Self::Select,
        Self::Start,
        Self::Exit,
        Self::Jewel(None),
    ];

    pub fn label(self) -> &'static str {
        match self {
            Self::Wall => "Wall",
            Self::Erase => "Erase",
            Self::Line => "Line",
            Self::Box => "Box",
            Self::Fill => "Fill",
            Self::Select => "Select",
            Self::Start => "Start",
            Self::Exit => "Exit",
            Self::Jewel(_) => "Jewel",
        }
    }

    pub fn hint(self) -> &'static str {
        match self {
            Self::Wall => "Drag to paint walls · right button erases · Shift+click draws a line",
            Self::Erase => "Drag to erase walls · Shift+click erases a line",
            Self::Line => "Drag a line of wall · right button erases one",
            Self::Box => "Drag a box of wall · right button erases one",
            Self::Fill => "Click to turn an area of floor to wall, or of wall to floor",
            Self::Select => "Drag to select · drag the selection or use the arrows to move it",
            Self::Start => "Click to place the start · right-click a marker to remove it",
            Self::Exit => "Click to place the exit · right-click a marker to remove it",
            Self::Jewel(_) => "Click to place a jewel · 1 to 0 choose A to J · right-click removes",
        }
    }

    /// Whether it paints cells, and so can be mirrored.
    pub fn paints(self) -> bool {
        matches!(self, Self::Wall | Self::Erase | Self::Line | Self::Box | Self::Fill)
    }

    /// Whether it needs a second cell, so that the keyboard takes one Enter for each.
    pub fn spans(self) -> bool {
        matches!(self, Self::Line | Self::Box | Self::Select)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ToolOptions {
    pub mirror_left_right: bool,
    pub mirror_top_bottom: bool,
    pub filled_box: bool,
}

impl ToolOptions {
    /// Those of `cells` that are in the grid, and their mirror images.
    pub(super) fn mirrored(self, mut cells: Vec<Pos>, size: Size) -> Vec<Pos> {
        cells.retain(|&pos| size.contains(pos));
        for (wanted, turn) in [
            (self.mirror_left_right, Turn::FlipLeftRight),
            (self.mirror_top_bottom, Turn::FlipTopBottom),
        ] {
            if wanted {
                let images: Vec<Pos> = cells.iter().map(|&pos| turn.pos(pos, size)).collect();
                cells.extend(images);
            }
        }
        cells
    }

    pub(super) fn box_cells(self, area: Area, size: Size) -> Vec<Pos> {
        let inside = area.intersection(size.area()).into_iter().flat_map(Area::positions);
        inside.filter(|&pos| self.filled_box || area.is_rim(pos)).collect()
    }
}

/// A line whose cells share sides, not just corners, so that an erased one can be walked.
pub(super) fn line(from: Pos, to: Pos) -> Vec<Pos> {
    let span = to - from;
    let (columns, rows) = (i64::from(span.x.abs()), i64::from(span.y.abs()));
    let (mut across, mut down) = (0, 0);
    let mut cells = vec![from];
    while across < columns || down < rows {
        // Whichever cell border the true line meets next.
        if (2 * across + 1) * rows < (2 * down + 1) * columns {
            across += 1;
        } else {
            down += 1;
        }
        cells.push(from + Pos::new(across as i32 * span.x.signum(), down as i32 * span.y.signum()));
    }
    cells
}
