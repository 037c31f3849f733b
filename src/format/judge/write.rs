//! Writing the judge's input and output: ASCII, LF, single spaces and a final newline.

use crate::format::{DraftError, WriteError};
use crate::maze::{Maze, Score, judge};
use crate::solve::best_score;

/// Writes the judge's input for these mazes. Jewels are relettered from A, keeping their values.
///
/// # Errors
/// If a maze lacks its start or its exit.
pub fn write_judge_input<'a>(
    mazes: impl IntoIterator<Item = &'a Maze>,
) -> Result<String, WriteError> {
    let mazes: Vec<&Maze> = mazes.into_iter().collect();
    refuse_drafts(mazes.iter().copied().enumerate())?;
    let mut lines = vec![mazes.len().to_string()];
    for maze in mazes.into_iter().map(judge::relettered) {
        let values: Vec<String> =
            maze.grid().jewels().iter().map(|jewel| maze.worth(jewel).to_string()).collect();
        let width = maze.size().width();
        let height = maze.size().height();
        lines.push(format!("\n{width} {height} {} {}", maze.budget, values.len()));
        lines.extend((!values.is_empty()).then(|| values.join(" ")));
        lines.extend(maze.grid().rows());
    }
    Ok(lines.join("\n") + "\n")
}

/// Writes the output that a correct solution prints for these mazes.
///
/// # Errors
/// If a maze lacks its start or its exit.
pub fn write_judge_output<'a>(
    mazes: impl IntoIterator<Item = &'a Maze>,
) -> Result<String, WriteError> {
    let mazes: Vec<&Maze> = mazes.into_iter().collect();
    refuse_drafts(mazes.iter().copied().enumerate())?;
    Ok(output_for(mazes.into_iter().map(best_score)))
}

pub fn output_for(scores: impl IntoIterator<Item = Option<Score>>) -> String {
    let case = |(number, score)| format!("Case {number}:\n{}\n", answer_line(score));
    (1..).zip(scores).map(case).collect::<Vec<String>>().join("\n")
}

pub fn answer_line(score: Option<Score>) -> String {
    score.map_or_else(|| "Impossible".to_owned(), |score| format!("The best score is {score}."))
}

/// Returns an error for the first maze that lacks its start or its exit. Each maze comes with its
/// index in the set, so that the error can name it.
pub fn refuse_drafts<'a>(
    mazes: impl IntoIterator<Item = (usize, &'a Maze)>,
) -> Result<(), DraftError> {
    mazes.into_iter().try_for_each(|(index, maze)| match maze.missing() {
        Some(missing) => Err(DraftError { maze: maze.reference(index), missing }),
        None => Ok(()),
    })
}
