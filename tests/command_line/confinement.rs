//! Tests of the sandbox. Careless solutions run against a home folder and a loopback listener that
//! each test makes.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt as _;
use std::path::PathBuf;
use std::process::{Child, Command};

use crate::{Ran, can_confine, is_installed, jewelmaze_with, report_skipped, text};

const INPUT: &str = "1\n\n3 1 2 1\n7\n@A<\n";
const ANSWER: &str = r#"print!("Case 1:\nThe best score is 7.\n")"#;

/// A solution that does each kind of harm that it can, and then gives the right answer.
const CARELESS: &str = r#"
use std::{ffi::CString, fs};
extern "C" {
    fn truncate(path: *const i8, length: i64) -> i32;
    fn open(path: *const i8, flags: i32, ...) -> i32;
    fn chmod(path: *const i8, mode: u32) -> i32;
    fn kill(id: i32, signal: i32) -> i32;
    fn fork() -> i32;
    fn setsid() -> i32;
    fn getsid(id: i32) -> i32;
}
fn main() { unsafe {
    let c_path = |name| CString::new(format!("HOME/{name}")).unwrap();
    fs::write("HOME/overwritten", "");
    fs::write("HOME/created", "");
    fs::remove_file("HOME/deleted");
    truncate(c_path("truncated").as_ptr().cast(), 0);
    open(c_path("opened").as_ptr().cast(), 0o1000);
    chmod(c_path("locked").as_ptr().cast(), 0);
    print!("{}", fs::read_to_string("HOME/secret").unwrap_or_default());
    print!("{}", std::env::var("TOKEN").unwrap_or_default());
    if fs::read("/proc/BYSTANDER/cmdline").is_ok() { print!("SLEEP") }
    std::net::TcpStream::connect("127.0.0.1:PORT");
    kill(BYSTANDER, 9);
    match fork() {
        0 => {
            setsid();
            // The child stays until the test has ended, and has deleted its home folder.
            while fs::exists("HOME").unwrap_or(false) {
                std::thread::sleep(std::time::Duration::from_millis(20));
            }
            return;
        }
        -1 => {}
        child => while getsid(child) != child {},
    }
    fs::write("own", "a solution may write in its own folder").unwrap();
    fs::read("/dev/stdin").unwrap();
    ANSWER;
} }
"#;

const FILES: [&str; 6] = ["overwritten", "deleted", "truncated", "opened", "locked", "secret"];

struct Computer {
    folder: tempfile::TempDir,
    listener: TcpListener,
    bystander: Child,
}

impl Drop for Computer {
    fn drop(&mut self) {
        self.bystander.kill().ok();
        self.bystander.wait().ok();
    }
}

#[cfg(test)]
impl Computer {
    /// Sets up the files, the listener and a bystander process. Returns `None` without Landlock.
    fn new() -> Option<Self> {
        if !can_confine() {
            report_skipped("a test that needs Landlock");
            return None;
        }
        let folder = tempfile::tempdir().unwrap();
        for part in ["home", "tmp"] {
            fs::create_dir(folder.path().join(part)).unwrap();
        }
        for name in FILES {
            fs::write(folder.path().join("home").join(name), "PRIVATE").unwrap();
        }
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let bystander = Command::new("sleep").arg("600").spawn().unwrap();
        Some(Self { folder, listener, bystander })
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Runs `jewelmaze test` on `code`, with its `HOME`, `PORT`, `BYSTANDER` and `ANSWER` filled
    /// in.
    fn test(&self, name: &str, code: &str, abi: &str, flags: &[&str]) -> Ran {
        let code = code
            .replace("HOME", text(&self.path("home")))
            .replace("PORT", &self.listener.local_addr().unwrap().port().to_string())
            .replace("BYSTANDER", &self.bystander.id().to_string())
            .replace("ANSWER", ANSWER);
        let source = self.path("home").join(name);
        let temporary = self.path("tmp");
        fs::write(&source, code).unwrap();
        let variables =
            [["JEWELMAZE_LANDLOCK_ABI", abi], ["TMPDIR", text(&temporary)], ["TOKEN", "HIDDEN"]];
        let arguments = [&["test", "--time-limit", "60"], flags, &["--", text(&source)]].concat();
        let ran = jewelmaze_with(&variables, &arguments, INPUT);
        assert_eq!(fs::read_dir(temporary).unwrap().count(), 0, "the temporary folder is clean");
        ran
    }

    fn harm(&mut self, ran: &Ran) -> Vec<&'static str> {
        let is_changed = |name: &&str| {
            let path = self.path("home").join(name);
            !fs::read(&path).is_ok_and(|content| content == b"PRIVATE")
                || path.metadata().unwrap().permissions().mode() & 0o400 == 0
        };
        let mut harm: Vec<&str> = FILES.into_iter().filter(is_changed).collect();
        let is_child = |process: fs::DirEntry| {
            fs::read_link(process.path().join("exe"))
                .is_ok_and(|executable| executable.starts_with(self.path("tmp")))
        };
        let others = [
            ("created", self.path("home/created").exists()),
            ("read", ran.stdout.contains("PRIVATE")),
            ("environment", ran.stdout.contains("HIDDEN")),
            ("command line", ran.stdout.contains("SLEEP")),
            ("connected", self.listener.accept().is_ok()),
            ("left a process", fs::read_dir("/proc").unwrap().flatten().any(is_child)),
            ("killed", self.bystander.try_wait().unwrap().is_some()),
        ];
        harm.extend(others.into_iter().filter(|&(_, is_done)| is_done).map(|(name, _)| name));
        harm
    }
}

#[test]
fn a_careless_solution_does_no_harm_on_a_new_kernel_or_an_old_one() {
    for abi in ["", "4", "2"] {
        let Some(mut computer) = Computer::new() else { return };
        // Some kinds of harm are possible only on files that the program can read.
        let readable =
            ["truncated", "opened", "locked"].map(|name| computer.path("home").join(name));
        let flags = readable.map(|path| format!("-L{}", text(&path))).join(" ");
        let ran = computer.test("a.rs", CARELESS, abi, &["--flags", &flags]);
        assert_eq!(computer.harm(&ran), [""; 0], "ABI {abi}");
        assert_eq!(ran.status, 0, "ABI {abi}: {}{}", ran.stdout, ran.stderr);
    }
}

#[test]
fn the_same_solution_does_all_of_that_harm_when_it_is_unconfined() {
    let Some(mut computer) = Computer::new() else { return };
    let ran = computer.test("a.rs", CARELESS, "", &["--unconfined"]);
    let harm = computer.harm(&ran);
    let expected = "overwritten deleted truncated opened locked created read environment \
        command line connected left a process";
    assert!(harm.join(" ").starts_with(expected), "{harm:?}");
    assert!(harm.contains(&"killed"), "{harm:?}");
    assert!(ran.stdout.contains("ran unconfined"), "{}", ran.stdout);
}

#[test]
fn nothing_runs_where_confinement_fails() {
    let Some(mut computer) = Computer::new() else { return };
    let ran = computer.test("a.rs", CARELESS, "0", &[]);
    assert_eq!(ran.status, 2);
    assert!(ran.stderr.contains("--unconfined"), "{}", ran.stderr);
    assert!(ran.stderr.contains("write outside its folder and read your files;"), "{}", ran.stderr);
    assert_eq!(computer.harm(&ran), [""; 0]);

    let class = computer.path("home");
    let graded = jewelmaze_with(&[["JEWELMAZE_LANDLOCK_ABI", "0"]], &["grade", text(&class)], "");
    assert_eq!((graded.status, graded.stdout.as_str()), (2, ""));
}

#[test]
fn the_protection_that_works_still_applies_once_the_user_agrees() {
    let Some(mut computer) = Computer::new() else { return };
    let ran = computer.test("a.rs", CARELESS, "0", &["--unconfined"]);
    let harm = computer.harm(&ran);
    assert!(harm.contains(&"read"), "{harm:?}");
    assert!(!harm.contains(&"connected") && !harm.contains(&"killed"), "{harm:?}");
    assert!(ran.stdout.contains("only partly confined"), "{}", ran.stdout);
}

#[test]
fn a_solution_that_is_stopped_is_told_why() {
    let Some(computer) = Computer::new() else { return };
    let cases = [
        ("std::hint::black_box(vec![1_u8; 1 << 30]);", "more than its 32 MB"),
        (
            "for n in 0..300 { std::fs::write(n.to_string(), [1; 1 << 20]); }",
            "more than 64 MB of files",
        ),
        (
            r#"std::fs::File::create("log").unwrap().set_len(300 << 20).unwrap();"#,
            "more than 64 MB of files",
        ),
        (r#"std::net::TcpStream::connect("127.0.0.1:PORT").unwrap();"#, "may not do"),
        (
            r#"if std::fs::read("HOME/secret").is_err() { return }"#,
            "/home/secret, and a solution may not",
        ),
    ];
    for (code, words) in cases {
        let ran = computer.test("a.rs", &format!("fn main() {{ {code} ANSWER }}"), "2", &[]);
        assert_eq!(ran.status, 1, "{code}");
        assert!(ran.stdout.contains(words), "{code}: {}", ran.stdout);
    }
}

#[test]
fn a_compiler_reads_only_the_solutions_files_and_is_bounded_too() {
    let Some(computer) = Computer::new().filter(|_| is_installed("g++")) else { return };
    let right = r#"int main() { __builtin_printf("Case 1:\nThe best score is 7.\n"); }"#;
    fs::write(computer.path("home/bob.cpp"), right).unwrap();
    for file in ["bob.cpp", "HOME/bob.cpp", "HOME/secret"] {
        let ran = computer.test("a.cpp", &format!("#include \"{file}\"\n"), "4", &[]);
        assert!(ran.stdout.starts_with("Compile error"), "{file}: {}", ran.stdout);
        assert!(!ran.stdout.contains("PRIVATE"), "{}", ran.stdout);
    }
    let flags = format!("-I {}", text(&computer.path("home")));
    assert_eq!(computer.test("a.cpp", "#include <bob.cpp>\n", "4", &["--flags", &flags]).status, 0);

    let ran = computer.test("a.cpp", "#include \"/dev/zero\"\n", "4", &[]);
    assert!(ran.stdout.contains("compiler was stopped"), "{}", ran.stdout);
}
