//! Trying new cells for a draft's markers.

use itertools::Itertools as _;

use super::Change;
use super::draft::Parent;
use super::round::{NewLayout, Round};
use crate::maze::{Marker, Pos};

/// The markers that may move, and the cells that they may move to.
pub struct Moves<'a> {
    pub markers: &'a [Marker],
    /// Cells that are free in the original puzzle, so that the changes can be made in any order.
    pub cells: &'a [Pos],
    /// Apart from nearby cells, only one cell in this many is tried.
    pub stride: usize,
}

impl Moves<'_> {
    /// Tries each move. The order of changes does not affect the result, so flaws in the markers'
    /// positions are fixed first, and no move may add one.
    pub fn try_all(&self, parent: &Parent, round: &mut Round) {
        let can_fix_one =
            parent.place_flaws > 0 && self.try_with_at_most(parent.place_flaws - 1, parent, round);
        if !can_fix_one {
            self.try_with_at_most(parent.place_flaws, parent, round);
        }
    }

    /// Tries the moves that leave at most `most_flaws`, and returns whether there was such a move.
    fn try_with_at_most(&self, most_flaws: usize, parent: &Parent, round: &mut Round) -> bool {
        let Parent { distances, rater, .. } = parent;
        let steps_of = |&set: &_| distances.tours.steps(set);
        let mut rivals =
            parent.rivals.iter().copied().filter(|set| steps_of(set).is_some()).collect_vec();
        rivals.sort_by_cached_key(steps_of);
        let mut markers = parent.markers.clone();
        let mut has_any = false;
        for (index, &(marker, from)) in parent.markers.iter().enumerate() {
            if !self.markers.contains(&marker) {
                continue;
            }
            // Every tour passes the start and the exit, so no rival outlasts a move of either.
            let mut lasting_rivals = rivals.clone();
            lasting_rivals.retain(|set| marker.jewel().is_some_and(|jewel| !set.contains(jewel)));
            let present = Change::Move(marker, from);
            let mut bar = round.bar(parent, present);
            for to in self.cells_for(marker, from, parent) {
                round.work += 2;
                markers[index].1 = to;
                let legs = distances.legs_with(marker, to);
                let place_flaws = rater.place_flaws(&distances.place_rules, &markers, &legs);
                if place_flaws > most_flaws {
                    continue;
                }
                has_any = true;
                let change = Change::Move(marker, to);
                let edits = parent.edits_with(change, present);
                let layout = NewLayout {
                    change,
                    edits,
                    legs: &legs,
                    place_flaws,
                    lasting_rivals: &lasting_rivals,
                };
                if round.try_layout(parent, &layout, bar) {
                    bar = round.bar(parent, present);
                }
            }
            markers[index].1 = from;
        }
        has_any
    }

    fn cells_for(&self, marker: Marker, from: Pos, parent: &Parent) -> impl Iterator<Item = Pos> {
        const CLOSE_BY: i32 = 3;

        let original = parent.rater.goal.original.grid().position(marker);
        let is_close = move |pos: &&Pos| pos.distance(from) <= CLOSE_BY;
        let sampled = self.cells.iter().skip(marker.index() % self.stride).step_by(self.stride);
        let cells =
            self.cells.iter().filter(is_close).chain(sampled.filter(move |pos| !is_close(pos)));
        original
            .into_iter()
            .chain(cells.copied())
            .filter(|&pos| parent.markers.iter().all(|&(_, held)| held != pos))
    }
}
