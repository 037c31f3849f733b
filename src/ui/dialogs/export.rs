//! Choosing an export while seeing exactly what it will hold.

use std::num::NonZeroUsize;
use std::sync::Arc;

use eframe::egui::{
    ColorImage, Frame, Image, Label, RichText, ScrollArea, TextStyle, TextureHandle,
    TextureOptions, Ui, vec2,
};

use super::{Fate, answers_ui, fitting_height};
use crate::editor::{Derived, Effort};
use crate::format::{Export, ExportOptions, WriteError, rasterize};
use crate::maze::MazeSet;
use crate::maze::limits::MAX_MAZES;
use crate::ui::App;
use crate::ui::files::{self, Action, ExportRequest, Purpose};
use crate::ui::theme::{RADIUS, Theme};
use crate::ui::widgets::{choice_ui, number_ui};
use crate::words::sentence;

const PREVIEW_HEIGHT: f32 = 290.0;
const KINDS: [Export; 5] =
    [Export::JudgeInput, Export::JudgeOutput, Export::Tests, Export::Svg, Export::Png];

pub struct ExportDialog {
    request: ExportRequest,
    preview: Derived<ExportRequest, Result<Preview, WriteError>>,
    texture: Option<(ExportRequest, TextureHandle)>,
}

struct Preview {
    content: Content,
    warnings: Vec<String>,
}

enum Content {
    Lines(Vec<String>),
    Image(Arc<ColorImage>),
}

impl Preview {
    fn new(set: &MazeSet, export: Export, options: &ExportOptions) -> Result<Self, WriteError> {
        let text = |export: Export| {
            export.bytes(set, options).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
        };
        let content = if export.is_image() {
            let image =
                rasterize(&text(Export::Svg)?, |size| 2.0 * PREVIEW_HEIGHT / size.height())?;
            Content::Image(Arc::new(ColorImage::from_rgba_premultiplied(
                [image.width() as usize, image.height() as usize],
                image.data(),
            )))
        } else if export == Export::Tests {
            let files = options
                .test_files(set)?
                .into_iter()
                .map(|file| format!("──── {} ────\n{}\n", file.name, file.text));
            Content::Lines(files.collect::<String>().lines().map(str::to_owned).collect())
        } else {
            Content::Lines(text(export)?.lines().map(str::to_owned).collect())
        };
        Ok(Self { content, warnings: export.warnings(set, options) })
    }
}

impl ExportDialog {
    pub fn new(app: &App) -> Self {
        let first = ExportRequest {
            export: Export::JudgeInput,
            whole_set: true,
            cases_per_file: app.settings.cases_per_file,
            solution: false,
        };
        Self {
            request: app.files.last_request().unwrap_or(first),
            preview: Derived::new(&app.waker),
            texture: None,
        }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, app: &mut App) -> Fate {
        /// More cells than this take longer than a frame to write or solve.
        const CELLS_IN_FRAME: usize = 100_000;

        ui.heading("Export");
        self.choices_ui(ui);
        app.settings.cases_per_file = self.request.cases_per_file;

        let (request, document) = (self.request, app.editor.document());
        let (set, options) = (document.set().clone(), request.options(document));
        let is_small = set.iter().map(|maze| maze.size().cells()).sum::<usize>() <= CELLS_IN_FRAME;
        let effort = Effort::in_frame_if(is_small && !request.export.is_image());
        let work = move |_: &_| Ok(Preview::new(&set, request.export, &options));
        // A large preview cannot be cancelled, so none is begun for a number that is still changing.
        let is_wanted = is_small || app.field_in_use.is_none();
        let preview = if is_wanted { self.preview.get(&request, effort, work) } else { None };
        Frame::new()
            .fill(Theme::of(ui).field)
            .stroke((1.0, Theme::of(ui).line))
            .corner_radius(RADIUS)
            .inner_margin(10)
            .show(ui, |ui| {
                let height = fitting_height(ui, PREVIEW_HEIGHT, 305.0);
                ui.set_min_size(vec2(ui.available_width(), height));
                match preview.as_deref() {
                    Some(Ok(preview)) => self.content_ui(ui, &preview.content, height),
                    Some(Err(error)) => {
                        _ = ui.colored_label(Theme::of(ui).danger, sentence(error) + ".")
                    }
                    None => _ = ui.weak("Working…"),
                }
            });
        let ready = preview.as_deref().and_then(|preview| preview.as_ref().ok());
        warnings_ui(ui, ready.filter(|_| !request.export.is_image()));

        let can_copy = ready.is_some() && !matches!(request.export, Export::Tests | Export::Png);
        let labels: &[&str] = if can_copy {
            &["Export to File…", "Copy to Clipboard", "Cancel"]
        } else {
            &["Export to File…", "Cancel"]
        };
        let answer = answers_ui(ui, labels, !matches!(preview.as_deref(), Some(Err(_))));
        match answer {
            Some(0) => files::act(app, Action::Pick(Purpose::Export(request))),
            Some(1) if can_copy => files::export(app, request, None),
            _ => {}
        }
        Fate::close_if(answer.is_some())
    }

    fn choices_ui(&mut self, ui: &mut Ui) {
        let request = &mut self.request;
        choice_ui(ui, &mut request.export, &KINDS, Export::label);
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
                let cases = number_ui(
                    ui,
                    "Cases to a file",
                    request.cases_per_file.get() as u32,
                    1..=MAX_MAZES as u32,
                    56.0,
                );
                request.cases_per_file = cases
                    .and_then(|cases| NonZeroUsize::new(cases as usize))
                    .unwrap_or(request.cases_per_file);
                ui.weak("cases to a file");
            }
        });
    }

    fn content_ui(&mut self, ui: &mut Ui, content: &Content, height: f32) {
        match content {
            Content::Lines(lines) => lines_ui(ui, "text", height, lines.len(), |index| {
                RichText::new(&lines[index]).monospace()
            }),
            Content::Image(image) => {
                self.texture.take_if(|(request, _)| *request != self.request);
                let (_, texture) = self.texture.get_or_insert_with(|| {
                    (
                        self.request,
                        ui.ctx().load_texture("sheet", Arc::clone(image), TextureOptions::LINEAR),
                    )
                });
                let sheet = Image::new(&*texture)
                    .max_size(vec2(ui.available_width(), height))
                    .alt_text("The sheet");
                ui.vertical_centered(|ui| ui.add(sheet));
            }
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
