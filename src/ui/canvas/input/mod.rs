//! Turning the pointer and typing on the board into actions.

mod pointer;
pub mod value_field;
