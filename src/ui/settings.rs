//! What is remembered between runs. Anything missing or damaged falls back to its default.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use eframe::egui::{Context, ThemePreference};
use serde::{Deserialize, Serialize};

use super::command::Part;
use super::inspector::Section;
use crate::format::{ExportOptions, disk};

pub const LEAST_WINDOW: [f32; 2] = [900.0, 600.0];
const MOST_RECENT_FILES: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub window: Window,
    /// `None` follows the system.
    dark: Option<bool>,
    pub scale_percent: u16,
    pub shows: Shows,
    pub list_width: f32,
    pub inspector_width: f32,
    pub open_sections: BTreeSet<Section>,
    /// Newest first.
    pub recent_files: Vec<PathBuf>,
    pub cases_per_file: NonZeroUsize,
    pub solution: SolutionSettings,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Window {
    pub size: [f32; 2],
    pub maximized: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent switches")]
pub struct Shows {
    pub route: bool,
    pub values: bool,
    pub grid_lines: bool,
    pub rulers: bool,
    pub maze_list: bool,
    pub trial_panel: bool,
}

/// The program to test. It is kept here because a maze file must never hold a command.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SolutionSettings {
    pub program: String,
    pub arguments: String,
    pub time_limit_ms: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            window: Window::default(),
            dark: None,
            scale_percent: 100,
            shows: Shows::default(),
            list_width: 168.0,
            inspector_width: 300.0,
            open_sections: [Section::Jewels, Section::Staircase].into(),
            recent_files: Vec::new(),
            cases_per_file: ExportOptions::default().cases_per_file,
            solution: SolutionSettings::default(),
        }
    }
}

impl Default for Window {
    fn default() -> Self {
        Self { size: [1280.0, 800.0], maximized: false }
    }
}

impl Default for Shows {
    fn default() -> Self {
        Self {
            route: true,
            values: true,
            grid_lines: true,
            rulers: true,
            maze_list: true,
            trial_panel: false,
        }
    }
}

impl Default for SolutionSettings {
    fn default() -> Self {
        let time_limit_ms = crate::trial::Program::USUAL_TIME_LIMIT.as_millis() as u32;
        Self { program: String::new(), arguments: String::new(), time_limit_ms }
    }
}

impl Shows {
    pub fn switch(&mut self, part: Part) -> &mut bool {
        match part {
            Part::Route => &mut self.route,
            Part::Values => &mut self.values,
            Part::GridLines => &mut self.grid_lines,
            Part::Rulers => &mut self.rulers,
            Part::MazeList => &mut self.maze_list,
            Part::TrialPanel => &mut self.trial_panel,
        }
    }
}

impl Settings {
    pub fn theme(&self) -> ThemePreference {
        match self.dark {
            None => ThemePreference::System,
            Some(true) => ThemePreference::Dark,
            Some(false) => ThemePreference::Light,
        }
    }

    pub fn set_theme(&mut self, theme: ThemePreference, ctx: &Context) {
        self.dark = (theme != ThemePreference::System).then_some(theme == ThemePreference::Dark);
        self.apply(ctx);
    }

    pub fn set_scale(&mut self, percent: u16, ctx: &Context) {
        self.scale_percent = percent;
        self.apply(ctx);
    }

    pub fn apply(&self, ctx: &Context) {
        ctx.set_theme(self.theme());
        ctx.set_zoom_factor(f32::from(self.scale_percent) / 100.0);
    }

    pub fn remember_file(&mut self, path: &Path) {
        self.recent_files.retain(|recent| recent != path);
        // JSON cannot hold a path that is not Unicode.
        self.recent_files.splice(..0, path.to_str().map(PathBuf::from));
        self.recent_files.truncate(MOST_RECENT_FILES);
    }

    pub fn watch_window(&mut self, ctx: &Context) {
        self.window.maximized = ctx.input(|input| input.viewport().maximized).unwrap_or(false);
        if !self.window.maximized {
            self.window.size = (ctx.content_rect().size() * ctx.zoom_factor()).round().into();
        }
    }

    fn within_reason(mut self) -> Self {
        self.window.size =
            [0, 1].map(|axis| self.window.size[axis].clamp(LEAST_WINDOW[axis], 8192.0));
        self.scale_percent = self.scale_percent.clamp(80, 200);
        self.list_width = self.list_width.clamp(0.0, 1000.0);
        self.inspector_width = self.inspector_width.clamp(0.0, 1000.0);
        self.recent_files.truncate(MOST_RECENT_FILES);
        self
    }
}

/// Writes settings soon after they change, so that they outlive a crash too.
pub struct SettingsFile {
    path: PathBuf,
    written: Settings,
    due_at: Option<f64>,
    has_failed: bool,
}

impl SettingsFile {
    pub fn read(folder: &Path) -> (Settings, Self) {
        let path = folder.join("settings.json");
        let bytes =
            path.is_file().then(|| disk::read_file(&path).ok()).flatten().unwrap_or_default();
        let settings =
            serde_json::from_slice::<Settings>(&bytes).unwrap_or_default().within_reason();
        (settings.clone(), Self { path, written: settings, due_at: None, has_failed: false })
    }

    /// Returns a message the first time that writing fails.
    pub fn keep(&mut self, settings: &Settings, ctx: &Context) -> Option<String> {
        const DELAY_SECONDS: f64 = 1.0;

        if *settings == self.written {
            return None;
        }
        let now = ctx.input(|input| input.time);
        let wait = *self.due_at.get_or_insert(now + DELAY_SECONDS) - now;
        if wait > 0.0 {
            ctx.request_repaint_after_secs(wait as f32);
            return None;
        }
        self.due_at = None;
        let failure = self.write(settings).err()?;
        (!std::mem::replace(&mut self.has_failed, true))
            .then(|| format!("Settings will not be remembered ({failure})."))
    }

    pub fn write(&mut self, settings: &Settings) -> Result<(), Box<dyn std::error::Error>> {
        if std::mem::replace(&mut self.written, settings.clone()) != *settings {
            self.path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
            disk::write(&self.path, &serde_json::to_vec_pretty(settings)?)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Settings {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("settings.json"), text).unwrap();
        SettingsFile::read(folder.path()).0
    }

    #[test]
    fn the_frozen_file_opens_and_damage_gives_defaults() {
        let frozen = include_str!("../../tests/frozen/settings-1.json");
        assert_eq!(
            serde_json::to_value(read(frozen)).unwrap(),
            serde_json::from_str::<serde_json::Value>(frozen).unwrap()
        );
        assert_eq!(read("{\"dark\": tr"), Settings::default());
        assert_eq!(
            read("{\"scale_percent\": 0, \"later\": 1}"),
            Settings { scale_percent: 80, ..Settings::default() }
        );
    }
}
