//! Tests of `test` and `stress`, run on the faulty solution in `examples/`.

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use crate::{CLEAN_IN, CLEAN_OUT, Ran, jewelmaze, text};

pub static SOLUTION: LazyLock<PathBuf> =
    LazyLock::new(|| compiled("examples/faulty_solution.rs", "faulty $olution"));

/// Compiles a solution with rustc, because cargo does not tell a test where built examples are.
#[cfg(test)]
pub fn compiled(source: &str, name: &str) -> PathBuf {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR"))
        .join(format!("{name}{}", std::env::consts::EXE_SUFFIX));
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    assert!(
        rustc.args(["--edition=2024", "-O", source, "-o"]).arg(&path).status().unwrap().success()
    );
    path
}

/// Runs `stress` with time limits so long that a slow machine changes nothing.
fn stress(flags: &[&str], mistake: &str) -> Ran {
    let long_limits = ["stress", "--seconds", "600", "--time-limit", "60"];
    jewelmaze(&[&long_limits, flags, &["--", text(&SOLUTION), mistake]].concat(), "")
}

#[test]
fn each_kind_of_failure_gets_its_verdict() {
    let mut cases = vec![
        ("none", 0, "Accepted: 3 test cases in 1 test file"),
        (
            "stops-at-exit",
            1,
            "Test case 2: expected \"The best score is 7.\", got \"The best score is 0.\"",
        ),
        ("blank-at-end", 1, "expected the end, got \"¶\""),
        ("debug-print", 1, "other output, such as \"3 cases\""),
        ("slow-on-one-row", 1, ": time limit exceeded"),
        ("crash", 1, "a maze of one row"),
        ("hang", 1, "sat waiting"),
        ("flood", 1, "Output limit exceeded"),
        ("deaf", 1, "not to have read its standard input"),
    ];
    cases.extend(cfg!(unix).then_some(("leaves-child", 0, "left processes running")));
    let check = |&(mistake, status, said): &(&str, i32, &str)| {
        let limit = if ["hang", "slow-on-one-row"].contains(&mistake) { "0.2" } else { "60" };
        let ran = jewelmaze(
            &["test", "-", "--time-limit", limit, "--", text(&SOLUTION), mistake],
            CLEAN_IN,
        );
        if ran.was_too_busy() {
            return;
        }
        assert!(ran.status == status, "{mistake}: {}{}", ran.stdout, ran.stderr);
        assert!(ran.stdout.contains(said), "{mistake}: {}{}", ran.stdout, ran.stderr);
    };
    // The cases run at once, since some spend their time waiting for a time limit.
    std::thread::scope(|scope| {
        for case in &cases {
            scope.spawn(|| check(case));
        }
    });
    let missing = jewelmaze(&["test", "-", "--", "./no such program; true"], CLEAN_IN);
    assert_eq!(missing.status, 2);
    assert!(missing.stderr.contains("cannot run ./no such program; true"));
}

#[test]
fn the_headline_is_the_first_failure_and_the_json_has_the_worst() {
    let folder = tempfile::tempdir().unwrap();
    let square = "1\n\n2 2 9 1\n7\n@A\n.<\n";
    for (name, input) in [("10.in", CLEAN_IN), ("9.in", square), ("._9.in", "\0")] {
        std::fs::write(folder.path().join(name), input).unwrap();
    }
    let source = folder.path().join("late.rs");
    std::fs::write(
        &source,
        r#"fn main() { assert!(std::io::stdin().lines().count() < 7); println!("Case 1: 0") }"#,
    )
    .unwrap();
    let ran = jewelmaze(&["test", text(folder.path()), "--json", "--", text(&source), "b.cpp"], "");
    assert!(ran.stderr.contains("Wrong answer on test file 9.in; passed 0 of 2"), "{}", ran.stderr);
    assert!(ran.stdout.contains(r#""verdict":"crash""#), "{}", ran.stdout);
    assert!(
        ran.stderr.contains(
            "with b.cpp as its arguments; to judge several solutions, use jewelmaze grade"
        )
    );
}

#[test]
fn an_exported_zip_is_tested_file_by_file() {
    let folder = tempfile::tempdir().unwrap();
    let zip = folder.path().join("tests.zip");
    jewelmaze(
        &["convert", "--cases-per-file", "1", "--layout", "hydro", "-o", text(&zip)],
        CLEAN_IN,
    );
    let said =
        |mistake| jewelmaze(&["test", text(&zip), "--", text(&SOLUTION), mistake], "").stdout;
    assert!(
        said("stops-at-exit").starts_with("Test file 2.in: Wrong answer\n  Test case 1: expected")
    );
    assert!(said("deaf").contains("Wrong answer on every one of the 3 test files."));
}

#[test]
fn stress_finds_each_mistake_and_shrinks_it() {
    let shrunk = |mistake| {
        let ran = stress(&["--seed", "1"], mistake);
        assert_eq!(ran.status, 1, "{mistake}: {}", ran.stderr);
        assert_eq!(jewelmaze(&["check", "-"], &ran.stdout).status, 0);
        assert_eq!(
            jewelmaze(&["test", "-", "--", text(&SOLUTION), mistake], &ran.stdout).status,
            1
        );
        let set = jewelmaze::read(ran.stdout.as_bytes()).unwrap().set;
        set.iter().map(|maze| maze.grid().rows().collect::<String>()).collect::<Vec<_>>()
    };
    assert_eq!(shrunk("stops-at-exit"), ["@<A"]);
    for (mistake, cells) in [
        ("stale-values", &[4, 3][..]),
        ("strict-budget", &[3]),
        ("zero-is-impossible", &[3]),
        ("crash", &[3]),
        ("debug-print", &[3]),
    ] {
        assert_eq!(shrunk(mistake).iter().map(String::len).collect::<Vec<_>>(), cells, "{mistake}");
    }
}

#[test]
fn stress_says_how_much_it_tried_on_a_correct_solution() {
    let ran = stress(&["--seed", "2", "--runs", "3"], "none");
    assert!(ran.status == 0, "{}{}", ran.stdout, ran.stderr);
    assert!(
        ran.stdout.starts_with("No failure after 3 test files"),
        "{}{}",
        ran.stdout,
        ran.stderr
    );
}

#[test]
fn wrong_spacing_does_not_end_a_stress_test_and_a_flaky_failure_is_no_counterexample() {
    let spaced = stress(&["--seed", "1", "--runs", "3"], "blank-at-end");
    assert!(
        spaced.stderr.starts_with("Presentation error after 3 test files"),
        "{}",
        spaced.stderr
    );
    assert!(spaced.stderr.contains("shrunk to 1 test case, 3 cells"), "{}", spaced.stderr);
    assert_eq!(spaced.stderr.matches("The spacing is wrong").count(), 1);

    let folder = tempfile::tempdir().unwrap();
    let flag = folder.path().join("has failed");
    let flaky =
        jewelmaze(&["stress", "--seed", "1", "--", text(&SOLUTION), "wrong-once", text(&flag)], "");
    assert_eq!(flaky.status, 1);
    assert!(flaky.stdout.starts_with("Flaky"), "{}", flaky.stdout);
}

#[test]
fn a_source_file_is_compiled_and_its_memory_is_measured() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("my $olution.rs");
    let report = |code: &str, flags: &[&str]| {
        std::fs::write(&source, code).unwrap();
        let ran = jewelmaze(
            &[&["test", "--json", "--time-limit", "60"], flags, &["--", text(&source)]].concat(),
            CLEAN_IN,
        );
        (serde_json::from_str::<serde_json::Value>(&ran.stdout).unwrap(), ran.stderr)
    };
    let (broken, message) = report("fn main() { oops }", &[]);
    assert_eq!(broken["verdict"], "compile_error");
    assert!(message.contains("oops"), "{message}");

    let hungry = format!(
        "fn main() {{ std::hint::black_box(vec![1_u8; 200 << 20]); print!({CLEAN_OUT:?}); }}"
    );
    let (passed, words) = report(&hungry, &["--memory-limit", "256"]);
    assert_eq!(passed["verdict"], "accepted");
    assert!((200.0..230.0).contains(&passed["peak_megabytes"].as_f64().unwrap()), "{passed}");
    assert!(words.contains("would not fit HDU's"), "{words}");
    assert_eq!(report(&hungry, &[]).0["verdict"], "memory_limit");
}

#[test]
fn a_miscounted_jewel_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("sum.rs");
    // On a row with every jewel on the way, the best score is the sum of the values.
    let code = r#"fn main() {
        let lines: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();
        let values = lines[3].split(' ').map(|value| value.parse::<u32>().unwrap());
        let score: u32 = values.take(9).sum();
        let (row, budget) = (&lines[4], lines[2].split(' ').nth(2).unwrap().parse().unwrap());
        let is_easy = lines.len() == 5 && row.len() <= budget && row == "@ABCDEFGHIJ<";
        print!("Case 1:\nThe best score is {score}.\n");
        assert!(is_easy);
    }"#;
    std::fs::write(&source, code).unwrap();
    let input = "1\n\n12 1 99 10\n5 5 5 5 5 5 5 5 5 5\n@ABCDEFGHIJ<\n";
    let ran = jewelmaze(&["test", "--json", "--time-limit", "60", "--", text(&source)], input);
    assert!(ran.stdout.contains("It never counts J."), "{}{}", ran.stdout, ran.stderr);
}
