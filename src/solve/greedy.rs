//! Two players who never plan ahead. A puzzle that they solve is dull.

use std::collections::HashSet;

use super::{Legs, Route, Survey};
use crate::maze::{Jewel, JewelSet, Marker, Maze, Score, Steps};

/// Each goes for a jewel only if the exit stays in reach, and picks up whatever lies on the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Greed {
    NearestFirst,
    RichestFirst,
}

/// Where a player is, between two jewels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Player {
    at: Marker,
    held: JewelSet,
    steps: Steps,
}

impl Player {
    const START: Self = Self { at: Marker::Start, held: JewelSet::EMPTY, steps: 0 };

    fn then(self, jewel: Jewel, legs: &Legs) -> Self {
        let at = Marker::Jewel(jewel);
        Self { at, held: self.held.with(jewel), steps: self.steps + legs.get(self.at, at) }
    }

    fn affordable(self, maze: &Maze, legs: &Legs) -> impl Iterator<Item = Jewel> + Clone {
        maze.grid().jewels().minus(self.held).iter().filter(move |&jewel| {
            let onward = legs
                .between(self.at, Marker::Jewel(jewel))
                .and(legs.between(Marker::Jewel(jewel), Marker::Exit));
            onward.is_some_and(|onward| self.then(jewel, legs).steps + onward <= maze.budget.get())
        })
    }
}

impl Greed {
    pub const BOTH: [Self; 2] = [Self::NearestFirst, Self::RichestFirst];

    pub fn label(self) -> &'static str {
        match self {
            Self::NearestFirst => "Nearest first",
            Self::RichestFirst => "Richest first",
        }
    }

    /// The player's walk through a solvable maze. Ties go to the richer or nearer jewel, then to
    /// the earlier letter.
    pub fn route(self, maze: &Maze, survey: &Survey) -> Option<Route> {
        let mut player = Player::START;
        let mut cells = vec![maze.grid().position(Marker::Start)?];
        loop {
            let rank = |&jewel: &Jewel| {
                let distance = Score::from(survey.legs.get(player.at, Marker::Jewel(jewel)));
                let poverty = Score::MAX - maze.worth(jewel);
                if self == Self::NearestFirst { [distance, poverty] } else { [poverty, distance] }
            };
            let next = player
                .affordable(maze, &survey.legs)
                .min_by_key(rank)
                .map_or(Marker::Exit, Marker::Jewel);
            survey.field(next)?.descend(&mut cells);
            let so_far = Route::along(maze, cells.clone());
            if next == Marker::Exit {
                return Some(so_far);
            }
            player = Player { at: next, held: so_far.jewels(), steps: so_far.steps() };
        }
    }

    /// Whether the player could reach `score` with luck: in which of equally near jewels it goes
    /// for, and in which of equally short ways it takes.
    pub fn could_score(self, maze: &Maze, legs: &Legs, score: Score) -> bool {
        let mut seen = HashSet::new();
        let mut open = vec![Player::START];
        while let Some(player) = open.pop() {
            if maze.score(player.held) >= score {
                return true;
            }
            let distance = |from, jewel| legs.get(from, Marker::Jewel(jewel));
            let rank = |jewel| {
                let poverty =
                    if self == Self::RichestFirst { Score::MAX - maze.worth(jewel) } else { 0 };
                (poverty, distance(player.at, jewel))
            };
            let choices = player.affordable(maze, legs);
            let first = choices.clone().map(rank).min();
            for target in choices.clone().filter(|&jewel| Some(rank(jewel)) == first) {
                // A jewel on the way is a stop like any other: from there the target is still first.
                let on_the_way = |&jewel: &Jewel| {
                    distance(player.at, jewel) + distance(Marker::Jewel(jewel), target)
                        == distance(player.at, target)
                };
                let stops =
                    choices.clone().filter(on_the_way).map(|jewel| player.then(jewel, legs));
                open.extend(stops.filter(|&next| seen.insert(next)));
            }
        }
        false
    }
}
