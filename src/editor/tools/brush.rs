//! The Wall tool, which paints walls freehand, and the Erase tool.

use super::spec::ToolSpec;
use super::stroke::line;
use super::{Behaviour, PaintRule, Stroke, StrokeCells};
use crate::maze::{Grid, Pos};
use crate::picture::Icon;
use crate::words::msg;

pub const WALL: ToolSpec = ToolSpec {
    label: || msg!("tool-wall"),
    hint: || msg!("tool-wall-hint"),
    key: 'B',
    icon: WALL_ICON,
    behaviour: Behaviour::Paints(PaintRule {
        extent: StrokeCells::Path,
        undo_label: || msg!("step-paint-walls"),
        paint,
    }),
};

pub const ERASE: ToolSpec = ToolSpec {
    label: || msg!("tool-erase"),
    hint: || msg!("tool-erase-hint"),
    key: 'E',
    icon: ERASE_ICON,
    behaviour: Behaviour::Paints(ERASER),
};

/// The Erase tool's paint rule. The right button also uses it with tools that paint nothing.
pub const ERASER: PaintRule =
    PaintRule { extent: StrokeCells::Path, undo_label: || msg!("tool-erase"), paint: erase };

fn paint(stroke: &Stroke, grid: &mut Grid) {
    stroke.paint(grid, cells_passed(stroke), stroke.adds_walls());
}

fn erase(stroke: &Stroke, grid: &mut Grid) {
    stroke.paint(grid, cells_passed(stroke), false);
}

/// Returns the cells along the stroke. A fast pointer skips cells, so lines join its samples.
fn cells_passed(stroke: &Stroke) -> impl Iterator<Item = Pos> {
    let between = stroke.path().windows(2).flat_map(|pair| line(pair[0], pair[1]));
    between.chain([stroke.first()])
}

#[rustfmt::skip]
const WALL_ICON: Icon = Icon(&[
    &[[1.5, 2.5], [14.5, 2.5], [14.5, 13.5], [1.5, 13.5], [1.5, 2.5]],
    &[[1.5, 8.0], [14.5, 8.0]], &[[8.0, 2.5], [8.0, 8.0]], &[[5.0, 8.0], [5.0, 13.5]], &[[11.0, 8.0], [11.0, 13.5]],
]);

#[rustfmt::skip]
const ERASE_ICON: Icon = Icon(&[
    &[[9.5, 2.0], [14.5, 7.0], [8.0, 13.5], [5.0, 13.5], [1.5, 10.0], [9.5, 2.0]],
    &[[5.0, 6.5], [10.0, 11.5]], &[[8.0, 13.5], [14.0, 13.5]],
]);
