//! Measuring legs from one marker after another, so that a caller can stop after the start's.

use super::Legs;
use super::bitboard::Bitboard;
use super::distances::{Distances, Spot};
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Grid, Marker, Pos};

pub struct Ruler {
    /// The start, if there is one, comes first.
    stops: Vec<(Marker, Pos)>,
    stops_done: usize,
    floor: Floor,
    legs: Legs,
}

enum Floor {
    Bits(Box<Bitboard>),
    Cells { blank: Distances, field: Distances, queue: Vec<u32> },
}

impl Legs {
    /// Measures the legs without keeping the fields.
    pub fn measure(grid: &Grid) -> Self {
        Cancel::never(|cancel| Self::measure_unless_cancelled(grid, cancel))
    }

    pub fn measure_unless_cancelled(grid: &Grid, cancel: &Cancel) -> Result<Self, Cancelled> {
        Ruler::new(grid).finish(cancel)
    }
}

impl Ruler {
    pub fn new(grid: &Grid) -> Self {
        let floor = if let Some(board) = Bitboard::of(grid) {
            Floor::Bits(Box::new(board))
        } else {
            let blank = Distances::blank(grid);
            Floor::Cells { field: blank.clone(), blank, queue: Vec::new() }
        };
        Self { stops: grid.markers().collect(), stops_done: 0, floor, legs: Legs::NONE }
    }

    /// Adds the legs of the next marker. Each search ends at the last marker that it needs.
    pub fn measure_next(&mut self) -> &Legs {
        let (stops, legs) = (&self.stops[self.stops_done..], &mut self.legs);
        let Some(&(from, source)) = stops.first() else { return legs };
        self.stops_done += 1;
        match &mut self.floor {
            Floor::Bits(board) => {
                board.search(source, stops, |to, steps| legs.set(from, to, steps))
            }
            Floor::Cells { blank, field, queue } => {
                let spots: Vec<Spot> = stops.iter().map(|&(_, pos)| blank.spot(pos)).collect();
                field.reset_to(blank);
                field.spread(spots[0], Some(&spots), queue);
                for (&(to, _), spot) in stops.iter().zip(spots) {
                    legs.set(from, to, field.at(spot));
                }
            }
        }
        legs
    }

    pub fn finish(mut self, cancel: &Cancel) -> Result<Legs, Cancelled> {
        while self.stops_done < self.stops.len() {
            cancel.check()?;
            self.measure_next();
        }
        Ok(self.legs)
    }
}
