//! Finding the regular grid that a maze was drawn on, from where its edges lie.

use image::GrayImage;

use crate::maze::limits::MAX_SIDE;
use crate::maze::{Grid, Size};

/// A picture as wall and floor.
pub struct Bitmap<'a> {
    pub image: &'a GrayImage,
    pub threshold: u8,
    pub invert: bool,
}

impl Bitmap<'_> {
    fn is_wall(&self, grey: u8) -> bool {
        (grey < self.threshold) != self.invert
    }

    fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.image.as_raw().chunks(self.image.width() as usize)
    }
}

/// The lines between columns, and between rows, in pixels.
pub struct Lattice([Vec<f32>; 2]);

impl Lattice {
    pub fn even(bitmap: &Bitmap, size: Size) -> Self {
        let lines = |pixels: u32, cells: i32| even_lines([0.0, pixels as f32], cells as usize);
        Self([
            lines(bitmap.image.width(), size.width()),
            lines(bitmap.image.height(), size.height()),
        ])
    }

    /// The coarsest one that every edge lies on: of square cells, or of rooms between thin walls.
    pub fn find(bitmap: &Bitmap) -> Option<Self> {
        let counts = EdgeCounts::of(bitmap)?;
        let whole = [bitmap.image.width(), bitmap.image.height()].map(|side| [0.0, side as f32]);
        let [across, down] = counts.extent.map(|[from, to]| to - from);
        let mut candidates = Vec::new();
        for count in 1..=MAX_SIDE as usize {
            for [columns, rows] in [whole, counts.extent] {
                let pitch = (columns[1] - columns[0]) / count as f32;
                // No wall is thinner than a cell, and cells of a pixel or two fit any picture.
                if pitch >= 1.0
                    && pitch <= 1.3 * counts.thickness
                    && (pitch >= 3.0 || counts.is_busy)
                {
                    let row_count = ((rows[1] - rows[0]) / pitch).round() as usize;
                    candidates.push((
                        Self([even_lines(columns, count), even_lines(rows, row_count)]),
                        pitch,
                    ));
                }
            }
            let wall = counts.thickness;
            let pitch = (across - wall) / count as f32;
            if pitch >= (wall + 3.0).max(6.0) {
                let row_count = ((down - wall) / pitch).round() as usize;
                let [columns, rows] = counts.extent;
                candidates.push((
                    Self([walled_lines(columns, count, wall), walled_lines(rows, row_count, wall)]),
                    pitch / 2.0,
                ));
            }
        }
        candidates.sort_by_key(|(lattice, _)| lattice.0[0].len());
        let is_maze_sized = |lines: &Vec<f32>| (4..=MAX_SIDE as usize + 1).contains(&lines.len());
        let found = candidates.into_iter().find(|(Self(lines), pitch)| {
            let slack = (0.2 * pitch).min(1.2 + 0.02 * pitch);
            lines.iter().all(is_maze_sized)
                && (0..2).all(|axis| holds_edges(&lines[axis], &counts.edges[axis], slack))
        });
        found.map(|(lattice, _)| lattice)
    }

    pub fn size(&self) -> Size {
        Size::clamped(self.0[0].len() as i32 - 1, self.0[1].len() as i32 - 1)
    }

    /// A cell is wall if most of it is.
    pub fn walls(&self, bitmap: &Bitmap) -> Grid {
        let (width, height) = bitmap.image.dimensions();
        let pixels = |lines: &[f32], cell: i32, side: u32| {
            let [from, to] = [0, 1].map(|end| lines[cell as usize + end].round() as u32);
            from.min(side - 1)..to.clamp(from.min(side - 1) + 1, side)
        };
        Grid::with_walls(self.size(), |pos| {
            let (columns, rows) =
                (pixels(&self.0[0], pos.x, width), pixels(&self.0[1], pos.y, height));
            let all = columns.len() * rows.len();
            let greys =
                rows.flat_map(|y| columns.clone().map(move |x| bitmap.image.get_pixel(x, y).0[0]));
            2 * greys.filter(|&grey| bitmap.is_wall(grey)).count() >= all
        })
    }
}

/// What one pass over a bitmap finds. Each pair is for columns and then for rows.
struct EdgeCounts {
    /// How many times wall meets floor on each line between pixels.
    edges: [Vec<u32>; 2],
    /// From the first wall to the last.
    extent: [[f32; 2]; 2],
    /// The commonest length of a run of wall.
    thickness: f32,
    /// Whether it has as many edges as a maze of tiny cells.
    is_busy: bool,
}

impl EdgeCounts {
    /// `None` if there is no wall.
    fn of(bitmap: &Bitmap) -> Option<Self> {
        let [width, height] = [bitmap.image.width(), bitmap.image.height()].map(|it| it as usize);
        let mut edges = [vec![0; width + 1], vec![0; height + 1]];
        let mut runs = vec![0_u32; width + 1];
        // With floor all round, so that the outermost walls have edges too.
        let mut above = vec![false; width];
        for (y, row) in bitmap.rows().enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|&a, &b| bitmap.is_wall(a) == bitmap.is_wall(b)) {
                let is_wall = bitmap.is_wall(run[0]);
                let above = &mut above[x..x + run.len()];
                edges[1][y] += above.iter().filter(|&&was_wall| was_wall != is_wall).count() as u32;
                above.fill(is_wall);
                if is_wall {
                    edges[0][x] += 1;
                    edges[0][x + run.len()] += 1;
                    runs[run.len()] += 1;
                }
                x += run.len();
            }
        }
        edges[1][height] = above.iter().filter(|&&is_wall| is_wall).count() as u32;
        let ends = |edges: &[u32]| {
            Some(
                [edges.iter().position(|&it| it > 0)?, edges.iter().rposition(|&it| it > 0)?]
                    .map(|it| it as f32),
            )
        };
        let thickness = (1..=width).rev().max_by_key(|&length| runs[length])? as f32;
        let is_busy = edges[0].iter().sum::<u32>() as usize * 10 >= width * height;
        Some(Self { extent: [ends(&edges[0])?, ends(&edges[1])?], edges, thickness, is_busy })
    }
}

fn even_lines([from, to]: [f32; 2], cells: usize) -> Vec<f32> {
    (0..=cells).map(|line| from + (to - from) * line as f32 / cells.max(1) as f32).collect()
}

fn walled_lines([from, to]: [f32; 2], rooms: usize, wall: f32) -> Vec<f32> {
    even_lines([from, to - wall], rooms).into_iter().flat_map(|line| [line, line + wall]).collect()
}

/// Whether nearly all edges lie on the lines, and enough of the lines have edges to show a grid.
fn holds_edges(lines: &[f32], edges: &[u32], slack: f32) -> bool {
    let (mut held, mut lines_used, mut next) = (0, 0, 0);
    for line in lines {
        let from = ((line - slack).ceil() as usize).max(next).min(edges.len());
        next = ((line + slack).floor() as usize + 1).clamp(from, edges.len());
        let near: u64 = edges[from..next].iter().map(|&it| u64::from(it)).sum();
        held += near;
        lines_used += usize::from(near > 0);
    }
    held * 100 >= edges.iter().map(|&it| u64::from(it)).sum::<u64>() * 96
        && lines_used >= (lines.len() / 3).max(4)
}
