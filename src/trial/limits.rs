//! The time and memory that a run is allowed.

use std::time::Duration;

use super::Usage;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Of CPU time, so that a busy machine changes no verdict.
    pub time: Duration,
    pub megabytes: Option<u32>,
}

impl Limits {
    pub const USUAL_TIME: Duration = Duration::from_secs(2);

    /// As large as the memory limit, as on a judge. Java allows no more than a gigabyte.
    pub(super) fn stack_bytes(self) -> u64 {
        u64::from(self.megabytes.unwrap_or(256).min(1024)) << 20
    }

    /// Whether the program waits for something without working. On a busy machine it is slow too,
    /// but still gets a fiftieth of a core.
    pub(super) fn is_idle(self, elapsed: Duration, usage: Usage) -> bool {
        let patience = self.time.saturating_mul(4).saturating_add(Duration::from_secs(1));
        elapsed > patience.saturating_add(50 * usage.cpu)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_that_gets_little_of_a_busy_machine_is_not_idle() {
        let limits = Limits { time: Duration::from_secs(2), megabytes: None };
        let after_20_seconds = |milliseconds| {
            let usage = Usage { cpu: Duration::from_millis(milliseconds), peak_bytes: 0 };
            limits.is_idle(Duration::from_secs(20), usage)
        };
        assert_eq!([0, 20, 500].map(after_20_seconds), [true, true, false]);
    }
}
