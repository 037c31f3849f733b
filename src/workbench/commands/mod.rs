//! The one table of what the user can ask for by name. Menus, toolbar, tooltips, the palette and
//! the shortcut sheet all read it.

mod list;
mod run;
mod shortcut;
mod spec;
mod status;
mod table;

pub use list::{Command, Letter};
pub use shortcut::{HeldKeys, Key, Shortcut};
pub use spec::{Group, Mode};
