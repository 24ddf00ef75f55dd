//! The file that keeps a readable copy of the Tour's top ten.

use std::io;
use std::path::Path;

use super::files;
use super::score_list::{self, ScoreList};
use super::storage::Storage;
use crate::content::{MOST_BYTES, text};

#[derive(Debug, thiserror::Error)]
pub enum ScoreFileError {
    #[error("{0} cannot be read: {1}")]
    Unreadable(String, io::Error),
    #[error("{0} is not a score list and is left as it is: {1}")]
    NotAList(String, String),
    #[error("{0} cannot be written: {1}")]
    Unwritable(String, io::Error),
    #[error("{0} is from a newer Hedgebloom and is left as it is")]
    Newer(String),
}

/// Reads a list to import; `None` if there is no file.
pub fn read(path: &Path) -> Result<Option<ScoreList>, ScoreFileError> {
    open(files::read(path, MOST_BYTES), &path.display().to_string())
}

/// Reads a list of our own; `None` if there is no file.
pub fn read_stored(
    storage: &dyn Storage,
    name: &Path,
) -> Result<Option<ScoreList>, ScoreFileError> {
    open(storage.read(name, MOST_BYTES), &storage.place(name))
}

fn open(
    file: io::Result<Option<Vec<u8>>>,
    place: &str,
) -> Result<Option<ScoreList>, ScoreFileError> {
    let bytes = file.map_err(|error| ScoreFileError::Unreadable(place.to_owned(), error))?;
    let list = bytes.map(|bytes| from_bytes(&bytes)).transpose();
    list.map_err(|cause| ScoreFileError::NotAList(place.to_owned(), cause))
}

/// Reads a file's bytes, however they were saved, or says why they are no score list.
pub fn from_bytes(bytes: &[u8]) -> Result<ScoreList, String> {
    if bytes.len() > MOST_BYTES {
        return Err("it is over 1 MiB".to_owned());
    }
    score_list::parse(&text::decode(bytes))
}
