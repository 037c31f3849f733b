//! Tests of the subcommands, run as a user runs them.

mod compiling;
#[cfg(target_os = "linux")]
mod confinement;
mod contest;
mod files;
mod grading;
mod misread;
mod overwriting;
mod seeds;
mod test_and_stress;

use std::io::Write as _;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const CLEAN_IN: &str = include_str!("../inputs/clean.in");
const CLEAN_OUT: &str = include_str!("../inputs/clean.out");

struct Ran {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Ran {
    /// Whether the program declined to time a solution, as it must on a very busy computer.
    fn was_too_busy(&self) -> bool {
        let was_too_busy = [&self.stdout, &self.stderr].iter().any(|it| it.contains("too busy"));
        if was_too_busy {
            report_skipped("a test of the time limit");
        }
        was_too_busy
    }
}

/// Whether the kernel has Landlock. The kernel is asked directly, so that a bug in our own sandbox
/// cannot get its tests skipped.
#[cfg(target_os = "linux")]
fn can_confine() -> bool {
    use landlock::{AccessFs, CompatLevel, Compatible as _, Ruleset, RulesetAttr as _};
    let required = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    required.handle_access(AccessFs::Execute).is_ok()
}

#[cfg(not(target_os = "linux"))]
fn can_confine() -> bool {
    false
}

/// Reports a skipped test straight to standard error, because the test harness hides the output of
/// a test that passes.
fn report_skipped(what: &str) {
    writeln!(std::io::stderr(), "skipped {what}").ok();
}

fn is_installed(compiler: &str) -> bool {
    let is_installed = Command::new(compiler).arg("--version").output().is_ok();
    if !is_installed {
        report_skipped(&format!("a test that needs {compiler}"));
    }
    is_installed
}

fn jewelmaze(arguments: &[&str], input: &str) -> Ran {
    jewelmaze_with(&[], arguments, input)
}

#[cfg(test)]
fn jewelmaze_with(variables: &[[&str; 2]], arguments: &[&str], input: &str) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_jewelmaze"));
    command.arg(arguments[0]);
    if ["test", "stress", "grade"].contains(&arguments[0]) && !can_confine() {
        command.arg("--unconfined");
    }
    command.args(&arguments[1..]).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.env("XDG_DATA_HOME", env!("CARGO_TARGET_TMPDIR"));
    command.envs(variables.iter().map(|&[name, value]| (name, value)));
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The write may fail, because a command that refuses its arguments never reads its input.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), stdout, stderr }
}

fn text(path: &Path) -> &str {
    path.to_str().expect("test paths are UTF-8")
}

#[test]
fn solve_prints_the_judges_output_or_json() {
    let ran = jewelmaze(&["solve"], CLEAN_IN);
    assert_eq!((ran.status, ran.stdout.as_str(), ran.stderr.as_str()), (0, CLEAN_OUT, ""));

    let answers: Value =
        serde_json::from_str(&jewelmaze(&["solve", "-", "--json"], CLEAN_IN).stdout).unwrap();
    assert_eq!(
        answers[0],
        json!({"score": 75, "steps": 8, "route": "DDUURRRR", "collected": "BA"})
    );
    assert_eq!(answers[2], json!({"score": null, "steps": null, "route": null, "collected": null}));
}

#[test]
fn solve_refuses_drafts_and_bare_grids() {
    for (input, cause) in
        [(CLEAN_IN.replace("@<.A", "@..A"), "case 2 is a draft"), ("@.A<\n".into(), "bare grid")]
    {
        let ran = jewelmaze(&["solve"], &input);
        assert_eq!((ran.status, ran.stdout.as_str()), (2, ""));
        assert!(ran.stderr.contains(cause), "{}", ran.stderr);
    }
}

#[test]
fn analyze_tells_people_and_programs() {
    let all: Value =
        serde_json::from_str(&jewelmaze(&["analyze", "--json"], CLEAN_IN).stdout).unwrap();
    assert_eq!(all[0]["curve"], json!([[4, 30], [8, 75]]));
    assert_eq!(
        all[0]["distances"],
        json!({"stops": "@AB<", "steps": [[0, 3, 2, 4], [3, 0, 5, 1], [2, 5, 0, 6], [4, 1, 6, 0]]})
    );
    assert_eq!(all[1]["what_if"], json!([[7, 7, 0, 7]]));
    assert_eq!(all[2]["what_if"], json!([[null, 5, null], [null, 5, null]]));

    assert_eq!([&all[0]["depth"], &all[0]["obvious"]], [&json!(0), &json!(true)]);
    assert_eq!([&all[2]["depth"], &all[2]["obvious"]], [&Value::Null; 2]);
    assert_eq!(all[0]["greedy"]["most_value_per_step"], 75);

    let words = jewelmaze(&["analyze"], CLEAN_IN).stdout;
    assert!(words.contains("B (45): taken at step 2"), "{words}");
    assert!(words.contains("Depth 0"), "{words}");
    assert!(words.contains("walled off"), "{words}");
}

#[test]
fn analyze_names_the_failed_checks_and_suggests_changes_of_one_kind() {
    let analyze = |ron: &str, flags: &[&str]| -> Value {
        let arguments = [&["analyze", "--json", "--fixes"], flags].concat();
        serde_json::from_str::<Value>(&jewelmaze(&arguments, ron).stdout).unwrap()[0].take()
    };
    let fair = include_str!("../../saved_mazes/7-think-twice.ron");
    assert_eq!(analyze(fair, &[])["fixes"], json!([]));
    let taken = analyze(fair, &[])["collected"].as_str().unwrap()[..1].to_owned();
    let asked = fair.replace("size:", &format!("leave: \"{taken}\", size:"));
    let by_walls = analyze(&asked, &["--change", "walls"]);
    assert_eq!((&by_walls["fair"], &by_walls["checks"]), (&json!(true), &json!(["answer"])));
    let is_a_move = |change: &Value| change.get("move").is_some();
    assert!(!by_walls["fixes"].as_array().unwrap().iter().any(is_a_move));

    let marked = include_str!("../frozen/version-2-answer.ron");
    let checks = json!(["answer", "on_the_way", "leaves_too_few"]);
    assert_eq!(analyze(marked, &["--change", "numbers"])["checks"], checks);
    assert_eq!(analyze(marked, &["--change", "numbers"])["fixes"], Value::Null);
}

#[test]
fn check_lists_breaches() {
    assert_eq!(jewelmaze(&["check", "-"], CLEAN_IN).status, 0);
    let ran = jewelmaze(&["check", "-"], &CLEAN_IN.replace("4 1 5 1", "4 1 0 1"));
    assert_eq!(
        (ran.status, ran.stdout.as_str()),
        (1, "case 2: its step budget is 0; the judge allows 1 to 1000000\n")
    );
}

#[test]
fn the_command_saved_with_a_generated_maze_makes_it_again() {
    let folder = tempfile::tempdir().unwrap();
    let [set, again] = ["set.ron", "again.ron"].map(|name| folder.path().join(name));
    let request = [
        "generate",
        "--seed",
        "5",
        "--size",
        "12x9",
        "--jewels",
        "4",
        "--count",
        "3",
        "--unique",
        "--tricky",
        "-o",
        text(&set),
    ];
    assert_eq!(jewelmaze(&request, "").status, 0);
    let read = |path| jewelmaze::read(&std::fs::read(path).unwrap()).unwrap().set;
    let made = read(&set);
    assert_eq!(made.len(), 3 + 13);

    let third = made.get(2).unwrap();
    let saved = std::fs::read_to_string(&set).unwrap();
    let command = saved.split("made_by: \"jewelmaze ").nth(3).unwrap().split('"').next().unwrap();
    let command: Vec<&str> = command.split(' ').chain(["-o", text(&again)]).collect();
    assert_eq!(jewelmaze(&command, "").status, 0);
    assert_eq!(read(&again).get(0), Some(third));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Command::new(env!("CARGO_BIN_EXE_jewelmaze"))
        .args(["solve", "tests/inputs/clean.in"])
        .stdout(writer)
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_closed_pipe_does_not_hide_a_finding() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("no-budget.in");
    std::fs::write(&file, "1\n\n3 1 0 1\n5\n@A<\n").unwrap();
    let program = env!("CARGO_BIN_EXE_jewelmaze");
    let wrong_solution = ["--", program, "--help"];
    for (action, rest) in [("check", &[][..]), ("test", &wrong_solution)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = Command::new(program).arg(action).arg(&file).args(rest).stdout(writer).output();
        assert_eq!(ran.unwrap().status.code(), Some(1), "{action}");
    }
}
