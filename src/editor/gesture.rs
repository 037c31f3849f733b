//! From press to release. What is previewed on the way is exactly what lands.

use std::sync::Arc;

use super::selection::Selection;
use super::tool::line;
use super::{Editor, Tool, lost_markers};
use crate::maze::limits::MAX_SIDE;
use crate::maze::{Area, Cell, Grid, Marker, Maze, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Paint,
    Erase,
}

/// Which sides of the grid are being dragged: -1 for left or top, 1 for right or bottom, or 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edges {
    pub x: i32,
    pub y: i32,
}

/// What a click would do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hover {
    Nothing,
    Paint { cells: Vec<Pos>, wall: bool },
    Place(Marker),
    Grab,
}

pub(super) struct Gesture {
    label: String,
    kind: Kind,
}

enum Kind {
    Stroke { wall: bool, last: Pos },
    Line { wall: bool, from: Pos },
    Box { wall: bool, from: Pos },
    Fill { button: Button },
    Carry(Marker),
    Marquee { from: Pos, dragged: bool },
    Move { grip: Pos, before: Box<Selection> },
    Resize { edges: Edges, frame: Area },
}

impl Editor {
    /// Begins a gesture. With `join`, a stroke begins with a line from the last painted cell.
    pub fn press(&mut self, pos: Pos, button: Button, join: bool) {
        self.release();
        self.finish_field();
        self.gesture = self.gesture_for(pos, button, join);
        self.drag_to(pos);
    }

    /// Begins to resize the maze.
    pub fn grab_edges(&mut self, edges: Edges) {
        self.leave_maze();
        let frame = self.document.maze().size().area();
        self.gesture =
            Some(Gesture { label: "Resize".into(), kind: Kind::Resize { edges, frame } });
    }

    /// `moved` is in cells, from where the edges were grabbed.
    pub fn drag_edges(&mut self, moved: Pos) {
        if let Some(Gesture { kind: Kind::Resize { edges, frame }, .. }) = &mut self.gesture {
            let maze = self.document.maze();
            *frame = dragged_frame(maze.size().area(), *edges, moved);
            self.preview = Some(edited(maze, |grid| *grid = grid.reframed(*frame)));
        }
    }

    /// Moves the cursor, and with it any gesture.
    pub fn drag_to(&mut self, pos: Pos) {
        self.cursor = pos;
        let Some(mut gesture) = self.gesture.take() else { return };
        let (base, options) = (Arc::clone(self.document.maze()), self.options);
        let (size, inside) = (base.size(), base.size().area().nearest(pos));
        let painted = |maze: &Maze, cells: Vec<Pos>, wall| {
            let cells = options.mirrored(cells, size);
            Some(edited(maze, |grid| cells.into_iter().for_each(|pos| grid.paint(pos, wall))))
        };
        match &mut gesture.kind {
            Kind::Stroke { wall, last } => {
                self.preview = painted(self.shown(), line(std::mem::replace(last, pos), pos), *wall)
            }
            Kind::Line { wall, from } => self.preview = painted(&base, line(*from, pos), *wall),
            Kind::Box { wall, from } => {
                self.preview =
                    painted(&base, options.box_cells(Area::spanning(*from, pos), size), *wall)
            }
            Kind::Fill { button } => {
                self.preview = painted(
                    &base,
                    base.grid().region(pos),
                    *button == Button::Paint && !base.grid().is_wall(pos),
                );
            }
            Kind::Carry(marker) => {
                if base.grid().marker_at(inside).is_none_or(|there| there == *marker) {
                    self.preview =
                        Some(edited(&base, |grid| grid.set(inside, Cell::Marker(*marker))));
                }
            }
            Kind::Marquee { from, dragged } => {
                *dragged |= pos != *from;
                self.selection =
                    Area::spanning(*from, pos).intersection(size.area()).map(Selection::new);
            }
            Kind::Move { grip, .. } => self.carry_selection_to(pos - *grip),
            Kind::Resize { .. } => {}
        }
        self.gesture = Some(gesture);
    }

    /// Lands the gesture as one step.
    pub fn release(&mut self) {
        let Some(Gesture { label, kind }) = self.gesture.take() else { return };
        match kind {
            Kind::Marquee { dragged, .. } => {
                self.selection = self.selection.take().filter(|_| dragged)
            }
            Kind::Move { .. } => self.land_move(&label),
            _ => {
                if matches!(kind, Kind::Stroke { .. } | Kind::Line { .. }) {
                    self.last_painted = Some(self.cursor);
                }
                let Some(maze) = self.preview.take() else { return };
                if matches!(kind, Kind::Resize { .. }) {
                    self.report_cut_off(&lost_markers(self.document.maze(), &maze));
                }
                self.commit(&label, maze);
            }
        }
    }

    /// Drops the gesture; without one, the floating paste or the selection.
    pub fn cancel(&mut self) {
        self.preview = None;
        match self.gesture.take().map(|gesture| gesture.kind) {
            Some(Kind::Move { before, .. }) => {
                self.selection = Some(*before);
                self.preview_floating();
            }
            None | Some(Kind::Marquee { .. }) => self.selection = None,
            Some(_) => {}
        }
    }

    pub fn has_gesture(&self) -> bool {
        self.gesture.is_some()
    }

    /// While an edge is dragged: where the preview lies, in the cells of the maze before it.
    pub fn resize_frame(&self) -> Option<Area> {
        if let Kind::Resize { frame, .. } = self.gesture.as_ref()?.kind {
            Some(frame)
        } else {
            None
        }
    }

    /// The rectangle that the gesture spans, for showing its size.
    pub fn span(&self) -> Option<Area> {
        match self.gesture.as_ref()?.kind {
            Kind::Line { from, .. } | Kind::Box { from, .. } => {
                Some(Area::spanning(from, self.cursor))
            }
            _ => self.resize_frame().or(self.selected_area()),
        }
    }

    /// Whether a plain press here would pick up a marker.
    pub fn can_grab(&self, pos: Pos) -> bool {
        self.marker_to_grab(pos, false).is_some()
    }

    /// The markers that what is under way would lose.
    pub fn about_to_lose(&self) -> Vec<Marker> {
        match self.span() {
            Some(_) => lost_markers(self.document.maze(), self.shown()),
            None => self.cut_off_by_field.clone(),
        }
    }

    pub fn hover(&self, pos: Pos, join: bool) -> Hover {
        /// Past this, finding a fill's area on every move of the mouse would be felt.
        const MOST_FILL_CELLS: usize = 10_000;

        let grid = self.shown().grid();
        let paint =
            |cells, wall| Hover::Paint { cells: self.options.mirrored(cells, grid.size()), wall };
        match self.tool {
            _ if self.gesture.is_some() || !grid.size().contains(pos) => Hover::Nothing,
            Tool::Select if self.selected_area().is_some_and(|area| area.contains(pos)) => {
                Hover::Grab
            }
            Tool::Select => Hover::Nothing,
            _ if self.marker_to_grab(pos, join).is_some() => Hover::Grab,
            Tool::Fill if grid.size().cells() <= MOST_FILL_CELLS => {
                paint(grid.region(pos), !grid.is_wall(pos))
            }
            Tool::Fill => paint(vec![pos], !grid.is_wall(pos)),
            Tool::Box => paint(vec![pos], true),
            Tool::Wall | Tool::Erase | Tool::Line => {
                paint(line(self.line_start(pos, join), pos), self.tool != Tool::Erase)
            }
            _ if grid.marker_at(pos).is_some() => Hover::Nothing,
            Tool::Start | Tool::Exit | Tool::Jewel(_) => {
                self.marker_to_place().map_or(Hover::Nothing, Hover::Place)
            }
        }
    }

    fn gesture_for(&mut self, pos: Pos, button: Button, join: bool) -> Option<Gesture> {
        let wall = button == Button::Paint && self.tool != Tool::Erase;
        let from = self.line_start(pos, join);
        let (label, kind) = match (self.tool, button, self.marker_to_grab(pos, join)) {
            (_, Button::Paint, Some(marker)) => {
                (format!("Move {}", title(marker)), Kind::Carry(marker))
            }
            (_, Button::Erase, Some(marker)) => {
                self.preview = Some(edited(self.document.maze(), |grid| grid.remove(marker)));
                (format!("Remove {}", title(marker)), Kind::Stroke { wall, last: pos })
            }
            (Tool::Line, ..) => ("Line".into(), Kind::Line { wall, from }),
            (Tool::Box, ..) => ("Box".into(), Kind::Box { wall, from: pos }),
            (Tool::Fill, ..) => ("Fill".into(), Kind::Fill { button }),
            (Tool::Select, ..) => ("Move Selection".into(), self.selecting_at(pos, button)?),
            (Tool::Start | Tool::Exit | Tool::Jewel(_), Button::Paint, _) => {
                self.document.maze().size().contains(pos).then_some(())?;
                let Some(marker) = self.marker_to_place() else {
                    self.notices.push(
                        "All ten jewels are placed. Drag one, or right-click one to remove it."
                            .into(),
                    );
                    return None;
                };
                // A letter is chosen for one click; after it, the next free one is wanted again.
                if let Tool::Jewel(letter) = &mut self.tool {
                    *letter = None;
                }
                (format!("Place {}", title(marker)), Kind::Carry(marker))
            }
            _ => (
                if wall { "Paint Walls" } else { "Erase" }.into(),
                Kind::Stroke { wall, last: from },
            ),
        };
        Some(Gesture { label, kind })
    }

    fn selecting_at(&mut self, pos: Pos, button: Button) -> Option<Kind> {
        if let Some(selection) = self
            .selection
            .clone()
            .filter(|selection| button == Button::Paint && selection.area.contains(pos))
        {
            return Some(Kind::Move {
                grip: pos - selection.area.min,
                before: Box::new(selection),
            });
        }
        self.anchor_selection();
        self.selection = None;
        (button == Button::Paint).then_some(Kind::Marquee { from: pos, dragged: false })
    }

    fn line_start(&self, pos: Pos, join: bool) -> Pos {
        self.last_painted.filter(|_| join).unwrap_or(pos)
    }

    /// Lines, boxes and fills often begin on a marker, so those tools never pick one up.
    fn marker_to_grab(&self, pos: Pos, join: bool) -> Option<Marker> {
        let grabs =
            !(self.tool.spans() || self.tool == Tool::Fill) && self.line_start(pos, join) == pos;
        self.document.maze().grid().marker_at(pos).filter(|_| grabs)
    }

    fn marker_to_place(&self) -> Option<Marker> {
        match self.tool {
            Tool::Start => Some(Marker::Start),
            Tool::Exit => Some(Marker::Exit),
            Tool::Jewel(letter) => {
                letter.or(self.document.maze().grid().free_jewel()).map(Marker::Jewel)
            }
            _ => None,
        }
    }
}

fn edited(maze: &Maze, edit: impl FnOnce(&mut Grid)) -> Arc<Maze> {
    let mut maze = maze.clone();
    maze.edit_grid(edit);
    Arc::new(maze)
}

fn title(marker: Marker) -> String {
    crate::words::sentence(marker.to_string().trim_start_matches("the "))
}

fn dragged_frame(Area { min, max }: Area, edges: Edges, moved: Pos) -> Area {
    let stretch = |edge: i32, low: i32, high: i32, by: i32| match edge {
        ..0 => [(low + by).clamp(high + 1 - MAX_SIDE, high), high],
        0 => [low, high],
        1.. => [low, (high + by).clamp(low, low + MAX_SIDE - 1)],
    };
    let ([left, right], [top, bottom]) =
        (stretch(edges.x, min.x, max.x, moved.x), stretch(edges.y, min.y, max.y, moved.y));
    Area { min: Pos::new(left, top), max: Pos::new(right, bottom) }
}
