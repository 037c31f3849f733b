//! The explanation of why no higher score is possible. `assets/page/solver.js` gives the same one.

use std::cmp::Reverse;

use itertools::Itertools as _;

use super::Analysis;
use crate::maze::{Score, Steps};
use crate::words::{Message, ToMessage, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A higher score needs at least `steps` steps. `values` holds the values of the jewels that
    /// such a route collects, in the order of their letters.
    MoreNeeds {
        steps: Steps,
        values: Vec<Score>,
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

/// Formats values as a sum, such as "6 + 5 = 11". With fewer than two values, it gives only the
/// total.
pub fn written_sum(values: &[Score]) -> String {
    let total: Score = values.iter().sum();
    if values.len() < 2 {
        total.to_string()
    } else {
        format!("{} = {total}", values.iter().join(" + "))
    }
}
