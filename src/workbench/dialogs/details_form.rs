//! The actions of the dialog for a set's title and intro.

use super::Afterwards;
use crate::editor::Editor;
use crate::maze::SetDetails;

#[derive(Clone, Debug)]
pub enum DetailsAction {
    Set(SetDetails),
    /// Gives the document the details that the dialog shows.
    Confirm,
}

impl DetailsAction {
    pub(super) fn apply(self, shown: &mut SetDetails, editor: &mut Editor) -> Afterwards {
        match self {
            Self::Set(details) => {
                *shown = details;
                Afterwards::StaysOpen
            }
            Self::Confirm => {
                editor.set_details(shown.clone());
                Afterwards::Closes
            }
        }
    }
}
