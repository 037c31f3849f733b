//! Warnings about a file that could be read.

use super::ReadError;
use crate::maze::{Budget, Jewel, Size, Value};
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
    ReadAsPicture {
        size: Size,
        is_cell_for_cell: bool,
        is_inverted: bool,
    },
}

impl ReadWarning {
    /// Whether it only says how the file was read, and casts no doubt on the result.
    pub fn is_description(&self) -> bool {
        matches!(
            self,
            Self::ReadAsBareGrid { .. } | Self::ReadWithLegend { .. } | Self::ReadAsPicture { .. }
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
            Self::ReadAsPicture { size, is_cell_for_cell, is_inverted } => {
                let wall = if *is_inverted { "light" } else { "dark" };
                if *is_cell_for_cell {
                    msg!("read-picture-exactly", size, wall)
                } else {
                    msg!("read-picture-as-shape", size, wall)
                }
            }
        }
    }
}
