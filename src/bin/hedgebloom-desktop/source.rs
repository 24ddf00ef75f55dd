//! Which file a saved run was played from, so that another of the same name does not resume it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use hedgebloom::ContentFile;
use serde::{Deserialize, Serialize};
use twox_hash::XxHash3_64;

use crate::storage::{self, DataFolder};

/// So many files of one name can each have a run under way.
const MOST_NAMESAKES: u32 = 99;
const MOST_NOTE_BYTES: usize = 1 << 16;

#[derive(Deserialize, Serialize)]
pub struct Source {
    /// What its saves are called, as RetroArch names its own.
    #[serde(skip)]
    pub name: OsString,
    path: String,
    digest: u64,
}

impl Source {
    pub fn of(content: Option<ContentFile>) -> Self {
        let stem = content.and_then(|file| file.path.file_stem());
        let (path, bytes) =
            content.map_or((Path::new(""), &[][..]), |file| (file.path, file.bytes));
        let path = path.canonicalize().unwrap_or_else(|_| path.into());
        Self {
            name: stem.unwrap_or("Hedgebloom".as_ref()).into(),
            path: path.to_string_lossy().into(),
            digest: XxHash3_64::oneshot(bytes),
        }
    }

    /// Where this file's run is, or would go. A file is known again if it was edited or if it was
    /// moved. A run of version 1 has no note, and goes to whichever file asks first.
    pub fn find_run(&self, folder: &DataFolder) -> PathBuf {
        let places = (1..=MOST_NAMESAKES).map(|number| match number {
            1 => storage::suffixed(&folder.file(&self.name), ".resume"),
            _ => storage::suffixed(&folder.file(&self.name), &format!(".{number}.resume")),
        });
        let distance = |run: &PathBuf| match run.exists().then(|| Self::noted_for(run)) {
            Some(Some(noted)) if noted.path == self.path => 0,
            Some(Some(noted)) if noted.digest == self.digest => 1,
            Some(None) => 2,
            None => 3,
            Some(Some(_)) => 4,
        };
        places.min_by_key(distance).unwrap_or_default()
    }

    /// The file beside a run that says whose it is.
    pub fn note_path(run: &Path) -> PathBuf {
        run.with_extension("source")
    }

    pub fn note(&self) -> Vec<u8> {
        serde_json::to_vec(self).unwrap_or_default()
    }

    fn noted_for(run: &Path) -> Option<Self> {
        let note = storage::read(&Self::note_path(run), MOST_NOTE_BYTES).ok()??;
        serde_json::from_slice(&note).ok()
    }
}
