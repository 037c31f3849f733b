//! Why a score is the best. `assets/page/solver.js` gives the same reason.

use std::cmp::Reverse;

use itertools::Itertools as _;

use super::Analysis;
use crate::maze::{Score, Steps};
use crate::words::{Message, ToMessage, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The richer choice that needs the fewest steps, with its values in the order of the letters.
    MoreNeeds {
        steps: Steps,
        values: Vec<Score>,
    },
    NothingLeft,
}

impl Reason {
    /// `None` if the puzzle has no answer.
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
        }))
    }
}

impl ToMessage for Reason {
    fn message(&self) -> Message {
        match self {
            Self::MoreNeeds { steps, values } => {
                msg!("reason-more-needs", steps, sum = written_sum(values))
            }
            Self::NothingLeft => msg!("reason-nothing-left"),
        }
    }
}

/// Writes "6 + 5 = 11", or only the total if there is nothing to add up.
pub fn written_sum(values: &[Score]) -> String {
    let total: Score = values.iter().sum();
    if values.len() < 2 {
        total.to_string()
    } else {
        format!("{} = {total}", values.iter().join(" + "))
    }
}
