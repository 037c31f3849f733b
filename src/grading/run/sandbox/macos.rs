//! Confinement on macOS, by `sandbox-exec` and a profile that denies whatever it does not name.

use std::ffi::{OsStr, OsString};
use std::fmt::Write as _;
use std::io;
use std::path::Path;
use std::process::Command;

use super::{Policy, Role, SYSTEM_FOLDERS};

/// The sandbox profile. It imports `system.sb`, the system's list of what every process needs to
/// start.
const PROFILE: &str = r#"(version 1)
(deny default)
(import "system.sb")
(deny network*)
(allow process-exec sysctl-read file-read-metadata)
(allow signal (target self))
(allow file-read* file-write* (subpath (param "SCRATCH")))
"#;

pub fn confined_command(program: &OsStr, scratch: &Path, policy: &Policy) -> io::Result<Command> {
    let mut command = Command::new("/usr/bin/sandbox-exec");
    // Paths go in as parameters, so that none can be read as part of the profile.
    let mut define = |name: &str, path: &Path| {
        let mut definition = OsString::from(format!("{name}="));
        definition.push(path);
        command.arg("-D").arg(definition);
    };
    // A profile is matched against real paths, and the temporary folder is behind a symlink.
    define("SCRATCH", &scratch.canonicalize()?);
    let mut profile = PROFILE.to_owned();
    let readable =
        SYSTEM_FOLDERS.iter().map(Path::new).chain(policy.readable.iter().map(AsRef::as_ref));
    for (number, folder) in readable.filter_map(|folder| folder.canonicalize().ok()).enumerate() {
        define(&format!("READ{number}"), &folder);
        writeln!(profile, r#"(allow file-read* (subpath (param "READ{number}")))"#).ok();
    }
    if policy.role == Role::Compiler {
        profile.push_str("(allow process-fork)\n");
    }
    command.arg("-p").arg(profile).arg(program);
    Ok(command)
}
