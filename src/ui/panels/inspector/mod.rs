//! The panel on the right: the answer, and the reasons for it.

mod best_route;
mod distances;
mod facts;
mod game;
mod jewels;
mod rating;
mod score_chart;
mod sections;

pub use sections::inspector_ui;
