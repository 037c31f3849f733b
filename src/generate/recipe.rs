//! Generating a puzzle from a seed and the options of `jewelmaze generate`.

use std::fmt;

use super::search::Search;
use super::{Aim, GenerateError, Style};
use crate::cancel::{Cancel, Cancelled};
use crate::cores::map_on_all_cores;
use crate::maze::{Grid, Maze, Pos, Puzzle, Size, Steps, ValueRange};
use crate::random::Random;
use crate::solve::{JEWELS_FOR_EVERY_RULE, LEAST_JEWELS, Level};

/// The seed and options that determine a generated puzzle. An option that is `None` takes the
/// level's value, or the default if there is no level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Recipe {
    pub seed: u64,
    pub level: Option<Level>,
    pub size: Option<Size>,
    pub style: Option<Style>,
    pub jewels: Option<usize>,
    pub values: Option<ValueRange>,
    /// The requirements that the puzzle must meet. They are ignored if `level` is set.
    pub aim: Aim,
}

/// Generates the puzzles in parallel, and passes each to `on_made` with its index as it arrives.
pub fn make_all(
    recipes: &[Recipe],
    cancel: &Cancel,
    on_made: impl FnMut(usize, &Maze),
) -> Result<Vec<Maze>, GenerateError> {
    map_on_all_cores(recipes, |recipe| recipe.make(cancel), on_made)
}

impl Recipe {
    pub fn of_level(level: Level, seed: u64) -> Self {
        Self { seed, level: Some(level), ..Self::default() }
    }

    /// Returns `count` recipes like this one, each with its own seed. Their levels, or else their
    /// depths, rise evenly to `last`.
    pub fn series(self, count: usize, last: Option<usize>) -> Vec<Self> {
        let mut seeds = Random::new(self.seed);
        let recipe = |index: usize| {
            let gaps = count.max(2) - 1;
            let risen = |first: usize| {
                let span = last.unwrap_or(first).saturating_sub(first);
                first + (2 * index * span + gaps) / (2 * gaps)
            };
            Self {
                seed: if index == 0 { self.seed } else { seeds.seed() },
                level: self.level.map(|level| Level::from(risen(level.number() as usize) as u32)),
                aim: Aim { depth: self.aim.depth.map(risen), ..self.aim },
                ..self
            }
        };
        (0..count).map(recipe).collect()
    }

    pub fn size(&self) -> Size {
        self.size.or(self.level.map(|level| level.spec().size)).unwrap_or(Size::clamped(21, 15))
    }

    fn jewels(&self) -> usize {
        self.jewels.or(self.level.map(|level| level.spec().jewels)).unwrap_or(6)
    }

    pub fn make(&self, cancel: &Cancel) -> Result<Maze, GenerateError> {
        let puzzle = match self.level {
            Some(level) => self.make_level(level, cancel)?,
            None => self.make_custom(cancel)?,
        };
        Ok(Maze::from(puzzle).stamped(&format!("jewelmaze generate {self}")))
    }

    fn make_level(&self, level: Level, cancel: &Cancel) -> Result<Puzzle, GenerateError> {
        let aim = Aim { depth: Some(level.spec().depth), fair: true, ..Aim::default() };
        // Corridors get more searches, because a deep puzzle is much rarer in a maze with no loops.
        let searches = if self.style == Some(Style::Corridors) { 200 } else { 50 };
        self.find(aim, searches, cancel)?.ok_or(GenerateError::NoFairPuzzle(level))
    }

    /// Generates a puzzle that has no level. It first tries a few searches for a fair puzzle, and
    /// then drops that requirement.
    fn make_custom(&self, cancel: &Cancel) -> Result<Puzzle, GenerateError> {
        const FAIR_SEARCHES: usize = 5;
        const SEARCHES: usize = 16;
        const MOST_CELLS_FOR_FAIR: usize = 50 * 50;

        self.aim.check(self.jewels(), self.size())?;
        if self.size().cells() <= MOST_CELLS_FOR_FAIR
            && let Some(fair) = self.find(Aim { fair: true, ..self.aim }, FAIR_SEARCHES, cancel)?
        {
            return Ok(fair);
        }
        let not_found =
            self.aim.depth.map_or(GenerateError::NotFound, GenerateError::NotDeepEnough);
        self.find(self.aim, SEARCHES, cancel)?.ok_or(not_found)
    }

    /// Searches for a puzzle that meets `aim`, up to `most_searches` times, with new walls each
    /// time. The limits are counts rather than times, so that a seed gives the same puzzle on every
    /// machine.
    pub(super) fn find(
        &self,
        aim: Aim,
        most_searches: usize,
        cancel: &Cancel,
    ) -> Result<Option<Puzzle>, Cancelled> {
        let size = self.size();
        let jewels = self.jewels();
        let usual_values =
            if self.level.is_some() { ValueRange::DIGITS } else { ValueRange::USUAL };
        let values = self.values.unwrap_or(usual_values).round_values();
        // With equal values, every best choice is obvious.
        let needs_unequal_values =
            aim.depth > Some(0) || aim.fair && jewels >= JEWELS_FOR_EVERY_RULE;
        if aim.check(jewels, size).is_err()
            || aim.fair && jewels < LEAST_JEWELS
            || needs_unequal_values && values.len() == 1
        {
            return Ok(None);
        }
        let mut random = Random::new(self.seed);
        let style = self.style.unwrap_or_else(|| self.default_style(&mut random));
        let layouts = (600_000 / size.cells()).clamp(4, 8 * most_searches);
        let mut searches = 0;
        for _ in 0..layouts {
            let Some(walls) = self.walls(style, aim, &mut random) else { continue };
            let search = Search::new(aim, &walls, jewels, &values, self.most_steps(searches));
            let Some(grid) = search.place_markers(walls, &mut random, cancel)? else { continue };
            if let Some(puzzle) = search.run(grid, &mut random, cancel)? {
                return Ok(Some(puzzle));
            }
            searches += 1;
            if searches == most_searches {
                break;
            }
        }
        Ok(None)
    }

    /// Picks a wall style for a recipe that names none. Levels 1 to 3 are too small for any style
    /// but loops.
    fn default_style(&self, random: &mut Random) -> Style {
        use Style::{Caves, Loops, Rooms};
        if self.level.is_some_and(|level| level.number() >= 4) {
            random.pick(&[Loops, Loops, Loops, Rooms, Caves])
        } else {
            Loops
        }
    }

    /// Generates random walls. Returns `None` if they leave too little room for a fair puzzle, or
    /// have too few loops for the level.
    fn walls(&self, style: Style, aim: Aim, random: &mut Random) -> Option<Grid> {
        let walls = style.carve(self.size(), random);
        let region = walls.largest_open_region();
        let markers = self.jewels() + 2;
        if !aim.fair {
            return Some(if region.len() < 2 * markers { Grid::new(self.size()) } else { walls });
        }
        let least_loops = match self.level {
            Some(level) if style != Style::Corridors => 1 + level.number() as usize / 3,
            _ => 0,
        };
        let is_roomy = region.len() >= 3 * markers && count_loops(&walls, &region) >= least_loops;
        is_roomy.then_some(walls)
    }

    /// The largest step budget of a level. A maze that is larger or fuller than the level's own
    /// gets more steps, at once if it is much larger and otherwise after two searches have failed.
    fn most_steps(&self, failed_searches: usize) -> Option<Steps> {
        let own = self.level?.spec();
        let percent = 100 * self.size().cells() * self.jewels() / (own.size.cells() * own.jewels);
        let growth_in_tenths = percent.isqrt().max(10) as Steps;
        let needs_more = failed_searches >= 2 || growth_in_tenths >= 20;
        Some(if needs_more { own.most_steps * growth_in_tenths / 10 } else { own.most_steps })
    }
}

/// Counts the loops in a connected region. Each link between neighbouring cells beyond those of a
/// spanning tree closes one loop.
fn count_loops(grid: &Grid, region: &[Pos]) -> usize {
    let onward = region.iter().flat_map(|&pos| [pos + Pos::new(1, 0), pos + Pos::new(0, 1)]);
    onward.filter(|&pos| !grid.is_wall(pos)).count() + 1 - region.len()
}

/// Writes the flags of `generate` that make this puzzle.
impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let flags = [
            Some(format!("--seed {}", self.seed)),
            self.level.map(|level| format!("--level {}", level.number())),
            self.size.map(|size| format!("--size {}x{}", size.width(), size.height())),
            self.style.map(|style| format!("--style {}", style.flag())),
            self.jewels.map(|jewels| format!("--jewels {jewels}")),
            self.values.map(|values| format!("--values {values}")),
            self.aim.unique.then(|| "--unique".into()),
            self.aim.beat_greedy.then(|| "--beat-greedy".into()),
            self.aim.depth.map(|depth| format!("--depth {depth}")),
        ];
        f.write_str(&flags.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }
}
