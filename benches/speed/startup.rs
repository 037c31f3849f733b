//! Benchmarks of the time to the first frame and of idle memory, against an empty eframe window.
//! They need Linux, an X11 display and `xdotool`.

use std::process::{Child, Command};
use std::time::{Duration, Instant};

use crate::table::Table;

/// When this variable is set, the benchmark program shows the empty window that is the baseline.
pub const BE_EMPTY_WINDOW: &str = "JEWELMAZE_EMPTY_WINDOW";

pub fn show_empty_window() {
    let viewport = eframe::egui::ViewportBuilder::default().with_inner_size([1280.0, 800.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_ui_native("empty", options, |ui, _| drop(ui.label("Empty"))).expect("a display");
}

/// A program launched with an empty data folder. It is killed when this value is dropped.
struct Started {
    child: Child,
    first_frame: Duration,
    _data_folder: tempfile::TempDir,
}

impl Started {
    fn new(program: &mut Command) -> Self {
        let data_folder = tempfile::tempdir().expect("a temporary folder");
        let began = Instant::now();
        let mut child = program.env("XDG_DATA_HOME", data_folder.path()).spawn().expect("it runs");
        // eframe shows its window once the first frame is painted.
        let mut search = Command::new("xdotool");
        search.args(["search", "--onlyvisible", "--pid", &child.id().to_string()]);
        while !search.output().expect("xdotool").status.success() {
            assert!(child.try_wait().expect("our child").is_none(), "it ended with no window");
        }
        Self { child, first_frame: began.elapsed(), _data_folder: data_folder }
    }

    fn idle_megabytes(&self) -> f64 {
        std::thread::sleep(Duration::from_secs(3));
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id()));
        let status = status.expect("Linux");
        let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).expect("a size");
        resident.trim_end_matches("kB").trim().parse::<f64>().expect("a number") * 1024.0 / 1e6
    }
}

impl Drop for Started {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).expect("our child");
    }
}

pub fn startup(table: &mut Table) {
    if std::env::var_os("DISPLAY").is_none() {
        return table.note("startup", "left out", "there is no X11 display");
    }
    let editor = Command::new(env!("CARGO_BIN_EXE_jewelmaze"));
    let mut empty = Command::new(std::env::current_exe().expect("the benchmark's path"));
    empty.env(BE_EMPTY_WINDOW, "1");
    for (name, mut program) in [("The editor", editor), ("An empty window", empty)] {
        let samples = table.sample("startup", name, 10, Duration::from_millis(1), |bencher| {
            bencher.iter_custom(|n| (0..n).map(|_| Started::new(&mut program).first_frame).sum());
        });
        if let Some(samples) = samples {
            let time = samples.median();
            let memory = Started::new(&mut program).idle_megabytes();
            table.note("startup", name, &format!("{time:8.0} ms, {memory:.0} MB at rest"));
        }
    }
}
