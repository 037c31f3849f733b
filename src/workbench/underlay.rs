//! The picture that a maze was imported from, which lies under its grid as a drawing aid. It is never
//! saved.

use std::sync::Arc;

use image::RgbaImage;

use crate::editor::{Editor, MazeId, Tool};
use crate::maze::{Grid, Pos};

pub struct Underlay {
    /// The picture, redrawn so that it fits the grid exactly.
    pub picture: Arc<RgbaImage>,
    /// The cells that may have been misread, and have not been painted since.
    pub doubted: Vec<Pos>,
    pub is_shown: bool,
    imported: Grid,
    /// The maze that was current before the import, until the imported one is shown.
    maze: MazeId,
    has_arrived: bool,
}

impl Underlay {
    /// Makes the underlay of a maze that is about to be added. A question may come first.
    pub fn new(picture: RgbaImage, imported: Grid, doubted: Vec<Pos>, editor: &Editor) -> Self {
        let maze = editor.document().entry().id;
        Self {
            picture: picture.into(),
            doubted,
            is_shown: true,
            imported,
            maze,
            has_arrived: false,
        }
    }

    pub fn has_arrived(&self) -> bool {
        self.has_arrived
    }

    /// Whether the picture belongs to the shown maze, and still lines up with it.
    pub fn fits(&self, editor: &Editor) -> bool {
        self.has_arrived
            && self.maze == editor.document().entry().id
            && self.imported.size() == editor.shown().size()
    }

    pub fn follow(&mut self, editor: &Editor) {
        let shown = editor.document().entry().id;
        let grid = editor.shown().grid();
        if !self.has_arrived {
            self.has_arrived = shown != self.maze && *grid == self.imported;
            self.maze = shown;
        } else if self.fits(editor) {
            // Painting a cell as it already is settles the doubt too.
            let is_painting =
                editor.has_gesture() && matches!(editor.tool(), Tool::Wall | Tool::Erase);
            let is_painted = |pos: Pos| {
                grid.cell(pos) != self.imported.cell(pos) || is_painting && pos == editor.cursor()
            };
            self.doubted.retain(|&pos| !is_painted(pos));
        }
    }
}
