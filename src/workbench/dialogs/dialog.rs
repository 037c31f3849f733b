//! Which dialog is open.

use super::{ExportForm, GenerateForm, ImportForm};

pub enum Dialog {
    Export(ExportForm),
    Generate(GenerateForm),
    Import(ImportForm),
    Resize,
    Palette,
    Shortcuts,
    About,
}
