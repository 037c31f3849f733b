//! A solution to HDU 1044 with a mistake of your choice, for trying `test` and `stress` on.
//!
//! ```sh
//! cargo build --example faulty_solution
//! cargo run --release -- stress -- target/debug/examples/faulty_solution stops-at-exit
//! ```
//!
//! The mistakes are `stops-at-exit`, `strict-budget`, `stale-values`, `zero-is-impossible`,
//! `blank-at-end`, `debug-print`, `crash`, `slow-on-one-row`, `hang`, `flood`, `deaf`,
//! `leaves-child` and `wrong-once FILE`. Without one it is correct.

use std::collections::VecDeque;
use std::error::Error;

type Cell = [usize; 2];

fn main() -> Result<(), Box<dyn Error>> {
    let mistake = std::env::args().nth(1).unwrap_or_default();
    match mistake.as_str() {
        "deaf" => return Ok(()),
        "hang" => std::thread::sleep(std::time::Duration::from_mins(10)),
        "flood" => loop {
            println!("{:1000}", "debug");
        },
        "leaves-child" => {
            drop(std::process::Command::new(std::env::current_exe()?).arg("hang").spawn()?)
        }
        "debug-print" => println!("3 cases"),
        _ => {}
    }
    let is_first_run =
        || std::env::args().nth(2).is_some_and(|path| std::fs::File::create_new(path).is_ok());
    let mistake =
        if mistake == "wrong-once" && is_first_run() { "strict-budget" } else { &mistake };
    let input = std::io::read_to_string(std::io::stdin())?;
    let mut words = input.split_whitespace();
    let mut word = || words.next().ok_or("the input ends early");
    let mut values = [0_u64; 11];
    for case in 1..=word()?.parse()? {
        let [_width, height, budget, jewels] =
            [word()?, word()?, word()?, word()?].map(str::parse::<usize>);
        let budget = budget?;
        let jewels = jewels?;
        if mistake != "stale-values" {
            values.fill(0);
        }
        for value in &mut values[..jewels] {
            *value = word()?.parse()?;
        }
        let rows =
            (0..height?).map(|_| word().map(str::as_bytes)).collect::<Result<Vec<_>, _>>()?;
        assert!(mistake != "crash" || rows.len() > 1, "a maze of one row");
        while std::hint::black_box(mistake == "slow-on-one-row" && rows.len() == 1) {}

        let budget = if mistake == "strict-budget" { budget - 1 } else { budget };
        // The slot after the last jewel stands for the exit, which is worth 0 unless it is stale.
        let best = best_score(&rows, &values[..jewels], budget, mistake == "stops-at-exit")
            .map(|score| score + values[jewels]);
        let gap = if case > 1 { "\n" } else { "" };
        match best.filter(|&score| score > 0 || mistake != "zero-is-impossible") {
            Some(score) => println!("{gap}Case {case}:\nThe best score is {score}."),
            None => println!("{gap}Case {case}:\nImpossible"),
        }
    }
    if mistake == "blank-at-end" {
        println!();
    }
    Ok(())
}

/// Tries orders of jewels, dropping any order that reaches a known state in no fewer steps.
fn best_score(rows: &[&[u8]], values: &[u64], budget: usize, exit_blocks: bool) -> Option<u64> {
    let find = |symbol: u8| {
        rows.iter()
            .enumerate()
            .find_map(|(y, row)| Some([row.iter().position(|&cell| cell == symbol)?, y]))
    };
    let symbols = (b'A'..).take(values.len()).chain(*b"@<");
    let stops: Vec<Cell> = symbols.map(find).collect::<Option<_>>()?;
    let maps: Vec<_> = stops.iter().map(|&from| distances(rows, from, exit_blocks)).collect();
    let leg = |from: usize, to: usize| maps[from][stops[to][1]][stops[to][0]];
    let start = values.len();
    let exit = values.len() + 1;

    let mut soonest = vec![vec![usize::MAX; values.len()]; 1 << values.len()];
    let mut open = VecDeque::from([(start, 0_usize, 0, 0)]);
    let mut best = None;
    while let Some((at, held, steps, score)) = open.pop_front() {
        if leg(at, exit).is_some_and(|leg| steps + leg <= budget) {
            best = best.max(Some(score));
        }
        for next in (0..values.len()).filter(|next| held >> next & 1 == 0) {
            let record = &mut soonest[held | 1 << next][next];
            if let Some(steps) = leg(at, next)
                .map(|leg| steps + leg)
                .filter(|steps| steps < record && *steps <= budget)
            {
                *record = steps;
                open.push_back((next, held | 1 << next, steps, score + values[next]));
            }
        }
    }
    best
}

fn distances(rows: &[&[u8]], from: Cell, exit_blocks: bool) -> Vec<Vec<Option<usize>>> {
    let mut steps = vec![vec![None; rows[0].len()]; rows.len()];
    let mut open = VecDeque::from([(from, 0)]);
    while let Some(([x, y], taken)) = open.pop_front() {
        let Some(&symbol) = rows.get(y).and_then(|row| row.get(x)) else { continue };
        if symbol != b'*' && steps[y][x].is_none() {
            steps[y][x] = Some(taken);
            if symbol != b'<' || !exit_blocks {
                open.extend(
                    [[x + 1, y], [x, y + 1], [x.wrapping_sub(1), y], [x, y.wrapping_sub(1)]]
                        .map(|next| (next, taken + 1)),
                );
            }
        }
    }
    steps
}
