//! Warnings about a file that could be read.

use crate::maze::{Budget, Jewel, Size, Value};
use crate::words::count;

pub const SAVE_AS_UTF_8: &str =
    "some of its letters are not UTF-8; save it as UTF-8 in a text editor";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadWarning {
    #[error("a name or a note is damaged: {SAVE_AS_UTF_8}")]
    DamagedText,
    #[error("it also holds judge input, which was not read")]
    UnreadJudgeInput,
    #[error("the text from line {line} on seems to hold other mazes, which were not read")]
    UnreadMazes { line: usize },
    #[error(
        "case {case}, line {line}: jewel {jewel} has a value but is not on the grid, so it cannot be collected"
    )]
    UnplacedJewel { case: usize, line: usize, jewel: Jewel },
    #[error(
        "case {case}, line {line}: this is set apart from the grid, but was read as its last row"
    )]
    LastRowSetApart { case: usize, line: usize },
    #[error("and {0} more like these")]
    MoreLikeThese(usize),
    /// A line that looks like part of a case, but is in none.
    #[error("{0}")]
    StrayLine(super::ReadError),
    #[error(
        "read {}; if the {stated} on line {line} is their count, it is wrong",
        count(found, "case")
    )]
    DoubtfulCount { found: usize, stated: i64, line: usize },
    #[error("there is no count of cases above the first; read all {found}")]
    NoCount { found: usize },
    #[error("line {line} (\"{text}\") was not read as a row")]
    LineLeftOut { line: usize, text: String },
    #[error("line {line} is set apart by a blank line, but was read as a row")]
    RowSetApart { line: usize },
    #[error(
        "this is a bare grid, with the default budget of {budget} and values of {}",
        Value::USUAL
    )]
    ReadAsBareGrid { budget: Budget },
    #[error("read {legend}, with the default budget of {budget} and values of {}", Value::USUAL)]
    ReadWithLegend { legend: String, budget: Budget },
    #[error("read the picture {} at {size}, with {} as wall; it has no start or exit yet", if *is_cell_for_cell { "cell for cell" } else { "as a shape" }, if *is_inverted { "light" } else { "dark" })]
    ReadAsPicture { size: Size, is_cell_for_cell: bool, is_inverted: bool },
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
