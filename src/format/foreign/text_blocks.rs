//! Finding the grids in a text, among prose or code.

use std::collections::BTreeSet;

use super::symbol_grid::{Role, Row, SymbolGrid, checked_size, width_of};
use super::tables::{fields_between_commas, fields_between_spaces, lists_in_code};
use super::text_drawings::drawn_cells;
use crate::format::{ReadError, ReadWarning, plain_text};
use crate::maze::Cell;
use crate::words::{excerpt, msg};

/// A line that is not blank, with its indent, since spaces may be floor.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

/// One grid or several. Lines that could have been meant otherwise are added to `doubts`.
pub fn find_grids(text: &str, doubts: &mut Vec<ReadWarning>) -> Result<Vec<SymbolGrid>, ReadError> {
    // Nobody keeps mazes in more text than this, and it would take seconds to go through.
    if text.len() > 32 << 20 || text.lines().nth(200_000).is_some() {
        return Err(ReadError::new(msg!("no-maze-found")));
    }
    let is_tsv = !text.contains(',')
        && text.lines().filter(|line| line.trim().contains('\t')).count() * 2
            > text.lines().count();
    let text =
        plain_text(&if is_tsv { text.replace('\t', ",") } else { text.to_owned() }).into_owned();
    let lines = text.lines().zip(1..).map(|(text, number)| Line {
        number,
        text: text.split("// ").next().unwrap_or(text).trim_end(),
    });
    let lines: Vec<Line> = lines.filter(|line| !line.text.is_empty()).collect();
    if let Some(map) = moving_ai_map(&lines) {
        return Ok(vec![map?]);
    }
    let mut lists = lists_in_code(&text);
    lists.retain(|list| {
        let mut rows = list.iter().flatten();
        rows.clone().count() > 1 && !rows.any(|row| is_prose(&String::from_iter(&row.symbols)))
    });
    let width = |list: &[Result<Row, _>]| width_of(list.iter().flatten());
    let cells = |list: &Vec<_>| list.len() * width(list);
    let most = lists.iter().map(cells).max().unwrap_or(0);
    // Code also lists directions and coordinates.
    lists.retain(|list| cells(list) == most && most > 8 || list.len().min(width(list)) > 3);
    if !lists.is_empty() {
        return lists
            .into_iter()
            .map(|list| SymbolGrid::new(list.into_iter().collect::<Result<_, _>>()?))
            .collect();
    }
    blocks(&lines, doubts)?.into_iter().map(cut_into_cells).collect()
}

/// The largest run of lines that are not prose, and any others that are mazes like it.
fn blocks<'a>(
    lines: &'a [Line],
    doubts: &mut Vec<ReadWarning>,
) -> Result<Vec<&'a [Line<'a>]>, ReadError> {
    let mut runs: Vec<&[Line]> = Vec::new();
    for run in lines.split(|line| is_prose(line.text)).filter(|run| !run.is_empty()) {
        let apart = run.chunk_by(|a, b| a.number + 1 == b.number);
        if apart.clone().filter(|it| it.len() > 2).count() > 1 {
            runs.extend(apart)
        } else {
            runs.push(run)
        }
    }
    let bulk = |run: &&[Line]| run.iter().map(|line| line.text.len()).sum::<usize>();
    let largest = runs
        .iter()
        .copied()
        .rev()
        .max_by_key(bulk)
        .map(without_captions)
        .ok_or(ReadError::new(msg!("no-maze-found")))?;
    let is_like_it = |run: &&[Line]| {
        run.len() > 2
            && run.iter().all(|it| it.text.len() > 2)
            && run[0].text.chars().any(|it| it != ' ' && largest[0].text.contains(it))
    };
    let taken: Vec<&[Line]> = runs
        .iter()
        .map(|run| without_captions(run))
        .filter(|run| run[0].number == largest[0].number || is_like_it(run))
        .collect();

    let numbers: BTreeSet<usize> =
        taken.iter().copied().flatten().map(|line| line.number).collect();
    let mut left_out =
        runs.iter().copied().flatten().filter(|line| !numbers.contains(&line.number));
    // Two numbers are a size. Any others above our own symbols are what is left of a header.
    if let Some(line) = left_out.clone().rfind(|line| line.number < largest[0].number)
        && symbols(line.text).all(|it| it.is_ascii_digit())
        && line.text.split_whitespace().count() != 2
        && largest.iter().all(|row| is_in_our_symbols(row.text))
    {
        return Err(ReadError::on_line(line.number, msg!("grid-without-header")));
    } else if let Some(line) =
        left_out.clone().find(|it| it.text.contains(['@', '<']) && is_in_our_symbols(it.text))
    {
        return Err(ReadError::on_line(line.number, msg!("row-of-another-maze")));
    }
    doubts.extend(
        left_out.next().map(|it| ReadWarning::LineLeftOut {
            line: it.number,
            text: excerpt(it.text.trim(), 24),
        }),
    );
    let gaps = largest.windows(2).map(|pair| (pair[1].number - pair[0].number, pair[1].number));
    let least = gaps.clone().min().map_or(0, |(gap, _)| gap);
    doubts.extend(
        gaps.filter(|&(gap, _)| gap > least)
            .map(|(_, line)| ReadWarning::RowSetApart { line })
            .next(),
    );
    Ok(taken)
}

fn cut_into_cells(block: &[Line]) -> Result<SymbolGrid, ReadError> {
    let lines: Vec<Row> = block.iter().map(|line| row(line.number, line.text)).collect();
    let rows = if block.iter().all(|line| line.text.contains([',', ';'])) {
        fields_between_commas(&lines)?
    } else if let Some(rows) = fields_between_spaces(&lines) {
        rows
    } else {
        // A drawing spends at most a few letters on a cell.
        checked_size(width_of(&lines).div_ceil(16), lines.len().div_ceil(4))
            .or_else(|_| checked_size(width_of(&lines), lines.len()))?;
        drawn_cells(&lines)
    };
    let grid = SymbolGrid::new(rows)?;
    let is_word =
        grid.rows.len() == 1 && grid.symbols().all(|it| it.is_lowercase() || it.is_ascii_digit());
    // These show a list, a slanting wall or a rail that was not understood.
    let leftovers = grid.symbols().filter(|&it| {
        "[]{}(),\"'/\\".contains(it)
            || it == '_' && block.iter().any(|line| line.text.contains('|'))
    });
    if is_word || grid.symbols().collect::<BTreeSet<_>>().len() > 24 {
        Err(ReadError::new(msg!("no-maze-found")))
    } else if leftovers.take(grid.size.cells() / 16 + 1).count() > grid.size.cells() / 16 {
        Err(ReadError::on_line(block[0].number, msg!("cells-not-found")))
    } else {
        Ok(grid)
    }
}

/// The benchmark maps of Moving AI Lab: `type`, `height`, `width` and `map`, and then the rows.
fn moving_ai_map(lines: &[Line]) -> Option<Result<SymbolGrid, ReadError>> {
    let (header, rows) =
        lines.split_at_checked(4).filter(|(header, _)| header[3].text.trim() == "map")?;
    let side = |name| {
        header
            .iter()
            .find_map(|line| line.text.trim().strip_prefix(name)?.trim().parse::<u32>().ok())
    };
    Some(checked_size(side("width")? as usize, side("height")? as usize).and_then(|size| {
        let grid =
            SymbolGrid::new(rows.iter().map(|line| row(line.number, line.text.trim())).collect())?;
        if grid.size != size {
            return Err(ReadError::on_line(header[3].number, msg!("map-size-differs", size)));
        }
        let roles = "@OTW"
            .chars()
            .map(|it| (it, Role::Wall))
            .chain(".GS".chars().map(|it| (it, Role::Floor)));
        Ok(SymbolGrid { known_roles: roles.collect(), ..grid })
    }))
}

fn row(number: usize, text: &str) -> Row {
    Row { line: Some(number), symbols: text.chars().collect() }
}

fn symbols(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|symbol| !symbol.is_whitespace())
}

fn is_in_our_symbols(text: &str) -> bool {
    symbols(text).all(|symbol| Cell::from_symbol(symbol).is_some())
}

/// A maze repeats a few symbols. Words use many letters, or end in a colon.
fn is_prose(text: &str) -> bool {
    let start = text[..text.floor_char_boundary(200)]
        .replace("false", "0")
        .replace("true", "1")
        .replace("False", "0")
        .replace("True", "1");
    let kinds =
        |text: &str| text.chars().filter(|it| it.is_alphabetic()).collect::<BTreeSet<_>>().len();
    let is_word = |word: &str| {
        kinds(word) >= 4
            && 3 * kinds(word) >= 2 * word.chars().count()
            && word.contains(['a', 'e', 'A', 'E'])
    };
    let is_wordy = kinds(&start) >= 5
        && 2 * start.matches(char::is_alphabetic).count() > symbols(&start).count();
    let has_words = is_wordy
        || start
            .split(|it: char| !it.is_alphabetic())
            .any(|it| is_word(it) && !is_in_our_symbols(it));
    text.ends_with(':')
        || text.trim_start().starts_with("```")
        || has_words && !is_in_our_symbols(text)
}

fn without_captions<'a>(mut run: &'a [Line<'a>]) -> &'a [Line<'a>] {
    // Few lines can be, and each takes a look at all the others.
    for _ in 0..4 {
        match run {
            [first, rest @ ..] if is_caption(first.text, rest) => run = rest,
            [rest @ .., last] if is_caption(last.text, rest) => run = rest,
            _ => break,
        }
    }
    run
}

/// Whether a first or last line is a short word, a rule or the grid's size, rather than a row.
fn is_caption(line: &str, others: &[Line]) -> bool {
    let elsewhere: BTreeSet<char> =
        others.iter().take(50).flat_map(|other| symbols(other.text).take(600)).collect();
    let is_unlike =
        symbols(line).filter(|it| elsewhere.contains(it)).count() * 2 < symbols(line).count();
    let width = |text: &str| text.trim().chars().count();
    let has_other_width = others.iter().all(|other| width(other.text) != width(line));
    let is_word = symbols(line).all(char::is_alphabetic)
        && line.contains(char::is_lowercase)
        && !elsewhere.iter().any(|it| it.is_lowercase());
    let is_rule = "=-~#*".chars().any(|rule| line.trim().chars().all(|it| it == rule));
    let is_odd_rule = is_rule
        && others.iter().all(|other| {
            width(other.text).abs_diff(width(line)) > 2
                && width(other.text) == width(others[0].text)
        });
    let is_number = symbols(line).all(|it| it.is_ascii_digit());
    !others.is_empty()
        && (is_word
            || is_odd_rule && !is_in_our_symbols(others[0].text)
            || has_other_width && (is_unlike || symbols(line).all(char::is_alphanumeric))
            || is_unlike && (is_number || is_rule && line.contains(['=', '~', '-'])))
}
