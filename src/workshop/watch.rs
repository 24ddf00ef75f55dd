//! Notices that a content file has been saved, or one of the files that it lists.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::FRAME_RATE;
use crate::content::{self, MOST_BYTES};
use crate::save::files;
use crate::save::folder::{Folder, beneath};

/// In frames.
pub const LOOKS_EVERY: u32 = FRAME_RATE / 5;

/// `None` while a file is missing.
type Stamp = Option<(SystemTime, u64)>;

pub struct Watch {
    /// The content comes first.
    files: Vec<PathBuf>,
    loaded: Vec<Stamp>,
    seen: Vec<Stamp>,
    frames: u32,
}

fn stamps(files: &[PathBuf]) -> Vec<Stamp> {
    let stamp = |file: &PathBuf| {
        let facts = file.metadata().ok()?;
        Some((facts.modified().ok()?, facts.len()))
    };
    files.iter().map(stamp).collect()
}

/// Those that the loader asks for, whether or not they are there.
fn listed_by(file: &Path) -> Vec<PathBuf> {
    let (folder, listed) = (Folder::of(file), RefCell::new(Vec::new()));
    let note = |written: &str| {
        let parts = beneath(written).map(PathBuf::from_iter);
        (listed.borrow_mut()).extend(parts.map(|parts| file.with_file_name(parts)));
        folder.read_level(written)
    };
    if let Ok(Some(bytes)) = files::read(file, MOST_BYTES) {
        _ = content::load_over(&file.to_string_lossy(), &bytes, &note, content::built_in);
    }
    listed.into_inner()
}

impl Watch {
    /// Made before the file is read to be played, so that no save falls between the two.
    #[must_use]
    pub fn new(file: &Path) -> Self {
        let files = [vec![file.to_owned()], listed_by(file)].concat();
        let loaded = stamps(&files);
        Self {
            seen: loaded.clone(),
            files,
            loaded,
            frames: 0,
        }
    }

    #[must_use]
    pub fn file(&self) -> &Path {
        &self.files[0]
    }

    /// Called once a frame. An editor saves in steps, so a change counts once it has stood for two
    /// looks, and never while the content is missing.
    pub fn has_changed(&mut self) -> bool {
        self.frames = (self.frames + 1) % LOOKS_EVERY;
        if self.frames != 0 {
            return false;
        }
        let before = std::mem::replace(&mut self.seen, stamps(&self.files));
        self.seen == before && self.seen != self.loaded && self.seen[0].is_some()
    }
}
