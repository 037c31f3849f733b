//! The list of tools, in the order of the toolbar.

use enum_iterator::Sequence;

use super::spec::ToolSpec;
use super::{answer, brush, carve, fill, line, markers, rectangle, select};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Sequence)]
pub enum Tool {
    Wall,
    Erase,
    Line,
    Box,
    Fill,
    Carve,
    Select,
    Start,
    Exit,
    Jewel,
    Answer,
}

impl Tool {
    pub fn spec(self) -> &'static ToolSpec {
        match self {
            Self::Wall => &brush::WALL,
            Self::Erase => &brush::ERASE,
            Self::Line => &line::LINE,
            Self::Box => &rectangle::BOX,
            Self::Fill => &fill::FILL,
            Self::Carve => &carve::CARVE,
            Self::Select => &select::SELECT,
            Self::Start => &markers::START,
            Self::Exit => &markers::EXIT,
            Self::Jewel => &markers::JEWEL,
            Self::Answer => &answer::ANSWER,
        }
    }
}
