//! What each symbol or colour of a grid stands for.

use std::collections::BTreeMap;

use super::ink::colour_name;
use super::symbol_grid::{Role, SymbolGrid};
use crate::format::ReadError;
use crate::maze::{Cell, Grid, Jewel, Marker};
use crate::words::{Message, excerpt, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meaning {
    pub symbol: char,
    /// The most that any one grid has.
    pub count: usize,
    pub role: Role,
    /// Whether the role is beyond doubt, or the user's own choice.
    pub is_sure: bool,
}

/// The commonest symbol first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend(pub Vec<Meaning>);

impl Legend {
    /// Guesses what is not `chosen`. Of two choices for one symbol, or for one end, the later holds.
    pub fn new(grids: &[SymbolGrid], chosen: &[(char, Role)]) -> Self {
        let mut counts: BTreeMap<char, usize> = BTreeMap::new();
        for grid in grids {
            let mut own = BTreeMap::new();
            grid.symbols().for_each(|symbol| *own.entry(symbol).or_insert(0) += 1);
            for (symbol, count) in own {
                counts.entry(symbol).and_modify(|most| *most = count.max(*most)).or_insert(count);
            }
        }
        let meaning = |(&symbol, &count): (&char, &usize)| {
            let known =
                grids[0].known_roles.iter().find(|known| known.0 == symbol).map(|known| known.1);
            let role =
                if grids[0].known_roles.is_empty() { plain_role(symbol, &counts) } else { known };
            Meaning { symbol, count, role: role.unwrap_or(Role::Floor), is_sure: role.is_some() }
        };
        let mut legend = Self(counts.iter().map(meaning).collect());
        legend.0.sort_by_key(|meaning| std::cmp::Reverse(meaning.count));
        for &(symbol, role) in chosen {
            for meaning in &mut legend.0 {
                if meaning.symbol == symbol {
                    (meaning.role, meaning.is_sure) = (role, true);
                } else if meaning.role == role && matches!(role, Role::Start | Role::Exit) {
                    (meaning.role, meaning.is_sure) = (Role::Floor, false);
                }
            }
        }
        // Told which of two symbols is wall, nobody would doubt the other.
        let has_one_wall = legend.0.len() == 2 && legend.0.iter().any(|it| it.role == Role::Wall);
        for index in 0..legend.0.len() {
            let meaning = legend.0[index];
            if !meaning.is_sure {
                let is_sure = has_one_wall && meaning.count > 1;
                let role = if is_sure { Role::Floor } else { legend.likely_role(meaning) };
                legend.0[index] = Meaning { role, is_sure, ..meaning };
            }
        }
        legend
    }

    /// Whether each symbol means what it does in our own files.
    pub fn is_our_own(&self) -> bool {
        self.0
            .iter()
            .all(|meaning| meaning.is_sure && our_role(meaning.symbol) == Some(meaning.role))
    }

    /// "# as wall, space as floor and S as start".
    pub fn describe(&self) -> Message {
        let part = |role: Role| {
            let names = self.0.iter().filter(|it| it.role == role).map(|it| symbol_name(it.symbol));
            let are_colours = self.0.iter().any(|it| colour_name(it.symbol).is_some());
            let symbols = names.reduce(|items, next| {
                if are_colours {
                    msg!("colours-side-by-side", items, next)
                } else {
                    msg!("symbols-side-by-side", items, next)
                }
            })?;
            Some(msg!("symbols-as-role", symbols, role = format!("{role:?}")))
        };
        Message::list(enum_iterator::all().filter_map(part))
    }

    /// Refuses a symbol whose meaning is only a guess.
    pub fn require_sure(&self, grid: &SymbolGrid) -> Result<(), ReadError> {
        let unsure: Vec<char> =
            self.0.iter().filter(|it| !it.is_sure).map(|it| it.symbol).collect();
        let Some(row) =
            grid.rows.iter().find(|row| row.symbols.iter().any(|it| unsure.contains(it)))
        else {
            return Ok(());
        };
        let found = self
            .0
            .iter()
            .map(|it| msg!("symbol-count", symbol = symbol_name(it.symbol), count = it.count));
        let unsure = Message::list(unsure.into_iter().map(symbol_name));
        Err(ReadError::on_line(
            row.line,
            msg!("unsure-symbols", unsure, found = Message::list(found)),
        ))
    }

    /// A jewel keeps its letter if it has one to itself. The others get free ones in reading order.
    pub fn apply(&self, drawing: &SymbolGrid) -> Result<Grid, ReadError> {
        let meanings: BTreeMap<char, Meaning> = self.0.iter().map(|&it| (it.symbol, it)).collect();
        let mut cells: Vec<_> =
            drawing.size.positions().zip(drawing.symbols().map(|it| meanings[&it])).collect();
        let mut grid = Grid::with_walls(drawing.size, |pos| {
            cells[drawing.size.index(pos)].1.role == Role::Wall
        });
        let letter =
            |meaning: Meaning| Jewel::from_letter(meaning.symbol).filter(|_| meaning.count == 1);
        cells.retain(|(_, it)| !matches!(it.role, Role::Wall | Role::Floor));
        cells.sort_by_key(|&(_, meaning)| letter(meaning).is_none());
        for (pos, meaning) in cells {
            let marker = match meaning.role {
                Role::Start => Some(Marker::Start),
                Role::Exit => Some(Marker::Exit),
                _ => letter(meaning).or(grid.free_jewel()).map(Marker::Jewel),
            };
            let Some(marker) = marker.filter(|&it| grid.position(it).is_none()) else {
                let cause = msg!(
                    "one-too-many",
                    symbol = symbol_name(meaning.symbol),
                    pos,
                    role = format!("{:?}", meaning.role)
                );
                return Err(ReadError::on_line(drawing.rows[pos.y as usize].line, cause));
            };
            grid.set(pos, Cell::Marker(marker));
        }
        Ok(grid)
    }

    /// A first guess to show in a dialog, never to act on unasked.
    fn likely_role(&self, Meaning { symbol, count, .. }: Meaning) -> Role {
        let is_taken = |role| self.0.iter().any(|it| it.role == role && it.symbol != symbol);
        match symbol {
            '0' | ' ' | '.' => Role::Floor,
            '1' if count > 1 => Role::Wall,
            _ if count == 1 && !is_taken(Role::Start) => Role::Start,
            _ if count == 1 && !is_taken(Role::Exit) => Role::Exit,
            _ if !is_taken(Role::Wall) && !self.0.iter().any(|it| it.symbol == '1') => Role::Wall,
            _ if count <= Jewel::COUNT => Role::Jewel,
            _ => Role::Floor,
        }
    }
}

pub fn symbol_name(symbol: char) -> Message {
    let letter = || {
        if symbol == ' ' {
            msg!("symbol-space")
        } else {
            Message::Text(excerpt(&symbol.to_string(), 1))
        }
    };
    colour_name(symbol).map_or_else(letter, |colour| msg!("symbol-colour", colour))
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
fn plain_role(symbol: char, counts: &BTreeMap<char, usize>) -> Option<Role> {
    const EXITS: &str = "EeGgFfTt";

    let has = |symbols: &str| symbols.chars().any(|it| counts.contains_key(&it));
    let are_lone = |symbols: &str| symbols.chars().all(|it| counts.get(&it) == Some(&1));
    let (is_lone, starts_at_s) = (counts[&symbol] == 1, !has("@") && has("Ss"));
    let runs_from_a_to_b =
        are_lone("AB") && !has("@<SsCDEFGHIJ") && counts.keys().any(|&it| !"*.AB".contains(it));
    match symbol {
        // Beside floor of spaces, dots and stars tend to be goals, boxes or a solution's trail.
        '.' if has(" ") => None,
        '*' if has(" ") && has("#") => None,
        ' ' if has("0") => None,
        '*' | '#' | '+' | '-' | '|' | '█' | '▓' | '■' | '⬛' | '─'..='╿' => {
            Some(Role::Wall)
        }
        '.' | ' ' | '·' | '░' | '□' | '⬜' => Some(Role::Floor),
        'X' | 'x' if !is_lone && !has("#") => Some(Role::Wall),
        'A' if runs_from_a_to_b => Some(Role::Start),
        'B' if runs_from_a_to_b => Some(Role::Exit),
        '@' | '<' => our_role(symbol),
        'S' | 's' if is_lone && starts_at_s => Some(Role::Start),
        _ if starts_at_s && !has("<") && EXITS.contains(symbol) => (is_lone
            && counts.keys().filter(|&&it| EXITS.contains(it)).count() == 1)
            .then_some(Role::Exit),
        _ => our_role(symbol).filter(|_| is_lone),
    }
}
