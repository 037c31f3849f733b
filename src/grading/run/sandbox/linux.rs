//! Confinement on Linux: Landlock guards the files, and a seccomp filter all the rest.

#![expect(unsafe_code, reason = "confinement is applied between fork and exec")]

use std::ffi::OsStr;
use std::io;
use std::os::unix::process::CommandExt as _;
use std::path::Path;
use std::process::Command;

use landlock::{
    ABI, Access as _, AccessFs, Ruleset, RulesetAttr as _, RulesetCreated, RulesetCreatedAttr as _,
    RulesetError, RulesetStatus, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::system_calls::SystemCallFilter;
use super::{Policy, SYSTEM_FOLDERS};

/// Tests set this variable to a number, to see what an older kernel would do.
const ABI_VARIABLE: &str = "JEWELMAZE_LANDLOCK_ABI";

pub fn confined_command(program: &OsStr, scratch: &Path, policy: &Policy) -> io::Result<Command> {
    let mut file_rules = Some(file_rules(scratch, policy).map_err(io::Error::other)?);
    let mut filter = SystemCallFilter::new(policy.role).map_err(io::Error::other)?;
    let confine = move || {
        // File descriptors that this process inherited must not reach the program. Every kernel
        // with Landlock has `close_range`.
        // SAFETY: the call takes no pointer, and closes nothing before exec.
        unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) };
        // Root's capabilities would let a program lift its own limits.
        let none = CapabilitySet::empty();
        set_capabilities(
            None,
            CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
        match file_rules.take().map(RulesetCreated::restrict_self) {
            Some(Ok(status)) if status.ruleset != RulesetStatus::NotEnforced => filter.apply(),
            _ => Err(io::Error::from_raw_os_error(libc::EOPNOTSUPP)),
        }
    };
    let mut command = Command::new(program);
    // SAFETY: `confine` only makes system calls. It allocates nothing and takes no lock.
    unsafe { command.pre_exec(confine) };
    Ok(command)
}

/// Builds the Landlock rules. Rules that an older kernel cannot enforce are left out, and the
/// seccomp filter denies those operations instead.
fn file_rules(scratch: &Path, policy: &Policy) -> Result<RulesetCreated, RulesetError> {
    let capped = std::env::var(ABI_VARIABLE).ok().and_then(|number| number.parse::<i32>().ok());
    let abi = capped.map_or(ABI::V5, ABI::from);
    let read = AccessFs::from_read(abi);
    let all = AccessFs::from_all(abi);
    Ruleset::default()
        .handle_access(all)?
        .create()?
        .add_rules(path_beneath_rules(SYSTEM_FOLDERS, read))?
        .add_rules(path_beneath_rules(&policy.readable, read))?
        .add_rules(path_beneath_rules(["/dev/random", "/dev/urandom", "/dev/zero"], read))?
        .add_rules(path_beneath_rules([Path::new("/dev/null"), scratch], all))
}
