//! Finding a picture's columns, or its rows, from where the edges of its ink lie.

use std::ops::Range;

use itertools::{Itertools, izip, kmerge_by};

use super::ink::Ink;

/// One column or row.
#[derive(Clone)]
pub struct Strip {
    pub pixels: Range<i32>,
    /// Whether it is a thin wall or a grid line, between rooms.
    pub is_thin: bool,
    /// Whether the picture ends part of the way across it.
    pub is_clipped: bool,
}

/// Along one axis: how many pixels go into ink at each line between pixels, and how many out of it.
pub struct Edges {
    into: Vec<u32>,
    out: Vec<u32>,
}

/// Evenly spaced lines, in pixels.
#[derive(Clone, Copy)]
struct Comb {
    first: f32,
    period: f32,
}

impl Edges {
    /// Across, and down.
    pub fn of(ink: &Ink) -> [Self; 2] {
        let (rows, threshold) = (ink.distances.chunks(ink.width), ink.threshold);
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

    /// The two lines that have this `share` of the edges outside them.
    pub fn middle(&self, share: f32) -> [usize; 2] {
        let mut sums = self.into.clone();
        (1..sums.len()).for_each(|at| sums[at] += sums[at - 1]);
        let total = sums[sums.len() - 1] as f32;
        [share, 1.0 - share].map(|it| sums.partition_point(|&sum| (sum as f32) < it * total))
    }

    /// The cuts that hold clearly more of the edges than any coarser one does, the coarsest first.
    pub fn cuts(&self, is_dense: bool) -> Vec<Vec<Strip>> {
        const EXACT: f32 = 0.999;

        // A period goes a whole number of times between two edges, if neither is a title's or a frame's.
        let combs = [0.05, 0.2, 0.35].map(|share| {
            let [first, last] = self.middle(share).map(|it| it as f32);
            // Each takes a pass along the axis, so a very long axis gets fewer.
            let counts = 1..2_000_000 / self.into.len();
            counts.map(move |it| Comb { first, period: (last - first) / it as f32 })
        });
        let combs = kmerge_by(combs, |a: &Comb, b: &Comb| a.period > b.period);
        // In a photograph, each line has about as many edges as the next.
        let jumps: u32 = self.into.iter().tuple_windows().map(|(a, b)| a.abs_diff(*b)).sum();
        let has_peaks = 4 * jumps >= self.total();
        let least_period = if is_dense { 2.0 } else { 3.0 };
        let (mut cuts, mut best) = (Vec::new(), 0.4);
        for comb in combs.take_while(|it| has_peaks && it.period >= least_period) {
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

    /// Snaps each line to the strongest edge nearby, and puts a second where most edges leave the ink.
    /// Also gives the share of the edges that the lines hold, beyond what they would by chance, unless
    /// it is below `least`.
    fn cut(&self, Comb { first, period }: Comb, least: f32) -> Option<(f32, Vec<Strip>)> {
        let (length, reach) = (
            self.into.len() as i32,
            (0.1 * period + 0.65).min(2.0 + self.into.len() as f32 / 300.0) as i32,
        );
        let count = |edges: &[u32], x: i32| edges.get(x as usize).copied().unwrap_or(0);
        let held =
            |edges, lines: &[i32], by| lines.iter().map(|x| count(edges, x + by)).sum::<u32>();
        let snap = |edges, x: i32| {
            let strong =
                (x - reach..=x + reach).filter(|&it| count(edges, it) as f32 > period / 4.0);
            strong.max_by_key(|&it| count(edges, it)).unwrap_or(x)
        };
        let phase = first % period;
        let lines = (-1..=(length as f32 / period) as i32 + 1).map(|it| phase + it as f32 * period);
        let starts = lines.map(|x| snap(&self.into, x.round() as i32)).collect_vec();
        let thickness =
            (1..=period.round() as i32).max_by_key(|&by| held(&self.out, &starts, by)).unwrap_or(1);
        let ends = starts.iter().map(|x| snap(&self.out, x + thickness)).collect_vec();
        let strip = |from: i32, to: i32, usual: f32| {
            let (pixels, is_thin) =
                (from.max(0)..to.min(length), usual < 0.31 * period && period > 4.5);
            let is_clipped = !is_thin && (pixels.len() as f32) < 0.8 * usual - 1.0;
            let is_sliver = pixels.len() < if is_clipped { 3 } else { 1 };
            (!is_sliver).then_some(Strip { pixels, is_thin, is_clipped })
        };
        let strips = starts.windows(2).zip(&ends).flat_map(|(pair, &end)| {
            [strip(pair[0], end, thickness as f32), strip(end, pair[1], period - thickness as f32)]
        });
        // One pixel of blur is forgiven.
        let blur = i32::from(period >= 8.0);
        let found: u32 = (-blur..=blur)
            .map(|by| held(&self.into, &starts, by) + held(&self.out, &ends, by))
            .sum();
        let chance = ((2 * reach + 1) as f32 / period).min(0.8);
        let fit = (found as f32 / self.total() as f32 - chance) / (1.0 - chance);
        (fit >= least).then(|| (fit, strips.flatten().collect()))
    }
}
