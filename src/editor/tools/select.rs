//! The Select tool, which selects a rectangle to move, turn or copy.

use super::Behaviour;
use super::spec::ToolSpec;
use crate::picture::Icon;
use crate::words::msg;

pub const SELECT: ToolSpec = ToolSpec {
    label: || msg!("tool-select"),
    hint: || msg!("tool-select-hint"),
    key: 'M',
    icon: SELECT_ICON,
    behaviour: Behaviour::Selects,
};

#[rustfmt::skip]
const SELECT_ICON: Icon = Icon(&[
    &[[1.5, 6.0], [1.5, 2.5], [5.5, 2.5]], &[[10.5, 2.5], [14.5, 2.5], [14.5, 6.0]],
    &[[14.5, 10.0], [14.5, 13.5], [10.5, 13.5]], &[[5.5, 13.5], [1.5, 13.5], [1.5, 10.0]],
]);
