//! The mazes of `saved_mazes/`, built in so that an installed program needs no checkout.

use enum_iterator::{Sequence, all};

use crate::editor::Document;
use crate::maze::{Maze, MazeSet};
use crate::words::{Language, Message, msg};

/// The single mazes are in order of rising depth.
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
    /// One puzzle of each level.
    NineLevels,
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
            Self::NineLevels => msg!("example-nine-levels"),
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
            Self::NineLevels => msg!("notes-nine-levels"),
            Self::AgainstEveryInstinct => msg!("notes-against-every-instinct"),
        }
    }

    fn mazes(self, language: Language) -> Vec<Maze> {
        let loaded = crate::format::read_text(self.file()).expect("a test reads every example");
        let mut mazes: Vec<Maze> = loaded.set.iter().cloned().collect();
        for (level, maze) in (1..).zip(&mut mazes) {
            let name =
                if self == Self::NineLevels { msg!("example-level", level) } else { self.name() };
            maze.name = name.in_language(language);
            maze.notes = self.notes().in_language(language);
        }
        mazes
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
            Self::NineLevels => include_str!("../../saved_mazes/nine-levels.ron"),
            Self::RoomForDoubt => include_str!("../../saved_mazes/8-room-for-doubt.ron"),
            Self::AgainstEveryInstinct => {
                include_str!("../../saved_mazes/9-against-every-instinct.ron")
            }
        }
    }
}

/// One example, or all that are a single maze.
pub fn document(example: Option<Example>, language: Language) -> Document {
    let chosen = all::<Example>()
        .filter(|&it| example.map_or(it != Example::NineLevels, |example| example == it));
    Document::new(
        &MazeSet::new(chosen.flat_map(|it| it.mazes(language))).expect("a few mazes are a set"),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::analyse;

    #[test]
    fn examples_are_judge_legal_and_rise_in_depth_and_the_puzzles_are_fair() {
        let mut depths = Vec::new();
        for example in all::<Example>() {
            let set = MazeSet::new(example.mazes(Language::English)).unwrap();
            assert_eq!(crate::format::write_ron(&set), example.file());
            for maze in set.shared() {
                assert_eq!(crate::maze::judge::breaches(maze), []);
                let analysis = analyse(maze.clone());
                let depth = analysis.depth();
                depths.push(depth.as_ref().map_or('-', |it| char::from(b'0' + it.number() as u8)));
                // The ones before it each show a rule.
                if example as usize >= Example::ThinkTwice as usize {
                    assert_eq!(analysis.flaws(&depth.unwrap()), [], "{example:?}");
                }
            }
        }
        assert_eq!(String::from_iter(depths), "00-122234001122334");
    }
}
