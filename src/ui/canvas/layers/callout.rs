//! Captions over the board, about whatever is being pointed at.

use eframe::egui::{Align2, FontId, Pos2, StrokeKind, vec2};

use crate::maze::{Marker, Pos};
use crate::picture::shows_details;
use crate::solve::Route;
use crate::ui::canvas::scene::Scene;
use crate::ui::kit::translate::tr;

/// Paints a caption at the top of the canvas, where it covers the ruler and not the maze.
pub fn paint_caption(scene: &Scene, text: String) {
    paint_bubble(scene, text, Align2::CENTER_TOP, scene.painter.clip_rect().center_top());
}

/// Shows a jewel's value and pick-up order in a bubble, if its cell is too small to show them.
pub fn paint_jewel_details(scene: &Scene, pos: Pos, route: Option<&Route>, values: bool) {
    let Some(jewel) = scene.puzzle.grid().marker_at(pos).and_then(Marker::jewel) else { return };
    if shows_details(scene.puzzle, jewel, scene.marker_style(values)) {
        return;
    }
    let value = scene.puzzle.worth(jewel);
    let pickups = route.map(Route::pickups);
    let text = match pickups {
        Some(pickups)
            if let Some(order) = pickups.iter().position(|pickup| pickup.jewel == jewel) =>
        {
            tr!("jewel-taken-as", jewel, value, order = order + 1, pickups = pickups.len())
        }
        Some(_) => tr!("jewel-left-behind", jewel, value),
        None => tr!("jewel-is-worth", jewel, value),
    };
    paint_above_cell(scene, pos, text);
}

pub fn paint_above_cell(scene: &Scene, pos: Pos, text: String) {
    let lift = scene.marker_style(false).reach() + 8.0;
    paint_bubble(scene, text, Align2::CENTER_BOTTOM, scene.centre(pos) - vec2(0.0, lift));
}

fn paint_bubble(scene: &Scene, text: String, anchor: Align2, at: Pos2) {
    let painter = scene.painter;
    let theme = scene.theme;
    let room = painter.clip_rect().shrink(1.0);
    let galley = painter.layout(text, FontId::proportional(13.0), theme.text, room.width() - 40.0);
    let bubble = anchor.anchor_size(at, galley.size() + vec2(22.0, 7.0));
    let corner = bubble.min.min(room.max - bubble.size()).max(room.min);
    let bubble = bubble.translate(corner - bubble.min);
    painter.rect(bubble, 11, theme.selected, (1.0, theme.canvas), StrokeKind::Outside);
    painter.galley(bubble.center() - galley.size() / 2.0, galley, theme.text);
}
