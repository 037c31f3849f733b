//! An ordered set of mazes, within the limits.

use std::sync::Arc;

use super::limits::{MAX_CELLS, MAX_MAZES};
use super::{Comments, LimitError, Maze, Puzzle};
use crate::words::HandoutLanguage;

/// One to 10,000 mazes in order, with at most 16 million cells in all. Cloning shares the mazes.
#[derive(Clone, Debug, Eq)]
pub struct MazeSet {
    mazes: Vec<Arc<Maze>>,
    pub(crate) details: SetDetails,
}

/// The data that a maze set holds besides its mazes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SetDetails {
    pub title: String,
    /// The set's introduction, which replaces the standard rules unless it is blank.
    pub intro: String,
    /// The language of the set's handouts. `None` means the window's language, or English on the
    /// command line.
    pub language: Option<HandoutLanguage>,
    pub hide_goal: bool,
    /// The file's comments that are not attached to any maze.
    pub comments: Comments,
}

impl SetDetails {
    /// Whether the set has a title, an intro or a language.
    pub fn has_words(&self) -> bool {
        !self.title.is_empty() || !self.intro.is_empty() || self.language.is_some()
    }

    pub fn has_same_words(&self, other: &Self) -> bool {
        self.title == other.title && self.intro == other.intro && self.language == other.language
    }

    /// Merges the details of two sets. The title, intro and language come from the first set that
    /// has any of them. The goal is hidden if either set hides it.
    pub fn joined(&self, later: &Self) -> Self {
        let with_words = if self.has_words() { self } else { later };
        Self {
            hide_goal: self.hide_goal || later.hide_goal,
            comments: self.comments.iter().chain(&*later.comments).cloned().collect(),
            ..with_words.clone()
        }
    }
}

/// Two sets that differ only in their comments are equal.
impl PartialEq for MazeSet {
    fn eq(&self, other: &Self) -> bool {
        let uncommented =
            |set: &Self| SetDetails { comments: Comments::default(), ..set.details.clone() };
        self.mazes == other.mazes && uncommented(self) == uncommented(other)
    }
}

impl MazeSet {
    /// Creates a set from these mazes.
    ///
    /// # Errors
    /// Fails if there are no mazes, or more mazes or cells than a set can hold.
    pub fn new(mazes: impl IntoIterator<Item = Maze>) -> Result<Self, LimitError> {
        let mut counter = SetSizeCounter::default();
        let shared = mazes.into_iter().map(|maze| counter.add(&maze).map(|()| Arc::new(maze)));
        let mazes: Vec<Arc<Maze>> = shared.collect::<Result<_, _>>()?;
        if mazes.is_empty() {
            Err(LimitError::NoMazes)
        } else {
            Ok(Self { mazes, details: SetDetails::default() })
        }
    }

    /// Iterates over the mazes in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Maze> + Clone {
        self.into_iter()
    }

    /// The maze at an index, counted from 0.
    pub fn get(&self, index: usize) -> Option<&Maze> {
        self.mazes.get(index).map(Arc::as_ref)
    }

    /// The number of mazes in the set.
    #[expect(clippy::len_without_is_empty, reason = "a set is never empty")]
    pub fn len(&self) -> usize {
        self.mazes.len()
    }

    pub(crate) fn shared(&self) -> &[Arc<Maze>] {
        &self.mazes
    }

    /// The set's own comments, and then those of its mazes.
    pub(crate) fn comments(&self) -> impl Iterator<Item = &String> {
        self.details.comments.iter().chain(self.iter().flat_map(|maze| maze.comments.iter()))
    }

    pub(crate) fn with_details(self, details: SetDetails) -> Self {
        Self { details, ..self }
    }
}

impl From<Maze> for MazeSet {
    fn from(maze: Maze) -> Self {
        Self { mazes: vec![Arc::new(maze)], details: SetDetails::default() }
    }
}

impl<'a> IntoIterator for &'a MazeSet {
    type Item = &'a Maze;
    type IntoIter = Mazes<'a>;

    fn into_iter(self) -> Mazes<'a> {
        Mazes(self.mazes.iter())
    }
}

/// An iterator over the mazes of a [`MazeSet`], in order.
#[derive(Clone, Debug)]
pub struct Mazes<'a>(std::slice::Iter<'a, Arc<Maze>>);

impl<'a> Iterator for Mazes<'a> {
    type Item = &'a Maze;

    fn next(&mut self) -> Option<&'a Maze> {
        self.0.next().map(Arc::as_ref)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for Mazes<'_> {}

/// A running count of mazes and cells, so that a parser can stop as soon as a limit is exceeded.
#[derive(Default)]
pub struct SetSizeCounter {
    mazes: usize,
    cells: usize,
}

impl SetSizeCounter {
    /// Checks that these mazes are within the limits of a set, and that there is at least one.
    pub fn check<'a>(mut mazes: impl Iterator<Item = &'a Puzzle>) -> Result<(), LimitError> {
        let mut counter = Self::default();
        mazes.try_for_each(|maze| counter.add(maze))?;
        if counter.mazes == 0 { Err(LimitError::NoMazes) } else { Ok(()) }
    }

    pub fn add(&mut self, maze: &Puzzle) -> Result<(), LimitError> {
        self.mazes += 1;
        self.cells += maze.size().cells();
        if self.mazes > MAX_MAZES {
            Err(LimitError::TooManyMazes)
        } else if self.cells > MAX_CELLS {
            Err(LimitError::TooManyCells)
        } else {
            Ok(())
        }
    }
}
