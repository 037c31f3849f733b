//! The six rules of a fair puzzle, which has to be solved by looking at the maze.

use super::{Analysis, Depth, Legs, Scores, Tours};
use crate::maze::{Grid, Jewel, JewelSet, Marker, Pos, Puzzle, Size, Steps};
use crate::words::{Message, ToMessage, msg};

/// One way in which a puzzle gives itself away, or wastes what it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Tied {
        choices: usize,
    },
    /// Past depth 0, the best score is that of the richest few jewels.
    Obvious,
    TakesTooFew {
        least: usize,
        missing: usize,
    },
    LeavesTooFew {
        least: usize,
        missing: usize,
    },
    /// So few sets of jewels add up to the best score that arithmetic finds the right one.
    GoalNamesJewels,
    OutOfReach(Jewel),
    /// It lies on a shortest walk from the start to the exit.
    OnTheWay(Jewel),
    TooClose(Marker, Marker),
    EmptyQuarter {
        is_right: bool,
        is_bottom: bool,
    },
    SpareSteps(Steps),
}

impl Flaw {
    /// The flaws that no values or budget can mend.
    pub fn of_places(grid: &Grid, legs: &Legs) -> Vec<Self> {
        const LEAST_STEPS_APART: Steps = 3;
        let direct = legs.get(Marker::Start, Marker::Exit);
        let on_the_way =
            grid.jewels().iter().filter(|&jewel| steps_by_way_of(jewel, legs) == direct);
        let mut flaws: Vec<Self> = on_the_way.map(Self::OnTheWay).collect();
        let markers: Vec<(Marker, Pos)> = grid.markers().collect();
        for (index, &(first, _)) in markers.iter().enumerate() {
            let near = markers[index + 1..]
                .iter()
                .filter(|&&(it, _)| legs.get(first, it) < LEAST_STEPS_APART);
            flaws.extend(near.map(|&(second, _)| Self::TooClose(first, second)));
        }
        for quarter @ [is_right, is_bottom] in
            [[false, false], [true, false], [false, true], [true, true]]
        {
            if !markers.iter().any(|&(_, pos)| quarter_of(pos, grid.size()) == Some(quarter)) {
                flaws.push(Self::EmptyQuarter { is_right, is_bottom });
            }
        }
        flaws
    }

    /// The other flaws, of a maze whose best route takes `best`.
    pub fn of_answer(
        puzzle: &Puzzle,
        legs: &Legs,
        tours: &Tours,
        best: JewelSet,
        depth: &Depth,
    ) -> Vec<Self> {
        let (jewels, budget, scores) =
            (puzzle.grid().jewels(), puzzle.budget.get(), Scores::of(puzzle));
        let mut flaws = Vec::new();
        if depth.best_sets > 1 {
            flaws.push(Self::Tied { choices: depth.best_sets });
        }
        if depth.is_obvious && depth.number() > 0 {
            flaws.push(Self::Obvious);
        }
        let third = (jewels.len() + 1) / 3;
        if let Some(missing @ 1..) = third.max(2).checked_sub(best.len()) {
            flaws.push(Self::TakesTooFew { least: third.max(2), missing });
        }
        if let Some(missing @ 1..) = third.checked_sub(jewels.len() - best.len()) {
            flaws.push(Self::LeavesTooFew { least: third, missing });
        }
        if jewels.len() >= 5
            && jewels.subsets().filter(|&set| scores.get(set) == scores.get(best)).count() < 3
        {
            flaws.push(Self::GoalNamesJewels);
        }
        flaws.extend(
            jewels
                .iter()
                .filter(|&jewel| steps_by_way_of(jewel, legs) > budget)
                .map(Self::OutOfReach),
        );
        if let Some(spare @ 2..) = tours.steps(best).map(|steps| budget - steps) {
            flaws.push(Self::SpareSteps(spare));
        }
        flaws
    }

    /// The markers at fault.
    pub fn markers(self) -> Vec<Marker> {
        match self {
            Self::OutOfReach(jewel) | Self::OnTheWay(jewel) => vec![Marker::Jewel(jewel)],
            Self::TooClose(first, second) => vec![first, second],
            _ => Vec::new(),
        }
    }
}

impl ToMessage for Flaw {
    fn message(&self) -> Message {
        match *self {
            Self::Tied { choices } => msg!("flaw-tied", choices),
            Self::Obvious => msg!("flaw-obvious"),
            Self::TakesTooFew { least, .. } => msg!("flaw-takes-too-few", jewels = least),
            Self::LeavesTooFew { least, .. } => msg!("flaw-leaves-too-few", jewels = least),
            Self::GoalNamesJewels => msg!("flaw-goal-names-jewels"),
            Self::OutOfReach(jewel) => msg!("flaw-out-of-reach", jewel),
            Self::OnTheWay(jewel) => msg!("flaw-on-the-way", jewel),
            Self::TooClose(first, second) => msg!("flaw-too-close", first, second),
            Self::EmptyQuarter { is_right: false, is_bottom: false } => msg!("flaw-empty-top-left"),
            Self::EmptyQuarter { is_right: true, is_bottom: false } => msg!("flaw-empty-top-right"),
            Self::EmptyQuarter { is_right: false, is_bottom: true } => {
                msg!("flaw-empty-bottom-left")
            }
            Self::EmptyQuarter { is_right: true, is_bottom: true } => {
                msg!("flaw-empty-bottom-right")
            }
            Self::SpareSteps(steps) => msg!("flaw-spare-steps", steps),
        }
    }
}

impl Analysis {
    /// A puzzle with none is fair. `depth` is that of this maze, which has an answer.
    pub fn flaws(&self, depth: &Depth) -> Vec<Flaw> {
        let (legs, tours) = (&self.distances.legs, &self.distances.tours);
        let best = self.outcome.route().map_or(JewelSet::EMPTY, super::Route::jewels);
        [
            Flaw::of_answer(&self.puzzle, legs, tours, best, depth),
            Flaw::of_places(self.puzzle.grid(), legs),
        ]
        .concat()
    }
}

fn steps_by_way_of(jewel: Jewel, legs: &Legs) -> Steps {
    legs.get(Marker::Start, Marker::Jewel(jewel)) + legs.get(Marker::Jewel(jewel), Marker::Exit)
}

/// Whether it is on the right, and at the bottom. A middle row or column is in no quarter.
fn quarter_of(pos: Pos, size: Size) -> Option<[bool; 2]> {
    let half = |at: i32, side: i32| (2 * at + 1 != side).then_some(2 * at + 1 > side);
    Some([half(pos.x, size.width())?, half(pos.y, size.height())?])
}
