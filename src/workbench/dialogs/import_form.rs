//! The Import dialog's choices, and the mazes that they lead to.

use std::sync::Arc;

use image::RgbaImage;

use super::{Afterwards, Placement};
use crate::editor::Editor;
use crate::format::foreign::{Alternative, ForeignMaze, ImportChoices, Lattice, Legend};
use crate::format::{Loaded, ReadError};
use crate::maze::{Maze, MazeSet, Pos};
use crate::words::msg;
use crate::workbench::files::{FileFlow, ImportSource, LeaveAction, PendingImport};
use crate::workbench::jobs::{Derived, RunOn};
use crate::workbench::{Effect, Underlay, ViewChange, Waker};

pub struct ImportForm {
    pub name: String,
    pub arrived_by: ImportSource,
    pub choices: ImportChoices,
    pub original: Arc<ForeignMaze>,
    pub result: Derived<ImportChoices, ImportPreview>,
}

#[derive(Clone, Debug)]
pub enum ImportAction {
    SetChoices(ImportChoices),
    Confirm(Placement),
}

pub struct ImportPreview {
    pub legend: Legend,
    pub mazes: Result<Loaded, ReadError>,
    /// The cells that differ from the picture.
    pub differences: Vec<Pos>,
    /// The readings that fit the picture about equally well, if there are several.
    pub alternatives: Vec<Alternative>,
    /// Where the cells lie in the picture.
    pub lattice: Option<Lattice>,
    /// The whole picture, small enough for a texture.
    pub picture: Option<Arc<RgbaImage>>,
}

impl ImportForm {
    pub fn new(PendingImport { foreign, name, by }: PendingImport, waker: &Waker) -> Self {
        let choices = ImportChoices::default();
        let result = Derived::new(waker);
        Self { name, arrived_by: by, choices, original: Arc::new(foreign), result }
    }

    pub(super) fn apply(&mut self, action: ImportAction, flow: &mut FileFlow) -> Afterwards {
        match action {
            ImportAction::SetChoices(choices) => {
                self.choices = choices;
                Afterwards::StaysOpen
            }
            ImportAction::Confirm(placement) => {
                let Some(set) = self.mazes() else { return Afterwards::StaysOpen };
                flow.outbox.underlays.extend(self.underlay(&set, flow.editor));
                self.place(set, placement, flow);
                Afterwards::Closes
            }
        }
    }

    fn underlay(&self, set: &MazeSet, editor: &Editor) -> Option<Underlay> {
        let ForeignMaze::Picture(picture) = &*self.original else { return None };
        let preview = self.result.get().ok()?;
        let picture = preview.lattice.as_ref()?.straightened(picture.pixels().ok()?);
        let grid = set.shared()[0].grid().clone();
        Some(Underlay::new(picture, grid, preview.differences.clone(), editor))
    }

    fn place(&self, set: MazeSet, placement: Placement, flow: &mut FileFlow) {
        match (placement, self.arrived_by) {
            (Placement::Append, _) => flow.editor.append(msg!("import"), set.iter().cloned()),
            (Placement::Replace, ImportSource::Open { is_loss_agreed: true }) => {
                flow.proceed(LeaveAction::Adopt(set.into()), true);
            }
            (Placement::Replace, ImportSource::Open { .. }) => {
                flow.leave_if_safe(LeaveAction::Adopt(set.into()));
            }
            (Placement::Replace, ImportSource::Import | ImportSource::Paste) => {
                flow.editor.paste_grid(&set.shared()[0]);
                if let Some(pasted) = flow.editor.selected_area() {
                    flow.outbox.effects.push(Effect::View(ViewChange::Reveal(pasted)));
                }
            }
        }
    }

    /// Returns the imported mazes. They are named after the file, and numbered if there are
    /// several.
    fn mazes(&self) -> Option<MazeSet> {
        let set = &self.result.get().ok()?.mazes.as_ref().ok()?.set;
        let named = |(maze, number): (&Maze, usize)| {
            let mut maze = maze.clone();
            maze.name = if set.len() == 1 || self.name.is_empty() {
                self.name.clone()
            } else {
                format!("{} {number}", self.name)
            };
            maze
        };
        MazeSet::new(set.iter().zip(1..).map(named)).ok()
    }

    pub(super) fn follow(&mut self) {
        let original = Arc::clone(&self.original);
        let choices = self.choices.clone();
        let run_on = RunOn::in_frame_if(
            matches!(&*original, ForeignMaze::Text { text, .. } if text.len() < 100_000),
        );
        self.result
            .follow(&self.choices, run_on, move |_| Ok(ImportPreview::new(&original, &choices)));
    }
}

impl ImportPreview {
    fn new(original: &ForeignMaze, choices: &ImportChoices) -> Self {
        let picture = match original {
            ForeignMaze::Picture(picture) => picture.thumbnail(),
            ForeignMaze::Text { .. } => None,
        };
        match original.read(choices) {
            Ok(reading) => Self {
                mazes: reading.mazes(),
                legend: reading.legend,
                differences: reading.differences,
                alternatives: reading.alternatives,
                lattice: reading.lattice,
                picture,
            },
            Err(error) => Self {
                mazes: Err(error),
                legend: Legend::default(),
                differences: Vec::new(),
                alternatives: Vec::new(),
                lattice: None,
                picture,
            },
        }
    }
}
