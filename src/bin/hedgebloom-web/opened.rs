//! What the page was asked to play: the whole game, a file, a share code or a seed packet.

use std::path::Path;
use std::sync::Arc;

use hedgebloom::workshop::shell::Words;
use hedgebloom::{ContentFile, Engine, workshop};
use twox_hash::XxHash3_64;

use crate::page;
use crate::storage::Browser;

/// A file's name and bytes. A link or a pasted text has no name.
pub type File = (String, Vec<u8>);

const TEXT_NAME: &str = "Shared garden.hedge";

/// `None` is the built-in game.
#[derive(Default)]
pub struct Opened(Option<File>);

impl Opened {
    /// The error is for the player.
    pub fn new(mut file: Option<File>, words: &Words) -> Result<Self, String> {
        if let Some((name, text)) = file.as_mut().filter(|file| file.0.is_empty()) {
            if !workshop::is_shared(&String::from_utf8_lossy(text)) {
                return Err(words.say("no_code").into());
            }
            name.push_str(TEXT_NAME);
        }
        Ok(Self(file))
    }

    pub const fn is_built_in(&self) -> bool {
        self.0.is_none()
    }

    pub fn load(&self) -> Result<Engine, String> {
        let file = self.0.as_ref().map(|(name, bytes)| ContentFile {
            path: name.as_ref(),
            bytes,
        });
        let store = Arc::new(Browser { downloads: true });
        let mut engine = workshop::engine_on(store, file).map_err(|error| error.to_string())?;
        workshop::set_clock(&mut engine, page::clock);
        Ok(engine)
    }

    /// Where its SRAM and its run are kept. Files of one name share the first, as in RetroArch.
    /// Each has its own run, so that following a link loses none.
    pub fn names(&self) -> (String, String) {
        let stem = (self.0.as_ref()).and_then(|(name, _)| Path::new(name).file_stem());
        let stem = stem.map_or("Hedgebloom".into(), |stem| stem.to_string_lossy());
        let digest =
            (self.0.iter()).map(|(_, bytes)| format!(".{:016x}", XxHash3_64::oneshot(bytes)));
        (
            format!("{stem}.srm"),
            format!("{stem}{}.resume", String::from_iter(digest)),
        )
    }
}
