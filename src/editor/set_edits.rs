//! Commands on the list of mazes.

use std::ops::Range;

use itertools::Itertools as _;

use super::maze_selection::MazeSelection;
use super::{Editor, Entry, ListClick, MazeId, to_set};
use crate::format::{Loaded, write_ron};
use crate::maze::{LimitError, Maze, MazeSet, Puzzle, SetDetails, judge};
use crate::words::{Language, Message, ToMessage, msg};

impl Editor {
    /// Shows the maze with this id, and makes it the only selected maze.
    pub fn show_maze(&mut self, id: MazeId) {
        self.click_maze(id, ListClick::Plain);
    }

    pub fn click_maze(&mut self, id: MazeId, click: ListClick) {
        let Some(clicked) = self.document.index_of(id) else { return };
        let index = self.maze_selection.click(clicked, click, &self.document);
        if index != self.document.current() {
            self.leave_maze();
            self.document.show(index);
        }
    }

    pub fn select_all_mazes(&mut self) {
        self.maze_selection = MazeSelection::of(self.document.entries());
    }

    /// Returns the indices of the selected mazes in ascending order. The current maze is always
    /// included.
    pub fn selected_mazes(&self) -> Vec<usize> {
        self.maze_selection.indices(&self.document)
    }

    pub fn is_maze_selected(&self, id: MazeId) -> bool {
        self.maze_selection.contains(id, &self.document)
    }

    /// Appends mazes and shows the first of them. If the document holds only an untouched blank
    /// maze, the new mazes replace that maze.
    pub fn append(&mut self, label: Message, mazes: impl IntoIterator<Item = Maze>) {
        self.append_with_details(label, mazes, self.document.details().clone());
    }

    fn append_with_details(
        &mut self,
        label: Message,
        mazes: impl IntoIterator<Item = Maze>,
        details: SetDetails,
    ) {
        let is_blank = |entries: &[Entry]| match entries {
            [only] => only.to_maze() == Maze::room() && only.comments.is_empty(),
            _ => false,
        };
        let old = self.document.entries();
        let new = entries_to_follow(old, mazes);
        let is_replaced = is_blank(old) && !is_blank(&new) && !new.is_empty();
        let first = if is_replaced { 0 } else { old.len() };
        let replaced = first..old.len();
        self.leave_maze();
        let result = self.document.splice_with_details(label, replaced, new, first, details.into());
        self.report(result);
    }

    /// Appends mazes without showing them, and returns their entries. The same undo step deletes
    /// the `replaced` entries, if the document still holds all of them unchanged.
    pub fn append_unseen(
        &mut self,
        label: Message,
        mazes: Vec<Maze>,
        replaced: &[Entry],
    ) -> Vec<Entry> {
        let old = self.document.entries();
        let replaced =
            if replaced.iter().all(|entry| old.contains(entry)) { replaced } else { &[] };
        let mut entries: Vec<Entry> =
            old.iter().filter(|entry| !replaced.contains(entry)).cloned().collect();
        let added = entries_to_follow(&entries, mazes);
        let shown = entries.iter().position(|entry| entry == self.document.entry());
        let show = shown.unwrap_or(entries.len());
        let unchanged = old.iter().take_while(|entry| !replaced.contains(entry)).count();
        let changed = unchanged..old.len();
        entries.extend_from_slice(&added);
        if shown.is_none() {
            self.leave_maze();
        }
        let result = self.document.splice(label, changed, entries.split_off(unchanged), show);
        let was_added = result.is_ok();
        self.report(result);
        if was_added { added } else { Vec::new() }
    }

    /// Appends a file's mazes. If the file hides its goal scores, the document starts to hide its
    /// own.
    pub fn import(&mut self, label: Message, loaded: &Loaded) {
        let before = self.document.revision();
        let mut details = self.document.details().clone();
        let begins_hiding = loaded.set.details.hide_goal && !details.hide_goal;
        details.hide_goal |= begins_hiding;
        self.append_with_details(label, loaded.set.iter().cloned(), details);
        if self.document.revision() != before {
            self.notices.push(msg!("added-mazes", mazes = loaded.set.len()));
            if begins_hiding {
                self.notices.push(msg!("goal-now-hidden"));
            }
            self.notices.extend(loaded.typed_warnings.iter().map(ToMessage::sentence));
        }
    }

    /// Duplicates the selected mazes. The copies go after the last selected maze, and become the
    /// selection.
    pub fn duplicate_mazes(&mut self, label: Message, language: Language) {
        let copy = |entry: &Entry| {
            let mut maze = entry.to_maze();
            if !maze.name.is_empty() {
                maze.name = msg!("name-of-copy", name = maze.name).in_language(language);
            }
            Entry::new(maze)
        };
        let copies: Vec<Entry> = self.entries_in(self.selected_span(), true).map(copy).collect();
        let next = self.selected_span().end;
        self.maze_selection = MazeSelection::of(&copies);
        self.splice(label, next..next, copies, next);
    }

    /// Adds a copy of the current maze after it, which holds `puzzle` instead, and shows the copy.
    pub fn add_variant(&mut self, puzzle: Puzzle, language: Language) {
        let original = self.document.entry();
        let mut variant = Maze::from(puzzle);
        variant.notes.clone_from(&original.notes);
        if !original.name.is_empty() {
            variant.name = msg!("name-of-variant", name = *original.name).in_language(language);
        }
        let next = self.document.current() + 1;
        self.splice(msg!("add-variant"), next..next, vec![Entry::new(variant)], next);
    }

    /// Returns the selected mazes as RON, which `paste` reads back without loss. The set's
    /// `hide_goal` flag is copied too.
    pub fn copy_mazes(&self) -> String {
        let selected: Vec<Entry> = self.entries_in(self.selected_span(), true).cloned().collect();
        let hide_goal = self.document.details().hide_goal;
        write_ron(&to_set(&selected).with_details(SetDetails { hide_goal, ..Default::default() }))
    }

    /// Deletes the selected mazes. Deleting every maze leaves one blank maze.
    pub fn delete_mazes(&mut self, label: Message) {
        let span = self.selected_span();
        let mut kept: Vec<Entry> = self.entries_in(span.clone(), false).cloned().collect();
        if kept.is_empty() && span.len() == self.document.entries().len() {
            kept.push(Entry::new(Maze::room()));
        }
        self.splice(label, span.clone(), kept, span.start);
    }

    pub fn move_mazes_up(&mut self) {
        self.move_mazes(self.selected_span().start.saturating_sub(1));
    }

    pub fn move_mazes_down(&mut self) {
        self.move_mazes(self.selected_span().end + 1);
    }

    /// Moves the selected mazes, as one block, to just above the maze whose index is now `gap`.
    pub fn move_mazes(&mut self, gap: usize) {
        let span = self.selected_span();
        let gap = gap.min(self.document.entries().len());
        let changed = span.start.min(gap)..span.end.max(gap);
        let above = self.entries_in(changed.start..gap, false);
        let below = self.entries_in(gap..changed.end, false);
        let entries: Vec<Entry> =
            above.chain(self.entries_in(span, true)).chain(below).cloned().collect();
        let shown =
            entries.iter().position(|entry| entry.id == self.document.entry().id).unwrap_or(0);
        self.splice(msg!("step-move-maze"), changed.clone(), entries, changed.start + shown);
    }

    /// Returns the range of indices from the first selected maze to the last.
    fn selected_span(&self) -> Range<usize> {
        let selected = self.selected_mazes();
        selected[0]..selected[selected.len() - 1] + 1
    }

    fn entries_in(&self, range: Range<usize>, is_selected: bool) -> impl Iterator<Item = &Entry> {
        self.document.entries()[range]
            .iter()
            .filter(move |entry| self.is_maze_selected(entry.id) == is_selected)
    }

    /// Puts the selected mazes in the order of `keys`, or all mazes if only one is selected. There
    /// is a key for every maze of the document, and mazes with equal keys keep their order.
    pub fn sort_mazes<K: Ord>(&mut self, label: Message, keys: &[K]) {
        let mut order: Vec<usize> = (0..self.document.entries().len()).collect();
        let mut places = self.selected_mazes();
        if places.len() == 1 {
            places.clone_from(&order);
        }
        for (&place, &index) in
            places.iter().zip(places.iter().sorted_by_key(|&&index| &keys[index]))
        {
            order[place] = index;
        }
        if order.is_sorted() {
            return self.notices.push(msg!("already-sorted"));
        }
        let show = order.iter().position(|&index| index == self.document.current()).unwrap_or(0);
        let entries = order.iter().map(|&index| self.document.entries()[index].clone()).collect();
        self.splice(label, 0..order.len(), entries, show);
    }

    /// Replaces the document's content with `set` as one undo step, so that a reload can be undone.
    /// Files store no ids, so a maze keeps its id if its index and either its name or its grid are
    /// unchanged.
    pub fn reload(&mut self, set: &MazeSet) {
        let mut entries: Vec<Entry> = set.iter().cloned().map(Entry::new).collect();
        for (new, old) in entries.iter_mut().zip(self.document.entries()) {
            if new.puzzle.grid() == old.puzzle.grid()
                || !new.name.is_empty() && new.name == old.name
            {
                new.id = old.id;
            }
        }
        self.leave_maze();
        let all = 0..self.document.entries().len();
        let current = self.document.current();
        let details = set.details.clone().into();
        let result =
            self.document.splice_with_details(msg!("reload"), all, entries, current, details);
        self.report(result);
    }

    pub fn set_details(&mut self, details: SetDetails) {
        let label = msg!("step-set-details");
        let current = self.document.current();
        let result =
            self.document.splice_with_details(label, 0..0, Vec::new(), current, details.into());
        self.report(result);
    }

    /// Sets `starts_file` on every selected maze to the opposite of the current maze's flag.
    pub fn toggle_starts_file(&mut self) {
        let starts_file = !self.document.entry().starts_file;
        let result = self.change_selected(msg!("start-test-file"), |entry| {
            Ok(Entry { starts_file, ..entry.clone() })
        });
        self.report(result);
    }

    /// Replaces each selected entry with the result of `change`, as one undo step.
    pub(super) fn change_selected(
        &mut self,
        label: Message,
        mut change: impl FnMut(&Entry) -> Result<Entry, LimitError>,
    ) -> Result<(), LimitError> {
        let span = self.selected_span();
        let entries = self.document.entries()[span.clone()].iter().map(|entry| {
            if self.is_maze_selected(entry.id) { change(entry) } else { Ok(entry.clone()) }
        });
        let entries = entries.collect::<Result<_, _>>()?;
        self.document.splice(label, span, entries, self.document.current())
    }

    /// Selects only the current maze, for a command that acts on one maze. If other mazes are
    /// deselected, a notice tells the user.
    pub fn select_shown_maze_alone(&mut self) {
        if self.selected_mazes().len() > 1 {
            self.maze_selection = MazeSelection::default();
            let title = self.document.entry().title(self.document.current());
            self.notices.push(msg!("one-maze-at-a-time", title));
        }
    }

    fn splice(&mut self, label: Message, range: Range<usize>, entries: Vec<Entry>, show: usize) {
        self.leave_maze();
        let result = self.document.splice(label, range, entries, show);
        self.report(result);
    }
}

/// Makes entries of mazes that will be added after `earlier`.
fn entries_to_follow(earlier: &[Entry], mazes: impl IntoIterator<Item = Maze>) -> Vec<Entry> {
    let mut entries: Vec<Entry> = mazes.into_iter().map(Entry::new).collect();
    if let Some(first) = entries.first_mut()
        && let Some(last_file) = earlier.iter().rfind(|entry| entry.starts_file)
    {
        first.starts_file |= judge::is_generated_file(&last_file.to_maze());
    }
    entries
}
