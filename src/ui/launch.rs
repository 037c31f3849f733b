//! Opening the window.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::PathBuf;

use eframe::egui::{IconData, ViewportBuilder};
use rfd::{MessageDialog, MessageLevel};

use super::app::App;
use crate::format::disk;
use crate::words::{Language, msg};
use crate::workbench::{Environment, LEAST_WINDOW, SettingsFile};

#[derive(Debug, thiserror::Error)]
#[error(
    "cannot open a window: {0}\nThe editor needs a display with OpenGL; the subcommands do not (see --help)."
)]
pub struct WindowError(String);

pub fn open_window(file: Option<PathBuf>) -> Result<(), WindowError> {
    let data_folder = disk::data_folder();
    let window = SettingsFile::read(&data_folder).window;
    let mut viewport = ViewportBuilder::default()
        .with_title("jewelmaze")
        .with_app_id("jewelmaze")
        .with_inner_size(window.size)
        .with_maximized(window.maximized)
        .with_min_inner_size(LEAST_WINDOW)
        .with_drag_and_drop(true);
    if let Ok(icon) = crate::export::rasterize_svg(include_str!("../../assets/icon.svg"), 0.5) {
        let width = icon.width();
        let height = icon.height();
        viewport = viewport.with_icon(IconData { width, height, rgba: icon.take_demultiplied() });
    }
    let system_language = sys_locale::get_locales()
        .find_map(|locale| Language::of_locale(&locale))
        .unwrap_or_default();
    let environment = Environment { data_folder, native_dialogs: true, file, system_language };
    let has_opened = Cell::new(false);
    let create: eframe::AppCreator = Box::new(|creation| {
        has_opened.set(true);
        let app = App::new(&creation.egui_ctx, environment);
        #[cfg(target_os = "linux")]
        super::desktop_theme::follow(creation.egui_ctx.clone());
        crate::signals::on_request_to_end(app.terminator())?;
        Ok(Box::new(app))
    });
    let options = eframe::NativeOptions {
        viewport,
        // The default macOS menu is turned off, because its Quit ends the program at once. Cmd+Q
        // then runs the editor's own Quit command.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..Default::default()
    };
    let cause =
        match catch_unwind(AssertUnwindSafe(|| eframe::run_native("jewelmaze", options, create))) {
            Ok(Ok(())) => return Ok(()),
            Ok(Err(error)) => error.to_string(),
            Err(panic) if has_opened.get() => resume_unwind(panic),
            // eframe and winit panic at startup when a driver or system library is missing.
            Err(_) => "the graphics system did not start".to_owned(),
        };
    let error = WindowError(cause);
    // On Windows the editor has no console, so the error is shown in a message box.
    if cfg!(windows) {
        MessageDialog::new()
            .set_level(MessageLevel::Error)
            .set_title("jewelmaze")
            .set_description(msg!("no-window", cause = error.0).in_language(system_language))
            .show();
    }
    Err(error)
}
