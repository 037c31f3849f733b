//! Placing the start, the exit and the jewels.

use super::spec::ToolSpec;
use super::{Behaviour, ToolOptions};
use crate::maze::{Grid, Marker};
use crate::picture::Icon;

pub const START: ToolSpec = ToolSpec {
    label: "Start",
    hint: "Click to place the start · right-click a marker to remove it",
    key: 'S',
    icon: START_ICON,
    behaviour: Behaviour::Places(|_, _| Some(Marker::Start)),
};

pub const EXIT: ToolSpec = ToolSpec {
    label: "Exit",
    hint: "Click to place the exit · right-click a marker to remove it",
    key: 'X',
    icon: EXIT_ICON,
    behaviour: Behaviour::Places(|_, _| Some(Marker::Exit)),
};

pub const JEWEL: ToolSpec = ToolSpec {
    label: "Jewel",
    hint: "Click to place a jewel · 1 to 0 choose A to J · right-click removes",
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
    &[[6.7, 5.8], [10.3, 8.0], [6.7, 10.2], [6.7, 5.8]],
]);

#[rustfmt::skip]
const EXIT_ICON: Icon = Icon(&[&[[3.5, 15.0], [3.5, 2.0], [13.0, 2.0], [10.5, 5.5], [13.0, 9.0], [3.5, 9.0]]]);

#[rustfmt::skip]
const JEWEL_ICON: Icon = Icon(&[&[[4.5, 2.5], [11.5, 2.5], [14.5, 6.5], [8.0, 14.0], [1.5, 6.5], [4.5, 2.5]], &[[1.5, 6.5], [14.5, 6.5]]]);
