//! The log, which gives a bug report something to go on. It holds no maze, note or source.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::panic::{Location, PanicHookInfo};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use env_logger::{Builder, Target};
use log::LevelFilter;

/// A longer log replaces `jewelmaze.old.log`, and a new one is begun.
const MOST_BYTES: u64 = 256 << 10;

/// Logs to a file in `folder`, or to standard error if `RUST_LOG` is set. The file gets only our own
/// lines, because those of other crates may quote the user's text.
pub fn start(folder: PathBuf) {
    let mut builder = Builder::from_default_env();
    if std::env::var_os("RUST_LOG").is_none() {
        let file = LogFile(path_in(&folder));
        builder.filter_level(LevelFilter::Off).filter_module("jewelmaze", LevelFilter::Info);
        builder.target(Target::Pipe(Box::new(file))).format(|line, record| {
            let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
            let version = env!("CARGO_PKG_VERSION");
            writeln!(line, "{seconds} {version} {} {}", record.level(), record.args())
        });
    }
    // A program that uses the library may have a logger of its own, and then keeps its panic hook too.
    if builder.try_init().is_ok() {
        let usual_hook = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            log::error!("{}", describe(panic));
            fs::write(panic_mark_in(&folder), "").or_log("cannot mark the panic");
            usual_hook(panic);
        }));
    }
}

/// Returns the path of the log if there has been a panic since the last call.
pub fn take_news_of_panic(folder: &Path) -> Option<PathBuf> {
    fs::remove_file(panic_mark_in(folder)).ok().map(|()| path_in(folder))
}

fn path_in(folder: &Path) -> PathBuf {
    folder.join("jewelmaze.log")
}

fn panic_mark_in(folder: &Path) -> PathBuf {
    folder.join("panicked")
}

/// Gives a panic's place, and its message only if that is fixed. A formatted one may quote a maze.
fn describe(panic: &PanicHookInfo) -> String {
    let place = panic.location().map(Location::to_string).unwrap_or_default();
    let message = panic.payload().downcast_ref::<&str>().unwrap_or(&"");
    format!("panic at {place}: {message}")
}

pub trait OrLog {
    /// Logs a failure that the program can go on without.
    fn or_log(self, what: &str);
}

impl<T, E: Display> OrLog for Result<T, E> {
    #[track_caller]
    fn or_log(self, what: &str) {
        if let Err(error) = self {
            log::warn!("{what}: {error} ({})", Location::caller());
        }
    }
}

/// The log's file. It is opened for each line, so that a run with nothing to say touches no file, and
/// several programs can share it.
struct LogFile(PathBuf);

impl Write for LogFile {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let Self(path) = self;
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        if path.metadata().is_ok_and(|file| file.len() > MOST_BYTES) {
            fs::rename(&path, path.with_extension("old.log"))?;
        }
        File::options().create(true).append(true).open(path)?.write(line)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
