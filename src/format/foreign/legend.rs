//! What each symbol or colour of a grid stands for.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;

use super::ink::colour_name;
use super::symbol_grid::SymbolGrid;
use crate::format::ReadError;
use crate::maze::{Cell, Grid, Jewel, Marker};
use crate::words::{Message, excerpt, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, enum_iterator::Sequence)]
pub enum Role {
    Wall,
    Floor,
    Start,
    Exit,
    Jewel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meaning {
    pub symbol: char,
    /// The most that any one grid has.
    pub count: usize,
    pub role: Role,
    /// Whether the role is plain, or the user's choice. If not, it is only a guess to show in a dialog.
    pub is_sure: bool,
}

/// The commonest symbol first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend(pub Vec<Meaning>);

impl Legend {
    /// Guesses what is not `chosen`. Of two choices for one symbol, or for one end, the later holds.
    pub fn new(grids: &[SymbolGrid], chosen: &[(char, Role)]) -> Self {
        let counts = grids.iter().flat_map(|grid| grid.symbols.iter().copied().counts());
        let counts = counts.into_grouping_map().max();
        let mut roles: HashMap<char, Role> = HashMap::new();
        if !is_picture(grids) {
            roles.extend(counts.keys().filter_map(|&it| Some((it, plain_role(it, &counts)?))));
        }
        for &(symbol, role) in chosen {
            if !counts.contains_key(&symbol) {
                continue;
            }
            if matches!(role, Role::Start | Role::Exit) {
                // A picture's green mark is floor once another is the start. A letter may be anything.
                let earlier = roles.extract_if(|_, other| *other == role).collect_vec();
                let marks = earlier.into_iter().filter(|_| is_picture(grids));
                roles.extend(marks.map(|(mark, _)| (mark, Role::Floor)));
            }
            roles.insert(symbol, role);
        }
        // Told which of two symbols is wall, nobody would doubt the other.
        let has_one_wall = counts.len() == 2 && roles.values().contains(&Role::Wall);
        // A picture says which of its colours are plain, and leaves out only those that look like wall.
        let is_doubtful_colour = |symbol| colour_name(symbol).is_some() && is_picture(grids);
        let meaning = |(&symbol, &count): (&char, &usize)| {
            let is_sure = roles.contains_key(&symbol) || has_one_wall && count > 1;
            let is_free = |role| !roles.values().contains(&role);
            let guess = match symbol {
                _ if is_sure || "0 .".contains(symbol) => Role::Floor,
                _ if is_doubtful_colour(symbol) => Role::Wall,
                _ if count == 1 && is_free(Role::Start) => Role::Start,
                _ if count == 1 && is_free(Role::Exit) => Role::Exit,
                '1' => Role::Wall,
                _ if is_free(Role::Wall) && !counts.contains_key(&'1') => Role::Wall,
                _ if count <= Jewel::COUNT => Role::Jewel,
                _ => Role::Floor,
            };
            Meaning { symbol, count, role: *roles.entry(symbol).or_insert(guess), is_sure }
        };
        Self(
            counts.iter().sorted_by_key(|&(it, count)| (Reverse(count), it)).map(meaning).collect(),
        )
    }

    /// Whether each symbol means what it does in our own files.
    pub fn is_our_own(&self) -> bool {
        self.0.iter().all(|it| it.is_sure && our_role(it.symbol) == Some(it.role))
    }

    /// "# as wall, space as floor and S as start".
    pub fn describe(&self) -> Message {
        let join = |items, next| match colour_name(self.0[0].symbol) {
            Some(_) => msg!("colours-side-by-side", items, next),
            None => msg!("symbols-side-by-side", items, next),
        };
        Message::list(enum_iterator::all().filter_map(|role: Role| {
            let names = self.0.iter().filter(|it| it.role == role).map(|it| symbol_name(it.symbol));
            Some(msg!("symbols-as-role", symbols = names.reduce(join)?, role = format!("{role:?}")))
        }))
    }

    /// Refuses a symbol whose meaning is only a guess.
    pub fn require_sure(&self, grid: &SymbolGrid) -> Result<(), ReadError> {
        let unsure = self.0.iter().filter(|it| !it.is_sure).map(|it| it.symbol).collect_vec();
        let Some(at) = grid.symbols.iter().position(|it| unsure.contains(it)) else {
            return Ok(());
        };
        if !self.looks_like_a_maze(grid) {
            return Err(ReadError::new(msg!("no-maze-found")));
        }
        let counted =
            |it: &Meaning| msg!("symbol-count", symbol = symbol_name(it.symbol), count = it.count);
        let unsure = Message::list(unsure.into_iter().map(symbol_name));
        let cause =
            msg!("unsure-symbols", unsure, found = Message::list(self.0.iter().map(counted)));
        Err(ReadError::on_line(grid.lines.get(at / grid.size.width() as usize).copied(), cause))
    }

    /// A maze is mostly two symbols, and has room for a wall between two corridors. Other text that
    /// happens to line up, such as a list of edges, is not worth asking about.
    fn looks_like_a_maze(&self, grid: &SymbolGrid) -> bool {
        let commonest: usize = self.0.iter().take(2).map(|meaning| meaning.count).sum();
        let has_plain_wall = self.0.iter().any(|it| it.is_sure && it.role == Role::Wall);
        let is_narrow = grid.size.width().min(grid.size.height()) < 3;
        has_plain_wall || self.0.len() <= 2 || !is_narrow && 10 * commonest >= 7 * grid.size.cells()
    }

    /// A jewel keeps its letter if it has one to itself. The others get free ones in reading order.
    pub fn apply(
        &self,
        SymbolGrid { size, symbols, lines }: &SymbolGrid,
    ) -> Result<Grid, ReadError> {
        let meanings: HashMap<char, Meaning> = self.0.iter().map(|&it| (it.symbol, it)).collect();
        let at = |pos| meanings[&symbols[size.index(pos)]];
        let letter = |pos| Jewel::from_letter(at(pos).symbol).filter(|_| at(pos).count == 1);
        let mut grid = Grid::with_walls(*size, |pos| at(pos).role == Role::Wall);
        let marked =
            size.positions().filter(|&pos| !matches!(at(pos).role, Role::Wall | Role::Floor));
        for pos in marked.sorted_by_key(|&pos| letter(pos).is_none()) {
            let marker = match at(pos).role {
                Role::Start => Some(Marker::Start),
                Role::Exit => Some(Marker::Exit),
                _ => letter(pos).or(grid.free_jewel()).map(Marker::Jewel),
            };
            let Some(marker) = marker.filter(|&it| grid.position(it).is_none()) else {
                let (symbol, role) = (symbol_name(at(pos).symbol), format!("{:?}", at(pos).role));
                let cause = msg!("one-too-many", symbol, pos, role);
                return Err(ReadError::on_line(lines.get(pos.y as usize).copied(), cause));
            };
            grid.set(pos, Cell::Marker(marker));
        }
        Ok(grid)
    }
}

fn is_picture(grids: &[SymbolGrid]) -> bool {
    grids.iter().all(|grid| grid.lines.is_empty())
}

pub fn symbol_name(symbol: char) -> Message {
    match colour_name(symbol) {
        Some(colour) => msg!("symbol-colour", colour),
        None if symbol == ' ' => msg!("symbol-space"),
        None => Message::Text(excerpt(&symbol.to_string(), 1)),
    }
}

fn our_role(symbol: char) -> Option<Role> {
    Some(match Cell::from_symbol(symbol)? {
        Cell::Wall => Role::Wall,
        Cell::Floor => Role::Floor,
        Cell::Marker(Marker::Start) => Role::Start,
        Cell::Marker(Marker::Exit) => Role::Exit,
        Cell::Marker(Marker::Jewel(_)) => Role::Jewel,
    })
}

/// `None` where people use the symbol in more than one way.
fn plain_role(symbol: char, counts: &HashMap<char, usize>) -> Option<Role> {
    const EXITS: &str = "EeGgFfTt";

    let total = |symbols: &str| symbols.chars().filter_map(|it| counts.get(&it)).sum::<usize>();
    let (has, is_lone) = (|symbols| total(symbols) > 0, counts[&symbol] == 1);
    let starts_at_s = !has("@") && has("Ss");
    let is_other = counts.keys().any(|&it| !"*.AB".contains(it));
    let runs_from_a_to_b = is_other && [total("A"), total("B")] == [1, 1] && !has("@<SsCDEFGHIJ");
    match symbol {
        // Beside floor of spaces, dots and stars tend to be goals, boxes or a solution's trail.
        '.' if has(" ") => None,
        '*' if has(" ") && has("#") => None,
        ' ' if has("0") => None,
        '#' | '+' | '-' | '|' | '█' | '▓' | '■' | '⬛' | '─'..='╿' => Some(Role::Wall),
        ' ' | '·' | '░' | '□' | '⬜' => Some(Role::Floor),
        'X' | 'x' if !is_lone && !has("#+") => Some(Role::Wall),
        'A' if runs_from_a_to_b => Some(Role::Start),
        'B' if runs_from_a_to_b => Some(Role::Exit),
        'S' | 's' if is_lone && starts_at_s => Some(Role::Start),
        _ if starts_at_s && !has("<") && EXITS.contains(symbol) => {
            (total(EXITS) == 1).then_some(Role::Exit)
        }
        _ => our_role(symbol).filter(|&role| is_lone || role != Role::Jewel),
    }
}
