//! Tests with real compilers: programs that judges accept must pass, and failures must be
//! explained.

use crate::{Ran, is_installed, jewelmaze, jewelmaze_with, text};

const INPUT: &str = "1\n\n3 1 2 1\n7\n@A<\n";
const ANSWER: &str = r#""Case 1:\nThe best score is 7.\n""#;

/// Runs `jewelmaze test` on `code`, in which `ANSWER` stands for the right output. Returns `None`
/// if the compiler is not installed.
#[cfg(test)]
fn judged(name: &str, code: &str, flags: &[&str]) -> Option<Ran> {
    judged_with(&[], name, code, flags)
}

#[cfg(test)]
fn judged_with(variables: &[[&str; 2]], name: &str, code: &str, flags: &[&str]) -> Option<Ran> {
    let compiler = match name.rsplit('.').next() {
        Some("java") => "javac",
        Some("py") => "python3",
        _ => "g++",
    };
    if !is_installed(compiler) {
        return None;
    }
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join(name);
    let code = code.replace("ANSWER", ANSWER);
    let encoding = if name.starts_with("gbk") { encoding_rs::GBK } else { encoding_rs::UTF_8 };
    std::fs::write(&source, encoding.encode(&code).0).unwrap();
    Some(jewelmaze_with(
        variables,
        &[&["test", "--time-limit", "60"], flags, &["--", text(&source)]].concat(),
        INPUT,
    ))
}

#[test]
fn new_and_old_c_and_cpp_are_accepted() {
    let cases: [(&str, &str, &[&str], bool); 8] = [
        (
            "windows.cpp",
            "#include <Windows.h>\n#include <conio.h>\n#include <bits/stdc++.h>\nint index[2]; void main() { char row[9]; int n; scanf_s(\"%*d %d %*d %*d %*d %d %s\", &n, index, row, 9); if (n == 3 && *index == 7 && row[1] == 'A') printf(ANSWER); system(\"pause\"); _getch(); return; }",
            &[],
            true,
        ),
        ("void.c", "#include <stdio.h>\nvoid main() { printf(ANSWER); }", &[], true),
        (
            "new.c++",
            "#include <cstdio>\nconsteval int zero() { return 0; }\nint main() { printf(ANSWER); return zero(); }",
            &[],
            false,
        ),
        (
            "deep.C",
            "#include <cstdio>\nint down(int n) { volatile char room[1000]; room[0] = 0; return n ? down(n - 1) + room[0] : 0; }\nint main() { printf(ANSWER); return down(20000); }",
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
fn javas_memory_limit_is_on_its_heap() {
    for (megabytes, verdict) in [(30, "Accepted"), (100, "Memory limit exceeded")] {
        let code = format!(
            "import java.util.*; class Main {{ static byte[] room = new byte[{megabytes} << 20];
            public static void main(String[] none) {{ new Scanner(System.in).nextInt(); System.out.print(ANSWER); }} }}"
        );
        let Some(ran) = judged("a.java", &code, &["--memory-limit", "32"]) else { return };
        assert!(ran.stdout.contains(verdict), "{}{}", ran.stdout, ran.stderr);
    }
}

#[test]
fn a_failure_that_the_compilers_words_leave_unclear_gets_a_hint() {
    let freopen = "#include <cstdio>\nint main() { freopen(\"in.txt\", \"r\", stdin); puts(\"Case 1:\\nImpossible\"); }";
    let cases = [
        ("a.py", "print ANSWER", "Python 2"),
        ("a.py", "raw_input()", "Python 2"),
        ("queue.py", "import queue; queue.Queue(); print(ANSWER, end='')", "Accepted"),
        ("gbk.py", "# 迷宫\nprint(ANSWER, '宝石')", "not saved as UTF-8"),
        ("gbk.cpp", "int main() { return 0； }", "not saved as UTF-8"),
        ("gbk.cpp", "// 迷宫\nint main() { __builtin_printf(ANSWER); }", "Accepted"),
        ("a.py", "import json\ninput()\njson.loads('')", "a.py, line 3: json.decoder"),
        (
            "a.java",
            "class Main { public static void main(String[] a) {\nInteger.parseInt(\"\"); } }",
            "Main.java, line 2",
        ),
        (
            "a.py",
            "import threading\nthreading.Thread(target=lambda: {}[1]).start()",
            "line 2: KeyError",
        ),
        ("a.cpp", freopen, "freopen"),
        ("a.cpp", "int index[9]; int main() { memset(index, 0, 9); missing; }", "missing"),
    ];
    for (name, code, words) in cases {
        let Some(ran) = judged(name, code, &["--json"]) else { continue };
        let report: serde_json::Value = serde_json::from_str(&ran.stdout).unwrap();
        let hint = report["hint"].as_str().unwrap_or(&ran.stderr);
        assert!(hint.contains(words), "{code}: {hint}");
    }
}

#[test]
fn the_header_for_compilers_without_gccs_compiles() {
    let header = include_str!("../../assets/judge-headers/bits/stdc++.h");
    let code = format!("{header}\nint main() {{ std::cout << ANSWER; }}");
    let Some(ran) = judged("a.cpp", &code, &[]) else { return };
    assert_eq!(ran.status, 0, "{}", ran.stdout);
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
        (overflow, &[], &["recursion that never ends"], "freopen"),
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
        assert!(wanted.iter().all(|phrase| said.contains(phrase)), "{wanted:?}: {said}");
        assert!(!said.contains(unwanted), "{said}");
    }
}

#[test]
fn a_right_program_that_asks_much_of_its_runtime_is_accepted() {
    let stack = "import resource; resource.setrlimit(resource.RLIMIT_STACK, (1 << 29, -1))";
    let pool = "from multiprocessing.pool import ThreadPool\nwith ThreadPool(2) as pool: pool.map(abs, [1])";
    for start in [stack, pool].into_iter().filter(|_| cfg!(target_os = "linux")) {
        let code = format!("{start}\nif __name__ == '__main__': print(ANSWER, end='')");
        let Some(ran) = judged("a.py", &code, &[]) else { break };
        assert_eq!(ran.status, 0, "{}{}", ran.stdout, ran.stderr);
    }
    let leak = "int main() { new int[9]; __builtin_printf(ANSWER); }";
    let Some(ran) = judged("a.cpp", leak, &["--flags=-fsanitize=address"]) else { return };
    assert!(ran.status == 0 || ran.stderr.contains("empty program"), "{}", ran.stdout);
}

#[test]
fn no_solution_is_blamed_where_an_empty_program_crashes() {
    let folder = tempfile::tempdir().unwrap();
    let header = folder.path().join("broken.h");
    std::fs::write(&header, "static int broken = (__builtin_trap(), 0);").unwrap();
    let flags = format!("--flags=-include '{}'", text(&header));
    let Some(ran) = judged("a.cpp", "int main() {}", &[&flags]) else { return };
    assert_eq!(ran.status, 2);
    assert!(ran.stderr.contains("an empty program crashes too"), "{}", ran.stderr);
}

#[test]
fn a_run_cannot_change_the_files_of_the_next() {
    if !is_installed("python3") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    for name in ["1.in", "2.in"] {
        std::fs::write(folder.path().join(name), INPUT).unwrap();
    }
    let source = folder.path().join("a.py");
    for change in ["open(__file__, 'a').write('oops')", "import os; os.remove(__file__)"] {
        std::fs::write(&source, format!("{change}\nprint({ANSWER}, end='')\n")).unwrap();
        let tests = text(folder.path());
        let ran = jewelmaze(&["test", tests, "--time-limit", "60", "--", text(&source)], "");
        assert_eq!(ran.status, 0, "{change}: {}{}", ran.stdout, ran.stderr);
    }
}

#[test]
fn a_fault_in_cpp_is_given_its_line() {
    let sanitized = judged("a.cpp", "int main() {}", &["--flags=-fsanitize=address,undefined"]);
    if sanitized.is_none_or(|ran| ran.status == 2) {
        return crate::report_skipped("a test that needs the sanitizers");
    }
    let faults = [
        ("int seen[3], after[9]; seen[n + 2] = 1;", "index 3 is outside an array of 3"),
        ("int *seen = new int[n]; seen[n] = 1;", "it reads or writes outside an array"),
        ("n += 2147483647;", "1 + 2147483647 does not fit its type"),
    ];
    for (fault, words) in faults {
        let code = format!(
            "#include <cstdio>\nint main() {{ int n; scanf(\"%d\", &n);\n{fault}\nputs(\"Case 1:\\nThe best score is 9999.\"); }}"
        );
        let said = judged("a.cpp", &code, &["--json"]).unwrap().stdout;
        assert!(said.contains(&format!("\"hint\":\"a.cpp, line 3: {words}.")), "{said}");
    }
}

/// The stand-ins act as Apple's shims do: they complain, and only `xcrun` knows the real compiler.
#[cfg(target_os = "linux")]
#[test]
fn hdus_dialect_compiles_with_the_clang_behind_apples_shims() {
    use std::os::unix::fs::PermissionsExt as _;

    if !is_installed("clang++") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let shim = "echo \"error: couldn't create cache file\" >&2; exec clang \"$@\"";
    let xcrun = "if [ $1 = --find ]; then command -v clang; else echo /; fi";
    for (name, script) in
        [("gcc", shim), ("g++", shim), ("xcrun", xcrun), ("xcode-select", "echo /usr")]
    {
        let path = folder.path().join(name);
        std::fs::write(&path, format!("#!/bin/sh\n{script}\n")).unwrap();
        std::fs::set_permissions(path, std::fs::Permissions::from_mode(0o755)).unwrap();
    }
    let path = format!("{}:{}", text(folder.path()), std::env::var("PATH").unwrap());
    let cases = [
        ("a.cpp", "#include <malloc.h>\nmain() { register int n = 0; printf(ANSWER); return n; }"),
        ("a.c", "int quit() { return; }\nmain() { say(); return 0; }\nsay() { printf(ANSWER); }"),
    ];
    for (name, code) in cases {
        let Some(ran) = judged_with(&[["PATH", &path]], name, code, &[]) else { return };
        assert_eq!(ran.status, 0, "{}{}", ran.stdout, ran.stderr);
        assert!(ran.stdout.contains("may refuse it for this: a.c"), "{}", ran.stdout);
    }
}
