//! The CPU time and memory that a run has used.

use std::time::Duration;

use crate::words::{Message, ToMessage, msg};

const MEGABYTE: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub cpu: Duration,
    /// The peak memory, or 0 if it could not be measured.
    pub peak_bytes: u64,
}

impl Usage {
    /// Returns the greater CPU time and the greater peak memory of the two.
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
