//! The panels' context: the workbench to read, and a queue of actions.

use crate::editor::Field;
use crate::maze::Axis;
use crate::solve::FailedCheck;
use crate::suggest::Suggestion;
use crate::workbench::commands::Command;
use crate::workbench::{Action, DialogAction, Edit, Focus, PointedAt, Workbench};

pub struct Cx<'a> {
    pub workbench: &'a Workbench,
    /// What the hovered or focused control refers to, so that the board can show its route.
    pub pointed_at: Option<PointedAt>,
    /// The axis of the cursor's row or column that the hovered menu item would act on.
    pub marked_line: Option<Axis>,
    /// The failed check that is hovered in the Puzzle section, so that the board can highlight it.
    pub pointed_check: Option<FailedCheck>,
    /// The suggestion whose card is hovered or focused, so that the board can show its result.
    pub previewed: Option<&'a Suggestion>,
    /// The control that should get keyboard focus in this frame.
    pub focus: Option<Focus>,
    actions: Vec<Action>,
}

impl<'a> Cx<'a> {
    pub fn new(workbench: &'a Workbench) -> Self {
        Self {
            workbench,
            pointed_at: None,
            marked_line: None,
            pointed_check: None,
            previewed: None,
            focus: None,
            actions: Vec::new(),
        }
    }

    pub fn send(&mut self, action: Action) {
        self.actions.push(action);
    }

    pub fn run(&mut self, command: Command) {
        self.send(Action::Run(command));
    }

    pub fn edit(&mut self, edit: Edit) {
        self.send(Action::Edit(edit));
    }

    pub fn dialog(&mut self, action: DialogAction) {
        self.send(Action::Dialog(action));
    }

    /// Queues a field edit ahead of the other actions, since they may switch to another maze.
    pub fn set_field(&mut self, field: Field) {
        self.actions.insert(0, Action::Edit(Edit::SetField(field)));
    }

    pub fn into_actions(self) -> Vec<Action> {
        self.actions
    }
}
