//! Cutting a text into cells: a drawing, a table, lists in code or a Moving AI map.

mod blocks;
pub mod cells;
mod drawings;
mod table_fields;
mod tables;
