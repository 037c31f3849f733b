use image::{ImageFormat, Rgba, RgbaImage};
use proptest::prelude::*;

use crate::format::{Loaded, read};
use crate::generate::Style;
use crate::maze::{Grid, Pos, Size};
use crate::random::Random;
use crate::testing::{check, rows};

fn load(text: &str) -> Loaded {
    read(text.as_bytes()).unwrap_or_else(|error| panic!("{error} in {text}"))
}

fn rows_of(text: &str) -> String {
    rows(load(text).set.get(0).unwrap())
}

#[test]
fn drawings_in_plain_symbols_are_read_cell_for_cell() {
    let forms = [
        "#####\n#S E#\n# ###\n#####",
        "My maze:\n```\n    #####\n    #S E#\n    # ###\n    #####\n```\nThanks for looking",
        "# # # # #\n# S   E #\n#   # # #\n# # # # #",
        "██████████\n██S   G ██\n██  ██████\n██████████",
        "4 5\nXXXXX\nXs.tX\nX.XXX\nXXXXX",
        "[['#','#','#','#','#'],\n ['#','S',' ','E','#'],\n ['#',' ','#','#','#'],\n ['#','#','#','#','#']]",
        ",,,,,\n#,#,#,#,#,\n#,S,,E,#,\n#,,#,#,#,\n#,#,#,#,#,\n,,,,,",
        "*\t*\t*\t*\t*\n*\t@\t.\t<\t*\n*\t.\t*\t*\t*\n*\t*\t*\t*\t*",
    ];
    for form in forms {
        assert_eq!(rows_of(form), "***** *@.<* *.*** *****", "{form}");
    }
    let rails = "+---+---+\n| S |   |\n|   |   |\n+   +   +\n|     E\n+---+---+";
    assert_eq!(rows_of(rails), "***** *@*.* *.*.* *..<. *****");
}

#[test]
fn a_line_that_may_or_may_not_be_a_row_is_named() {
    for (text, expected, doubt) in [
        ("ABCDE\n@...<\nfaced", "ABCDE @...<", "line 3 (\"faced\") was not read"),
        ("@.*\n..<\n\n***", "@.* ..< ***", "line 4 is set apart"),
        ("Mine:\nA\n@.*\n// a note\n..<\n1044\n4 4 2 2\nEnd of it", "@.* ..<", "line 2"),
        ("=========\n@.*\n..<", "@.* ..<", "line 1"),
    ] {
        assert_eq!(rows_of(text), expected);
        assert!(load(text).warnings[0].contains(doubt), "{:?}", load(text).warnings);
    }
}

#[test]
fn the_default_budget_reaches_the_exit_however_long_the_way() {
    let mut text = format!("@{}\n", ".".repeat(19));
    for turn in 0..6 {
        let wall = "*".repeat(19);
        let across = if turn % 2 == 0 { wall + "." } else { ".".to_owned() + &wall };
        text.extend([
            across.as_str(),
            "\n",
            &".".repeat(19),
            if turn == 5 { "<" } else { "." },
            "\n",
        ]);
    }
    let maze = load(&text).set.get(0).unwrap().clone();
    assert_eq!((maze.budget.get(), crate::solve::best_score(&maze)), (145, Some(0)));
}

fn encoded(image: RgbaImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    let image = image::DynamicImage::from(image);
    if format == ImageFormat::Jpeg { image.into_rgb8().into() } else { image }
        .write_to(&mut bytes, format)
        .unwrap();
    bytes.into_inner()
}

/// Walls and rooms take turns along each side, with their own widths in pixels.
fn drawn(grid: &Grid, [wall, room]: [f32; 2], margin: u32) -> RgbaImage {
    let cell = |pixel: u32| {
        let along = pixel as f32 + 0.5 - margin as f32;
        2 * along.div_euclid(wall + room) as i32 + i32::from(along.rem_euclid(wall + room) >= wall)
    };
    let pixels =
        |cells: i32| ((cells / 2) as f32 * (wall + room) + wall).round() as u32 + 2 * margin;
    RgbaImage::from_fn(pixels(grid.size().width()), pixels(grid.size().height()), |x, y| {
        let pos = Pos::new(cell(x), cell(y));
        let is_wall = grid.size().contains(pos) && grid.is_wall(pos);
        Rgba(if is_wall { [30, 40, 90, 255] } else { [250, 245, 230, 255] })
    })
}

#[test]
fn a_picture_of_a_maze_comes_in_cell_for_cell() {
    let widths = [[1.0, 1.0], [8.0, 8.0], [6.4, 6.4], [2.0, 14.0], [1.0, 9.0], [4.0, 11.5]];
    let cases = (
        any::<u64>(),
        [3..8, 3..7],
        prop::sample::select(widths.to_vec()),
        0..2_u32,
        any::<bool>(),
    );
    check(60, cases, |(seed, [x, y], widths, has_margin, is_jpeg)| {
        let size = Size::clamped(2 * x + 1, 2 * y + 1);
        let grid = Style::Corridors.carve(size, &mut Random::new(seed));
        let format = if is_jpeg && widths[0] > 1.0 { ImageFormat::Jpeg } else { ImageFormat::Png };
        let margin = if widths[1] < 2.0 { 0 } else { 11 * has_margin };
        let loaded = read(&encoded(drawn(&grid, widths, margin), format)).unwrap();
        assert_eq!(loaded.set.get(0).unwrap().grid().to_string(), grid.to_string());
    });
}

#[test]
fn any_other_picture_becomes_a_shape() {
    for side in [100, 333] {
        let disc = RgbaImage::from_fn(side, side, |x, y| {
            let [x, y] = [x, y].map(|it| it as f32 / side as f32 - 0.5);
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
