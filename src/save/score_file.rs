//! The file that keeps a readable copy of the Tour's top ten, and the list that a config comes with.

use std::io;
use std::path::Path;

use super::folder::{self, Folder};
use super::score_list::{self, ScoreList};
use super::storage::Storage;
use crate::content::{Content, MOST_BYTES, text};
use crate::game::RulesMark;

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

/// A list that lies with a config.
pub struct Import {
    /// Its path from the config's folder.
    pub name: String,
    /// Where a player would look for it.
    pub place: String,
    pub list: ScoreList,
}

/// Reads the list at the config's `highscore_filename`, or else the one of that name beside it.
pub fn import(folder: &Folder, content: &Content) -> Result<Option<Import>, ScoreFileError> {
    let rules = RulesMark::of(&content.rules);
    let names = [&content.highscore_path, &content.highscore_filename];
    for name in names
        .into_iter()
        .filter(|name| folder::beneath(name).is_some())
    {
        let found = folder
            .read(name)
            .map_err(|error| ScoreFileError::Unreadable(name.clone(), error))?;
        if let Some(folder::Found { place, bytes }) = found {
            let list = from_bytes(&bytes, rules, rules)
                .map_err(|cause| ScoreFileError::NotAList(name.clone(), cause))?;
            let name = name.clone();
            return Ok(Some(Import { name, place, list }));
        }
    }
    Ok(None)
}

/// Reads a list of our own; `None` if there is no file.
pub fn read_stored(
    storage: &dyn Storage,
    name: &Path,
    loaded: RulesMark,
) -> Result<Option<ScoreList>, ScoreFileError> {
    let bytes = (storage.read(name, MOST_BYTES))
        .map_err(|error| ScoreFileError::Unreadable(storage.place(name), error))?;
    // It is going to be replaced, so a guess at what it holds is not enough.
    let sure = |bytes: Vec<u8>| match from_bytes(&bytes, loaded, RulesMark::default())? {
        list if list.is_guessed => Err("nothing in it is called a score".to_owned()),
        list => Ok(list),
    };
    let list = bytes.map(sure).transpose();
    list.map_err(|cause| ScoreFileError::NotAList(storage.place(name), cause))
}

/// Reads a file's bytes, however they were saved, or says why they are no score list.
pub fn from_bytes(
    bytes: &[u8],
    loaded: RulesMark,
    unmarked: RulesMark,
) -> Result<ScoreList, String> {
    if bytes.len() > MOST_BYTES {
        return Err("it is over 1 MiB".to_owned());
    }
    score_list::parse(&text::decode(bytes), loaded, unmarked)
}
