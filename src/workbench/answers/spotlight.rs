//! A route other than the best, shown while the user points at what it is about.

use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Budget, Jewel, JewelSet, Marker, Pos, Steps};
use crate::solve::greedy::GreedyRule;
use crate::solve::{Analysis, GridDistances, Overrule, Route};
use crate::words::{count, list, sentence};

/// Something in the window that shows a route of its own when it is pointed at.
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
    pub overrules: Vec<Overrule>,
    pub caption: String,
}

impl PreviewRoute {
    pub fn new(
        subject: PointedAt,
        analysis: &Analysis,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let depth = match subject {
            PointedAt::Depth => analysis.ways().depth(&analysis.maze, cancel)?,
            PointedAt::Budget(steps) => {
                analysis.ways().depth(&analysis.maze.with_budget(Budget::clamped(steps)), cancel)?
            }
            _ => None,
        };
        if let (PointedAt::Depth, Some(depth)) = (subject, &depth) {
            let sent = |it: &Overrule| format!("from {} to {}", it.at.short_name(), it.to);
            let caption = match list(depth.overrules.iter().map(sent)) {
                detours if detours.is_empty() => {
                    format!("{} finds the best score", depth.greed.label())
                }
                detours => format!("{}, but sent {detours}", depth.greed.label()),
            };
            let route = analysis.survey.route_in_order(&analysis.maze, &depth.order);
            return Ok(Self { route, overrules: depth.overrules.clone(), caption });
        }
        let route = subject.route(analysis, cancel)?;
        let result = match (subject, &route) {
            (_, None) => "impossible".to_owned(),
            (PointedAt::Leg { .. }, Some(route)) => count(route.steps(), "step"),
            (PointedAt::Jewel(_), Some(route)) if route.steps() > analysis.budget() => {
                let excess = route.steps() - analysis.budget();
                format!("{}, which is {excess} over the budget", count(route.steps(), "step"))
            }
            (_, Some(route)) => format!("{} in {}", route.score(), count(route.steps(), "step")),
        };
        let depth = depth.map_or(String::new(), |depth| format!(", depth {}", depth.number()));
        let caption = format!("{}: {result}{depth}", subject.title(analysis));
        Ok(Self { route, overrules: Vec::new(), caption })
    }
}

impl PointedAt {
    fn title(self, analysis: &Analysis) -> String {
        match self {
            Self::Jewel(jewel) => format!("Taking {jewel}"),
            Self::Budget(budget) => format!("With a budget of {budget}"),
            Self::Tie(jewels) if jewels.is_empty() => "With no jewels".into(),
            Self::Tie(jewels) => format!("With {jewels}"),
            Self::Greedy(greed) => greed.label().into(),
            Self::Leg { from, to } => sentence(format!("{from} to {to}")),
            Self::Toggle(pos) if analysis.maze.grid().is_wall(pos) => "Without this wall".into(),
            Self::Toggle(_) => "With a wall here".into(),
            Self::Depth => "Depth".into(),
        }
    }

    fn route(self, analysis: &Analysis, cancel: &Cancel) -> Result<Option<Route>, Cancelled> {
        let Analysis { maze, survey, .. } = analysis;
        Ok(match self {
            Self::Jewel(jewel) => analysis.route_taking(jewel),
            Self::Budget(budget) => survey.best_within(maze, budget),
            Self::Tie(jewels) => analysis.route_collecting(jewels, cancel)?,
            Self::Greedy(greed) => greed.route(maze, survey),
            Self::Leg { from, to } => survey.leg(maze, from, to),
            Self::Depth => None,
            Self::Toggle(pos) => {
                let toggled = GridDistances::new(&maze.grid().toggled(pos), cancel)?;
                toggled.best_within(maze, analysis.budget())
            }
        })
    }
}
