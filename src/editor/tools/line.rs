//! The Line tool, which draws a straight line of wall.

use super::spec::ToolSpec;
use super::stroke::line;
use super::{Behaviour, PaintRule, Stroke, StrokeCells};
use crate::maze::Grid;
use crate::picture::Icon;
use crate::words::msg;

pub const LINE: ToolSpec = ToolSpec {
    label: || msg!("tool-line"),
    hint: || msg!("tool-line-hint"),
    key: 'L',
    icon: LINE_ICON,
    behaviour: Behaviour::Paints(PaintRule {
        extent: StrokeCells::Ends,
        undo_label: || msg!("tool-line"),
        paint,
    }),
};

fn paint(stroke: &Stroke, grid: &mut Grid) {
    stroke.paint(grid, line(stroke.first(), stroke.last()), stroke.adds_walls());
}

#[rustfmt::skip]
const LINE_ICON: Icon = Icon(&[&[[2.0, 14.0], [14.0, 2.0]]]);
