//! Tests of which mistakes the contest set and the tricky cases catch, and which causes are named.

use std::io::{Seek as _, Write as _};
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use jewelmaze::{Maze, write_judge_input, write_judge_output};

use crate::{jewelmaze, test_and_stress, text};

pub static SOLUTIONS: LazyLock<PathBuf> =
    LazyLock::new(|| test_and_stress::compiled("tests/solutions/mistakes.rs", "mistakes"));
static CONTEST: LazyLock<Vec<Maze>> = LazyLock::new(|| generated(&["--contest"]));
static GENTLE_FILES: LazyLock<Vec<Vec<Maze>>> = LazyLock::new(gentle_files);

/// The two forms of the textbook solution, which only the worst cases are meant to stop.
const TEXTBOOK: [&str; 2] = ["orders-until-all-are-held", "orders-once-the-exit-is-found"];

/// Each wrong solution and the unpruned search, and the cause that should be named for it.
const MISTAKES: [(&str, Option<&str>); 44] = [
    ("height-first", Some("swapped_sides")),
    ("exit-blocks", Some("exit_blocks")),
    ("start-blocks", Some("start_blocks")),
    ("jewels-block", Some("jewels_block")),
    ("strict-budget", Some("budget_off_by_one")),
    ("loose-budget", Some("budget_off_by_one")),
    ("zero-is-impossible", Some("zero_is_impossible")),
    ("needs-a-jewel", Some("zero_is_impossible")),
    ("steps-outside", Some("outside_is_floor")),
    ("steps-past-the-far-edge", Some("outside_is_floor")),
    ("steps-past-the-near-edge", Some("outside_is_floor")),
    ("infinity-is-a-million", Some("small_infinity")),
    ("infinity-is-9999", Some("small_infinity")),
    ("infinity-is-zero", Some("small_infinity")),
    ("infinity-wraps", Some("overflow")),
    ("short-budget", Some("overflow")),
    ("short-score", Some("overflow")),
    ("byte-distances", Some("overflow")),
    ("nearest-first", Some("greedy")),
    ("richest-first", Some("greedy")),
    ("most-per-step", Some("greedy")),
    ("stale-values", Some("stale_state")),
    ("stale-legs", Some("stale_state")),
    ("stale-grid", Some("stale_state")),
    ("stale-best", Some("stale_state")),
    ("impossible-is-zero", None),
    ("float-score", None),
    ("budget-capped-at-cells", None),
    ("budget-capped-at-2500", None),
    ("swapped-sides", None),
    ("forty-nine", None),
    ("diagonals", None),
    ("small-queue", None),
    ("cells-seen-once", None),
    ("nine-jewels", None),
    ("eight-deep", None),
    ("never-leaves", None),
    ("counts-twice", None),
    ("letter-order", None),
    ("three-nearest", None),
    ("forgets-the-last", None),
    ("beam-of-100", None),
    ("gives-up-early", None),
    ("every-order", None),
];

#[cfg(test)]
fn generated(flags: &[&str]) -> Vec<Maze> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("set.ron");
    let ran = jewelmaze(&[&["generate", "--seed", "1", "-o", text(&path)], flags].concat(), "");
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    jewelmaze::read(&std::fs::read(path).unwrap()).unwrap().set.iter().cloned().collect()
}

#[cfg(test)]
fn passes(solution: &str, cases: &[Maze]) -> bool {
    let mut input = tempfile::tempfile().unwrap();
    input.write_all(write_judge_input(cases).unwrap().as_bytes()).unwrap();
    input.rewind().unwrap();
    let output = Command::new(&*SOLUTIONS).arg(solution).stdin(input).output().unwrap();
    // A slow solution exits with status 3. Any other failure is a bug in the solution's own code.
    assert!(matches!(output.status.code(), Some(0 | 3)), "{solution} crashed: {output:?}");
    output.stdout == write_judge_output(cases).unwrap().as_bytes()
}

#[test]
fn the_contest_set_is_legal_says_what_it_is_for_and_accepts_each_right_method() {
    assert_eq!(CONTEST.len(), 191);
    for maze in &*CONTEST {
        assert_eq!(jewelmaze::judge::breaches(maze), [], "{}", maze.name);
        assert!(maze.notes.starts_with("Catches solutions that"), "{}", maze.name);
    }
    for solution in ["right-by-sets", "right-by-states", "right-by-orders"] {
        assert!(CONTEST.chunks(10).all(|file| passes(solution, file)), "{solution}");
    }
}

#[cfg(test)]
fn gentle_files() -> Vec<Vec<Maze>> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("set.zip");
    jewelmaze(&["generate", "--seed", "1", "--contest", "--gentle", "-o", text(&path)], "");
    let mut zip = zip::ZipArchive::new(std::fs::File::open(path).unwrap()).unwrap();
    let input = |number| std::io::read_to_string(zip.by_name(&format!("{number}.in")).ok()?).ok();
    let mazes =
        |input: String| jewelmaze::read(input.as_bytes()).unwrap().set.iter().cloned().collect();
    (1..99).map_while(input).map(mazes).collect()
}

#[test]
fn the_gentle_set_is_the_part_of_the_contest_set_that_the_textbook_solution_passes() {
    assert_eq!(GENTLE_FILES.len(), 17);
    assert!(
        GENTLE_FILES
            .concat()
            .iter()
            .all(|maze| CONTEST.iter().any(|other| other.grid() == maze.grid()))
    );
    for solution in TEXTBOOK {
        assert!(GENTLE_FILES.iter().all(|file| passes(solution, file)), "{solution}");
        assert!(!CONTEST[160..].chunks(10).all(|file| passes(solution, file)), "{solution}");
    }
}

#[test]
fn the_gentle_set_catches_every_mistake_and_each_cause_is_named_for_its_own_alone() {
    let check = |&(solution, cause): &(&str, Option<&str>)| {
        let file = GENTLE_FILES.iter().find(|file| !passes(solution, file));
        let input = write_judge_input(file.unwrap_or_else(|| panic!("{solution} passes"))).unwrap();
        let arguments = ["test", "--json", "--time-limit", "60", "--", text(&SOLUTIONS), solution];
        let report: serde_json::Value =
            serde_json::from_str(&jewelmaze(&arguments, &input).stdout).unwrap();
        assert_eq!(report["cause"].as_str(), cause, "{solution}");
    };
    // The checks run in parallel, because most of the time goes on waiting for short processes.
    std::thread::scope(|scope| {
        for mistakes in MISTAKES.chunks(4) {
            scope.spawn(|| mistakes.iter().for_each(check));
        }
    });
}

#[test]
fn each_tricky_case_catches_the_mistake_that_its_note_names() {
    let cases = generated(&["--count", "0", "--tricky"]);
    let caught = [
        "strict-budget",
        "loose-budget",
        "exit-blocks",
        "infinity-is-zero",
        "infinity-is-a-million",
        "zero-is-impossible",
        "steps-outside",
        "swapped-sides",
        "swapped-sides",
        "counts-twice",
        "nine-jewels",
        "stale-values",
        "every-order",
    ];
    assert_eq!(cases.len(), caught.len());
    for (index, solution) in caught.into_iter().enumerate() {
        let first = if solution == "stale-values" { index - 1 } else { index };
        assert!(!passes(solution, &cases[first..=index]), "{}", cases[index].name);
    }
}
