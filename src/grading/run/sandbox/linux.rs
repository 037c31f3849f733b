//! Confinement on Linux: Landlock guards the files, and a seccomp filter all the rest.

#![expect(unsafe_code, reason = "confinement is applied between fork and exec")]

use std::ffi::OsStr;
use std::io;
use std::os::fd::IntoRawFd as _;
use std::os::unix::process::CommandExt as _;
use std::path::Path;
use std::process::Command;

use landlock::{
    ABI, Access as _, AccessFs, PathBeneath, Ruleset, RulesetAttr as _, RulesetCreated,
    RulesetCreatedAttr as _, RulesetError, path_beneath_rules,
};
use rustix::fs::{Mode, OFlags};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::system_calls::SystemCallFilter;
use super::{Policy, SYSTEM_FOLDERS};

/// Tests set this variable to a number, to see what an older kernel would do.
const ABI_VARIABLE: &str = "JEWELMAZE_LANDLOCK_ABI";

/// The parts of `/proc` that runtimes read, besides their own process. The rest would show the
/// command lines of other programs.
const PROC_FILES: [&str; 7] = [
    "/proc/cgroups",
    "/proc/cpuinfo",
    "/proc/filesystems",
    "/proc/loadavg",
    "/proc/meminfo",
    "/proc/stat",
    "/proc/sys/vm",
];

/// Applies as much as the kernel can enforce. The probe finds out how much that is.
pub fn confined_command(program: &OsStr, scratch: &Path, policy: &Policy) -> io::Result<Command> {
    let mut file_rules = file_rules(scratch, policy).map_err(io::Error::other)?;
    let mut filter = SystemCallFilter::new(policy.role).map_err(io::Error::other)?;
    let confine = move || {
        // File descriptors that this process inherited must not reach the program.
        // SAFETY: the call takes no pointer, and closes nothing before exec.
        unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) };
        // Root's capabilities would let a program lift its own limits.
        let none = CapabilitySet::empty();
        set_capabilities(
            None,
            CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
        if let Some(mut rules) = file_rules.take() {
            // The program's own folder in `/proc` exists only now.
            if let Ok(own) = rustix::fs::open(c"/proc/self", OFlags::PATH, Mode::empty()) {
                let rule = PathBeneath::new(&own, AccessFs::from_read(ABI::V1));
                rules = rules.add_rule(rule).map_err(|_| io::Error::last_os_error())?;
                // It stays open, because the kernel would forget the rule along with the folder.
                let _ = own.into_raw_fd();
            }
            rules.restrict_self().map_err(|_| io::Error::last_os_error())?;
        }
        filter.apply()
    };
    let mut command = Command::new(program);
    // SAFETY: `confine` only makes system calls. It allocates nothing and takes no lock.
    unsafe { command.pre_exec(confine) };
    Ok(command)
}

/// Builds the Landlock rules. Rules that an older kernel cannot enforce are left out, and the
/// seccomp filter denies those operations instead.
fn file_rules(scratch: &Path, policy: &Policy) -> Result<Option<RulesetCreated>, RulesetError> {
    let capped = std::env::var(ABI_VARIABLE).ok().and_then(|number| number.parse::<i32>().ok());
    let abi = capped.map_or(ABI::V5, ABI::from);
    if abi == ABI::Unsupported {
        return Ok(None);
    }
    let read = AccessFs::from_read(abi);
    let all = AccessFs::from_all(abi);
    Ruleset::default()
        .handle_access(all)?
        .create()?
        .add_rules(path_beneath_rules(SYSTEM_FOLDERS, read))?
        .add_rules(path_beneath_rules(PROC_FILES, read))?
        .add_rules(path_beneath_rules(&policy.readable, read))?
        .add_rules(path_beneath_rules(["/dev/random", "/dev/urandom", "/dev/zero"], read))?
        .add_rules(path_beneath_rules([Path::new("/dev/null"), scratch], all))
        .map(Some)
}
