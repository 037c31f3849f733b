//! Warnings about a file that could be read.

use super::ReadError;
use super::foreign::Omission;
use crate::maze::{Budget, Jewel, Pos, Size, Value};
use crate::words::{Message, ToMessage, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadWarning {
    DamagedText,
    UnreadJudgeInput,
    UnreadMazes {
        line: usize,
    },
    UnplacedJewel {
        case: usize,
        line: usize,
        jewel: Jewel,
    },
    LastRowSetApart {
        case: usize,
        line: usize,
    },
    MoreLikeThese(usize),
    /// A line that looks like part of a case, but is in none.
    StrayLine(ReadError),
    DoubtfulCount {
        found: usize,
        stated: i64,
        line: usize,
    },
    NoCount {
        found: usize,
    },
    LineLeftOut {
        line: usize,
        text: String,
    },
    RowSetApart {
        line: usize,
    },
    ReadAsBareGrid {
        budget: Budget,
    },
    ReadWithLegend {
        legend: Message,
        budget: Budget,
    },
    ReadAsSeveral(usize),
    ReadCellForCell(Size),
    ReadAsShape(Size),
    ReadAsPlaced(Size),
    /// Two lists, by their names, have the shapes of one maze's upright and level walls.
    TwoListsOfWalls(Message),
    /// A picture's grid was found, but nothing shows how far its open floor reaches.
    UnseenEdge(Size),
    /// A picture's grid was found, but the picture has more walls outside the grid.
    PartLeftOut(Size),
    Omitted(Omission),
    /// A picture's grid was found, but some cells do not match the pixels. `cells` counts them, and
    /// `first` lists the first few.
    CheckCells {
        size: Size,
        first: Vec<Pos>,
        cells: usize,
    },
}

impl ReadWarning {
    /// Whether the warning only describes how the file was read, and casts no doubt on the result.
    pub fn is_description(&self) -> bool {
        matches!(
            self,
            Self::ReadAsBareGrid { .. }
                | Self::ReadWithLegend { .. }
                | Self::ReadAsSeveral(_)
                | Self::ReadCellForCell(_)
                | Self::ReadAsShape(_)
                | Self::ReadAsPlaced(_)
        )
    }
}

impl ToMessage for ReadWarning {
    fn message(&self) -> Message {
        let value = Value::USUAL;
        match self {
            Self::DamagedText => msg!("read-damaged-text"),
            Self::UnreadJudgeInput => msg!("read-unread-judge-input"),
            Self::UnreadMazes { line } => msg!("read-unread-mazes", line),
            Self::UnplacedJewel { case, line, jewel } => {
                msg!("read-unplaced-jewel", case, line, jewel)
            }
            Self::LastRowSetApart { case, line } => msg!("read-last-row-apart", case, line),
            Self::MoreLikeThese(more) => msg!("read-more-warnings", more),
            Self::StrayLine(error) => error.message(),
            Self::DoubtfulCount { found, stated, line } => {
                msg!("read-doubtful-count", cases = found, stated, line)
            }
            Self::NoCount { found } => msg!("read-no-count", found),
            Self::LineLeftOut { line, text } => msg!("read-line-left-out", line, text),
            Self::RowSetApart { line } => msg!("read-row-apart", line),
            Self::ReadAsBareGrid { budget } => msg!("read-as-bare-grid", budget, value),
            Self::ReadWithLegend { legend, budget } => {
                msg!("read-with-legend", legend, budget, value)
            }
            Self::ReadAsSeveral(mazes) => msg!("read-several", mazes),
            Self::ReadCellForCell(size) => msg!("read-picture-exactly", size),
            Self::ReadAsShape(size) => msg!("read-picture-as-shape", size),
            Self::ReadAsPlaced(size) => msg!("read-picture-as-placed", size),
            Self::TwoListsOfWalls(lists) => msg!("read-two-lists-of-walls", lists),
            Self::UnseenEdge(size) => msg!("read-picture-unseen-edge", size),
            Self::PartLeftOut(size) => msg!("read-picture-in-part", size),
            Self::Omitted(omission) => omission.message(),
            Self::CheckCells { size, first, cells } => {
                let places = first
                    .iter()
                    .map(ToMessage::message)
                    .reduce(|items, next| msg!("places-side-by-side", items, next));
                msg!("read-picture-with-doubts", size, cells, first = places.unwrap_or_default())
            }
        }
    }
}
