//! Which dialog is open.

use super::{ExportForm, GenerateForm};

pub enum Dialog {
    Export(ExportForm),
    Generate(GenerateForm),
    Resize,
    Palette,
    Shortcuts,
    About,
}
