//! The recovery file, which keeps unsaved work through a crash.
//!
//! Each running editor owns `NAME.ron` in the recovery folder by holding a lock on `NAME.lock`. The
//! system drops that lock however the editor ends, so an unlocked file is lost work. It is an
//! ordinary maze file under one comment line, which says where the work belongs.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::origin::DocumentFile;
use crate::editor::{Document, Editor, Entry, Revision, to_set};
use crate::format::{self, disk};
use crate::logging::OrLog as _;
use crate::maze::{MazeSet, SetDetails};
use crate::words::{Message, ToMessage, msg};
use crate::workbench::Waker;
use crate::workbench::jobs::Writer;

const HEADER: &str = "// Unsaved work: ";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Header {
    origin: Option<DocumentFile>,
    current: usize,
}

/// One recovery file, and the lock that gives this editor ownership of the file.
struct Slot {
    work: PathBuf,
    lock: File,
}

impl Slot {
    /// Locks the recovery file at `work`. Returns `None` if another editor holds the lock.
    fn claim(work: PathBuf) -> io::Result<Option<Self>> {
        let lock_path = work.with_extension("lock");
        let lock = File::options().create(true).append(true).read(true).open(lock_path)?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Self { work, lock })),
            Err(fs::TryLockError::WouldBlock) => Ok(None),
            Err(fs::TryLockError::Error(error)) => Err(error),
        }
    }

    fn fresh(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let moment = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let slot = Self::claim(folder.join(format!("{moment}-{}.ron", std::process::id())))?;
        slot.ok_or_else(|| io::ErrorKind::AlreadyExists.into())
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        // An empty lock file left behind does no harm, and closing the file unlocks it anyway.
        if !self.work.exists() {
            fs::remove_file(self.work.with_extension("lock"))
                .or_log("cannot remove the recovery lock");
        }
        self.lock.unlock().or_log("cannot unlock the recovery file");
    }
}

/// Work left by an editor that did not close properly. This value holds the file's lock, so no
/// other editor offers the same work.
pub struct LostWork {
    slot: Slot,
    pub set: MazeSet,
    pub origin: Option<DocumentFile>,
    current: usize,
}

impl LostWork {
    /// Finds the newest lost work in `folder`. A file that cannot be parsed is renamed, and is
    /// reported in `problems`.
    pub fn find(folder: &Path, problems: &mut Vec<Message>) -> Option<Self> {
        let entries = fs::read_dir(folder).ok()?.filter_map(|entry| Some(entry.ok()?.path()));
        let is_work = |path: &PathBuf| path.extension() == Some("ron".as_ref()) && path.is_file();
        let mut files: Vec<PathBuf> = entries.filter(is_work).collect();
        files.sort();
        files.into_iter().rev().filter_map(|work| Slot::claim(work).ok()?).find_map(|slot| {
            let bytes = fs::read(&slot.work).ok()?;
            let text = String::from_utf8_lossy(&bytes);
            let parts = text.strip_prefix(HEADER).and_then(|rest| rest.split_once('\n'));
            let (header, body) = parts.unwrap_or(("", &text));
            let Header { origin, current } = serde_json::from_str(header).unwrap_or_default();
            let Ok(loaded) = format::read_text(body) else {
                let aside = slot.work.with_extension("damaged");
                let kept = if fs::rename(&slot.work, &aside).is_ok() { &aside } else { &slot.work };
                problems.push(msg!("recovery-damaged", path = kept));
                return None;
            };
            Some(Self { slot, set: loaded.set, origin, current })
        })
    }

    pub fn discard(self) -> io::Result<()> {
        fs::remove_file(&self.slot.work)
    }
}

/// A snapshot of unsaved work, to be written to the recovery file.
struct Unsaved {
    header: Header,
    entries: Vec<Entry>,
    details: SetDetails,
}

/// Mirrors a document's unsaved state into this editor's recovery file.
pub struct Recovery {
    folder: PathBuf,
    waker: Waker,
    writer: Option<Writer<Option<Unsaved>>>,
    kept: Option<Revision>,
}

impl Recovery {
    pub fn new(folder: PathBuf, waker: &Waker) -> Self {
        Self { folder, waker: waker.clone(), writer: None, kept: None }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Updates the recovery file. Call this after every change. `unsaved` is the editor if it has
    /// unsaved work, and otherwise `None`.
    pub fn track(&mut self, unsaved: Option<&Editor>, origin: Option<&DocumentFile>) {
        let revision = unsaved.map(Editor::revision);
        if self.kept == revision {
            return;
        }
        self.kept = revision;
        // JSON cannot hold a path that is not Unicode; such work comes back untitled.
        let origin = origin.filter(|origin| origin.path.to_str().is_some()).cloned();
        let writer = self.writer.take().unwrap_or_else(|| self.start_writer(None));
        writer.send(unsaved.map(|editor| Unsaved {
            header: Header { origin, current: editor.document().current() },
            entries: editor.shown_entries(),
            details: editor.document().details().clone(),
        }));
        self.writer = Some(writer);
    }

    pub fn take_failure(&self) -> Option<Message> {
        self.writer.as_ref()?.take_failure()
    }

    /// Takes over the lost work's recovery file, so that the work is on disk at every moment.
    pub fn adopt(&mut self, lost_work: LostWork) -> Document {
        self.discard();
        let document = Document::new(&lost_work.set).showing(lost_work.current);
        self.writer = Some(self.start_writer(Some(lost_work.slot)));
        self.kept = Some(document.revision());
        document
    }

    /// Deletes the recovery file, for work that is safe or that the user has chosen to let go.
    pub fn discard(&mut self) {
        self.track(None, None);
        self.finish();
    }

    /// Waits until the recovery file is up to date, and releases its lock.
    pub fn finish(&mut self) {
        self.writer = None;
        self.kept = None;
    }

    fn start_writer(&self, mut slot: Option<Slot>) -> Writer<Option<Unsaved>> {
        let folder = self.folder.clone();
        Writer::new(&self.waker, move |content| write(content, &folder, &mut slot))
    }
}

/// Writes the recovery file, or deletes it if `content` is `None`.
fn write(content: Option<Unsaved>, folder: &Path, slot: &mut Option<Slot>) -> Result<(), Message> {
    let explain = |error| disk::explain(&error);
    let Some(Unsaved { header, entries, details }) = content else {
        if let Some(slot) = slot.take()
            && slot.work.exists()
        {
            fs::remove_file(&slot.work).map_err(explain)?;
        }
        return Ok(());
    };
    let held = match slot.take() {
        // The lock file is missing if someone has emptied the folder.
        Some(held) if held.work.with_extension("lock").exists() => held,
        _ => Slot::fresh(folder).map_err(explain)?,
    };
    let header = serde_json::to_string(&header).map_err(Message::text)?;
    let text =
        format!("{HEADER}{header}\n{}", format::write_ron(&to_set(&entries).with_details(details)));
    disk::write(&slot.insert(held).work, text.as_bytes()).map_err(|error| error.message())
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::testing::maze;
    use crate::workbench::files::origin::OnDisk;

    fn find(folder: &Path) -> Option<LostWork> {
        LostWork::find(folder, &mut Vec::new())
    }

    #[test]
    fn work_is_offered_only_once_its_editor_is_gone_and_only_to_one_other() {
        let folder = tempfile::tempdir().unwrap();
        let waker: Waker = Arc::new(|| {});
        let documents =
            [1, 2].map(|budget| Editor::new(Document::new(&maze("@<", budget, &[]).into())));
        let mut editors = [(); 2].map(|()| Recovery::new(folder.path().into(), &waker));
        for (editor, document) in editors.iter_mut().zip(&documents) {
            editor.track(Some(document), None);
        }
        editors[0].finish();
        let lost_work = find(folder.path()).unwrap();
        assert_eq!(lost_work.set, to_set(documents[0].document().entries()));
        assert!(find(folder.path()).is_none());

        editors[0].adopt(lost_work);
        assert!(find(folder.path()).is_none());
        editors.iter_mut().for_each(Recovery::discard);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }

    #[test]
    fn a_damaged_file_is_set_aside() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("2.ron"), b"(version: 1, maz\xff").unwrap();
        let mut problems = Vec::new();
        assert!(LostWork::find(folder.path(), &mut problems).is_none());
        assert!(problems[0].to_string().contains("2.damaged"));
        assert!(folder.path().join("2.damaged").exists());
    }

    #[test]
    fn the_frozen_file_with_a_title_opens_whole() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(
            folder.path().join("1.ron"),
            include_str!("../../../tests/frozen/recovery-3.ron"),
        )
        .unwrap();
        let lost_work = find(folder.path()).unwrap();
        let saved = format::read_text(include_str!("../../../tests/frozen/version-2.ron")).unwrap();
        assert_eq!((lost_work.set, lost_work.current), (saved.set, 1));
    }

    #[test]
    fn each_frozen_version_opens_with_its_path() {
        let versions = [
            (include_str!("../../../tests/frozen/recovery-1.ron"), false),
            (include_str!("../../../tests/frozen/recovery-2.ron"), true),
        ];
        for (frozen, knows_its_file) in versions {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join("1.ron"), frozen).unwrap();
            let lost_work = find(folder.path()).unwrap();
            assert_eq!(lost_work.set, maze("@A<", 2, &[5]).into());
            let mut origin = lost_work.origin.unwrap();
            assert_eq!(origin.file_name(), "迷宫.ron");
            origin.path = folder.path().join("empty");
            fs::write(&origin.path, "").unwrap();
            assert_eq!(origin.look() == OnDisk::Same, knows_its_file);
        }
    }
}
