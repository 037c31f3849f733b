//! The seccomp filter, which denies the Linux system calls that Landlock does not cover.
//!
//! A denied call fails and the program goes on, since the JVM tries several that it does not need.

use std::collections::BTreeMap;
use std::io;

use libc::c_long;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule, sock_filter,
};

use super::Role;

/// System calls from this number up fail with `ENOSYS`, as on a kernel that lacks them, which C
/// libraries expect. The range covers `clone3`, `openat2` and `io_uring`, whose arguments a filter
/// cannot read, the calls of the x32 interface, and whatever future kernels add.
const FIRST_HIDDEN_CALL: u32 = libc::SYS_pidfd_send_signal as u32;

/// A placeholder for the program's own process id, which is known only after the fork.
const OWN_ID: u32 = 0x7fff_fff1;

/// The `fcntl` command that names a thread to be signalled. `libc` lacks it for glibc.
const F_SETOWN_EX: i32 = 15;

#[rustfmt::skip]
const DENIED_TO_ALL: &[c_long] = &[
    // These calls reach the network, and Unix sockets, through which D-Bus would start any program.
    libc::SYS_socket, libc::SYS_bind, libc::SYS_connect,
    // These calls would let a process leave its process group, which is killed as a whole.
    libc::SYS_setsid, libc::SYS_setpgid, libc::SYS_unshare, libc::SYS_setns,
    // These calls change files in ways that Landlock misses, always or on older kernels.
    libc::SYS_truncate, libc::SYS_fchown, libc::SYS_fchownat, libc::SYS_utimensat,
    libc::SYS_setxattr, libc::SYS_lsetxattr, libc::SYS_fsetxattr,
    libc::SYS_removexattr, libc::SYS_lremovexattr, libc::SYS_fremovexattr,
    #[cfg(target_arch = "x86_64")] libc::SYS_chown,
    #[cfg(target_arch = "x86_64")] libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")] libc::SYS_utime,
    #[cfg(target_arch = "x86_64")] libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")] libc::SYS_futimesat,
    // These calls use objects that outlive a process, or are shared with the user's other programs.
    libc::SYS_shmget, libc::SYS_shmat, libc::SYS_shmctl, libc::SYS_semget, libc::SYS_semctl,
    libc::SYS_msgget, libc::SYS_msgctl, libc::SYS_mq_open, libc::SYS_mq_unlink,
    libc::SYS_add_key, libc::SYS_request_key, libc::SYS_keyctl,
    // These calls could slow other programs down.
    libc::SYS_setpriority, libc::SYS_ioprio_set, libc::SYS_sched_setaffinity,
    libc::SYS_sched_setscheduler, libc::SYS_sched_setattr,
];

/// The calls that only a compiler may make: it starts its linker, which makes its output
/// executable.
#[rustfmt::skip]
const DENIED_TO_SOLUTIONS: &[c_long] = &[
    libc::SYS_fchmod, libc::SYS_fchmodat,
    #[cfg(target_arch = "x86_64")] libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")] libc::SYS_fork,
    #[cfg(target_arch = "x86_64")] libc::SYS_vfork,
];

/// The calls that send a signal. The first argument of each is the target process.
const SIGNALLING: [c_long; 5] = [
    libc::SYS_kill,
    libc::SYS_tkill,
    libc::SYS_tgkill,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_rt_tgsigqueueinfo,
];

pub struct SystemCallFilter(BpfProgram);

impl SystemCallFilter {
    pub fn new(role: Role) -> Result<Self, BackendError> {
        let denial = SeccompAction::Errno(libc::EPERM as u32);
        let architecture = std::env::consts::ARCH.try_into()?;
        let filter = SeccompFilter::new(rules(role)?, SeccompAction::Allow, denial, architecture)?;
        Ok(Self([hiding_of_new_calls(), filter.try_into()?].concat()))
    }

    /// Installs the filter on the calling process. It allocates nothing, so it is safe before exec.
    pub fn apply(&mut self) -> io::Result<()> {
        for instruction in self.0.iter_mut().filter(|instruction| instruction.k == OWN_ID) {
            instruction.k = std::process::id();
        }
        seccompiler::apply_filter(&self.0).map_err(|_| io::Error::last_os_error())
    }
}

/// Returns the calls to deny. A call with no rules is always denied, and any other call is denied
/// if one of its rules matches.
fn rules(role: Role) -> Result<BTreeMap<c_long, Vec<SeccompRule>>, BackendError> {
    use SeccompCmpOp::{Eq, MaskedEq, Ne};

    let when = |argument: u8, test: SeccompCmpOp, value: i32| {
        let length = SeccompCmpArgLen::Dword;
        SeccompRule::new(vec![SeccompCondition::new(argument, length, test, value as u64)?])
    };
    let bits = |mask: i32| MaskedEq(mask as u64);
    // An old Landlock lets a file be emptied by an `open` that does not ask to write.
    let empties_unseen = |flags: u8| {
        [libc::O_RDONLY, libc::O_ACCMODE]
            .map(|mode| when(flags, bits(libc::O_ACCMODE | libc::O_TRUNC), mode | libc::O_TRUNC))
            .into_iter()
            .collect::<Result<Vec<_>, _>>()
    };

    let mut rules: BTreeMap<_, _> = DENIED_TO_ALL.iter().map(|&call| (call, Vec::new())).collect();
    for call in SIGNALLING {
        rules.insert(call, vec![when(0, Ne, OWN_ID as i32)?]);
    }
    rules.insert(libc::SYS_fcntl, vec![when(1, Eq, libc::F_SETOWN)?, when(1, Eq, F_SETOWN_EX)?]);
    rules.insert(libc::SYS_prlimit64, vec![when(0, Ne, 0)?]);
    // The JVM needs a pair of stream sockets. A datagram socket could send to any address.
    rules.insert(libc::SYS_socketpair, vec![when(1, bits(libc::SOCK_DGRAM), libc::SOCK_DGRAM)?]);
    rules.insert(libc::SYS_openat, empties_unseen(2)?);
    #[cfg(target_arch = "x86_64")]
    rules.insert(libc::SYS_open, empties_unseen(1)?);
    if role == Role::Solution {
        rules.extend(DENIED_TO_SOLUTIONS.iter().map(|&call| (call, Vec::new())));
        rules.insert(libc::SYS_clone, vec![when(0, bits(libc::CLONE_THREAD), 0)?]);
    }
    Ok(rules)
}

/// Returns the instructions that hide calls from `FIRST_HIDDEN_CALL` up. `seccompiler` has no rule
/// for a range of calls, so these instructions go before the ones that it generates.
fn hiding_of_new_calls() -> BpfProgram {
    let instruction = |code: u32, skip_if_false: u8, operand: u32| sock_filter {
        code: code as u16,
        jt: 0,
        jf: skip_if_false,
        k: operand,
    };
    vec![
        // The call's number is the first word of the filter's input.
        instruction(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        instruction(libc::BPF_JMP | libc::BPF_JGE | libc::BPF_K, 1, FIRST_HIDDEN_CALL),
        instruction(libc::BPF_RET | libc::BPF_K, 0, libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32),
    ]
}
