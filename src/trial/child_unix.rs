//! A running program on Unix: what it has used, and ending it with all that it started.

#![expect(unsafe_code, reason = "the standard library does not give a child's resource usage")]

use std::io;
use std::os::unix::process::{CommandExt as _, ExitStatusExt as _};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use super::{Limits, Usage};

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
    pub fn spawn(mut command: Command, limits: Limits) -> io::Result<Self> {
        let seconds = limits.time.as_secs().saturating_add(2) as libc::rlim_t;
        let confine = move || {
            // SAFETY: all are plain system calls, which may be made between fork and exec.
            unsafe {
                let mut stack = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
                if libc::getrlimit(libc::RLIMIT_STACK, &raw mut stack) == 0 {
                    stack.rlim_cur = stack.rlim_max.min(limits.stack_bytes() as libc::rlim_t);
                    libc::setrlimit(libc::RLIMIT_STACK, &raw const stack);
                }
                libc::setrlimit(
                    libc::RLIMIT_CPU,
                    &libc::rlimit { rlim_cur: seconds, rlim_max: seconds },
                );
                #[cfg(target_os = "linux")]
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            }
            Ok(())
        };
        // SAFETY: `confine` allocates nothing and takes no lock.
        let child = unsafe { command.process_group(0).pre_exec(confine) }.spawn()?;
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

/// With the processes that it has started, as a script does. `None` on systems with no `/proc`,
/// where limits are checked once the program has ended.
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
