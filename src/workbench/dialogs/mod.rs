//! The dialogs that the user opens, and the previews that they wait for.

mod actions;
mod dialog;
mod export_form;
mod generate_form;
mod import_form;
mod offer;
mod tune_form;

pub use dialog::Dialog;
pub use export_form::{ExportForm, Preview, PreviewContent, PreviewView};
pub use generate_form::GenerateForm;
pub use import_form::{ImportForm, ImportPreview};
pub use offer::{Offer, Offers, Placement};
pub use tune_form::TuneForm;
