//! A table that compares Criterion's measurements side by side, which Criterion does not do itself.

use std::path::PathBuf;
use std::time::Duration;

use criterion::{Bencher, Criterion, SamplingMode};

pub struct Table {
    criterion: Criterion,
    folder: PathBuf,
    lines: Vec<String>,
}

/// The milliseconds that one iteration took in each sample, in rising order.
pub struct Samples(Vec<f64>);

#[derive(serde::Deserialize)]
struct SampleFile {
    iters: Vec<f64>,
    times: Vec<f64>,
}

impl Samples {
    pub fn percentile(&self, percent: usize) -> f64 {
        self.0[(self.0.len() - 1) * percent / 100]
    }

    pub fn median(&self) -> f64 {
        self.percentile(50)
    }
}

impl Table {
    pub fn new() -> Self {
        let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion");
        let criterion = Criterion::default()
            .output_directory(&folder)
            .warm_up_time(Duration::from_millis(200))
            .nresamples(1001)
            .configure_from_args();
        Self { criterion, folder, lines: Vec::new() }
    }

    /// Times `work`. Returns `None` if the command line filters this benchmark out.
    pub fn time<T>(
        &mut self,
        group: &str,
        name: &str,
        mut work: impl FnMut() -> T,
    ) -> Option<Samples> {
        self.sample(group, name, 10, Duration::from_millis(500), |bencher| bencher.iter(&mut work))
    }

    /// Takes `count` samples of `routine`. If `total` is too short for more, each sample is a
    /// single iteration.
    pub fn sample(
        &mut self,
        group: &str,
        name: &str,
        count: usize,
        total: Duration,
        mut routine: impl FnMut(&mut Bencher),
    ) -> Option<Samples> {
        let mut has_run = false;
        self.criterion
            .benchmark_group(group)
            .sampling_mode(SamplingMode::Flat)
            .sample_size(count)
            .measurement_time(total)
            .bench_function(name, |bencher| {
                has_run = true;
                routine(bencher);
            });
        if !has_run {
            return None;
        }
        let text =
            std::fs::read(self.folder.join(group).join(name).join("new/sample.json")).ok()?;
        let SampleFile { iters, times } =
            serde_json::from_slice(&text).expect("criterion's format");
        let mut samples: Vec<f64> = times.iter().zip(iters).map(|(ns, n)| ns / n / 1e6).collect();
        samples.sort_by(f64::total_cmp);
        Some(Samples(samples))
    }

    /// Times `ours` and `theirs`, and records each median divided by `cases`, and their ratio.
    pub fn race<A, B>(
        &mut self,
        group: &str,
        name: &str,
        cases: usize,
        ours: impl FnMut() -> A,
        theirs: impl FnMut() -> B,
    ) {
        let ours = self.time(group, name, ours);
        let theirs = self.time(group, &format!("{name}, baseline"), theirs);
        if let (Some(ours), Some(theirs)) = (ours, theirs) {
            let [ours, theirs] = [ours, theirs].map(|samples| samples.median() / cases as f64);
            let ratio = theirs / ours;
            self.note(group, name, &format!("{ours:8.3} ms against {theirs:8.3} ms, {ratio:5.1}×"));
        }
    }

    pub fn note(&mut self, group: &str, name: &str, figures: &str) {
        self.lines.push(format!("{group:<10}{name:<40}{figures}"));
    }

    pub fn print(self) {
        println!("\n{}", self.lines.join("\n"));
    }
}
