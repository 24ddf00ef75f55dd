//! The engine's files, in the browser's storage. That is small, so each is deflated.

use std::io;
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use hedgebloom::workshop::files;
use hedgebloom::workshop::storage::Storage;

use crate::page::{self, News, Question};

/// What the player saves here is meant to be passed on, so it is downloaded too.
const FOR_FRIENDS: &str = "replays";

pub struct Browser {
    /// Whether the engine is writing, and not an import.
    pub downloads: bool,
}

pub const STORE: Browser = Browser { downloads: false };

impl Browser {
    pub fn names() -> Vec<String> {
        let names = page::ask_text(Question::Names, "");
        let mut names: Vec<_> = names.split_terminator('\0').map(String::from).collect();
        names.sort();
        names
    }

    /// Keeps a file that could not be used, under another name.
    pub fn set_aside(name: &str) {
        if let Some(stored) = page::ask(Question::Stored, name) {
            page::tell(News::Store, &format!("{name}.bak"), &stored);
            page::tell(News::Remove, name, &[]);
        }
    }
}

/// No write fails: what the browser refuses, the page holds on to, and it tells the player.
impl Storage for Browser {
    fn read(&self, name: &Path, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let stored = page::ask(Question::Stored, &name.to_string_lossy());
        let inflate = |stored: Vec<u8>| files::read_from(ZlibDecoder::new(&*stored), limit);
        stored.map(inflate).transpose()
    }

    fn write(&self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        let deflated = ZlibEncoder::new(bytes, Compression::fast());
        let deflated = files::read_from(deflated, 2 * bytes.len() + 64)?;
        page::tell(News::Store, &name.to_string_lossy(), &deflated);
        if let Ok(own) = name.strip_prefix(FOR_FRIENDS)
            && self.downloads
        {
            page::tell(News::Download, &own.to_string_lossy(), bytes);
        }
        Ok(())
    }

    fn remove(&self, name: &Path) -> io::Result<()> {
        page::tell(News::Remove, &name.to_string_lossy(), &[]);
        Ok(())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let names = Self::names().into_iter().map(PathBuf::from);
        Ok(names.filter(|name| name.parent() == Some(folder)).collect())
    }

    fn place(&self, name: &Path) -> String {
        name.display().to_string()
    }
}
