//! Levels 1 to 9: fair puzzles for people to solve by eye.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::fair_search::FairSearch;
use super::recipe::{COMMAND, rise, seeds_from};
use super::{GenerateError, Style, ValueRange};
use crate::cancel::Cancel;
use crate::maze::{Budget, Cell, Grid, Jewel, Marker, Maze, Pos, Size, Steps, Value};
use crate::random::Random;
use crate::solve::Depth;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u32")]
pub struct Level(u32);

struct LevelSpec {
    size: Size,
    jewels: usize,
    depth: usize,
    most_steps: Steps,
}

impl Level {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(9);
    /// They add up in the head, and many sets of them share a sum.
    pub(super) const VALUES: ValueRange =
        ValueRange { least: Value::clamped(1), most: Value::clamped(9) };

    pub fn number(self) -> u32 {
        self.0
    }

    fn spec(self) -> LevelSpec {
        let spec = |width, height, jewels, depth, most_steps| LevelSpec {
            size: Size::clamped(width, height),
            jewels,
            depth,
            most_steps,
        };
        match self.0 {
            1 => spec(7, 7, 3, 0, 20),
            2 => spec(9, 7, 4, 0, 26),
            3 => spec(9, 9, 5, 1, 32),
            4 => spec(11, 9, 6, 1, 38),
            5 => spec(11, 11, 6, 2, 44),
            6 => spec(13, 11, 7, 2, 50),
            7 => spec(13, 13, 8, 3, 56),
            8 => spec(15, 13, 9, 3, 62),
            _ => spec(15, 15, 10, 4, 70),
        }
    }
}

/// The nearest level.
impl From<u32> for Level {
    fn from(number: u32) -> Self {
        Self(number.clamp(Self::FIRST.0, Self::LAST.0))
    }
}

/// Everything that decides a level's puzzle. What is `None` is the level's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelRecipe {
    pub seed: u64,
    pub level: Level,
    pub size: Option<Size>,
    pub style: Option<Style>,
    pub jewels: Option<usize>,
    pub values: Option<ValueRange>,
}

impl LevelRecipe {
    pub fn new(level: Level, seed: u64) -> Self {
        Self { seed, level, size: None, style: None, jewels: None, values: None }
    }

    /// `count` like this one, with seeds of their own and levels that rise evenly to `last`.
    pub fn rising(self, last: Level, count: usize) -> impl Iterator<Item = Self> {
        let [first, last] = [self.level, last].map(|level| level.0 as usize);
        let levels = (0..count).map(move |index| Level(rise(first, last, index, count) as u32));
        levels.zip(seeds_from(self.seed)).map(move |(level, seed)| Self { seed, level, ..self })
    }

    pub fn make(&self, cancel: &Cancel) -> Result<Maze, GenerateError> {
        const LAYOUTS: usize = 400;
        let (own, values) = (self.level.spec(), self.values.unwrap_or(Level::VALUES));
        let (size, jewels) = (self.size.unwrap_or(own.size), self.jewels.unwrap_or(own.jewels));
        let not_found = GenerateError::NoFairPuzzle(self.level.0);
        if jewels < Depth::LEAST_JEWELS.max(own.depth + 2)
            || own.depth > 0 && values.least == values.most
        {
            return Err(not_found);
        }
        let mut random = Random::new(self.seed);
        let style = self.style.unwrap_or_else(|| self.own_style(&mut random));
        // Counts rather than times, so that a seed gives the same result on every machine.
        let changes = (600_000 / size.cells()).clamp(60, 2500);
        let layouts = (600_000 / size.cells()).clamp(4, LAYOUTS);
        // With no loops, a deep puzzle is much rarer.
        let (mut searches, most_searches) = (0, if style == Style::Corridors { 200 } else { 50 });
        let markers: Vec<Marker> = [Marker::Start, Marker::Exit]
            .into_iter()
            .chain(Jewel::all().take(jewels).map(Marker::Jewel))
            .collect();
        let least_loops = if style == Style::Corridors { 0 } else { 1 + self.level.0 as usize / 3 };
        // A maze that is larger or fuller than the level's own may need a longer walk.
        let growth_in_tenths =
            (100 * size.cells() * jewels / (own.size.cells() * own.jewels)).isqrt().max(10);
        let longer_walk = own.most_steps * growth_in_tenths as Steps / 10;
        for _ in 0..layouts {
            let mut grid = style.level_walls(size, &mut random);
            let mut cells = grid.largest_open_region();
            if cells.len() < 3 * markers.len() || count_loops(&grid, &cells) < least_loops {
                continue;
            }
            for (&marker, &pos) in markers.iter().zip(random.choose(&mut cells, markers.len())) {
                grid.set(pos, Cell::Marker(marker));
            }
            let needs_longer_walk = searches >= 2 || growth_in_tenths >= 20;
            let most_steps = if needs_longer_walk { longer_walk } else { own.most_steps };
            let search = FairSearch {
                depth: own.depth,
                values: Some(values),
                budgets: Some(most_steps / 2..=most_steps),
                spread: Some((size.cells() / markers.len()).isqrt() as i32 + 1),
                movable: markers.clone(),
                cells,
            };
            if !search.settle_places(&mut grid, changes / 4, &mut random, cancel)? {
                continue;
            }
            let mut maze = Maze::new(grid, Budget::clamped(most_steps));
            for jewel in Jewel::all().take(jewels) {
                maze.set_value(jewel, values.roll_round(&mut random));
            }
            let Some(first) = search.rate(maze.puzzle, None, cancel)? else { continue };
            let found = search.run(first, changes, &mut random, cancel)?;
            if found.miss == 0 {
                return Ok(Maze::from(found.puzzle).stamped(&format!("{COMMAND}{self}")));
            }
            searches += 1;
            if searches == most_searches {
                break;
            }
        }
        Err(not_found)
    }

    /// The first levels are too small for anything but loops.
    fn own_style(&self, random: &mut Random) -> Style {
        use Style::{Caves, Loops, Rooms};
        if self.level.0 < 4 { Loops } else { random.pick(&[Loops, Loops, Loops, Rooms, Caves]) }
    }
}

/// In a connected region, each link between cells past those of a tree closes a loop.
fn count_loops(grid: &Grid, region: &[Pos]) -> usize {
    let onward = region.iter().flat_map(|&pos| [pos + Pos::new(1, 0), pos + Pos::new(0, 1)]);
    onward.filter(|&pos| !grid.is_wall(pos)).count() + 1 - region.len()
}

/// The flags of `generate` that make it.
impl fmt::Display for LevelRecipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let flags = [
            Some(format!("--seed {} --level {}", self.seed, self.level.0)),
            self.size.map(|size| format!("--size {}x{}", size.width(), size.height())),
            self.style.map(|style| format!("--style {}", style.flag())),
            self.jewels.map(|jewels| format!("--jewels {jewels}")),
            self.values.map(|values| format!("--values {values}")),
        ];
        f.write_str(&flags.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }
}
