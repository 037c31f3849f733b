//! All that the window knows, with no window.
//!
//! [`Workbench::apply`] and [`Workbench::poll`] are the only ways to change it. What only a window
//! can do comes back out as an [`Effect`].

mod action;
mod answers;
mod apply;
pub mod command;
mod command_line;
mod command_state;
mod derived;
pub mod dialogs;
mod dispatch;
mod effect;
mod examples;
pub mod files;
mod insight;
mod job;
mod notices;
mod outbox;
mod overlay;
mod play;
mod poll;
mod scores;
mod settings;
mod spotlight;
mod state;
#[cfg(test)]
mod tests;
mod trials;
mod writer;

pub use action::{Action, DialogAction, Edit, JobResult};
pub use answers::Answers;
pub use derived::Unready;
pub use effect::{Effect, Focus, ViewChange};
pub use examples::Example;
pub use insight::{InsightAction, Replay, WallChange};
pub use job::{Job, Update, Waker};
pub use notices::NoticeId;
pub use overlay::Overlay;
pub use play::{Play, Stars};
pub use settings::{
    LEAST_WINDOW, Part, Section, Setting, Settings, SolutionSettings, ThemeChoice, WindowSettings,
};
pub use spotlight::Subject;
pub use state::{Environment, Workbench};
pub use trials::{TrialKind, Trials};
