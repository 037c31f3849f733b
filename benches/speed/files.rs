//! How reading grows with the cells, and how soon too much is refused.

use crate::format::{self, write_judge_input, write_ron};
use crate::maze::MazeSet;
use crate::workloads::{Allowance, Kind};
use crate::{peak_megabytes, typical_milliseconds};

pub fn read() {
    println!("Reading: time, and memory beyond the file's bytes");
    let measure = |name: String, text: &str, is_legal: bool| {
        let read = || format::read(text.as_bytes());
        assert_eq!(read().is_ok(), is_legal);
        println!("{name:<36}{:9.3} ms {:8.3} MB", typical_milliseconds(read), peak_megabytes(read));
    };
    for (side, count) in [(50, 1), (500, 1), (20, 1000), (20, 10_000)] {
        let set = MazeSet::new(Kind::Scattered.mazes(side, Allowance::Million, count))
            .expect("within the limits");
        measure(
            format!("{count} of {side} × {side}, judge input"),
            &write_judge_input(set.iter()).expect("no drafts"),
            true,
        );
        measure(format!("{count} of {side} × {side}, RON"), &write_ron(&set), true);
    }
    let largest = Kind::Scattered.mazes(512, Allowance::Million, 1);
    let too_many = write_judge_input(largest.iter().cycle().take(240)).expect("no drafts");
    measure("Refusing 63 million cells".into(), &too_many, false);
    measure("The same with CRLF".into(), &too_many.replace('\n', "\r\n"), false);
}
