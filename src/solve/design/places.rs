//! The rules of fairness that depend only on where the markers stand.

use super::fairness::{Flaw, Quarter};
use crate::maze::{Area, Grid, Marker, Pos, Size, Steps};
use crate::solve::joined::joined_to;
use crate::solve::legs::Legs;

pub const LEAST_STEPS_APART: Steps = 3;

/// The quarters of one grid that must each hold a marker.
#[derive(Clone, Debug)]
pub struct PlaceRules(Vec<(Quarter, Area)>);

impl PlaceRules {
    /// The rules for a grid in which only the quarters that the start can reach need a marker.
    pub fn of(grid: &Grid) -> Self {
        Self::reached_from(grid, Marker::Start)
    }

    pub fn reached_from(grid: &Grid, source: Marker) -> Self {
        let mut rules = Self::for_every_quarter(grid.size());
        if let Some(source) = grid.position(source) {
            let is_reached = joined_to(grid, source);
            rules.0.retain(|(_, area)| area.positions().any(&is_reached));
        }
        rules
    }

    pub fn for_every_quarter(size: Size) -> Self {
        let quarters = enum_iterator::all::<Quarter>();
        Self(quarters.filter_map(|quarter| Some((quarter, quarter.area(size)?))).collect())
    }

    /// Returns the flaws in the markers' positions, which no change of values or budget can fix.
    pub fn flaws(&self, markers: &[(Marker, Pos)], legs: &Legs) -> impl Iterator<Item = Flaw> {
        let direct = legs.get(Marker::Start, Marker::Exit);
        let jewels = markers.iter().filter_map(|(marker, _)| marker.jewel());
        let on_the_way = jewels.filter(move |&jewel| legs.by_way_of(jewel) == direct);
        let too_close = markers.iter().enumerate().flat_map(move |(index, &(first, _))| {
            let later = markers[index + 1..].iter().map(|&(second, _)| second);
            let close = later.filter(move |&second| legs.get(first, second) < LEAST_STEPS_APART);
            close.map(move |second| Flaw::TooClose(first, second))
        });
        let empty =
            self.0.iter().filter(|(_, area)| !markers.iter().any(|&(_, pos)| area.contains(pos)));
        let empty = empty.map(|&(quarter, _)| Flaw::EmptyQuarter(quarter));
        on_the_way.map(Flaw::OnTheWay).chain(too_close).chain(empty)
    }

    pub fn flaws_of(&self, grid: &Grid, legs: &Legs) -> Vec<Flaw> {
        self.flaws(&grid.markers().collect::<Vec<_>>(), legs).collect()
    }
}
