//! Finding the cases in the judge's input, and reporting any line that belongs to none.

use super::case::{Number, ParsedCase};
use super::line::{Line, LineKind, TOO_MANY_NUMBERS, adds_up, words_of};
use super::lines::Lines;
use crate::format::{Loaded, ReadError, ReadWarning, Source};
use crate::maze::limits::MAX_MAZES;
use crate::maze::{GridReader, LimitError, Maze, MazeSet, SetSizeCounter};
use crate::words::{excerpt, msg};

/// Warnings past this many are counted, not listed.
const MOST_WARNINGS: usize = 20;
/// The limit on lines outside grids. It is far more than any web page has, and low enough that junk
/// is refused quickly.
const MOST_LINES_BESIDE_GRIDS: usize = 1_000_000;

#[derive(Default)]
struct CaseFinder<'a> {
    mazes: Vec<Maze>,
    counter: SetSizeCounter,
    warnings: Vec<ReadWarning>,
    /// The number of cases, if it is stated right above the first case.
    stated: Option<Number>,
    /// The last lone number further above the first case, which may or may not be the case count.
    distant: Option<Number>,
    /// The pending lines of numbers, which become a case's header if a row comes next.
    numbers: Vec<Line<'a>>,
    /// The first line that is surely part of a case, but belongs to none.
    stray: Option<Line<'a>>,
    /// The first line that may be part of a case, but belongs to none.
    doubtful: Option<Line<'a>>,
    last_row: usize,
}

/// Parses the judge's input. Returns `None` if nothing in the text looks like a case.
pub fn read(text: &str) -> Result<Option<Loaded>, ReadError> {
    let mut finder = CaseFinder::default();
    let mut lines = Lines::new(text);
    for lines_met in 0.. {
        let before = lines.clone();
        let Some(line) = lines.next() else { break };
        let case = finder.mazes.len() + 1;
        if lines_met == MOST_LINES_BESIDE_GRIDS {
            let cause = msg!("too-much-prose");
            return Err(ReadError::on_line(line.number, cause));
        }
        match line.kind() {
            LineKind::Numbers => finder.take_numbers(line),
            kind if finder.begins_grid(line, kind) => {
                lines = before;
                finder.take_case(&mut lines).map_err(|error| error.in_case(case))?;
            }
            kind => finder.skip(line, kind),
        }
    }
    let case = finder.mazes.len() + 1;
    finder.finish().map_err(|error| error.in_case(case))
}

impl<'a> CaseFinder<'a> {
    fn take_numbers(&mut self, line: Line<'a>) {
        if self.numbers.len() == TOO_MANY_NUMBERS {
            self.skip_numbers(1);
        }
        self.numbers.push(line);
    }

    /// Whether `line` is the first row of a grid. A line in unknown symbols counts too, if its
    /// width matches a complete header above it.
    fn begins_grid(&self, line: Line, kind: LineKind) -> bool {
        let has_its_width = |header: usize| {
            let mut words = words_of(&self.numbers[header..]);
            adds_up(words.clone())
                && words.next().and_then(|word| word.parse().ok()) == Some(line.width())
        };
        words_of(&self.numbers).nth(3).is_some()
            && (kind == LineKind::Row || (0..self.numbers.len()).any(has_its_width))
    }

    fn skip(&mut self, line: Line<'a>, kind: LineKind) {
        let is_under_numbers = !self.numbers.is_empty();
        self.skip_numbers(self.numbers.len());
        if self.stray.is_some() {
            return;
        }
        let is_row = kind == LineKind::Row && line.is_row();
        let is_like_last_grid = |maze: &Maze| {
            line.number == self.last_row + 1 || line.width() == maze.size().width() as usize
        };
        if is_row && (is_under_numbers || line.is_telltale_row()) {
            self.stray = Some(line);
        } else if is_row && self.mazes.last().is_some_and(is_like_last_grid) {
            self.doubtful.get_or_insert(line);
        }
    }

    fn skip_numbers(&mut self, how_many: usize) {
        for line in self.numbers.drain(..how_many) {
            if self.doubtful.is_none() && line.is_header() {
                self.doubtful = Some(line);
            } else if self.mazes.is_empty() && line.words().nth(2).is_none() {
                self.distant = leading_number(line).or(self.distant);
            }
        }
    }

    fn take_case(&mut self, lines: &mut Lines) -> Result<(), ReadError> {
        let count_above = self.trim_to_header()?;
        let case = self.mazes.len() + 1;
        let line = self.numbers[0].number;
        match (count_above, self.stated) {
            (Some(Number { value, line }), _) if case == 1 && value > MAX_MAZES as i64 => {
                return Err(ReadError::on_line(line, LimitError::TooManyMazes));
            }
            (_, None) if case == 1 => self.stated = count_above,
            (Some(Number { line, .. }), _) => {
                let cause = msg!("second-input");
                return Err(ReadError::on_line(line, cause));
            }
            _ => {}
        }
        if let Some(stated) = self.stated.filter(|stated| case as i64 > stated.value) {
            let cause = msg!("more-cases-than-stated", line = stated.line, stated = stated.value);
            return Err(ReadError::on_line(line, cause));
        }
        if let Some(row) = self.stray.filter(|_| self.stated.is_none()) {
            return Err(belongs_nowhere(row));
        }
        let ParsedCase { maze, warnings, last_line } =
            ParsedCase::read(case, &self.numbers, lines)?;
        self.counter.add(&maze).map_err(|limit| ReadError::on_line(line, limit))?;
        self.warnings.extend(warnings);
        self.mazes.push(maze);
        self.numbers.clear();
        self.last_row = last_line;
        Ok(())
    }

    /// Trims `self.numbers` to the case's own header and values, and returns any case count that
    /// was right above them.
    fn trim_to_header(&mut self) -> Result<Option<Number>, ReadError> {
        let numbers = &mut self.numbers;
        if adds_up(words_of(numbers)) && numbers[0].words().count() > 1 {
            return Ok(None);
        }
        let headers = || (0..numbers.len()).filter(|&index| numbers[index].words().count() == 4);
        let whole = headers().find(|&index| adds_up(words_of(&numbers[index..])));
        let Some(header) = whole.or(headers().next()) else {
            // No line has exactly four numbers, so the header is split over lines or shares one
            // with other numbers. A case count may come first.
            let (first, rest) = numbers[0]
                .text
                .split_once(GridReader::is_separator)
                .unwrap_or((numbers[0].text, ""));
            if adds_up(words_of(numbers)) || !rest.is_empty() && !adds_up(words_of(numbers).skip(1))
            {
                return Ok(None);
            }
            let stated = Number::read(first, numbers[0])?;
            numbers[0].text = rest;
            numbers.retain(|line| !line.text.is_empty());
            return Ok(Some(stated));
        };
        let has_its_values = |&first: &usize| {
            (first + 1..=header).any(|end| adds_up(words_of(&numbers[first..end])))
        };
        if let Some(gridless) = headers().find(has_its_values) {
            return Err(no_rows_follow(numbers[gridless]));
        }
        let above = numbers[..header].last().filter(|line| line.words().count() == 1);
        let stated = above.and_then(|&line| leading_number(line));
        self.skip_numbers(header);
        Ok(stated)
    }

    fn finish(mut self) -> Result<Option<Loaded>, ReadError> {
        let found = self.mazes.len();
        let last_row = self.last_row;
        let is_cut_short = found > 0
            && self
                .numbers
                .first()
                .is_some_and(|line| line.is_header() && line.number <= last_row + 2);
        self.skip_numbers(self.numbers.len());
        // Numbers below a bare grid are prose, not a header that has lost its rows.
        let is_above_rows = |header: &Line| self.stray.is_none_or(|row| header.number < row.number);
        if let Some(header) = self.doubtful.filter(|line| line.is_header())
            && (is_cut_short || found == 0 && is_above_rows(&header))
        {
            return Err(no_rows_follow(header));
        } else if found == 0 {
            return Ok(None);
        }
        let short_of = self.stated.filter(|stated| stated.value > found as i64);
        if let Some(row) = self.stray.filter(|_| self.stated.is_none() || short_of.is_some()) {
            return Err(belongs_nowhere(row));
        }
        if let Some(stated) = short_of {
            let cause =
                msg!("fewer-cases-than-stated", line = stated.line, stated = stated.value, found);
            return Err(ReadError::on_line(stated.line, cause));
        }

        let mut warnings = self.warnings;
        if warnings.len() > MOST_WARNINGS {
            let more = warnings.drain(MOST_WARNINGS..).count();
            warnings.push(ReadWarning::MoreLikeThese(more));
        }
        let strays = [self.doubtful, self.stray].into_iter().flatten();
        warnings.extend(strays.map(belongs_nowhere).map(ReadWarning::StrayLine));
        match (self.stated, self.distant) {
            (None, Some(Number { value, line })) if value != found as i64 => {
                warnings.push(ReadWarning::DoubtfulCount { found, stated: value, line });
            }
            (None, None) if found > 1 => warnings.push(ReadWarning::NoCount { found }),
            _ => {}
        }
        Ok(Some(Loaded::new(MazeSet::new(self.mazes)?, Source::Judge, warnings)))
    }
}

fn leading_number(line: Line) -> Option<Number> {
    Some(Number { value: line.words().next()?.parse().ok()?, line: line.number })
}

fn belongs_nowhere(line: Line) -> ReadError {
    let text = excerpt(line.text, 24);
    let cause = if line.is_header() { msg!("stray-header", text) } else { msg!("stray-row", text) };
    ReadError::on_line(line.number, cause)
}

fn no_rows_follow(header: Line) -> ReadError {
    let cause = msg!("header-without-rows");
    ReadError::on_line(header.number, cause)
}
