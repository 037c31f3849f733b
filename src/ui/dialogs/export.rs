//! The Export dialog.

use std::sync::Arc;

use clap::ValueEnum as _;
use eframe::egui::emath::GuiRounding as _;
use eframe::egui::{
    Checkbox, ColorImage, Grid, Image, Rect, TextureHandle, TextureOptions, Ui, UiBuilder,
};
use resvg::tiny_skia::Pixmap;

use super::buttons::DialogButton;
use super::details::{handout_fields_ui, title_ui};
use super::preview::{form_beside_preview, lines_ui, message_ui};
use crate::export::{
    Audience, Export, ExportError, ExportFormat, ExportWarning, Layout, Paper, PerPage,
};
use crate::maze::SetDetails;
use crate::maze::limits::MAX_MAZES;
use crate::picture::Icon;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{NumberField, caption, choice_ui, icon_button_ui};
use crate::words::ToMessage;
use crate::workbench::DialogAction;
use crate::workbench::dialogs::{ExportAction, ExportForm, Preview, PreviewContent};

/// The texture of the preview on show.
#[derive(Default)]
pub struct PreviewTexture(Option<(Arc<Result<Preview, ExportError>>, TextureHandle)>);

pub fn export_ui(
    ui: &mut Ui,
    cx: &mut Cx,
    form: &ExportForm,
    texture: &mut PreviewTexture,
) -> Vec<DialogButton> {
    let theme = Theme::of(ui);
    let preview = form.preview.get_or_last().map(|preview| &**preview);
    let mut export = form.request.export.clone();
    let mut view = form.view;
    let format = form.request.export.format;
    let mut room = form_beside_preview(ui, tr!("export"), |ui| {
        choices_ui(ui, &mut export, &form.request.selected);
        let mut details = SetDetails::clone(&form.request.details);
        set_details_ui(ui, &export, &mut details);
        if details != *form.request.details {
            cx.dialog(DialogAction::Export(ExportAction::SetDetails(details)));
        }
        if let Ok(Ok(preview)) = preview
            && !format.is_for(Audience::Players)
        {
            ui.add_space(4.0);
            warnings_ui(ui, &preview.warnings, format);
        }
    });
    if export.format != format {
        cx.dialog(DialogAction::Export(ExportAction::ChooseFormat(export.format)));
    } else if export != form.request.export {
        cx.dialog(DialogAction::Export(ExportAction::SetOptions(export)));
    }
    let mut inside = room.max_rect().shrink(10.0);
    // A handout's warnings go above the preview, since its long form would push them out of view.
    if let Ok(Ok(preview)) = preview
        && format.is_for(Audience::Players)
    {
        let mut above = room.new_child(UiBuilder::new().id_salt("pager").max_rect(inside));
        pager_ui(&mut above, &mut view.page, preview.pages);
        warnings_ui(&mut above, &preview.warnings, format);
        inside.min.y = above.cursor().top().min(inside.center().y);
    }
    let pixels = (inside.size() * ui.pixels_per_point()).floor();
    view.pixels = [pixels.x, pixels.y].map(|side| side as u32);
    if view != form.view {
        cx.dialog(DialogAction::Export(ExportAction::SetView(view)));
    }
    match form.preview.get_or_last() {
        Ok(shared) => match &**shared {
            Ok(Preview { content, .. }) => {
                let mut inside = room.new_child(UiBuilder::new().max_rect(inside));
                match content {
                    PreviewContent::Lines(lines) => lines_ui(&mut inside, lines),
                    PreviewContent::Image(pixels) => texture.show(&mut inside, shared, pixels),
                }
            }
            Err(error) => message_ui(&mut room, tr!(error.sentence()), theme.danger),
        },
        Err(not_ready) => message_ui(&mut room, tr!(not_ready), theme.weak),
    }

    let is_possible = !matches!(preview, Ok(Err(_)));
    let answer = |label, action| DialogButton::of_dialog(label, action).enabled_if(is_possible);
    let mut answers = vec![
        answer(tr!("export-to-file"), DialogAction::Export(ExportAction::ToFile)),
        DialogButton::cancel(),
    ];
    if format.spec().can_be_copied {
        answers.insert(
            1,
            answer(tr!("export-to-clipboard"), DialogAction::Export(ExportAction::ToClipboard)),
        );
    }
    answers
}

/// Shows the choice of format and its options. `selected` holds the indices of the mazes that are
/// selected in the list.
fn choices_ui(ui: &mut Ui, export: &mut Export, selected: &[usize]) {
    use ExportFormat::{Booklet, JudgeInput, JudgeOutput, Page, Png, Ron, Svg, Tests};
    for (audience, title) in
        [(Audience::Judge, tr!("export-for-judge")), (Audience::Players, tr!("export-for-players"))]
    {
        ui.label(caption(ui, title));
        let formats: Vec<ExportFormat> =
            enum_iterator::all::<ExportFormat>().filter(|format| format.is_for(audience)).collect();
        choice_ui(ui, &mut export.format, &formats, |format| tr!(format.spec().label));
    }
    ui.separator();
    Grid::new("export options").num_columns(2).spacing([10.0, 8.0]).show(ui, |ui| {
        if !export.format.spec().is_image {
            ui.label(tr!("mazes"));
            let mut is_partial = export.only.is_some();
            let label = |is_partial| {
                if is_partial {
                    tr!("export-selected", mazes = selected.len())
                } else {
                    tr!("export-all")
                }
            };
            choice_ui(ui, &mut is_partial, &[false, true], label);
            export.only = is_partial.then(|| selected.to_vec());
            ui.end_row();
        }
        match export.format {
            Tests => tests_ui(ui, export),
            Booklet => booklet_ui(ui, export),
            _ => {}
        }
    });
    match export.format {
        Tests => _ = ui.weak(layout_help(export.layout)),
        Booklet => {
            ui.add_enabled(
                !export.answers_only,
                Checkbox::new(&mut export.cover, tr!("export-cover")),
            );
            ui.label(caption(ui, tr!("handout-answers")));
            answers_ui(ui, export);
        }
        Svg | Png => _ = ui.checkbox(&mut export.solution, tr!("export-solution")),
        Page => _ = ui.weak(tr!("export-page-help")),
        Ron | JudgeInput | JudgeOutput => {}
    }
}

/// Shows fields for the set's details that appear in this export.
fn set_details_ui(ui: &mut Ui, export: &Export, details: &mut SetDetails) {
    let is_kattis = (export.format, export.layout) == (ExportFormat::Tests, Layout::Kattis);
    if export.format.is_for(Audience::Players) || is_kattis {
        ui.label(caption(ui, tr!("export-saved-with-set")));
        title_ui(ui, &mut details.title);
    }
    if export.format.is_for(Audience::Players) {
        handout_fields_ui(ui, details, 2);
    }
}

fn tests_ui(ui: &mut Ui, options: &mut Export) {
    ui.label(tr!("cases-per-file"));
    NumberField::new(tr!("cases-per-file"), 1..=MAX_MAZES as u32, 56.0)
        .edit(ui, &mut options.cases_per_file);
    ui.end_row();
    ui.label(tr!("layout"));
    let mut chosen = options.layout;
    choice_ui(ui, &mut chosen, Layout::value_variants(), |layout| match layout {
        Layout::Flat => tr!("layout-flat"),
        Layout::Hydro => tr!("layout-hydro"),
        Layout::Kattis => tr!("layout-kattis"),
    });
    options.set_layout(chosen);
    ui.end_row();
    if options.states_limits() {
        ui.label(tr!("export-limits"));
        ui.horizontal(|ui| {
            NumberField::new(tr!("time-limit"), 10..=600_000, 56.0)
                .edit(ui, &mut options.time_limit_ms);
            ui.weak(tr!("unit-milliseconds"));
            NumberField::new(tr!("memory-limit"), 1..=16_384, 56.0)
                .edit(ui, &mut options.memory_limit_mb);
            ui.weak(tr!("unit-megabytes"));
        });
        ui.end_row();
    }
}

fn layout_help(layout: Layout) -> String {
    match layout {
        Layout::Flat => tr!("layout-flat-help"),
        Layout::Hydro => tr!("layout-hydro-help"),
        Layout::Kattis => tr!("layout-kattis-help"),
    }
}

fn booklet_ui(ui: &mut Ui, options: &mut Export) {
    ui.label(tr!("puzzles-per-page"));
    choice_ui(ui, &mut options.per_page, PerPage::value_variants(), |count| {
        (count as u8).to_string()
    });
    ui.end_row();
    ui.label(tr!("paper"));
    choice_ui(ui, &mut options.paper, Paper::value_variants(), |paper| match paper {
        Paper::A4 => tr!("paper-a4"),
        Paper::Letter => tr!("paper-letter"),
    });
    ui.end_row();
}

fn answers_ui(ui: &mut Ui, options: &mut Export) {
    #[derive(Clone, Copy, PartialEq)]
    enum Answers {
        None,
        AtTheBack,
        OwnFile,
    }

    let mut answers = match options {
        Export { answers_only: true, .. } => Answers::OwnFile,
        Export { solution: true, .. } => Answers::AtTheBack,
        _ => Answers::None,
    };
    let choices = [Answers::None, Answers::AtTheBack, Answers::OwnFile];
    choice_ui(ui, &mut answers, &choices, |choice| match choice {
        Answers::None => tr!("export-no-answers"),
        Answers::AtTheBack => tr!("export-answers"),
        Answers::OwnFile => tr!("export-answers-only"),
    });
    options.solution = answers == Answers::AtTheBack;
    options.answers_only = answers == Answers::OwnFile;
    if options.answers_only {
        ui.weak(tr!("export-answers-only-help"));
    }
}

fn pager_ui(ui: &mut Ui, page: &mut usize, pages: usize) {
    *page = (*page).min(pages - 1);
    if pages > 1 {
        ui.horizontal(|ui| {
            if icon_button_ui(ui, Icon::LEFT, tr!("previous-page")).clicked() {
                *page = (*page + pages - 1) % pages;
            }
            ui.weak(tr!("preview-page", pages, page = *page + 1));
            if icon_button_ui(ui, Icon::RIGHT, tr!("next-page")).clicked() {
                *page = (*page + 1) % pages;
            }
        });
    }
}

impl PreviewTexture {
    /// Shows the preview image at its exact pixel size, since any scaling would blur it.
    fn show(&mut self, ui: &mut Ui, preview: &Arc<Result<Preview, ExportError>>, pixels: &Pixmap) {
        self.0.take_if(|(shown, _)| !Arc::ptr_eq(shown, preview));
        let (_, texture) = &*self.0.get_or_insert_with(|| {
            let size = [pixels.width() as usize, pixels.height() as usize];
            let image = ColorImage::from_rgba_premultiplied(size, pixels.data());
            (Arc::clone(preview), ui.ctx().load_texture("sheet", image, TextureOptions::NEAREST))
        });
        let size = texture.resolution_vec2() / ui.pixels_per_point();
        let corner = (ui.max_rect().center() - size / 2.0).round_to_pixels(ui.pixels_per_point());
        let image = Image::new(texture).fit_to_exact_size(size).alt_text(tr!("preview"));
        ui.put(Rect::from_min_size(corner, size), image);
    }
}

fn warnings_ui(ui: &mut Ui, warnings: &[ExportWarning], format: ExportFormat) {
    const MOST_SHOWN: usize = 20;

    let theme = Theme::of(ui);
    if warnings.is_empty() && format.is_for(Audience::Judge) {
        ui.colored_label(theme.good, tr!("export-fits"));
    }
    for warning in warnings.iter().take(MOST_SHOWN) {
        ui.colored_label(theme.warning, tr!(warning.sentence()));
    }
    if warnings.len() > MOST_SHOWN {
        ui.weak(tr!("and-more", more = warnings.len() - MOST_SHOWN));
    }
}
