//! The tools that place the start, the exit and the jewels.

use super::spec::ToolSpec;
use super::{Behaviour, ToolOptions};
use crate::maze::{Grid, Marker};
use crate::picture::Icon;
use crate::words::msg;

pub const START: ToolSpec = ToolSpec {
    label: || msg!("tool-start"),
    hint: || msg!("tool-start-hint"),
    key: 'S',
    icon: START_ICON,
    behaviour: Behaviour::Places(|_, _| Some(Marker::Start)),
};

pub const EXIT: ToolSpec = ToolSpec {
    label: || msg!("tool-exit"),
    hint: || msg!("tool-exit-hint"),
    key: 'X',
    icon: EXIT_ICON,
    behaviour: Behaviour::Places(|_, _| Some(Marker::Exit)),
};

pub const JEWEL: ToolSpec = ToolSpec {
    label: || msg!("tool-jewel"),
    hint: || msg!("tool-jewel-hint"),
    key: 'J',
    icon: JEWEL_ICON,
    behaviour: Behaviour::Places(next_jewel),
};

fn next_jewel(grid: &Grid, options: ToolOptions) -> Option<Marker> {
    options.letter.or(grid.free_jewel()).map(Marker::Jewel)
}

#[rustfmt::skip]
const START_ICON: Icon = Icon(&[
    &[
        [8.0, 1.3], [10.6, 1.8], [12.7, 3.3], [14.2, 5.4], [14.7, 8.0], [14.2, 10.6], [12.7, 12.7], [10.6, 14.2],
        [8.0, 14.7], [5.4, 14.2], [3.3, 12.7], [1.8, 10.6], [1.3, 8.0], [1.8, 5.4], [3.3, 3.3], [5.4, 1.8], [8.0, 1.3],
    ],
    &[[8.0, 6.4], [9.1, 6.9], [9.6, 8.0], [9.1, 9.1], [8.0, 9.6], [6.9, 9.1], [6.4, 8.0], [6.9, 6.9], [8.0, 6.4]],
]);

#[rustfmt::skip]
const EXIT_ICON: Icon = Icon(&[&[
    [2.5, 14.5], [2.5, 7.0], [3.2, 4.3], [5.3, 2.2], [8.0, 1.5], [10.7, 2.2], [12.8, 4.3], [13.5, 7.0], [13.5, 14.5],
    [10.5, 14.5], [10.5, 7.5], [9.8, 5.7], [8.0, 5.0], [6.2, 5.7], [5.5, 7.5], [5.5, 14.5], [2.5, 14.5],
]]);

#[rustfmt::skip]
const JEWEL_ICON: Icon = Icon(&[&[[4.5, 2.5], [11.5, 2.5], [14.5, 6.5], [8.0, 14.0], [1.5, 6.5], [4.5, 2.5]], &[[1.5, 6.5], [14.5, 6.5]]]);
