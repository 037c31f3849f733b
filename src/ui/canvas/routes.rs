//! Which route the canvas shows, and the markers on it.

use super::overlay_layer::OverlayMap;
use super::scene::Scene;
use super::{Canvas, callout, guides};
use crate::maze::{Marker, Maze, Pos};
use crate::picture::{Point, Tone};
use crate::solve::{Outcome, Route};
use crate::workbench::{Play, Subject, Workbench};

pub fn paint_answer(scene: &Scene, canvas: &mut Canvas, workbench: &Workbench) {
    let (Some(answers), Some(insight)) = (workbench.answers(), workbench.insight()) else { return };
    let (analysis, spotlight) = (answers.analysis().ok(), insight.spotlight());
    let best = analysis.and_then(|analysis| analysis.outcome.route());
    let replay = if spotlight.is_none() { best.zip(insight.replay) } else { None };
    let replayed =
        replay.map(|(best, replay)| best.first_steps(scene.maze, replay.steps_walked as u32));
    let shows = workbench.settings().shows;
    let (faint, full) = match (&spotlight, &replayed, analysis.map(|analysis| &analysis.outcome)) {
        (Some(spotlight), ..) => (best.filter(|_| shows.route), spotlight.route.as_ref()),
        (_, Some(replayed), _) => (best, Some(replayed)),
        _ if !shows.route => (None, None),
        (.., Some(Outcome::OverBudget(too_long))) => (Some(too_long), None),
        (.., Some(_)) => (None, best),
        // Still solving: the last route stays faintly, so that a stroke does not flicker.
        (.., None) => {
            let outdated = answers.newest_analysis().filter(|old| {
                old.maze.size() == scene.maze.size() && workbench.editor().has_gesture()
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
    paint_routes(scene, canvas, faint.map(Route::cells), full.map(Route::cells), tone);
    if let Some(map) = &overlay {
        canvas.overlay.paint_over_route(scene, map);
    }
    match &replayed {
        Some(walked) => {
            scene.paint_markers(&without_collected(scene.maze, walked), None, shows.values)
        }
        None => scene.paint_markers(scene.maze, full, shows.values),
    }
    let is_at_rest = !workbench.editor().has_gesture() && canvas.value_field.is_none();
    if let Some(pos) = workbench.pointed_cell().filter(|_| is_at_rest) {
        callout::paint_jewel_details(scene, pos, full, shows.values);
    }
    if let Some(Subject::Jewel(jewel)) = insight.pointed_at {
        guides::ring_marker(scene, Marker::Jewel(jewel));
    }
    for (&overrule, number) in spotlight.iter().flat_map(|it| &it.overrules).zip(1..) {
        guides::mark_overrule(scene, overrule, number);
    }
    if let Some((best, replay)) = replay {
        let [from, to] = [0, 1].map(|ahead| {
            Point::centre(
                best.cells()[(replay.steps_walked as usize + ahead).min(best.steps() as usize)],
            )
        });
        scene.paint_walker(from + (to - from) * replay.steps_walked.fract());
    }
}

/// The player's trail, and nothing that gives the answer away until the game is over.
pub fn paint_game(scene: &Scene, canvas: &mut Canvas, play: &Play, hovered: Option<Pos>) {
    if play.has_left() {
        let best = play.best_route();
        paint_routes(
            scene,
            canvas,
            Some(play.walked().cells()),
            best.map(Route::cells),
            Tone::Full,
        );
        scene.paint_markers(scene.maze, best, true);
    } else {
        paint_routes(
            scene,
            canvas,
            Some(play.walked().cells()),
            play.hint().map(|hint| &hint.cells[..]),
            Tone::Full,
        );
        scene.paint_markers(&without_collected(scene.maze, play.walked()), None, true);
        scene.paint_walker(Point::centre(play.position()));
        if let Some(pos) = hovered.filter(|&pos| !scene.maze.grid().is_wall(pos)) {
            guides::outline_cell(scene, pos);
            callout::paint_jewel_details(scene, pos, None, true);
        }
    }
}

fn paint_routes(
    scene: &Scene,
    canvas: &mut Canvas,
    faint: Option<&[Pos]>,
    full: Option<&[Pos]>,
    tone: Tone,
) {
    if let Some(cells) = faint {
        canvas.faint_route.paint(scene, cells, Tone::Faint);
    }
    if let Some(cells) = full {
        canvas.route.paint(scene, cells, tone);
    }
}

fn without_collected(maze: &Maze, walked: &Route) -> Maze {
    let mut rest = maze.clone();
    rest.edit_grid(|grid| {
        walked.jewels().iter().for_each(|jewel| grid.remove(Marker::Jewel(jewel)))
    });
    rest
}
