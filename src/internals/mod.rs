//! Access to private code for the benchmarks and the packaging. None of this API is stable.

mod probes;
mod workloads;

pub use probes::{
    Editing, HeadlessApp, command_line, depth, draft, each_place_of_a_jewel, each_wall_toggled,
    export, generate_level, generate_ten, generate_ten_of_depth, suggestion, ticks, what_if,
};
pub use workloads::{BudgetKind, MazeKind};

pub use crate::logging::{start as start_logging, take_news_of_panic};
