//! The CPU time and memory that a run has used.

use std::time::Duration;

use crate::maze::judge;
use crate::words::{Message, ToMessage, msg};

const MEGABYTE: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub cpu: Duration,
    /// 0 where it could not be measured.
    pub peak_bytes: u64,
}

impl Usage {
    pub fn allowed_at_hdu(is_java: bool) -> Self {
        let factor = if is_java { judge::JAVA_FACTOR } else { 1 };
        Self {
            cpu: Duration::from_millis((factor * judge::TIME_LIMIT_MS).into()),
            peak_bytes: u64::from(factor * judge::MEMORY_LIMIT_MB) * MEGABYTE,
        }
    }

    /// The greater of each.
    pub fn max(self, other: Self) -> Self {
        Self { cpu: self.cpu.max(other.cpu), peak_bytes: self.peak_bytes.max(other.peak_bytes) }
    }

    pub fn megabytes(self) -> f64 {
        self.peak_bytes as f64 / MEGABYTE as f64
    }
}

impl ToMessage for Usage {
    fn message(&self) -> Message {
        let time = msg!("seconds", seconds = format!("{:.2}", self.cpu.as_secs_f32()));
        let memory = msg!("megabytes", megabytes = format!("{:.1}", self.megabytes()));
        if self.peak_bytes > 0 { Message::list([time, memory]) } else { time }
    }
}
