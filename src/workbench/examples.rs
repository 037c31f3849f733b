//! The mazes of `saved_mazes/`, built in so that an installed program needs no checkout.

use std::sync::LazyLock;

use enum_iterator::{Sequence, all};

use crate::editor::Document;
use crate::maze::{Maze, MazeSet};

/// From the first lesson to the largest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Sequence)]
pub enum Example {
    FirstSteps,
    PastTheExit,
    GreedyTrap,
    OneStepShort,
    LongWayRound,
    TheVault,
}

/// The one that shows the most at a glance.
const SHOWPIECE: Example = Example::LongWayRound;

static EXAMPLES: LazyLock<MazeSet> = LazyLock::new(|| {
    let read = |example: Example| {
        crate::format::read_text(example.file()).expect("a test reads every example").set
    };
    let mazes = all().filter_map(|example| read(example).get(0).cloned());
    MazeSet::new(mazes).expect("a few mazes are a set")
});

impl Example {
    pub fn maze(self) -> &'static Maze {
        &EXAMPLES.shared()[self as usize]
    }

    fn file(self) -> &'static str {
        match self {
            Self::FirstSteps => include_str!("../../saved_mazes/1-first-steps.ron"),
            Self::PastTheExit => include_str!("../../saved_mazes/2-past-the-exit.ron"),
            Self::GreedyTrap => include_str!("../../saved_mazes/3-greedy-trap.ron"),
            Self::OneStepShort => include_str!("../../saved_mazes/4-one-step-short.ron"),
            Self::LongWayRound => include_str!("../../saved_mazes/5-long-way-round.ron"),
            Self::TheVault => include_str!("../../saved_mazes/6-the-vault.ron"),
        }
    }
}

/// All the examples as one set, which is what the first start shows.
pub fn tour() -> Document {
    Document::new(&EXAMPLES).showing(SHOWPIECE as usize)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::{Facts, analyse};

    #[test]
    fn examples_are_judge_legal_and_show_what_their_notes_say() {
        for example in all::<Example>() {
            let maze = example.maze();
            assert_ne!(maze.notes, "");
            assert_eq!(crate::maze::judge::breaches(maze), []);
            assert_eq!(crate::format::write_ron(&maze.clone().into()), example.file());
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
