//! A running program on Windows: what it has used, and ending it with all that it started.

#![expect(unsafe_code, reason = "the standard library does not give a child's resource usage")]

use std::io;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap, CreationFlags, JobObject};
use windows::Win32::Foundation::{FILETIME, HANDLE};
use windows::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows::Win32::System::Threading::{
    CREATE_NO_WINDOW, GetProcessTimes, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
};
use windows::core::Owned;

use super::Usage;

pub struct Child {
    child: Box<dyn ChildWrapper>,
    process: Option<Owned<HANDLE>>,
    /// Next to nothing on Windows, but Wine gives our own time for every process.
    cpu_at_start: Duration,
    usage: Usage,
}

impl Child {
    pub fn spawn(command: Command, _time_limit: Duration) -> io::Result<Self> {
        // `JobObject` would overwrite flags that were set on the command itself.
        let child = CommandWrap::from(command)
            .wrap(CreationFlags(CREATE_NO_WINDOW.0))
            .wrap(JobObject)
            .spawn()?;
        // SAFETY: the handle is new, so nothing else closes it.
        let process = unsafe {
            OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, false, child.id())
                .map(|it| Owned::new(it))
        };
        let cpu_at_start = process.as_ref().map_or(Duration::ZERO, |it| usage_of(**it).cpu);
        Ok(Self { child, process: process.ok(), cpu_at_start, usage: Usage::default() })
    }

    /// As of the last [`Self::try_wait`].
    pub fn usage(&self) -> Usage {
        self.usage
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        let status = self.child.try_wait();
        if let Some(process) = &self.process {
            let now = usage_of(**process);
            let cpu = now.cpu.saturating_sub(self.cpu_at_start);
            self.usage = self.usage.max(Usage { cpu, ..now });
        }
        status
    }

    /// Returns whether anything that the program started is known to have outlived it.
    pub fn end(&mut self) -> bool {
        // Both fail only if there is nothing left to stop.
        self.child.start_kill().ok();
        self.child.wait().ok();
        false
    }
}

fn usage_of(process: HANDLE) -> Usage {
    let [mut created, mut ended, mut kernel, mut user] = [FILETIME::default(); 4];
    let mut memory = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: the handle is open, and the calls only fill in what they are given.
    unsafe {
        GetProcessTimes(process, &raw mut created, &raw mut ended, &raw mut kernel, &raw mut user)
            .ok();
        GetProcessMemoryInfo(process, &raw mut memory, size_of_val(&memory) as u32).ok();
    }
    let time = |it: FILETIME| {
        Duration::from_nanos(
            100 * (u64::from(it.dwHighDateTime) << 32 | u64::from(it.dwLowDateTime)),
        )
    };
    Usage { cpu: time(kernel) + time(user), peak_bytes: memory.PeakWorkingSetSize as u64 }
}
