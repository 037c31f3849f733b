//! Delays input events so that typed text and a change of focus never fall in the same frame.
//!
//! egui moves the focus before a field reads the frame's text, and a field takes text only once it
//! has had the focus for a frame. So "341", Tab, "20" in one frame would lose all five digits.

use std::collections::VecDeque;

use eframe::egui::{Context, Event, Key, Plugin, RawInput};

/// The number of frames that typing waits after the focus moves: one for the field to get the
/// focus, and one for the field to select its text.
const FRAMES_TO_SETTLE: u8 = 2;

#[derive(Default)]
pub struct Pacing {
    waiting: VecDeque<Event>,
    unsettled_frames: u8,
}

impl Plugin for Pacing {
    fn debug_name(&self) -> &'static str {
        "pacing"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.waiting.extend(input.events.drain(..));
        self.unsettled_frames = self.unsettled_frames.saturating_sub(1);
        let mut has_typed = false;
        while let Some(event) = self.waiting.front() {
            // A key event comes just before the text event that it produces.
            let types = matches!(
                (event, self.waiting.get(1)),
                (Event::Text(_), _) | (Event::Key { pressed: true, .. }, Some(Event::Text(_)))
            );
            let is_tab = matches!(event, Event::Key { key: Key::Tab, pressed: true, .. });
            let moves_focus = is_tab
                || matches!(
                    event,
                    Event::PointerButton { .. } | Event::Key { key: Key::Enter, pressed: true, .. }
                );
            if (types || is_tab) && self.unsettled_frames > 0 || moves_focus && has_typed {
                ctx.request_repaint();
                break;
            }
            has_typed |= types;
            if moves_focus {
                self.unsettled_frames = FRAMES_TO_SETTLE;
            }
            input.events.extend(self.waiting.pop_front());
        }
    }
}
