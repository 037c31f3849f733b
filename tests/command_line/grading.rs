//! Tests of `grade`, and of the advice that a slow solution gets.

use std::fs;
use std::io::Write as _;
use std::path::Path;

use serde_json::{Value, json};

use crate::{CLEAN_IN, CLEAN_OUT, is_installed, jewelmaze, text};

const SOLUTIONS: &str = include_str!("../solutions/mistakes.rs");

#[cfg(test)]
fn submit(path: &Path, code: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, code).unwrap();
}

/// Returns the source of one of the solutions in `mistakes.rs`.
fn solution(method: &str) -> String {
    SOLUTIONS.replace("std::env::args().nth(1).unwrap()", &format!("String::from({method:?})"))
}

/// Grades `class` on the tests in `CLEAN_IN`, and returns each row as "name: verdict".
#[cfg(test)]
fn verdicts(class: &Path) -> Vec<String> {
    let ran = jewelmaze(
        &["grade", text(class), "--json", "--tests", "-", "--time-limit", "60"],
        CLEAN_IN,
    );
    let rows: Vec<Value> = serde_json::from_str(&ran.stdout).expect(&ran.stderr);
    let describe = |row: &Value| {
        let name = &row["solution"].as_str().unwrap()[text(class).len() + 1..];
        format!("{}: {}", name.replace('\\', "/"), row["verdict"].as_str().unwrap_or("null"))
    };
    rows.iter().map(describe).collect()
}

#[test]
fn a_class_gets_a_row_each_in_json_and_in_csv_and_a_report_each() {
    let folder = tempfile::tempdir().unwrap();
    let [class, table, reports] =
        ["class", "grades.csv", "reports"].map(|name| folder.path().join(name));
    submit(&class.join("=1+1.rs"), solution("exit-blocks"));
    submit(&class.join("zoe/a, b.rs"), solution("right-by-sets"));
    submit(&class.join("broken.rs"), "fn main() { oops }");
    submit(&class.join(".hidden.rs"), "");
    submit(&class.join("essay.docx"), "");
    let flags = ["--json", "--time-limit", "60", "-o", text(&table), "--reports", text(&reports)];
    let ran = jewelmaze(&[&["grade", text(&class)], &flags[..]].concat(), "");
    assert_eq!(ran.status, 1, "{}", ran.stderr);
    assert!(ran.stderr.contains("not a source file: essay.docx"), "{}", ran.stderr);

    let rows: Vec<Value> = serde_json::from_str(&ran.stdout).unwrap();
    let column = |key: &str| rows.iter().map(|row| row[key].clone()).collect::<Value>();
    assert_eq!(column("verdict"), json!(["wrong_answer", "compile_error", "accepted"]));
    assert_eq!(column("cause"), json!(["exit_blocks", null, null]));
    assert_eq!(column("total"), json!([17, 17, 17]));
    assert_eq!(rows[2]["passed"], 17);
    assert_eq!(rows[0]["failed"][0], "1");
    assert!(rows[0]["hint"].as_str().unwrap().contains("through the exit"));
    assert_eq!(rows[1]["solution"], text(&class.join("broken.rs")));

    let table = fs::read_to_string(table).unwrap();
    let lines: Vec<&str> = table.lines().collect();
    assert!(lines[1].starts_with("'=1+1.rs,Wrong answer,"), "{table}");
    assert!(lines[2].contains("cannot find value `oops`"), "{table}");
    assert!(lines[3].contains("a, b.rs\",Accepted,17,"), "{table}");

    assert_eq!(fs::read_dir(&reports).unwrap().count(), 3);
    let report = fs::read_to_string(reports.join("=1+1.rs.report.txt")).unwrap();
    for part in [
        "Wrong answer on test file 1",
        "Failed test files: 1 (tricky cases), ",
        "Likely cause: It never walks through the exit",
        "\n@<A\n",
        "The expected output:\nCase 1:\nThe best score is 1.",
        "The actual output:\nCase 1:\nThe best score is 0.",
    ] {
        assert!(report.contains(part), "{report}");
    }
}

#[test]
fn a_students_files_are_built_together_and_apart_from_a_classmates() {
    let folder = tempfile::tempdir().unwrap();
    let answer = format!("{CLEAN_OUT:?}");
    let mut files = vec![
        ("rust/main.rs", "mod words; fn main() { print!(\"{}\", words::ANSWER) }".to_owned()),
        ("rust/words.rs", format!("pub const ANSWER: &str = {answer};")),
    ];
    let mut expected = vec!["rust/main.rs: accepted"];
    if is_installed("g++") {
        files.extend([
            ("cpp/src/main.cpp", "#include \"words.h\"\nint main() { answer(); }".into()),
            ("cpp/include/words.h", "void answer();".into()),
            (
                "cpp/src/words.cpp",
                format!("#include <cstdio>\nvoid answer() {{ printf({answer}); }}"),
            ),
            ("cpp/src/old.cpp", "int main() {}".into()),
            ("notepad.cpp.txt", format!("int main() {{ __builtin_printf({answer}); }}")),
        ]);
        expected.extend([
            "cpp/src/main.cpp: accepted",
            "cpp/src/old.cpp: wrong_answer",
            "notepad.cpp.txt: accepted",
        ]);
    }
    if is_installed("javac") {
        let main = "public class Main { public static void main(String[] a) { Words.answer(); } }";
        let words = format!(
            "public class Words {{ static void answer() {{ System.out.print({answer}); }} }}"
        );
        files.extend([("java/Main (1).java", main.into()), ("java/Words.java", words)]);
        expected.push("java/Main (1).java: accepted");
    }
    if is_installed("python3") {
        files.extend([
            ("python/main.py", "import queue, words; queue.Queue(); words.answer()".into()),
            ("python/words.py", format!("def answer(): print({answer}, end='')")),
            ("a.py", format!("import queue; queue.Queue(); print({answer}, end='')")),
            ("queue.py", "raise SystemExit(1)".into()),
        ]);
        expected.extend(["python/main.py: accepted", "a.py: accepted", "queue.py: crash"]);
    }
    for (name, code) in files {
        submit(&folder.path().join(name), code);
    }
    expected.sort_unstable();
    assert_eq!(verdicts(folder.path()), expected);
    let alone = folder.path().join("rust");
    assert_eq!(jewelmaze(&["test", "--time-limit", "60", "--", text(&alone)], CLEAN_IN).status, 0);
}

#[cfg(target_os = "linux")]
#[test]
fn nobody_goes_missing_from_a_folder() {
    use std::os::unix::ffi::OsStrExt as _;
    use std::os::unix::fs::symlink;

    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("class");
    let elsewhere = folder.path().join("elsewhere");
    submit(&elsewhere.join("a.rs"), format!("fn main() {{ print!({CLEAN_OUT:?}) }}"));
    for name in [&b"empty"[..], b"copier", b"\xc0\xee\xcb\xc4", b"\xd5\xc5\xc8\xfd"] {
        fs::create_dir_all(class.join("all").join(std::ffi::OsStr::from_bytes(name))).unwrap();
    }
    symlink(&elsewhere, class.join("all/linked")).unwrap();
    symlink(elsewhere.join("a.rs"), class.join("all/copier/a.rs")).unwrap();
    let expected = [
        "all/%C0%EE%CB%C4: null",
        "all/%D5%C5%C8%FD: null",
        "all/copier: null",
        "all/empty: null",
        "all/linked/a.rs: accepted",
    ];
    assert_eq!(verdicts(&class), expected);
}

#[cfg(test)]
fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for &(name, content) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_platforms_zip_is_graded_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let right = format!("fn main() {{ print!({CLEAN_OUT:?}) }}").into_bytes();
    let own_zip = zipped(&[("src/main.rs", &right)]);
    let class = folder.path().join("class.zip");
    let files: [(&str, &[u8]); 6] = [
        ("Week 1/ada/work.zip", &own_zip),
        ("Week 1/bob/essay.pdf", b"\0"),
        ("Week 1/cy/../../../../escaped.rs", &right),
        ("Week 1/di.rs", &vec![b' '; 2 << 20]),
        ("__MACOSX/Week 1/._di.rs", b"\0"),
        ("index.html", b""),
    ];
    fs::write(&class, zipped(&files)).unwrap();
    let expected = [
        "Week 1/ada/work.zip/src/main.rs: accepted",
        "Week 1/bob: null",
        "Week 1/cy/escaped.rs: accepted",
        "Week 1/di.rs: null",
    ];
    assert_eq!(verdicts(&class), expected);

    fs::write(&class, &own_zip[..20]).unwrap();
    assert!(jewelmaze(&["grade", text(&class)], "").stderr.contains("not a whole zip"));
}

#[test]
fn a_right_program_is_accepted_however_it_is_handed_in() {
    let folder = tempfile::tempdir().unwrap();
    let main = b"mod words; fn main() { print!(\"{}\", words::ANSWER) }";
    let words = format!("pub const ANSWER: &str = {CLEAN_OUT:?};").into_bytes();
    let innermost = zipped(&[("main.rs", main), ("words.rs", &words)]);
    let inner = zipped(&[("work.zip", &innermost)]);
    let leftover = [b"\x7fELF".as_slice(), &vec![0; 1_200_000]].concat();
    let files: [(&str, &[u8]); 19] = [
        ("ada_LATE_41_9001_main-1.rs", main),
        ("ada_LATE_41_9002_words-2.rs", &words),
        ("Lab_bob_attempt_2027-01-02-10-20-30.txt", b"Name: Bob"),
        ("Lab_bob_attempt_2027-01-02-10-20-30_main.rs", main),
        ("Lab_bob_attempt_2027-01-02-10-20-30_words.rs", &words),
        ("Cy_7_assignsubmission_file_main.rs", main),
        ("Cy_7_assignsubmission_file_words.rs", &words),
        ("Di_8_assignsubmission_file/main.rs", main),
        ("Di_8_assignsubmission_file/words.rs", &words),
        ("Di_8_assignsubmission_onlinetext/onlinetext.html", b"Sorry!"),
        ("ed/main.rs", main),
        ("ed/words.rs", &words),
        ("ed/main", &leftover),
        ("ed/build/CMakeFiles/id.c", b"int main() {}"),
        ("ed/venv/pyvenv.cfg", b""),
        ("ed/venv/bin/activate_this.py", b""),
        ("flo.zip", &inner),
        ("gus.rar", b"Rar!\0"),
        ("hal/work.7z", b"7z\0"),
    ];
    let class = folder.path().join("class.zip");
    fs::write(&class, zipped(&files)).unwrap();
    let expected = [
        "Cy_7/main.rs: accepted",
        "Di_8_assignsubmission_file/main.rs: accepted",
        "Lab_bob_attempt_2027-01-02-10-20-30/main.rs: accepted",
        "ada_LATE_41/main.rs: accepted",
        "ed/main.rs: accepted",
        "flo.zip/work.zip/main.rs: accepted",
        "gus.rar: null",
        "hal: null",
    ];
    assert_eq!(verdicts(&class), expected);
}

#[test]
fn a_report_is_a_page_in_the_language_asked_for_with_a_long_input_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let [source, reports] = ["tall.rs", "reports"].map(|name| folder.path().join(name));
    let answer = r#"print!("Case 1:\nThe best score is 7.\n")"#;
    let code = format!(
        "fn main() {{ let lines = std::io::stdin().lines().count(); assert!(lines < 30); {answer} }}"
    );
    submit(&source, code);
    let tests = format!("1\n\n3 40 2 1\n7\n@A<\n{}", "...\n".repeat(39));
    let flags = ["--tests", "-", "--time-limit", "60", "--language", "zh-CN", "--reports"];
    jewelmaze(&[&["grade", text(&source)], &flags[..], &[text(&reports)]].concat(), &tests);
    let report = fs::read_to_string(reports.join("tall.rs.report.txt")).unwrap();
    assert!(report.contains("程序在 tall.rs.report.in 中"), "{report}");
    assert!(report.lines().count() <= 60, "{report}");
    let input = fs::read_to_string(reports.join("tall.rs.report.in")).unwrap();
    assert!(input.lines().count() >= 30, "{input}");
}

#[test]
fn a_solution_is_stopped_after_its_second_time_out() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("slow.rs");
    submit(&source, "fn main() { std::io::stdin().lines().count(); loop {} }");
    let tests = format!("200\n{}", "\n3 1 2 1\n7\n@A<\n".repeat(200));
    let ran = jewelmaze(
        &["grade", text(&source), "--tests", "-", "--time-limit", "0.1", "--json"],
        &tests,
    );
    if ran.was_too_busy() {
        return;
    }
    assert!(ran.stderr.contains("Accepted 0 of 1"), "{}", ran.stderr);
    let rows: Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!(rows[0]["verdict"], "time_limit");
    assert_eq!(rows[0]["not_run"], 18);
    assert_eq!(rows[0]["failed"], json!(["1", "2"]));
}

#[cfg(unix)]
#[test]
fn a_solution_that_is_slow_only_on_the_worst_cases_is_told_so() {
    let script = "read count; while :; do :; done";
    let walled_off = "12 2 1000 10\n1 1 1 1 1 1 1 1 1 1\n@ABCDEFGHIJ*\n***********<\n";
    let tests = format!("10\n{}", format!("\n{walled_off}").repeat(10));
    let ran = jewelmaze(&["test", "--time-limit", "0.2", "--", "sh", "-c", script], &tests);
    if ran.was_too_busy() {
        return;
    }
    assert!(
        ran.stdout.contains("too slow only on the worst cases"),
        "{}{}",
        ran.stdout,
        ran.stderr
    );
}

#[test]
fn an_answer_file_that_disagrees_with_the_solver_is_named() {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in [
        ("1.in", CLEAN_IN),
        ("1.out", &CLEAN_OUT.replace('\n', " \r\n")),
        ("2.in", CLEAN_IN),
        ("2.ans", &CLEAN_OUT.replace("is 7.", "is 8.")),
    ] {
        submit(&folder.path().join(name), content);
    }
    let program = env!("CARGO_BIN_EXE_jewelmaze");
    let ran = jewelmaze(
        &["test", text(folder.path()), "--memory-limit", "999", "--", program, "solve"],
        "",
    );
    assert_eq!(ran.status, 0);
    assert_eq!(ran.stderr.lines().count(), 1, "{}", ran.stderr);
    assert!(
        ran.stderr.contains("2.ans: test case 2 has \"The best score is 8.\""),
        "{}",
        ran.stderr
    );
}
