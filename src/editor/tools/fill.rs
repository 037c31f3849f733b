//! The Fill tool, which turns a connected area of floor to wall, or of wall to floor.

use super::spec::ToolSpec;
use super::{Behaviour, PaintRule, Stroke, StrokeCells};
use crate::maze::Grid;
use crate::picture::Icon;
use crate::words::msg;

pub const FILL: ToolSpec = ToolSpec {
    label: || msg!("tool-fill"),
    hint: || msg!("tool-fill-hint"),
    key: 'F',
    icon: FILL_ICON,
    behaviour: Behaviour::Paints(PaintRule {
        extent: StrokeCells::Area,
        undo_label: || msg!("tool-fill"),
        paint,
    }),
};

fn paint(stroke: &Stroke, grid: &mut Grid) {
    let area = grid.region(stroke.last());
    let wall = stroke.adds_walls() && !grid.is_wall(stroke.last());
    stroke.paint(grid, area, wall);
}

#[rustfmt::skip]
const FILL_ICON: Icon = Icon(&[&[
    [8.0, 1.5], [11.2, 6.0], [12.5, 9.3], [12.2, 11.6], [10.4, 13.7], [8.0, 14.4], [5.6, 13.7], [3.8, 11.6], [3.5, 9.3], [4.8, 6.0], [8.0, 1.5],
]]);
