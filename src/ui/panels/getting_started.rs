//! The note for a new user: the rules, and three things to try.

use eframe::egui::{
    Frame, Label, Margin, Rect, RichText, Role, Sense, TextStyle, Ui, Vec2, WidgetInfo, vec2,
};

use crate::picture::Icon;
use crate::ui::cx::Cx;
use crate::ui::kit::icons::paint_icon;
use crate::ui::kit::theme::{Theme, bold};
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{from_right, icon_button_ui};
use crate::workbench::{Action, FirstStep};

pub fn getting_started_ui(ui: &mut Ui, cx: &mut Cx) {
    let theme = Theme::of(ui);
    let card =
        Frame::new().fill(theme.selected).corner_radius(8).inner_margin(Margin::symmetric(12, 8));
    card.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.spacing_mut().interact_size.y = 18.0;
        ui.spacing_mut().button_padding = [2.0, 1.0].into();
        ui.horizontal(|ui| {
            ui.label(RichText::new(tr!("getting-started")).font(bold(13.0)));
            if cx.workbench.settings().steps_to_try.is_empty() {
                ui.add(
                    Label::new(RichText::new(tr!("first-steps-done")).color(theme.good)).extend(),
                );
            }
            if from_right(ui, |ui| icon_button_ui(ui, Icon::CLOSE, tr!("close-note"))).clicked() {
                cx.send(Action::CloseGettingStarted);
            }
        });
        ui.label(tr!("rules-in-brief"));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 16.0;
            for step in enum_iterator::all() {
                step_ui(ui, step, !cx.workbench.settings().steps_to_try.contains(&step));
            }
        });
    });
}

/// Shows the note as one line that holds the next step to try. Its tooltip has the rules.
pub fn getting_started_line_ui(ui: &mut Ui, cx: &mut Cx) {
    let theme = Theme::of(ui);
    let (text, color) = match cx.workbench.settings().steps_to_try.first() {
        Some(&step) => (tr!("getting-started-line", step = step_text(step)), theme.accent),
        None => (tr!("first-steps-done"), theme.good),
    };
    ui.spacing_mut().button_padding.x = 4.0;
    from_right(ui, |ui| {
        if icon_button_ui(ui, Icon::CLOSE, tr!("close-note")).clicked() {
            cx.send(Action::CloseGettingStarted);
        }
        ui.add(Label::new(RichText::new(text).color(color)).truncate())
            .on_hover_text(tr!("rules-in-brief"));
    });
}

/// Shows one step to try, with a ring or a tick. The ring is painted, since the editor's font has
/// no such glyph. It is as wide as the tick, so that ticking a step does not rewrap the note.
fn step_ui(ui: &mut Ui, step: FirstStep, is_tried: bool) {
    let color = if is_tried { Theme::of(ui).good } else { Theme::of(ui).accent };
    let words = step_text(step);
    let font = TextStyle::Body.resolve(ui.style());
    let galley = ui.painter().layout_no_wrap(words.clone(), font, color);
    let indent = vec2(Icon::SIDE + 4.0, 0.0);
    let (rect, response) = ui.allocate_exact_size(galley.size() + indent, Sense::hover());
    let mark = Rect::from_center_size(
        rect.left_center() + vec2(Icon::SIDE / 2.0, 0.0),
        Vec2::splat(Icon::SIDE),
    );
    if is_tried {
        paint_icon(ui.painter(), Icon::CHECK, mark, color);
    } else {
        ui.painter().circle_stroke(mark.center(), 5.0, (1.4, color));
    }
    ui.painter().galley(rect.min + indent, galley, color);
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_tried, &words));
}

fn step_text(step: FirstStep) -> String {
    match step {
        FirstStep::PaintWall => tr!("try-wall"),
        FirstStep::ChangeBudget => tr!("try-budget"),
        FirstStep::Play => tr!("try-play"),
    }
}
