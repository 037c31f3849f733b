//! What a confined program may do.

use std::path::PathBuf;

use crate::words::{Message, msg};

/// The folders that every confined program may read, where they exist.
pub const SYSTEM_FOLDERS: &[&str] = if cfg!(target_os = "macos") {
    &[
        "/Applications/Xcode.app",
        "/Library/Developer",
        "/Library/Frameworks",
        "/Library/Java",
        "/System/Library",
        "/bin",
        "/opt/homebrew",
        "/private/etc",
        "/private/var/db",
        "/usr",
    ]
} else {
    &["/bin", "/etc", "/gnu/store", "/lib", "/lib64", "/nix/store", "/proc", "/sys", "/usr"]
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Confinement {
    #[default]
    Confined,
    /// The user has agreed to run solutions with all of the user's own rights.
    Unconfined,
}

impl Confinement {
    /// Returns a warning about what a solution is still able to do, if there is anything.
    pub fn gaps(self) -> Option<Message> {
        match self {
            Self::Unconfined => Some(msg!("sandbox-off")),
            Self::Confined if cfg!(windows) => Some(msg!("sandbox-gaps-on-windows")),
            Self::Confined => None,
        }
    }
}

/// The rules of the sandbox. A confined program writes only in its scratch folder, and has no
/// network.
#[derive(Clone, Debug)]
#[cfg_attr(windows, expect(dead_code, reason = "Windows has one policy for both roles"))]
pub struct Policy {
    /// The folders that the program may read, besides the system's folders and the scratch folder.
    pub readable: Vec<PathBuf>,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A compiler may start other programs, and make its output executable.
    Compiler,
    Solution,
}
