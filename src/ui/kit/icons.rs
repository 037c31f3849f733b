//! Drawing line icons.

use eframe::egui::{Atom, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::picture::Icon;

/// Returns an icon to put in a button. The icon is drawn in the colour of the button's text.
pub fn icon_atom(icon: Icon) -> Atom<'static> {
    Atom::paint(Vec2::splat(Icon::SIDE), move |ui, place| {
        paint_icon(ui.painter(), icon, place.rect, place.fallback_text_color);
    })
}

pub fn paint_icon(painter: &Painter, icon: Icon, rect: Rect, color: Color32) {
    let stroke = Stroke::new(1.4, color);
    for line in icon.0 {
        let mut points: Vec<Pos2> =
            line.iter().map(|&[x, y]| rect.min + vec2(x, y) * rect.width() / Icon::SIDE).collect();
        if points.first() == points.last() {
            points.pop();
            painter.add(Shape::closed_line(points, stroke));
        } else {
            painter.line(points, stroke);
        }
    }
}
