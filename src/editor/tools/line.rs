//! A straight line of wall.

use super::spec::ToolSpec;
use super::stroke::line;
use super::{Behaviour, PaintRule, Stroke, StrokeCells};
use crate::maze::Grid;
use crate::picture::Icon;

pub const LINE: ToolSpec = ToolSpec {
    label: "Line",
    hint: "Drag a line of wall · right button erases one",
    key: 'L',
    icon: LINE_ICON,
    behaviour: Behaviour::Paints(PaintRule {
        extent: StrokeCells::Ends,
        undo_label: "Line",
        paint,
    }),
};

fn paint(stroke: &Stroke, grid: &mut Grid) {
    stroke.paint(grid, line(stroke.first(), stroke.last()), stroke.adds_walls());
}

#[rustfmt::skip]
const LINE_ICON: Icon = Icon(&[&[[2.0, 14.0], [14.0, 2.0]]]);
