//! What each symbol of a drawing stands for.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use enum_iterator::Sequence;

use super::SymbolGrid;
use crate::format::ReadError;
use crate::maze::{Cell, Grid, Jewel, Marker};
use crate::words::{Message, excerpt, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Sequence)]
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
    pub count: usize,
    pub role: Role,
    /// Whether the role is beyond doubt, or the user's own choice.
    pub is_sure: bool,
}

/// The commonest symbol first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legend(pub Vec<Meaning>);

impl Legend {
    pub fn guess(drawing: &SymbolGrid) -> Self {
        let mut counts: BTreeMap<char, usize> = BTreeMap::new();
        for &symbol in &drawing.symbols {
            *counts.entry(symbol).or_default() += 1;
        }
        let meaning = |(&symbol, &count)| {
            let role = if drawing.is_moving_ai {
                moving_ai_role(symbol)
            } else {
                plain_role(symbol, &counts)
            };
            Meaning { symbol, count, role: role.unwrap_or(Role::Floor), is_sure: role.is_some() }
        };
        let mut legend = Self(counts.iter().map(meaning).collect());
        legend.0.sort_by_key(|meaning| Reverse(meaning.count));
        for index in 0..legend.0.len() {
            if !legend.0[index].is_sure {
                legend.0[index].role = legend.likely_role(legend.0[index]);
            }
        }
        legend
    }

    /// There is one start and one exit, so a symbol that had that role becomes floor.
    pub fn choose(&mut self, symbol: char, role: Role) {
        for meaning in &mut self.0 {
            if meaning.symbol == symbol {
                (meaning.role, meaning.is_sure) = (role, true);
            } else if meaning.role == role && matches!(role, Role::Start | Role::Exit) {
                (meaning.role, meaning.is_sure) = (Role::Floor, false);
            }
        }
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
            let symbols = names.reduce(|items, next| msg!("symbols-side-by-side", items, next))?;
            Some(match role {
                Role::Wall => msg!("symbols-as-wall", symbols),
                Role::Floor => msg!("symbols-as-floor", symbols),
                Role::Start => msg!("symbols-as-start", symbols),
                Role::Exit => msg!("symbols-as-exit", symbols),
                Role::Jewel => msg!("symbols-as-jewel", symbols),
            })
        };
        Message::list(enum_iterator::all().filter_map(part))
    }

    /// A jewel keeps its letter if it has one to itself. The others get free ones in reading order.
    pub fn apply(&self, drawing: &SymbolGrid) -> Result<Grid, ReadError> {
        let meanings: BTreeMap<char, Meaning> = self.0.iter().map(|&it| (it.symbol, it)).collect();
        let mut grid = Grid::with_walls(drawing.size, |pos| {
            meanings[&drawing.symbols[drawing.size.index(pos)]].role == Role::Wall
        });
        let marked = drawing.cells().map(|(pos, symbol)| (pos, meanings[&symbol]));
        let mut marked: Vec<_> =
            marked.filter(|(_, it)| !matches!(it.role, Role::Wall | Role::Floor)).collect();
        let letter =
            |meaning: Meaning| Jewel::from_letter(meaning.symbol).filter(|_| meaning.count == 1);
        marked.sort_by_key(|&(_, meaning)| letter(meaning).is_none());
        for (pos, meaning) in marked {
            let is_free = |marker: &Marker| grid.position(*marker).is_none();
            let marker = match meaning.role {
                Role::Start => Some(Marker::Start),
                Role::Exit => Some(Marker::Exit),
                _ => letter(meaning)
                    .map(Marker::Jewel)
                    .filter(is_free)
                    .or(grid.free_jewel().map(Marker::Jewel)),
            };
            let Some(marker) = marker.filter(is_free) else {
                let symbol = symbol_name(meaning.symbol);
                let cause = match meaning.role {
                    Role::Start => msg!("one-start-too-many", symbol, pos),
                    Role::Exit => msg!("one-exit-too-many", symbol, pos),
                    _ => msg!("one-jewel-too-many", symbol, pos),
                };
                return Err(ReadError::on_line(drawing.line_of(pos), cause));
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
    if symbol == ' ' {
        msg!("symbol-space")
    } else {
        Message::Text(excerpt(&symbol.to_string(), 1))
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
fn plain_role(symbol: char, counts: &BTreeMap<char, usize>) -> Option<Role> {
    const EXITS: &str = "EeGgFfTt";

    let has = |symbol| counts.contains_key(&symbol);
    let is_lone = counts[&symbol] == 1;
    let starts_at_s = !has('@') && (has('S') || has('s'));
    match symbol {
        // Beside floor of spaces, dots and stars tend to be goals, boxes or a solution's trail.
        '.' if has(' ') => None,
        '*' if has(' ') && has('#') => None,
        ' ' if has('0') => None,
        '*' | '#' | '+' | '-' | '|' | '█' | '▓' | '■' | '⬛' | '─'..='╋' | '═'..='╬' => {
            Some(Role::Wall)
        }
        '.' | ' ' | '·' | '░' | '□' | '⬜' => Some(Role::Floor),
        'X' | 'x' if !is_lone && !has('#') => Some(Role::Wall),
        '@' => Some(Role::Start),
        '<' => Some(Role::Exit),
        'S' | 's' if is_lone && starts_at_s => Some(Role::Start),
        _ if starts_at_s && !has('<') && EXITS.contains(symbol) => {
            (is_lone && EXITS.chars().filter(|&exit| has(exit)).count() == 1).then_some(Role::Exit)
        }
        _ => our_role(symbol).filter(|_| is_lone),
    }
}

fn moving_ai_role(symbol: char) -> Option<Role> {
    match symbol {
        '@' | 'O' | 'T' | 'W' => Some(Role::Wall),
        '.' | 'G' | 'S' => Some(Role::Floor),
        _ => None,
    }
}
