//! The reach map, which colours each floor cell by how many steps a route through it has to spare.

use std::ops::RangeInclusive;

use super::overlay::{CellGroup, brief};
use super::{OverlayPicture, Palette, Point, Shape, Tint};
use crate::maze::{Area, Marker, Size, Steps};
use crate::solve::{Analysis, Reach};

const BANDS: Steps = 4;
const LEAST_CELL_FOR_OUTLINES: f32 = 6.0;
const LEAST_CELL_FOR_NUMBERS: f32 = 28.0;

#[derive(Clone, Copy, PartialEq)]
enum Zone {
    /// Band 0 has the most steps to spare.
    Band(Steps),
    Sealed,
}

/// The range of spare steps in a maze, divided into bands of equal width.
pub struct ReachBands {
    least: Steps,
    most: Steps,
}

impl ReachBands {
    /// Computes the bands of a maze. Returns `None` if no cell is within reach.
    pub fn of(analysis: &Analysis) -> Option<Self> {
        let shortest = analysis.distances.legs.between(Marker::Start, Marker::Exit)?;
        let most = analysis.budget().checked_sub(shortest)?;
        let spares =
            analysis.puzzle.size().positions().filter_map(|pos| match analysis.reach(pos)? {
                Reach::Within { spare } => Some(spare),
                Reach::Beyond | Reach::Sealed => None,
            });
        Some(Self { least: spares.min()?, most })
    }

    /// Returns each band's range of spare steps, with a one-cell swatch for the legend.
    pub fn legend(
        &self,
        cell: f32,
        palette: &Palette,
    ) -> Vec<(RangeInclusive<Steps>, OverlayPicture)> {
        let entry = |band: Steps| {
            let top = self.most - band * self.breadth();
            let bottom = top.saturating_sub(self.breadth() - 2).max(self.least);
            (bottom..=top, picture(Size::clamped(1, 1), &[Some(Zone::Band(band))], cell, palette))
        };
        (0..=self.band(self.least)).map(entry).collect()
    }

    pub fn picture(analysis: &Analysis, cell: f32, palette: &Palette) -> OverlayPicture {
        let size = analysis.puzzle.size();
        let bands = Self::of(analysis);
        let zone = |pos| match analysis.reach(pos)? {
            Reach::Within { spare } => Some(Zone::Band(bands.as_ref()?.band(spare))),
            Reach::Sealed => Some(Zone::Sealed),
            Reach::Beyond => None,
        };
        picture(size, &size.positions().map(zone).collect::<Vec<_>>(), cell, palette)
    }

    /// Labels each cell in `area` with its spare steps, in a corner so as not to hide the route.
    pub fn numbers(analysis: &Analysis, area: Area, cell: f32, palette: &Palette) -> Vec<Shape> {
        if cell < LEAST_CELL_FOR_NUMBERS {
            return Vec::new();
        }
        let font_size = (0.24 * cell).clamp(8.0, 11.0) / cell;
        let number = |pos| {
            let Reach::Within { spare } = analysis.reach(pos)? else { return None };
            let text = brief(spare.into());
            let size = Point::new(Shape::text_width(&text, font_size), font_size);
            let centre = Point::corner(pos) + size * 0.5 + Point::new(0.07, 0.07);
            Some(Shape::label(text, centre, font_size, palette.faint_ink))
        };
        let bare = area.positions().filter(|&pos| analysis.puzzle.grid().marker_at(pos).is_none());
        bare.filter_map(number).collect()
    }

    /// Returns the width of a band in steps. The width is even, since a detour always costs an even
    /// number of steps.
    fn breadth(&self) -> Steps {
        2 * ((self.most - self.least) / 2 + 1).div_ceil(BANDS)
    }

    fn band(&self, spare: Steps) -> Steps {
        (self.most - spare) / self.breadth()
    }
}

/// Draws a one-cell swatch of sealed-off floor, for the legend.
pub fn sealed_swatch(cell: f32, palette: &Palette) -> OverlayPicture {
    picture(Size::clamped(1, 1), &[Some(Zone::Sealed)], cell, palette)
}

fn picture(size: Size, zones: &[Option<Zone>], cell: f32, palette: &Palette) -> OverlayPicture {
    let tint = |zone| match zone {
        Zone::Band(band) => {
            let band = band as usize;
            Tint { color: palette.reach[band], opacity: [0.3, 0.24, 0.19, 0.15][band] }
        }
        Zone::Sealed => Tint { color: palette.faint_ink, opacity: 0.15 },
    };
    let mut outlines = Vec::new();
    if cell >= LEAST_CELL_FOR_OUTLINES {
        for group in CellGroup::all(size, zones) {
            let color = palette.floor.mix(tint(group.value).color, 0.5);
            outlines.extend(group.outline(1.0, cell, color));
            if group.value == Zone::Sealed {
                outlines.push(group.hatching(1, 1.0 / cell, color));
            }
        }
    }
    let tints = zones.iter().map(|zone| zone.map(tint)).collect();
    OverlayPicture { tints, outlines, labels: Vec::new() }
}
