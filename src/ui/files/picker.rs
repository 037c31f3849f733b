//! The system's file dialog, waited for off the interface's thread.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};

use rfd::{AsyncFileDialog, FileHandle};

use super::Purpose;
use crate::editor::{Job, Waker};

pub struct Picker {
    pub purpose: Purpose,
    pub suggested: PathBuf,
    job: Job<Picked>,
}

pub enum Picked {
    /// None if the user cancelled.
    Paths(Vec<PathBuf>),
    NoDialog,
}

impl Picker {
    pub fn open(purpose: Purpose, suggested: PathBuf, waker: &Waker) -> Self {
        let dialog = AsyncFileDialog::new().set_title(purpose.verb());
        let reading = |dialog: AsyncFileDialog| dialog.set_directory(&suggested);
        let mazes = |dialog| {
            reading(dialog)
                .add_filter("Mazes and judge input", &["ron", "in", "txt"])
                .add_filter("All files", &["*"])
        };
        let one = |file: Option<FileHandle>| Vec::from_iter(file);
        NO_DIALOG.store(false, Ordering::Relaxed);
        // macOS wants the dialog made on the main thread; only the waiting moves to another.
        let files: Pin<Box<dyn Future<Output = Vec<FileHandle>> + Send>> =
            match (&purpose, purpose.writes()) {
                (_, Some(export)) => {
                    let name = suggested.file_name().unwrap_or_default().to_string_lossy();
                    let dialog = dialog
                        .set_directory(suggested.parent().unwrap_or(&suggested))
                        .set_file_name(name);
                    let file = dialog.add_filter(export.label(), &[export.extension()]).save_file();
                    Box::pin(async move { one(file.await) })
                }
                (Purpose::Import, _) => {
                    let files = mazes(dialog).pick_files();
                    Box::pin(async move { files.await.unwrap_or_default() })
                }
                _ => {
                    let file = if matches!(purpose, Purpose::Program) {
                        reading(dialog)
                    } else {
                        mazes(dialog)
                    }
                    .pick_file();
                    Box::pin(async move { one(file.await) })
                }
            };
        let job = Job::spawn(waker, |job| {
            let paths: Vec<PathBuf> =
                pollster::block_on(files).iter().map(|file| file.path().to_owned()).collect();
            job.publish(if paths.is_empty() && NO_DIALOG.load(Ordering::Relaxed) {
                Picked::NoDialog
            } else {
                Picked::Paths(paths)
            });
        });
        Self { purpose, suggested, job }
    }

    pub fn picked(&self) -> Option<Picked> {
        self.job.take()
    }
}

static NO_DIALOG: AtomicBool = AtomicBool::new(false);

/// With neither a portal nor zenity, rfd answers just as if the user had cancelled. Its only other
/// sign is a logged error, so the log is where we listen.
pub fn watch_for_missing_dialogs() {
    struct Listener;

    impl log::Log for Listener {
        fn enabled(&self, metadata: &log::Metadata) -> bool {
            metadata.target().starts_with("rfd")
        }

        fn log(&self, record: &log::Record) {
            if self.enabled(record.metadata()) && record.args().to_string().contains("with zenity")
            {
                NO_DIALOG.store(true, Ordering::Relaxed);
            }
        }

        fn flush(&self) {}
    }

    if log::set_logger(&Listener).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
}
