//! What each symbol or colour of a grid stands for.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;

use super::symbol_grid::SymbolGrid;
use crate::format::ReadError;
use crate::format::foreign::pictures::colour_name;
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
    /// The greatest number of cells with this symbol in any one grid.
    pub count: usize,
    pub role: Role,
    /// Whether the role is obvious or was chosen by the user. Otherwise the role is only a guess to
    /// show in a dialog.
    pub is_sure: bool,
}

/// The meaning of each symbol of a grid, with the commonest symbol first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend(pub Vec<Meaning>);

impl Legend {
    /// Builds a legend from the `chosen` roles, and guesses the rest. If one symbol is given two
    /// roles, or two symbols are given as the start or as the exit, the later choice wins.
    pub fn new(grids: &[SymbolGrid], chosen: &[(char, Role)]) -> Self {
        let counts = grids.iter().flat_map(|grid| grid.symbols.iter().copied().counts());
        let counts = counts.into_grouping_map().max();
        let mut roles: HashMap<char, Role> = HashMap::new();
        if !is_picture(grids) {
            roles.extend(
                counts.keys().filter_map(|&symbol| Some((symbol, plain_role(symbol, &counts)?))),
            );
        }
        for &(symbol, role) in chosen {
            if !counts.contains_key(&symbol) {
                continue;
            }
            if matches!(role, Role::Start | Role::Exit) {
                // A colour that is no longer the start or the exit becomes floor. A letter that is
                // displaced could mean anything, so it loses its role.
                let earlier = roles.extract_if(|_, other| *other == role).collect_vec();
                let marks = earlier.into_iter().filter(|_| is_picture(grids));
                roles.extend(marks.map(|(mark, _)| (mark, Role::Floor)));
            }
            roles.insert(symbol, role);
        }
        // If there are only two symbols and one is known to be wall, the other is surely floor.
        let has_one_wall = counts.len() == 2 && roles.values().contains(&Role::Wall);
        // A picture supplies the roles of its obvious colours, so any colour left looks like wall.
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
            counts
                .iter()
                .sorted_by_key(|&(symbol, count)| (Reverse(count), symbol))
                .map(meaning)
                .collect(),
        )
    }

    pub(super) fn is_wall(&self, symbol: char) -> bool {
        self.0.iter().any(|meaning| meaning.symbol == symbol && meaning.role == Role::Wall)
    }

    /// Whether each symbol means what it does in our own files.
    pub fn is_our_own(&self) -> bool {
        self.0
            .iter()
            .all(|meaning| meaning.is_sure && our_role(meaning.symbol) == Some(meaning.role))
    }

    /// Describes the legend, as in "# as wall, space as floor and S as start".
    pub fn describe(&self) -> Message {
        let join = |items, next| match colour_name(self.0[0].symbol) {
            Some(_) => msg!("colours-side-by-side", items, next),
            None => msg!("symbols-side-by-side", items, next),
        };
        Message::list(enum_iterator::all().filter_map(|role: Role| {
            let names = self
                .0
                .iter()
                .filter(|meaning| meaning.role == role)
                .map(|meaning| symbol_name(meaning.symbol));
            Some(msg!("symbols-as-role", symbols = names.reduce(join)?, role = format!("{role:?}")))
        }))
    }

    /// Returns an error if the grid has a symbol whose meaning is only a guess.
    pub fn require_sure(&self, grid: &SymbolGrid) -> Result<(), ReadError> {
        let unsure = self
            .0
            .iter()
            .filter(|meaning| !meaning.is_sure)
            .map(|meaning| meaning.symbol)
            .collect_vec();
        let Some(at) = grid.symbols.iter().position(|symbol| unsure.contains(symbol)) else {
            return Ok(());
        };
        if !self.looks_like_a_maze(grid) {
            return Err(ReadError::new(msg!("no-maze-found")));
        }
        let counted = |meaning: &Meaning| {
            msg!("symbol-count", symbol = symbol_name(meaning.symbol), count = meaning.count)
        };
        let unsure = Message::list(unsure.into_iter().map(symbol_name));
        let cause =
            msg!("unsure-symbols", unsure, found = Message::list(self.0.iter().map(counted)));
        Err(ReadError::on_line(grid.lines.get(at / grid.size.width() as usize).copied(), cause))
    }

    /// Whether the grid could be a maze: mostly two symbols, with room for a wall between two
    /// corridors. Other text that happens to line up, such as a list of edges, is not worth asking
    /// the user about.
    fn looks_like_a_maze(&self, grid: &SymbolGrid) -> bool {
        let commonest: usize = self.0.iter().take(2).map(|meaning| meaning.count).sum();
        let has_plain_wall =
            self.0.iter().any(|meaning| meaning.is_sure && meaning.role == Role::Wall);
        let is_narrow = grid.size.width().min(grid.size.height()) < 3;
        has_plain_wall || self.0.len() <= 2 || !is_narrow && 10 * commonest >= 7 * grid.size.cells()
    }

    /// Converts a grid of symbols into a maze's grid. A jewel keeps its letter if no other cell has
    /// that letter. The other jewels get free letters in reading order.
    pub fn apply(
        &self,
        SymbolGrid { size, symbols, lines }: &SymbolGrid,
    ) -> Result<Grid, ReadError> {
        let meanings: HashMap<char, Meaning> =
            self.0.iter().map(|&meaning| (meaning.symbol, meaning)).collect();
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
            let Some(marker) = marker.filter(|&marker| grid.position(marker).is_none()) else {
                let symbol = symbol_name(at(pos).symbol);
                let role = format!("{:?}", at(pos).role);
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

/// Returns the obvious role of a symbol, or `None` if people use the symbol in more than one way.
fn plain_role(symbol: char, counts: &HashMap<char, usize>) -> Option<Role> {
    const EXITS: &str = "EeGgFfTt";

    let total =
        |symbols: &str| symbols.chars().filter_map(|other| counts.get(&other)).sum::<usize>();
    let has = |symbols| total(symbols) > 0;
    let is_lone = counts[&symbol] == 1;
    let starts_at_s = !has("@") && has("Ss");
    let is_other = counts.keys().any(|&other| !"*.AB".contains(other));
    let runs_from_a_to_b = is_other && [total("A"), total("B")] == [1, 1] && !has("@<SsCDEFGHIJ");
    match symbol {
        // Where spaces are floor, dots and stars tend to be goals, boxes or a solution's trail.
        '.' if has(" ") => None,
        '*' if has(" ") && has("#") => None,
        ' ' if has("0") => None,
        // Among other walls and with no other floor, dashes are the floor.
        '-' if has("#*Xx█") && !has(" .·0_|+") => Some(Role::Floor),
        '-' if !has(" .·0_|+") => None,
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
