//! The explanation of why no higher score is possible. `assets/page/solver.js` gives the same one.

use std::cmp::Reverse;

use itertools::Itertools as _;

use crate::maze::{Score, Steps};
use crate::solve::analysis::Analysis;
use crate::words::{Message, ToMessage, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A higher score needs at least `steps` steps. `values` holds the values of the jewels that
    /// such a route collects, in the order of their letters.
    MoreNeeds {
        steps: Steps,
        values: Vec<Score>,
        budget: Steps,
    },
    NothingLeft,
}

impl Reason {
    /// Explains why the best score cannot be beaten. Returns `None` if the puzzle has no answer.
    pub fn of(analysis: &Analysis) -> Option<Self> {
        let Analysis { puzzle, distances, outcome, scores, .. } = analysis;
        let best = outcome.score()?;
        let richer = distances.tours.sets().filter(|&set| scores.get(set) > best);
        let nearest = richer
            .filter_map(|set| Some((distances.tours.steps(set)?, set)))
            .min_by_key(|&(steps, set)| (steps, Reverse(scores.get(set)), set.index()));
        Some(nearest.map_or(Self::NothingLeft, |(steps, set)| Self::MoreNeeds {
            steps,
            values: set.iter().map(|jewel| puzzle.worth(jewel)).collect(),
            budget: analysis.budget(),
        }))
    }
}

impl ToMessage for Reason {
    fn message(&self) -> Message {
        match self {
            Self::MoreNeeds { steps, values, budget } => {
                msg!("reason-more-needs", steps, budget, points = points_from(values))
            }
            Self::NothingLeft => msg!("reason-nothing-left"),
        }
    }
}

/// States the total of some values, as in "11 points (6 + 5)".
pub fn points_from(values: &[Score]) -> Message {
    let points: Score = values.iter().sum();
    if values.len() < 2 {
        msg!("n-points", points)
    } else {
        msg!("points-with-sum", points, sum = values.iter().join(" + "))
    }
}
