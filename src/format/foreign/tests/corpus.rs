//! Seeded pictures of mazes, on which the weights in `tracing/` are tuned.
//!
//! `cargo test corpus -- --nocapture` prints how each kind was read. `CORPUS_SIZE=100` makes more
//! of each kind, and `CORPUS_FOLDER` names a folder in which to save the pictures that were
//! misread.

use enum_iterator::{Sequence, all};
use image::{ImageFormat, Rgba, RgbaImage, imageops};

use super::pictures::encoded;
use crate::format::read;
use crate::generate::Style;
use crate::maze::{Area, Grid, Pos, Size};
use crate::random::Random;

type Colour = [u8; 3];
const WHITE: Colour = [255; 3];
const BLACK: Colour = [0; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Sequence)]
enum Kind {
    Blocks,
    ThinWalls,
    LightWalls,
    Tiles,
    TitleAndFrame,
    Rescaled,
    MarginLikeTheWalls,
    OpenWithGridLines,
    OpenWithFrame,
    OpenWithFloorColour,
    OpenToThePicturesEdge,
    /// Nothing shows where these mazes end, so the importer must not claim an exact reading.
    OpenWithNoSign,
    /// The rooms' second colour could be wall or floor, so the importer may ask the user.
    SolidRooms,
}

impl Kind {
    fn is_open(self) -> bool {
        (Self::OpenWithGridLines as u8..=Self::OpenWithNoSign as u8).contains(&(self as u8))
    }

    /// Returns the percentage of the pictures of this kind that must be read exactly.
    fn least_exact(self) -> usize {
        match self {
            Self::OpenWithNoSign | Self::SolidRooms => 0,
            // A cave in light walls looks just like one dark block in the open.
            Self::LightWalls => 70,
            _ => 85,
        }
    }
}

struct Drawing {
    grid: Grid,
    /// The cells that are wall in a second colour.
    solid: Option<(Area, Colour)>,
    /// The widths of the even and the odd rows and columns.
    widths: [i32; 2],
    wall: Colour,
    floor: Colour,
    page: Colour,
    margin: i32,
    /// The width and the colour of the grid lines, if there are any.
    grid_line: Option<(i32, Colour)>,
    /// The distance in pixels between the frame and the maze, if there is a frame.
    frame: Option<i32>,
    has_title: bool,
}

impl Drawing {
    fn random(kind: Kind, random: &mut Random) -> Self {
        let is_thin = kind == Kind::ThinWalls
            || matches!(kind, Kind::TitleAndFrame | Kind::Rescaled | Kind::SolidRooms)
                && random.pick(&[true, false]);
        let size = Size::clamped(2 * random.within(5..=11) + 1, 2 * random.within(4..=8) + 1);
        let style = if is_thin { Style::Corridors } else { random.pick(&Style::ALL) };
        let grid = if kind.is_open() { obstacles(size, random) } else { style.carve(size, random) };
        let cell = random.within(9..=20);
        let mut drawing = Self {
            grid,
            solid: None,
            widths: if is_thin { [random.within(2..=3), cell + 4] } else { [cell; 2] },
            wall: random.pick(&[BLACK, BLACK, [40; 3], [30, 40, 90], [0, 0, 255]]),
            floor: WHITE,
            page: WHITE,
            margin: random.pick(&[0, 5, cell, 2 * cell + 5, 3 * cell]),
            grid_line: None,
            frame: None,
            has_title: false,
        };
        let grid_line = random.pick(&[(1, [200; 3]), (1, [128; 3]), (1, BLACK), (cell / 6, BLACK)]);
        match kind {
            Kind::Blocks | Kind::ThinWalls | Kind::Rescaled => {}
            Kind::LightWalls => [drawing.wall, drawing.floor, drawing.page] = [WHITE, BLACK, BLACK],
            Kind::Tiles | Kind::OpenWithGridLines => drawing.grid_line = Some(grid_line),
            Kind::TitleAndFrame => {
                drawing.margin = 45;
                drawing.frame = Some(random.within(36..=40));
                drawing.has_title = true;
            }
            Kind::MarginLikeTheWalls => {
                drawing.page = drawing.wall;
                drawing.margin = cell * random.within(1..=4) + random.pick(&[0, 0, 4]);
            }
            Kind::OpenWithFrame => {
                drawing.margin += 2;
                drawing.frame = Some(0);
            }
            Kind::OpenWithFloorColour => drawing.floor = random.pick(&[[240; 3], [250, 240, 215]]),
            Kind::OpenToThePicturesEdge => drawing.margin = 0,
            Kind::OpenWithNoSign => drawing.margin = cell + cell / 2,
            Kind::SolidRooms => {
                let side = Size::clamped(random.pick(&[3, 5]), 3);
                let room =
                    Area::at(Pos::new(2 * random.within(1..=2), 2 * random.within(1..=2)), side);
                drawing.wall = random.pick(&[BLACK, [0, 0, 255]]);
                drawing.solid =
                    Some((room, random.pick(&[BLACK, [90; 3], [120, 0, 0], [0, 0, 128]])));
                room.positions().for_each(|pos| drawing.grid.paint(pos, true));
            }
        }
        drawing
    }

    fn paint(&self, random: &mut Random) -> RgbaImage {
        let [even, odd] = self.widths;
        let length = |cells: i32| cells / 2 * (even + odd) + cells % 2 * even;
        let size = self.grid.size();
        let line = self.grid_line.map_or(0, |(width, _)| width);
        let last = Pos::new(length(size.width()) + line - 1, length(size.height()) + line - 1);
        let maze = Area { min: Pos::default(), max: last };
        let cell =
            |pixel: i32| 2 * (pixel / (even + odd)) + i32::from(pixel % (even + odd) >= even);
        let title = Area::spanning(Pos::new(10, -25), Pos::new(90, -17));
        let letters: Vec<i32> = (0..8).map(|_| random.within(5..=45)).collect();
        let [width, height] = [last.x, last.y].map(|side| (side + 1 + 2 * self.margin) as u32);
        RgbaImage::from_fn(width, height, |x, y| {
            let pixel = Pos::new(x as i32 - self.margin, y as i32 - self.margin);
            let pos = Pos::new(cell(pixel.x), cell(pixel.y));
            let frame = self.frame.map(|gap| maze.grown(gap + 1));
            let [red, green, blue] = match (self.grid_line, self.solid) {
                _ if frame.is_some_and(|frame| frame.contains(pixel) && frame.is_rim(pixel)) => {
                    BLACK
                }
                _ if self.has_title
                    && title.contains(pixel)
                    && letters.contains(&(pixel.x / 2)) =>
                {
                    BLACK
                }
                _ if !maze.contains(pixel) => self.page,
                (Some((_, colour)), _) if pixel.x % even < line || pixel.y % even < line => colour,
                (_, Some((room, colour))) if room.contains(pos) => colour,
                _ if self.grid.is_wall(pos) => self.wall,
                _ => self.floor,
            };
            Rgba([red, green, blue, 255])
        })
    }
}

/// Generates short walls in a field whose outer rows and columns are often empty.
fn obstacles(size: Size, random: &mut Random) -> Grid {
    let mut inset = || Pos::new(random.within(0..=2), random.within(0..=2));
    let field = Area { min: inset(), max: size.area().max - inset() };
    let cells: Vec<Pos> = field.positions().collect();
    let mut grid = Grid::new(size);
    for _ in 0..cells.len() / 8 {
        let (width, height) = random.pick(&[(1, 1), (1, 3), (3, 1), (1, 4), (4, 1)]);
        let wall = Area::at(random.pick(&cells), Size::clamped(width, height));
        wall.positions().filter(|&pos| field.contains(pos)).for_each(|pos| grid.paint(pos, true));
    }
    grid
}

/// Crops a grid to the bounding box of its floor, since a margin in the walls' colour may be
/// imported as extra wall.
fn inner_part(grid: &Grid) -> Option<Grid> {
    Some(grid.reframed(Area::around(grid.size().positions().filter(|&pos| !grid.is_wall(pos)))?))
}

#[derive(Debug, Default)]
struct Tally {
    exact: usize,
    /// The number of pictures that were refused, or misread with a warning.
    doubted: usize,
    false_claims: usize,
}

fn tally(kind: Kind, pictures: usize) -> Tally {
    let mut tally = Tally::default();
    for seed in 0..pictures {
        let mut random = Random::new(1000 * kind as u64 + seed as u64);
        let drawing = Drawing::random(kind, &mut random);
        let mut picture = drawing.paint(&mut random);
        let mut format = ImageFormat::Png;
        if kind == Kind::Rescaled {
            let percent = random.within(80..=170) as u32;
            let [width, height] =
                [picture.width(), picture.height()].map(|side| side * percent / 100);
            picture = imageops::resize(&picture, width, height, imageops::FilterType::Triangle);
            format = random.pick(&[ImageFormat::Png, ImageFormat::Jpeg]);
        }
        let bytes = encoded(picture, format);
        let loaded = read(&bytes).ok();
        let is_right = loaded.as_ref().is_some_and(|loaded| {
            let found = loaded.set.get(0).unwrap().grid();
            *found == drawing.grid
                || drawing.page == drawing.wall && inner_part(found) == inner_part(&drawing.grid)
        });
        let is_claimed =
            loaded.is_some_and(|loaded| loaded.warnings.concat().contains("cell for cell"));
        match (is_right, is_claimed) {
            (true, _) => tally.exact += 1,
            (false, false) => tally.doubted += 1,
            (false, true) => tally.false_claims += 1,
        }
        if let Some(folder) = std::env::var_os("CORPUS_FOLDER").filter(|_| !is_right) {
            let name = format!("{kind:?}-{seed}{}.png", if is_claimed { "-claimed" } else { "" });
            std::fs::write(std::path::Path::new(&folder).join(name), bytes).unwrap();
        }
    }
    tally
}

#[test]
fn no_picture_of_the_corpus_is_misread_under_a_claim_and_nearly_all_are_exact() {
    let pictures = std::env::var("CORPUS_SIZE").map_or(20, |size| size.parse().unwrap());
    let tallies: Vec<(Kind, Tally)> = all().map(|kind| (kind, tally(kind, pictures))).collect();
    for (kind, tally) in &tallies {
        println!("{kind:?}: {tally:?}");
    }
    for (kind, tally) in tallies {
        assert_eq!(tally.false_claims, 0, "{kind:?}");
        assert!(100 * tally.exact >= kind.least_exact() * pictures, "{kind:?}");
    }
}
