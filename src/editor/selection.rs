//! The selected rectangle, and the clipboard.

use std::sync::Arc;

use super::{Editor, Tool};
use crate::format::{self, ReadError, Source};
use crate::maze::{Area, Cell, Direction, Marker, Maze, Piece, Pos, Turn};
use crate::words::{count, list};

#[derive(Clone)]
pub(super) struct Selection {
    pub area: Area,
    lifted: Option<Lifted>,
}

/// A piece with the maze beneath it, so that moving on uncovers what it lay over.
#[derive(Clone)]
struct Lifted {
    piece: Piece,
    beneath: Arc<Maze>,
    /// A paste is not in the document until it is placed.
    floating: bool,
}

impl Selection {
    pub fn new(area: Area) -> Self {
        Self { area, lifted: None }
    }

    fn lift(&mut self, maze: &Maze) -> &mut Lifted {
        self.lifted.get_or_insert_with(|| Lifted {
            piece: Piece::copy(maze, self.area),
            beneath: Arc::new(emptied(maze, self.area)),
            floating: false,
        })
    }

    /// The maze with the lifted piece laid down, and the markers that found no place.
    fn stamped(&self) -> Option<(Arc<Maze>, Vec<Marker>)> {
        let lifted = self.lifted.as_ref()?;
        let mut maze = Maze::clone(&lifted.beneath);
        let misfits = lifted.piece.stamp(&mut maze, self.area.min);
        Some((Arc::new(maze), misfits))
    }
}

fn emptied(maze: &Maze, area: Area) -> Maze {
    let mut maze = maze.clone();
    maze.edit_grid(|grid| area.positions().for_each(|pos| grid.set(pos, Cell::Floor)));
    maze
}

impl Editor {
    pub fn selected_area(&self) -> Option<Area> {
        self.selection.as_ref().map(|selection| selection.area)
    }

    pub fn is_floating(&self) -> bool {
        self.selection.iter().flat_map(|selection| &selection.lifted).any(|lifted| lifted.floating)
    }

    pub fn select_all(&mut self) {
        self.choose_tool(Tool::Select);
        self.selection = Some(Selection::new(self.document.maze().size().area()));
    }

    pub fn nudge_selection(&mut self, direction: Direction) {
        self.release();
        if let Some(area) = self.selected_area() {
            self.carry_selection_to(area.min.step(direction));
            self.land_move("Move Selection");
        }
    }

    pub fn turn_selection(&mut self, turn: Turn) {
        self.release();
        let Some(selection) = &mut self.selection else { return };
        let lifted = selection.lift(self.document.maze());
        lifted.piece = lifted.piece.turned(turn);
        let size = lifted.piece.size();
        let spare = selection.area.size().area().max - size.area().max;
        let corner = selection.area.min + Pos::new(spare.x / 2, spare.y / 2);
        // Kept inside the grid where it fits, so that turning alone cuts nothing off.
        let room = Area::spanning(
            Pos::default(),
            self.document.maze().size().area().max - size.area().max,
        );
        selection.area = Area::at(room.nearest(corner), size);
        self.preview = selection.stamped().map(|(maze, _)| maze);
        self.land_move(turn.label());
    }

    pub fn delete_selection(&mut self, label: &str) {
        self.release();
        self.preview = None;
        let Some(mut selection) = self.selection.take() else { return };
        let beneath = Arc::clone(&selection.lift(self.document.maze()).beneath);
        self.commit(label, beneath);
    }

    /// The rows of the selection, for the clipboard.
    pub fn copy(&mut self) -> Option<String> {
        self.release();
        let piece = self.selection.clone()?.lift(self.document.maze()).piece.clone();
        Some(self.copied.insert(piece).to_text())
    }

    /// Rows float at the cursor until they are placed; whole cases are added to the set.
    pub fn paste(&mut self, text: &str) -> Result<(), ReadError> {
        if text.len() > format::MAX_BYTES {
            return Err(ReadError::too_large());
        }
        if let Some(piece) = Piece::parse(&format::plain_text(text)) {
            let own = self.copied.clone().filter(|copied| copied.to_text() == piece.to_text());
            self.float(own.unwrap_or(piece));
            return Ok(());
        }
        let loaded = format::read_text(text)?;
        match loaded.set.get(0).filter(|_| loaded.source == Source::BareGrid) {
            Some(maze) => self.float(Piece::copy(maze, maze.size().area())),
            None => self.import("Paste Mazes", loaded),
        }
        Ok(())
    }

    /// Places a floating paste, and lets go of whatever the selection has lifted.
    pub(super) fn anchor_selection(&mut self) {
        if self.is_floating() {
            self.commit_selection("Paste");
        }
        let inside = self
            .selected_area()
            .and_then(|area| area.intersection(self.document.maze().size().area()));
        self.selection = inside.map(Selection::new);
    }

    /// Previews the selection with its corner at `corner`, or as near as keeps a cell in the grid.
    pub(super) fn carry_selection_to(&mut self, corner: Pos) {
        let Some(selection) = &mut self.selection else { return };
        let maze = self.document.maze();
        let size = selection.lift(maze).piece.size();
        let room = Area { min: Pos::default() - size.area().max, max: maze.size().area().max };
        selection.area = Area::at(room.nearest(corner), size);
        self.preview = selection.stamped().map(|(maze, _)| maze);
    }

    pub(super) fn land_move(&mut self, label: &str) {
        if !self.is_floating() {
            self.commit_selection(label);
        }
    }

    pub(super) fn preview_floating(&mut self) {
        let floating = self.selection.as_ref().filter(|_| self.is_floating());
        self.preview = floating.and_then(Selection::stamped).map(|(maze, _)| maze);
    }

    fn commit_selection(&mut self, label: &str) {
        self.preview = None;
        let Some((maze, misfits)) = self.selection.as_ref().and_then(Selection::stamped) else {
            return;
        };
        if !misfits.is_empty() {
            let named = if misfits.len() > Marker::COUNT {
                count(misfits.len(), "marker")
            } else {
                list(misfits)
            };
            let why = if self.is_floating() {
                "Each needs a free cell in the grid, and a maze holds it only once."
            } else {
                "Move the selection on, or undo, to get it back."
            };
            self.notices.push(format!("There was no place for {named}. {why}"));
        }
        self.commit(label, maze);
    }

    fn float(&mut self, piece: Piece) {
        self.choose_tool(Tool::Select);
        let maze = Arc::clone(self.document.maze());
        let (size, spare) = (piece.size(), maze.size().area().max - piece.size().area().max);
        if spare.x < 0 || spare.y < 0 {
            self.notices.push(format!(
                "The piece is {size} and the maze {}, so some of it will not fit.",
                maze.size()
            ));
        } else if piece.lacks_values() {
            self.notices.push(
                "Rows carry no values, so these jewels take this maze's, or the default of 100."
                    .into(),
            );
        }
        let room = Area::spanning(Pos::default(), Pos::new(spare.x.max(0), spare.y.max(0)));
        let area = Area::at(room.nearest(self.cursor), size);
        self.selection =
            Some(Selection { area, lifted: Some(Lifted { piece, beneath: maze, floating: true }) });
        self.preview_floating();
    }
}
