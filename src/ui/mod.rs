//! The window: it draws a `&Workbench`, and turns input into actions.

mod app;
mod canvas;
mod command_ui;
mod cx;
#[cfg(target_os = "linux")]
mod desktop_theme;
mod dialogs;
mod input;
mod keys;
mod kit;
mod launch;
mod layout;
mod panels;
mod picker;
mod room;
#[cfg(test)]
mod tests;
mod viewers;

#[cfg(feature = "internals")]
pub use app::App;
pub use launch::open_window;
