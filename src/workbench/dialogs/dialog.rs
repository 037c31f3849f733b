//! Which dialog is open.

use super::{ExportForm, GenerateForm, ImportForm, TuneForm};
use crate::maze::SetDetails;

pub enum Dialog {
    Export(ExportForm),
    Generate(GenerateForm),
    Import(ImportForm),
    Tune(TuneForm),
    /// The set's title, intro and so on.
    Details(SetDetails),
    Resize,
    Palette,
    HowTo,
    Shortcuts,
    About,
}

impl Dialog {
    /// Brings its preview up to date with its settings.
    pub(in crate::workbench) fn follow(&mut self) {
        match self {
            Self::Export(form) => form.follow(),
            Self::Generate(form) => form.follow(),
            Self::Import(form) => form.follow(),
            Self::Tune(form) => form.follow(),
            Self::Details(_)
            | Self::Resize
            | Self::Palette
            | Self::HowTo
            | Self::Shortcuts
            | Self::About => {}
        }
    }
}
