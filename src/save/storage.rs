//! The one way to the files under `hedgebloom/`. A platform without files gives its own.

use std::fs::File;
use std::io;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};

use super::files;

/// Our folder, in both the system directory and the save directory.
pub const FOLDER: &str = "hedgebloom";

/// Named bytes that outlast the program. A name is a path below [`FOLDER`].
pub trait Storage: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Reads at most `limit` bytes and one more. `None` means that nothing has this name.
    fn read(&self, name: &Path, limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// Replaces what has this name, wholly or not at all.
    fn write(&self, name: &Path, bytes: &[u8]) -> io::Result<()>;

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
    pub fn new(save_directory: &Path) -> Self {
        let own = save_directory
            .parent()
            .filter(|_| is_guests(save_directory));
        Self(own.unwrap_or(save_directory).to_owned())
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

    fn place(&self, name: &Path) -> String {
        self.path(name).display().to_string()
    }

    /// Where a folder cannot be locked, as on Windows, only writes in the same instant can clash.
    fn alone(&self, work: &mut dyn FnMut()) {
        let _lock = File::open(self.0.join(".")).inspect(|folder| _ = folder.lock());
        work();
    }
}
