//! How the what-if and reach overlays show a cell: a tint, and a sign so that colour is not all.

use std::sync::Arc;

use eframe::egui::{Align2, FontId, Painter, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::scene::Scene;
use crate::maze::{Area, Marker, Pos, Score, Steps};
use crate::picture::{Color, Palette};
use crate::solve::{Analysis, Effect, Reach, WhatIf};
use crate::ui::kit::theme::{Theme, bold, color};

const LEAST_CELL_FOR_SIGNS: f32 = 9.0;
const LEAST_CELL_FOR_NUMBERS: f32 = 22.0;
const ROOMY_CELL: f32 = 36.0;

#[derive(Clone)]
pub enum Marks {
    /// `vivid` is for cells too small for numbers, where the tint has to say it all.
    WhatIf {
        map: Arc<WhatIf>,
        largest: Score,
        vivid: bool,
    },
    Reach(Arc<Analysis>),
}

impl PartialEq for Marks {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::WhatIf { map: a, vivid, .. }, Self::WhatIf { map: b, vivid: other, .. }) => {
                Arc::ptr_eq(a, b) && vivid == other
            }
            (Self::Reach(a), Self::Reach(b)) => Arc::ptr_eq(a, b),
            _ => false,
        }
    }
}

pub struct CellMark {
    pub tint: Option<Color>,
    sign: Sign,
}

#[derive(Clone, Copy)]
enum Sign {
    None,
    Plus(Score),
    Minus(Score),
    Cross,
    Number(Steps),
    Hatch,
}

impl Marks {
    pub fn what_if(map: Arc<WhatIf>, cell: f32) -> Self {
        Self::WhatIf { largest: map.largest_change(), map, vivid: cell < LEAST_CELL_FOR_NUMBERS }
    }

    pub fn at(&self, pos: Pos, palette: &Palette) -> Option<CellMark> {
        Some(match self {
            Self::WhatIf { map, largest, vivid } => {
                let effect = map.effect(pos)?;
                let CellMark { tint, sign } = CellMark::of_effect(effect, *largest, palette);
                let hue =
                    if matches!(effect, Effect::Gain(_)) { palette.gain } else { palette.loss };
                CellMark {
                    tint: tint.map(|tint| tint.mix(hue, if *vivid { 0.35 } else { 0.0 })),
                    sign,
                }
            }
            Self::Reach(analysis) => {
                let shortest =
                    analysis.survey.legs.between(Marker::Start, Marker::Exit).unwrap_or(0);
                CellMark::of_reach(
                    analysis.reach(pos)?,
                    analysis.budget().saturating_sub(shortest),
                    palette,
                )
            }
        })
    }

    /// Along a corridor, a number in every small cell would run into the next and hide the route.
    fn is_repeat(&self, pos: Pos, scene: &Scene) -> bool {
        let Self::WhatIf { map, .. } = self else { return false };
        let is_crowded = (LEAST_CELL_FOR_NUMBERS..ROOMY_CELL).contains(&scene.transform.cell);
        let effect = map.effect(pos).filter(|&effect| is_crowded && effect != Effect::Impossible);
        effect.is_some()
            && (pos.x + pos.y) % 2 == 1
            && pos.neighbours().into_iter().any(|beside| map.effect(beside) == effect)
    }

    pub(super) fn paint_signs(&self, scene: &Scene) {
        let visible = scene
            .transform
            .visible(scene.maze.size(), scene.painter.clip_rect())
            .filter(|_| scene.transform.cell >= LEAST_CELL_FOR_SIGNS);
        let (grid, palette) = (scene.maze.grid(), scene.theme.maze);
        for pos in visible.into_iter().flat_map(Area::positions) {
            let Some(mark) = self.at(pos, palette).filter(|_| grid.marker_at(pos).is_none()) else {
                continue;
            };
            let rect = scene.transform.cell_rect(pos);
            if grid.is_wall(pos) {
                // A tinted wall keeps its rim, or it would pass for floor.
                scene.painter.rect_stroke(rect, 0, (1.5, color(palette.wall)), StrokeKind::Inside);
            }
            if !self.is_repeat(pos, scene) {
                mark.paint_sign(scene.painter, rect, palette);
            }
        }
    }
}

impl CellMark {
    pub fn of_effect(effect: Effect, largest: Score, palette: &Palette) -> Self {
        let strength = |points: Score| points as f32 / largest.max(1) as f32;
        let (tint, sign) = match effect {
            Effect::Gain(points) => {
                (palette.tinted(palette.gain, 0.3 + 0.7 * strength(points)), Sign::Plus(points))
            }
            Effect::Loss(points) => {
                (palette.tinted(palette.loss, 0.8 * strength(points)), Sign::Minus(points))
            }
            Effect::Impossible => (palette.tinted(palette.loss, 1.0), Sign::Cross),
        };
        Self { tint: Some(tint), sign }
    }

    pub fn of_reach(reach: Reach, most_spare: Steps, palette: &Palette) -> Self {
        match reach {
            Reach::Within { spare } => Self {
                tint: Some(
                    palette
                        .tinted(palette.gain, 0.7 * spare as f32 / most_spare.max(1) as f32 - 0.2),
                ),
                sign: Sign::Number(spare),
            },
            Reach::Beyond => Self { tint: None, sign: Sign::None },
            Reach::Sealed => {
                Self { tint: Some(palette.tinted(palette.exit, 0.0)), sign: Sign::Hatch }
            }
        }
    }

    pub fn paint_swatch(&self, ui: &Ui, rect: Rect) {
        let palette = Theme::of(ui).maze;
        let fill = color(self.tint.unwrap_or(palette.floor));
        ui.painter().rect(rect, 3, fill, (1.0, color(palette.wall)), StrokeKind::Outside);
        self.paint_sign(ui.painter(), rect, palette);
    }

    fn paint_sign(&self, painter: &Painter, rect: Rect, palette: &Palette) {
        let (centre, arm, ink) =
            (rect.center(), (rect.width() * 0.22).min(6.0), color(palette.ink));
        let bar = |reach: Vec2| {
            painter.line_segment([centre - reach, centre + reach], Stroke::new(1.4, ink));
        };
        let number = |prefix: &str, number: Score| {
            let text = format!("{prefix}{}", brief(number));
            let size = (rect.width() * 1.45 / text.chars().count().max(4) as f32).min(13.0);
            let galley = painter.layout_no_wrap(text, bold((size * 2.0).floor() / 2.0), ink);
            // Backed by its own tint, so that the route does not run through the digits.
            let place = Align2::CENTER_CENTER.anchor_size(centre, galley.size());
            painter.rect_filled(
                place.intersect(rect.shrink(1.5)),
                2,
                color(self.tint.unwrap_or(palette.floor)),
            );
            painter.galley(place.min, galley, ink);
        };
        let has_room = rect.width() >= LEAST_CELL_FOR_NUMBERS;
        match self.sign {
            Sign::Plus(points) if has_room => number("+", points),
            Sign::Minus(points) if has_room => number("−", points),
            // In a corner, since every cell has one and the route should still be readable.
            Sign::Number(steps) if has_room => {
                let font = FontId::proportional((rect.width() * 0.3).clamp(8.5, 12.0).round());
                painter.text(
                    rect.min + vec2(2.0, 1.0),
                    Align2::LEFT_TOP,
                    brief(steps.into()),
                    font,
                    ink,
                );
            }
            Sign::Plus(_) => [vec2(arm, 0.0), vec2(0.0, arm)].into_iter().for_each(bar),
            Sign::Minus(_) => bar(vec2(arm, 0.0)),
            Sign::Cross => [vec2(arm, arm), vec2(arm, -arm)].into_iter().for_each(bar),
            Sign::Hatch => {
                painter.line_segment(
                    [rect.left_bottom(), rect.right_top()],
                    (1.0, color(palette.exit)),
                );
            }
            Sign::Number(_) | Sign::None => {}
        }
    }
}

/// At most four characters.
fn brief(number: Score) -> String {
    match number {
        0..10_000 => number.to_string(),
        10_000..1_000_000 => format!("{}k", number / 1000),
        1_000_000..1_000_000_000 => format!("{}M", number / 1_000_000),
        _ => format!("{}G", number / 1_000_000_000),
    }
}
