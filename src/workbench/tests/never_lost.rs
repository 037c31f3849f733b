//! A property test that work is never lost. Whatever the user and other programs do, a document is
//! closed only if the disk holds it or the user has chosen not to save it.

use std::fs;
use std::sync::Arc;

use enum_iterator::all;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::driver::{Driver, judge_input, set};
use crate::editor::{Button, Field, to_set};
use crate::format::{write_judge_input, write_ron};
use crate::maze::{Maze, MazeSet, Pos};
use crate::testing::check;
use crate::words::{Language, Message};
use crate::workbench::commands::Command;
use crate::workbench::dialogs::ExportAction;
use crate::workbench::files::{FileAction, Prompt, Reply};
use crate::workbench::{Action, DialogAction, Edit, Example, examples};

const FILES: [&str; 3] = ["a.ron", "a.in", "b.ron"];

#[derive(Clone, Debug)]
enum UserMove {
    Act(Action),
    Drop(&'static str),
    Export {
        whole_set: bool,
    },
    /// Another program writes this text to the file or, for `None`, deletes the file.
    Outside(&'static str, Option<String>),
    Nothing,
}

/// One turn of the test: the user makes a move, and then answers some of the open prompts.
#[derive(Clone, Debug)]
struct UserTurn {
    first: UserMove,
    answers: Vec<Index>,
}

fn moves() -> impl Strategy<Value = UserMove> {
    use Command as C;
    let leaving = [C::New, C::Open, C::Quit, C::Example(Some(Example::FirstSteps))];
    let writing = [C::Save, C::Save, C::SaveAs, C::RepeatExport];
    let editing = [C::Import, C::Undo, C::Redo, C::AddMaze, C::DeleteMaze];
    let commands = [&leaving[..], &writing, &editing].concat();
    let press = |x| Edit::Press { cell: Pos::new(x, 0), button: Button::Paint, join: false };
    let others = vec![
        Action::Edit(press(1)),
        Action::Edit(press(3)),
        Action::Edit(Edit::Paste("*".into())),
        Action::Edit(Edit::SetField(Field::Name("Mine".into()))),
        Action::Release,
        Action::WindowFocused(true),
        Action::Terminate,
    ];
    let contents =
        vec![None, Some(String::new()), Some("junk".into()), Some(write_ron(&set(&["<.@"])))];
    prop_oneof![
        6 => select(commands).prop_map(|command| UserMove::Act(Action::Run(command))),
        4 => select(others).prop_map(UserMove::Act),
        1 => select(&FILES[..]).prop_map(UserMove::Drop),
        2 => any::<bool>().prop_map(|whole_set| UserMove::Export { whole_set }),
        2 => (select(&FILES[..]), select(contents)).prop_map(|(file, text)| UserMove::Outside(file, text)),
        1 => Just(UserMove::Nothing),
    ]
}

/// A checker that looks for lost work by reading the files, without trusting the workbench's state.
struct LossChecker {
    driver: Driver,
    /// The work that the user has chosen not to save.
    discarded: Option<MazeSet>,
    has_seen_outside_change: bool,
}

impl LossChecker {
    fn take_turn(&mut self, turn: UserTurn) {
        match turn.first {
            UserMove::Act(action) => self.apply(action),
            UserMove::Drop(file) => {
                self.apply(Action::File(FileAction::Open(vec![self.driver.path(file)])));
            }
            UserMove::Export { whole_set } => {
                self.apply(Action::Run(Command::Export));
                self.apply(Action::Dialog(DialogAction::Export(ExportAction::SetOptions(
                    judge_input(whole_set),
                ))));
                self.apply(Action::Dialog(DialogAction::Export(ExportAction::ToFile)));
            }
            UserMove::Outside(file, text) => {
                self.has_seen_outside_change = true;
                match text {
                    Some(text) => self.driver.write(file, &text),
                    None => _ = fs::remove_file(self.driver.path(file)),
                }
            }
            UserMove::Nothing => {}
        }
        for choice in turn.answers {
            self.answer(choice);
        }
    }

    fn answer(&mut self, choice: Index) {
        let action = match self.driver.workbench.prompt() {
            None => return,
            Some(Prompt::Path(_)) => match FILES.get(choice.index(FILES.len() + 1)) {
                Some(file) => FileAction::TypePath(self.driver.path(file)),
                None => FileAction::CancelPath,
            },
            Some(Prompt::Question(question)) => {
                let reply = *choice.get(question.spec(&Message::default()).replies);
                if reply == Reply::DontSave {
                    self.discarded = Some(self.driver.seen());
                }
                FileAction::Reply(reply)
            }
        };
        self.apply(Action::File(action));
    }

    fn apply(&mut self, action: Action) {
        let id = |driver: &Driver| driver.workbench.editor().document().id();
        let work = self.driver.seen();
        let document = id(&self.driver);
        let is_signal = matches!(action, Action::Terminate);
        drop(self.driver.workbench.apply(action));
        let is_closed = self.driver.workbench.is_closed();
        if is_closed || id(&self.driver) != document {
            let is_discarded = self.discarded.take().as_ref() == Some(&work);
            let is_kept = self.folder_holds("", &work)
                || is_signal && self.folder_holds("data/recovery", &work);
            assert!(is_discarded || is_kept || is_built_in(&work), "lost {work:?}");
        }
        if is_closed {
            self.driver = Driver::start(Arc::clone(&self.driver.folder), None, false);
        }
        let before = self.driver.seen();
        self.driver.poll();
        assert!(
            self.has_seen_outside_change || self.driver.seen() == before,
            "it changed by itself"
        );
    }

    fn folder_holds(&self, folder: &str, work: &MazeSet) -> bool {
        let files = fs::read_dir(self.driver.path(folder)).into_iter().flatten().flatten();
        files
            .filter_map(|file| crate::testing::load(&file.path()).ok())
            .any(|loaded| loaded.set == *work)
    }
}

fn is_built_in(work: &MazeSet) -> bool {
    let examples =
        all().map(|example| to_set(examples::document(example, Language::English).entries()));
    examples.chain([Maze::room().into()]).any(|set| set == *work)
}

#[test]
fn work_is_never_let_go_without_a_question_unless_the_disk_holds_it() {
    let turn = (moves(), prop::collection::vec(any::<Index>(), 0..4))
        .prop_map(|(first, answers)| UserTurn { first, answers });
    check(400, (any::<bool>(), prop::collection::vec(turn, 1..16)), |(is_ron, turns)| {
        let first = set(&["@.A.<", "<.A.@"]);
        let driver = if is_ron {
            Driver::opening("a.ron", &write_ron(&first))
        } else {
            Driver::opening("a.in", &write_judge_input(&first).unwrap())
        };
        let mut checker = LossChecker { driver, discarded: None, has_seen_outside_change: false };
        for turn in turns {
            checker.take_turn(turn);
        }
        checker.apply(Action::Run(Command::Quit));
    });
}
