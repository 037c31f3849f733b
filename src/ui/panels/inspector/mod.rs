//! The panel on the right: the answer, and the reasons for it.

mod best_route;
mod checks;
mod distances;
mod facts;
mod game;
mod jewels;
mod puzzle;
mod score_chart;
mod sections;
mod suggestion;

pub use sections::inspector_ui;
