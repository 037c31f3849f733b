//! The window: it draws the editor's state, and turns input into commands and gestures.

mod app;
mod canvas;
mod command;
mod dialogs;
mod dispatch;
mod files;
mod heading;
mod icons;
mod input;
mod inspector;
mod lens;
mod lens_bar;
mod maze_list;
mod menus;
mod settings;
mod status_bar;
#[cfg(test)]
mod tests;
mod theme;
mod thumbnail;
mod toasts;
mod toolbar;
mod trial_panel;
mod widgets;

use std::path::PathBuf;

use eframe::egui;

pub use app::{App, Environment};
use settings::SettingsFile;

#[derive(Debug, thiserror::Error)]
#[error(
    "cannot open a window: {0}\nThe editor needs a display with OpenGL; the subcommands do not (see --help)."
)]
pub struct WindowError(String);

pub fn open_window(file: Option<PathBuf>) -> Result<(), WindowError> {
    files::watch_for_missing_dialogs();
    let environment = Environment { data_folder: data_folder(), native_dialogs: true, file };
    let settings = SettingsFile::read(&environment.data_folder).0;
    let mut viewport = egui::ViewportBuilder::default()
        .with_title("jewelmaze")
        .with_app_id("jewelmaze")
        .with_inner_size(settings.window.size)
        .with_maximized(settings.window.maximized)
        .with_min_inner_size(settings::LEAST_WINDOW)
        .with_drag_and_drop(true);
    if let Ok(icon) = crate::format::rasterize(include_str!("../../assets/icon.svg"), |_| 0.5) {
        viewport = viewport.with_icon(egui::IconData {
            width: icon.width(),
            height: icon.height(),
            rgba: icon.take_demultiplied(),
        });
    }
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native(
        "jewelmaze",
        options,
        Box::new(|creation| Ok(Box::new(App::new(&creation.egui_ctx, environment)))),
    )
    .map_err(|error| WindowError(error.to_string()))
}

fn data_folder() -> PathBuf {
    dirs::data_local_dir().unwrap_or_else(std::env::temp_dir).join("jewelmaze")
}
