//! The table of named commands. The menus, the toolbar, the tooltips, the palette and the shortcut
//! sheet all read this table.

mod list;
mod run;
mod shortcut;
mod spec;
mod status;
mod table;

#[cfg(test)]
pub use list::Scale;
pub use list::{Command, Letter};
pub use shortcut::{HeldKeys, Key, Shortcut};
pub use spec::{Group, Mode};
