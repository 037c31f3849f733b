//! Breadth-first search: the distance from one cell to every other.

use crate::maze::{Direction, Grid, Pos, Size, Steps};

/// The distance that stands for "unreachable". It is longer than any real walk, yet small enough
/// that a whole tour of such legs can be summed without overflow.
pub const FAR: Steps = 1 << 27;

// A field stores each distance plus 1, and 0 for a wall. A single `min` then leaves walls unchanged
// and gives unseen floor its distance.
const WALL: u32 = 0;
const UNSEEN: u32 = FAR + 1;

/// A cell's index in a grid padded with a margin of wall, so that every cell has four neighbours.
pub type CellIndex = usize;

/// A distance field: the number of steps from one source cell to each cell of a grid.
#[derive(Clone, Debug)]
pub struct Distances {
    size: Size,
    cells: Vec<u32>,
}

impl Distances {
    /// Creates a field that has the grid's walls, and in which no cell has been reached yet.
    pub fn blank(grid: &Grid) -> Self {
        let size = grid.size();
        let width = size.width() as usize;
        let mut cells = vec![WALL; (width + 1) * (size.height() as usize + 2)];
        for (y, row) in
            cells.chunks_exact_mut(width + 1).skip(1).take(size.height() as usize).enumerate()
        {
            for (x, cell) in row[..width].iter_mut().enumerate() {
                *cell = UNSEEN * u32::from(!grid.is_wall_at(y * width + x));
            }
        }
        Self { size, cells }
    }

    pub fn cell_index(&self, pos: Pos) -> CellIndex {
        (pos.y as usize + 1) * self.stride() + pos.x as usize
    }

    pub fn around(&self, index: CellIndex) -> [CellIndex; 4] {
        [index - self.stride(), index + self.stride(), index - 1, index + 1]
    }

    pub fn is_wall(&self, index: CellIndex) -> bool {
        self.cells[index] == WALL
    }

    pub fn reset_to(&mut self, blank: &Self) {
        self.cells.copy_from_slice(&blank.cells);
    }

    /// Returns the distance to a cell, or [`FAR`] for a wall or a cell that was not reached.
    pub fn at(&self, index: CellIndex) -> Steps {
        self.cells[index].wrapping_sub(1).min(FAR)
    }

    pub fn all(&self) -> impl Iterator<Item = Steps> {
        self.cells.iter().map(|cell| cell.wrapping_sub(1).min(FAR))
    }

    /// The distance that a wall would have if it alone were opened.
    pub fn through(&self, index: CellIndex) -> Steps {
        self.around(index).into_iter().map(|beside| self.at(beside) + 1).fold(FAR, Steps::min)
    }

    pub fn distance(&self, pos: Pos) -> Option<Steps> {
        self.size.contains(pos).then(|| self.at(self.cell_index(pos))).filter(|&steps| steps < FAR)
    }

    /// Fills a blank field from `source`. With `targets`, it stops soon after reaching them all.
    pub fn spread(
        &mut self,
        source: CellIndex,
        targets: Option<&[CellIndex]>,
        queue: &mut Vec<u32>,
    ) {
        self.cells[source] = 1;
        self.spread_from([source], targets, queue);
    }

    /// Copies `field`, puts a wall at `index`, and marks every cell that is further from the source
    /// than `index` as unseen, so that the search can resume from that distance.
    pub fn rewind(&mut self, field: &Self, index: CellIndex) {
        let last_kept = field.cells[index];
        for (cell, &known) in self.cells.iter_mut().zip(&field.cells) {
            *cell = if known > last_kept { UNSEEN } else { known };
        }
        self.cells[index] = WALL;
    }

    /// Continues the search from `front`, whose cells must all be equally far from the source.
    pub fn spread_from(
        &mut self,
        front: impl IntoIterator<Item = CellIndex>,
        targets: Option<&[CellIndex]>,
        queue: &mut Vec<u32>,
    ) {
        /// The number of cells to visit between checks of whether all targets are reached.
        const BATCH: usize = 64;

        let stride = self.stride();
        let cells = self.cells.as_mut_slice();
        queue.resize(cells.len() + 4, 0);
        let queue = queue.as_mut_slice();
        let mut head = 0;
        let mut tail = 0;
        for index in front {
            queue[tail] = index as u32;
            tail += 1;
        }
        let mut waiting = targets;
        while head < tail {
            let pause = head + BATCH;
            while head < tail && head < pause {
                let index = queue[head] as usize;
                head += 1;
                let next = cells[index] + 1;
                // The processor cannot predict whether a neighbour is new, so this loop is
                // branchless: every neighbour is written to the queue, and `tail` advances only
                // past the new ones.
                for beside in [index - stride, index - 1, index + 1, index + stride] {
                    let old = cells[beside];
                    cells[beside] = old.min(next);
                    queue[tail] = beside as u32;
                    tail += usize::from(old == UNSEEN);
                }
            }
            if let Some(targets) = &mut waiting {
                match targets.iter().position(|&target| cells[target] == UNSEEN) {
                    Some(first) => *targets = &targets[first..],
                    None => return,
                }
            }
        }
    }

    /// Extends `path` by a shortest walk to the field's source, going straight where it can.
    pub fn descend(&self, path: &mut Vec<Pos>) {
        let Some(&(mut pos)) = path.last() else { return };
        let mut heading =
            path.len().checked_sub(2).and_then(|before| Direction::between(path[before], pos));
        while self.distance(pos).is_some_and(|steps| steps > 0) {
            let direction = heading
                .filter(|&ahead| self.leads_down(pos, ahead))
                .unwrap_or_else(|| self.longest_run(pos));
            pos = pos.step(direction);
            path.push(pos);
            heading = Some(direction);
        }
    }

    fn leads_down(&self, pos: Pos, direction: Direction) -> bool {
        self.distance(pos.step(direction)).is_some_and(|next| Some(next + 1) == self.distance(pos))
    }

    fn longest_run(&self, from: Pos) -> Direction {
        let run = |&direction: &Direction| {
            std::iter::successors(Some(from), |&pos| {
                self.leads_down(pos, direction).then(|| pos.step(direction))
            })
            .count()
        };
        Direction::ALL.into_iter().max_by_key(run).unwrap_or(Direction::Up)
    }

    /// The length of a padded row. One margin column serves as both the end of a row and the start
    /// of the next.
    fn stride(&self) -> usize {
        self.size.width() as usize + 1
    }
}

/// Returns the cells of a shortest walk, or `None` unless both ends are open and connected.
pub fn shortest_walk(grid: &Grid, from: Pos, to: Pos) -> Option<Vec<Pos>> {
    let mut field = (!grid.is_wall(to)).then(|| Distances::blank(grid))?;
    field.spread(field.cell_index(to), None, &mut Vec::new());
    let mut cells = field.distance(from).map(|_| vec![from])?;
    field.descend(&mut cells);
    Some(cells)
}
