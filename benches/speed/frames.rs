//! The window's work for one frame, and the memory that undo takes.

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{
    self, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, ViewportCommand, pos2, vec2,
};

use crate::editor::{Button, Document, Editor};
use crate::format::write_ron;
use crate::maze::{Budget, Grid, Maze, MazeSet, Pos, Size};
use crate::random::Random;
use crate::ui::{App, Environment};
use crate::workloads::{Allowance, Kind};
use crate::{milliseconds, peak_megabytes, percentile};

/// The real app with no display: input, solving, layout and tessellation, but no GPU.
struct Window {
    ctx: egui::Context,
    app: App,
    was_modified: bool,
    _folder: tempfile::TempDir,
}

impl Window {
    fn showing(mazes: Vec<Maze>) -> Self {
        let (folder, ctx) =
            (tempfile::tempdir().expect("a temporary folder"), egui::Context::default());
        let file = folder.path().join("set.ron");
        std::fs::write(&file, write_ron(&MazeSet::new(mazes).expect("within the limits")))
            .expect("room on disk");
        let app = App::new(
            &ctx,
            Environment {
                data_folder: folder.path().into(),
                native_dialogs: false,
                file: Some(file),
            },
        );
        let mut window = Self { ctx, app, was_modified: false, _folder: folder };
        for _ in 0..10 {
            window.frame(vec![]);
        }
        window
    }

    fn frame(&mut self, events: Vec<Event>) -> f64 {
        // As between real frames, background work gets time to deliver its answer.
        std::thread::sleep(Duration::from_millis(12));
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 800.0))),
            events,
            ..RawInput::default()
        };
        milliseconds(|| {
            let mut output = self.ctx.run_ui(input, |ui| self.app.show(ui));
            let mut commands =
                output.viewport_output.values().flat_map(|viewport| &viewport.commands);
            self.was_modified |= commands.any(
                |command| matches!(command, ViewportCommand::Title(title) if title.contains('*')),
            );
            output.textures_delta.clear();
            self.ctx.tessellate(output.shapes, output.pixels_per_point)
        })
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.frame(
            [true, false]
                .map(|pressed| Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers,
                })
                .to_vec(),
        );
    }

    /// Short strokes, each undone, so that the maze does not fill up and get easier.
    fn strokes(&mut self) -> Vec<f64> {
        let (mut random, mut times) = (Random::new(1), Vec::new());
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        for _ in 0..30 {
            let mut pos = pos2(random.within(440..=600) as f32, random.within(330..=560) as f32);
            self.frame(vec![button(pos, true)]);
            for _ in 0..8 {
                pos.x += 13.0;
                times.push(self.frame(vec![Event::PointerMoved(pos)]));
            }
            self.frame(vec![button(pos, false)]);
            self.press(Modifiers::COMMAND, Key::Z);
        }
        assert!(self.was_modified, "the strokes missed the maze");
        times
    }
}

pub fn frames() {
    println!("A frame in mid-stroke at 1280 × 800: median, and 95th percentile");
    let report = |name: &str, mut times: Vec<f64>| {
        println!(
            "{name:<32}{:6.2} ms {:6.2} ms",
            percentile(&mut times, 50),
            percentile(&mut times, 95)
        )
    };
    let empty = Maze::new(Grid::new(Size::clamped(5, 5)), Budget::default());
    report("5 × 5, empty", Window::showing(vec![empty]).strokes());
    for (side, what_if) in [(50, false), (50, true), (512, false)] {
        for kind in Kind::ALL {
            let mut window = Window::showing(kind.mazes(side, Allowance::TwoThirds, 1));
            if what_if {
                window.press(Modifiers::NONE, Key::W);
            }
            report(
                &format!("{side} × {side}, {kind:?}{}", if what_if { ", what-if" } else { "" }),
                window.strokes(),
            );
        }
    }
    let mut window = Window::showing(Kind::Loops.mazes(39, Allowance::TwoThirds, 10_000));
    let (unit, phase, source) =
        (egui::MouseWheelUnit::Point, egui::TouchPhase::Move, egui::MouseWheelSource::Unknown);
    let wheel = Event::MouseWheel {
        unit,
        delta: vec2(0.0, -900.0),
        phase,
        source,
        modifiers: Modifiers::NONE,
    };
    report(
        "Scrolling 10,000 of 39 × 39",
        (0..200)
            .map(|_| window.frame(vec![Event::PointerMoved(pos2(80.0, 400.0)), wheel.clone()]))
            .collect(),
    );
}

pub fn history() {
    const STROKES: i32 = 1000;

    let mut mazes = Kind::Open.mazes(512, Allowance::Million, 1);
    mazes.extend(std::iter::repeat_n(Maze::room(), 9999));
    let mut editor = Editor::new(Document::new(MazeSet::new(mazes).expect("within the limits")));
    let first = Arc::clone(editor.shown());
    let ours = peak_megabytes(|| {
        for stroke in 0..STROKES {
            let from = Pos::new(stroke % 2 * 256, stroke / 2);
            editor.press(from, Button::Paint, false);
            editor.drag_to(from + Pos::new(200, 0));
            editor.release();
        }
    });
    (0..STROKES).for_each(|_| editor.undo());
    assert!(*editor.shown() == first && editor.document().undo_label().is_none());
    let rows = peak_megabytes(|| vec![first.grid().rows().collect::<Vec<_>>(); STROKES as usize]);
    println!(
        "1,000 strokes on 512 × 512 in a set of 10,000: {ours:.0} MB, against {rows:.0} MB for copies of its rows"
    );
}
