//! The player's data folder, and writes that neither a crash nor a power cut can tear.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use hedgebloom::Folders;
use hedgebloom::workshop::{self, files};

const RETRY_AFTER: Duration = Duration::from_secs(2);

/// The `hedgebloom` folder, held for this program alone.
pub struct DataFolder {
    parent: PathBuf,
    /// Two games would write over each other's scores.
    _lock: File,
}

impl DataFolder {
    /// The engine adds this name to its folders too, so its files lie beside ours.
    const NAME: &str = "hedgebloom";

    /// The error is for the player to read.
    pub fn open(parent: Option<PathBuf>) -> Result<Self, String> {
        let parent = parent.ok_or("This user has no data folder.")?;
        let path = parent.join(Self::NAME);
        let lock = fs::create_dir_all(&path)
            .and_then(|()| File::create(path.join(".lock")))
            .map_err(|error| format!("{} cannot be written: {error}.", path.display()))?;
        // A file system that has no locks is no reason to keep no scores.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err("Hedgebloom is already open in another window.".into());
        }
        // Version 1 put the scores of `config.jsonc.txt` here, in the way of the player's config.
        let config = path.join("config.jsonc");
        if config.is_dir() {
            _ = fs::rename(&config, suffixed(&config, workshop::SCORES_APART));
        }
        Ok(Self {
            parent,
            _lock: lock,
        })
    }

    pub fn file(&self, name: impl AsRef<Path>) -> PathBuf {
        self.parent.join(Self::NAME).join(name)
    }

    pub fn for_engine(&self) -> Folders {
        Folders {
            system: Some(self.parent.clone()),
            save: Some(self.parent.clone()),
        }
    }
}

/// Reads at most `limit` bytes and one more, if the file is there. The error is for the player to read.
pub fn read(path: &Path, limit: usize) -> Result<Option<Vec<u8>>, String> {
    files::read(path, limit).map_err(|error| unreadable(path, error))
}

pub fn unreadable(path: &Path, cause: impl Display) -> String {
    format!("{} cannot be read: {cause}.", path.display())
}

/// `path` with `ending` after its whole name.
pub fn suffixed(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// A file's new bytes, or `None` to remove it.
type Job = (PathBuf, Option<Vec<u8>>);

/// Writes files on a thread of its own, so that a slow disk holds up no frame.
/// A write that fails is tried again until it works. Dropping the scribe waits for the last.
pub struct Scribe {
    worker: Option<(Sender<Job>, JoinHandle<()>)>,
    complaints: Receiver<String>,
}

impl Scribe {
    pub fn new() -> Self {
        let (jobs, inbox) = mpsc::channel();
        let (outbox, complaints) = mpsc::channel();
        let worker = Some((jobs, thread::spawn(move || work(&inbox, &outbox))));
        Self { worker, complaints }
    }

    pub fn write(&self, path: &Path, bytes: &[u8]) {
        self.send((path.into(), Some(bytes.into())));
    }

    pub fn remove(&self, path: &Path) {
        self.send((path.into(), None));
    }

    fn send(&self, job: Job) {
        if let Some((jobs, _)) = &self.worker {
            _ = jobs.send(job);
        }
    }

    /// A failure for the player to read. The terminal has had it already.
    pub fn take_complaint(&self) -> Option<String> {
        self.complaints.try_recv().ok()
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.worker.take() {
            drop(jobs);
            _ = thread.join();
        }
    }
}

fn work(inbox: &Receiver<Job>, complaints: &Sender<String>) {
    let mut waiting: Vec<Job> = Vec::new();
    let mut failures = BTreeMap::new();
    loop {
        let received = inbox.recv_timeout(RETRY_AFTER);
        let is_last = received == Err(RecvTimeoutError::Disconnected);
        if let Ok(job) = received {
            waiting.retain(|(path, _)| *path != job.0);
            waiting.push(job);
        }
        let mut has_failed = false;
        waiting.retain(|(path, bytes)| {
            // A run's state may hold the only copy of a score that could not be written.
            if has_failed && bytes.is_none() {
                return true;
            }
            let Err(error) = replace(path, bytes.as_deref()) else {
                failures.remove(path);
                return false;
            };
            has_failed = true;
            if failures.insert(path.clone(), error.kind()) != Some(error.kind()) {
                let complaint = format!("Cannot save ({error}): {}", path.display());
                crate::report(&complaint);
                _ = complaints.send(complaint);
            }
            true
        });
        if is_last {
            return;
        }
    }
}

fn replace(path: &Path, bytes: Option<&[u8]>) -> io::Result<()> {
    let Some(bytes) = bytes else {
        return match fs::remove_file(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            result => result,
        };
    };
    // A save may be a link to RetroArch's, and must stay one.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let folder = path.parent().unwrap_or(&path);
    files::replace(folder, &path, bytes)?;
    // This makes the new name last, where the system lets a folder be opened.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}
