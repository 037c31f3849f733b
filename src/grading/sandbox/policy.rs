//! What a confined program may do.

use std::path::PathBuf;

use crate::words::{Message, msg};

/// Every confined program may read these, where they exist.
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
    /// The user has agreed to give solutions all of their own rights.
    Unconfined,
}

impl Confinement {
    /// What a solution can still do that its reader should know of.
    pub fn gaps(self) -> Option<Message> {
        match self {
            Self::Unconfined => Some(msg!("sandbox-off")),
            Self::Confined if cfg!(windows) => Some(msg!("sandbox-gaps-on-windows")),
            Self::Confined => None,
        }
    }
}

/// A confined program writes only in its scratch folder, and has no network.
#[derive(Clone, Debug)]
#[cfg_attr(windows, expect(dead_code, reason = "Windows has one policy for both roles"))]
pub struct Policy {
    /// Besides the system's folders and the scratch folder.
    pub readable: Vec<PathBuf>,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It may start other programs, and make its output executable.
    Compiler,
    Solution,
}
