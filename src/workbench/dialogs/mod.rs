//! The dialogs that the user opens, and the previews that they wait for.

mod answer;
mod details_form;
mod dialog;
mod export_form;
mod generate_form;
mod import_form;
mod offer;

pub use answer::{Afterwards, Placement};
pub use details_form::DetailsAction;
pub use dialog::{Dialog, DialogAction};
pub use export_form::{ExportAction, ExportForm, Preview, PreviewContent};
pub use generate_form::{GenerateAction, GenerateForm};
pub use import_form::{ImportAction, ImportForm, ImportPreview};
pub use offer::{Offer, Offers};
