//! `test` and `stress`, against the faulty solution in `examples/`.

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use crate::{CLEAN_IN, Ran, jewelmaze, text};

/// Compiled here, since cargo tells a test nothing of where examples are.
static SOLUTION: LazyLock<PathBuf> = LazyLock::new(|| {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR"))
        .join(format!("faulty $olution{}", std::env::consts::EXE_SUFFIX));
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    let status = rustc
        .args(["--edition=2024", "-O", "examples/faulty_solution.rs", "-o"])
        .arg(&path)
        .status();
    assert!(status.expect("rustc runs").success());
    path
});

/// With time limits so long that a slow machine changes nothing.
fn stress(flags: &[&str], mistake: &str) -> Ran {
    let patience = ["stress", "--seconds", "600", "--time-limit", "60"];
    jewelmaze(&[&patience, flags, &["--", text(&SOLUTION), mistake]].concat(), "")
}

#[test]
fn each_kind_of_failure_gets_its_verdict() {
    let mut cases = vec![
        ("none", 0, "Accepted: 3 mazes in 1 run"),
        (
            "stops-at-exit",
            1,
            "Case 2: expected \"The best score is 7.\", got \"The best score is 0.\"",
        ),
        ("blank-at-end", 1, "Presentation error"),
        ("crash", 1, "a maze of one row"),
        ("hang", 1, "Time limit exceeded"),
        ("flood", 1, "Output limit exceeded"),
        ("deaf", 1, "not to have read its standard input"),
    ];
    cases.extend(cfg!(unix).then_some(("leaves-child", 0, "left processes running")));
    for (mistake, status, said) in cases {
        let limit = if mistake == "hang" { "0.2" } else { "60" };
        let ran = jewelmaze(
            &["test", "-", "--time-limit", limit, "--", text(&SOLUTION), mistake],
            CLEAN_IN,
        );
        assert!(ran.status == status, "{mistake}: {}{}", ran.stdout, ran.stderr);
        assert!(ran.stdout.contains(said), "{mistake}: {}{}", ran.stdout, ran.stderr);
    }
    let missing = jewelmaze(&["test", "-", "--", "./no such program; true"], CLEAN_IN);
    assert_eq!(missing.status, 2);
    assert!(missing.stderr.contains("cannot run ./no such program; true"));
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
    ] {
        assert_eq!(shrunk(mistake).iter().map(String::len).collect::<Vec<_>>(), cells, "{mistake}");
    }
}

#[test]
fn stress_says_how_much_it_tried_on_a_correct_solution() {
    let ran = stress(&["--seed", "2", "--runs", "60"], "none");
    assert!(ran.status == 0, "{}{}", ran.stdout, ran.stderr);
    assert!(ran.stdout.starts_with("No failure after 60 inputs"), "{}{}", ran.stdout, ran.stderr);
}
