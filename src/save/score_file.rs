//! The file that keeps a readable copy of the Tour's top ten.

use std::io;
use std::path::{Path, PathBuf};

use super::files;
use super::score_list::{self, ScoreList};
use crate::content::{MOST_BYTES, text};
use crate::game::rankings::Ranking;

#[derive(Debug, thiserror::Error)]
pub enum ScoreFileError {
    #[error("{0} cannot be read: {1}")]
    Unreadable(String, io::Error),
    #[error("{0} is not a score list and is left as it is: {1}")]
    NotAList(String, String),
    #[error("{0} cannot be written: {1}")]
    Unwritable(String, io::Error),
}

/// Reads the list at `path`; `None` if there is no file.
pub fn read(path: &Path) -> Result<Option<ScoreList>, ScoreFileError> {
    let name = || path.display().to_string();
    let bytes =
        files::read(path, MOST_BYTES).map_err(|error| ScoreFileError::Unreadable(name(), error))?;
    let list = bytes.map(|bytes| from_bytes(&bytes)).transpose();
    list.map_err(|cause| ScoreFileError::NotAList(name(), cause))
}

/// Reads a file's bytes, however they were saved, or says why they are no score list.
pub fn from_bytes(bytes: &[u8]) -> Result<ScoreList, String> {
    if bytes.len() > MOST_BYTES {
        return Err("it is over 1 MiB".to_owned());
    }
    score_list::parse(&text::decode(bytes))
}

/// Where one content's scores are written.
pub struct ScoreFile {
    pub save_directory: PathBuf,
    pub path: PathBuf,
}

impl ScoreFile {
    /// Writes `ranking`, unless something other than a score list is in the way.
    pub fn write(&self, ranking: &Ranking) -> Result<(), ScoreFileError> {
        read(&self.path)?;
        files::replace(
            &self.save_directory,
            &self.path,
            &score_list::format(ranking),
        )
        .map_err(|error| ScoreFileError::Unwritable(self.path.display().to_string(), error))
    }
}
