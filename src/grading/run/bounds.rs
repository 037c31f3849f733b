//! The resource limits that the operating system enforces on a running program.

use super::limits::Limits;

#[derive(Clone, Copy)]
pub struct Bounds {
    #[cfg_attr(windows, expect(dead_code, reason = "a Windows job has no limit on the stack"))]
    pub limits: Limits,
    /// The most memory that the process may hold.
    #[cfg_attr(
        unix,
        expect(dead_code, reason = "Unix limits only addresses, so memory is watched")
    )]
    pub process_bytes: u64,
    /// The largest file that the process may write, or `None` for no limit.
    #[cfg_attr(
        windows,
        expect(dead_code, reason = "Windows has no such limit, so files are watched")
    )]
    pub file_bytes: Option<u64>,
    #[cfg_attr(unix, expect(dead_code, reason = "on Unix, the command confines itself"))]
    pub is_confined: bool,
}
