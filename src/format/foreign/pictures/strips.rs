//! Finding a picture's columns, or its rows, from where the edges of its ink lie.

use std::ops::Range;

use itertools::{Itertools, izip, kmerge_by};

use super::ink::Ink;

/// One column or row of a picture's grid.
#[derive(Clone)]
pub struct Strip {
    pub pixels: Range<i32>,
    /// Whether the strip is a thin wall or a grid line between rooms.
    pub is_thin: bool,
    /// Whether the picture's edge cuts off part of the strip.
    pub is_clipped: bool,
}

/// The edges of the ink along one axis. For each boundary between pixels, `into` counts the changes
/// from paper to ink, and `out` the changes from ink to paper.
pub struct Edges {
    into: Vec<u32>,
    out: Vec<u32>,
}

/// A set of evenly spaced candidate grid lines, measured in pixels.
#[derive(Clone, Copy)]
struct Comb {
    first: f32,
    period: f32,
}

impl Edges {
    /// Counts the edges along the horizontal axis and along the vertical axis, in that order.
    pub fn of(ink: &Ink) -> [Self; 2] {
        let rows = ink.distances.chunks(ink.width);
        let threshold = ink.threshold;
        let [mut across, mut down] =
            [ink.width, rows.len()].map(|side| Self { into: vec![0; side], out: vec![0; side] });
        for (y, (above, row)) in (1..).zip(rows.tuple_windows()) {
            let counts =
                [(&mut across.into, &mut down.into, true), (&mut across.out, &mut down.out, false)];
            for (across, down, is_into) in counts {
                let edge = |&from: &u8, &to: &u8| {
                    u32::from((to < threshold) == is_into && (from < threshold) != is_into)
                };
                izip!(&mut across[1..], row, &row[1..])
                    .for_each(|(sum, from, to)| *sum += edge(from, to));
                down[y] = above.iter().zip(row).map(|(from, to)| edge(from, to)).sum();
            }
        }
        [across, down]
    }

    pub fn total(&self) -> u32 {
        self.into.iter().chain(&self.out).sum()
    }

    /// Returns the two pixel positions that each have `share` of the edges on their outer side.
    pub fn middle(&self, share: f32) -> [usize; 2] {
        let mut sums = self.into.clone();
        (1..sums.len()).for_each(|at| sums[at] += sums[at - 1]);
        let total = sums[sums.len() - 1] as f32;
        [share, 1.0 - share]
            .map(|fraction| sums.partition_point(|&sum| (sum as f32) < fraction * total))
    }

    /// Returns the ways to cut the axis into strips, the coarsest first. Each one fits clearly more
    /// of the edges than any coarser one.
    pub fn cuts(&self, is_dense: bool) -> Vec<Vec<Strip>> {
        const EXACT: f32 = 0.999;

        // A whole number of cells lies between any two edges of the maze. So two edges are picked,
        // and the distance between them is divided by 1, 2, 3 and so on. Three pairs are tried,
        // because an outer edge may belong to a title or a frame.
        let combs = [0.05, 0.2, 0.35].map(|share| {
            let [first, last] = self.middle(share).map(|line| line as f32);
            // Each candidate period costs a pass along the axis, so a very long axis gets fewer.
            let counts = 1..2_000_000 / self.into.len();
            counts.map(move |count| Comb { first, period: (last - first) / count as f32 })
        });
        let combs = kmerge_by(combs, |a: &Comb, b: &Comb| a.period > b.period);
        // A grid has peaks of edges, but in a photograph each line has about as many as the next.
        let jumps: u32 = self.into.iter().tuple_windows().map(|(a, b)| a.abs_diff(*b)).sum();
        let has_peaks = 4 * jumps >= self.total();
        let least_period = if is_dense { 2.0 } else { 3.0 };
        let mut cuts = Vec::new();
        let mut best = 0.4;
        for comb in combs.take_while(|comb| has_peaks && comb.period >= least_period) {
            let least = if best < EXACT { EXACT.min(best + 0.04) } else { break };
            if let Some((fit, strips)) = self.cut(comb, least) {
                best = fit;
                cuts.push(strips);
            }
        }
        let pixels = is_dense.then(|| self.cut(Comb { first: 0.0, period: 1.0 }, f32::MIN));
        cuts.extend(pixels.flatten().map(|(_, strips)| strips));
        cuts
    }

    /// Cuts the axis into strips. A wall starts at each line of the comb, and ends a fixed thickness
    /// later. Both places move to the strongest edge nearby.
    ///
    /// Also returns the fit, which is 1 if every edge of the ink is at such a place, and 0 if no more
    /// are than chance would put there. Returns `None` if the fit is below `least`.
    fn cut(&self, Comb { first, period }: Comb, least: f32) -> Option<(f32, Vec<Strip>)> {
        let length = self.into.len() as i32;
        let reach = (0.1 * period + 0.65).min(2.0 + self.into.len() as f32 / 300.0) as i32;
        let count = |edges: &[u32], x: i32| edges.get(x as usize).copied().unwrap_or(0);
        let held =
            |edges, lines: &[i32], by| lines.iter().map(|x| count(edges, x + by)).sum::<u32>();
        let snap = |edges, x: i32| {
            let strong =
                (x - reach..=x + reach).filter(|&near| count(edges, near) as f32 > period / 4.0);
            strong.max_by_key(|&near| count(edges, near)).unwrap_or(x)
        };
        let phase = first % period;
        let lines =
            (-1..=(length as f32 / period) as i32 + 1).map(|index| phase + index as f32 * period);
        let starts = lines.map(|x| snap(&self.into, x.round() as i32)).collect_vec();
        let thickness =
            (1..=period.round() as i32).max_by_key(|&by| held(&self.out, &starts, by)).unwrap_or(1);
        let ends = starts.iter().map(|x| snap(&self.out, x + thickness)).collect_vec();
        let strip = |from: i32, to: i32, usual: f32| {
            let pixels = from.max(0)..to.min(length);
            let is_thin = usual < 0.31 * period && period > 4.5;
            let is_clipped = !is_thin && (pixels.len() as f32) < 0.8 * usual - 1.0;
            let is_sliver = pixels.len() < if is_clipped { 3 } else { 1 };
            (!is_sliver).then_some(Strip { pixels, is_thin, is_clipped })
        };
        let strips = starts.windows(2).zip(&ends).flat_map(|(pair, &end)| {
            [strip(pair[0], end, thickness as f32), strip(end, pair[1], period - thickness as f32)]
        });
        // An edge may be one pixel off its line, to allow for blur, if the cells are large enough.
        let blur = i32::from(period >= 8.0);
        let found: u32 = (-blur..=blur)
            .map(|by| held(&self.into, &starts, by) + held(&self.out, &ends, by))
            .sum();
        let chance = ((2 * reach + 1) as f32 / period).min(0.8);
        let fit = (found as f32 / self.total() as f32 - chance) / (1.0 - chance);
        (fit >= least).then(|| (fit, strips.flatten().collect()))
    }
}
