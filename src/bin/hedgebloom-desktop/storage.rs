//! The player's data folder, and writes that neither a crash nor a power cut can tear.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use hedgebloom::Folders;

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

/// Reads at most `limit` bytes and one more, which shows that a file is too long.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Like [`read`], for a file that may not be there yet. The error is for the player to read.
pub fn read_if_any(path: &Path, limit: usize) -> Result<Option<Vec<u8>>, String> {
    match read(path, limit) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some).map_err(|error| unreadable(path, &error)),
    }
}

pub fn unreadable(path: &Path, error: &io::Error) -> String {
    format!("{} cannot be read: {error}.", path.display())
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
    let draft = suffixed(&path, ".tmp");
    let mut file = File::create(&draft)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    drop(file);
    fs::rename(&draft, &path)?;
    // This makes the new name last, where the system lets a folder be opened.
    _ = path.parent().map(|folder| File::open(folder)?.sync_all());
    Ok(())
}
