//! The walker on the board, which catches up with the game smoothly.

use eframe::egui::Context;

use crate::solve::Route;

const STEPS_PER_SECOND: f32 = 12.0;
const PICK_UP_SECONDS: f32 = 0.7;

#[derive(Default)]
pub struct Walker {
    steps: f32,
    /// For each jewel that it has passed: from 0, to 1 when its effect is over.
    pub pickup_ages: Vec<f32>,
}

impl Walker {
    /// Returns how far along `walked` to draw it. Steps taken back are gone at once.
    pub fn follow(&mut self, ctx: &Context, walked: &Route) -> f32 {
        let (seconds, target) =
            (ctx.input(|input| input.stable_dt).min(0.05), walked.steps() as f32);
        // The further behind, the faster, so that a click across the maze takes no longer.
        let speed = STEPS_PER_SECOND.max(5.0 * (target - self.steps));
        self.steps = (self.steps + speed * seconds).min(target);
        let passed = walked.pickups().iter().filter(|pickup| pickup.step as f32 <= self.steps);
        self.pickup_ages.resize(passed.count(), 0.0);
        for age in &mut self.pickup_ages {
            *age += seconds / PICK_UP_SECONDS;
        }
        if self.steps < target || self.pickup_ages.iter().any(|&age| age < 1.0) {
            ctx.request_repaint();
        }
        self.steps
    }
}
