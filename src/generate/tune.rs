//! Tuning the user's own maze into a fair puzzle of some depth, with as little change as can be found.

use std::collections::HashSet;

use super::fair_search::{FairSearch, RatedMaze};
use super::{GenerateError, Level, ValueRange};
use crate::cancel::{Cancel, Cancelled};
use crate::maze::limits::MAX_AMOUNT;
use crate::maze::{Budget, Cell, Grid, Jewel, Marker, Pos, Puzzle};
use crate::random::Random;
use crate::solve::{Depth, Flaw, Legs, Route, outcome_of};
use crate::words::{Message, msg};

const CANDIDATES: usize = 4;
const ROUNDS: usize = 16;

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
    pub puzzle: Puzzle,
    pub depth: Depth,
    pub flaws: Vec<Flaw>,
    /// Whether it is fair, and has the depth.
    pub is_on_target: bool,
    /// Such as "A 100 → 130" and "Moved C".
    pub changes: Vec<Message>,
    rank: [u64; 2],
}

impl Tuning {
    /// A fair puzzle is made one deeper. Any other keeps its depth, if that is 1 or more.
    pub fn for_maze(puzzle: &Puzzle, depth_now: usize, is_fair: bool) -> Self {
        let depth = (depth_now + usize::from(is_fair)).clamp(1, 5);
        let present = puzzle.grid().jewels().len();
        let jewels = present.max(depth + 4);
        let places = !Flaw::of_places(puzzle.grid(), &Legs::measure(puzzle.grid())).is_empty()
            || jewels > present;
        Self { depth, budget: true, values: true, places, jewels }
    }

    /// Shows `on_progress` the best so far, and the share of the work done, after each round.
    pub fn search(
        self,
        original: &Puzzle,
        cancel: &Cancel,
        mut on_progress: impl FnMut(&[Candidate], f32),
    ) -> Result<Vec<Candidate>, GenerateError> {
        let open = self.open_cells(original)?;
        let (mut random, mut best) = (Random::new(0), Vec::<Candidate>::new());
        let changes =
            if self.places { (2_000_000 / original.size().cells()).clamp(60, 1500) } else { 1500 };
        for round in 1..=ROUNDS {
            let puzzle = self.with_missing_markers(original, &open, &mut random);
            let is_movable = |&marker: &Marker| {
                original.grid().position(marker).is_none()
                    || self.places && marker.jewel().is_some()
            };
            let search = FairSearch {
                depth: self.depth,
                values: self.values.then(|| scale_of_values(original)),
                budgets: self.budget.then_some(0..=MAX_AMOUNT),
                movable: puzzle
                    .grid()
                    .markers()
                    .map(|(marker, _)| marker)
                    .filter(is_movable)
                    .collect(),
                cells: open.clone(),
                spread: None,
            };
            if let Some(found) =
                self.search_once(&search, puzzle, original, changes, &mut random, cancel)?
                && found.puzzle != *original
            {
                let (changes, rank) = (describe(original, &found.puzzle), rank(original, &found));
                let RatedMaze { puzzle, depth, flaws, miss, .. } = found;
                best.push(Candidate {
                    puzzle,
                    depth,
                    flaws,
                    is_on_target: miss == 0,
                    changes,
                    rank,
                });
                keep_best_of_each_route(&mut best);
            }
            on_progress(&best, round as f32 / ROUNDS as f32);
        }
        Ok(best)
    }

    /// Searches until it meets the aim, and then takes back every change that it can do without.
    fn search_once(
        self,
        search: &FairSearch,
        mut puzzle: Puzzle,
        original: &Puzzle,
        changes: usize,
        random: &mut Random,
        cancel: &Cancel,
    ) -> Result<Option<RatedMaze>, Cancelled> {
        let mut grid = puzzle.grid().clone();
        search.settle_places(&mut grid, changes / 4, random, cancel)?;
        puzzle = puzzle.with_grid(grid);
        let mut first = search.rate(puzzle.clone(), None, cancel)?;
        if first.is_none() && self.budget {
            first = search.rate(puzzle.with_budget(Budget::clamped(MAX_AMOUNT)), None, cancel)?;
        }
        let Some(first) = first else { return Ok(None) };
        let mut found = search.run(first, changes, random, cancel)?;
        for step in 0..changes / 3 {
            let next = if step % 2 == 0 {
                search.rate(
                    with_one_change_undone(&found.puzzle, original, random),
                    Some(&found),
                    cancel,
                )?
            } else {
                search.vary(&found, random, cancel)?
            };
            if let Some(next) = next
                && rank(original, &next) <= rank(original, &found)
            {
                found = next;
            }
        }
        Ok(Some(found))
    }

    /// The cells that the start can reach. Without a start, those of the region where it would be put.
    fn open_cells(self, puzzle: &Puzzle) -> Result<Vec<Pos>, GenerateError> {
        let grid = puzzle.grid();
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

    fn with_missing_markers(self, original: &Puzzle, open: &[Pos], random: &mut Random) -> Puzzle {
        let (mut puzzle, present) = (original.clone(), original.grid().jewels());
        let wanted = self.jewels.max(1).saturating_sub(present.len());
        let jewels = Jewel::all().filter(|&it| !present.contains(it)).take(wanted);
        let mut missing = vec![Marker::Start, Marker::Exit];
        missing.retain(|&end| original.grid().position(end).is_none());
        missing.extend(jewels.map(Marker::Jewel));
        let mut free: Vec<Pos> =
            open.iter().copied().filter(|&pos| original.grid().cell(pos) == Cell::Floor).collect();
        for (&marker, &pos) in missing.iter().zip(random.choose(&mut free, missing.len())) {
            puzzle.edit_grid(|grid| grid.set(pos, Cell::Marker(marker)));
            if let Marker::Jewel(jewel) = marker {
                puzzle.set_value(jewel, scale_of_values(original).roll_round(random));
            }
        }
        puzzle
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

/// From the designer's least value to their greatest, widened if that leaves too little choice.
fn scale_of_values(puzzle: &Puzzle) -> ValueRange {
    let own = || puzzle.grid().jewels().iter().filter_map(|jewel| puzzle.value(jewel));
    match own().min().zip(own().max()) {
        None => Level::VALUES,
        Some((_, most)) if most <= Level::VALUES.most => Level::VALUES,
        Some((least, most)) if most.get() / 2 >= least.get() => ValueRange { least, most },
        Some((least, most)) => ValueRange {
            least: ValueRange::around(least).least,
            most: ValueRange::around(most).most,
        },
    }
}

/// Candidates whose routes pass the same cells differ only in some numbers and letters.
fn keep_best_of_each_route(candidates: &mut Vec<Candidate>) {
    candidates.sort_by_key(|candidate| candidate.rank);
    let (mut routes, has_good_one) = (HashSet::new(), candidates[0].is_on_target);
    candidates.retain(|it| {
        (it.is_on_target || !has_good_one)
            && routes.insert(outcome_of(&it.puzzle).route().map(Route::moves))
    });
    candidates.truncate(CANDIDATES);
}

fn with_one_change_undone(puzzle: &Puzzle, original: &Puzzle, random: &mut Random) -> Puzzle {
    let mut undone = puzzle.clone();
    let markers: Vec<(Marker, Pos)> = original.grid().markers().collect();
    match markers.get(random.below(markers.len())) {
        Some(&(marker @ Marker::Jewel(_), pos))
            if puzzle.grid().cell(pos) == Cell::Floor && random.percent(50) =>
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
fn rank(original: &Puzzle, RatedMaze { puzzle, miss, .. }: &RatedMaze) -> [u64; 2] {
    const ANY_CHANGE: u64 = 100;

    let change = |from: u64, to: u64| {
        if from == to { 0 } else { ANY_CHANGE + (100 * from.abs_diff(to) / from.max(1)).min(100) }
    };
    let mut distance = change(original.budget.get().into(), puzzle.budget.get().into());
    for jewel in original.grid().jewels().iter() {
        distance += change(original.worth(jewel), puzzle.worth(jewel));
        distance += 3 * ANY_CHANGE * u64::from(has_moved(Marker::Jewel(jewel), original, puzzle));
    }
    [*miss as u64, distance]
}

fn has_moved(marker: Marker, original: &Puzzle, puzzle: &Puzzle) -> bool {
    original.grid().position(marker).is_some_and(|pos| puzzle.grid().position(marker) != Some(pos))
}

fn describe(original: &Puzzle, puzzle: &Puzzle) -> Vec<Message> {
    let mut parts = Vec::new();
    if puzzle.budget != original.budget {
        parts.push(msg!("tuned-budget", old = original.budget, new = puzzle.budget));
    }
    for jewel in
        original.grid().jewels().iter().filter(|&it| original.worth(it) != puzzle.worth(it))
    {
        parts.push(msg!(
            "tuned-value",
            jewel,
            old = original.worth(jewel),
            new = puzzle.worth(jewel)
        ));
    }
    let names = |markers: Vec<Marker>| Message::list(markers.into_iter().map(Marker::short_name));
    let moved: Vec<Marker> =
        Marker::all().filter(|&marker| has_moved(marker, original, puzzle)).collect();
    if !moved.is_empty() {
        parts.push(msg!("tuned-moved", markers = names(moved)));
    }
    let added = puzzle.markers_missing_from(original);
    if !added.is_empty() {
        parts.push(msg!("tuned-added", markers = names(added)));
    }
    parts
}
