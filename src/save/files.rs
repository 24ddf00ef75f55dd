//! Reading files that may be anything, and writing ones that a power cut cannot tear.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

/// Reads at most `limit` bytes and one more, so that the caller can tell a file that is too long.
/// `None` means that there is no such file.
pub fn read(path: &Path, limit: usize) -> io::Result<Option<Vec<u8>>> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() => {}
        // Opening a pipe would wait for ever.
        Ok(_) => return Err(io::Error::other("it is not a plain file")),
        // A browser has no files at all.
        Err(error)
            if matches!(
                error.kind(),
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory | io::ErrorKind::Unsupported
            ) =>
        {
            return Ok(None);
        }
        Err(error) => return Err(error),
    }
    read_any(path, limit).map(Some)
}

/// Like [`read`], for a program that may wait: it reads a pipe or a device too.
pub fn read_any(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    read_from(File::open(path)?, limit)
}

/// At most `limit` bytes and one more.
pub fn read_from(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Replaces the file at `path`, which lies under `root`, wholly or not at all.
/// Folders are made below `root` only: a save directory that is missing stays missing.
pub fn replace(root: &Path, path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::metadata(root)?;
    fs::create_dir_all(path.parent().unwrap_or(root))?;
    let mut draft = path.as_os_str().to_owned();
    draft.push(".tmp");
    // Made afresh, so that neither a leftover nor a link is written through.
    _ = fs::remove_file(&draft);
    let written = File::create_new(&draft)
        .and_then(|mut file| {
            file.write_all(bytes)?;
            file.sync_all()
        })
        .and_then(|()| fs::rename(&draft, path));
    if written.is_err() {
        _ = fs::remove_file(&draft);
    }
    written
}
