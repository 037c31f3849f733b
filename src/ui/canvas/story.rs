//! Which route the canvas shows, and the markers on it.

use std::sync::Arc;

use super::marks::Marks;
use super::{Canvas, Scene, aids};
use crate::editor::Play;
use crate::maze::{Marker, Maze};
use crate::picture::Point;
use crate::solve::{Analysis, Outcome, Route};
use crate::ui::App;
use crate::ui::lens::Subject;

/// The route and the markers. Returns a caption if the route is not the best one.
pub fn paint_answer(
    scene: &Scene,
    app: &mut App,
    analysis: Option<&Arc<Analysis>>,
    marks: Option<&Marks>,
) -> Option<String> {
    let cell = app.pointed_cell();
    let toggle = cell.filter(|&pos| {
        !app.editor.is_busy() && marks.is_some_and(|marks| marks.changes_score(pos))
    });
    let subject = app
        .lens
        .pointed_at
        .take()
        .or(toggle.map(Subject::Toggle))
        .or(app.lens.tie(scene.maze).map(Subject::Tie));
    let spotlight =
        subject.zip(analysis).and_then(|(subject, analysis)| app.lens.spotlight(subject, analysis));

    let best = analysis.and_then(|analysis| analysis.outcome.route());
    let replay = best.zip(app.lens.replay).filter(|_| spotlight.is_none());
    let replayed =
        replay.map(|(best, replay)| best.first_steps(scene.maze, replay.steps_walked as u32));
    let shows = app.settings.shows;
    let (faint, full) = match (&spotlight, &replayed, analysis.map(|analysis| &analysis.outcome)) {
        (Some(spotlight), ..) => (best.filter(|_| shows.route), spotlight.route.as_ref()),
        (_, Some(replayed), _) => (best, Some(replayed)),
        _ if !shows.route => (None, None),
        (.., Some(Outcome::OverBudget(too_long))) => (Some(too_long), None),
        (.., Some(_)) => (None, best),
        // Still solving: the last route stays faintly, so that a stroke does not flicker.
        (.., None) => {
            let outdated = app
                .answers
                .outdated()
                .filter(|old| old.maze.size() == scene.maze.size() && app.editor.has_gesture());
            (outdated.and_then(|old| old.outcome.route()), None)
        }
    };
    app.canvas.paint_routes(scene, faint.map(Route::cells), full.map(Route::cells));
    if let Some(marks) = marks {
        marks.paint_signs(scene);
    }
    match &replayed {
        Some(walked) => {
            scene.paint_markers(&without_collected(scene.maze, walked), None, shows.values)
        }
        None => scene.paint_markers(scene.maze, full, shows.values),
    }
    if let Some(Subject::Jewel(jewel)) = subject {
        aids::ring_marker(scene, Marker::Jewel(jewel));
    }
    if let Some((best, replay)) = replay {
        let [from, to] = [0, 1].map(|ahead| {
            Point::centre(
                best.cells()[(replay.steps_walked as usize + ahead).min(best.steps() as usize)],
            )
        });
        scene.paint_walker(from + (to - from) * replay.steps_walked.fract());
    }
    spotlight.map(|spotlight| spotlight.caption.clone())
}

/// The player's trail, and nothing that gives the answer away until the game is over.
pub fn paint_game(scene: &Scene, canvas: &mut Canvas, play: &Play) {
    if play.has_left() {
        let best = play.analysis.outcome.route();
        canvas.paint_routes(scene, Some(play.walked().cells()), best.map(Route::cells));
        scene.paint_markers(scene.maze, best, true);
    } else {
        canvas.paint_routes(
            scene,
            Some(play.walked().cells()),
            play.hint().map(|hint| &hint.cells[..]),
        );
        scene.paint_markers(&without_collected(scene.maze, play.walked()), None, true);
        scene.paint_walker(Point::centre(play.position()));
        if let Some(pos) = canvas.hovered_cell().filter(|&pos| !scene.maze.grid().is_wall(pos)) {
            aids::outline_cell(scene, pos);
        }
    }
}

fn without_collected(maze: &Maze, walked: &Route) -> Maze {
    let mut rest = maze.clone();
    rest.edit_grid(|grid| {
        walked.jewels().iter().for_each(|jewel| grid.remove(Marker::Jewel(jewel)))
    });
    rest
}
