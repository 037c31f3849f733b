//! The editing tools. Each tool is a [`spec::ToolSpec`] in this folder and a row in [`Tool::spec`].

mod answer;
mod brush;
mod carve;
mod fill;
mod line;
mod markers;
mod rectangle;
mod select;
mod spec;
mod stroke;
mod tool;

pub use answer::AnswerLine;
pub use brush::ERASER;
pub use spec::{Behaviour, PaintRule, StrokeCells};
pub use stroke::{Button, Stroke, ToolOptions};
pub use tool::Tool;
