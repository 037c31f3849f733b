//! Keeping unsaved work where a crash cannot reach it.
//!
//! Each running editor owns `NAME.ron` in the recovery folder by holding a lock on `NAME.lock`. The
//! system drops that lock however the editor ends, so an unlocked file is lost work. It is an
//! ordinary maze file under one comment line, which says where the work belongs.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::{Document, Job, Origin, Revision, Waker};
use crate::format::{self, disk};
use crate::maze::MazeSet;

/// Between writes, so that dragging a value does not grind the disk.
const PAUSE: Duration = Duration::from_millis(250);
const HEADER: &str = "// Unsaved work: ";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Header {
    origin: Option<Origin>,
    current: usize,
}

/// The right to one recovery file.
struct Slot {
    work: PathBuf,
    lock: File,
}

impl Slot {
    /// `None` while another editor holds it.
    fn claim(work: PathBuf) -> io::Result<Option<Self>> {
        let lock = File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(work.with_extension("lock"))?;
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
            fs::remove_file(self.work.with_extension("lock")).ok();
        }
        self.lock.unlock().ok();
    }
}

/// Work left by an editor that did not close properly. No other editor sees it while this exists.
pub struct Orphan {
    slot: Slot,
    pub set: MazeSet,
    pub origin: Option<Origin>,
    current: usize,
}

impl Orphan {
    /// The newest lost work. A file that cannot be read is set aside, and named in `problems`.
    pub fn find(folder: &Path, problems: &mut Vec<String>) -> Option<Self> {
        let entries = fs::read_dir(folder).ok()?.filter_map(|entry| Some(entry.ok()?.path()));
        let mut files: Vec<PathBuf> = entries
            .filter(|path| path.extension().is_some_and(|end| end == "ron") && path.is_file())
            .collect();
        files.sort();
        files.into_iter().rev().filter_map(|work| Slot::claim(work).ok()?).find_map(|slot| {
            let bytes = fs::read(&slot.work).ok()?;
            let text = String::from_utf8_lossy(&bytes);
            let (header, body) = text
                .strip_prefix(HEADER)
                .and_then(|rest| rest.split_once('\n'))
                .unwrap_or(("", &text));
            let Header { origin, current } = serde_json::from_str(header).unwrap_or_default();
            let Ok(loaded) = format::read_text(body) else {
                let aside = slot.work.with_extension("damaged");
                let kept = if fs::rename(&slot.work, &aside).is_ok() { &aside } else { &slot.work };
                problems.push(format!(
                    "Some unsaved work was too damaged to open. It is kept as {}.",
                    kept.display()
                ));
                return None;
            };
            Some(Self { slot, set: loaded.set, origin, current })
        })
    }

    pub fn discard(self) -> io::Result<()> {
        fs::remove_file(&self.slot.work)
    }
}

enum Order {
    Keep { set: MazeSet, header: Header },
    Clear,
}

/// Mirrors a document's unsaved state into this editor's recovery file, on a thread of its own.
pub struct Recovery {
    folder: PathBuf,
    waker: Waker,
    writer: Option<Writer>,
    kept: Option<Revision>,
}

struct Writer {
    orders: Sender<Order>,
    job: Job<String>,
}

impl Recovery {
    pub fn new(folder: PathBuf, waker: &Waker) -> Self {
        Self { folder, waker: waker.clone(), writer: None, kept: None }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Call after any change. Returns a message when the work could not be kept.
    pub fn track(&mut self, document: &Document, origin: Option<&Origin>) -> Option<String> {
        let unsaved = document.is_modified().then(|| document.revision());
        if std::mem::replace(&mut self.kept, unsaved) != unsaved {
            // JSON cannot hold a path that is not Unicode; such work comes back untitled.
            let origin = origin.filter(|origin| origin.path.to_str().is_some()).cloned();
            let header = Header { origin, current: document.current() };
            self.send(if unsaved.is_some() {
                Order::Keep { set: document.set().clone(), header }
            } else {
                Order::Clear
            });
        }
        self.writer.as_ref()?.job.take()
    }

    /// Takes over the orphan's file, so there is no moment at which the work is on no disk.
    pub fn adopt(&mut self, orphan: Orphan) -> Document {
        self.discard();
        self.writer = Some(self.start_writer(Some(orphan.slot)));
        let mut document = Document::unsaved(orphan.set);
        document.show(orphan.current);
        document
    }

    /// Deletes the recovery file, for work that the user has chosen to let go.
    pub fn discard(&mut self) {
        if self.writer.is_some() {
            self.send(Order::Clear);
        }
        self.flush();
    }

    /// Waits until the last order has been carried out, and lets go of the file.
    pub fn flush(&mut self) {
        if let Some(Writer { orders, job }) = self.writer.take() {
            drop(orders);
            job.stop();
        }
        self.kept = None;
    }

    fn send(&mut self, order: Order) {
        let writer = self.writer.take().unwrap_or_else(|| self.start_writer(None));
        // The thread listens for as long as the sender lives.
        writer.orders.send(order).ok();
        self.writer = Some(writer);
    }

    fn start_writer(&self, mut slot: Option<Slot>) -> Writer {
        let (folder, (orders, inbox)) = (self.folder.clone(), mpsc::channel());
        let job = Job::spawn(&self.waker, move |job| {
            let mut was_failing = false;
            while let Some(order) = newest(&inbox) {
                let failure = carry_out(&order, &folder, &mut slot).err();
                if let Some(cause) = failure.as_ref().filter(|_| !was_failing) {
                    job.publish(format!(
                        "Unsaved work cannot be kept safe from a crash ({cause}). Save often."
                    ));
                }
                was_failing = failure.is_some();
                if job.cancel.check().is_ok() {
                    std::thread::sleep(PAUSE);
                }
            }
        });
        Writer { orders, job }
    }
}

impl Drop for Recovery {
    fn drop(&mut self) {
        self.flush();
    }
}

fn newest(inbox: &Receiver<Order>) -> Option<Order> {
    let first = inbox.recv().ok()?;
    Some(inbox.try_iter().last().unwrap_or(first))
}

fn carry_out(
    order: &Order,
    folder: &Path,
    slot: &mut Option<Slot>,
) -> Result<(), Box<dyn std::error::Error>> {
    match order {
        Order::Clear => {
            if let Some(slot) = slot.take().filter(|slot| slot.work.exists()) {
                fs::remove_file(&slot.work)?;
            }
        }
        Order::Keep { set, header } => {
            // The lock file is missing if someone has emptied the folder.
            let held = slot.take().filter(|slot| slot.work.with_extension("lock").exists());
            let slot = slot.insert(held.map_or_else(|| Slot::fresh(folder), Ok)?);
            let text =
                format!("{HEADER}{}\n{}", serde_json::to_string(header)?, format::write_ron(set));
            disk::write(&slot.work, text.as_bytes())?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::testing::maze;

    fn find(folder: &Path) -> Option<Orphan> {
        Orphan::find(folder, &mut Vec::new())
    }

    #[test]
    fn work_is_offered_only_once_its_editor_is_gone_and_only_to_one_other() {
        let (folder, waker): (_, Waker) = (tempfile::tempdir().unwrap(), Arc::new(|| {}));
        let documents = [1, 2].map(|budget| Document::unsaved(maze("@<", budget, &[]).into()));
        let mut editors = [(); 2].map(|()| Recovery::new(folder.path().into(), &waker));
        for (editor, document) in editors.iter_mut().zip(&documents) {
            editor.track(document, None);
        }
        editors[0].flush();
        let orphan = find(folder.path()).unwrap();
        assert_eq!(&orphan.set, documents[0].set());
        assert!(find(folder.path()).is_none());

        assert!(editors[0].adopt(orphan).is_modified());
        assert!(find(folder.path()).is_none());
        editors.iter_mut().for_each(Recovery::discard);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_the_frozen_one_still_opens() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("1.ron"), include_str!("../../tests/frozen/recovery-1.ron"))
            .unwrap();
        fs::write(folder.path().join("2.ron"), b"(version: 1, maz\xff").unwrap();
        let mut problems = Vec::new();
        let orphan = Orphan::find(folder.path(), &mut problems).unwrap();
        assert_eq!(
            (orphan.origin.unwrap().file_name(), orphan.set),
            ("迷宫.ron".into(), maze("@A<", 2, &[5]).into())
        );
        assert!(problems[0].contains("2.damaged") && folder.path().join("2.damaged").exists());
    }
}
