//! The time and memory that a run is allowed.

use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use super::usage::Usage;
use crate::maze::judge;

/// The JVM takes up to this much for itself, besides its heap and its stack.
const JVM_MEGABYTES: u64 = 128;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The limit on CPU time. Wall-clock time is not used, so a busy machine changes no verdict.
    pub time: Duration,
    pub megabytes: u32,
}

/// The runtime that executes a solution. Slower runtimes get higher limits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Runtime {
    #[default]
    Native,
    /// C or C++ with a sanitizer, which checks each use of memory.
    Sanitized,
    Java,
    Python,
}

impl Runtime {
    /// Guesses the runtime from the program's name in a command that the user has typed.
    pub fn of_program(program: &OsStr) -> Self {
        let name = Path::new(program).file_stem().unwrap_or_default().to_string_lossy();
        match name.trim_end_matches(|letter: char| letter.is_ascii_digit()) {
            "java" => Self::Java,
            "py" | "python" | "pypy" => Self::Python,
            _ => Self::Native,
        }
    }
}

impl Limits {
    pub const HDU: Self = Self {
        time: Duration::from_millis(judge::TIME_LIMIT_MS as u64),
        megabytes: judge::MEMORY_LIMIT_MB,
    };

    pub fn for_runtime(self, runtime: Runtime) -> Self {
        let (time_factor, memory_factor) = match runtime {
            Runtime::Native => (1, 1),
            Runtime::Sanitized => (4, 8),
            Runtime::Java => (judge::JAVA_FACTOR, judge::JAVA_FACTOR),
            Runtime::Python => (5, 4),
        };
        Self {
            time: self.time.saturating_mul(time_factor),
            megabytes: self.megabytes.saturating_mul(memory_factor),
        }
    }

    /// Returns the most memory that the process may hold. Java's limit is on its heap, which the
    /// JVM enforces.
    pub fn process_bytes(self, runtime: Runtime) -> u64 {
        let bytes = u64::from(self.megabytes) << 20;
        if runtime == Runtime::Java {
            bytes + self.stack_bytes() + (JVM_MEGABYTES << 20)
        } else {
            bytes
        }
    }

    /// Returns the stack size, which equals the memory limit, as on an online judge. It is capped
    /// at a gigabyte, which is the most that Java allows.
    pub fn stack_bytes(self) -> u64 {
        u64::from(self.megabytes.min(1024)) << 20
    }

    /// The times within a third of the limit, where chance could decide the verdict. A run is
    /// stopped only at the end of this range.
    pub fn close_times(self) -> RangeInclusive<Duration> {
        let third = self.time / 3;
        self.time.saturating_sub(third)..=self.time.saturating_add(third)
    }

    /// Makes a run, and two more if its time is close to the limit. Returns the quickest, and
    /// whether the first was close.
    pub fn best_if_close<Run, Error>(
        self,
        mut run: impl FnMut() -> Result<Run, Error>,
        time: impl Fn(&Run) -> Duration,
    ) -> Result<(Run, bool), Error> {
        let mut best = run()?;
        let is_close = self.close_times().contains(&time(&best));
        for _ in 0..if is_close { 2 } else { 0 } {
            best = std::cmp::min_by_key(best, run()?, &time);
        }
        Ok((best, is_close))
    }

    /// Whether the program is blocked rather than computing. On a busy machine a working program is
    /// slow too, but it still gets a fiftieth of a core.
    pub fn is_idle(self, elapsed: Duration, usage: Usage) -> bool {
        let grace_period = self.time.saturating_mul(4).saturating_add(Duration::from_secs(1));
        elapsed > grace_period.saturating_add(50 * usage.cpu)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_that_gets_little_of_a_busy_machine_is_not_idle() {
        let limits = Limits { time: Duration::from_secs(2), ..Limits::HDU };
        let after_20_seconds = |milliseconds| {
            let usage = Usage { cpu: Duration::from_millis(milliseconds), peak_bytes: 0 };
            limits.is_idle(Duration::from_secs(20), usage)
        };
        assert_eq!([0, 20, 500].map(after_20_seconds), [true, true, false]);
    }

    #[test]
    fn a_run_close_to_the_time_limit_is_repeated_and_its_best_time_counts() {
        let counted = |times: [u64; 4]| {
            let mut times = times.into_iter();
            Limits::HDU.best_if_close(|| times.next().ok_or(()), |&it| Duration::from_millis(it))
        };
        assert_eq!(counted([1100, 1200, 900, 1]), Ok((900, true)));
        assert_eq!(counted([1400, 900, 900, 1]), Ok((1400, false)));
    }

    #[test]
    fn a_typed_command_gets_the_limits_of_its_runtime() {
        let limits = |program: &str| {
            let limits = Limits::HDU.for_runtime(Runtime::of_program(program.as_ref()));
            [limits.time.as_secs(), limits.megabytes.into()]
        };
        assert_eq!(limits("./pyramid"), [1, 32]);
        assert_eq!(limits("java.exe"), [2, 64]);
        assert_eq!(limits("/usr/bin/python3.11"), [5, 128]);
    }
}
