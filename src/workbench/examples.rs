//! The mazes of `saved_mazes/`, built in so that an installed program needs no checkout.

use std::sync::LazyLock;

use enum_iterator::{Sequence, all};

use crate::editor::Document;
use crate::maze::{Maze, MazeSet};

/// In order of rising depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Sequence)]
pub enum Example {
    FirstSteps,
    PastTheExit,
    OneStepShort,
    GreedyTrap,
    ThinkTwice,
    LongWayRound,
    TheVault,
    RoomForDoubt,
    AgainstEveryInstinct,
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
            Self::ThinkTwice => include_str!("../../saved_mazes/7-think-twice.ron"),
            Self::RoomForDoubt => include_str!("../../saved_mazes/8-room-for-doubt.ron"),
            Self::AgainstEveryInstinct => {
                include_str!("../../saved_mazes/9-against-every-instinct.ron")
            }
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
    use crate::solve::analyse;

    #[test]
    fn examples_are_judge_legal_and_rise_in_depth() {
        for example in all::<Example>() {
            let maze = example.maze();
            assert_ne!(maze.notes, "");
            assert_eq!(crate::maze::judge::breaches(maze), []);
            assert_eq!(crate::format::write_ron(&maze.clone().into()), example.file());
        }
        let depth = |maze: &std::sync::Arc<Maze>| Some(analyse(maze.clone()).depth()?.number());
        let depths: Vec<Option<usize>> = EXAMPLES.shared().iter().map(depth).collect();
        assert_eq!(
            depths,
            [Some(0), Some(0), None, Some(1), Some(2), Some(2), Some(2), Some(3), Some(4)]
        );
    }
}
