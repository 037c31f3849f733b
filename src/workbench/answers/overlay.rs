//! The maps that can be laid over the board.

use enum_iterator::Sequence;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Sequence)]
pub enum Overlay {
    WhatIf,
    Reach,
}

pub struct OverlaySpec {
    pub label: &'static str,
    pub help: &'static str,
    pub key: char,
}

impl Overlay {
    pub fn spec(self) -> OverlaySpec {
        match self {
            Self::WhatIf => OverlaySpec {
                label: "What If",
                help: "Mark each cell where adding or removing a wall would change the score",
                key: 'W',
            },
            Self::Reach => OverlaySpec {
                label: "Reach",
                help: "Shade the cells that a route within the budget can visit",
                key: 'A',
            },
        }
    }
}
