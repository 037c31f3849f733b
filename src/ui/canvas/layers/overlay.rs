//! Painting the what-if or reach map, with a cache.

use std::sync::Arc;

use eframe::egui::{Color32, Rect, TextureHandle, Ui};

use crate::picture::{OverlayPicture, Palette, ReachBands, Tint, what_if_picture};
use crate::solve::{Analysis, WhatIf};
use crate::ui::canvas::cache::Cache;
use crate::ui::canvas::scene::Scene;
use crate::ui::canvas::shapes;
use crate::ui::canvas::view::Transform;
use crate::ui::kit::theme::{Theme, color};
use crate::workbench::{Overlay, Workbench};

#[derive(Clone)]
pub enum OverlayMap {
    WhatIf(Arc<WhatIf>),
    Reach(Arc<Analysis>),
}

impl OverlayMap {
    /// Returns the current overlay's map, or `None` if no overlay is on or its map is not ready.
    pub fn of(workbench: &Workbench) -> Option<Self> {
        let answers = workbench.answers()?;
        Some(match workbench.insight()?.overlay? {
            Overlay::WhatIf => Self::WhatIf(Arc::clone(answers.what_if_to_draw().ok()?)),
            Overlay::Reach => Self::Reach(Arc::clone(answers.analysis().ok()?)),
        })
    }
}

/// Maps are compared by pointer and not cell by cell, since a shared map never changes.
impl PartialEq for OverlayMap {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::WhatIf(ours), Self::WhatIf(theirs)) => Arc::ptr_eq(ours, theirs),
            (Self::Reach(ours), Self::Reach(theirs)) => Arc::ptr_eq(ours, theirs),
            _ => false,
        }
    }
}

#[derive(Default)]
pub struct OverlayLayer(Cache<(OverlayMap, f32, &'static Palette), Drawn>);

struct Drawn {
    picture: OverlayPicture,
    tints: TextureHandle,
}

impl OverlayLayer {
    pub fn paint_under_route(&mut self, scene: &Scene, map: &OverlayMap) {
        let drawn = self.drawn(scene, map);
        scene.paint_texture(&drawn.tints);
        scene.paint(&drawn.picture.outlines);
        if let (OverlayMap::Reach(analysis), Some(cells)) = (map, scene.visible_cells()) {
            let cell = scene.transform.cell;
            let palette = scene.theme.maze;
            scene.paint(&ReachBands::numbers(analysis, cells, cell, palette));
        }
    }

    pub fn paint_over_route(&mut self, scene: &Scene, map: &OverlayMap) {
        scene.paint(&self.drawn(scene, map).picture.labels);
    }

    fn drawn(&mut self, scene: &Scene, map: &OverlayMap) -> &Drawn {
        let cell = scene.transform.cell;
        let palette = scene.theme.maze;
        self.0.get((map.clone(), cell, palette), || {
            let picture = match map {
                OverlayMap::WhatIf(map) => what_if_picture(map, scene.puzzle, cell, palette),
                OverlayMap::Reach(analysis) => ReachBands::picture(analysis, cell, palette),
            };
            let tints = scene.load_cells(picture.tints.iter().copied().map(tint_color).collect());
            Drawn { picture, tints }
        })
    }
}

/// Paints a legend's swatch: a picture of one overlay cell that fills `rect`.
pub fn paint_swatch(ui: &Ui, rect: Rect, picture: &OverlayPicture) {
    let painter = ui.painter_at(rect);
    painter.rect_filled(rect, 2, color(Theme::of(ui).maze.floor));
    painter.rect_filled(rect, 2, tint_color(picture.tints[0]));
    let transform = Transform::new(rect.min, rect.width(), ui.pixels_per_point());
    shapes::paint(&painter, transform, &picture.outlines);
    shapes::paint(&painter, transform, &picture.labels);
}

fn tint_color(tint: Option<Tint>) -> Color32 {
    tint.map_or(Color32::TRANSPARENT, |tint| color(tint.color).gamma_multiply(tint.opacity))
}
