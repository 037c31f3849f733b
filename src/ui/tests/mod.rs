//! The window driven as a user drives it, with no display.

mod board;
mod drawing;
mod editing;
mod files;
mod first_minutes;
mod gestures;
mod handling;
mod insight;
mod languages;
mod puzzle;
mod room;

use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};

use eframe::egui::{Event, Key, Modifiers, OutputCommand, PointerButton, Role, Ui, UiBuilder};
use egui_kittest::kittest::{NodeT as _, Queryable as _};
use egui_kittest::{Harness, Node};
use proptest::prelude::*;
use proptest::sample::select;

use super::app::App;
use crate::editor::Editor;
use crate::format::write_ron;
use crate::maze::{Maze, Pos};
use crate::testing::{check, eventually, maze, rows};
use crate::words::Language;
use crate::workbench::commands::Command;
use crate::workbench::files::{FileAction, Reply};
use crate::workbench::{Action, DialogAction, Environment, Setting, Workbench};

struct Window {
    /// The harness holds `None` until the first frame, since the app needs the harness's context.
    harness: Harness<'static, Option<App>>,
    textures: drawing::Textures,
    folder: tempfile::TempDir,
}

impl Deref for Window {
    type Target = Harness<'static, Option<App>>;

    fn deref(&self) -> &Self::Target {
        &self.harness
    }
}

impl DerefMut for Window {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.harness
    }
}

impl Window {
    /// Starts the app in a temporary folder. `file` gives the name and text of a file to open.
    fn start(file: Option<[&str; 2]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let write = |[name, text]: [&str; 2]| {
            std::fs::write(folder.path().join(name), text).unwrap();
            folder.path().join(name)
        };
        let data_folder = folder.path().join("data");
        let file = file.map(write);
        let mut environment = Some(Environment {
            data_folder,
            native_dialogs: false,
            file,
            system_language: Language::English,
        });
        let frame = move |ui: &mut Ui, app: &mut Option<App>| match app {
            None => *app = environment.take().map(|environment| App::new(ui.ctx(), environment)),
            Some(app) => {
                eframe::App::logic(app, ui.ctx(), &mut eframe::Frame::_new_kittest());
                // The harness leaves a margin round `ui`, which a real window does not have.
                let window = UiBuilder::new().max_rect(ui.ctx().content_rect());
                app.show(&mut ui.new_child(window));
            }
        };
        let builder =
            Harness::builder().with_size([1280.0, 800.0]).with_step_dt(0.02).allow_missing_glyphs();
        let textures = drawing::Textures::default();
        let harness = builder.renderer(textures.clone()).build_ui_state(frame, None);
        let mut window = Self { harness, textures, folder };
        window.settle();
        window
    }

    fn first_start() -> Self {
        Self::start(None)
    }

    /// Opens the maze as `a.ron`.
    fn showing(maze: Maze) -> Self {
        let mut window = Self::start(Some(["a.ron", &write_ron(&maze.into())]));
        window.perform(Action::CloseGettingStarted);
        window.settle();
        window
    }

    fn workbench(&self) -> &Workbench {
        self.app().workbench()
    }

    fn editor(&self) -> &Editor {
        self.workbench().editor()
    }

    fn perform(&mut self, action: Action) {
        let ctx = self.ctx.clone();
        self.state_mut().as_mut().unwrap().perform(&ctx, action);
    }

    #[track_caller]
    fn assert_says(&self, text: &str) {
        assert!(self.says(text), "nothing says {text:?}");
    }

    fn app(&self) -> &App {
        self.state().as_ref().unwrap()
    }

    fn rows(&self) -> String {
        rows(self.editor().shown())
    }

    fn is_modified(&self) -> bool {
        self.workbench().has_unsaved_work()
    }

    fn settle(&mut self) {
        self.run_steps(4);
    }

    fn says(&self, text: &str) -> bool {
        self.query_all_by_label_contains(text).next().is_some()
    }

    fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        eventually(|| {
            self.step();
            done(self)
        });
        self.settle();
    }

    /// Runs exactly one frame, with all these events in it.
    fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.input_mut().events.extend(events);
        self.step();
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.key_press_modifiers(modifiers, key);
        self.settle();
    }

    fn keys(&mut self, keys: &[Key]) {
        for &key in keys {
            self.press(Modifiers::NONE, key);
        }
    }

    fn control(&self, label: &'static str) -> Node<'_> {
        let mut named = self.get_all_by_label(label);
        named.find(|node| node.accesskit_node().role() != Role::Label).unwrap()
    }

    fn click(&mut self, label: &'static str) {
        self.control(label).click();
        self.settle();
    }

    /// Replaces what a field holds, and presses Enter.
    fn enter(&mut self, label: &'static str, text: &str) {
        self.type_into(label, text);
        self.keys(&[Key::Enter]);
    }

    fn type_into(&mut self, label: &'static str, text: &str) {
        self.control(label).focus();
        self.settle();
        self.press(Modifiers::COMMAND, Key::A);
        for letter in text.chars() {
            self.frame([Event::Text(letter.into())]);
        }
    }

    fn moving_to(&self, [x, y]: [i32; 2]) -> Event {
        Event::PointerMoved(self.app().canvas().cell_rect(Pos::new(x, y)).center())
    }

    fn button_at(&self, [x, y]: [i32; 2], button: PointerButton, pressed: bool) -> Event {
        let pos = self.app().canvas().cell_rect(Pos::new(x, y)).center();
        Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
    }

    /// Presses, moves and releases a mouse button, all in one frame.
    fn drag(&mut self, button: PointerButton, from: [i32; 2], to: [i32; 2]) {
        let press = self.button_at(from, button, true);
        let release = self.button_at(to, button, false);
        self.frame([self.moving_to(from), press, self.moving_to(to), release]);
    }

    fn drawing(&self) -> String {
        let canvas = self.app().canvas();
        let describer = drawing::Describer {
            textures: &self.textures,
            canvas: canvas.rect(),
            first_cell: canvas.cell_rect(Pos::default()),
        };
        describer.describe(&self.output().shapes)
    }

    fn copied(&self) -> Option<&str> {
        self.output().platform_output.commands.iter().find_map(|command| match command {
            OutputCommand::CopyText(text) => Some(text.as_str()),
            _ => None,
        })
    }
}

#[test]
fn the_first_start_shows_a_solved_example_and_then_rests() {
    let mut window = Window::first_start();
    window.assert_says("1 of 2 jewels · 12 steps");
    window.assert_says("Fits the contest's limits");
    assert!(!window.is_modified());
    window.run_steps(100);
    assert_eq!(
        window.output().viewport_output.values().next().unwrap().repaint_delay,
        std::time::Duration::MAX
    );
}

#[test]
fn no_mix_of_commands_and_mouse_upsets_the_window_or_leaves_a_control_unnamed() {
    let is_harmless = |command: &Command| !matches!(command, Command::Quit | Command::Save);
    let commands: Vec<Command> = enum_iterator::all().filter(is_harmless).collect();
    let buttons = select(&[PointerButton::Primary, PointerButton::Secondary][..]);
    let turn = (select(commands), [-1..=6, -1..=4], buttons, any::<bool>());
    // Tiny sizes are tested too, since a tiling window manager ignores the minimum window size.
    for size in [[1280.0, 800.0], [760.0, 420.0], [420.0, 260.0], [60.0, 40.0]] {
        check(3, prop::collection::vec(turn.clone(), 30..70), |turns| {
            let mut window = Window::showing(maze("@.A.. .*.*. B.C.<", 9, &[5, 5, 0]));
            window.set_size(size.into());
            for (command, cell, button, pressed) in turns {
                window.perform(Action::Run(command));
                // A click in a dialog could agree to write a file outside the test's folder.
                if window.workbench().is_modal() {
                    window.frame([]);
                } else {
                    window.frame([window.moving_to(cell), window.button_at(cell, button, pressed)]);
                }
                assert_controls_are_named(&window);
                window.perform(Action::File(FileAction::Reply(Reply::DontSave)));
                window.perform(Action::File(FileAction::CancelPath));
                window.perform(Action::Dialog(DialogAction::Close));
            }
        });
    }
}

fn assert_controls_are_named(window: &Window) {
    use Role::{Button, CheckBox, MultilineTextInput, Slider, SpinButton, TextInput};
    let controls = [Button, TextInput, MultilineTextInput, SpinButton, Slider, CheckBox];
    for node in controls.into_iter().flat_map(|role| window.query_all_by_role(role)) {
        assert!(node.accesskit_node().label().is_some_and(|label| !label.is_empty()), "{node:?}");
    }
}
