//! The mazes of `saved_mazes/`, built in so that an installed program needs no checkout.

use enum_iterator::{Sequence, all};

use crate::editor::Document;
use crate::maze::{Maze, MazeSet};
use crate::words::{Language, Message, msg};

/// A built-in example. The single-maze examples are listed in order of rising depth.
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
    /// A set with one puzzle of each level.
    NineLevels,
}

pub struct ExampleSpec {
    pub name: Message,
    notes: Message,
    ron: &'static str,
}

impl Example {
    #[rustfmt::skip]
    pub fn spec(self) -> ExampleSpec {
        let row = |name, notes, ron| ExampleSpec { name, notes, ron };
        match self {
            Self::FirstSteps => row(msg!("example-first-steps"), msg!("notes-first-steps"), include_str!("../../saved_mazes/1-first-steps.ron")),
            Self::PastTheExit => row(msg!("example-past-the-exit"), msg!("notes-past-the-exit"), include_str!("../../saved_mazes/2-past-the-exit.ron")),
            Self::OneStepShort => row(msg!("case-one-short"), msg!("notes-one-step-short"), include_str!("../../saved_mazes/4-one-step-short.ron")),
            Self::GreedyTrap => row(msg!("example-greedy-trap"), msg!("notes-greedy-trap"), include_str!("../../saved_mazes/3-greedy-trap.ron")),
            Self::ThinkTwice => row(msg!("example-think-twice"), msg!("notes-think-twice"), include_str!("../../saved_mazes/7-think-twice.ron")),
            Self::LongWayRound => row(msg!("example-long-way-round"), msg!("notes-long-way-round"), include_str!("../../saved_mazes/5-long-way-round.ron")),
            Self::TheVault => row(msg!("example-the-vault"), msg!("notes-the-vault"), include_str!("../../saved_mazes/6-the-vault.ron")),
            Self::RoomForDoubt => row(msg!("example-room-for-doubt"), msg!("notes-room-for-doubt"), include_str!("../../saved_mazes/8-room-for-doubt.ron")),
            Self::AgainstEveryInstinct => row(msg!("example-against-every-instinct"), msg!("notes-against-every-instinct"), include_str!("../../saved_mazes/9-against-every-instinct.ron")),
            Self::NineLevels => row(msg!("example-nine-levels"), msg!("notes-nine-levels"), include_str!("../../saved_mazes/nine-levels.ron")),
        }
    }

    fn mazes(self, language: Language) -> Vec<Maze> {
        let ExampleSpec { name, notes, ron } = self.spec();
        let loaded = crate::format::read_text(ron).expect("a test reads every example");
        let mut mazes: Vec<Maze> = loaded.set.iter().cloned().collect();
        for (level, maze) in (1..).zip(&mut mazes) {
            let name = if self == Self::NineLevels { &msg!("example-level", level) } else { &name };
            maze.name = name.in_language(language);
            maze.notes = notes.in_language(language);
        }
        mazes
    }
}

/// Returns a document with one example or, for `None`, with all the single-maze examples.
pub fn document(example: Option<Example>, language: Language) -> Document {
    let chosen = all::<Example>().filter(|&candidate| {
        example.map_or(candidate != Example::NineLevels, |example| example == candidate)
    });
    Document::new(
        &MazeSet::new(chosen.flat_map(|example| example.mazes(language)))
            .expect("a few mazes are a set"),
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
            assert_eq!(crate::format::write_ron(&set), example.spec().ron);
            for maze in set.shared() {
                assert_eq!(crate::maze::judge::breaches(maze), []);
                let analysis = analyse(maze);
                let depth = analysis.depth();
                depths.push(depth.as_ref().map_or('-', |&depth| char::from(b'0' + depth as u8)));
                let is_puzzle = maze.grid().jewels().len() >= crate::solve::LEAST_JEWELS;
                assert!(!is_puzzle || analysis.failed.to_fix.is_empty(), "{example:?}");
                // The examples before `ThinkTwice` each illustrate a rule, and need not be fair.
                assert!(
                    analysis.failed.is_fair || (example as usize) < Example::ThinkTwice as usize
                );
            }
        }
        assert_eq!(String::from_iter(depths), "00-122234001122334");
    }
}
