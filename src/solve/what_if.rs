//! The best score with each single cell's wall toggled, from far fewer solves than cells.

use std::collections::HashMap;

use super::distances::{Distances, FAR, Spot};
use super::{Analysis, Legs, Tours};
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Cell, Marker, Pos, Score, Size, Steps};

#[derive(Clone, Debug)]
pub struct WhatIf {
    size: Size,
    present: Option<Score>,
    /// Cells not worked out yet hold the present score.
    scores: Vec<Option<Score>>,
    rows_done: i32,
}

/// What toggling a cell does to the best score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// It rises by this much, or an impossible maze becomes solvable with this score.
    Gain(Score),
    Loss(Score),
    Impossible,
}

impl WhatIf {
    pub fn of(analysis: &Analysis) -> Self {
        Cancel::never(|cancel| Self::new(analysis, cancel, |_| {}))
    }

    /// Works from the top down, showing `on_row` the map so far after each row.
    pub fn new(
        analysis: &Analysis,
        cancel: &Cancel,
        mut on_row: impl FnMut(&Self),
    ) -> Result<Self, Cancelled> {
        let (size, present) = (analysis.maze.size(), analysis.outcome.score());
        let mut map = Self { size, present, scores: vec![present; size.cells()], rows_done: 0 };
        let mut toggler = Toggler::new(analysis);
        for y in 0..size.height() {
            for pos in (0..size.width()).map(|x| Pos::new(x, y)) {
                cancel.check()?;
                map.scores[size.index(pos)] = toggler.score_toggling(pos);
            }
            map.rows_done += 1;
            on_row(&map);
        }
        Ok(map)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.rows_done as f32 / self.size.height() as f32
    }

    pub fn is_complete(&self) -> bool {
        self.rows_done == self.size.height()
    }

    /// Whether no toggle changes anything.
    pub fn is_blank(&self) -> bool {
        self.scores.iter().all(|&score| score == self.present)
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Option<Score>]> {
        self.scores.chunks(self.size.width() as usize)
    }

    /// `None` where the score would stay as it is.
    pub fn effect(&self, pos: Pos) -> Option<Effect> {
        let toggled = self.size.contains(pos).then(|| self.scores[self.size.index(pos)])?;
        match (self.present, toggled) {
            (now, then) if now == then => None,
            (_, None) => Some(Effect::Impossible),
            (Some(now), Some(then)) if then < now => Some(Effect::Loss(now - then)),
            (now, Some(then)) => Some(Effect::Gain(then - now.unwrap_or(0))),
        }
    }

    pub fn biggest_gain(&self) -> Option<Pos> {
        self.first_with_most(
            |effect| if let Effect::Gain(points) = effect { Some(points) } else { None },
        )
    }

    /// The toggle that lowers the score most and keeps the maze solvable.
    pub fn biggest_loss(&self) -> Option<Pos> {
        self.first_with_most(
            |effect| if let Effect::Loss(points) = effect { Some(points) } else { None },
        )
    }

    fn first_with_most(&self, points: impl Fn(Effect) -> Option<Score>) -> Option<Pos> {
        let changes =
            self.size.positions().filter_map(|pos| Some((pos, points(self.effect(pos)?)?)));
        changes.min_by_key(|&(_, points)| std::cmp::Reverse(points)).map(|(pos, _)| pos)
    }
}

/// Two markers, and how many cells their shortest walks have at each distance from the first.
struct Pair<'a> {
    ends: [Marker; 2],
    fields: [&'a Distances; 2],
    steps: Steps,
    breadth: Vec<u32>,
}

impl<'a> Pair<'a> {
    fn new(analysis: &'a Analysis, ends: [Marker; 2]) -> Option<Self> {
        let survey = &analysis.survey;
        let steps = survey.legs.between(ends[0], ends[1])?;
        let fields = [survey.field(ends[0])?, survey.field(ends[1])?];
        let mut breadth = vec![0; steps as usize + 1];
        for (there, _) in
            fields[0].all().zip(fields[1].all()).filter(|(there, on)| there + on == steps)
        {
            breadth[there as usize] += 1;
        }
        Some(Self { ends, fields, steps, breadth })
    }

    /// Whether every shortest walk passes the cell.
    fn depends_on(&self, spot: Spot) -> bool {
        let there = self.fields[0].at(spot);
        there + self.fields[1].at(spot) == self.steps && self.breadth[there as usize] == 1
    }
}

struct Toggler<'a> {
    analysis: &'a Analysis,
    present: Option<Score>,
    total: Score,
    blank: Distances,
    pairs: Vec<Pair<'a>>,
    on_route: Vec<bool>,
    /// Answers for cells of corridors in which one cell has been tried.
    corridors: HashMap<Spot, Option<Score>>,
    /// Many toggles lead to the same legs.
    solved: HashMap<Legs, Option<Score>>,
    field: Distances,
    queue: Vec<u32>,
    tours: Tours,
}

impl<'a> Toggler<'a> {
    /// Keeps `solved` to a few megabytes on the largest mazes.
    const MOST_REMEMBERED: usize = 4096;

    fn new(analysis: &'a Analysis) -> Self {
        let maze = &analysis.maze;
        let blank = Distances::blank(maze.grid());
        let mut on_route = vec![false; maze.size().cells()];
        for &pos in analysis.outcome.route().map_or(&[][..], |route| route.cells()) {
            on_route[maze.size().index(pos)] = true;
        }
        let pairs = Marker::all()
            .enumerate()
            .flat_map(|(index, from)| Marker::all().take(index).map(move |to| [from, to]))
            .filter_map(|ends| Pair::new(analysis, ends))
            .collect();
        Self {
            analysis,
            present: analysis.outcome.score(),
            total: maze.total(),
            field: blank.clone(),
            blank,
            pairs,
            on_route,
            corridors: HashMap::new(),
            solved: HashMap::new(),
            queue: Vec::new(),
            tours: Tours::default(),
        }
    }

    fn score_toggling(&mut self, pos: Pos) -> Option<Score> {
        let maze = &self.analysis.maze;
        let spot = self.blank.spot(pos);
        if self.blank.is_wall(spot) {
            self.score_opening(spot)
        } else if self.on_route[maze.size().index(pos)] && maze.grid().cell(pos) == Cell::Floor {
            self.score_blocking(spot)
        } else {
            // A wall anywhere else leaves the best route as it is.
            self.present
        }
    }

    /// Opening a wall only adds walks through it, and the fields already know how long those are.
    fn score_opening(&mut self, spot: Spot) -> Option<Score> {
        if self.present == Some(self.total) || self.open_sides(spot).count() < 2 {
            return self.present;
        }
        let mut from_opening = [FAR; Marker::COUNT];
        for marker in Marker::all() {
            from_opening[marker.index()] =
                self.analysis.survey.field(marker).map_or(FAR, |field| field.through(spot));
        }
        self.score_with(self.analysis.survey.legs.with_junction(&from_opening))
    }

    fn score_blocking(&mut self, spot: Spot) -> Option<Score> {
        if let Some(&score) = self.corridors.get(&spot) {
            return score;
        }
        let legs = self.legs_blocking(spot);
        let score = self.score_with(legs);
        let mut corridor = vec![spot];
        while let Some(cell) = corridor.pop() {
            if self.is_plain_corridor(cell) && self.corridors.insert(cell, score).is_none() {
                corridor.extend(self.open_sides(cell));
            }
        }
        score
    }

    /// Measures again only the legs that depend on the cell, in as few searches as it can.
    fn legs_blocking(&mut self, blocked: Spot) -> Legs {
        let grid = self.analysis.maze.grid();
        let mut legs = self.analysis.survey.legs.clone();
        let mut stale: Vec<[Marker; 2]> = self
            .pairs
            .iter()
            .filter(|pair| pair.depends_on(blocked))
            .map(|pair| pair.ends)
            .collect();
        while !stale.is_empty() {
            let stale_legs = |marker| stale.iter().filter(|ends| ends.contains(&marker)).count();
            let Some((from, source)) = grid.markers().max_by_key(|&(marker, _)| stale_legs(marker))
            else {
                break;
            };
            let spot_of = |marker| grid.position(marker).map_or(0, |pos| self.blank.spot(pos));
            let targets: Vec<Spot> = stale
                .iter()
                .filter(|ends| ends.contains(&from))
                .flatten()
                .map(|&end| spot_of(end))
                .collect();
            self.field.reset_to(&self.blank);
            self.field.block(blocked);
            self.field.spread(self.blank.spot(source), Some(&targets), &mut self.queue);
            // A search that missed a target has seen all of its side, so it parts other pairs too.
            let exhausted = targets.iter().any(|&target| self.field.at(target) == FAR);
            stale.retain(|&[a, b]| {
                let [to_a, to_b] = [a, b].map(|end| self.field.at(spot_of(end)));
                let settled = a == from || b == from || exhausted && (to_a == FAR) != (to_b == FAR);
                if settled {
                    legs.set(a, b, to_a.max(to_b));
                }
                !settled
            });
        }
        legs
    }

    fn score_with(&mut self, legs: Legs) -> Option<Score> {
        let Analysis { maze, survey, scores, .. } = self.analysis;
        if legs == survey.legs {
            return self.present;
        }
        if self.solved.len() == Self::MOST_REMEMBERED {
            self.solved.clear();
        }
        let solve = |legs: &Legs| {
            self.tours.best_score(legs, maze.grid().jewels(), scores, maze.budget.get())
        };
        *self.solved.entry(legs).or_insert_with_key(solve)
    }

    fn open_sides(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.blank.around(spot).into_iter().filter(|&beside| !self.blank.is_wall(beside))
    }

    /// Blocking any of a run of such cells parts the same two ends.
    fn is_plain_corridor(&self, spot: Spot) -> bool {
        self.open_sides(spot).count() == 2
            && self.analysis.maze.grid().markers().all(|(_, pos)| self.blank.spot(pos) != spot)
    }
}
