//! Generating a puzzle, or jewels and a budget for walls drawn by hand, with a live preview.

use std::sync::Arc;

use eframe::egui::{
    Align, Align2, FontId, Grid, Layout, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::{Fate, answers_ui, fitting_height};
use crate::editor::{Derived, Effort};
use crate::generate::{self, GenerateError, Goal, Recipe, Style, ValueRange};
use crate::maze::limits::MAX_AMOUNT;
use crate::maze::{Jewel, Maze, Size, Value};
use crate::random::fresh_seed;
use crate::solve::{Route, solve};
use crate::ui::App;
use crate::ui::canvas::Miniature;
use crate::ui::theme::{RADIUS, Theme};
use crate::ui::widgets::{choice_ui, focus_ring, number_ui, size_ui};
use crate::words::{count, sentence};

const SUGGESTIONS: usize = 4;
const FORM_WIDTH: f32 = 290.0;
const PREVIEW_HEIGHT: f32 = 400.0;

pub struct GenerateDialog {
    recipe: Recipe,
    /// The maze whose walls are kept, when suggesting.
    drawn: Option<Arc<Maze>>,
    offers: Derived<Recipe, Result<Vec<Offer>, GenerateError>>,
    chosen: usize,
    pictures: Vec<Miniature>,
}

struct Offer {
    maze: Arc<Maze>,
    route: Option<Route>,
}

impl GenerateDialog {
    pub fn from_scratch(app: &App) -> Self {
        let goal = Goal { jewels: 6, values: ValueRange::USUAL, unique: true, beat_greedy: true };
        let recipe =
            Recipe { seed: fresh_seed(), size: Size::clamped(21, 15), style: Style::Loops, goal };
        Self {
            recipe,
            drawn: None,
            offers: Derived::new(&app.waker),
            chosen: 0,
            pictures: Vec::new(),
        }
    }

    pub fn for_drawn_walls(app: &App) -> Self {
        Self { drawn: Some(Arc::clone(app.editor.shown())), ..Self::from_scratch(app) }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, app: &mut App) -> Fate {
        ui.heading(if self.drawn.is_some() {
            "Suggest jewels and budget"
        } else {
            "Generate a puzzle"
        });
        let offer = ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(vec2(FORM_WIDTH, 0.0), Layout::top_down(Align::Min), |ui| {
                ui.set_width(FORM_WIDTH);
                self.form_ui(ui);
            });
            self.offers_ui(ui)
        });
        let offer = offer.inner;
        let labels: &[&str] = if self.drawn.is_some() {
            &["Use This One", "Cancel"]
        } else {
            &["Add to Set", "Replace This Maze", "Cancel"]
        };
        let answer = answers_ui(ui, labels, offer.is_some());
        match (answer, offer) {
            (Some(last), _) if last + 1 == labels.len() => {}
            (Some(_), Some(maze)) if self.drawn.is_some() => {
                app.editor.swap_maze("Suggest Jewels and Budget", maze)
            }
            (Some(0), Some(maze)) => app.editor.append("Generate", [maze]),
            (Some(_), Some(maze)) => app.editor.swap_maze("Generate", maze),
            _ => return Fate::Stay,
        }
        Fate::Close
    }

    fn form_ui(&mut self, ui: &mut Ui) {
        let Recipe { seed, size, style, goal } = &mut self.recipe;
        if self.drawn.is_none() {
            choice_ui(ui, style, &Style::ALL, Style::label);
        } else {
            ui.weak("The walls stay, and so do the start and the exit if they are joined.");
        }
        Grid::new("recipe").spacing([16.0, 8.0]).show(ui, |ui| {
            if self.drawn.is_none() {
                ui.label("Size");
                *size = size_ui(ui, *size).unwrap_or(*size);
                ui.end_row();
            }
            ui.label("Jewels");
            goal.jewels = number_ui(
                ui,
                "Number of jewels",
                goal.jewels as u32,
                1..=Jewel::COUNT as u32,
                44.0,
            )
            .map_or(goal.jewels, |jewels| jewels as usize);
            ui.end_row();
            ui.label("Values");
            ui.horizontal(|ui| values_ui(ui, &mut goal.values));
            ui.end_row();
            ui.label("Seed");
            ui.horizontal(|ui| {
                *seed = number_ui(ui, "Seed", *seed as u32, 0..=u32::MAX, 96.0)
                    .map_or(*seed, u64::from);
                if ui.button("Shuffle").clicked() {
                    *seed = fresh_seed();
                }
            });
            ui.end_row();
        });
        ui.checkbox(&mut goal.unique, "Only one set of jewels is best");
        ui.checkbox(&mut goal.beat_greedy, "Greedy players fall short");
    }

    /// Returns the chosen offer, once there is one for the recipe as it stands.
    fn offers_ui(&mut self, ui: &mut Ui) -> Option<Maze> {
        let (theme, recipe, drawn) = (Theme::of(ui), self.recipe, self.drawn.clone());
        let current = self.offers.get(&recipe, Effort::Background, move |job| {
            let mazes = match drawn {
                Some(maze) => {
                    generate::suggest(&maze, recipe.goal, recipe.seed, SUGGESTIONS, &job.cancel)
                }
                None => recipe.make(&job.cancel).map(|maze| vec![maze]),
            };
            job.cancel.check()?;
            let offer =
                |maze: Maze| Offer { route: solve(&maze).route().cloned(), maze: Arc::new(maze) };
            Ok(mazes.map(|mazes| mazes.into_iter().map(offer).collect()))
        });
        let room = ui
            .allocate_exact_size(
                vec2(ui.available_width(), fitting_height(ui, PREVIEW_HEIGHT, 140.0)),
                Sense::hover(),
            )
            .0;
        ui.painter().rect_filled(room, RADIUS, theme.canvas);
        let say = |text: String, color| {
            let galley =
                ui.painter().layout(text, FontId::proportional(13.0), color, room.width() - 60.0);
            ui.painter().galley(room.center() - galley.size() / 2.0, galley, color);
        };
        match self.offers.newest().cloned().as_deref() {
            Some(Ok(offers)) => {
                // The last offers stay, dimmed, until the new ones are ready.
                let mut ui = ui.new_child(UiBuilder::new().max_rect(room));
                ui.set_opacity(if current.is_some() { 1.0 } else { 0.4 });
                self.cards_ui(&ui, room, offers);
                offers
                    .get(self.chosen)
                    .filter(|_| current.is_some())
                    .map(|offer| Maze::clone(&offer.maze))
            }
            Some(Err(error)) if current.is_some() => {
                say(sentence(error) + ".", theme.danger);
                None
            }
            _ => {
                say("Working…".into(), theme.weak);
                None
            }
        }
    }

    fn cards_ui(&mut self, ui: &Ui, room: Rect, offers: &[Offer]) {
        let (theme, across) = (Theme::of(ui), offers.len().min(2));
        let size = room.size() / vec2(across as f32, offers.len().div_ceil(across) as f32);
        self.chosen = self.chosen.min(offers.len() - 1);
        self.pictures.resize_with(offers.len(), Miniature::default);
        for (index, (offer, picture)) in offers.iter().zip(&mut self.pictures).enumerate() {
            let card = Rect::from_min_size(
                room.min + size * vec2((index % across) as f32, (index / across) as f32),
                size,
            )
            .shrink(4.0);
            let score = offer.route.as_ref().map_or(0, Route::score);
            let summary = format!(
                "{score} of {} within {}",
                offer.maze.total(),
                count(offer.maze.budget, "step")
            );
            if offers.len() > 1 {
                let response = ui.interact(card, ui.scope_id().with(index), Sense::click());
                response.widget_info(|| {
                    WidgetInfo::selected(
                        Role::Button,
                        true,
                        index == self.chosen,
                        format!("Suggestion {}: {summary}", index + 1),
                    )
                });
                self.chosen = if response.clicked() { index } else { self.chosen };
                if index == self.chosen || response.hovered() {
                    ui.painter().rect_filled(
                        card,
                        RADIUS,
                        if index == self.chosen { theme.selected } else { theme.button },
                    );
                }
                focus_ring(ui, &response);
            }
            picture.paint(
                ui,
                card.with_max_y(card.bottom() - 18.0).shrink(6.0),
                &offer.maze,
                offer.route.as_ref(),
            );
            ui.painter().text(
                card.center_bottom() - vec2(0.0, 5.0),
                Align2::CENTER_BOTTOM,
                summary,
                FontId::proportional(12.0),
                theme.text,
            );
        }
    }
}

/// Either end pushes the other along.
fn values_ui(ui: &mut Ui, values: &mut ValueRange) {
    let end_ui = |ui: &mut Ui, name, value: Value| {
        number_ui(ui, name, value.get(), 0..=MAX_AMOUNT, 96.0).map(Value::clamped)
    };
    if let Some(least) = end_ui(ui, "Least value", values.least) {
        *values = ValueRange { least, most: values.most.max(least) };
    }
    ui.weak("to");
    if let Some(most) = end_ui(ui, "Greatest value", values.most) {
        *values = ValueRange { least: values.least.min(most), most };
    }
}
