//! Right programs of the kinds that judges accept, and what is said of those that fail, with real compilers.

use std::process::Command;

use crate::{Ran, jewelmaze, text};

const INPUT: &str = "1\n\n3 1 2 1\n7\n@A<\n";
const ANSWER: &str = r#""Case 1:\nThe best score is 7.\n""#;

/// `ANSWER` in the code stands for the right output. `None` if the compiler is not installed.
#[cfg(test)]
fn judged(name: &str, code: &str, flags: &[&str]) -> Option<Ran> {
    let compiler = if name.contains(".java") { "javac" } else { "g++" };
    if Command::new(compiler).arg("--version").output().is_err() {
        // Written past the test harness, which shows nothing of a test that passes.
        std::io::Write::write_all(
            &mut std::io::stderr(),
            format!("skipped {name}: no {compiler}\n").as_bytes(),
        )
        .unwrap();
        return None;
    }
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join(name);
    std::fs::write(&source, code.replace("ANSWER", ANSWER)).unwrap();
    Some(jewelmaze(
        &[&["test", "--time-limit", "60"], flags, &["--", text(&source)]].concat(),
        INPUT,
    ))
}

#[test]
fn new_and_old_c_and_cpp_are_accepted() {
    let cases: [(&str, &str, &[&str], bool); 6] = [
        (
            "new.c++",
            "#include <cstdio>\nconsteval int zero() { return 0; }\nint main() { printf(ANSWER); return zero(); }",
            &[],
            false,
        ),
        (
            "deep.C",
            "#include <cstdio>\nint down(int n) { volatile char room[1000]; room[0] = 0; return n ? down(n - 1) + room[0] : 0; }\nint main() { printf(ANSWER); return down(50000); }",
            &[],
            false,
        ),
        (
            "flag.cpp",
            "#include <cstdio>\nint main() { printf(ANSWER); return MINE; }",
            &["--flags", "-DMINE=0 -O0"],
            false,
        ),
        (
            "hdu.cpp",
            "#include <cstdio>\nint main() { unsigned __int64 n = 0; char s[99]; memset(s, 0, 99); gets(s); if (!strcmp(s, \"1\")) printf(ANSWER); return n; }",
            &[],
            true,
        ),
        (
            "names.cpp",
            "#include <utility>\nusing namespace std;\nint move; int main() { move = 0; printf(ANSWER); return move; }",
            &[],
            true,
        ),
        ("hdu.c", "int main() { __int64 n = 0; printf(ANSWER); return n; }", &[], true),
    ];
    for (name, code, flags, is_old) in cases {
        let Some(ran) = judged(name, code, flags) else { return };
        assert_eq!(ran.status, 0, "{name}: {}{}", ran.stdout, ran.stderr);
        assert_eq!(ran.stdout.contains("older dialect"), is_old, "{name}");
    }
}

#[test]
fn java_is_run_from_the_class_that_has_main() {
    let code = "package 作业; /* public class Old { void main( */ class Node {}
        public class 解答 {
            public static class Queue {}
            static int 深度(int n) { return n == 0 ? 0 : 深度(n - 1); }
            public static void main(String[] none) { 深度(1000000); System.out.print(ANSWER); }
        }";
    let Some(ran) = judged("1044 (2).java", code, &[]) else { return };
    assert_eq!(ran.status, 0, "{}{}", ran.stdout, ran.stderr);
    assert!(!ran.stdout.contains("32 MB"), "{}", ran.stdout);
}

#[test]
fn a_failure_is_explained_by_its_own_cause() {
    let noise = "#warning unimportant\n".repeat(40);
    let broken = format!("{noise}{}", "int main() { missing; }\n".repeat(40));
    let overflow = "int down(int n) { volatile char room[1000]; room[0] = 0; return down(n + 1) + room[0]; }\nint main() { return down(0); }";
    let mut cases: Vec<(&str, &[&str], &[&str], &str)> = vec![
        (&broken, &[], &[":1:2: warning", ":41:14: error", "Cut short"], ":80:"),
        (
            "int main() {}",
            &["--flags=--no-such-flag"],
            &["fails on an empty program too"],
            "Compile error",
        ),
        (overflow, &[], &["stack of 256 MB overflowed"], "freopen"),
        (
            "#include <cstdio>\nint read() { getchar(); }\nint main() { read(); __builtin_trap(); }",
            &[],
            &["Crash", "warned", "return"],
            "signal",
        ),
        (
            "#include <cstdio>\nint main() { getchar(); puts(\"Case #1:\\nThe best score is 7.\"); }",
            &[],
            &["not the fixed words"],
            "freopen",
        ),
    ];
    if cfg!(target_os = "linux") {
        let code = "#include <cstdio>\nint main() { printf(\"Case 1:\\nThe best score is %I64d.\\n\", 7LL); }";
        cases.push((code, &[], &["Use %lld"], "blank line"));
    }
    for (code, flags, wanted, unwanted) in cases {
        let Some(ran) = judged("a.cpp", code, flags) else { return };
        let said = ran.stdout + &ran.stderr;
        assert!(wanted.iter().all(|it| said.contains(it)), "{wanted:?}: {said}");
        assert!(!said.contains(unwanted), "{said}");
    }
}
