//! The board while playing. Nothing on it gives the answer away until the player asks.

use eframe::egui::{Align2, vec2};

use super::{callout, guides};
use crate::maze::{Jewel, Pos, Steps};
use crate::picture::{Palette, Point, Tone};
use crate::solve::{Hint, Route};
use crate::ui::canvas::scene::Scene;
use crate::ui::canvas::state::Canvas;
use crate::ui::kit::theme::{bold, color};
use crate::ui::kit::translate::tr;
use crate::workbench::Play;

pub fn paint_game(scene: &Scene, canvas: &mut Canvas, play: &Play, hovered: Option<Pos>) {
    if let Some(best) = play.best_route() {
        canvas.paint_routes(scene, [play.walked.cells(), best.cells()].map(Some), Tone::Full);
        return scene.paint_markers(scene.puzzle, Some(best), true);
    }
    let steps = canvas.walker.follow(scene.painter.ctx(), &play.walked);
    let trail = play.walked.first_steps(scene.puzzle, steps as Steps);
    let takes_back = |pos| matches!(play.hint, Some(Hint::TakeBack { to, .. }) if to == pos);
    let target =
        hovered.filter(|&pos| pos != play.position() && !play.has_left && !takes_back(pos));
    let path = target.and_then(|pos| play.way_to(pos));
    canvas.paint_routes(scene, [path.as_deref(), Some(trail.cells())], Tone::Full);
    scene.paint_markers(&scene.puzzle.without_jewels(trail.jewels()), None, true);
    if let Some(cell) = play.hint.and_then(|hint| hint.ringed_cell(scene.puzzle)) {
        let radius = scene.marker_style(false).reach() + 8.0;
        let centre = scene.centre(cell);
        let is_crossed_out = matches!(play.hint, Some(Hint::Leaves(_)));
        let stroke = (3.0, if is_crossed_out { scene.theme.danger } else { scene.theme.accent });
        scene.painter.circle_stroke(centre, radius, stroke);
        if is_crossed_out {
            let half = vec2(1.0, -1.0).normalized() * radius;
            scene.painter.line_segment([centre - half, centre + half], stroke);
        }
    }
    scene.paint_walker(Point::along(play.walked.cells(), steps));
    for (pickup, age) in trail.pickups().iter().zip(&canvas.walker.pickup_ages) {
        paint_pickup(scene, trail.cells()[pickup.step as usize], pickup.jewel, *age);
    }
    if let (Some(pos), Some(path)) = (hovered, path) {
        guides::outline_cell(scene, pos);
        callout::paint_above_cell(scene, pos, cost_of(&path, play));
    }
}

fn cost_of(path: &[Pos], play: &Play) -> String {
    let puzzle = play.puzzle();
    let steps = path.len() as Steps - 1;
    let gain =
        puzzle.score(Route::along(puzzle, path.to_vec()).jewels().minus(play.walked.jewels()));
    match steps.checked_sub(play.steps_left()) {
        Some(excess @ 1..) => tr!("way-too-long", steps, excess),
        _ if gain > 0 => tr!("way-with-gain", steps, gain),
        _ => tr!("n-steps", steps),
    }
}

/// Animates a pick-up: a ring spreads and the jewel's value rises as `age` goes from 0 to 1.
fn paint_pickup(scene: &Scene, pos: Pos, jewel: Jewel, age: f32) {
    if age >= 1.0 {
        return;
    }
    let centre = scene.centre(pos);
    let reach = scene.marker_style(false).reach().max(12.0);
    let colors = [color(Palette::jewel(jewel)), scene.theme.text];
    let [ring, ink] = colors.map(|opaque| opaque.gamma_multiply(1.0 - age * age));
    scene.painter.circle_stroke(centre, reach * (0.8 + 1.4 * age), (3.0, ring));
    let above = centre - vec2(0.0, reach * (1.0 + age));
    let worth = scene.puzzle.worth(jewel);
    scene.painter.text(above, Align2::CENTER_BOTTOM, format!("+{worth}"), bold(18.0), ink);
}
