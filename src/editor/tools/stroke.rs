//! A stroke: the cells that the pointer has passed since the press.

use crate::generate::Style;
use crate::maze::{Grid, Jewel, Pos, Size, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Paint,
    Erase,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ToolOptions {
    pub mirror_left_right: bool,
    pub mirror_top_bottom: bool,
    pub filled_box: bool,
    /// The jewel that the next click places. `None` means the first unused letter.
    pub letter: Option<Jewel>,
    pub style: Style,
    /// The random seed for the next use of the Carve tool. The seed changes after each use.
    pub seed: u64,
}

pub struct Stroke {
    /// The cells that the pointer has visited. The path is never empty, and may leave the grid.
    path: Vec<Pos>,
    button: Button,
    pub options: ToolOptions,
}

impl Stroke {
    pub fn new(first: Pos, button: Button, options: ToolOptions) -> Self {
        Self { path: vec![first], button, options }
    }

    pub fn extend_to(&mut self, pos: Pos) {
        if pos != self.last() {
            self.path.push(pos);
        }
    }

    pub fn path(&self) -> &[Pos] {
        &self.path
    }

    pub fn first(&self) -> Pos {
        self.path[0]
    }

    pub fn last(&self) -> Pos {
        self.path[self.path.len() - 1]
    }

    pub fn adds_walls(&self) -> bool {
        self.button == Button::Paint
    }

    /// Turns `cells` and their mirror images into wall or floor, skipping cells that hold a marker.
    pub fn paint(&self, grid: &mut Grid, cells: impl IntoIterator<Item = Pos>, wall: bool) {
        for pos in self.with_mirror_images(grid.size(), cells) {
            grid.paint(pos, wall);
        }
    }

    /// Returns the `cells` that are inside the grid, plus their reflections in each enabled mirror.
    pub fn with_mirror_images(&self, size: Size, cells: impl IntoIterator<Item = Pos>) -> Vec<Pos> {
        let mut cells: Vec<Pos> = cells.into_iter().filter(|&pos| size.contains(pos)).collect();
        let mut mirror = |turn: Turn| {
            let images: Vec<Pos> = cells.iter().map(|&pos| turn.pos(pos, size)).collect();
            cells.extend(images);
        };
        if self.options.mirror_left_right {
            mirror(Turn::FlipLeftRight);
        }
        if self.options.mirror_top_bottom {
            mirror(Turn::FlipTopBottom);
        }
        cells
    }
}

/// Returns a line of cells that share sides, not just corners, so that an erased line is walkable.
pub(super) fn line(from: Pos, to: Pos) -> Vec<Pos> {
    let span = to - from;
    let columns = i64::from(span.x.abs());
    let rows = i64::from(span.y.abs());
    let mut across = 0;
    let mut down = 0;
    let mut cells = vec![from];
    while across < columns || down < rows {
        // Step across whichever cell border the exact line meets next.
        if (2 * across + 1) * rows < (2 * down + 1) * columns {
            across += 1;
        } else {
            down += 1;
        }
        cells.push(from + Pos::new(across as i32 * span.x.signum(), down as i32 * span.y.signum()));
    }
    cells
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Direction;

    #[test]
    fn a_line_has_no_gaps_in_any_direction() {
        for to in Size::clamped(13, 13).positions() {
            let cells = line(Pos::new(6, 6), to);
            assert_eq!((cells[0], cells[cells.len() - 1]), (Pos::new(6, 6), to));
            assert!(cells.windows(2).all(|pair| Direction::between(pair[0], pair[1]).is_some()));
        }
    }
}
