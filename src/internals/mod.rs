//! What the benchmarks need of the private parts. None of it is promised to last.

mod probes;
mod workloads;

pub use probes::{
    Editing, HeadlessApp, depth, each_wall_toggled, export, generate_level, generate_ten,
    generate_ten_of_depth, what_if,
};
pub use workloads::{BudgetKind, MazeKind};
