//! The How To dialog, which has short versions of the manual's four how-to guides.

use eframe::egui::{Label, RichText, Ui};
use enum_iterator::Sequence;

use super::buttons::DialogButton;
use crate::ui::kit::theme::{Theme, bold};
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::choice_ui;

#[derive(Clone, Copy, Default, PartialEq, Eq, Sequence)]
pub enum Guide {
    #[default]
    Draw,
    Pack,
    Tests,
    Failure,
}

impl Guide {
    fn title(self) -> String {
        match self {
            Self::Draw => tr!("how-to-draw"),
            Self::Pack => tr!("how-to-pack"),
            Self::Tests => tr!("how-to-tests"),
            Self::Failure => tr!("how-to-failure"),
        }
    }

    /// Returns the guide's steps, one on each line.
    fn steps(self) -> String {
        match self {
            Self::Draw => tr!("how-to-draw-steps"),
            Self::Pack => tr!("how-to-pack-steps"),
            Self::Tests => tr!("how-to-tests-steps"),
            Self::Failure => tr!("how-to-failure-steps"),
        }
    }
}

pub fn how_to_ui(ui: &mut Ui, guide: &mut Guide) -> Vec<DialogButton> {
    ui.heading(tr!("how-to"));
    let guides: Vec<Guide> = enum_iterator::all().collect();
    choice_ui(ui, guide, &guides, Guide::title);
    ui.separator();
    for (number, step) in (1..).zip(guide.steps().lines()) {
        ui.horizontal_top(|ui| {
            let number = RichText::new(format!("{number}")).font(bold(13.0));
            ui.add_sized([14.0, 0.0], Label::new(number.color(Theme::of(ui).accent)));
            ui.add(Label::new(step).wrap());
        });
    }
    vec![DialogButton::close()]
}
