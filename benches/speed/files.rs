//! Benchmarks of files: reading inputs of growing size, refusing oversized input, and exporting a
//! large set.

use jewelmaze::internals::{self, BudgetKind, MazeKind};
use jewelmaze::{MazeSet, write_judge_input, write_ron};

use crate::peak_megabytes;
use crate::table::Table;

pub fn read(table: &mut Table) {
    let mut measure = |name: &str, text: &str, is_legal: bool| {
        let read = || assert_eq!(jewelmaze::read(text.as_bytes()).is_ok(), is_legal);
        if let Some(samples) = table.time("read", name, read) {
            let time = samples.median();
            let memory = peak_megabytes(read);
            table.note("read", name, &format!("{time:8.3} ms {memory:8.3} MB"));
        }
    };
    for (side, count) in [(50, 1), (500, 1), (20, 1000), (20, 10_000)] {
        let mazes = MazeKind::Scattered.mazes(side, BudgetKind::Million, count);
        let set = MazeSet::new(mazes).expect("within the limits");
        let input = write_judge_input(&set).expect("no drafts");
        measure(&format!("{count} of {side} x {side}, judge input"), &input, true);
        measure(&format!("{count} of {side} x {side}, RON"), &write_ron(&set), true);
    }
    for side in [150, 475] {
        let maze = MazeKind::Loops.mazes(side, BudgetKind::Million, 1).remove(0);
        let drawing = maze.grid().to_string().replace('*', "#").replace('.', " ");
        measure(&format!("1 of {side} x {side}, # and space"), &drawing, true);
    }
    let largest = MazeKind::Scattered.mazes(512, BudgetKind::Million, 1);
    let too_many = write_judge_input(largest.iter().cycle().take(240)).expect("no drafts");
    measure("Refusing 63 million cells", &too_many, false);
    measure("The same with CRLF", &too_many.replace('\n', "\r\n"), false);

    let row = "\".\",";
    let maze = format!("(budget: 1, rows: [{}]),", row.repeat(512));
    measure(
        "10,001 RON mazes of 1 x 512",
        &format!("(version: 1, mazes: [{}])", maze.repeat(10_001)),
        false,
    );
    let junk = [
        ("words", "lorem ipsum 42\n"),
        ("letters", "x\n"),
        ("numbers", "1 2\n"),
        ("tags", "<b>&amp;é\r\n"),
    ];
    for (name, line) in junk {
        measure(&format!("60 MB of junk, {name}"), &line.repeat(60_000_000 / line.len()), false);
    }
}

/// Times exports against the zip of tests, which has to solve each maze too.
pub fn export(table: &mut Table) {
    let set = MazeSet::new(MazeKind::Loops.mazes(21, BudgetKind::TwoThirds, 1000)).expect("a set");
    let write = |name| internals::export(&set, name).expect("they can be played");
    for name in ["pack.html", "book.pdf"] {
        table.race("export", &format!("1,000 mazes, {name}"), 1, || write(name), || write("a.zip"));
    }
}
