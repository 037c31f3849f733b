use image::{ImageFormat, Rgba, RgbaImage, imageops};
use proptest::prelude::*;
use proptest::sample::select;

use crate::format::foreign::{ImportChoices, PlacedGrid, Role, WallStyle};
use crate::format::read;
use crate::generate::Style;
use crate::maze::{Area, Grid, Marker, Pos, Size};
use crate::picture::Point;
use crate::random::Random;
use crate::testing::check;

const BLACK_ON_WHITE: [[u8; 4]; 2] = [[0, 0, 0, 255], [255; 4]];

pub fn encoded(image: RgbaImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    let image = image::DynamicImage::from(image);
    if format == ImageFormat::Jpeg { image.into_rgb8().into() } else { image }
        .write_to(&mut bytes, format)
        .unwrap();
    bytes.into_inner()
}

#[derive(Clone, Debug)]
struct Look {
    /// The widths of walls and of rooms, in pixels.
    widths: [f32; 2],
    /// How much taller than wide a cell is.
    stretch: f32,
    /// The colours of the walls and of the floor.
    colours: [[u8; 4]; 2],
    margin: u32,
}

impl Look {
    fn plain(widths: [f32; 2]) -> Self {
        Self { widths, stretch: 1.0, colours: BLACK_ON_WHITE, margin: 0 }
    }

    /// Draws the grid. `colour_at` may give a floor cell a colour of its own.
    fn draw(&self, grid: &Grid, colour_at: impl Fn(Pos) -> Option<[u8; 4]>) -> RgbaImage {
        let [wall, room] = self.widths;
        let cell = |pixel: u32, stretch: f32| {
            let along = (pixel as f32 + 0.5 - self.margin as f32) / stretch;
            2 * along.div_euclid(wall + room) as i32
                + i32::from(along.rem_euclid(wall + room) >= wall)
        };
        let pixels = |cells: i32, stretch: f32| {
            (stretch * ((cells / 2) as f32 * (wall + room) + wall)).round() as u32 + 2 * self.margin
        };
        RgbaImage::from_fn(
            pixels(grid.size().width(), 1.0),
            pixels(grid.size().height(), self.stretch),
            |x, y| {
                let pos = Pos::new(cell(x, 1.0), cell(y, self.stretch));
                Rgba(if grid.size().contains(pos) && grid.is_wall(pos) {
                    self.colours[0]
                } else {
                    colour_at(pos).unwrap_or(self.colours[1])
                })
            },
        )
    }
}

fn corridors(seed: u64, [across, down]: [i32; 2]) -> Grid {
    Style::Corridors.carve(Size::clamped(2 * across + 1, 2 * down + 1), &mut Random::new(seed))
}

/// Imports a picture, and returns its grid and all the warnings joined together.
fn read_back(bytes: &[u8]) -> (Grid, String) {
    let loaded = read(bytes).unwrap();
    (loaded.set.get(0).unwrap().grid().clone(), loaded.warnings.join("; "))
}

#[test]
fn a_maze_drawn_in_any_style_comes_in_cell_for_cell() {
    let widths = vec![[1.0, 1.0], [8.0, 8.0], [6.4, 6.4], [2.0, 14.0], [1.0, 9.0], [4.0, 11.5]];
    let colours = vec![
        BLACK_ON_WHITE,
        [[30, 40, 90, 255], [250, 245, 230, 255]],
        [[0, 0, 255, 255], [255; 4]],
        [[255; 4], [0, 0, 0, 255]],
        [[255; 4], [0; 4]],
    ];
    let formats = vec![ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Bmp];
    let look = (select(widths), select(vec![1.0, 2.0]), select(colours), select(vec![0, 11]));
    check(
        120,
        (any::<u64>(), [5..9, 5..8], look, select(formats)),
        |(seed, rooms, look, format)| {
            let (widths, stretch, colours, margin) = look;
            let is_fragile = widths[0] < 2.0 || colours[1][3] == 0;
            let grid = corridors(seed, rooms);
            let format = if is_fragile { ImageFormat::Png } else { format };
            let picture = Look { widths, stretch, colours, margin }.draw(&grid, |_| None);
            let (found, warnings) = read_back(&encoded(picture, format));
            assert_eq!(found.to_string(), grid.to_string());
            assert!(warnings.contains("cell for cell"), "{warnings}");
        },
    );
}

#[test]
fn a_title_a_frame_and_grid_lines_are_not_walls() {
    check(20, any::<u64>(), |seed| {
        let grid = corridors(seed, [8, 6]);
        let mut random = Random::new(seed);
        let mut maze = Look::plain([12.0; 2]).draw(&grid, |_| None);
        maze.enumerate_pixels_mut()
            .filter(|(x, y, _)| x % 12 == 0 || y % 12 == 0)
            .for_each(|(.., pixel)| *pixel = Rgba([70, 70, 70, 255]));
        let mut page = RgbaImage::from_fn(270, 250, |x, y| {
            let is_title = (40..160).contains(&x)
                && (20..28).contains(&y)
                && random.pick(&[true, false, false]);
            Rgba(
                BLACK_ON_WHITE
                    [usize::from(!is_title && (2..268).contains(&x) && (2..248).contains(&y))],
            )
        });
        imageops::overlay(&mut page, &maze, 31, 61);
        assert_eq!(read_back(&encoded(page, ImageFormat::Gif)).0.to_string(), grid.to_string());
    });
}

#[test]
fn a_green_and_a_red_mark_are_the_ends_and_a_route_is_floor() {
    let grid = corridors(1, [7, 5]);
    let start = Pos::new(1, 1);
    let exit = Pos::new(13, 9);
    let route = crate::solve::shortest_walk(&grid, start, exit).unwrap();
    let marks = [(start, [0, 128, 0, 255]), (exit, [200, 0, 0, 255])];
    let colour_at = |pos| {
        marks
            .iter()
            .find(|&&(marked, _)| marked == pos)
            .map(|&(_, colour)| colour)
            .or(route.contains(&pos).then_some([0, 0, 200, 255]))
    };
    for widths in [[9.0, 9.0], [2.0, 14.0]] {
        let (found, warnings) =
            read_back(&encoded(Look::plain(widths).draw(&grid, colour_at), ImageFormat::Png));
        assert_eq!(
            [Marker::Start, Marker::Exit].map(|marker| found.position(marker)),
            [start, exit].map(Some)
        );
        assert_eq!(found.without_markers(), grid);
        assert!(warnings.contains("green as start and red as exit"), "{warnings}");
    }
}

#[test]
fn a_cell_that_does_not_match_is_named_rather_than_claimed() {
    let grid = corridors(1, [7, 5]);
    let grey = |pos| (pos == Pos::new(3, 5)).then_some([128, 128, 128, 255]);
    let mut blotted = Look::plain([12.0; 2]).draw(&grid, |_| None);
    imageops::overlay(&mut blotted, &RgbaImage::from_pixel(5, 5, Rgba(BLACK_ON_WHITE[0])), 39, 63);
    for picture in [Look::plain([12.0; 2]).draw(&grid, grey), blotted] {
        let warnings = read_back(&encoded(picture, ImageFormat::Png)).1;
        assert!(
            warnings.contains("check these: row 6, column 4")
                && !warnings.contains("cell for cell"),
            "{warnings}"
        );
    }
}

#[test]
fn a_dark_route_explored_cells_a_goal_room_and_a_dark_floor_are_floor() {
    check(12, any::<u64>(), |seed| {
        let grid = corridors(seed, [7, 5]);
        let route = crate::solve::shortest_walk(&grid, Pos::new(1, 1), Pos::new(13, 9)).unwrap();
        let colourings: [&dyn Fn(Pos) -> Option<[u8; 4]>; 4] = [
            &|pos| route.contains(&pos).then_some([15, 110, 55, 255]),
            &|pos| (!route.contains(&pos) && pos.x < 9).then_some([212, 60, 50, 255]),
            &|pos| (pos == Pos::new(1, 1)).then_some([0, 140, 0, 255]),
            &|pos| (pos != Pos::new(1, 1)).then_some([30, 60, 200, 255]),
        ];
        for colour_at in colourings {
            let picture = Look::plain([9.0; 2]).draw(&grid, colour_at);
            let found = read_back(&encoded(picture, ImageFormat::Png)).0;
            assert_eq!(found.to_string(), grid.to_string());
        }
    });
}

#[test]
fn a_reading_that_the_edges_do_not_bear_out_is_never_claimed() {
    check(12, any::<u64>(), |seed| {
        let grid = corridors(seed, [9, 7]);
        let thin = Look::plain([2.0, 18.0]);
        let plain = thin.draw(&grid, |_| None);
        let cropped = imageops::crop_imm(&plain, 2, 2, 172, 130).to_image();
        let faint = Look { colours: [[150, 205, 160, 255], [170, 237, 176, 255]], ..thin.clone() };
        let mut on_a_page = RgbaImage::from_pixel(262, 222, Rgba([255; 4]));
        imageops::overlay(&mut on_a_page, &faint.draw(&grid, |_| None), 40, 40);
        let blue = Look { colours: [[0, 0, 255, 255], [255; 4]], ..thin };
        let is_solid = |pos: Pos| pos.y > 9 || pos.x > 13 && pos.y < 4;
        let solid = blue.draw(&grid, |pos| is_solid(pos).then_some(BLACK_ON_WHITE[0]));
        let inner = grid.reframed(grid.size().area().grown(-1));
        for (picture, right) in [(cropped, &inner), (on_a_page, &grid), (solid, &grid)] {
            let Ok(loaded) = read(&encoded(picture, ImageFormat::Png)) else { continue };
            let is_claimed = loaded.warnings.concat().contains("cell for cell");
            let size = loaded.set.get(0).unwrap().size();
            assert!(!is_claimed || size == right.size(), "{:?}", loaded.warnings);
        }
    });
}

#[test]
fn bricks_are_a_texture_and_a_line_taken_for_floor_is_never_claimed() {
    check(12, any::<u64>(), |seed| {
        let grid = corridors(seed, [9, 7]);
        let mut two_colours = Look::plain([2.0, 18.0]).draw(&grid, |_| None);
        for (_, y, pixel) in two_colours.enumerate_pixels_mut().filter(|(.., it)| it[0] == 0) {
            *pixel = Rgba(if y % 20 < 2 { [0, 0, 255, 255] } else { [255, 0, 0, 255] });
        }
        let mut bricks = Look::plain([24.0; 2]).draw(&grid, |_| None);
        for (_, y, pixel) in bricks.enumerate_pixels_mut().filter(|(.., it)| it[0] == 0) {
            *pixel = Rgba(if y % 8 == 4 { [110, 45, 30, 255] } else { [150, 60, 45, 255] });
        }
        assert_eq!(read_back(&encoded(bricks, ImageFormat::Png)).0.to_string(), grid.to_string());
        if let Ok(loaded) = read(&encoded(two_colours, ImageFormat::Png)) {
            let is_claimed = loaded.warnings.concat().contains("cell for cell");
            assert!(!is_claimed || *loaded.set.get(0).unwrap().grid() == grid);
        }
    });
}

#[test]
fn a_tilted_and_unevenly_lit_picture_is_read_on_a_grid_that_is_placed_by_hand() {
    check(12, (any::<u64>(), any::<bool>()), |(seed, is_thin)| {
        let grid = corridors(seed, [7, 5]);
        let flat = Look::plain(if is_thin { [4.0, 56.0] } else { [30.0; 2] }).draw(&grid, |_| None);
        // The page leans away, so its far side is smaller. This is worked out apart from the reader.
        let photographed = |x: f32, y: f32| {
            let depth = 1.0 + 0.3 * x + 0.1 * y;
            Point::new((0.1 + 0.9 * x + 0.15 * y) / depth, (0.2 - 0.05 * x + 0.75 * y) / depth)
        };
        let mut photo = RgbaImage::from_pixel(300, 260, Rgba([255; 4]));
        for (x, y, &pixel) in flat.enumerate_pixels() {
            let at = photographed(x as f32 / flat.width() as f32, y as f32 / flat.height() as f32);
            photo[((at.x * 300.0) as u32, (at.y * 260.0) as u32)] = pixel;
        }
        for (x, _, pixel) in photo.enumerate_pixels_mut() {
            let lit = (70 + u32::from(pixel[0]) * 185 / 255) * (400 - x) / 400;
            *pixel = Rgba([lit as u8, lit as u8, lit as u8, 255]);
        }
        let placed = Some(PlacedGrid {
            corners: [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]
                .map(|[x, y]| photographed(x, y)),
            count: if is_thin { Size::clamped(7, 5) } else { grid.size() },
            style: if is_thin { WallStyle::Thin } else { WallStyle::Blocks },
        });
        let found = crate::format::examine(&encoded(photo, ImageFormat::Jpeg)).unwrap();
        let loaded =
            found.into_mazes(&ImportChoices { placed, ..ImportChoices::default() }).unwrap();
        assert_eq!(loaded.set.get(0).unwrap().grid().to_string(), grid.to_string());
    });
}

#[test]
fn an_svg_is_read_as_its_picture() {
    let grid = corridors(3, [6, 4]);
    let rails =
        grid.size().positions().filter(|&pos| (pos.x + pos.y) % 2 == 1 && grid.is_wall(pos));
    let path: Vec<String> = rails
        .map(|Pos { x, y }| format!("M{} {}L{} {}", x / 2, y / 2, (x + 1) / 2, (y + 1) / 2))
        .collect();
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 8 6"><path d="{}" stroke="black" stroke-width="0.1"/></svg>"#,
        path.concat()
    );
    assert_eq!(read_back(svg.as_bytes()).0.to_string(), grid.to_string());
}

#[test]
fn a_plot_that_holds_its_maze_as_a_picture_is_read() {
    let grid = corridors(3, [6, 4]);
    let png = encoded(Look::plain([8.0; 2]).draw(&grid, |_| None), ImageFormat::Png);
    let data = png.iter().map(|byte| format!("%{byte:02x}")).collect::<Vec<_>>().concat();
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-9 -9 122 90"><image href="data:image/png,{data}"/></svg>"#
    );
    assert_eq!(read_back(svg.as_bytes()).0.to_string(), grid.to_string());
}

#[test]
fn a_hall_with_a_few_walls_keeps_its_size() {
    check(20, (any::<u64>(), 6..20_u8), |(seed, side)| {
        let size = Size::clamped(25, 17);
        let mut random = Random::new(seed);
        let hall = size.area();
        let corners: Vec<Pos> = hall.grown(-4).positions().collect();
        let walls = [(1, 4), (4, 1), (1, 3), (3, 1), (1, 2), (2, 1)]
            .map(|(width, height)| Area::at(random.pick(&corners), Size::clamped(width, height)));
        let grid = Grid::with_walls(size, |pos| {
            hall.is_rim(pos) || walls.iter().any(|wall| wall.contains(pos))
        });
        let picture = Look::plain([f32::from(side); 2]).draw(&grid, |_| None);
        assert_eq!(read_back(&encoded(picture, ImageFormat::Png)).0.to_string(), grid.to_string());
    });
}

#[test]
fn a_margin_of_about_one_cell_is_not_the_outer_wall_of_a_light_maze() {
    let hall = Size::clamped(14, 15).area();
    let walls = [(2, 4, 1, 3), (2, 8, 1, 4), (4, 4, 1, 4), (5, 7, 4, 1), (7, 5, 5, 2)]
        .map(|(x, y, width, height)| Area::at(Pos::new(x, y), Size::clamped(width, height)));
    let is_wall = |pos| hall.is_rim(pos) || walls.iter().any(|wall| wall.contains(pos));
    let grid = Grid::with_walls(hall.size(), is_wall);
    let picture = RgbaImage::from_fn(14 * 16 + 26, 15 * 16 + 26, |x, y| {
        let [x, y] = [x, y].map(|pixel| (pixel as i32 - 13).div_euclid(16));
        Rgba(
            BLACK_ON_WHITE
                [usize::from(!(hall.contains(Pos::new(x, y)) && is_wall(Pos::new(x, y))))],
        )
    });
    assert_eq!(read_back(&encoded(picture, ImageFormat::Png)).0.to_string(), grid.to_string());
}

#[test]
fn a_picture_that_is_cut_short_blank_or_too_fine_is_refused() {
    let refusal = |bytes: &[u8]| read(bytes).unwrap_err().to_string();
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::Bmp] {
        let bytes = encoded(Look::plain([6.0; 2]).draw(&corridors(1, [7, 5]), |_| None), format);
        assert!(refusal(&bytes[..bytes.len() * 3 / 4]).contains("incomplete"), "{format:?}");
    }
    let blank = RgbaImage::from_pixel(90, 90, Rgba([0, 0, 0, 255]));
    assert!(refusal(&encoded(blank, ImageFormat::Png)).contains("--threshold"));
    let half = Look::plain([1.0; 2]).draw(&corridors(1, [150, 10]), |_| None);
    let mut wide = RgbaImage::new(601, 21);
    for x in [0, 300] {
        imageops::overlay(&mut wide, &half, x, 0);
    }
    assert!(
        refusal(&encoded(wide, ImageFormat::Png)).contains("601 × 21 cells, and the limit is 512")
    );
}

#[test]
fn any_other_picture_becomes_a_shape() {
    for side in [100, 333] {
        let disc = RgbaImage::from_fn(side, side, |x, y| {
            let [x, y] = [x, y].map(|pixel| pixel as f32 / side as f32 - 0.5);
            Rgba([0, 0, 0, if x.hypot(y) < 0.4 { 255 } else { 0 }])
        });
        let loaded = read(&encoded(disc, ImageFormat::Png)).unwrap();
        let grid = loaded.set.get(0).unwrap().grid();
        assert_eq!(grid.size(), Size::clamped(41, 41));
        assert!((820..870).contains(&grid.wall_count()), "{grid}");
    }
}

#[test]
fn a_vast_picture_is_refused_from_its_header() {
    let mut jpeg = encoded(RgbaImage::new(8, 8), ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[0x27, 0x10, 0x27, 0x10]);
    assert!(read(&jpeg).unwrap_err().to_string().contains("10000 × 10000 pixels"));
}

#[test]
fn a_picture_that_reads_either_way_is_refused_until_its_walls_are_named() {
    // The white is in one piece and so is the black inside it, so either could be the floor.
    let rows = "*********** *...*.....* ***.*.***.* *.*.*...*.* *.*.*****.* *.*.....*.* *.*****.*.* *.........* ***********";
    let white = Grid::from_rows(rows.split(' ')).unwrap();
    let picture = RgbaImage::from_fn(17 * 13, 15 * 13, |x, y| {
        let pos = Pos::new(x as i32 / 13 - 3, y as i32 / 13 - 3);
        Rgba(BLACK_ON_WHITE[usize::from(white.size().contains(pos) && white.is_wall(pos))])
    });
    let bytes = encoded(picture, ImageFormat::Png);
    let refusal = read(&bytes).unwrap_err().to_string();
    assert!(refusal.contains("--wall black") && refusal.contains("--wall white"), "{refusal}");
    for (colour, width) in [('⬛', 17), ('⬜', 11)] {
        let choices =
            ImportChoices { roles: vec![(colour, Role::Wall)], ..ImportChoices::default() };
        let loaded = crate::format::examine(&bytes).unwrap().into_mazes(&choices).unwrap();
        assert_eq!(loaded.set.get(0).unwrap().size().width(), width);
    }
}

#[test]
fn a_small_file_that_would_take_minutes_is_cut_short() {
    let svg = |body: &str| {
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{body}</svg>"#)
    };
    let doubling = (1..40)
        .map(|id| format!(r##"<g id="g{id}"><use href="#g{0}"/><use href="#g{0}"/></g>"##, id - 1));
    let doubling =
        format!(r#"<rect id="g0" width="1" height="1"/>{}"#, doubling.collect::<String>());
    for body in [doubling, r#"<rect width="9" height="9"/>"#.repeat(1000)] {
        assert!(read(svg(&body).as_bytes()).unwrap_err().to_string().contains("too intricate"));
    }
    let mut random = Random::new(1);
    let strip = RgbaImage::from_fn(100_000, 30, |_, _| Rgba(random.pick(&BLACK_ON_WHITE)));
    assert!(read_back(&encoded(strip, ImageFormat::Png)).1.contains("as a shape"));
}
