//! Naming the jewel that a wrong score differs by.

use crate::cancel::Cancel;
use crate::format::write_judge_input;
use crate::generate::maze_from_rows;
use crate::grading::judge::lone_answer;
use crate::grading::run::Program;
use crate::maze::{Jewel, Maze, Value};
use crate::solve::best_score;
use crate::words::{Message, msg};

/// Finds the jewel whose value is the error in the score of `input[case]`. The error must grow when
/// that value does, so that no coincidence is reported.
pub fn clue(program: &Program, input: &[Maze], case: usize, cancel: &Cancel) -> Option<Message> {
    let input = &input[..=case];
    let error = error_in_last(program, input, cancel)?;
    if let Some(jewel) = never_counted(program, cancel)
        && input[case].value(jewel).is_some()
    {
        return Some(msg!("clue-never", letter = jewel.letter()));
    }
    let amount = error.unsigned_abs();
    let jewels = input.iter().enumerate().rev().take(2);
    let mut jewels =
        jewels.flat_map(|(index, maze)| maze.grid().jewels().iter().map(move |it| (index, it)));
    let (index, jewel) = jewels.find(|&(index, jewel)| {
        let Some(value) = input[index].value(jewel).filter(|it| u64::from(it.get()) == amount)
        else {
            return false;
        };
        let mut richer = input.to_vec();
        richer[index].set_value(jewel, Value::clamped(value.get() + 1));
        error_in_last(program, &richer, cancel) == Some(error + error.signum())
    })?;
    let letter = jewel.letter();
    match (index == case, error > 0) {
        (false, true) => Some(msg!("clue-left-over", amount, letter)),
        (false, false) => None,
        (true, true) => Some(msg!("clue-extra", amount, letter)),
        (true, false) => Some(msg!("clue-missing", amount, letter)),
    }
}

/// Returns the one jewel that the program leaves out when all ten lie on the way to the exit.
fn never_counted(program: &Program, cancel: &Cancel) -> Option<Jewel> {
    let values: Vec<u32> = (0..Jewel::COUNT).map(|index| 1 << index).collect();
    let row = maze_from_rows("@ABCDEFGHIJ<", 99, &values);
    let error = error_in_last(program, std::slice::from_ref(&row), cancel)?;
    Jewel::all().find(|&jewel| -(row.worth(jewel) as i64) == error)
}

/// Returns by how much the program's score for the last case is too high.
fn error_in_last(program: &Program, input: &[Maze], cancel: &Cancel) -> Option<i64> {
    let output = program.run(&write_judge_input(input).ok()?, cancel).ok()?.stdout;
    lone_answer(&output)??.checked_sub(best_score(input.last()?)? as i64)
}
