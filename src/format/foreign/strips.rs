//! Finding a picture's columns, or its rows, from where the edges of its ink lie.

use std::ops::Range;

use super::ink::Ink;

/// One column or row.
#[derive(Clone)]
pub struct Strip {
    pub pixels: Range<usize>,
    /// Whether it is a thin wall or a grid line, between rooms.
    pub is_thin: bool,
    /// Whether the picture ends part of the way across it.
    pub is_clipped: bool,
}

/// Along one axis: how many pixels go into ink at each line between pixels, and how many out of it.
pub struct Edges {
    into: Vec<usize>,
    out: Vec<usize>,
}

impl Edges {
    /// Across, and down. There is paper all round, so that the outermost walls have edges too.
    pub fn of(ink: &Ink) -> [Self; 2] {
        let [mut across, mut down] = [ink.width, ink.height()]
            .map(|side| Self { into: vec![0; side + 1], out: vec![0; side + 1] });
        let (paper, is_ink) = (vec![u8::MAX; ink.width], |distance| distance < ink.threshold);
        let mut above = &paper[..];
        for (y, row) in ink.distances.chunks(ink.width).chain([&paper[..]]).enumerate() {
            let mut left = false;
            for (x, (&here, &above)) in row.iter().zip(above).enumerate() {
                for (edges, at, before) in [(&mut across, x, left), (&mut down, y, is_ink(above))] {
                    if is_ink(here) != before {
                        (if before { &mut edges.out } else { &mut edges.into })[at] += 1;
                    }
                }
                left = is_ink(here);
            }
            across.out[ink.width] += usize::from(left);
            above = row;
        }
        [across, down]
    }

    pub fn total(&self) -> usize {
        self.into.iter().chain(&self.out).sum()
    }

    /// The line that has this `share` of the edges before it.
    fn quantile(&self, share: f32) -> usize {
        let (wanted, mut sum) = ((self.total() as f32 * share).max(1.0), 0);
        let is_reached = |(into, out)| {
            sum += into + out;
            sum as f32 >= wanted
        };
        self.into.iter().zip(&self.out).position(is_reached).unwrap_or(0)
    }

    /// The first and the last line with a long edge, such as the sides of a plot.
    pub fn frame(&self) -> [usize; 2] {
        let most = self.into.iter().max().unwrap_or(&0);
        let long = || (0..self.into.len()).filter(|&x| 2 * (self.into[x] + self.out[x]) > *most);
        [long().min(), long().max()].map(Option::unwrap_or_default)
    }

    /// The lines that have this `share` of the edges outside them, on each side.
    pub fn middle(&self, share: f32) -> [usize; 2] {
        [self.quantile(share), self.quantile(1.0 - share)]
    }

    /// The ways to cut the axis that put most edges between strips, the coarsest first.
    pub fn cuts(&self, least_period: f32) -> Vec<Vec<Strip>> {
        let at = |x: usize| self.into.get(x).copied().unwrap_or(0);
        let usual = self.into.iter().map(|it| it * it).sum::<usize>()
            / self.into.iter().sum::<usize>().max(1);
        let is_peak =
            |&x: &usize| 5 * at(x) > usual && at(x) > at(x + 1) && at(x) >= at(x.wrapping_sub(1));
        let (peaks, middle): (Vec<usize>, _) =
            ((0..self.into.len()).filter(is_peak).collect(), self.quantile(0.5));
        let mut gaps: Vec<f32> = peaks.windows(2).map(|pair| (pair[1] - pair[0]) as f32).collect();
        gaps.sort_by(f32::total_cmp);
        let (Some(&median), Some(&first)) = (
            gaps.get(gaps.len().saturating_sub(1) / 2),
            peaks.iter().min_by_key(|it| it.abs_diff(middle)),
        ) else {
            return Vec::new();
        };
        gaps.retain(|gap| (gap - median).abs() < (0.15 * median).max(1.1).min(0.4 * median));
        let gap = gaps.iter().sum::<f32>() / gaps.len() as f32;
        let periods = [gap, gap / 2.0, gap / 3.0].into_iter().filter(|&it| it >= 2.0).chain([1.0]);
        periods
            .filter(|&it| it >= least_period)
            .filter_map(|period| self.cut(first, period))
            .take(2)
            .collect()
    }

    /// Steps by `period` both ways from the edge at `first`, and snaps each line to the strongest edge nearby.
    fn cut(&self, first: usize, period: f32) -> Option<Vec<Strip>> {
        let length = (self.into.len() - 1) as f32;
        let count = |edges: &[usize], x: f32| {
            if x < 0.0 { 0 } else { edges.get(x.round() as usize).copied().unwrap_or(0) }
        };
        let reach = (0.12 * period).max(1.0).min(0.4 * period) as i32;
        let snap = |edges: &[usize], x: f32| {
            let near = (-reach..=reach).map(|by| x.round() + by as f32);
            near.filter(|&it| count(edges, it) as f32 > period / 4.0)
                .max_by_key(|&it| count(edges, it))
                .unwrap_or(x)
        };
        let walk = |step: f32| {
            std::iter::successors(Some(first as f32), move |&x| {
                (0.0..=length).contains(&x).then(|| snap(&self.into, x + step))
            })
        };
        let mut starts: Vec<f32> = walk(-period).skip(1).collect();
        starts.reverse();
        starts.extend(walk(period));
        let thickness = (1..=period.round() as usize).max_by_key(|&by| {
            starts.iter().map(|x| count(&self.out, x + by as f32)).sum::<usize>()
        })? as f32;
        let ends: Vec<f32> = starts.iter().map(|x| snap(&self.out, x + thickness)).collect();

        // One pixel of blur is forgiven, and lines that are close together hold some edges by chance.
        let blur = i32::from(period >= 8.0);
        let held = |edges: &[usize], lines: &[f32]| {
            lines
                .iter()
                .flat_map(|x| (-blur..=blur).map(move |by| count(edges, x + by as f32)))
                .sum::<usize>()
        };
        let wanted = 0.5 + 0.5 * (2 * blur + 1) as f32 / period;
        if ((held(&self.into, &starts) + held(&self.out, &ends)) as f32)
            < wanted * self.total() as f32
        {
            return None;
        }
        let strip = |from: f32, to: f32, usual: f32| {
            let [start, end] = [from, to.max(from)].map(|x| x.clamp(0.0, length).round() as usize);
            let (is_thin, is_clipped) =
                (usual < 0.31 * period, ((end - start) as f32) < 0.8 * (to - from) - 0.5);
            (start < end).then_some(Strip { pixels: start..end, is_thin, is_clipped })
        };
        let pairs = starts.windows(2).zip(ends).flat_map(|(pair, end)| {
            [strip(pair[0], end, thickness), strip(end, pair[1], period - thickness)]
        });
        Some(pairs.flatten().collect())
    }
}
