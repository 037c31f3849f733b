//! The Checks section: the checks that the puzzle fails, or that it is fair.

use eframe::egui::{Color32, Label, Response, RichText, Sense, Ui, vec2};

use super::suggestion::suggestion_ui;
use crate::solve::{Analysis, Flaw};
use crate::ui::command_ui::command_ui;
use crate::ui::cx::Cx;
use crate::ui::kit::theme::Theme;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::{focus_ring, is_hovered_or_focused, quiet_button};
use crate::words::{ToMessage as _, sentence};
use crate::workbench::commands::Command;
use crate::workbench::{Checks, Focus};

/// The most lines of failed checks. More would push the suggestion out of sight.
const MOST_LINES: usize = 4;

pub fn checks_ui(ui: &mut Ui, cx: &mut Cx, checks: &Checks, analysis: Option<&Analysis>) {
    let Some(analysis) = analysis else {
        ui.weak(tr!("solving"));
        return;
    };
    let failed = checks.failed(analysis);
    // The lines have their own id scope, so that their number does not change the buttons' ids.
    ui.push_id("failed checks", |ui| lines_ui(ui, cx, &failed));
    if failed.is_empty() && checks.wanted_level().is_none() {
        ui.spacing_mut().button_padding.x = 6.0;
        command_ui(ui, cx, Command::MakeEasier, quiet_button(ui, tr!("make-easier")));
    } else {
        ui.add_space(3.0);
        suggestion_ui(ui, cx, checks);
    }
    if cx.focus == Some(Focus::Checks) {
        // The scroll leaves extra room for the suggestion, which is still being computed.
        ui.scroll_to_rect(ui.min_rect().expand2(vec2(0.0, 60.0)), None);
    }
}

fn lines_ui(ui: &mut Ui, cx: &mut Cx, failed: &[Flaw]) {
    let theme = Theme::of(ui);
    if failed.is_empty() {
        line_ui(ui, theme.good, tr!("checks-fair"));
    }
    let shown = if failed.len() > MOST_LINES { MOST_LINES - 1 } else { MOST_LINES };
    for &flaw in failed.iter().take(shown) {
        if is_hovered_or_focused(&line_ui(ui, theme.warning, sentence(tr!(flaw.message())))) {
            cx.pointed_flaw = Some(flaw);
        }
    }
    if let Some(rest) = failed.get(shown..).filter(|rest| !rest.is_empty()) {
        let more = ui.add(Label::new(RichText::new(tr!("checks-more", more = rest.len())).weak()));
        more.on_hover_ui(|ui| {
            for flaw in rest {
                ui.label(sentence(tr!(flaw.message())));
            }
        });
    }
}

fn line_ui(ui: &mut Ui, dot: Color32, text: String) -> Response {
    let row = ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        let (_, room) = ui.allocate_space(vec2(12.0, 17.0));
        ui.painter().circle_filled(room.center(), 4.5, dot);
        ui.add(Label::new(text).wrap().sense(Sense::focusable_noninteractive()))
    });
    focus_ring(ui, &row.inner);
    row.inner
}
