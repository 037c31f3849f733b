//! Line icons, drawn from points on a 16 × 16 grid.

use eframe::egui::{Atom, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::command::Command;
use crate::editor::Tool;

/// Lines through points. A line that ends where it began is closed.
#[derive(Clone, Copy)]
pub struct Icon(&'static [&'static [[f32; 2]]]);

#[rustfmt::skip]
impl Icon {
    pub const BLANK: Self = Self(&[]);
    pub const CHECK: Self = Self(&[&[[3.0, 8.5], [6.5, 12.0], [13.0, 4.5]]]);
    pub const PLUS: Self = Self(&[&[[8.0, 3.0], [8.0, 13.0]], &[[3.0, 8.0], [13.0, 8.0]]]);
    pub const CLOSE: Self = Self(&[&[[4.0, 4.0], [12.0, 12.0]], &[[12.0, 4.0], [4.0, 12.0]]]);
    pub const LEFT: Self = Self(&[&[[10.0, 4.0], [6.0, 8.0], [10.0, 12.0]]]);
    pub const RIGHT: Self = Self(&[&[[6.0, 4.0], [10.0, 8.0], [6.0, 12.0]]]);
    pub const DOWN: Self = Self(&[&[[4.0, 6.0], [8.0, 10.0], [12.0, 6.0]]]);
    pub const PLAY: Self = Self(&[&[[4.5, 3.0], [13.0, 8.0], [4.5, 13.0], [4.5, 3.0]]]);
    pub const PAUSE: Self = Self(&[&[[5.5, 3.0], [5.5, 13.0]], &[[10.5, 3.0], [10.5, 13.0]]]);
    const WALL: Self = Self(&[
        &[[1.5, 2.5], [14.5, 2.5], [14.5, 13.5], [1.5, 13.5], [1.5, 2.5]],
        &[[1.5, 8.0], [14.5, 8.0]], &[[8.0, 2.5], [8.0, 8.0]], &[[5.0, 8.0], [5.0, 13.5]], &[[11.0, 8.0], [11.0, 13.5]],
    ]);
    const ERASE: Self = Self(&[
        &[[9.5, 2.0], [14.5, 7.0], [8.0, 13.5], [5.0, 13.5], [1.5, 10.0], [9.5, 2.0]],
        &[[5.0, 6.5], [10.0, 11.5]], &[[8.0, 13.5], [14.0, 13.5]],
    ]);
    const LINE: Self = Self(&[&[[2.0, 14.0], [14.0, 2.0]]]);
    const BOX: Self = Self(&[&[[1.5, 3.5], [14.5, 3.5], [14.5, 12.5], [1.5, 12.5], [1.5, 3.5]]]);
    const FILLED_BOX: Self = Self(&[
        &[[1.5, 3.5], [14.5, 3.5], [14.5, 12.5], [1.5, 12.5], [1.5, 3.5]],
        &[[1.5, 9.0], [7.0, 3.5]], &[[3.5, 12.5], [12.5, 3.5]], &[[9.0, 12.5], [14.5, 7.0]],
    ]);
    const FILL: Self = Self(&[&[
        [8.0, 1.5], [11.2, 6.0], [12.5, 9.3], [12.2, 11.6], [10.4, 13.7], [8.0, 14.4], [5.6, 13.7], [3.8, 11.6], [3.5, 9.3], [4.8, 6.0], [8.0, 1.5],
    ]]);
    const SELECT: Self = Self(&[
        &[[1.5, 6.0], [1.5, 2.5], [5.5, 2.5]], &[[10.5, 2.5], [14.5, 2.5], [14.5, 6.0]],
        &[[14.5, 10.0], [14.5, 13.5], [10.5, 13.5]], &[[5.5, 13.5], [1.5, 13.5], [1.5, 10.0]],
    ]);
    const START: Self = Self(&[
        &[
            [8.0, 1.3], [10.6, 1.8], [12.7, 3.3], [14.2, 5.4], [14.7, 8.0], [14.2, 10.6], [12.7, 12.7], [10.6, 14.2],
            [8.0, 14.7], [5.4, 14.2], [3.3, 12.7], [1.8, 10.6], [1.3, 8.0], [1.8, 5.4], [3.3, 3.3], [5.4, 1.8], [8.0, 1.3],
        ],
        &[[6.7, 5.8], [10.3, 8.0], [6.7, 10.2], [6.7, 5.8]],
    ]);
    const EXIT: Self = Self(&[&[[3.5, 15.0], [3.5, 2.0], [13.0, 2.0], [10.5, 5.5], [13.0, 9.0], [3.5, 9.0]]]);
    const JEWEL: Self = Self(&[&[[4.5, 2.5], [11.5, 2.5], [14.5, 6.5], [8.0, 14.0], [1.5, 6.5], [4.5, 2.5]], &[[1.5, 6.5], [14.5, 6.5]]]);
    const MIRROR_LEFT_RIGHT: Self = Self(&[
        &[[8.0, 1.0], [8.0, 15.0]], &[[5.0, 5.0], [5.0, 11.0], [1.5, 8.0], [5.0, 5.0]], &[[11.0, 5.0], [14.5, 8.0], [11.0, 11.0], [11.0, 5.0]],
    ]);
    const MIRROR_TOP_BOTTOM: Self = Self(&[
        &[[1.0, 8.0], [15.0, 8.0]], &[[5.0, 5.0], [8.0, 1.5], [11.0, 5.0], [5.0, 5.0]], &[[5.0, 11.0], [11.0, 11.0], [8.0, 14.5], [5.0, 11.0]],
    ]);
}

impl Icon {
    pub const SIZE: Vec2 = Vec2::splat(16.0);

    pub fn of(command: Command) -> Self {
        match command {
            Command::Tool(Tool::Wall) => Self::WALL,
            Command::Tool(Tool::Erase) => Self::ERASE,
            Command::Tool(Tool::Line) => Self::LINE,
            Command::Tool(Tool::Box) => Self::BOX,
            Command::Tool(Tool::Fill) => Self::FILL,
            Command::Tool(Tool::Select) => Self::SELECT,
            Command::Tool(Tool::Start) => Self::START,
            Command::Tool(Tool::Exit) => Self::EXIT,
            Command::Tool(Tool::Jewel(_)) => Self::JEWEL,
            Command::MirrorLeftRight => Self::MIRROR_LEFT_RIGHT,
            Command::MirrorTopBottom => Self::MIRROR_TOP_BOTTOM,
            Command::FilledBox => Self::FILLED_BOX,
            Command::AddMaze => Self::PLUS,
            _ => Self::BLANK,
        }
    }

    /// For a button, in the colour of its text.
    pub fn atom(self) -> Atom<'static> {
        Atom::paint(Self::SIZE, move |ui, place| {
            self.paint(ui.painter(), place.rect, place.fallback_text_color)
        })
    }

    pub fn paint(self, painter: &Painter, rect: Rect, color: Color32) {
        let stroke = Stroke::new(1.4, color);
        for line in self.0 {
            let mut points: Vec<Pos2> = line
                .iter()
                .map(|&[x, y]| rect.min + vec2(x, y) * rect.width() / Self::SIZE.x)
                .collect();
            if points.first() == points.last() {
                points.pop();
                painter.add(Shape::closed_line(points, stroke));
            } else {
                painter.line(points, stroke);
            }
        }
    }
}
