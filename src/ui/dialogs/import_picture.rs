//! The Import dialog's part for a picture: the reading drawn over it, and placing the grid by hand.

use std::sync::Arc;

use eframe::egui::{
    Color32, CursorIcon, EventFilter, Grid, Key, Mesh, Pos2, Rect, Role, Sense, Shape, Slider, Ui,
    Vec2, WidgetInfo, vec2,
};
use image::RgbaImage;
use itertools::Itertools as _;

use crate::format::ReadWarning;
use crate::format::foreign::{ImportChoices, Lattice, PlacedGrid, WallStyle};
use crate::maze::{Area, Pos, Puzzle, Size};
use crate::picture::Point;
use crate::ui::canvas::paint_marker;
use crate::ui::kit::picture_texture::PictureTexture;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{
    Segment, WHOLE_TEXTURE, focus_ring, quiet_button, segments_ui, size_ui,
};
use crate::workbench::dialogs::ImportPreview;

const HANDLE_RADIUS: f32 = 7.0;

/// Returns the grid that the controls show: the user's, or else the one that was found.
fn shown_grid(choices: &ImportChoices, preview: &ImportPreview) -> PlacedGrid {
    let found = preview.lattice.as_ref().map(|lattice| lattice.grid);
    choices.placed.or(found).unwrap_or(PlacedGrid::over_whole_picture(Size::clamped(15, 15)))
}

pub fn choices_ui(ui: &mut Ui, choices: &mut ImportChoices, preview: &ImportPreview) {
    let grid = shown_grid(choices, preview);
    let styles =
        [(WallStyle::Blocks, tr!("import-blocks")), (WallStyle::Thin, tr!("import-thin-walls"))];
    let segments = styles.iter().map(|(style, text)| Segment {
        text: text.clone(),
        name: text.clone(),
        is_chosen: *style == grid.style,
        is_dim: false,
    });
    let (id, place) = ui.allocate_space(vec2(ui.available_width(), 26.0));
    for (response, (style, _)) in segments_ui(ui, id, place, segments.collect()).iter().zip(styles)
    {
        if response.clicked() && style != grid.style {
            choices.placed = Some(PlacedGrid { style, ..grid });
        }
    }
    Grid::new("tracing").spacing([14.0, 8.0]).show(ui, |ui| {
        ui.label(tr!("import-count"));
        if let Some(count) = size_ui(ui, grid.count, false) {
            set_count(choices, preview, count);
        }
        ui.end_row();
        ui.label(tr!("threshold"));
        ui.visuals_mut().selection.bg_fill = Theme::of(ui).accent;
        ui.spacing_mut().slider_width = 160.0;
        let mut threshold = choices.threshold.unwrap_or(128);
        let slider = ui.add(Slider::new(&mut threshold, 1..=255).show_value(false));
        if slider.accessible_name(tr!("threshold")).changed() {
            choices.threshold = Some(threshold);
        }
        ui.end_row();
    });
    ui.weak(tr!("import-drag-corners"));
    let is_changed = *choices != ImportChoices::default();
    if ui.add_enabled(is_changed, quiet_button(ui, tr!("import-find-again"))).clicked() {
        *choices = ImportChoices::default();
    }
}

/// Sets the number of cells. A shape stays a shape, and keeps its proportions as its width changes.
fn set_count(choices: &mut ImportChoices, preview: &ImportPreview, count: Size) {
    let grid = shown_grid(choices, preview);
    let mut warnings = preview.mazes.iter().flat_map(|loaded| &loaded.typed_warnings);
    let is_shape = warnings.any(|warning| matches!(warning, ReadWarning::ReadAsShape(_)));
    match &preview.picture {
        Some(picture) if is_shape && choices.placed.is_none() => {
            let in_proportion =
                count.width() as f32 * picture.height() as f32 / picture.width() as f32;
            let is_wider = count.width() != grid.count.width();
            let height = if is_wider { in_proportion.round() as i32 } else { count.height() };
            choices.size = Some(Size::clamped(count.width(), height));
        }
        _ => choices.placed = Some(PlacedGrid { count, ..grid }),
    }
}

#[derive(Default)]
pub struct PictureView {
    texture: PictureTexture,
    /// The walls as they were last drawn, with the preview and the place that they were drawn for.
    walls: Option<(Arc<ImportPreview>, Rect, Arc<Mesh>)>,
}

impl PictureView {
    pub fn show(
        &mut self,
        ui: &Ui,
        picture: &Arc<RgbaImage>,
        preview: &Arc<ImportPreview>,
        choices: &mut ImportChoices,
    ) {
        let room = ui.max_rect().shrink(2.0 * HANDLE_RADIUS);
        let size = vec2(picture.width() as f32, picture.height() as f32);
        let place = Rect::from_center_size(room.center(), size * (room.size() / size).min_elem());
        // The picture is drawn on grey, so that black and white both show if it is transparent.
        ui.painter().rect_filled(place, 0, Color32::GRAY);
        ui.painter().image(
            self.texture.of(ui.ctx(), picture),
            place,
            WHOLE_TEXTURE,
            Color32::WHITE,
        );
        if let (Some(lattice), Ok(loaded)) = (&preview.lattice, &preview.mazes) {
            let puzzle = &loaded.set.shared()[0];
            self.walls.take_if(|(drawn, at, _)| !Arc::ptr_eq(drawn, preview) || *at != place);
            let tint = Theme::of(ui).see_through_wall();
            let draw = || (Arc::clone(preview), place, walls(puzzle, lattice, place, tint).into());
            ui.painter().add(Arc::clone(&self.walls.get_or_insert_with(draw).2));
            paint_marks(ui, puzzle, &preview.differences, lattice, place);
        }
        let grid = shown_grid(choices, preview);
        let outline = grid.corners.map(|corner| on_screen(place, corner));
        ui.painter().add(Shape::closed_line(outline.into(), (1.5, Theme::of(ui).accent)));
        for (corner, centre) in outline.into_iter().enumerate() {
            if let Some(to) = handle_ui(ui, corner, centre) {
                let share = (to - place.min) / place.size();
                choices.placed =
                    grid.with_corner(corner, Point::new(share.x, share.y)).or(choices.placed);
            }
        }
    }
}

fn on_screen(place: Rect, share: Point) -> Pos2 {
    place.lerp_inside(vec2(share.x, share.y))
}

/// Builds a mesh with one patch for each run of walls in a row.
fn walls(puzzle: &Puzzle, lattice: &Lattice, place: Rect, tint: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    let runs = puzzle.size().positions().chunk_by(|&pos| (pos.y, puzzle.grid().is_wall(pos)));
    for run in
        runs.into_iter().filter_map(|((_, is_wall), run)| Area::around(run).filter(|_| is_wall))
    {
        let first = mesh.vertices.len() as u32;
        for corner in lattice.corners(run) {
            mesh.colored_vertex(on_screen(place, corner), tint);
        }
        mesh.add_triangle(first, first + 1, first + 2);
        mesh.add_triangle(first, first + 2, first + 3);
    }
    mesh
}

/// Paints the markers, and a ring round each doubted cell.
fn paint_marks(ui: &Ui, puzzle: &Puzzle, doubted: &[Pos], lattice: &Lattice, place: Rect) {
    const MOST_RINGS: usize = 2000;

    let cell = |pos| {
        Rect::from_points(&lattice.corners(Area::spanning(pos, pos)).map(|it| on_screen(place, it)))
    };
    for (marker, pos) in puzzle.grid().markers() {
        let size = Vec2::splat(cell(pos).size().max_elem().max(12.0));
        paint_marker(ui, Rect::from_center_size(cell(pos).center(), size), marker, false);
    }
    for cell in doubted.iter().take(MOST_RINGS).map(|&pos| cell(pos)) {
        let radius = (0.4 * cell.size().max_elem()).max(2.0);
        ui.painter().circle_stroke(cell.center(), radius, (1.5, Theme::of(ui).warning));
    }
}

/// Shows a corner's handle, and returns where the pointer or the arrow keys have moved it to.
fn handle_ui(ui: &Ui, corner: usize, centre: Pos2) -> Option<Pos2> {
    let theme = Theme::of(ui);
    let target = Rect::from_center_size(centre, Vec2::splat(4.0 * HANDLE_RADIUS));
    let response = ui.interact(target, ui.scope_id().with(corner), Sense::drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!("import-corner", corner)));
    let keep_arrows =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, keep_arrows));
    // While it is dragged the handle is hollow, so that the picture's own corner shows through it.
    let fill = if response.dragged() { Color32::TRANSPARENT } else { theme.panel };
    ui.painter().circle(centre, HANDLE_RADIUS, fill, (2.0, theme.accent));
    focus_ring(ui, &response);
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    let nudge = vec2(
        presses(Key::ArrowRight) - presses(Key::ArrowLeft),
        presses(Key::ArrowDown) - presses(Key::ArrowUp),
    );
    let response = response.on_hover_cursor(CursorIcon::Crosshair);
    let is_moved = response.drag_delta() != Vec2::ZERO;
    let dragged = response.interact_pointer_pos().filter(|_| is_moved);
    dragged.or((response.has_focus() && nudge != Vec2::ZERO).then(|| centre + nudge))
}
