//! A running program on Unix: what it has used, and ending it with all that it started.

#![expect(unsafe_code, reason = "the standard library does not give a child's resource usage")]

use std::io;
use std::os::unix::process::{CommandExt as _, ExitStatusExt as _};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use super::Usage;
use super::bounds::Bounds;

/// What `/proc` counts time in. A shorter run is over before a look at its memory can say much.
const TICK: Duration = Duration::from_millis(10);
const SMALL_KILOBYTES: libc::c_long = 8 << 10;

pub struct Child {
    id: libc::pid_t,
    has_ended: bool,
    usage: Usage,
}

impl Child {
    /// The system itself ends the program soon after its time limit, and on Linux when we die.
    pub fn spawn(mut command: Command, bounds: Bounds) -> io::Result<Self> {
        let seconds = bounds.limits.close_times().end().as_secs().saturating_add(2);
        let stack = getrlimit(Resource::Stack).maximum.unwrap_or(u64::MAX);
        let stack = stack.min(bounds.limits.stack_bytes());
        let limit = move || {
            // Where the system's own limit is lower, that one holds.
            let set = |resource, most| {
                setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) }).ok()
            };
            set(Resource::Stack, stack);
            set(Resource::Cpu, seconds);
            set(Resource::Core, 0);
            if let Some(bytes) = bounds.file_bytes {
                set(Resource::Fsize, bytes);
            }
            #[cfg(target_os = "linux")]
            rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::KILL))?;
            Ok(())
        };
        // SAFETY: `limit` only makes system calls. It allocates nothing and takes no lock.
        let child = unsafe { command.process_group(0).pre_exec(limit) }.spawn()?;
        Ok(Self { id: child.id() as libc::pid_t, has_ended: false, usage: Usage::default() })
    }

    /// As of the last [`Self::try_wait`].
    pub fn usage(&self) -> Usage {
        self.usage
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.usage = self.usage.max(usage_so_far(self.id).unwrap_or_default());
        self.wait(libc::WNOHANG)
    }

    /// Returns whether anything that the program started was still running after it.
    pub fn end(&mut self) -> bool {
        // SAFETY: it takes no pointer, and the group is the program's own.
        let was_there = unsafe { libc::killpg(self.id, libc::SIGKILL) } == 0;
        let left_children = was_there && self.has_ended;
        if !self.has_ended {
            // SAFETY: as above. It may have left its group, but until it is waited for its id is its own.
            unsafe { libc::kill(self.id, libc::SIGKILL) };
            self.wait(0).ok();
        }
        left_children
    }

    fn wait(&mut self, options: libc::c_int) -> io::Result<Option<ExitStatus>> {
        let mut status = 0;
        // SAFETY: all zeros is a valid `rusage`, and the calls only fill in what they are given.
        let (result, theirs, ours) = unsafe {
            let [mut theirs, mut ours]: [libc::rusage; 2] = std::mem::zeroed();
            libc::getrusage(libc::RUSAGE_SELF, &raw mut ours);
            (libc::wait4(self.id, &raw mut status, options, &raw mut theirs), theirs, ours)
        };
        match result {
            0 => return Ok(None),
            ..0 => return Err(io::Error::last_os_error()),
            _ => self.has_ended = true,
        }
        let time = |it: libc::timeval| Duration::new(it.tv_sec as u64, it.tv_usec as u32 * 1000);
        self.usage.cpu = self.usage.cpu.max(time(theirs.ru_utime) + time(theirs.ru_stime));
        // Linux counts our own memory against a child, which began as a copy of us. So its figure
        // holds only if it is above ours or small anyway, and otherwise the last look has to do.
        if cfg!(target_os = "macos") {
            self.usage.peak_bytes = theirs.ru_maxrss as u64;
        } else if theirs.ru_maxrss > ours.ru_maxrss || theirs.ru_maxrss <= SMALL_KILOBYTES {
            self.usage.peak_bytes = theirs.ru_maxrss as u64 * 1024;
        } else if self.usage.cpu < TICK {
            self.usage.peak_bytes = 0;
        }
        Ok(Some(ExitStatus::from_raw(status)))
    }
}

/// Only its memory, since its time is counted in units that differ between processors.
#[cfg(target_os = "macos")]
fn usage_so_far(id: libc::pid_t) -> Option<Usage> {
    // SAFETY: all zeros is a valid `rusage_info_v0`, and the call only fills it in.
    let info = unsafe {
        let mut info: libc::rusage_info_v0 = std::mem::zeroed();
        (libc::proc_pid_rusage(id, libc::RUSAGE_INFO_V0, (&raw mut info).cast()) == 0)
            .then_some(info)
    };
    Some(Usage { cpu: Duration::ZERO, peak_bytes: info?.ri_resident_size })
}

/// With the processes that it has started, as a script does. `None` on systems with no `/proc`,
/// where limits are checked once the program has ended.
#[cfg(not(target_os = "macos"))]
fn usage_so_far(id: libc::pid_t) -> Option<Usage> {
    let read = |name: &str| std::fs::read_to_string(format!("/proc/{id}/{name}")).ok();
    let (stat, status) = (read("stat")?, read("status")?);
    // Its own user and system time, and then that of its children that have ended.
    let ticks = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(4);
    let peak = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    let own = Usage {
        cpu: TICK * ticks.filter_map(|it| it.parse::<u32>().ok()).sum(),
        peak_bytes: peak.parse::<u64>().ok()? * 1024,
    };
    let children = read(&format!("task/{id}/children")).unwrap_or_default();
    let theirs = children.split_whitespace().filter_map(|it| usage_so_far(it.parse().ok()?));
    Some(theirs.fold(own, |all, it| Usage { cpu: all.cpu + it.cpu, ..all.max(it) }))
}
