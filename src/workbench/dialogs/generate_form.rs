//! The Generate dialog's recipes, and the puzzles made from them.

use super::{Afterwards, Offer, Offers, Placement};
use crate::generate::{Recipe, make_all};
use crate::maze::Maze;
use crate::random::fresh_seed;
use crate::words::msg;
use crate::workbench::GenerateSettings;
use crate::workbench::files::FileFlow;
use crate::workbench::jobs::{Derived, RunOn, Waker};

pub struct GenerateForm {
    pub settings: GenerateSettings,
    levels: GenerateTab,
    custom: GenerateTab,
}

#[derive(Clone, Copy, Debug)]
pub enum GenerateAction {
    SetSettings(GenerateSettings),
    SetSeed(u64),
    /// Regenerates the puzzle at this index with a new seed.
    Reroll(usize),
    Confirm(Placement),
}

/// One of the Generate dialog's two tabs. A tab keeps its puzzles while the other tab is shown.
pub struct GenerateTab {
    pub seed: u64,
    /// The recipes that follow from the settings and the seed.
    asked: Vec<Recipe>,
    /// The recipes in `asked`, with a new seed for each puzzle that the user has rerolled.
    recipes: Vec<Recipe>,
    /// The generated puzzles, with one slot for each recipe.
    pub offers: Derived<Vec<Recipe>, Offers>,
}

impl GenerateForm {
    pub fn new(settings: GenerateSettings, waker: &Waker) -> Self {
        Self { settings, levels: GenerateTab::new(waker), custom: GenerateTab::new(waker) }
    }

    /// Returns the active tab.
    pub fn tab(&self) -> &GenerateTab {
        if self.settings.is_custom { &self.custom } else { &self.levels }
    }

    pub(super) fn apply(&mut self, action: GenerateAction, flow: &mut FileFlow) -> Afterwards {
        match action {
            GenerateAction::SetSettings(settings) => {
                flow.settings.generate = settings;
                self.settings = settings;
            }
            GenerateAction::SetSeed(seed) => self.tab_mut().seed = seed,
            GenerateAction::Reroll(index) => self.tab_mut().reroll(index),
            GenerateAction::Confirm(placement) => {
                let Some(mut mazes) = self.tab().mazes() else { return Afterwards::StaysOpen };
                let label = msg!("step-generate");
                match placement {
                    Placement::Append => flow.editor.append(label, mazes),
                    Placement::Replace => flow.editor.swap_maze(label, mazes.remove(0)),
                }
                return Afterwards::Closes;
            }
        }
        Afterwards::StaysOpen
    }

    fn tab_mut(&mut self) -> &mut GenerateTab {
        if self.settings.is_custom { &mut self.custom } else { &mut self.levels }
    }

    pub(super) fn follow(&mut self) {
        let asked = self.settings.recipes(self.tab().seed);
        self.tab_mut().follow(asked);
    }
}

impl GenerateTab {
    fn new(waker: &Waker) -> Self {
        let offers = Derived::new(waker);
        Self { seed: fresh_seed(), asked: Vec::new(), recipes: Vec::new(), offers }
    }

    /// Returns the generated mazes, or `None` unless every requested maze has been generated.
    pub fn mazes(&self) -> Option<Vec<Maze>> {
        self.offers
            .get()
            .ok()?
            .list
            .iter()
            .map(|offer| Some(Maze::clone(&offer.as_ref()?.maze)))
            .collect()
    }

    fn reroll(&mut self, index: usize) {
        if let Some(recipe) = self.recipes.get_mut(index) {
            recipe.seed = fresh_seed();
        }
    }

    /// Updates the offers to match `asked`. Only the puzzles whose recipes are new are generated.
    fn follow(&mut self, asked: Vec<Recipe>) {
        if self.asked != asked {
            self.recipes.clone_from(&asked);
            self.asked = asked;
        }
        let recipes = self.recipes.clone();
        let earlier = self.offers.newest().cloned();
        self.offers.follow(&self.recipes, RunOn::Background, move |job| {
            let known = |recipe: &Recipe| {
                earlier
                    .as_ref()?
                    .list
                    .iter()
                    .flatten()
                    .find(|offer| offer.recipe == *recipe)
                    .cloned()
            };
            let mut offers = Offers { list: recipes.iter().map(known).collect(), error: None };
            job.publish(offers.clone());
            let places: Vec<usize> =
                (0..recipes.len()).filter(|&place| offers.list[place].is_none()).collect();
            let wanted: Vec<Recipe> = places.iter().map(|&place| recipes[place]).collect();
            let result = make_all(&wanted, &job.cancel, |index, maze| {
                offers.list[places[index]] = Some(Offer::new(maze.clone(), wanted[index]));
                job.set_progress(
                    offers.list.iter().flatten().count() as f32 / recipes.len() as f32,
                );
                job.publish(offers.clone());
            });
            job.cancel.check().map(|()| Offers { error: result.err(), ..offers })
        });
    }
}
