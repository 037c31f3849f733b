//! The mazes of `saved_mazes/`, built in so that an installed program needs no checkout.

use enum_iterator::{Sequence, all};

use crate::editor::Document;
use crate::maze::{Maze, MazeSet};
use crate::words::{Language, Message, msg};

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

impl Example {
    pub fn name(self) -> Message {
        match self {
            Self::FirstSteps => msg!("example-first-steps"),
            Self::PastTheExit => msg!("example-past-the-exit"),
            Self::OneStepShort => msg!("case-one-short"),
            Self::GreedyTrap => msg!("example-greedy-trap"),
            Self::ThinkTwice => msg!("example-think-twice"),
            Self::LongWayRound => msg!("example-long-way-round"),
            Self::TheVault => msg!("example-the-vault"),
            Self::RoomForDoubt => msg!("example-room-for-doubt"),
            Self::AgainstEveryInstinct => msg!("example-against-every-instinct"),
        }
    }

    fn notes(self) -> Message {
        match self {
            Self::FirstSteps => msg!("notes-first-steps"),
            Self::PastTheExit => msg!("notes-past-the-exit"),
            Self::OneStepShort => msg!("notes-one-step-short"),
            Self::GreedyTrap => msg!("notes-greedy-trap"),
            Self::ThinkTwice => msg!("notes-think-twice"),
            Self::LongWayRound => msg!("notes-long-way-round"),
            Self::TheVault => msg!("notes-the-vault"),
            Self::RoomForDoubt => msg!("notes-room-for-doubt"),
            Self::AgainstEveryInstinct => msg!("notes-against-every-instinct"),
        }
    }

    fn maze(self, language: Language) -> Maze {
        let loaded = crate::format::read_text(self.file()).expect("a test reads every example");
        let mut maze = Maze::clone(&loaded.set.shared()[0]);
        maze.name = self.name().in_language(language);
        maze.notes = self.notes().in_language(language);
        maze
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

/// One example, or all of them.
pub fn document(example: Option<Example>, language: Language) -> Document {
    let chosen = all::<Example>().filter(|&it| example.is_none_or(|example| example == it));
    Document::new(&MazeSet::new(chosen.map(|it| it.maze(language))).expect("a few mazes are a set"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::analyse;

    #[test]
    fn examples_are_judge_legal_and_rise_in_depth() {
        for example in all::<Example>() {
            let maze = &example.maze(Language::English);
            assert_ne!(maze.notes, "");
            assert_eq!(crate::maze::judge::breaches(maze), []);
            assert_eq!(crate::format::write_ron(&maze.clone().into()), example.file());
        }
        let depth =
            |it: Example| Some(analyse(it.maze(Language::English).into()).depth()?.number());
        let depths: Vec<Option<usize>> = all().map(depth).collect();
        assert_eq!(
            depths,
            [Some(0), Some(0), None, Some(1), Some(2), Some(2), Some(2), Some(3), Some(4)]
        );
    }
}
