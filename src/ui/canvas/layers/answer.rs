//! What the Answer tool draws on the board: the designer's line, and the marks Take and Leave.

use eframe::egui::{Rect, Vec2, vec2};

use crate::maze::{Pos, Puzzle, Wish};
use crate::picture::{Icon, Tone};
use crate::solve::Route;
use crate::ui::canvas::scene::Scene;
use crate::ui::canvas::state::Canvas;
use crate::ui::kit::icons::paint_icon;
use crate::ui::kit::translate::tr;

pub fn paint_line(scene: &Scene, canvas: &mut Canvas, line: &[Pos]) {
    canvas.paint_routes(scene, [None, Some(line)], Tone::Full);
    scene.paint_markers(scene.puzzle, Some(&Route::along(scene.puzzle, line.to_vec())), true);
}

pub fn caption(puzzle: &Puzzle, line: &[Pos]) -> String {
    let score = puzzle.score(puzzle.intent().take());
    tr!("preview-your-route", score, steps = line.len() - 1)
}

/// Paints a tick beside each jewel that is marked Take, and a cross beside each that is marked Leave.
pub fn paint_wishes(scene: &Scene) {
    let reach = scene.marker_style(false).reach().min(28.0);
    let radius = (0.42 * reach).max(6.0);
    for (marker, pos) in scene.puzzle.grid().markers() {
        let (icon, fill) = match marker.jewel().and_then(|jewel| scene.puzzle.intent().wish(jewel))
        {
            Some(Wish::Take) => (Icon::CHECK, scene.theme.good),
            Some(Wish::Leave) => (Icon::CLOSE, scene.theme.danger),
            None => continue,
        };
        let centre = scene.centre(pos) - vec2(0.75, 0.68) * reach;
        scene.painter.circle(centre, radius, fill, (1.0, scene.theme.canvas));
        let square = Rect::from_center_size(centre, Vec2::splat(1.5 * radius));
        paint_icon(scene.painter, icon, square, scene.theme.on_accent);
    }
}
