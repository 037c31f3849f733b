mod reading;
mod saving;
mod version_2;

use super::*;
use crate::maze::MazeSet;
use crate::maze::judge::relettered;
use crate::testing::{check, maze, mazes};

const CLEAN: &str = include_str!("../../../tests/inputs/clean.in");
const RON: &str = include_str!("../../../tests/frozen/version-1.ron");

fn set_of(text: &str) -> MazeSet {
    read(text.as_bytes()).unwrap_or_else(|error| panic!("{error} in {text:?}")).set
}

fn refusal(text: &str) -> String {
    read(text.as_bytes()).map(|loaded| loaded.set).unwrap_err().to_string()
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}
