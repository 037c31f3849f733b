//! One maze in black ink: hatched walls in a firm outline, and floor whose cells can be counted.

use crate::maze::{Direction, Grid, Maze, Pos};
use crate::picture::{
    Bend, MarkerStyle, Palette, Point, Shape, Tone, marker_shapes, route_shapes, wall_loops,
};
use crate::solve::Route;

/// Print is sharper than a screen, so the same cell has room for more.
pub fn marker_style(cell: f32) -> MarkerStyle {
    MarkerStyle { cell: 1.5 * cell, values: true }
}

/// In cells, for a page on which each is `cell` points wide.
pub fn board_shapes(maze: &Maze, route: Option<&Route>, cell: f32) -> Vec<Shape> {
    let (grid, palette) = (maze.grid(), &Palette::INK);
    let size = Point::corner(Pos::new(grid.size().width(), grid.size().height()));
    let (firm, fine) = ((0.06 * cell).clamp(0.5, 1.4) / cell, 0.35 / cell);
    let segments = |ends, width| Shape::Segments { ends, width, color: palette.ink };
    // It runs the other way round from the walls' loops, which makes holes of them.
    let frame = [Point::default(), Point::new(0.0, size.y), size, Point::new(size.x, 0.0)];
    let frame = frame.map(|corner| Bend { from: corner, corner, to: corner }).into();
    let walls = wall_loops(grid);
    let floor = [&[frame], &walls[..]].concat();

    let mut shapes = vec![
        segments(hatching(size, (0.3 * cell).clamp(2.5, 6.0) / cell), fine),
        // The floor is wiped clean again, which saves clipping.
        Shape::Loops { loops: floor, line_width: None, color: palette.floor },
        segments(
            floor_sides(grid, &[Direction::Up, Direction::Left], |it| !grid.is_wall(it)),
            fine,
        ),
    ];
    shapes.extend(route_shapes(route.map_or(&[], Route::cells), Tone::Full, cell, palette));
    shapes.extend(marker_shapes(maze, route, marker_style(cell), palette));
    shapes.push(Shape::Loops { loops: walls, line_width: Some(firm), color: palette.ink });
    // The outside is as solid as a wall.
    shapes.push(segments(floor_sides(grid, &Direction::ALL, |it| !grid.size().contains(it)), firm));
    shapes
}

/// Slanting lines, `gap` apart, across a rectangle of `size`.
fn hatching(size: Point, gap: f32) -> Vec<[Point; 2]> {
    let slant =
        |sum: f32| [(sum - size.y).max(0.0), sum.min(size.x)].map(|x| Point::new(x, sum - x));
    (1..=((size.x + size.y) / gap) as u32).map(|index| slant(gap * index as f32)).collect()
}

/// The sides of floor cells that face one of `directions`, where the cell beyond `is_wanted`.
fn floor_sides(
    grid: &Grid,
    directions: &[Direction],
    is_wanted: impl Fn(Pos) -> bool,
) -> Vec<[Point; 2]> {
    let mut sides = Vec::new();
    for pos in grid.size().positions().filter(|&pos| !grid.is_wall(pos)) {
        for &direction in directions.iter().filter(|&&it| is_wanted(pos.step(it))) {
            let middle = Point::centre(pos) + Point::toward(direction) * 0.5;
            let half = Point::toward(direction.turned_right()) * 0.5;
            sides.push([middle - half, middle + half]);
        }
    }
    sides
}
