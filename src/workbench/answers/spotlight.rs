//! A route other than the best, shown while the user points at what it is about.

use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Budget, Jewel, JewelSet, Marker, Pos, Steps};
use crate::solve::greedy::GreedyRule;
use crate::solve::{Analysis, GridDistances, Overrule, Route};
use crate::words::{Message, msg};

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
    pub caption: Message,
}

impl PreviewRoute {
    pub fn new(
        subject: PointedAt,
        analysis: &Analysis,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let depth = match subject {
            PointedAt::Depth => analysis.ways().depth(&analysis.puzzle, cancel)?,
            PointedAt::Budget(steps) => analysis
                .ways()
                .depth(&analysis.puzzle.with_budget(Budget::clamped(steps)), cancel)?,
            _ => None,
        };
        if let (PointedAt::Depth, Some(depth)) = (subject, &depth) {
            let detour = |it: &Overrule| msg!("detour", from = it.at.short_name(), to = it.to);
            let (rule, detours) =
                (depth.rule.label(), Message::list(depth.overrules.iter().map(detour)));
            let caption = msg!("preview-depth", rule, detours, depth = depth.number());
            let route = analysis.distances.route_in_order(&analysis.puzzle, &depth.order);
            return Ok(Self { route, overrules: depth.overrules.clone(), caption });
        }
        let route = subject.route(analysis, cancel)?;
        let result = match (subject, &route, depth) {
            (_, None, _) => msg!("result-impossible"),
            (PointedAt::Leg { .. }, Some(route), _) => msg!("n-steps", steps = route.steps()),
            (PointedAt::Jewel(_), Some(route), _) if route.steps() > analysis.budget() => {
                msg!(
                    "result-over-budget",
                    steps = route.steps(),
                    excess = route.steps() - analysis.budget()
                )
            }
            (_, Some(route), Some(depth)) => msg!(
                "result-with-depth",
                score = route.score(),
                steps = route.steps(),
                depth = depth.number()
            ),
            (_, Some(route), None) => {
                msg!("result-score", score = route.score(), steps = route.steps())
            }
        };
        let caption = msg!("at-place", place = subject.title(analysis), cause = result);
        Ok(Self { route, overrules: Vec::new(), caption })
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
            Self::Depth => msg!("depth"),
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
            Self::Depth => None,
            Self::Toggle(pos) => {
                let toggled = GridDistances::new(&puzzle.grid().toggled(pos), cancel)?;
                toggled.best_within(puzzle, analysis.budget())
            }
        })
    }
}
