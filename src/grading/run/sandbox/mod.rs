//! Confining a compiler or a solution, by whatever means the system has.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod policy;
#[cfg(target_os = "linux")]
mod system_calls;
#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
mod unsupported;
#[cfg(windows)]
mod windows;

#[cfg(target_os = "linux")]
pub use linux::confined_command;
#[cfg(target_os = "macos")]
pub use macos::confined_command;
pub use policy::{Confinement, Policy, Role, SYSTEM_FOLDERS};
#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
pub use unsupported::confined_command;
#[cfg(windows)]
pub use windows::confined_command;
