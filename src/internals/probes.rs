//! Wrappers that let the benchmarks call private code.

use std::path::Path;

use eframe::egui::{Context, Event, Pos2, RawInput, Rect, ViewportCommand, vec2};

use crate::cancel::{Cancel, Progress};
use crate::editor::{Button, Document, Editor};
use crate::export::{Export, ExportFormat};
use crate::generate::{Aim, Recipe};
use crate::maze::{Cell, Jewel, Marker, Maze, MazeSet, Pos, Size};
use crate::random::Random;
use crate::solve::{TwoWayTours, WhatIf, analyse};
use crate::suggest::{self, Kind, Request, Ticks};
use crate::ui::App;
use crate::words::Language;
use crate::workbench::Environment;

/// Computes the whole what-if map from scratch.
pub fn what_if(maze: &Maze) -> impl Sized + use<> {
    WhatIf::of(&analyse(maze))
}

/// Yields a copy of the maze for each cell, with that cell toggled. A what-if map scores all these.
pub fn each_wall_toggled(maze: &Maze) -> impl Iterator<Item = Maze> {
    maze.size().positions().map(|pos| maze.with_grid(maze.grid().toggled(pos)).into())
}

/// Generates ten looped 50 × 50 puzzles with ten jewels, with or without `--unique --beat-greedy`.
pub fn generate_ten(is_picky: bool) -> Option<Vec<Maze>> {
    let aim = Aim { unique: is_picky, beat_greedy: is_picky, ..Aim::default() };
    ten_of(Recipe { size: Some(Size::clamped(50, 50)), jewels: Some(10), aim, ..Recipe::default() })
}

/// Generates ten looped 21 × 15 puzzles with seven jewels, of the given depth or of any depth.
pub fn generate_ten_of_depth(depth: Option<usize>) -> Option<Vec<Maze>> {
    ten_of(Recipe { jewels: Some(7), aim: Aim { depth, ..Aim::default() }, ..Recipe::default() })
}

fn ten_of(recipe: Recipe) -> Option<Vec<Maze>> {
    recipe.series(10, None).iter().map(|recipe| recipe.make(&Cancel::default()).ok()).collect()
}

/// Generates one puzzle of the given level.
pub fn generate_level(level: u32, seed: u64) -> Option<Maze> {
    Recipe::of_level(level.into(), seed).make(&Cancel::default()).ok()
}

/// Makes a draft as a designer might leave it: looped walls, with random markers and values.
pub fn draft(side: i32, jewels: usize, seed: u64) -> Maze {
    suggest::random_draft(Size::clamped(side, side), jewels, &mut Random::new(seed)).into()
}

/// Computes from scratch the ticks that are shown while jewel A is dragged.
pub fn ticks(maze: &Maze) -> impl Sized + use<> {
    let marker = Jewel::all().map(Marker::Jewel).next();
    marker.map(|marker| Ticks::new(maze, marker, &Cancel::default()))
}

/// Yields a copy of the maze for each floor cell, with jewel A moved there. [`ticks`] rates these.
pub fn each_place_of_a_jewel(maze: &Maze) -> impl Iterator<Item = Maze> {
    let jewel = Jewel::all().map(Marker::Jewel).take(1);
    let free = maze.size().positions().filter(|&pos| maze.grid().cell(pos) == Cell::Floor);
    itertools::iproduct!(free, jewel).map(|(pos, marker)| {
        let mut moved = maze.clone();
        moved.edit_grid(|grid| grid.set(pos, Cell::Marker(marker)));
        moved
    })
}

/// Returns the number of changes in the first suggestion of the kind with this name, if there is one.
pub fn suggestion(maze: &Maze, kind: &str) -> Option<usize> {
    let kind = <Kind as clap::ValueEnum>::from_str(kind, true).ok()?;
    let request = Request::new(maze.puzzle.clone().into(), kind, None);
    Some(request.advice(&Cancel::default()).ok()?.suggestion()?.changes.len())
}

/// Computes a puzzle's depth from scratch, including the distances, the tours and the search.
pub fn depth(maze: &Maze) -> Option<usize> {
    let ways = TwoWayTours::of(maze.grid(), &Cancel::default()).ok()?;
    ways.depth(maze, &Cancel::default()).ok()?
}

/// Returns the bytes of an export with answers, in the format that the file name `name` implies.
pub fn export(set: &MazeSet, name: &str) -> Option<Vec<u8>> {
    let export = Export { solution: true, ..Export::new(ExportFormat::for_path(name.as_ref())?) };
    Some(export.write(set, Progress::silent(&Cancel::default())).ok()?.bytes)
}

/// An editor with no window.
pub struct Editing(Editor);

impl Editing {
    /// Opens an editor on the first maze of `set`.
    pub fn new(set: &MazeSet) -> Self {
        Self(Editor::new(Document::new(set)))
    }

    /// Paints one stroke, which makes one step in the undo history.
    pub fn stroke(&mut self, from: Pos, to: Pos) {
        self.0.press(from, Button::Paint, false);
        self.0.drag_to(to);
        self.0.release();
    }

    /// Undoes every step, and returns how many steps there were.
    pub fn undo_all(&mut self) -> usize {
        let mut steps = 0;
        while self.0.document().undo_label().is_some() {
            self.0.undo();
            steps += 1;
        }
        steps
    }
}

/// The real app at 1280 × 800 with no display: input, solving, layout and tessellation, but no GPU.
pub struct HeadlessApp {
    ctx: Context,
    app: App,
    /// Whether the title has ever shown unsaved work.
    pub was_modified: bool,
}

impl HeadlessApp {
    /// Starts the app with `file` open. The app keeps its settings beside that file.
    pub fn opening(file: &Path) -> Self {
        let ctx = Context::default();
        let data_folder = file.with_file_name("data");
        let environment = Environment {
            data_folder,
            native_dialogs: false,
            file: Some(file.into()),
            system_language: Language::English,
        };
        Self { app: App::new(&ctx, environment), ctx, was_modified: false }
    }

    /// Runs one frame, and returns the meshes that would go to the GPU.
    pub fn frame(&mut self, events: Vec<Event>) -> impl Sized + use<> {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 800.0)));
        let input = RawInput { screen_rect, events, ..RawInput::default() };
        let mut output = self.ctx.run_ui(input, |ui| self.app.show(ui));
        let mut commands = output.viewport_output.values().flat_map(|viewport| &viewport.commands);
        self.was_modified |= commands
            .any(|command| matches!(command, ViewportCommand::Title(title) if title.contains('*')));
        output.textures_delta.clear();
        self.ctx.tessellate(output.shapes, output.pixels_per_point)
    }
}

/// Returns the subcommands and their flags, from which the man pages and completions are made.
pub fn command_line() -> clap::Command {
    <crate::cli::Arguments as clap::CommandFactory>::command()
}
