//! Choosing an export while seeing exactly what it will hold.

use std::num::NonZeroUsize;

use eframe::egui::{
    ColorImage, Frame, Image, Label, RichText, ScrollArea, TextStyle, TextureHandle,
    TextureOptions, Ui, vec2,
};

use super::answers::{Answer, answers_ui, fitting_height};
use crate::format::{Audience, Export};
use crate::maze::limits::MAX_MAZES;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::{RADIUS, Theme};
use crate::ui::kit::widgets::{NumberField, choice_ui};
use crate::words::sentence;
use crate::workbench::dialogs::{ExportForm, Preview, PreviewContent};
use crate::workbench::files::ExportRequest;
use crate::workbench::{Action, DialogAction};

const PREVIEW_HEIGHT: f32 = 290.0;

#[derive(Default)]
pub struct ExportState {
    sheet: Option<Sheet>,
}

struct Sheet {
    request: ExportRequest,
    texture: TextureHandle,
}

pub fn export_ui(ui: &mut Ui, cx: &mut Cx, form: &ExportForm, state: &mut ExportState) {
    let theme = Theme::of(ui);
    ui.heading("Export");
    let mut request = form.request;
    choices_ui(ui, &mut request);
    if request != form.request {
        cx.send(Action::Dialog(DialogAction::SetExport(request)));
    }

    let preview = form.preview().map(|preview| &**preview);
    let frame = Frame::new().fill(theme.field).stroke((1.0, theme.line)).corner_radius(RADIUS);
    frame.inner_margin(10).show(ui, |ui| {
        let height = fitting_height(ui, PREVIEW_HEIGHT, 305.0);
        ui.set_min_size(vec2(ui.available_width(), height));
        match &preview {
            Ok(Ok(preview)) => content_ui(ui, state, form.request, &preview.content, height),
            Ok(Err(error)) => _ = ui.colored_label(theme.danger, sentence(error) + "."),
            Err(unready) => _ = ui.weak(unready.to_string()),
        }
    });
    let spec = form.request.export.spec();
    warnings_ui(
        ui,
        match &preview {
            Ok(Ok(preview)) if spec.audience == Audience::Judge => Some(preview),
            _ => None,
        },
    );

    let is_possible = !matches!(preview, Ok(Err(_)));
    let mut answers = vec![
        Answer::of_dialog("Export to File…", DialogAction::ExportToFile).enabled_if(is_possible),
    ];
    if spec.is_text {
        let copy = Answer::of_dialog("Copy to Clipboard", DialogAction::ExportToClipboard);
        answers.push(copy.enabled_if(is_possible));
    }
    answers.push(Answer::cancel());
    answers_ui(ui, cx, &answers);
}

fn choices_ui(ui: &mut Ui, request: &mut ExportRequest) {
    let is_offered = |export: &Export| export.spec().audience != Audience::Editor;
    let exports: Vec<Export> = enum_iterator::all().filter(is_offered).collect();
    choice_ui(ui, &mut request.export, &exports, |export| export.spec().label);
    ui.horizontal(|ui| {
        if request.export.is_image() {
            return choice_ui(ui, &mut request.solution, &[false, true], |solution| {
                if solution { "With the solution" } else { "Puzzle sheet" }
            });
        }
        choice_ui(ui, &mut request.whole_set, &[true, false], |whole| {
            if whole { "Whole set" } else { "This maze" }
        });
        if request.export == Export::Tests {
            ui.add_space(16.0);
            let field = NumberField::new("Cases to a file", 1..=MAX_MAZES as u32, 56.0);
            let cases = field.show(ui, request.cases_per_file.get() as u32);
            if let Some(cases) = cases.and_then(|cases| NonZeroUsize::new(cases as usize)) {
                request.cases_per_file = cases;
            }
            ui.weak("cases to a file");
        }
    });
}

fn content_ui(
    ui: &mut Ui,
    state: &mut ExportState,
    request: ExportRequest,
    content: &PreviewContent,
    height: f32,
) {
    match content {
        PreviewContent::Lines(lines) => lines_ui(ui, "text", height, lines.len(), |index| {
            RichText::new(&lines[index]).monospace()
        }),
        PreviewContent::Image(pixels) => {
            if state.sheet.as_ref().is_some_and(|sheet| sheet.request != request) {
                state.sheet = None;
            }
            let sheet = state.sheet.get_or_insert_with(|| {
                let size = [pixels.width() as usize, pixels.height() as usize];
                let image = ColorImage::from_rgba_premultiplied(size, pixels.data());
                Sheet {
                    request,
                    texture: ui.ctx().load_texture("sheet", image, TextureOptions::LINEAR),
                }
            });
            let image = Image::new(&sheet.texture).max_size(vec2(ui.available_width(), height));
            ui.vertical_centered(|ui| ui.add(image.alt_text("The sheet")));
        }
    }
}

fn warnings_ui(ui: &mut Ui, preview: Option<&Preview>) {
    const HEIGHT: f32 = 48.0;

    let theme = Theme::of(ui);
    ui.scope(|ui| {
        ui.set_min_height(HEIGHT);
        match preview.map(|preview| &preview.warnings[..]) {
            None => {}
            Some([]) => _ = ui.colored_label(theme.good, "✓ Within the judge's limits"),
            Some(warnings) => lines_ui(ui, "warnings", HEIGHT, warnings.len(), |index| {
                RichText::new(sentence(&warnings[index]) + ".").color(theme.warning)
            }),
        }
    });
}

/// Lays out only the lines in view.
fn lines_ui(ui: &mut Ui, name: &str, height: f32, count: usize, line: impl Fn(usize) -> RichText) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let row_height =
        ui.text_style_height(&TextStyle::Body).max(ui.text_style_height(&TextStyle::Monospace));
    let area = ScrollArea::both()
        .id_salt(name)
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink(false);
    area.show_rows(ui, row_height, count, |ui, rows| {
        for index in rows {
            ui.add(Label::new(line(index).line_height(Some(row_height))).extend());
        }
    });
}
