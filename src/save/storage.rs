//! The one way to the files under `hedgebloom/`. A platform without files gives its own.

use std::fs::{self, File};
use std::io;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files;

/// Our folder, in both the system directory and the save directory.
pub const FOLDER: &str = "hedgebloom";

/// The engine's one storage, which each of its parts that keeps files is handed.
pub type Store = Arc<dyn Storage>;

/// Named bytes that outlast the program. A name is a path below [`FOLDER`].
pub trait Storage: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Reads at most `limit` bytes and one more. `None` means that nothing has this name.
    fn read(&self, name: &Path, limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// Replaces what has this name, wholly or not at all.
    fn write(&self, name: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Nothing has this name afterwards. It is no error if nothing had.
    fn remove(&self, name: &Path) -> io::Result<()>;

    /// The names of the files directly in `folder`, each beginning with it, sorted.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// Where a player would look for it.
    fn place(&self, name: &Path) -> String;

    /// Runs `work` while no other running game does the same, so that neither undoes the other's.
    fn alone(&self, work: &mut dyn FnMut()) {
        work();
    }
}

/// The frontend's save directory.
pub struct Disk(PathBuf);

/// Whether this is the folder that RetroArch gives a netplay guest, inside the player's own.
pub fn is_guests(save_directory: &Path) -> bool {
    save_directory.ends_with(".netplay")
}

impl Disk {
    /// A guest's game is its own again after netplay, so its files are the usual ones.
    pub fn open(save_directory: &Path) -> Store {
        let own = save_directory
            .parent()
            .filter(|_| is_guests(save_directory));
        Arc::new(Self(own.unwrap_or(save_directory).to_owned()))
    }

    fn path(&self, name: &Path) -> PathBuf {
        self.0.join(FOLDER).join(name)
    }
}

impl Storage for Disk {
    fn read(&self, name: &Path, limit: usize) -> io::Result<Option<Vec<u8>>> {
        files::read(&self.path(name), limit)
    }

    fn write(&self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        files::replace(&self.0, &self.path(name), bytes)
    }

    fn remove(&self, name: &Path) -> io::Result<()> {
        match fs::remove_file(self.path(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let entries = match fs::read_dir(self.path(folder)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?.flatten(),
        };
        let files = entries.filter(|entry| entry.path().is_file());
        let mut names: Vec<_> = files.map(|file| folder.join(file.file_name())).collect();
        names.sort();
        Ok(names)
    }

    fn place(&self, name: &Path) -> String {
        self.path(name).display().to_string()
    }

    /// Where a folder cannot be locked, as on Windows, only writes in the same instant can clash.
    fn alone(&self, work: &mut dyn FnMut()) {
        let _lock = File::open(self.0.join(".")).inspect(|folder| _ = folder.lock());
        work();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_lists_its_own_files_until_they_are_removed() {
        let directory = tempfile::tempdir().unwrap();
        let store = Disk::open(directory.path());
        let list = || store.list("shed".as_ref()).unwrap();
        assert!(list().is_empty());
        for name in ["shed/b", "shed/a", "shed/deeper/c", "d"] {
            store.write(name.as_ref(), b"x").unwrap();
        }
        assert_eq!(list(), ["shed/a", "shed/b"].map(PathBuf::from));
        for _ in 0..2 {
            store.remove("shed/a".as_ref()).unwrap();
        }
        assert_eq!(list(), [PathBuf::from("shed/b")]);
    }
}
