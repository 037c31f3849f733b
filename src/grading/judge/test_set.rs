//! The test cases that a solution is judged on, and the test files that they come in.

use std::ops::Range;

use crate::format::DraftError;
use crate::format::judge::refuse_drafts;
use crate::generate::Contest;
use crate::maze::{Maze, judge};
use crate::words::{Language, Message, msg};

/// The seed of the grading tests. It is fixed, so that grading again gives the same grades.
const GRADING_SEED: u64 = 1;

#[derive(Clone, Debug, Default)]
pub struct TestSet {
    pub mazes: Vec<Maze>,
    pub files: Vec<TestFile>,
}

/// The input of one run.
#[derive(Clone, Debug)]
pub struct TestFile {
    /// The file's name on disk, or else its number.
    pub name: String,
    /// The indices of the file's test cases in the set.
    pub mazes: Range<usize>,
    /// What the file tests, if that is known.
    pub subject: Option<Message>,
}

impl TestSet {
    /// Splits the mazes into files of as many test cases as the judge allows.
    pub fn of_mazes(mazes: Vec<Maze>) -> Result<Self, DraftError> {
        refuse_drafts(mazes.iter().enumerate())?;
        let ranges = judge::files(&Vec::from_iter(&mazes), judge::MAX_CASES);
        let files = (1..).zip(ranges).map(|(number, mazes)| TestFile::numbered(number, mazes));
        Ok(Self { files: files.collect(), mazes })
    }

    pub fn for_grading(contest: Contest, language: Language) -> Self {
        let mut tests = Self::default();
        for (number, file) in (1..).zip(contest.files(GRADING_SEED, language)) {
            tests.add_file(format!("{number}"), file);
        }
        for (file, subject) in tests.files.iter_mut().zip(contest.subjects()) {
            file.subject = Some(subject);
        }
        tests
    }

    pub fn add_file(&mut self, name: String, cases: impl IntoIterator<Item = Maze>) {
        let start = self.mazes.len();
        self.mazes.extend(cases);
        self.files.push(TestFile { name, mazes: start..self.mazes.len(), subject: None });
    }

    pub fn cases_of(&self, file: &TestFile) -> &[Maze] {
        &self.mazes[file.mazes.clone()]
    }
}

impl TestFile {
    pub fn numbered(number: usize, mazes: Range<usize>) -> Self {
        Self { name: number.to_string(), mazes, subject: None }
    }

    /// Returns a label such as "Test case 3 (Dead end)" for the maze at `index` in the set. The
    /// number is the one that a solution prints, which counts from 1 in each file.
    pub fn case_label(&self, index: usize, name: &str) -> Message {
        let number = index - self.mazes.start + 1;
        match name.trim() {
            "" => msg!("test-case", number),
            name => msg!("test-case-named", number, name),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::maze;

    #[test]
    fn a_case_has_the_number_that_a_solution_prints() {
        let tests = TestSet::of_mazes(vec![maze("@A<", 9, &[5]); 12]).unwrap();
        assert_eq!(tests.files[1].case_label(11, "").to_string(), "Test case 2");
    }
}
