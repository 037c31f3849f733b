//! The text of a handout: the set's details, with default text wherever they are blank.

use crate::maze::{Maze, Score, SetDetails};
use crate::solve::analyse;
use crate::words::{HandoutLanguage, Message, excerpt, msg};

#[derive(Clone, Copy)]
pub struct Wording<'a>(pub &'a SetDetails);

impl Wording<'_> {
    pub fn language(self) -> HandoutLanguage {
        self.0.language.unwrap_or_default()
    }

    pub fn say(self, message: &Message) -> String {
        message.in_language(self.language())
    }

    pub fn title(self) -> String {
        match self.0.title.trim() {
            "" => self.say(&msg!("usual-title")),
            title => excerpt(title, 300),
        }
    }

    pub fn intro(self) -> String {
        match self.0.intro.trim() {
            "" => self.say(&msg!("handout-rules")),
            intro => intro.to_owned(),
        }
    }

    /// States the task, as in "Level 3 · 17 steps · goal 21", where the goal is the `best` score. Only
    /// a fair puzzle has its level given.
    pub fn task(self, maze: &Maze, best: Option<Score>) -> String {
        let steps = maze.budget.get();
        let task = match best {
            Some(goal) if !self.0.hide_goal => msg!("card-steps-and-goal", steps, goal),
            _ => msg!("n-steps", steps),
        };
        let analysis = analyse(maze);
        let level = if analysis.failed.is_fair { analysis.level() } else { None };
        self.say(&match level {
            Some(level) => msg!("card-with-level", level = level.number(), task),
            None => task,
        })
    }
}

/// Returns a maze's name on one line. The name may be empty.
pub fn name_of(maze: &Maze) -> String {
    excerpt(maze.name.trim(), 300)
}
