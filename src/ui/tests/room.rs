//! Every panel, menu and dialog at many window sizes and scales, in both languages.

use eframe::egui::{Id, LayerId, Order, Rect, Vec2, WidgetRect, vec2};

use super::*;
use crate::editor::Tool;
use crate::generate::Style;
use crate::workbench::commands::Scale;
use crate::workbench::dialogs::Dialog;
use crate::workbench::{Edit, LEAST_WINDOW, Overlay, Section, ViewPart};

/// Something that the user can put on show.
#[derive(Clone, Copy, Debug)]
enum Scene {
    FirstStart,
    Suggestion,
    After(Command),
    WidestPanelsAndEverySection,
    /// The menu at this place in the menu bar.
    Menu(usize),
    Import,
    Question,
}

fn scenes() -> Vec<Scene> {
    use Command as C;
    let commands = [
        C::Show(ViewPart::TestPanel),
        C::Show(ViewPart::MazeList),
        C::Tool(Tool::Box),
        C::CarveStyle(Style::default()),
        C::Overlay(Overlay::WhatIf),
        C::Replay,
        C::Play,
        C::Export,
        C::Generate,
        C::Resize,
        C::EditDetails,
        C::Palette,
        C::HowTo,
        C::Shortcuts,
        C::About,
        C::SaveAs,
    ];
    let others = [
        Scene::FirstStart,
        Scene::Suggestion,
        Scene::WidestPanelsAndEverySection,
        Scene::Import,
        Scene::Question,
    ];
    others.into_iter().chain(commands.map(Scene::After)).chain((0..5).map(Scene::Menu)).collect()
}

/// A control or a label, with the part of it that its panel and scroll areas let through.
struct Shown {
    name: String,
    is_control: bool,
    widget: WidgetRect,
}

impl Window {
    /// Gives the window a size that is measured before the interface's scale, as a real one has.
    fn resize(&mut self, size: Vec2) {
        for _ in 0..4 {
            let points = size / self.ctx.zoom_factor();
            self.set_size(points);
            self.step();
        }
    }

    fn show(&mut self, scene: Scene) {
        match scene {
            Scene::FirstStart => {}
            Scene::Suggestion => {
                self.perform(Action::Edit(Edit::Paste(write_ron(
                    &crate::testing::fools_gold().into(),
                ))));
                self.wait_until(|window| window.workbench().notices().is_empty());
            }
            Scene::After(command) => {
                self.perform(Action::Run(command));
                // The offers move the controls as they arrive.
                self.wait_until(|window| match window.workbench().dialog() {
                    Some(Dialog::Generate(form)) => form.tab().mazes().is_some(),
                    _ => true,
                });
            }
            Scene::WidestPanelsAndEverySection => {
                for section in enum_iterator::all::<Section>() {
                    self.perform(Action::Set(Setting::SectionOpen(section, true)));
                }
                self.perform(Action::Set(Setting::ListWidth(1000.0)));
                self.perform(Action::Set(Setting::InspectorWidth(1000.0)));
                self.ctx.data_mut(eframe::egui::util::IdTypeMap::clear);
            }
            Scene::Menu(place) => {
                self.get_all_by_role(Role::Button).nth(place).unwrap().click_accesskit()
            }
            Scene::Import => self.perform(Action::Edit(Edit::Paste("1 1 1\n0 0 1\n1 0 1".into()))),
            Scene::Question => {
                self.perform(Action::Run(Command::AddMaze));
                self.perform(Action::Run(Command::New));
            }
        }
        self.run_steps(8);
    }

    /// Returns the controls and labels that take input now: those of an open dialog or menu, or else
    /// those of the panels.
    fn shown_widgets(&self) -> Vec<Shown> {
        use Role::*;
        let widgets: Vec<WidgetRect> = self.ctx.viewport(|viewport| {
            viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets).copied().collect()
        });
        let controls = [
            Button,
            CheckBox,
            ComboBox,
            MenuItem,
            MultilineTextInput,
            RadioButton,
            Slider,
            SpinButton,
            TextInput,
        ];
        let nodes =
            controls.into_iter().chain([Label]).flat_map(|role| self.query_all_by_role(role));
        let mut shown: Vec<Shown> = nodes
            .filter_map(|node| {
                let node = node.accesskit_node();
                let widget =
                    *widgets.iter().find(|widget| widget.id.accesskit_id() == node.locate().0)?;
                let name = node.label().or(node.value()).unwrap_or_default();
                Some(Shown { name, is_control: node.role() != Label, widget })
            })
            .collect();
        let is_on_top = |shown: &Shown| shown.widget.layer_id.order == Order::Foreground;
        if shown.iter().any(is_on_top) {
            shown.retain(is_on_top);
        }
        shown
    }

    /// Returns the part of a widget that is on the screen.
    fn visible_part(&self, id: Id) -> Rect {
        let part = self.ctx.viewport(|viewport| {
            viewport.prev_pass.widgets.get(id).map(|widget| widget.interact_rect)
        });
        part.map_or(Rect::NOTHING, |part| part.intersect(self.ctx.content_rect()))
    }

    /// Whether a widget can be seen whole, or at least for a comfortable click if it is tall.
    fn is_in_view(&self, widget: &WidgetRect) -> bool {
        let visible = self.visible_part(widget.id).size() + Vec2::ONE;
        visible.x >= widget.rect.width() && visible.y >= widget.rect.height().min(24.0)
    }

    fn scroll_to(&mut self, id: Id) {
        let mut nodes = self.root().children_recursive();
        if let Some(node) = nodes.find(|node| node.accesskit_node().locate().0 == id.accesskit_id())
        {
            node.scroll_to_me();
        }
        drop(nodes);
        self.run_steps(3);
    }
}

fn assert_fits(window: &mut Window, context: &str) {
    let screen = window.ctx.content_rect();
    if !window.workbench().is_modal() {
        let share = window.app().canvas().rect().intersect(screen).area() / screen.area();
        assert!(share >= 0.25, "{context}: the board has {share} of the window");
    }
    let shown = window.shown_widgets();
    assert!(shown.iter().any(|shown| shown.is_control), "{context}: no control was found");
    let place = |shown: &Shown| -> (LayerId, Rect) {
        (shown.widget.layer_id, window.visible_part(shown.widget.id))
    };
    for (index, first) in shown.iter().enumerate() {
        for second in &shown[..index] {
            let [(layer, part), (other_layer, other_part)] = [first, second].map(place);
            let overlaps =
                layer == other_layer && part.intersect(other_part).size().min_elem() > 1.0;
            assert!(!overlaps, "{context}: {:?} overlaps {:?}", first.name, second.name);
        }
    }
    if window.workbench().is_modal() {
        let last = shown.iter().filter(|shown| shown.is_control).max_by_key(|shown| {
            window.ctx.viewport(|viewport| {
                viewport.prev_pass.widgets.order(shown.widget.id).map(|(_, order)| order)
            })
        });
        let is_palette = matches!(window.workbench().dialog(), Some(Dialog::Palette));
        assert!(
            is_palette || window.is_in_view(&last.unwrap().widget),
            "{context}: the buttons are out of view"
        );
    }
    let hidden: Vec<&Shown> = shown
        .iter()
        .filter(|shown| shown.is_control && !window.is_in_view(&shown.widget))
        .collect();
    for Shown { name, widget, .. } in hidden {
        if !window.is_in_view(widget) {
            window.scroll_to(widget.id);
        }
        assert!(window.is_in_view(widget), "{context}: {name:?} cannot be reached");
    }
}

fn assert_scene_fits(scene: Scene, size: Vec2, scale: Scale, language: Language) {
    let mut window = Window::first_start();
    window.perform(Action::UseLanguage(language));
    window.perform(Action::Run(Command::Scale(scale)));
    window.resize(size);
    window.show(scene);
    assert_fits(&mut window, &format!("{scene:?} in {language:?} at {size:?} and {scale:?}"));
}

#[test]
fn every_scene_fits_the_smallest_window_and_a_school_screen() {
    let screens = [
        (LEAST_WINDOW.into(), Scale::Normal),
        (vec2(900.0, 600.0), Scale::Normal),
        (vec2(1366.0, 700.0), Scale::Double),
    ];
    for (index, scene) in scenes().into_iter().enumerate() {
        for (turn, (size, scale)) in screens.into_iter().enumerate() {
            let language = [Language::English, Language::Chinese][(index + turn) % 2];
            assert_scene_fits(scene, size, scale, language);
        }
    }
}

#[test]
fn any_scene_fits_any_window_at_any_scale() {
    let sizes = (LEAST_WINDOW[0] as u16..1700, LEAST_WINDOW[1] as u16..1000);
    let scales = select(enum_iterator::all::<Scale>().collect::<Vec<_>>());
    let languages = select(enum_iterator::all::<Language>().collect::<Vec<_>>());
    check(
        60,
        (select(scenes()), sizes, scales, languages),
        |(scene, (width, height), scale, language)| {
            assert_scene_fits(scene, vec2(width.into(), height.into()), scale, language);
        },
    );
}
