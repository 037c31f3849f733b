//! Which route the canvas shows, and the markers on it.

use super::overlay::OverlayMap;
use super::{callout, guides};
use crate::maze::{Marker, Pos};
use crate::picture::{Point, Tone};
use crate::solve::{Outcome, Route};
use crate::ui::canvas::scene::Scene;
use crate::ui::canvas::state::Canvas;
use crate::workbench::{PointedAt, Workbench};

pub fn paint_answer(scene: &Scene, canvas: &mut Canvas, workbench: &Workbench) {
    let (Some(answers), Some(insight)) = (workbench.answers(), workbench.insight()) else { return };
    let analysis = answers.analysis().ok();
    let spotlight = insight.spotlight();
    let best = analysis.and_then(|analysis| analysis.outcome.route());
    let replay = if spotlight.is_none() { best.zip(insight.replay) } else { None };
    let replayed =
        replay.map(|(best, replay)| best.first_steps(scene.puzzle, replay.steps_walked as u32));
    let shows = workbench.settings().shows;
    let (faint, full) = match (&spotlight, &replayed, analysis.map(|analysis| &analysis.outcome)) {
        (Some(spotlight), ..) => (best.filter(|_| shows.route), spotlight.route.as_ref()),
        (_, Some(replayed), _) => (best, Some(replayed)),
        _ if !shows.route => (None, None),
        (.., Some(Outcome::OverBudget(too_long))) => (Some(too_long), None),
        (.., Some(_)) => (None, best),
        // While a stroke is being solved, the previous route is drawn faintly to avoid flicker.
        (.., None) => {
            let outdated = answers.newest_analysis().filter(|old| {
                old.puzzle.size() == scene.puzzle.size() && workbench.editor().has_gesture()
            });
            (outdated.and_then(|old| old.outcome.route()), None)
        }
    };
    let overlay = OverlayMap::of(workbench);
    if let Some(map) = &overlay {
        canvas.overlay.paint_under_route(scene, map);
    }
    let is_backdrop = matches!(overlay, Some(OverlayMap::WhatIf(_))) && faint.is_none();
    let tone = if is_backdrop { Tone::Dimmed } else { Tone::Full };
    canvas.paint_routes(scene, [faint, full].map(|route| route.map(Route::cells)), tone);
    if let Some(map) = &overlay {
        canvas.overlay.paint_over_route(scene, map);
    }
    match &replayed {
        Some(walked) => {
            scene.paint_markers(&scene.puzzle.without_jewels(walked.jewels()), None, shows.values)
        }
        None => scene.paint_markers(scene.puzzle, full, shows.values),
    }
    let is_at_rest = !workbench.editor().has_gesture() && canvas.value_field.is_none();
    if let Some(pos) = workbench.pointed_cell().filter(|_| is_at_rest) {
        callout::paint_jewel_details(scene, pos, full, shows.values);
    }
    if let Some(PointedAt::Jewel(jewel)) = insight.pointed_at {
        guides::ring_marker(scene, Marker::Jewel(jewel));
    }
    if let Some((best, replay)) = replay {
        scene.paint_walker(Point::along(best.cells(), replay.steps_walked));
    }
}

impl Canvas {
    /// Paints the `full` route in `tone`, over a `faint` route for comparison.
    pub fn paint_routes(&mut self, scene: &Scene, [faint, full]: [Option<&[Pos]>; 2], tone: Tone) {
        self.faint_route.paint(scene, faint.unwrap_or_default(), Tone::Faint);
        self.route.paint(scene, full.unwrap_or_default(), tone);
    }
}
