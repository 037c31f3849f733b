//! One maze in ink: hatched walls in a firm outline, and floor whose cells can be counted.

use super::ink::{Anchor, BLACK, Ink, Segment, WHITE, line, rounded_loop};
use crate::export::fonts::Weight;
use crate::maze::{Direction, Grid, Maze, Pos};
use crate::picture::{
    Bend, MarkerStyle, Palette, Point, Shape, Tone, marker_shapes, route_shapes, wall_loops,
};
use crate::solve::Route;

/// Where a board lies on its page.
#[derive(Clone, Copy)]
pub struct Board {
    pub corner: Point,
    pub cell: f32,
}

impl Board {
    /// Print is sharper than a screen, so the same cell has room for more.
    pub fn marker_style(self) -> MarkerStyle {
        MarkerStyle { cell: 1.5 * self.cell, values: true }
    }

    pub fn draw(self, maze: &Maze, route: Option<&Route>) -> Vec<Ink> {
        let grid = maze.grid();
        let size = Point::corner(Pos::new(grid.size().width(), grid.size().height()));
        let corners = [Point::default(), Point::new(size.x, 0.0), size, Point::new(0.0, size.y)];
        let frame = [line(corners.map(|it| self.place(it))), vec![Segment::Close]].concat();
        let walls: Vec<Segment> =
            wall_loops(grid).iter().flat_map(|bends| self.closed(bends)).collect();
        let (firm, fine) = ((0.06 * self.cell).clamp(0.5, 1.4), 0.35);
        let mut inks = vec![
            Ink::Stroke { path: self.hatching(size), width: fine, color: BLACK },
            // All but the walls is wiped clean again, which saves clipping.
            Ink::Fill { path: [&frame[..], &walls].concat(), color: WHITE },
            Ink::Stroke { path: self.lines_on_floor(grid), width: fine, color: BLACK },
        ];
        let style = self.marker_style();
        let mut shapes =
            route_shapes(route.map_or(&[], Route::cells), Tone::Full, self.cell, &Palette::INK);
        shapes.extend(marker_shapes(maze, route, style, &Palette::INK));
        inks.extend(shapes.into_iter().flat_map(|shape| self.ink(shape)));
        inks.push(Ink::Stroke {
            path: [walls, self.open_sides(grid)].concat(),
            width: firm,
            color: BLACK,
        });
        inks
    }

    fn place(self, point: Point) -> Point {
        self.corner + point * self.cell
    }

    fn closed(self, bends: &[Bend]) -> Vec<Segment> {
        let placed = |bend: &Bend| Bend {
            from: self.place(bend.from),
            corner: self.place(bend.corner),
            to: self.place(bend.to),
        };
        rounded_loop(&bends.iter().map(placed).collect::<Vec<_>>())
    }

    fn hatching(self, size: Point) -> Vec<Segment> {
        let gap = (0.3 * self.cell).clamp(2.5, 6.0) / self.cell;
        let slant = |index: u32| {
            let sum = gap * index as f32;
            let (low, high) = ((sum - size.y).max(0.0), sum.min(size.x));
            line([low, high].map(|x| self.place(Point::new(x, sum - x))))
        };
        (1..=((size.x + size.y) / gap) as u32).flat_map(slant).collect()
    }

    fn lines_on_floor(self, grid: &Grid) -> Vec<Segment> {
        self.sides(grid, &[Direction::Up, Direction::Left], |beyond| !grid.is_wall(beyond))
    }

    /// Where floor meets the outside, which is as solid as a wall.
    fn open_sides(self, grid: &Grid) -> Vec<Segment> {
        self.sides(grid, &Direction::ALL, |beyond| !grid.size().contains(beyond))
    }

    fn sides(
        self,
        grid: &Grid,
        directions: &[Direction],
        is_drawn: impl Fn(Pos) -> bool,
    ) -> Vec<Segment> {
        let mut path = Vec::new();
        for pos in grid.size().positions().filter(|&pos| !grid.is_wall(pos)) {
            for &direction in directions.iter().filter(|&&it| is_drawn(pos.step(it))) {
                let middle = Point::centre(pos) + Point::toward(direction) * 0.5;
                let half = Point::toward(direction.turned_right()) * 0.5;
                path.extend(line([middle - half, middle + half].map(|end| self.place(end))));
            }
        }
        path
    }

    fn ink(self, shape: Shape) -> Vec<Ink> {
        let placed = |points: Vec<Point>| line(points.into_iter().map(|point| self.place(point)));
        match shape {
            // Only discs need their corners: the rest back a value, white on white.
            Shape::Rect { centre, size, radius, fill }
                if size == Point::new(radius, radius) * 2.0 =>
            {
                vec![Ink::Fill {
                    path: placed(Shape::arc(centre, radius, [0.0, 1.0])),
                    color: fill,
                }]
            }
            Shape::Rect { centre, size, fill, .. } => {
                let corner = |[x, y]: [f32; 2]| centre + Point::new(x * size.x, y * size.y);
                let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]].map(corner);
                vec![Ink::Fill { path: placed(corners.into()), color: fill }]
            }
            Shape::Polygon { points, fill, outline, outline_width } => {
                let path = [placed(points), vec![Segment::Close]].concat();
                let mut inks = vec![Ink::Fill { path: path.clone(), color: fill }];
                if outline_width > 0.0 {
                    inks.push(Ink::Stroke {
                        path,
                        width: outline_width * self.cell,
                        color: outline,
                    });
                }
                inks
            }
            Shape::Line { points, width, color } => {
                vec![Ink::Stroke { path: placed(points), width: width * self.cell, color }]
            }
            Shape::Text { centre, font_size, text, color } => {
                let at = self.place(centre + Point::new(0.0, 0.36 * font_size));
                vec![Ink::Text {
                    text,
                    at,
                    size: font_size * self.cell,
                    weight: Weight::Bold,
                    anchor: Anchor::Middle,
                    color,
                }]
            }
        }
    }
}
