//! Walking a maze by hand. A game has its own copy of everything, so it cannot change the document.

use std::fmt;
use std::sync::Arc;

use crate::maze::{Direction, Marker, Pos, Puzzle, Score, Steps};
use crate::solve::{Analysis, Route, shortest_walk};
use crate::words::{Message, msg};

pub struct Play {
    analysis: Arc<Analysis>,
    pub walked: Route,
    /// The steps that had been walked before each click or key.
    move_starts: Vec<Steps>,
    pub hint: Option<Hint>,
    pub has_left: bool,
    shows_answer: bool,
    /// Why the last move was not made.
    pub refusal: Option<Message>,
}

/// A result in Play: one star for finishing, two for three quarters of the best score, three for all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stars(u8);

impl Stars {
    pub const NONE: Self = Self(0);
    pub const MOST: Self = Self(3);
}

impl fmt::Display for Stars {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..Self::MOST.0)
            .try_for_each(|star| f.write_str(if star < self.0 { "★" } else { "☆" }))
    }
}

/// The start of the best way on from where the player stands.
pub struct Hint {
    /// As far as the next jewel, or the exit.
    pub cells: Vec<Pos>,
    pub advice: Message,
}

impl Play {
    /// `None` for a draft.
    pub fn new(analysis: Arc<Analysis>) -> Option<Self> {
        let [start, _] = analysis.puzzle.ends().ok()?;
        let walked = Route::along(&analysis.puzzle, vec![start]);
        Some(Self {
            analysis,
            walked,
            move_starts: Vec::new(),
            hint: None,
            has_left: false,
            shows_answer: false,
            refusal: None,
        })
    }

    pub fn puzzle(&self) -> &Arc<Puzzle> {
        &self.analysis.puzzle
    }

    /// The best score. `None` if the maze is impossible.
    pub fn goal(&self) -> Option<Score> {
        self.analysis.outcome.score()
    }

    /// `None` until the player has left.
    pub fn stars(&self) -> Option<Stars> {
        let (score, goal) = (self.walked.score(), self.goal().filter(|_| self.has_left)?);
        // The shared page has the same rule.
        Some(Stars(1 + u8::from(4 * score >= 3 * goal) + u8::from(score == goal)))
    }

    /// `None` until the player has left, and has asked for it.
    pub fn best_route(&self) -> Option<&Route> {
        if self.shows_answer { self.analysis.outcome.route() } else { None }
    }

    pub fn position(&self) -> Pos {
        self.walked.cells()[self.walked.steps() as usize]
    }

    pub fn steps_left(&self) -> Steps {
        self.analysis.budget() - self.walked.steps()
    }

    pub fn is_on_exit(&self) -> bool {
        self.analysis.puzzle.grid().position(Marker::Exit) == Some(self.position())
    }

    pub fn exit_in_reach(&self) -> bool {
        let steps = self.analysis.distances.distance(Marker::Exit, self.position());
        steps.is_some_and(|steps| steps <= self.steps_left())
    }

    pub fn step(&mut self, direction: Direction) {
        let next = self.position().step(direction);
        if !self.analysis.puzzle.grid().is_wall(next) {
            self.extend(&[next]);
        }
    }

    /// The shortest way from the player to a cell, which a click there would take.
    pub fn way_to(&self, target: Pos) -> Option<Vec<Pos>> {
        shortest_walk(self.analysis.puzzle.grid(), self.position(), target)
    }

    pub fn show_answer(&mut self) {
        self.shows_answer = self.has_left;
    }

    pub fn walk_to(&mut self, target: Pos) {
        match self.way_to(target) {
            Some(cells) => self.extend(&cells[1..]),
            None => self.refusal = Some(msg!("play-no-way")),
        }
    }

    /// Takes back the last click or key, however far it went, or else the finish.
    pub fn take_back(&mut self) {
        let before = if self.has_left { None } else { self.move_starts.last().copied() };
        self.rewind_to(before.unwrap_or(self.walked.steps()));
    }

    pub fn restart(&mut self) {
        self.rewind_to(0);
    }

    pub fn leave(&mut self) {
        self.has_left = self.is_on_exit();
        self.hint = None;
    }

    pub fn ask_for_hint(&mut self) {
        let Analysis { puzzle, distances, .. } = &*self.analysis;
        let held = self.walked.jewels();
        let way = distances.best_way_on(puzzle, self.position(), held, self.steps_left());
        self.hint = way.map(|mut cells| {
            let whole = Route::along(puzzle, [self.walked.cells(), &cells[1..]].concat());
            let next = whole.pickups().get(held.len());
            let last_step = next.map_or(whole.steps(), |pickup| pickup.step);
            cells.truncate((last_step - self.walked.steps()) as usize + 1);
            let score = whole.score();
            let advice = match next {
                Some(pickup) => msg!("hint-jewel", jewel = pickup.jewel, score),
                None if self.is_on_exit() => msg!("hint-finish", score),
                None => msg!("hint-exit", score),
            };
            Hint { cells, advice }
        });
    }

    fn extend(&mut self, cells: &[Pos]) {
        if self.has_left || cells.is_empty() {
            return;
        }
        self.refusal = (cells.len() > self.steps_left() as usize).then_some(msg!("play-too-far"));
        if self.refusal.is_none() {
            self.move_starts.push(self.walked.steps());
            self.walked =
                Route::along(&self.analysis.puzzle, [self.walked.cells(), cells].concat());
            // A hint stays for as long as it is being followed.
            self.hint = self.hint.take().filter(|hint| {
                hint.cells.len() > cells.len() + 1 && hint.cells[1..].starts_with(cells)
            });
            if let Some(hint) = &mut self.hint {
                hint.cells.drain(..cells.len());
            }
        }
    }

    fn rewind_to(&mut self, steps: Steps) {
        self.walked = self.walked.first_steps(&self.analysis.puzzle, steps);
        self.move_starts.retain(|&start| start < steps);
        self.hint = None;
        self.has_left = false;
        self.shows_answer = false;
        self.refusal = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::analyse;
    use crate::testing::{check, maze, mazes};

    #[test]
    fn walls_and_the_budget_hold_and_steps_can_be_taken_back() {
        let mut play = Play::new(Arc::new(analyse(&maze("A.@<*B", 4, &[7, 9])))).unwrap();
        play.step(Direction::Up);
        play.walk_to(Pos::new(5, 0));
        assert_eq!(play.steps_left(), 4);
        assert!(play.refusal.is_some());
        play.walk_to(Pos::new(0, 0));
        assert_eq!((play.walked.score(), play.steps_left(), play.exit_in_reach()), (7, 2, false));
        play.walk_to(Pos::new(3, 0));
        play.leave();
        assert_eq!(play.steps_left(), 2);
        assert!(!play.has_left);
        play.take_back();
        assert_eq!(
            (play.walked.score(), play.steps_left()),
            (0, 4),
            "the whole click is taken back"
        );
    }

    #[test]
    fn stars_follow_the_share_of_the_best_score() {
        let stars = |x| {
            let mut play = Play::new(Arc::new(analyse(&maze("CBA@<", 7, &[74, 1, 25])))).unwrap();
            play.walk_to(Pos::new(x, 0));
            play.walk_to(Pos::new(4, 0));
            play.leave();
            play.stars().unwrap().to_string()
        };
        assert_eq!([2, 1, 0].map(stars), ["★☆☆", "★★☆", "★★★"]);
    }

    #[test]
    fn following_hints_gives_the_best_score() {
        check(200, mazes(7, 5), |puzzle| {
            let analysis = Arc::new(analyse(&puzzle));
            let mut play = Play::new(Arc::clone(&analysis)).unwrap();
            play.ask_for_hint();
            while let Some(&next) = play.hint.as_ref().and_then(|hint| hint.cells.get(1)) {
                play.walk_to(next);
                play.ask_for_hint();
            }
            play.leave();
            assert_eq!(play.has_left.then(|| play.walked.score()), analysis.outcome.score());
        });
    }
}
