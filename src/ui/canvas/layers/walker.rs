//! The player's figure on the board, which moves smoothly towards the player's position.

use eframe::egui::Context;

use crate::solve::Route;

const STEPS_PER_SECOND: f32 = 12.0;
const PICK_UP_SECONDS: f32 = 0.7;

#[derive(Default)]
pub struct Walker {
    steps: f32,
    /// The progress of each collected jewel's pick-up animation, from 0 at its start to
    /// 1 at its end.
    pub pickup_ages: Vec<f32>,
}

impl Walker {
    /// Advances the animation, and returns how many steps along `walked` to draw the walker. Steps
    /// that the player takes back are not animated.
    pub fn follow(&mut self, ctx: &Context, walked: &Route) -> f32 {
        let seconds = ctx.input(|input| input.stable_dt).min(0.05);
        let target = walked.steps() as f32;
        // The walker speeds up when it is far behind, so that a click across the maze
        // is still quick.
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
