//! Choosing an export while seeing exactly what it will hold.

use std::num::NonZeroUsize;
use std::sync::Arc;

use clap::ValueEnum as _;
use eframe::egui::emath::GuiRounding as _;
use eframe::egui::{
    ColorImage, Grid, Image, Label, Rect, RichText, ScrollArea, TextStyle, TextureHandle,
    TextureOptions, Ui, UiBuilder,
};
use resvg::tiny_skia::Pixmap;

use super::answers::{Answer, answers_ui};
use super::preview::{form_beside_preview, message_ui};
use crate::export::{Audience, Export, ExportOptions, Layout, Paper, PerPage};
use crate::format::WriteError;
use crate::maze::limits::MAX_MAZES;
use crate::picture::Icon;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::widgets::{NumberField, caption, choice_ui, icon_button_ui, text_field_ui};
use crate::words::sentence;
use crate::workbench::dialogs::{ExportForm, Preview, PreviewContent};
use crate::workbench::files::ExportRequest;
use crate::workbench::{Action, DialogAction};

#[derive(Default)]
pub struct ExportState {
    sheet: Option<Sheet>,
}

struct Sheet {
    of: Arc<Result<Preview, WriteError>>,
    texture: TextureHandle,
}

struct LayoutWords {
    name: &'static str,
    purpose: &'static str,
}

pub fn export_ui(ui: &mut Ui, cx: &mut Cx, form: &ExportForm, state: &mut ExportState) {
    let theme = Theme::of(ui);
    let preview = form.preview().map(|preview| &**preview);
    let (mut request, spec) = (form.request.clone(), form.request.export.spec());
    let mut view = form.view;
    let mut room = form_beside_preview(ui, "Export", |ui| {
        choices_ui(ui, &mut request);
        if let Ok(Ok(preview)) = preview {
            pager_ui(ui, &mut view.page, preview.pages);
            ui.add_space(4.0);
            warnings_ui(ui, &preview.warnings, spec.audience);
        }
    });
    if request != form.request {
        cx.send(Action::Dialog(DialogAction::SetExport(request)));
    }
    let inside = room.max_rect().shrink(10.0);
    let pixels = (inside.size() * ui.pixels_per_point()).floor();
    view.pixels = [pixels.x, pixels.y].map(|side| side as u32);
    if view != form.view {
        cx.send(Action::Dialog(DialogAction::SetPreviewView(view)));
    }
    match form.preview() {
        Ok(shared) => match &**shared {
            Ok(Preview { content, .. }) => {
                let mut inside = room.new_child(UiBuilder::new().max_rect(inside));
                match content {
                    PreviewContent::Lines(lines) => lines_ui(&mut inside, lines),
                    PreviewContent::Image(pixels) => state.sheet_ui(&mut inside, shared, pixels),
                }
            }
            Err(error) => message_ui(&mut room, sentence(error) + ".", theme.danger),
        },
        Err(unready) => message_ui(&mut room, unready.to_string(), theme.weak),
    }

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

fn choices_ui(ui: &mut Ui, ExportRequest { export, whole_set, options }: &mut ExportRequest) {
    let groups = [
        ("For the judge", &[Audience::Judge][..]),
        ("For players", &[Audience::Players, Audience::Eye]),
    ];
    for (title, audiences) in groups {
        let exports: Vec<Export> = enum_iterator::all::<Export>()
            .filter(|it| audiences.contains(&it.spec().audience))
            .collect();
        ui.label(caption(ui, title));
        choice_ui(ui, export, &exports, |export| export.spec().label);
    }
    ui.separator();
    Grid::new("export options").num_columns(2).spacing([10.0, 8.0]).show(ui, |ui| {
        if !export.is_image() {
            ui.label("Mazes");
            let label = |whole| if whole { "Whole set" } else { "This maze" };
            choice_ui(ui, whole_set, &[true, false], label);
            ui.end_row();
        }
        match export {
            Export::Tests => tests_ui(ui, options),
            Export::Booklet => booklet_ui(ui, options),
            Export::Page => title_ui(ui, options),
            _ => {}
        }
    });
    match export {
        Export::Tests => _ = ui.weak(layout_words(options.layout).purpose),
        Export::Booklet => _ = ui.checkbox(&mut options.solution, "Answers at the back"),
        Export::Svg | Export::Png => _ = ui.checkbox(&mut options.solution, "With the solution"),
        Export::Page => {
            _ = ui.weak("One file that plays in any browser. It holds no routes or notes.")
        }
        Export::Ron | Export::JudgeInput | Export::JudgeOutput => {}
    }
}

fn title_ui(ui: &mut Ui, options: &mut ExportOptions) {
    ui.label("Title");
    text_field_ui(ui, "Title", "Title", &mut options.title, ui.available_width());
    ui.end_row();
}

fn tests_ui(ui: &mut Ui, options: &mut ExportOptions) {
    ui.label("To a file");
    let field = NumberField::new("Cases to a file", 1..=MAX_MAZES as u32, 56.0);
    let cases = field.show(ui, options.cases_per_file.get() as u32);
    if let Some(cases) = cases.and_then(|cases| NonZeroUsize::new(cases as usize)) {
        options.cases_per_file = cases;
    }
    ui.end_row();
    ui.label("Layout");
    choice_ui(ui, &mut options.layout, Layout::value_variants(), |it| layout_words(it).name);
    ui.end_row();
    if options.layout == Layout::Kattis {
        title_ui(ui, options);
    }
}

fn layout_words(layout: Layout) -> LayoutWords {
    let (name, purpose) = match layout {
        Layout::Flat => ("Flat", "1.in, 1.out and so on, as most judges take them."),
        Layout::Hydro => ("Hydro", "The tests, and their limits in config.yaml."),
        Layout::Kattis => ("Kattis", "A package with a statement, a validator and a solution."),
    };
    LayoutWords { name, purpose }
}

fn booklet_ui(ui: &mut Ui, options: &mut ExportOptions) {
    title_ui(ui, options);
    ui.label("To a page");
    choice_ui(ui, &mut options.per_page, PerPage::value_variants(), |count| match count {
        PerPage::One => "1",
        PerPage::Two => "2",
        PerPage::Four => "4",
        PerPage::Six => "6",
    });
    ui.end_row();
    ui.label("Paper");
    choice_ui(ui, &mut options.paper, Paper::value_variants(), |paper| match paper {
        Paper::A4 => "A4",
        Paper::Letter => "Letter",
    });
    ui.end_row();
}

fn pager_ui(ui: &mut Ui, page: &mut usize, pages: usize) {
    *page = (*page).min(pages - 1);
    if pages > 1 {
        ui.horizontal(|ui| {
            if icon_button_ui(ui, Icon::LEFT, "Previous page").clicked() {
                *page = (*page + pages - 1) % pages;
            }
            ui.weak(format!("Preview {} of {pages}", *page + 1));
            if icon_button_ui(ui, Icon::RIGHT, "Next page").clicked() {
                *page = (*page + 1) % pages;
            }
        });
    }
}

impl ExportState {
    /// Pixel for pixel, since any scaling would blur it.
    fn sheet_ui(&mut self, ui: &mut Ui, of: &Arc<Result<Preview, WriteError>>, pixels: &Pixmap) {
        self.sheet.take_if(|sheet| !Arc::ptr_eq(&sheet.of, of));
        let sheet = self.sheet.get_or_insert_with(|| {
            let size = [pixels.width() as usize, pixels.height() as usize];
            let image = ColorImage::from_rgba_premultiplied(size, pixels.data());
            Sheet {
                of: Arc::clone(of),
                texture: ui.ctx().load_texture("sheet", image, TextureOptions::NEAREST),
            }
        });
        let size = sheet.texture.resolution_vec2() / ui.pixels_per_point();
        let corner = (ui.max_rect().center() - size / 2.0).round_to_pixels(ui.pixels_per_point());
        let image = Image::new(&sheet.texture).fit_to_exact_size(size).alt_text("The sheet");
        ui.put(Rect::from_min_size(corner, size), image);
    }
}

fn warnings_ui(ui: &mut Ui, warnings: &[String], audience: Audience) {
    const MOST_SHOWN: usize = 20;

    let theme = Theme::of(ui);
    if warnings.is_empty() && audience == Audience::Judge {
        ui.colored_label(theme.good, "✓ Within the judge's limits");
    }
    for warning in warnings.iter().take(MOST_SHOWN) {
        ui.colored_label(theme.warning, sentence(warning) + ".");
    }
    if warnings.len() > MOST_SHOWN {
        ui.weak(format!("And {} more.", warnings.len() - MOST_SHOWN));
    }
}

/// Lays out only the lines in view.
fn lines_ui(ui: &mut Ui, lines: &[String]) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let row_height = ui.text_style_height(&TextStyle::Monospace);
    ScrollArea::both().auto_shrink(false).show_rows(ui, row_height, lines.len(), |ui, rows| {
        for line in &lines[rows] {
            ui.add(
                Label::new(RichText::new(line).monospace().line_height(Some(row_height))).extend(),
            );
        }
    });
}
