//! From a seed to a puzzle.

use super::{GenerateError, Goal, Style};
use crate::cancel::Cancel;
use crate::maze::{Grid, Marker, Maze, Size};
use crate::random::Random;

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
        const PLACEMENTS_PER_LAYOUT: usize = 10;

        self.goal.check(self.size.cells())?;
        let mut random = Random::new(self.seed);
        let tries = tries_for(self.size);
        for _ in 0..tries / PLACEMENTS_PER_LAYOUT {
            let mut walls = self.style.carve(self.size, &mut random);
            if walls.largest_open_region().len() < 2 * self.goal.markers() {
                walls = Grid::new(self.size);
            }
            let open = walls.largest_open_region();
            for _ in 0..PLACEMENTS_PER_LAYOUT {
                cancel.check()?;
                if let Some(mut maze) = self.goal.try_on(&walls, &open, &mut random) {
                    maze.name = format!("{} {}", self.style.label(), self.seed);
                    maze.notes = format!("Made by: {}", self.command());
                    return Ok(maze);
                }
            }
        }
        Err(GenerateError::NotFound(tries))
    }

    /// This recipe, then others like it with seeds of their own, so each can be made again alone.
    pub fn series(self) -> impl Iterator<Item = Self> {
        let mut seeds = Random::new(self.seed);
        std::iter::successors(Some(self), move |_| Some(Self { seed: seeds.seed(), ..self }))
    }

    fn command(&self) -> String {
        let Self { seed, size, style, goal } = self;
        format!(
            "jewelmaze generate --seed {seed} --size {}x{} --style {} --jewels {} --values {}{}{}",
            size.width(),
            size.height(),
            style.label().to_lowercase(),
            goal.jewels,
            goal.values,
            if goal.unique { " --unique" } else { "" },
            if goal.beat_greedy { " --beat-greedy" } else { "" },
        )
    }
}

/// Up to `count` ways to put jewels and a budget into the walls of `maze`. Its start and exit
/// stay if they are joined.
pub fn suggest(
    maze: &Maze,
    goal: Goal,
    seed: u64,
    count: usize,
    cancel: &Cancel,
) -> Result<Vec<Maze>, GenerateError> {
    let mut walls = maze.grid().clone();
    maze.grid().jewels().iter().for_each(|jewel| walls.remove(Marker::Jewel(jewel)));
    let ends = walls.position(Marker::Start).or(walls.position(Marker::Exit));
    let open = ends.map(|end| walls.region(end)).filter(|open| open.len() >= goal.markers());
    let open = open.unwrap_or_else(|| walls.largest_open_region());
    for (marker, _) in maze.grid().markers().filter(|(_, pos)| !open.contains(pos)) {
        walls.remove(marker);
    }
    goal.check(open.len())?;

    let (mut random, tries) = (Random::new(seed), tries_for(maze.size()));
    let mut found: Vec<Maze> = Vec::new();
    for _ in 0..tries {
        cancel.check()?;
        if let Some(mut placed) = goal.try_on(&walls, &open, &mut random) {
            (placed.name, placed.notes) = (maze.name.clone(), maze.notes.clone());
            found.extend(found.iter().all(|other| other.grid() != placed.grid()).then_some(placed));
        }
        if found.len() == count {
            break;
        }
    }
    if found.is_empty() { Err(GenerateError::NotFound(tries)) } else { Ok(found) }
}

/// A count rather than a time, so that a seed gives the same result on every machine.
fn tries_for(size: Size) -> usize {
    (400_000 / size.cells()).clamp(4, 150) * 10
}
