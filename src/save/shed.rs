//! The Shed's gardens as files: one `.hedge` for each slot, and the share code of a finished one.
//!
//! A file is only ever replaced or removed while it is as it was last read or written. So one
//! that somebody else has changed, or that cannot be understood, is never lost. One that the Shed
//! would have written otherwise, as with comments, is first copied to `originals`.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{io, iter};

use super::storage::Storage;
use crate::base::dice::digest;
use crate::content::{self, hedge};
use crate::game::shed::{Design, Label, SLOTS};
use crate::game::{Drawing, share};

const FOLDER: &str = "shed";
const ENDING: &str = "hedge";
/// Far more than any garden that fits a slot.
const MOST_BYTES: usize = 64 << 10;

/// A slot's file.
#[derive(Clone)]
pub struct Source {
    pub name: PathBuf,
    digest: u64,
    /// What it held, with the words that a slot has no room for.
    drawing: Drawing,
    /// Its bytes, if they say more than the drawing does, or say it otherwise.
    original: Option<Vec<u8>>,
}

/// The files that may hold gardens. Those that are named for a slot come first.
pub fn list(storage: &dyn Storage) -> Vec<PathBuf> {
    let mut names = storage.list(FOLDER.as_ref()).unwrap_or_default();
    let is_hidden = |name: &Path| stem(name).starts_with('.');
    names.retain(|name| (ends_in(name, ENDING) || ends_in(name, "txt")) && !is_hidden(name));
    names.sort_by_key(|name| own_slot(name).is_none());
    names
}

fn ends_in(name: &Path, ending: &str) -> bool {
    name.extension()
        .is_some_and(|it| it.eq_ignore_ascii_case(ending))
}

fn stem(name: &Path) -> String {
    name.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

/// The slot that a file named `garden-07.hedge` asks for.
pub fn own_slot(name: &Path) -> Option<usize> {
    let number: usize = stem(name).strip_prefix("garden-")?.parse().ok()?;
    number.checked_sub(1).filter(|&slot| slot < SLOTS)
}

/// The garden in a file, or in words why it cannot have a slot.
pub fn read(storage: &dyn Storage, name: &Path) -> Result<(Source, Design), String> {
    // A whole path would push the cause off the screen.
    let place = name.file_name().unwrap_or_default().to_string_lossy();
    let bytes = match storage.read(name, MOST_BYTES) {
        Ok(Some(bytes)) if bytes.len() <= MOST_BYTES => bytes,
        Ok(_) => return Err(format!("{place} is too large for the Potting Shed")),
        Err(error) => return Err(format!("{place} cannot be read: {error}")),
    };
    let drawing = content::load_draft(&place, &bytes).map_err(|problem| problem.to_string())?;
    let design = Design::of(&drawing).ok_or_else(|| {
        format!("{place} is larger than the Potting Shed's 32×22 tiles: load it as content")
    })?;
    if design.is_empty() {
        return Err(format!("{place} has no rows under its line `map:`"));
    }
    let source = Source {
        name: name.into(),
        digest: digest(&bytes),
        original: Some(bytes).filter(|bytes| bytes != text_of(&drawing).as_bytes()),
        drawing,
    };
    Ok((source, design))
}

impl Source {
    /// Whether the file is as it was last read or written.
    pub fn is_intact(&self, storage: &dyn Storage) -> bool {
        let bytes = storage.read(&self.name, MOST_BYTES);
        bytes.is_ok_and(|bytes| bytes.is_some_and(|bytes| digest(&bytes) == self.digest))
    }

    /// A friend's garden may come finished, and then it can be passed on too.
    pub fn write_code(&self, storage: &dyn Storage, design: &Design) -> io::Result<()> {
        let (file, code) = (code_file(&self.name), code_of(design));
        let held = storage.read(&file, MOST_BYTES)?;
        let new = code.filter(|code| held.as_deref() != Some(code.as_bytes()));
        new.map_or(Ok(()), |code| storage.write(&file, code.as_bytes()))
    }

    pub fn remove(&self, storage: &dyn Storage) -> io::Result<()> {
        if self.is_intact(storage) {
            storage.remove(&code_file(&self.name))?;
            storage.remove(&self.name)?;
        }
        Ok(())
    }

    /// `drawing`, with whatever the slot had to leave out and has not changed.
    fn restore(&self, drawing: &mut Drawing) {
        fn uncut<const ROOM: usize>(label: Label<ROOM>, old: &str, words: &mut String) -> bool {
            let is_same = label.as_str() == words;
            if is_same {
                *words = old.into();
            }
            is_same
        }
        let (Some(was), Some(header)) = (Design::of(&self.drawing), &mut drawing.header) else {
            return;
        };
        let old = self.drawing.full_header();
        if uncut(was.name, &self.drawing.name, &mut drawing.name) {
            header.names = old.names;
        }
        if uncut(was.hint, &old.hint, &mut header.hint) {
            header.hints = old.hints;
        }
        uncut(was.author, &old.author, &mut header.author);
        header.idea = old.idea;
    }
}

fn text_of(drawing: &Drawing) -> String {
    hedge::write(&drawing.name, &drawing.full_header(), &drawing.garden)
}

fn code_of(design: &Design) -> Option<String> {
    (design.is_proven()).then(|| share::link(&share::encode(&design.drawing())) + "\n")
}

fn code_file(garden: &Path) -> PathBuf {
    Path::new(FOLDER).join("codes").join(stem(garden) + ".txt")
}

/// Writes a slot's garden over its `source` if it may, and otherwise under a name that is free.
pub fn write(
    storage: &dyn Storage,
    slot: usize,
    design: &Design,
    source: &mut Option<Source>,
) -> io::Result<()> {
    let mut drawing = design.drawing();
    source
        .iter()
        .for_each(|source| source.restore(&mut drawing));
    let old = source.as_ref().filter(|it| it.is_intact(storage));
    if let Some(Source {
        name,
        original: Some(bytes),
        ..
    }) = old
    {
        let (folder, ending) = (Path::new(FOLDER).join("originals"), name.extension());
        let copy = free_name(storage, &folder, &stem(name), ending.unwrap_or_default())?;
        storage.write(&copy, bytes)?;
    }
    let name = match old.filter(|it| ends_in(&it.name, ENDING)) {
        Some(old) => old.name.clone(),
        None => free_name(
            storage,
            FOLDER.as_ref(),
            &format!("garden-{:02}", slot + 1),
            ENDING.as_ref(),
        )?,
    };
    let text = text_of(&drawing);
    storage.write(&name, text.as_bytes())?;
    let renamed = old
        .filter(|old| old.name != name)
        .map(|old| old.name.clone());
    let code_file = code_file(&name);
    *source = Some(Source {
        name,
        digest: digest(text.as_bytes()),
        drawing,
        original: None,
    });
    renamed.map_or(Ok(()), |old| storage.remove(&old))?;
    match code_of(design) {
        Some(code) => storage.write(&code_file, code.as_bytes()),
        None => storage.remove(&code_file),
    }
}

/// `wanted`, with a number after it if a file in `folder` is called so.
fn free_name(
    storage: &dyn Storage,
    folder: &Path,
    wanted: &str,
    ending: &OsStr,
) -> io::Result<PathBuf> {
    let names = storage.list(folder)?;
    let taken: Vec<_> = names.iter().map(|it| stem(it).to_lowercase()).collect();
    let mut stems = iter::once(wanted.into()).chain((2..).map(|again| format!("{wanted}-{again}")));
    let stem: String = stems
        .find(|it: &String| !taken.contains(&it.to_lowercase()))
        .unwrap_or_default();
    Ok(folder.join(format!("{stem}.{}", ending.display())))
}

/// Finds out whether a garden could be written.
pub fn try_writing(storage: &dyn Storage) -> io::Result<()> {
    let name = Path::new(FOLDER).join(".trial");
    storage.write(&name, &[b'\n'; 1024])?;
    storage.remove(&name)
}
