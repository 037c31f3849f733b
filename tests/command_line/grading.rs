//! `grade`, and what a slow solution is told.

#![cfg(unix)]

use std::os::unix::fs::PermissionsExt as _;
use std::path::Path;

use serde_json::{Value, json};

use crate::contest::SOLUTIONS;
use crate::trials::SOLUTION;
use crate::{CLEAN_IN, jewelmaze, text};

/// A script counts as a program whatever its name, so a class of them needs no compiler.
#[cfg(test)]
fn submit(path: &Path, command: &str) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, format!("#!/bin/sh\n{command}\n")).unwrap();
    std::fs::set_permissions(path, std::fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn a_class_gets_a_row_each_in_json_and_in_csv() {
    let folder = tempfile::tempdir().unwrap();
    let (class, table) = (folder.path().join("class"), folder.path().join("grades.csv"));
    for (name, method) in
        [("=1+1.py", "exit-blocks"), ("zoe/a, b.py", "right-by-sets"), (".hidden.py", "")]
    {
        submit(&class.join(name), &format!("exec '{}' {method}", text(&SOLUTIONS)));
    }
    std::fs::write(class.join("broken.rs"), "fn main() { oops }").unwrap();
    std::fs::write(class.join("essay.docx"), "").unwrap();
    let ran =
        jewelmaze(&["grade", text(&class), "--json", "--time-limit", "60", "-o", text(&table)], "");
    assert_eq!(ran.status, 1, "{}", ran.stderr);
    assert!(ran.stderr.contains("not a source file: essay.docx"), "{}", ran.stderr);

    let rows: Vec<Value> = serde_json::from_str(&ran.stdout).unwrap();
    let column = |key: &str| rows.iter().map(|row| row[key].clone()).collect::<Value>();
    assert_eq!(column("verdict"), json!(["wrong_answer", "compile_error", "accepted"]));
    assert_eq!(column("cause"), json!(["exit_blocks", null, null]));
    assert_eq!(column("total"), json!([17, 17, 17]));
    assert_eq!(rows[2]["passed"], 17);
    assert_eq!(rows[1]["solution"], text(&class.join("broken.rs")));

    let table = std::fs::read_to_string(table).unwrap();
    let lines: Vec<&str> = table.lines().collect();
    assert!(lines[1].starts_with("'=1+1.py,Wrong answer,"), "{table}");
    assert!(lines[2].contains("cannot find value `oops`"), "{table}");
    assert!(lines[3].starts_with("\"zoe/a, b.py\",Accepted,17,"), "{table}");
    assert_eq!(jewelmaze(&["grade", text(&class.join("zoe")), "--tests", "-"], CLEAN_IN).status, 0);
}

#[test]
fn a_solution_is_stopped_after_its_second_time_out() {
    let folder = tempfile::tempdir().unwrap();
    let (script, log) = (folder.path().join("slow.py"), folder.path().join("log"));
    submit(
        &script,
        &format!("echo >> '{}'; exec '{}' slow-on-one-row", text(&log), text(&SOLUTION)),
    );
    let tests = format!("200\n{}", "\n3 1 2 1\n7\n@A<\n".repeat(200));
    let ran = jewelmaze(&["grade", text(&script), "--tests", "-", "--time-limit", "0.1"], &tests);
    assert!(ran.stdout.contains("Time limit exceeded"), "{}{}", ran.stdout, ran.stderr);
    // Two of the twenty test files, and a few single test cases that look for the cause.
    assert!(std::fs::read(log).unwrap().len() < 10);
}

#[test]
fn a_solution_that_is_slow_only_on_the_worst_cases_is_told_so() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("textbook.py");
    let solve = format!("'{}' orders-until-all-are-held", text(&SOLUTIONS));
    submit(&script, &format!("{solve} || while :; do :; done"));
    let walled_off = "12 2 1000 10\n1 1 1 1 1 1 1 1 1 1\n@ABCDEFGHIJ*\n***********<\n";
    let tests = format!("10\n{}", format!("\n{walled_off}").repeat(10));
    let ran = jewelmaze(&["test", "--time-limit", "0.2", "--", text(&script)], &tests);
    assert!(
        ran.stdout.contains("too slow only on the worst cases"),
        "{}{}",
        ran.stdout,
        ran.stderr
    );
}
