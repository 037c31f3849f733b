//! The preview route, which is shown while the user points at a jewel, a budget or a similar item.

use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Jewel, JewelSet, Marker, Pos, Steps};
use crate::solve::greedy::GreedyRule;
use crate::solve::{Analysis, GridDistances, Route};
use crate::words::{Message, msg};

/// An item in the window that previews its own route when the user points at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointedAt {
    Jewel(Jewel),
    Budget(Steps),
    Tie(JewelSet),
    Greedy(GreedyRule),
    Leg { from: Marker, to: Marker },
    Toggle(Pos),
    Depth,
}

pub struct PreviewRoute {
    pub route: Option<Route>,
    pub caption: Message,
}

impl PreviewRoute {
    pub fn new(
        subject: PointedAt,
        analysis: &Analysis,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let route = subject.route(analysis, cancel)?;
        let result = match (subject, &route) {
            (_, None) => msg!("result-impossible"),
            (PointedAt::Leg { .. }, Some(route)) => msg!("n-steps", steps = route.steps()),
            (PointedAt::Jewel(_), Some(route)) if route.steps() > analysis.budget() => {
                msg!(
                    "result-over-budget",
                    steps = route.steps(),
                    excess = route.steps() - analysis.budget()
                )
            }
            (PointedAt::Depth, Some(route)) => {
                let best = analysis.outcome.score().unwrap_or(0);
                msg!("result-beside-best", score = route.score(), best)
            }
            (_, Some(route)) => {
                msg!("result-score", score = route.score(), steps = route.steps())
            }
        };
        let caption = msg!("at-place", place = subject.title(analysis), cause = result);
        Ok(Self { route, caption })
    }
}

impl PointedAt {
    fn title(self, analysis: &Analysis) -> Message {
        match self {
            Self::Jewel(jewel) => msg!("preview-jewel", jewel),
            Self::Budget(budget) => msg!("preview-budget", budget),
            Self::Tie(jewels) if jewels.is_empty() => msg!("preview-no-jewels"),
            Self::Tie(jewels) => msg!("preview-jewels", jewels = Message::list(jewels.iter())),
            Self::Greedy(rule) => rule.label(),
            Self::Leg { from, to } => msg!("preview-leg", from, to),
            Self::Toggle(pos) if analysis.puzzle.grid().is_wall(pos) => {
                msg!("preview-without-wall")
            }
            Self::Toggle(_) => msg!("preview-with-wall"),
            Self::Depth => msg!("preview-tempting"),
        }
    }

    fn route(self, analysis: &Analysis, cancel: &Cancel) -> Result<Option<Route>, Cancelled> {
        let Analysis { puzzle, distances, .. } = analysis;
        Ok(match self {
            Self::Jewel(jewel) => analysis.route_taking(jewel),
            Self::Budget(budget) => distances.best_within(puzzle, budget),
            Self::Tie(jewels) => analysis.route_collecting(jewels, cancel)?,
            Self::Greedy(rule) => rule.route(puzzle, distances),
            Self::Leg { from, to } => distances.leg(puzzle, from, to),
            // The tempting route is the route of the highest-scoring greedy strategy.
            Self::Depth => {
                let routes =
                    GreedyRule::ALL.iter().filter_map(|rule| rule.route(puzzle, distances));
                routes.max_by_key(Route::score)
            }
            Self::Toggle(pos) => {
                let toggled = GridDistances::new(&puzzle.grid().toggled(pos), cancel)?;
                toggled.best_within(puzzle, analysis.budget())
            }
        })
    }
}
