//! The note for a new user: the rules, and three things to try.

use eframe::egui::{Frame, Label, Margin, RichText, Ui};

use crate::picture::Icon;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::{Theme, bold};
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{from_right, icon_button_ui};
use crate::workbench::{Action, FirstStep, Setting};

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
            if from_right(ui, |ui| icon_button_ui(ui, Icon::CLOSE, tr!("close-note"))).clicked() {
                cx.send(Action::Set(Setting::CloseGettingStarted));
            }
        });
        ui.label(tr!("rules-in-brief"));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 16.0;
            for step in enum_iterator::all() {
                let is_tried = !cx.workbench.settings().steps_to_try.contains(&step);
                let (mark, color) =
                    if is_tried { ('✓', theme.good) } else { ('○', theme.accent) };
                ui.add(
                    Label::new(RichText::new(format!("{mark} {}", invitation(step))).color(color))
                        .extend(),
                );
            }
        });
    });
}

fn invitation(step: FirstStep) -> String {
    match step {
        FirstStep::PaintWall => tr!("try-wall"),
        FirstStep::ChangeBudget => tr!("try-budget"),
        FirstStep::Play => tr!("try-play"),
    }
}
