//! What the canvas draws, written out as text, so that no GPU is needed to see it change.

use std::collections::HashMap;
use std::fmt::Write as _;
use std::sync::{Arc, Mutex};

use eframe::egui::epaint::{ClippedShape, ColorMode, Mesh};
use eframe::egui::{Color32, ColorImage, ImageData, Pos2, Rect, Shape, TextureId, TexturesDelta};
use egui_kittest::TestRenderer;

/// Stands in for the GPU by keeping each texture that is sent to it.
#[derive(Clone, Default)]
pub struct Textures(Arc<Mutex<HashMap<TextureId, Arc<ColorImage>>>>);

impl TestRenderer for Textures {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        for (id, changes) in &delta.set {
            for change in changes {
                let ImageData::Color(image) = &change.image;
                self.0.lock().unwrap().insert(*id, Arc::clone(image));
            }
        }
        delta.clear();
    }
}

/// Describes shapes as text. Positions are in cells, so that they do not change with the panels.
pub struct Describer<'a> {
    pub textures: &'a Textures,
    pub canvas: Rect,
    /// The top left cell, on the screen.
    pub first_cell: Rect,
}

impl Describer<'_> {
    pub fn describe(&self, shapes: &[ClippedShape]) -> String {
        let on_canvas = shapes.iter().filter(|clipped| clipped.clip_rect == self.canvas);
        let lines: Vec<String> = on_canvas.map(|clipped| self.shape(&clipped.shape)).collect();
        lines.join("\n")
    }

    fn shape(&self, shape: &Shape) -> String {
        let bounds = self.rect(shape.visual_bounding_rect());
        match shape {
            Shape::Rect(rect) if rect.rect == self.canvas => "background".to_owned(),
            Shape::Rect(rect) => format!("rect {bounds} {}", paint(rect.fill, rect.stroke.color)),
            Shape::Circle(circle) => {
                format!("circle {bounds} {}", paint(circle.fill, circle.stroke.color))
            }
            Shape::Path(path) => {
                let ColorMode::Solid(outline) = path.stroke.color else { unreachable!() };
                format!("path of {} {bounds} {}", path.points.len(), paint(path.fill, outline))
            }
            Shape::LineSegment { stroke, .. } => format!("line {bounds} {}", stroke.color.to_hex()),
            Shape::Text(text) => {
                let centre = self.place(text.pos + text.galley.size() / 2.0);
                format!("text {:?} {centre} {}", text.galley.text(), text.fallback_color.to_hex())
            }
            Shape::Mesh(mesh) => format!("mesh {bounds} {}", self.mesh(mesh)),
            other => panic!("the canvas drew {other:?}, which has no description yet"),
        }
    }

    fn mesh(&self, mesh: &Mesh) -> String {
        if mesh.texture_id == TextureId::default() {
            let mut colors: Vec<String> = mesh.vertices.iter().map(|v| v.color.to_hex()).collect();
            colors.sort();
            colors.dedup();
            return format!("of {} triangles in {}", mesh.indices.len() / 3, colors.join(" "));
        }
        let image = &self.textures.0.lock().unwrap()[&mesh.texture_id];
        let cells = (mesh.calc_bounds().max - self.first_cell.min) / self.first_cell.width();
        let row = |y| (0..cells.x as u8).map(|x| self.color_in_cell(mesh, image, [x, y])).collect();
        lettered(&(0..cells.y as u8).map(row).collect::<Vec<_>>())
    }

    /// Returns the colour that a mesh of textured rectangles shows near the middle of a cell.
    fn color_in_cell(&self, mesh: &Mesh, image: &ColorImage, [x, y]: [u8; 2]) -> Color32 {
        let place = self.first_cell.lerp_inside([f32::from(x) + 0.45, f32::from(y) + 0.45]);
        let color = mesh.vertices.chunks(4).find_map(|quad| {
            let rect = Rect::from_min_max(quad[0].pos, quad[3].pos);
            let uv = Rect::from_min_max(quad[0].uv, quad[3].uv)
                .lerp_inside((place - rect.min) / rect.size());
            let texel = |share: f32, side: usize| (share * side as f32) as usize;
            rect.contains(place)
                .then(|| image[(texel(uv.x, image.width()), texel(uv.y, image.height()))])
        });
        color.unwrap_or(Color32::TRANSPARENT)
    }

    fn place(&self, pos: Pos2) -> String {
        let cells = (pos - self.first_cell.min) / self.first_cell.width();
        format!("{:.1},{:.1}", cells.x, cells.y)
    }

    fn rect(&self, rect: Rect) -> String {
        format!("{}..{}", self.place(rect.min), self.place(rect.max))
    }
}

fn paint(fill: Color32, outline: Color32) -> String {
    if outline == Color32::TRANSPARENT {
        fill.to_hex()
    } else {
        format!("{} edged {}", fill.to_hex(), outline.to_hex())
    }
}

/// Writes the pixels as rows of letters, one letter for each colour, followed by a legend.
fn lettered(rows: &[Vec<Color32>]) -> String {
    let mut colors: Vec<Color32> = Vec::new();
    let mut text = "textured".to_owned();
    for row in rows {
        text.push_str("\n    ");
        for pixel in row {
            if !colors.contains(pixel) {
                colors.push(*pixel);
            }
            text.extend(('a'..).nth(colors.iter().position(|color| color == pixel).unwrap()));
        }
    }
    for (letter, color) in ('a'..).zip(colors) {
        write!(text, "\n    {letter} is {}", color.to_hex()).unwrap();
    }
    text
}
