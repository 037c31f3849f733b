//! The panels' context: the workbench to read, and a queue of actions.

use crate::editor::Field;
use crate::maze::Axis;
use crate::solve::Flaw;
use crate::workbench::commands::Command;
use crate::workbench::{Action, DialogAction, Edit, Focus, PointedAt, Workbench};

pub struct Cx<'a> {
    pub workbench: &'a Workbench,
    /// Set by whichever control is attended to, to have its route shown on the board.
    pub pointed_at: Option<PointedAt>,
    /// Set by a menu item, to mark the cursor's row or column that it would act on.
    pub marked_line: Option<Axis>,
    /// Set by the line of Checks that is pointed at, to show on the board what it is about.
    pub pointed_flaw: Option<Flaw>,
    /// Set while the suggestion is pointed at, to show its result on the board.
    pub previews_suggestion: bool,
    /// The control that should take the keyboard in this frame.
    pub focus: Option<Focus>,
    actions: Vec<Action>,
}

impl<'a> Cx<'a> {
    pub fn new(workbench: &'a Workbench) -> Self {
        Self {
            workbench,
            pointed_at: None,
            marked_line: None,
            pointed_flaw: None,
            previews_suggestion: false,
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

    /// Goes first, while the maze that the field was drawn for is still the current one.
    pub fn set_field(&mut self, field: Field) {
        self.actions.insert(0, Action::Edit(Edit::SetField(field)));
    }

    pub fn into_actions(self) -> Vec<Action> {
        self.actions
    }
}
