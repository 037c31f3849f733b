//! Naming each cell of a traced picture by its colour, and deciding which colours have an obvious
//! role.

use image::RgbaImage;
use itertools::Itertools;

use super::ink::{self, BACKGROUND, Colour, colour_at, distance, grey_of};
use super::tracing::Tracing;
use crate::format::ReadError;
use crate::format::foreign::legend::Role;
use crate::format::foreign::symbol_grid::{SymbolGrid, checked_size};
use crate::maze::{Area, Grid, Pos, Size};

/// Two fills less than this distance apart count as one colour, which allows for JPEG noise.
const SAME_COLOUR: u8 = 60;
/// A colour is bright if one of its channels reaches this level. Marks and routes are drawn in
/// bright colours.
const LEAST_BRIGHT_CHANNEL: u8 = 140;
/// The most cells that a start or exit mark may span. A mark may spill into the cells round its
/// own, but a route runs through many more.
const WIDEST_MARK: i32 = 3;

pub struct NamedCells {
    pub grid: SymbolGrid,
    pub wall: char,
    /// The role of each colour. A colour that could be either wall or floor is left out.
    pub roles: Vec<(char, Role)>,
    /// The cells that are blotted, or of a grey between wall and floor.
    pub unclear: Vec<Pos>,
}

#[derive(Clone, Copy)]
struct Cell {
    /// The symbol of any hue in the cell, or else of the cell's shade of grey.
    symbol: char,
    /// The cell's colour, if the cell is a room that is all of one colour.
    fill: Option<Colour>,
    is_inked: bool,
    is_thin: bool,
    pixels: usize,
}

impl NamedCells {
    /// Names each cell by its colour. A single green mark and a single red mark are the start and
    /// the exit, unless other colours are `chosen`.
    pub fn of(
        image: &RgbaImage,
        tracing: &Tracing,
        chosen: &[(char, Role)],
    ) -> Result<Self, ReadError> {
        let span = tracing.area.max - tracing.area.min;
        let size = checked_size(span.x as usize + 1, span.y as usize + 1)?;
        let cells = tracing.area.positions().map(|pos| Cell::of(image, tracing, pos)).collect_vec();
        let wall = CommonestColour::of(cells.iter().filter(|cell| cell.is_inked));
        let floor = CommonestColour::of(cells.iter().filter(|cell| !cell.is_inked));
        // If the floor is in several pieces, dark marks or a dark route may have been taken for
        // wall.
        let is_split = tracing.split_floor(tracing.area) > 0.0;
        let name = |cell: &Cell| match cell.symbol {
            other
                if cell.is_inked
                    && is_split
                    && ink::is_hue(other)
                    && other != floor.symbol
                    && wall.differs_from(cell) =>
            {
                other
            }
            _ if cell.is_inked => wall.symbol,
            same if same == wall.symbol => BACKGROUND,
            other => other,
        };
        let mut grid =
            SymbolGrid { size, symbols: cells.iter().map(name).collect(), lines: Vec::new() };

        // Lightness runs from 0 at the walls' end of the grey scale to 255 at the floor's end.
        let lightness =
            |fill| if tracing.has_light_walls { u8::MAX - grey_of(fill) } else { grey_of(fill) };
        let floor_fills = cells.iter().filter(|cell| !cell.is_inked).filter_map(|cell| cell.fill);
        let plainest_floor = floor_fills.map(lightness).max().unwrap_or(u8::MAX);
        let is_like_wall = |cell: &Cell| {
            cell.is_inked || cell.fill.is_some_and(|fill| lightness(fill) < plainest_floor / 2)
        };
        let dark = grid.symbols.iter().zip(&cells).filter(|(_, cell)| is_like_wall(cell));
        let dark: Vec<char> = dark.map(|(&symbol, _)| symbol).unique().collect();
        let is_floor = |&symbol: &char| {
            !dark.contains(&symbol)
                || symbol != wall.symbol && is_dark_floor(symbol, &grid, &cells, wall.symbol)
        };
        let floors = grid.symbols.iter().copied().unique().filter(is_floor);
        let mut roles = floors.map(|symbol| (symbol, Role::Floor)).collect_vec();
        fill_thin_cells_beside_solid_rooms(&mut grid, &cells, &roles);
        let is_swapped =
            chosen.contains(&(floor.symbol, Role::Wall)) && floor.symbol != wall.symbol;
        roles.push((wall.symbol, if is_swapped { Role::Floor } else { Role::Wall }));

        let mark = |symbol| mark_of(symbol, &grid, &cells).map(|pos| (symbol, pos));
        let mut ends = Vec::new();
        if let (Some(start), Some(exit)) = (mark('🟩'), mark('🟥')) {
            roles.extend([('🟩', Role::Start), ('🟥', Role::Exit)]);
            ends.extend([start, exit]);
        }
        let chosen_ends =
            chosen.iter().filter(|(_, role)| matches!(role, Role::Start | Role::Exit));
        ends.extend(chosen_ends.filter_map(|&(symbol, _)| mark(symbol)));
        // The cells that a start or exit mark has spilt into become floor.
        for (end, own_cell) in ends {
            for (pos, symbol) in size.positions().zip(&mut grid.symbols) {
                if *symbol == end && pos != own_cell {
                    *symbol = if floor.symbol == wall.symbol { BACKGROUND } else { floor.symbol };
                }
            }
        }
        let mut unclear = tracing.doubts();
        unclear.retain(|&pos| {
            !ink::is_hue(cells[size.index(pos)].symbol) || cells[size.index(pos)].is_inked
        });
        Ok(Self { grid, wall: wall.symbol, roles, unclear })
    }
}

/// Gives the colour of each filled-in room to the thin cells round it. In a maze with thin walls,
/// such a room may be drawn without its outline, which would otherwise be imported as floor.
fn fill_thin_cells_beside_solid_rooms(
    grid: &mut SymbolGrid,
    cells: &[Cell],
    floor_roles: &[(char, Role)],
) {
    let size = grid.size;
    let is_floor = |symbol| floor_roles.contains(&(symbol, Role::Floor));
    for (room, cell) in size.positions().zip(cells) {
        let symbol = grid.symbols[size.index(room)];
        if cell.fill.is_none() || is_floor(symbol) {
            continue;
        }
        let around = Area::spanning(room, room).grown(1).positions();
        for index in around.filter(|&pos| size.contains(pos)).map(|pos| size.index(pos)) {
            if cells[index].is_thin && is_floor(grid.symbols[index]) {
                grid.symbols[index] = symbol;
            }
        }
    }
}

/// Returns the cell that holds the mark of colour `symbol`, if there is exactly one small mark.
fn mark_of(symbol: char, grid: &SymbolGrid, cells: &[Cell]) -> Option<Pos> {
    let size = grid.size;
    let marked =
        size.positions().filter(|&pos| grid.symbols[size.index(pos)] == symbol).collect_vec();
    let span = Area::around(marked.clone())?.size();
    let largest = marked.into_iter().max_by_key(|&pos| cells[size.index(pos)].pixels);
    largest.filter(|_| span.width().max(span.height()) <= WIDEST_MARK)
}

/// Whether a dark colour is a route, explored cells, a goal or the floor itself, rather than a second
/// kind of wall. It is not if the maze would be as good with that colour for wall.
fn is_dark_floor(symbol: char, grid: &SymbolGrid, cells: &[Cell], wall: char) -> bool {
    let size = grid.size;
    let symbol_at = |pos| grid.symbols[size.index(pos)];
    // Each of these sets of cells is held as the walls of a grid.
    let own = Grid::with_walls(size, |pos| symbol_at(pos) == symbol);
    let floor = Grid::with_walls(size, |pos| symbol_at(pos) != wall);
    let rest = Grid::with_walls(size, |pos| floor.is_wall(pos) && !own.is_wall(pos));
    let own_cells =
        || size.positions().filter(|&pos| own.is_wall(pos)).map(|it| cells[size.index(it)]);
    // Corridors and routes are one cell wide. A solid block, or an obstacle in a hall, is in a square.
    let has_square_of = |set: &Grid| {
        size.positions().map(|corner| Area::at(corner, Size::clamped(2, 2))).any(|square| {
            square.positions().all(|pos| size.contains(pos) && set.is_wall(pos))
                && square.positions().any(|pos| own.is_wall(pos))
        })
    };
    // Among thin walls, a solid room hides all four of its own, and a coloured floor hides none.
    let is_own_rail =
        |pos| size.contains(pos) && own.is_wall(pos) && cells[size.index(pos)].is_thin;
    let rooms = size.positions().filter(|&pos| own.is_wall(pos) && !cells[size.index(pos)].is_thin);
    let is_solid =
        ink::mean(rooms.map(|room| room.neighbours().into_iter().all(is_own_rail))) > 0.9;
    let is_thin = !is_solid && !has_square_of(&own);
    let is_bright = own_cells().any(|cell| cell.is_bright());
    let floor_pieces = floor.wall_region_count();
    let rest_pieces = rest.wall_region_count();
    let joins_the_floor = floor_pieces < rest_pieces && (is_thin || is_bright);
    let is_lone_room = is_thin && own_cells().filter(|cell| cell.fill.is_some()).count() == 1;
    let is_most_of_the_floor = own.wall_count() > 2 * rest.wall_count();
    let is_route =
        is_thin && !has_square_of(&floor) || is_bright && is_thin && own.wall_region_count() == 1;
    let adds_no_piece = floor_pieces <= rest_pieces.max(1);
    joins_the_floor
        || ink::is_hue(symbol)
            && adds_no_piece
            && (is_route || is_lone_room || is_most_of_the_floor)
}

impl Cell {
    fn of(image: &RgbaImage, tracing: &Tracing, pos: Pos) -> Self {
        let Area { min, max } = tracing.pixels(Area::spanning(pos, pos));
        let span = max - min;
        let middle = Area { min, max }.grown(-span.x.min(span.y) / 4);
        let colours = || middle.positions().map(|pixel| colour_at(image, pixel));
        let centre = colour_at(image, Pos::new(min.x.midpoint(max.x), min.y.midpoint(max.y)));
        let sample = tracing.at(pos);
        let is_filled =
            sample.is_room() && colours().all(|colour| distance(colour, centre) < SAME_COLOUR);
        Self {
            symbol: colours()
                .map(ink::symbol_of)
                .max_by_key(|&name| ink::is_hue(name))
                .unwrap_or_default(),
            fill: is_filled.then_some(centre),
            is_inked: sample.is_inked(),
            is_thin: !sample.is_room(),
            pixels: ((span.x + 1) * (span.y + 1)) as usize,
        }
    }

    fn is_bright(&self) -> bool {
        let brightest_channel = self.fill.into_iter().flatten().max();
        ink::is_hue(self.symbol) && brightest_channel >= Some(LEAST_BRIGHT_CHANNEL)
    }
}

/// The commonest colour of the walls, or of the floor.
#[derive(Clone, Copy)]
struct CommonestColour {
    symbol: char,
    fill: Option<Colour>,
}

impl CommonestColour {
    fn of<'a>(cells: impl Iterator<Item = &'a Cell> + Clone) -> Self {
        let counts = cells.clone().counts_by(|cell| cell.symbol);
        let symbol = counts
            .into_iter()
            .max_by_key(|&(symbol, count)| (count, symbol))
            .map_or('⬛', |(symbol, _)| symbol);
        let fills = cells
            .filter(|cell| cell.symbol == symbol)
            .filter_map(|cell| cell.fill)
            .sorted()
            .collect_vec();
        Self { symbol, fill: fills.get(fills.len() / 2).copied() }
    }

    fn differs_from(self, cell: &Cell) -> bool {
        self.fill.zip(cell.fill).is_some_and(|(usual, own)| distance(usual, own) >= SAME_COLOUR)
    }
}
