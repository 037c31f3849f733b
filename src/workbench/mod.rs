//! The editor's whole state and behaviour, apart from drawing and input.
//!
//! [`Workbench::apply`] and [`Workbench::poll`] are the only ways to change the state. Anything
//! that only a window can do is returned as an [`Effect`].

mod action;
mod answers;
mod apply;
pub mod commands;
pub mod dialogs;
mod effect;
mod examples;
pub mod files;
mod first_steps;
mod generate_settings;
mod jobs;
mod notices;
mod outbox;
mod play;
mod poll;
mod settings;
mod settings_file;
mod solution_tests;
mod state;
#[cfg(test)]
mod tests;
mod underlay;

pub use action::{Action, Edit, JobResult};
pub use answers::{Answers, Checks, ChecksAction, InsightAction, Overlay, PointedAt, Replay};
pub use dialogs::DialogAction;
pub use effect::{Effect, Focus, ViewChange};
pub use examples::Example;
pub use first_steps::FirstStep;
pub use generate_settings::GenerateSettings;
pub use jobs::{Job, NotReady, Update, Waker};
pub use notices::{Notice, NoticeId};
pub use play::{Play, Stars};
pub use settings::{
    LEAST_WINDOW, Section, Setting, Settings, SolutionSettings, ThemeChoice, ViewPart,
    WindowSettings,
};
pub use settings_file::SettingsFile;
pub use solution_tests::{Grades, SolutionTests, TestKind, with_home};
pub use state::{Environment, Workbench};
pub use underlay::Underlay;
