//! Finding out how much of confinement works on this computer, before any solution relies on it.

use std::ffi::OsString;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::limits::Limits;
use super::program::{Place, Program};
use super::sandbox::{Policy, Role};
use super::scratch::Scratch;
use crate::cancel::Cancel;
use crate::grading::build::Build;
use crate::grading::error::GradingError;
use crate::words::{Message, excerpt, msg};

const SECRET: &str = "outside";

#[derive(Clone, Debug)]
pub enum Protection {
    Whole,
    /// The sandbox starts, but lets a program do the things that are listed.
    Partial(Message),
    /// The sandbox does not start, for this reason.
    Missing(Message),
}

/// Runs the system's shell in the sandbox. It tries to write a file and read one outside its folder,
/// and to connect to a socket of this process.
pub fn probe(cancel: &Cancel) -> Result<Protection, GradingError> {
    let scratch = Arc::new(Scratch::new()?);
    let outside = Scratch::new()?;
    outside.write("secret", SECRET)?;
    // A computer that has no network at all needs no protection from it.
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).ok();
    let port = listener.as_ref().and_then(|it| it.local_addr().ok()).map_or(0, |it| it.port());

    let policy = Some(Policy { readable: Vec::new(), role: Role::Solution });
    let place =
        Place { scratch: Arc::clone(&scratch), policy, tool_folders: Vec::new(), sdk: None };
    let limits = Limits { megabytes: 256, ..Limits::HDU };
    let build = Build::of(shell_command(outside.path(), port));
    let run = match (Program { build, limits, place: Some(place) }).run("", cancel) {
        Err(GradingError::Start { cause, .. }) => {
            return Ok(Protection::Missing(Message::text(cause)));
        }
        run => run?,
    };
    if !scratch.path().join("probe").exists() {
        return Ok(Protection::Missing(Message::Text(excerpt(run.stderr_start.trim(), 200))));
    }
    let has_connected = listener.is_some_and(|listener| {
        listener.set_nonblocking(true).is_ok() && listener.accept().is_ok()
    });
    // Without curl, nothing shows that Windows has closed the network.
    let is_untested = cfg!(windows) && !windows_tool("curl.exe").exists();
    let gaps = [
        outside.path().join("probe").exists().then(|| msg!("gap-write")),
        run.stdout.contains(SECRET).then(|| msg!("gap-read")),
        (has_connected || is_untested).then(|| msg!("gap-network")),
    ];
    let gaps: Vec<Message> = gaps.into_iter().flatten().collect();
    Ok(if gaps.is_empty() { Protection::Whole } else { Protection::Partial(Message::List(gaps)) })
}

fn shell_command(outside: &Path, port: u16) -> Vec<OsString> {
    // The two folders are side by side, and their own names need no quotes.
    let outside = outside.file_name().unwrap_or_default().display();
    if cfg!(windows) {
        let script = format!(
            r"echo x>probe & echo x>..\{outside}\probe & type ..\{outside}\secret & %SystemRoot%\System32\curl.exe -m 0.2 127.0.0.1:{port}"
        );
        return vec![windows_tool("cmd.exe").into(), "/c".into(), script.into()];
    }
    // A confined shell can start no other program, and only bash opens a socket by itself.
    let shell = if Path::new("/bin/bash").exists() { "/bin/bash" } else { "/bin/sh" };
    let script = format!(
        "echo x>probe; echo x>../{outside}/probe; read text<../{outside}/secret; echo $text; echo x>/dev/tcp/127.0.0.1/{port}"
    );
    vec![shell.into(), "-c".into(), script.into()]
}

fn windows_tool(name: &str) -> PathBuf {
    Path::new(&std::env::var_os("SystemRoot").unwrap_or_default()).join("System32").join(name)
}
