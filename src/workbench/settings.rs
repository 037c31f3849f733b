//! The settings that are remembered between runs.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use enum_iterator::Sequence;
use serde::{Deserialize, Serialize};

use super::{FirstStep, GenerateSettings};
use crate::export::{Export, ExportFormat};
use crate::maze::judge;
use crate::words::Language;

/// The smallest window. It fits a screen of 1366 × 768 pixels at a scale factor of 2.
pub const LEAST_WINDOW: [f32; 2] = [540.0, 280.0];
const MOST_RECENT_FILES: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub window: WindowSettings,
    /// Whether the theme is dark. `None` means the system's theme.
    dark: Option<bool>,
    /// The interface language. `None` means the system's language.
    pub language: Option<Language>,
    pub scale_percent: u16,
    pub shows: ShownParts,
    pub list_width: f32,
    pub inspector_width: f32,
    pub open_sections: BTreeSet<Section>,
    /// The recently used files, newest first.
    pub recent_files: Vec<PathBuf>,
    /// The options last chosen for each format.
    exports: Vec<Export>,
    pub last_export_format: ExportFormat,
    /// A legacy setting, which older settings files hold instead of `exports`.
    #[serde(skip_serializing)]
    cases_per_file: Option<NonZeroUsize>,
    pub solution: SolutionSettings,
    pub generate: GenerateSettings,
    /// The Getting Started steps that the user has not tried. The note shows while any are left. A
    /// settings file that predates the note has no steps left.
    #[serde(default)]
    pub steps_to_try: BTreeSet<FirstStep>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WindowSettings {
    pub size: [f32; 2],
    pub maximized: bool,
    /// The size of the screen that the window was last on.
    pub screen: Option<[f32; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent switches")]
pub struct ShownParts {
    pub route: bool,
    pub values: bool,
    pub grid_lines: bool,
    pub rulers: bool,
    pub maze_list: bool,
    #[serde(rename = "trial_panel")]
    pub test_panel: bool,
}

/// The solution to test and its limits. These are settings because a maze file must never hold a
/// command.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SolutionSettings {
    pub program: String,
    pub arguments: String,
    pub time_limit_ms: u32,
    pub memory_limit_mb: u32,
    /// Whether contest tests include those that the textbook solution is too slow for.
    pub worst_cases: bool,
}

/// A layer or a panel that can be hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Sequence)]
pub enum ViewPart {
    Route,
    Values,
    GridLines,
    Rulers,
    MazeList,
    TestPanel,
}

/// A part of the inspector that can be folded away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Sequence, Serialize, Deserialize)]
pub enum Section {
    Jewels,
    #[serde(rename = "Checks")]
    Puzzle,
    Staircase,
    Facts,
    Distances,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Sequence)]
pub enum ThemeChoice {
    System,
    Dark,
    Light,
}

/// A change of settings that comes from a control rather than a command.
#[derive(Clone, Debug)]
pub enum Setting {
    Window(WindowSettings),
    ListWidth(f32),
    InspectorWidth(f32),
    SectionOpen(Section, bool),
    Solution(SolutionSettings),
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            window: WindowSettings::default(),
            dark: None,
            language: None,
            scale_percent: 100,
            shows: ShownParts::default(),
            list_width: 168.0,
            inspector_width: 300.0,
            open_sections: [Section::Jewels, Section::Puzzle].into(),
            recent_files: Vec::new(),
            exports: Vec::new(),
            last_export_format: ExportFormat::JudgeInput,
            cases_per_file: None,
            solution: SolutionSettings::default(),
            generate: GenerateSettings::default(),
            steps_to_try: enum_iterator::all().collect(),
        }
    }
}

impl Default for WindowSettings {
    fn default() -> Self {
        Self { size: [1280.0, 800.0], maximized: false, screen: None }
    }
}

impl WindowSettings {
    /// Returns the size to shrink the window to, if the window is too large for `screen`. No system
    /// reports how much of a screen its panels take, so a size that the user chose on this same
    /// screen gets a smaller safety margin.
    pub fn shrunk_to_fit(self, screen: [f32; 2]) -> Option<[f32; 2]> {
        const TITLE_BAR: f32 = 30.0;
        const PANELS_AND_TITLE_BAR: f32 = 120.0;
        let margin = if self.screen == Some(screen) { TITLE_BAR } else { PANELS_AND_TITLE_BAR };
        let [width, height] = self.size;
        let [room_across, room_down] = screen;
        if width <= room_across && height <= room_down - margin {
            return None;
        }
        Some([width.min(room_across), height.min(room_down - PANELS_AND_TITLE_BAR)])
    }
}

impl Default for ShownParts {
    fn default() -> Self {
        Self {
            route: true,
            values: true,
            grid_lines: true,
            rulers: true,
            maze_list: true,
            test_panel: false,
        }
    }
}

impl Default for SolutionSettings {
    fn default() -> Self {
        Self {
            program: String::new(),
            arguments: String::new(),
            time_limit_ms: judge::TIME_LIMIT_MS,
            memory_limit_mb: judge::MEMORY_LIMIT_MB,
            worst_cases: false,
        }
    }
}

impl ShownParts {
    pub fn has(mut self, part: ViewPart) -> bool {
        *self.switch(part)
    }

    pub(super) fn toggle(&mut self, part: ViewPart) {
        *self.switch(part) ^= true;
    }

    fn switch(&mut self, part: ViewPart) -> &mut bool {
        match part {
            ViewPart::Route => &mut self.route,
            ViewPart::Values => &mut self.values,
            ViewPart::GridLines => &mut self.grid_lines,
            ViewPart::Rulers => &mut self.rulers,
            ViewPart::MazeList => &mut self.maze_list,
            ViewPart::TestPanel => &mut self.test_panel,
        }
    }
}

impl Settings {
    pub fn theme(&self) -> ThemeChoice {
        match self.dark {
            None => ThemeChoice::System,
            Some(true) => ThemeChoice::Dark,
            Some(false) => ThemeChoice::Light,
        }
    }

    pub(super) fn set_theme(&mut self, theme: ThemeChoice) {
        self.dark = match theme {
            ThemeChoice::System => None,
            ThemeChoice::Dark => Some(true),
            ThemeChoice::Light => Some(false),
        };
    }

    pub(super) fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Window(window) => self.window = window,
            Setting::ListWidth(width) => self.list_width = width,
            Setting::InspectorWidth(width) => self.inspector_width = width,
            Setting::SectionOpen(section, true) => _ = self.open_sections.insert(section),
            Setting::SectionOpen(section, false) => _ = self.open_sections.remove(&section),
            Setting::Solution(solution) => self.solution = solution,
        }
    }

    pub(super) fn remember_file(&mut self, path: &Path) {
        self.recent_files.retain(|recent| recent != path);
        // JSON cannot hold a path that is not Unicode.
        self.recent_files.splice(..0, path.to_str().map(PathBuf::from));
        self.recent_files.truncate(MOST_RECENT_FILES);
    }

    /// Returns the options for exporting the whole set in `format`, as the user last chose them.
    pub fn export(&self, format: ExportFormat) -> Export {
        self.exports
            .iter()
            .find(|saved| saved.format == format)
            .cloned()
            .unwrap_or(Export::new(format))
    }

    pub(super) fn remember_export(&mut self, export: &Export) {
        self.exports.retain(|saved| saved.format != export.format);
        self.exports.push(Export { only: None, answers_only: false, ..export.clone() });
    }

    /// Migrates old settings and clamps the numbers, since a settings file may hold any value.
    pub(super) fn clamped(mut self) -> Self {
        if let Some(cases_per_file) = self.cases_per_file.take()
            && self.exports.is_empty()
        {
            self.remember_export(&Export { cases_per_file, ..Export::new(ExportFormat::Tests) });
        }
        // Version 0.1 stored the HDU judge's memory limit for Kattis packages too. That limit makes
        // DOMjudge disable Java, so the layout's usual limit replaces it.
        for export in &mut self.exports {
            if export.memory_limit_mb == crate::maze::judge::MEMORY_LIMIT_MB {
                export.memory_limit_mb = export.layout.usual_memory_mb();
            }
        }
        self.window.size =
            [0, 1].map(|axis| self.window.size[axis].clamp(LEAST_WINDOW[axis], 8192.0));
        self.scale_percent = self.scale_percent.clamp(80, 200);
        self.list_width = self.list_width.clamp(0.0, 1000.0);
        self.inspector_width = self.inspector_width.clamp(0.0, 1000.0);
        self.recent_files.truncate(MOST_RECENT_FILES);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_shrinks_only_where_it_may_not_fit() {
        let usual = WindowSettings::default();
        let laptop = [1366.0, 768.0];
        assert_eq!(usual.shrunk_to_fit([1920.0, 1080.0]), None);
        assert_eq!(usual.shrunk_to_fit(laptop), Some([1280.0, 648.0]));
        let chosen = WindowSettings { size: [1300.0, 700.0], screen: Some(laptop), ..usual };
        assert_eq!(chosen.shrunk_to_fit(laptop), None);
        assert_eq!(chosen.shrunk_to_fit([1280.0, 800.0]), Some([1280.0, 680.0]));
    }
}
