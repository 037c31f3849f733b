//! Which dialog is open.

use super::{ExportForm, GenerateForm, ImportForm, TuneForm};

pub enum Dialog {
    Export(ExportForm),
    Generate(GenerateForm),
    Import(ImportForm),
    Tune(TuneForm),
    Resize,
    Palette,
    Shortcuts,
    About,
}
