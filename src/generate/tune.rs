//! Tuning the user's own maze to a depth, with as little change as can be found.

use super::climb::{Attempt, Climb};
use super::{GenerateError, ValueRange};
use crate::cancel::Cancel;
use crate::maze::{Cell, Grid, Jewel, Marker, Maze, Pos};
use crate::random::Random;
use crate::solve::Depth;
use crate::words::{Message, msg};

const CANDIDATES: usize = 4;
const ROUNDS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning {
    pub depth: usize,
    /// What may change.
    pub budget: bool,
    pub values: bool,
    pub places: bool,
    /// Jewels are added until there are this many, and so are a missing start and exit.
    pub jewels: usize,
}

#[derive(Clone, Debug)]
pub struct Candidate {
    pub maze: Maze,
    pub depth: Depth,
    /// Whether it has the depth, one best set and, past depth 0, is not obvious.
    pub is_on_target: bool,
    /// Such as "A 100 → 130" and "Moved C".
    pub changes: Vec<Message>,
    rank: [u64; 2],
}

impl Tuning {
    /// One deeper than the maze is, and at least 2, with enough jewels for that.
    pub fn for_maze(maze: &Maze, depth_now: Option<usize>) -> Self {
        let depth = depth_now.map_or(2, |now| (now + 1).clamp(2, 5));
        let present = maze.grid().jewels().len();
        let jewels = if present < depth + 3 { depth + 4 } else { present };
        Self { depth, budget: true, values: true, places: false, jewels }
    }

    /// Shows `on_progress` the best so far, and the share of the work done, after each round.
    pub fn search(
        self,
        original: &Maze,
        cancel: &Cancel,
        mut on_progress: impl FnMut(&[Candidate], f32),
    ) -> Result<Vec<Candidate>, GenerateError> {
        let open = self.open_cells(original)?;
        let range = |jewel| {
            let own = original.value(jewel).filter(|_| original.grid().jewels().contains(jewel));
            own.map_or(range_of_new_values(original), ValueRange::around)
        };
        let ranges: Vec<ValueRange> = Jewel::all().map(range).collect();
        let climb = Climb {
            depth: self.depth,
            budget_is_free: self.budget,
            values: ranges.try_into().ok().filter(|_| self.values),
            places: if self.places { open.clone() } else { Vec::new() },
            needs_every_jewel: false,
        };
        let (mut random, mut best) = (Random::new(0), Vec::<Candidate>::new());
        for round in 1..=ROUNDS {
            let first =
                climb.rate(self.with_missing_markers(original, &open, &mut random), cancel)?;
            let found = climb_and_trim(&climb, first, original, &mut random, cancel)?;
            if let Some(depth) = found.depth.clone()
                && best.iter().all(|other| other.maze != found.maze)
            {
                let (changes, rank) = (describe(original, &found.maze), rank(original, &found));
                let Attempt { maze, miss, .. } = found;
                best.push(Candidate { maze, depth, is_on_target: miss == 0, changes, rank });
                best.sort_by_key(|candidate| candidate.rank);
                best.truncate(CANDIDATES);
            }
            on_progress(&best, round as f32 / ROUNDS as f32);
        }
        if best.is_empty() { Err(GenerateError::NotDeepEnough(self.depth)) } else { Ok(best) }
    }

    /// The cells that the start can reach. Without a start, those of the region where it would be put.
    fn open_cells(self, maze: &Maze) -> Result<Vec<Pos>, GenerateError> {
        let grid = maze.grid();
        let [start, exit] = [Marker::Start, Marker::Exit].map(|end| grid.position(end));
        let anchor = start.or(exit).or(grid.markers().next().map(|(_, pos)| pos));
        let open = anchor.map_or_else(|| likeliest_maze_region(grid), |pos| grid.region(pos));
        if exit.is_some_and(|exit| !open.contains(&exit)) {
            Err(GenerateError::WalledOff)
        } else if open.len() < self.jewels + 2 {
            Err(GenerateError::NoRoom { needed: self.jewels + 2, found: open.len() })
        } else if self.depth > 0 && self.jewels < self.depth + 2 {
            Err(GenerateError::TooFewJewels { depth: self.depth })
        } else {
            Ok(open)
        }
    }

    fn with_missing_markers(self, original: &Maze, open: &[Pos], random: &mut Random) -> Maze {
        let (mut maze, present) = (original.clone(), original.grid().jewels());
        let wanted = self.jewels.max(1).saturating_sub(present.len());
        let jewels = Jewel::all().filter(|&it| !present.contains(it)).take(wanted);
        let mut missing = vec![Marker::Start, Marker::Exit];
        missing.retain(|&end| original.grid().position(end).is_none());
        missing.extend(jewels.map(Marker::Jewel));
        let mut free: Vec<Pos> =
            open.iter().copied().filter(|&pos| original.grid().cell(pos) == Cell::Floor).collect();
        for (&marker, &pos) in missing.iter().zip(random.choose(&mut free, missing.len())) {
            maze.edit_grid(|grid| grid.set(pos, Cell::Marker(marker)));
            if let Marker::Jewel(jewel) = marker {
                maze.set_value(jewel, range_of_new_values(original).roll_round(random));
            }
        }
        maze
    }
}

/// The largest open region, unless that is only the ground round a shape with a maze in it.
fn likeliest_maze_region(grid: &Grid) -> Vec<Pos> {
    let largest = grid.largest_open_region();
    let mut rest = grid.clone();
    for &pos in &largest {
        rest.paint(pos, true);
    }
    let (second, is_outside) = (rest.largest_open_region(), largest.contains(&Pos::default()));
    if is_outside && second.len() * 8 >= largest.len() { second } else { largest }
}

/// Like the designer's own, if there are any.
fn range_of_new_values(maze: &Maze) -> ValueRange {
    let own = || {
        maze.grid().jewels().iter().filter_map(|jewel| maze.value(jewel)).map(ValueRange::around)
    };
    let span = |a: ValueRange, b: ValueRange| ValueRange {
        least: a.least.min(b.least),
        most: a.most.max(b.most),
    };
    own().reduce(span).unwrap_or(ValueRange::USUAL)
}

/// Wanders until it meets the depth, and then takes back every change that it can do without.
fn climb_and_trim(
    climb: &Climb,
    mut attempt: Attempt,
    original: &Maze,
    random: &mut Random,
    cancel: &Cancel,
) -> Result<Attempt, GenerateError> {
    let steps = if climb.places.is_empty() {
        900
    } else {
        (2_000_000 / original.size().cells()).clamp(60, 900)
    };
    for step in 0..steps {
        let is_trimming = attempt.miss == 0 || 4 * step > 3 * steps;
        let next = if is_trimming && step % 2 == 0 {
            let undone = with_one_change_undone(&attempt.maze, original, random);
            climb.rate_near(undone, &attempt, cancel)?
        } else {
            climb.vary(&attempt, random, cancel)?
        };
        let is_kept = if is_trimming {
            rank(original, &next) <= rank(original, &attempt)
        } else {
            next.miss <= attempt.miss
        };
        if is_kept {
            attempt = next;
        }
    }
    Ok(attempt)
}

fn with_one_change_undone(maze: &Maze, original: &Maze, random: &mut Random) -> Maze {
    let mut undone = maze.clone();
    let markers: Vec<(Marker, Pos)> = original.grid().markers().collect();
    match markers.get(random.below(markers.len())) {
        Some(&(marker @ Marker::Jewel(_), pos))
            if maze.grid().cell(pos) == Cell::Floor && random.percent(50) =>
        {
            undone.edit_grid(|grid| grid.set(pos, Cell::Marker(marker)));
        }
        Some(&(Marker::Jewel(jewel), _)) => {
            undone.set_value(jewel, original.value(jewel).unwrap_or_default())
        }
        _ => undone.budget = original.budget,
    }
    undone
}

/// Lower is better: first how far the maze is from the target, and then from the original.
fn rank(original: &Maze, Attempt { maze, miss, .. }: &Attempt) -> [u64; 2] {
    const ANY_CHANGE: u64 = 100;

    let change = |from: u64, to: u64| {
        if from == to { 0 } else { ANY_CHANGE + (100 * from.abs_diff(to) / from.max(1)).min(100) }
    };
    let mut distance = change(original.budget.get().into(), maze.budget.get().into());
    for jewel in original.grid().jewels().iter() {
        distance += change(original.worth(jewel), maze.worth(jewel));
        distance += 3 * ANY_CHANGE * u64::from(has_moved(Marker::Jewel(jewel), original, maze));
    }
    [*miss as u64, distance]
}

fn has_moved(marker: Marker, original: &Maze, maze: &Maze) -> bool {
    original.grid().position(marker).is_some_and(|pos| maze.grid().position(marker) != Some(pos))
}

fn describe(original: &Maze, maze: &Maze) -> Vec<Message> {
    let mut parts = Vec::new();
    if maze.budget != original.budget {
        parts.push(msg!("tuned-budget", old = original.budget, new = maze.budget));
    }
    for jewel in original.grid().jewels().iter().filter(|&it| original.worth(it) != maze.worth(it))
    {
        parts.push(msg!(
            "tuned-value",
            jewel,
            old = original.worth(jewel),
            new = maze.worth(jewel)
        ));
    }
    let names = |markers: Vec<Marker>| Message::list(markers.into_iter().map(Marker::short_name));
    let moved: Vec<Marker> =
        Marker::all().filter(|&marker| has_moved(marker, original, maze)).collect();
    if !moved.is_empty() {
        parts.push(msg!("tuned-moved", markers = names(moved)));
    }
    let added = maze.markers_missing_from(original);
    if !added.is_empty() {
        parts.push(msg!("tuned-added", markers = names(added)));
    }
    parts
}
