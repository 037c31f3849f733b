//! What is being looked into just now: an overlay, a replay, or some route other than the best.

use std::sync::Arc;

use super::App;
use crate::editor::{Answers, Derived, Waker};
use crate::maze::{Jewel, JewelSet, Marker, Maze, Pos, Steps};
use crate::solve::greedy::Greed;
use crate::solve::{Analysis, Route, WhatIf, solve};
use crate::words::{count, sentence};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    WhatIf,
    Reach,
}

/// Something that has a route of its own to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Jewel(Jewel),
    Budget(Steps),
    Tie(JewelSet),
    Greedy(Greed),
    Leg { from: Marker, to: Marker },
    Toggle(Pos),
}

/// A subject's route, with a line that says what it is.
pub struct Spotlight {
    pub route: Option<Route>,
    pub caption: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Raise,
    Lower,
}

#[derive(Clone, Copy, Default)]
pub struct Replay {
    pub steps_walked: f32,
    pub is_paused: bool,
}

/// Holds only while the maze stays as it was.
#[derive(Clone, PartialEq)]
struct For<T> {
    maze: Arc<Maze>,
    what: T,
}

pub struct Lens {
    pub overlay: Option<Overlay>,
    pub replay: Option<Replay>,
    /// Set by whichever control is hovered, and taken by the canvas in the same frame.
    pub pointed_at: Option<Subject>,
    tie: Option<For<JewelSet>>,
    /// Waits for the what-if map, which a large maze takes time over.
    change: Option<For<Change>>,
    spotlight: Derived<For<Subject>, Spotlight>,
}

impl Lens {
    pub fn new(waker: &Waker) -> Self {
        Self {
            overlay: None,
            replay: None,
            pointed_at: None,
            tie: None,
            change: None,
            spotlight: Derived::new(waker),
        }
    }

    pub fn is_in_use(&self) -> bool {
        self.overlay.is_some() || self.replay.is_some() || self.change.is_some()
    }

    pub fn wants_what_if(&self) -> bool {
        self.overlay == Some(Overlay::WhatIf) || self.change.is_some()
    }

    pub fn put_away(&mut self) {
        (self.overlay, self.replay, self.tie, self.change) = (None, None, None, None);
    }

    pub fn ask_for(&mut self, change: Change, maze: &Arc<Maze>) {
        self.change = Some(For { maze: Arc::clone(maze), what: change });
    }

    pub fn tie(&self, maze: &Arc<Maze>) -> Option<JewelSet> {
        self.tie.as_ref().filter(|tie| tie.maze == *maze).map(|tie| tie.what)
    }

    pub fn show_tie(&mut self, jewels: Option<JewelSet>, maze: &Arc<Maze>) {
        self.tie = jewels.map(|what| For { maze: Arc::clone(maze), what });
    }

    pub fn spotlight(
        &mut self,
        subject: Subject,
        analysis: &Arc<Analysis>,
    ) -> Option<Arc<Spotlight>> {
        let (key, own) =
            (For { maze: Arc::clone(&analysis.maze), what: subject }, Arc::clone(analysis));
        self.spotlight.get(&key, Answers::effort_to_solve(&analysis.maze), move |_| {
            Ok(subject.spotlight(&own))
        })
    }
}

/// The what-if map while anything wants it. A change that was waiting for it is made here.
pub fn what_if(app: &mut App) -> Option<Arc<WhatIf>> {
    app.lens.change.take_if(|change| change.maze != *app.editor.shown());
    if !app.lens.wants_what_if() {
        app.answers.stop_what_if();
        return None;
    }
    let analysis = app.analysis()?;
    let map = app.answers.what_if(&analysis)?;
    let Some(For { maze, what }) = app.lens.change.take_if(|_| map.is_complete()) else {
        return Some(map);
    };
    let (cell, verb) = if what == Change::Raise {
        (map.biggest_gain(), "raises")
    } else {
        (map.biggest_loss(), "lowers")
    };
    let Some(cell) = cell else {
        app.toasts.push(format!("No single wall {verb} the score and leaves the maze solvable."));
        return Some(map);
    };
    let (label, done) = if maze.grid().is_wall(cell) {
        ("Remove Wall", "Removed the")
    } else {
        ("Add Wall", "Added a")
    };
    app.editor.replace_maze(label, maze.with_grid(maze.grid().toggled(cell)));
    app.toasts.push(format!("{done} wall at {}.", cell.describe()));
    what_if(app)
}

impl Subject {
    fn spotlight(self, analysis: &Analysis) -> Spotlight {
        let Analysis { maze, survey, .. } = analysis;
        let (title, route) = match self {
            Self::Jewel(jewel) => (format!("Taking {jewel}"), analysis.route_taking(jewel)),
            Self::Budget(budget) => {
                (format!("With a budget of {budget}"), survey.best_within(maze, budget))
            }
            Self::Tie(jewels) if jewels.is_empty() => {
                ("With no jewels".into(), analysis.route_collecting(jewels))
            }
            Self::Tie(jewels) => (format!("With {jewels}"), analysis.route_collecting(jewels)),
            Self::Greedy(greed) => (greed.label().into(), greed.route(maze, survey)),
            Self::Leg { from, to } => {
                (sentence(format!("{from} to {to}")), survey.leg(maze, from, to))
            }
            Self::Toggle(pos) => {
                let title =
                    if maze.grid().is_wall(pos) { "Without this wall" } else { "With a wall here" };
                (title.into(), solve(&maze.with_grid(maze.grid().toggled(pos))).route().cloned())
            }
        };
        let result = match (self, &route) {
            (_, None) => "impossible".to_owned(),
            (Self::Leg { .. }, Some(route)) => count(route.steps(), "step"),
            (Self::Jewel(_), Some(route)) if route.steps() > analysis.budget() => {
                format!(
                    "{}, which is {} over the budget",
                    count(route.steps(), "step"),
                    route.steps() - analysis.budget()
                )
            }
            (_, Some(route)) => format!("{} in {}", route.score(), count(route.steps(), "step")),
        };
        Spotlight { route, caption: format!("{title}: {result}") }
    }
}
