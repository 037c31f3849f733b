//! The Box tool, which draws an outlined or filled rectangle of wall.

use super::spec::ToolSpec;
use super::{Behaviour, PaintRule, Stroke, StrokeCells};
use crate::maze::{Area, Grid};
use crate::picture::Icon;
use crate::words::msg;

pub const BOX: ToolSpec = ToolSpec {
    label: || msg!("tool-box"),
    hint: || msg!("tool-box-hint"),
    key: 'R',
    icon: BOX_ICON,
    behaviour: Behaviour::Paints(PaintRule {
        extent: StrokeCells::Corners,
        undo_label: || msg!("tool-box"),
        paint,
    }),
};

fn paint(stroke: &Stroke, grid: &mut Grid) {
    let area = Area::spanning(stroke.first(), stroke.last());
    let Some(inside) = area.intersection(grid.size().area()) else { return };
    let cells = inside.positions().filter(|&pos| stroke.options.filled_box || area.is_rim(pos));
    stroke.paint(grid, cells, stroke.adds_walls());
}

#[rustfmt::skip]
const BOX_ICON: Icon = Icon(&[&[[1.5, 3.5], [14.5, 3.5], [14.5, 12.5], [1.5, 12.5], [1.5, 3.5]]]);
