//! The system's file dialogs. A background thread waits for each one's answer.

use std::path::PathBuf;
use std::pin::Pin;

use rfd::{AsyncFileDialog, FileHandle};

use crate::ui::kit::translate::tr;
use crate::workbench::files::{FileAction, PathPurpose, PathRequest};
use crate::workbench::{Action, Job, Update, Waker};

type Choice = Pin<Box<dyn Future<Output = Vec<FileHandle>> + Send>>;

/// The requested and open file dialogs. Only zenity's dialog can be closed by the editor, so each
/// dialog is polled for as long as it stays open.
#[derive(Default)]
pub struct Pickers {
    requested: Vec<PathRequest>,
    open: Vec<Picker>,
}

struct Picker {
    request: PathRequest,
    job: Job<Vec<PathBuf>>,
}

impl Pickers {
    pub fn request(&mut self, request: PathRequest) {
        self.requested.push(request);
    }

    /// Closes the dialogs that can be closed.
    pub fn close(&mut self) {
        self.requested.clear();
        #[cfg(target_os = "linux")]
        if !self.open.is_empty() {
            end_own_zenity();
        }
    }

    /// Opens the requested dialogs. The window is their parent, so that they stay in front of it.
    pub fn open_requested(&mut self, window: &eframe::Frame, waker: &Waker) {
        for request in self.requested.drain(..) {
            // macOS requires the main thread to create the dialog, so the job only waits for it.
            let choice = show(AsyncFileDialog::new().set_parent(window), &request);
            let job = Job::spawn(waker, |_| {
                Ok(pollster::block_on(choice).iter().map(|file| file.path().to_owned()).collect())
            });
            self.open.push(Picker { request, job });
        }
    }

    pub fn take_answers(&mut self) -> Vec<Action> {
        let mut answers = Vec::new();
        self.open.retain(|Picker { request, job }| {
            let Some(update) = job.take() else { return true };
            let paths = if let Update::Done(paths) = update { paths } else { Vec::new() };
            answers.push(Action::File(FileAction::Picked { request: request.clone(), paths }));
            false
        });
        answers
    }
}

/// Ends any zenity among this process's children. rfd starts zenity but gives no handle to it.
#[cfg(target_os = "linux")]
fn end_own_zenity() {
    use rustix::process::{Pid, Signal, kill_process};

    let read = |path: PathBuf| std::fs::read_to_string(path).unwrap_or_default();
    let threads = std::fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    let children: String = threads.map(|thread| read(thread.path().join("children"))).collect();
    for child in children.split_whitespace() {
        if read(format!("/proc/{child}/comm").into()).trim() == "zenity"
            && let Some(pid) = child.parse().ok().and_then(Pid::from_raw)
        {
            // The error is ignored, because zenity may have just exited by itself.
            crate::logging::OrLog::or_log(
                kill_process(pid, Signal::TERM),
                "cannot close a file dialog",
            );
        }
    }
}

fn show(dialog: AsyncFileDialog, PathRequest { purpose, suggested, .. }: &PathRequest) -> Choice {
    let dialog = dialog.set_title(tr!(purpose.verb()));
    if let Some(kind) = purpose.writes() {
        let file = dialog
            .set_directory(suggested.parent().unwrap_or(suggested))
            .set_file_name(suggested.file_name().unwrap_or_default().to_string_lossy())
            .add_filter(tr!(kind.label), &kind.extensions[..1])
            .save_file();
        return Box::pin(async move { Vec::from_iter(file.await) });
    }
    let mut dialog = dialog.set_directory(suggested);
    if matches!(purpose, PathPurpose::SolutionFolder | PathPurpose::StudentReports(_)) {
        let folder = dialog.pick_folder();
        return Box::pin(async move { Vec::from_iter(folder.await) });
    }
    // macOS reads `*` as a literal extension, so no filters are set there and all files show.
    if *purpose != PathPurpose::Program && !cfg!(target_os = "macos") {
        // A portal's filters are case-sensitive, and cameras write `.JPG`.
        let extensions = "ron in txt csv tsv json map png jpg jpeg gif bmp webp svg".split(' ');
        let extensions: Vec<String> = extensions
            .flat_map(|extension| [extension.to_owned(), extension.to_uppercase()])
            .collect();
        dialog = dialog
            .add_filter(tr!("filter-mazes"), &extensions)
            .add_filter(tr!("filter-all"), &["*"]);
    }
    if matches!(purpose, PathPurpose::Import | PathPurpose::Program) {
        let files = dialog.pick_files();
        Box::pin(async move { files.await.unwrap_or_default() })
    } else {
        let file = dialog.pick_file();
        Box::pin(async move { Vec::from_iter(file.await) })
    }
}
