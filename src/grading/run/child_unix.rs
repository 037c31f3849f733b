//! A running program on Unix: measuring its resource usage, and killing it with its children.

#![expect(unsafe_code, reason = "the standard library does not give a child's resource usage")]

use std::io;
use std::os::unix::process::{CommandExt as _, ExitStatusExt as _};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use super::bounds::Bounds;
use super::usage::Usage;
use crate::logging::OrLog as _;

/// The unit of CPU time in `/proc`. A shorter run ends before its memory can be sampled usefully.
const TICK: Duration = Duration::from_millis(10);
const SMALL_KILOBYTES: libc::c_long = 8 << 10;

pub struct Child {
    id: libc::pid_t,
    has_ended: bool,
    usage: Usage,
}

impl Child {
    /// Starts the program. The kernel kills it soon after its time limit, and on Linux also when
    /// this process dies.
    pub fn spawn(mut command: Command, bounds: Bounds) -> io::Result<Self> {
        let seconds = bounds.limits.close_times().end().as_secs().saturating_add(2);
        // A solution may raise its own stack, which then counts as memory.
        let maximum = getrlimit(Resource::Stack).maximum;
        let current = Some(maximum.unwrap_or(u64::MAX).min(bounds.limits.stack_bytes()));
        let limit = move || {
            // If the system's own limit is lower, this call fails and the lower limit stays.
            let set = |resource, most| {
                setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) }).ok()
            };
            setrlimit(Resource::Stack, Rlimit { current, maximum }).ok();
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

    /// Returns the resource usage as of the last [`Self::try_wait`].
    pub fn usage(&self) -> Usage {
        self.usage
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.usage = self.usage.max(usage_so_far(self.id).unwrap_or_default());
        self.wait(libc::WNOHANG)
    }

    /// Kills the program's process group. Returns whether any child had outlived the program.
    pub fn end(&mut self) -> bool {
        // SAFETY: `killpg` takes no pointer, and the process group is the program's own.
        let was_there = unsafe { libc::killpg(self.id, libc::SIGKILL) } == 0;
        let left_children = was_there && self.has_ended;
        if !self.has_ended {
            // SAFETY: `kill` takes no pointer. The program may have left its group, but its id
            // cannot be reused until it has been waited for.
            unsafe { libc::kill(self.id, libc::SIGKILL) };
            self.wait(0).or_log("cannot wait for a program");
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
        let time =
            |value: libc::timeval| Duration::new(value.tv_sec as u64, value.tv_usec as u32 * 1000);
        self.usage.cpu = self.usage.cpu.max(time(theirs.ru_utime) + time(theirs.ru_stime));
        // Linux counts this process's memory against a child, which began as a fork of it. So the
        // child's peak is trusted only if it is above ours, or small anyway. Otherwise the last
        // sample from `/proc` is kept.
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

#[cfg(target_os = "macos")]
fn usage_so_far(id: libc::pid_t) -> Option<Usage> {
    /// The length of the processor's tick, in nanoseconds, as a fraction.
    #[repr(C)]
    struct Timebase {
        numerator: u32,
        denominator: u32,
    }
    unsafe extern "C" {
        safe fn mach_timebase_info(timebase: &mut Timebase) -> libc::c_int;
    }

    // SAFETY: all zeros is a valid `rusage_info_v0`, and the call only fills it in.
    let info = unsafe {
        let mut info: libc::rusage_info_v0 = std::mem::zeroed();
        (libc::proc_pid_rusage(id, libc::RUSAGE_INFO_V0, (&raw mut info).cast()) == 0)
            .then_some(info)
    }?;
    let mut tick = Timebase { numerator: 1, denominator: 1 };
    mach_timebase_info(&mut tick);
    let ticks = Duration::from_nanos(info.ri_user_time + info.ri_system_time);
    Some(Usage {
        cpu: ticks * tick.numerator / tick.denominator,
        peak_bytes: info.ri_resident_size,
    })
}

/// Samples the usage of a process and of its children, such as those that a script starts. Returns
/// `None` on systems with no `/proc`, where limits are checked once the program has ended.
#[cfg(not(target_os = "macos"))]
fn usage_so_far(id: libc::pid_t) -> Option<Usage> {
    let read = |name: &str| std::fs::read_to_string(format!("/proc/{id}/{name}")).ok();
    let stat = read("stat")?;
    let status = read("status")?;
    // The four fields are the user and system time of the process, then of its ended children.
    let ticks = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(4);
    let peak = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    let own = Usage {
        cpu: TICK * ticks.filter_map(|field| field.parse::<u32>().ok()).sum(),
        peak_bytes: peak.parse::<u64>().ok()? * 1024,
    };
    let children = read(&format!("task/{id}/children")).unwrap_or_default();
    let theirs = children.split_whitespace().filter_map(|child| usage_so_far(child.parse().ok()?));
    Some(theirs.fold(own, |all, child| Usage { cpu: all.cpu + child.cpu, ..all.max(child) }))
}
