//! Generating one puzzle from a seed, a size, a style and a goal.

use super::climb::Climb;
use super::{GenerateError, Goal, Style};
use crate::cancel::Cancel;
use crate::maze::{Grid, Maze, Size};
use crate::random::Random;

pub(super) const COMMAND: &str = "jewelmaze generate ";

/// Everything that decides a generated puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub seed: u64,
    pub size: Size,
    pub style: Style,
    pub goal: Goal,
}

impl Recipe {
    pub fn make(&self, cancel: &Cancel) -> Result<Maze, GenerateError> {
        self.goal.check(self.size.cells())?;
        let mut random = Random::new(self.seed);
        let maze = match self.goal.depth {
            Some(depth) => self.climb_to(depth, &mut random, cancel)?,
            None => self.draw(self.goal, &mut random, cancel)?,
        };
        Ok(maze.stamped(&format!("{COMMAND}{}", self.arguments())))
    }

    /// Scatters markers at random until they meet the goal.
    fn draw(
        &self,
        goal: Goal,
        random: &mut Random,
        cancel: &Cancel,
    ) -> Result<Maze, GenerateError> {
        const PLACEMENTS_PER_LAYOUT: usize = 10;

        let tries = tries_for(self.size);
        for _ in 0..tries / PLACEMENTS_PER_LAYOUT {
            let mut walls = self.style.carve(self.size, random);
            if walls.largest_open_region().len() < 2 * goal.markers() {
                walls = Grid::new(self.size);
            }
            let open = walls.largest_open_region();
            for _ in 0..PLACEMENTS_PER_LAYOUT {
                cancel.check()?;
                if let Some(maze) = goal.try_on(&walls, &open, random) {
                    return Ok(maze);
                }
            }
        }
        Err(GenerateError::NotFound(tries))
    }

    fn climb_to(
        &self,
        depth: usize,
        random: &mut Random,
        cancel: &Cancel,
    ) -> Result<Maze, GenerateError> {
        const LAYOUTS: usize = 8;

        for _ in 0..LAYOUTS {
            let first =
                self.draw(Goal { unique: false, beat_greedy: false, ..self.goal }, random, cancel)?;
            // Moving a jewel costs a search of the whole grid, so a large one gets few such moves.
            let changes = (6_000_000 / self.size.cells()).clamp(120, 4000);
            let places = first.grid().largest_open_region();
            let climb = Climb { depth, values: self.goal.values, places };
            let mut attempt = climb.rate(first.puzzle, cancel)?;
            for _ in 0..changes {
                if attempt.miss == 0 {
                    return Ok(attempt.puzzle.into());
                }
                let next = climb.vary(&attempt, random, cancel)?;
                if next.miss <= attempt.miss {
                    attempt = next;
                }
            }
        }
        Err(GenerateError::NotDeepEnough(depth))
    }

    /// `count` of a [`Self::series`], whose depths rise evenly from this one's to `deepest`.
    pub fn rising(self, deepest: Option<usize>, count: usize) -> impl Iterator<Item = Self> {
        self.series().take(count).enumerate().map(move |(index, recipe)| {
            let between = |(first, last)| rise(first, last, index, count);
            let depth = self.goal.depth.zip(deepest).map(between);
            Self { goal: Goal { depth, ..recipe.goal }, ..recipe }
        })
    }

    /// This recipe, then others like it with seeds of their own, so each can be made again alone.
    pub fn series(self) -> impl Iterator<Item = Self> {
        seeds_from(self.seed).map(move |seed| Self { seed, ..self })
    }

    fn arguments(&self) -> String {
        let Self { seed, size, style, goal: Goal { jewels, values, unique, beat_greedy, depth } } =
            *self;
        let (width, height, style) = (size.width(), size.height(), style.flag());
        let mut flags = vec![format!("--seed {seed} --size {width}x{height} --style {style}")];
        flags.push(format!("--jewels {jewels} --values {values}"));
        flags.extend(unique.then(|| "--unique".into()));
        flags.extend(beat_greedy.then(|| "--beat-greedy".into()));
        flags.extend(depth.map(|depth| format!("--depth {depth}")));
        flags.join(" ")
    }
}

/// The number at `index` of `count` that rise evenly from `first` to `last`.
pub(super) fn rise(first: usize, last: usize, index: usize, count: usize) -> usize {
    let gaps = count.max(2) - 1;
    first + (2 * index * (last - first) + gaps) / (2 * gaps)
}

/// `first`, and then the seeds that follow from it.
pub(super) fn seeds_from(first: u64) -> impl Iterator<Item = u64> {
    let mut seeds = Random::new(first);
    std::iter::successors(Some(first), move |_| Some(seeds.seed()))
}

/// A count rather than a time, so that a seed gives the same result on every machine.
fn tries_for(size: Size) -> usize {
    (400_000 / size.cells()).clamp(4, 150) * 10
}
