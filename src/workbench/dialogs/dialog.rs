//! The open dialog, and the dispatch of each dialog action to its form.

use super::{
    Afterwards, DetailsAction, ExportAction, ExportForm, GenerateAction, GenerateForm,
    ImportAction, ImportForm,
};
use crate::maze::{Anchor, SetDetails, Size};
use crate::workbench::files::FileFlow;

pub enum Dialog {
    Export(ExportForm),
    Generate(GenerateForm),
    Import(ImportForm),
    /// The dialog that edits the set's title, intro and other details.
    Details(SetDetails),
    Resize,
    Palette,
    HowTo,
    Shortcuts,
    About,
}

#[derive(Clone, Debug)]
pub enum DialogAction {
    Close,
    Export(ExportAction),
    Generate(GenerateAction),
    Import(ImportAction),
    Details(DetailsAction),
    Resize { size: Size, anchor: Anchor },
}

impl Dialog {
    pub(in crate::workbench) fn apply(
        &mut self,
        action: DialogAction,
        flow: &mut FileFlow,
    ) -> Afterwards {
        use DialogAction as A;
        match (self, action) {
            (_, A::Close) => Afterwards::Closes,
            (Self::Export(form), A::Export(action)) => form.apply(action, flow),
            (Self::Generate(form), A::Generate(action)) => form.apply(action, flow),
            (Self::Import(form), A::Import(action)) => form.apply(action, flow),
            (Self::Details(shown), A::Details(action)) => action.apply(shown, flow.editor),
            (Self::Resize, A::Resize { size, anchor }) => {
                flow.editor.resize(size, anchor);
                Afterwards::Closes
            }
            // The action's own dialog closed earlier in the same frame.
            _ => Afterwards::StaysOpen,
        }
    }

    /// Updates the dialog's preview to match the dialog's settings.
    pub(in crate::workbench) fn follow(&mut self) {
        match self {
            Self::Export(form) => form.follow(),
            Self::Generate(form) => form.follow(),
            Self::Import(form) => form.follow(),
            Self::Details(_)
            | Self::Resize
            | Self::Palette
            | Self::HowTo
            | Self::Shortcuts
            | Self::About => {}
        }
    }
}
