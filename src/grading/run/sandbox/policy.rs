//! What a confined program may do.

use std::path::PathBuf;

/// The folders that every confined program may read, where they exist.
pub const SYSTEM_FOLDERS: &[&str] = if cfg!(target_os = "macos") {
    &[
        "/Library/Developer",
        "/Library/Frameworks",
        "/Library/Java",
        "/Library/Preferences/com.apple.dt.Xcode.plist",
        "/System/Library",
        "/bin",
        "/opt/homebrew",
        "/private/etc",
        "/private/var/db",
        "/usr",
    ]
} else {
    &["/bin", "/etc", "/gnu/store", "/lib", "/lib64", "/nix/store", "/sys", "/usr"]
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Confinement {
    #[default]
    Confined,
    /// The user has agreed to run solutions that are not confined. Where confinement works only in
    /// part, that part still applies.
    Unconfined,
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
