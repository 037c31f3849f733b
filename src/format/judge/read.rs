//! Reading cases. Prose around them is skipped; anything that could be misread is refused.

use super::lines::{Line, Lines, Number, Skipped, adds_up, headless, words_of};
use crate::format::{Loaded, ReadError, Source};
use crate::maze::limits::{MAX_MAZES, MAX_SIDE};
use crate::maze::{
    Budget, Grid, GridReader, Jewel, LimitError, Marker, Maze, MazeSet, Size, Tally, Value,
};
use crate::words::count;

/// Warnings past this many are counted, not listed.
const MOST_WARNINGS: usize = 20;

pub fn read(text: &str) -> Result<Loaded, ReadError> {
    let (mut lines, mut skipped) = (Lines::new(text), Skipped::default());
    // Too tall a grid is refused at once, rather than after a search for its numbers.
    if lines.clone().take_while(|line| line.is_row()).nth(MAX_SIDE as usize).is_some() {
        return super::bare::read(text);
    }
    let Some(first) = lines.numbers_above_grid(&mut skipped) else {
        return super::bare::read(text);
    };
    let (stated, mut numbers) = split_count(&first)?;
    let (mut mazes, mut warnings, mut tally) = (Vec::new(), Vec::new(), Tally::default());
    let distant_count = skipped.count.filter(|_| stated.is_none());
    // With a count to check against, a maze drawn in the prose above is only a figure.
    skipped.row.take_if(|_| stated.is_some());
    let following = loop {
        let case = mazes.len() + 1;
        let in_case = |error: ReadError| error.in_case(case);
        if let Some(row) = skipped.row {
            return Err(in_case(headless(row)));
        }
        if let Some(stated) = stated.filter(|stated| case as i64 > stated.value) {
            return Err(in_case(wrong_count(numbers[0].number, "more", stated, "more follow")));
        }
        let maze = read_case(&numbers, &mut lines, case, &mut warnings).map_err(in_case)?;
        tally.add(&maze).map_err(|limit| in_case(ReadError::on_line(numbers[0].number, limit)))?;
        mazes.push(maze);
        let following = lines.peek();
        match lines.numbers_above_grid(&mut skipped) {
            Some(next) => numbers = next,
            None => break following,
        }
    };
    let found = mazes.len();
    check_end(stated, found, skipped.row, following).map_err(|error| error.in_case(found + 1))?;

    if warnings.len() > MOST_WARNINGS {
        let more = warnings.drain(MOST_WARNINGS..).count();
        warnings.push(format!("and {more} more like these"));
    }
    if let Some(row) = skipped.row {
        warnings.push(format!(
            "line {} looks like a row, but comes after the last case and was not read",
            row.number
        ));
    }
    match distant_count {
        Some(Number { value, line }) if value != found as i64 => {
            warnings.push(format!(
                "read {}; if the {value} on line {line} is their count, it is wrong",
                count(found, "case")
            ));
        }
        None if stated.is_none() && found > 1 => {
            warnings.push(format!("there is no count of cases above the first; read all {found}"));
        }
        _ => {}
    }
    Ok(Loaded { set: MazeSet::new(mazes)?, source: Source::Judge, warnings, extras: None })
}

/// Refuses an input that may have lost a case at its end.
fn check_end(
    stated: Option<Number>,
    found: usize,
    stray_row: Option<Line>,
    following: Option<Line>,
) -> Result<(), ReadError> {
    let short_of = stated.filter(|stated| stated.value > found as i64);
    if let Some(row) = stray_row.filter(|_| stated.is_none() || short_of.is_some()) {
        return Err(headless(row));
    }
    if let Some(header) = following.filter(|line| line.is_header()) {
        return Err(ReadError::on_line(
            header.number,
            "no rows follow these numbers; add the grid or remove them",
        ));
    }
    match short_of {
        Some(stated) => {
            Err(wrong_count(stated.line, "fewer", stated, &format!("the input ends after {found}")))
        }
        None => Ok(()),
    }
}

fn wrong_count(line: usize, than: &str, stated: Number, but: &str) -> ReadError {
    let cause = format!(
        "{than} cases than stated: line {} says {}, but {but}; correct the count",
        stated.line, stated.value
    );
    ReadError::on_line(line, cause)
}

/// Parts the first numbers into the count of cases, if there is one, and those of the first case.
fn split_count<'a>(lines: &[Line<'a>]) -> Result<(Option<Number>, Vec<Line<'a>>), ReadError> {
    let headers = || (0..lines.len()).filter(|&index| lines[index].words().count() == 4);
    let header =
        headers().find(|&index| adds_up(words_of(&lines[index..]))).or_else(|| headers().next());
    let (first_word, others) =
        lines[0].text.split_once(GridReader::is_separator).unwrap_or((lines[0].text, ""));
    let opens_with_count =
        !adds_up(words_of(lines)) && (others.is_empty() || adds_up(words_of(lines).skip(1)));
    let (stated, rest) = match header {
        Some(header) => {
            (lines[..header].last().and_then(|line| line.as_count()), lines[header..].to_vec())
        }
        None if opens_with_count => {
            let others = (!others.is_empty()).then_some(Line { text: others, ..lines[0] });
            let rest = others.into_iter().chain(lines[1..].iter().copied()).collect();
            (Line { text: first_word, ..lines[0] }.as_count(), rest)
        }
        None => (None, lines.to_vec()),
    };
    match stated {
        Some(Number { value, line }) if value > MAX_MAZES as i64 => {
            Err(ReadError::on_line(line, LimitError::TooManyMazes))
        }
        _ => Ok((stated, rest)),
    }
}

fn read_case(
    above: &[Line],
    lines: &mut Lines,
    case: usize,
    warnings: &mut Vec<String>,
) -> Result<Maze, ReadError> {
    let Header { size, budget, values, values_line } = Header::read(above)?;
    let first_row = lines.clone();
    let grid = read_grid(lines, size)
        .map_err(|error| swapped_sides(first_row.clone(), size, above[0]).unwrap_or(error))?;
    if let Some(jewel) = grid.jewels().iter().find(|jewel| jewel.index() >= values.len()) {
        let row = grid
            .position(Marker::Jewel(jewel))
            .and_then(|pos| first_row.clone().nth(pos.y as usize));
        let cause = format!(
            "jewel {jewel} has no value: line {values_line} gives {}; letter the jewels from A, or add values",
            count(values.len(), "value")
        );
        return Err(ReadError::on_line(row.map_or(values_line, |row| row.number), cause));
    }
    let mut maze = Maze::new(grid, budget);
    let placed = maze.grid().jewels();
    for (jewel, value) in Jewel::all().zip(values) {
        maze.set_value(jewel, value);
        if !placed.contains(jewel) {
            warnings.push(format!(
                "case {case}, line {values_line}: jewel {jewel} has a value but is not on the grid, so it cannot be collected"
            ));
        }
    }
    Ok(maze)
}

struct Header {
    size: Size,
    budget: Budget,
    values: Vec<Value>,
    values_line: usize,
}

impl Header {
    fn read(lines: &[Line]) -> Result<Self, ReadError> {
        let numbers =
            lines.iter().map(|line| line.numbers()).collect::<Result<Vec<_>, _>>()?.concat();
        let on_first_line = lines[0].words().count();
        let adds_up = adds_up(words_of(lines));
        let ([width, height, budget, jewels, values @ ..], true) =
            (numbers.as_slice(), adds_up || on_first_line == 4)
        else {
            let cause = format!(
                "expected the four numbers \"W H L M\" (width, height, budget, jewels) but found {on_first_line}"
            );
            return Err(ReadError::on_line(lines[0].number, cause));
        };
        let size = Size::new(width.value, height.value).map_err(|limit| {
            let cause = match limit {
                LimitError::Width(1..) => format!("too wide: {limit}"),
                LimitError::Height(1..) => format!("too tall: {limit}"),
                _ => limit.to_string(),
            };
            ReadError::on_line(width.line, cause)
        })?;
        if !(0..=Jewel::COUNT as i64).contains(&jewels.value) {
            return Err(ReadError::on_line(
                jewels.line,
                format!("the number of jewels must be 0 to 10, not {}", jewels.value),
            ));
        }
        let values_line = values.first().unwrap_or(jewels).line;
        if !adds_up {
            let (wanted, found) = (count(jewels.value, "jewel"), count(values.len(), "value"));
            return Err(ReadError::on_line(
                values_line,
                format!("{found} for {wanted}; give each jewel one value"),
            ));
        }
        let value = |number: &Number| {
            let kind = if number.value < 0 { "negative value: " } else { "" };
            Value::new(number.value)
                .map_err(|limit| ReadError::on_line(number.line, format!("{kind}{limit}")))
        };
        Ok(Self {
            size,
            budget: Budget::new(budget.value)
                .map_err(|limit| ReadError::on_line(budget.line, limit))?,
            values: values.iter().map(value).collect::<Result<_, _>>()?,
            values_line,
        })
    }
}

fn read_grid(lines: &mut Lines, size: Size) -> Result<Grid, ReadError> {
    let height = size.height();
    let mut reader = GridReader::with_width(size.width());
    let (mut last_line, mut spacing) = (0, 1);
    for found in 0..height {
        let too_few = |line| {
            ReadError::on_line(
                line,
                format!(
                    "the grid ends after {} but the height is {height}; add rows or correct it",
                    count(found, "row")
                ),
            )
        };
        let row = lines.next().ok_or_else(|| too_few(last_line))?;
        spacing = if found > 0 { row.number - last_line } else { 1 };
        last_line = row.number;
        reader.push(row.text).map_err(|error| {
            let is_prose =
                !row.resembles_row() && GridReader::cells_in(row.text) != size.width() as usize;
            if is_prose || row.is_numbers() {
                too_few(row.number)
            } else {
                ReadError::on_line(row.number, error)
            }
        })?;
    }
    // A rule such as `***` that is set off by a blank line is prose, whatever its length.
    let is_in_step =
        |row: &Line| row.number - last_line <= spacing || row.text.contains(char::is_alphabetic);
    let is_as_wide = |row: &Line| GridReader::cells_in(row.text) == size.width() as usize;
    let is_extra =
        |row: &Line| row.is_telltale_row() || row.is_row() && is_as_wide(row) && is_in_step(row);
    if let Some(extra) = lines.peek().filter(is_extra) {
        let cause = format!(
            "the grid has more rows than its height of {height}; remove this row or correct the height"
        );
        return Err(ReadError::on_line(extra.number, cause));
    }
    reader.finish().map_err(|error| ReadError::on_line(last_line, error))
}

/// The better explanation of a grid that does not fit, if it would fit turned on its side.
fn swapped_sides(rows: Lines, size: Size, header: Line) -> Option<ReadError> {
    let (width, height) = (size.width(), size.height());
    let fitting =
        rows.take_while(|row| row.is_row() && GridReader::cells_in(row.text) == height as usize);
    (width != height && fitting.count() == width as usize).then(|| {
        let cause = format!(
            "the width and height are swapped: the grid is {height} wide and {width} high; write \"{height} {width}\", width first"
        );
        ReadError::on_line(header.number, cause)
    })
}
