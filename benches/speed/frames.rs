//! Benchmarks of the window's work for one frame, and of the memory that undo takes.

use std::time::{Duration, Instant};

use eframe::egui::{self, Event, Key, Modifiers, PointerButton, Pos2, pos2, vec2};
use jewelmaze::internals::{BudgetKind, Editing, HeadlessApp, MazeKind};
use jewelmaze::{Budget, Grid, Maze, MazeSet, Pos, Size, write_ron};

use crate::peak_megabytes;
use crate::table::Table;

const FRAMES: usize = 240;
const FRAMES_IN_A_STROKE: usize = 8;

/// A simulated user, who does one thing in each frame.
struct User {
    window: HeadlessApp,
    frames: usize,
    _folder: tempfile::TempDir,
}

impl User {
    fn opening(mazes: Vec<Maze>) -> Self {
        let folder = tempfile::tempdir().expect("a temporary folder");
        let file = folder.path().join("set.ron");
        let set = MazeSet::new(mazes).expect("a set");
        std::fs::write(&file, write_ron(&set)).expect("room on disk");
        let mut user = Self { window: HeadlessApp::opening(&file), frames: 0, _folder: folder };
        for _ in 0..10 {
            user.frame(Vec::new());
        }
        user
    }

    fn frame(&mut self, events: Vec<Event>) -> Duration {
        // As between real frames, background work gets time to deliver its answer.
        std::thread::sleep(Duration::from_millis(12));
        let started = Instant::now();
        std::hint::black_box(self.window.frame(events));
        started.elapsed()
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.frame(vec![event(true), event(false)]);
    }

    fn click(&mut self, pos: Pos2, pressed: bool) {
        let button = PointerButton::Primary;
        let modifiers = Modifiers::NONE;
        self.frame(vec![Event::PointerButton { pos, button, pressed, modifiers }]);
    }

    /// Runs the next frame of a series of short strokes. Each stroke is undone, so that the maze
    /// does not fill up.
    fn paint(&mut self) -> Duration {
        let stroke = self.frames / FRAMES_IN_A_STROKE;
        let step = self.frames % FRAMES_IN_A_STROKE;
        self.frames += 1;
        let start = pos2((440 + stroke * 67 % 160) as f32, (330 + stroke * 97 % 230) as f32);
        let pos = start + vec2(13.0 * (step + 1) as f32, 0.0);
        if step == 0 {
            self.click(start, true);
        }
        let time = self.frame(vec![Event::PointerMoved(pos)]);
        if step + 1 == FRAMES_IN_A_STROKE {
            self.click(pos, false);
            self.press(Modifiers::COMMAND, Key::Z);
        }
        assert!(stroke < 10 || self.window.was_modified, "the strokes miss the maze");
        time
    }

    fn scroll_the_list(&mut self) -> Duration {
        let wheel = Event::MouseWheel {
            unit: egui::MouseWheelUnit::Point,
            delta: vec2(0.0, -900.0),
            phase: egui::TouchPhase::Move,
            source: egui::MouseWheelSource::Unknown,
            modifiers: Modifiers::NONE,
        };
        self.frame(vec![Event::PointerMoved(pos2(80.0, 400.0)), wheel])
    }
}

fn measure(table: &mut Table, name: &str, open: impl Fn() -> User, act: fn(&mut User) -> Duration) {
    let mut user = None;
    let samples = table.sample("frame", name, FRAMES, Duration::from_millis(1), |bencher| {
        let user = user.get_or_insert_with(&open);
        bencher.iter_custom(|frames| (0..frames).map(|_| act(user)).sum());
    });
    if let Some(samples) = samples {
        let median = samples.median();
        let slow = samples.percentile(95);
        table.note("frame", name, &format!("{median:8.2} ms, 95th percentile {slow:.2} ms"));
    }
}

pub fn frames(table: &mut Table) {
    let empty = || Maze::new(Grid::new(Size::new(5, 5).expect("a size")), Budget::default());
    measure(table, "5 x 5, empty", || User::opening(vec![empty()]), User::paint);
    for kind in MazeKind::USUAL {
        let showing = |side| User::opening(kind.mazes(side, BudgetKind::TwoThirds, 1));
        let with_what_if = || {
            let mut user = showing(50);
            user.press(Modifiers::NONE, Key::W);
            user
        };
        measure(table, &format!("50 x 50, {kind:?}"), || showing(50), User::paint);
        measure(table, &format!("50 x 50, {kind:?}, What If"), with_what_if, User::paint);
        measure(table, &format!("512 x 512, {kind:?}"), || showing(512), User::paint);
    }
    let wordy = || {
        let mut mazes = MazeKind::Loops.mazes(50, BudgetKind::TwoThirds, 1);
        mazes[0].notes = "Ten bytes\n".repeat(1_000_000);
        User::opening(mazes)
    };
    measure(table, "50 x 50, Loops, 10 MB of notes", wordy, User::paint);
    let many = || User::opening(MazeKind::Loops.mazes(39, BudgetKind::TwoThirds, 10_000));
    measure(table, "Scrolling 10,000 of 39 x 39", many, User::scroll_the_list);
}

/// Measures the undo history of 1,000 strokes on a 512 × 512 maze in a set of 10,000. The baseline
/// is 1,000 copies of the maze's rows.
pub fn history(table: &mut Table) {
    const STROKES: i32 = 1000;

    let largest = MazeKind::Open.mazes(512, BudgetKind::Million, 1).remove(0);
    let small = MazeKind::Open.mazes(15, BudgetKind::Million, 1).remove(0);
    let set = MazeSet::new([largest.clone()].into_iter().chain(std::iter::repeat_n(small, 9999)));
    let set = set.expect("within the limits");
    let draw = |editing: &mut Editing| {
        for stroke in 0..STROKES {
            let from = Pos::new(stroke % 2 * 256, stroke / 2);
            editing.stroke(from, from + Pos::new(200, 0));
        }
    };
    let name = "1,000 strokes";
    let Some(samples) = table.time("history", name, || draw(&mut Editing::new(&set))) else {
        return;
    };
    let mut editing = Editing::new(&set);
    let ours = peak_megabytes(|| draw(&mut editing));
    assert_eq!(editing.undo_all(), STROKES as usize);
    let rows = peak_megabytes(|| vec![largest.grid().rows().collect::<Vec<_>>(); STROKES as usize]);
    let time = samples.median();
    table.note("history", name, &format!("{time:8.1} ms, {ours:.0} MB against {rows:.0} MB"));
}
