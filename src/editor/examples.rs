//! The mazes of `saved_mazes/`, built in so that an installed program needs no checkout.

use std::sync::LazyLock;

use super::Document;
use crate::maze::{Maze, MazeSet};

const FILES: [&str; 6] = [
    include_str!("../../saved_mazes/1-first-steps.ron"),
    include_str!("../../saved_mazes/2-past-the-exit.ron"),
    include_str!("../../saved_mazes/3-greedy-trap.ron"),
    include_str!("../../saved_mazes/4-one-step-short.ron"),
    include_str!("../../saved_mazes/5-long-way-round.ron"),
    include_str!("../../saved_mazes/6-the-vault.ron"),
];

/// The one that shows the most at a glance.
const SHOWPIECE: usize = 4;

/// From the first lesson to the largest.
pub static EXAMPLES: LazyLock<MazeSet> = LazyLock::new(|| {
    let read = |text| crate::format::read_text(text).expect("a test reads every example").set;
    let mazes: Vec<Maze> =
        FILES.into_iter().filter_map(|text| read(text).get(0).cloned()).collect();
    MazeSet::new(mazes).expect("six mazes are a set")
});

/// All the examples as one set, which is what the first start shows.
pub fn tour() -> Document {
    let mut document = Document::new(EXAMPLES.clone());
    document.show(SHOWPIECE);
    document
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::{Facts, analyse};

    #[test]
    fn examples_are_judge_legal_and_show_what_their_notes_say() {
        for (maze, file) in EXAMPLES.iter().zip(FILES) {
            assert!(
                !maze.notes.is_empty() && crate::maze::judge::breaches(maze).is_empty(),
                "{}",
                maze.name
            );
            assert_eq!(crate::format::write_ron(&maze.clone().into()), file);
        }
        let greed_wins = EXAMPLES
            .shared()
            .iter()
            .map(|maze| Some(Facts::of(&analyse(maze.clone()))?.greed_wins()));
        assert_eq!(
            greed_wins.collect::<Vec<_>>(),
            [Some(true), Some(false), Some(false), None, Some(false), Some(false)]
        );
    }
}
