//! One content's two files: its SRAM, and the run that was under way when the window closed.

use std::fs;
use std::path::{Path, PathBuf};

use hedgebloom::{Engine, SRAM_SIZE, STATE_SIZE};

use crate::storage::{self, DataFolder, Scribe};

pub struct Saves {
    sram_path: PathBuf,
    run_path: PathBuf,
    /// SRAM as it was last read or sent to be written.
    sram: Box<[u8; SRAM_SIZE]>,
    has_run: bool,
    scribe: Scribe,
}

impl Saves {
    /// Gives `engine` its SRAM. A save that cannot be read is an error, so it is never written over.
    pub fn open(
        folder: &DataFolder,
        content: Option<&Path>,
        engine: &mut Engine,
    ) -> Result<Self, String> {
        // As RetroArch names its own.
        let stem = content
            .and_then(Path::file_stem)
            .unwrap_or("Hedgebloom".as_ref());
        let [sram_path, run_path] =
            [".srm", ".resume"].map(|ending| storage::suffixed(&folder.file(stem), ending));
        if let Some(bytes) = storage::read_if_any(&sram_path, SRAM_SIZE)? {
            if bytes.len() != SRAM_SIZE {
                // It may be one that RetroArch compressed, with every score still in it.
                let copy = storage::suffixed(&sram_path, ".bak");
                fs::copy(&sram_path, &copy)
                    .map_err(|error| format!("{} cannot be written: {error}.", copy.display()))?;
                crate::report(format_args!(
                    "the save has the wrong length; it is kept as {}",
                    copy.display()
                ));
            }
            engine.set_sram(&bytes);
        }
        Ok(Self {
            sram_path,
            run_path,
            sram: Box::new(*engine.sram()),
            has_run: false,
            scribe: Scribe::new(),
        })
    }

    /// Loads the saved run, and tells whether there was one. One that is refused is set aside.
    pub fn resume(&mut self, engine: &mut Engine) -> Result<bool, String> {
        let Some(state) = storage::read_if_any(&self.run_path, STATE_SIZE)? else {
            return Ok(false);
        };
        if let Err(error) = engine.load_state(&state) {
            // Ours says the same, and more.
            engine.take_messages();
            _ = fs::rename(&self.run_path, storage::suffixed(&self.run_path, ".bak"));
            return Err(format!("{error}."));
        }
        self.has_run = true;
        Ok(true)
    }

    pub fn keep_sram(&mut self, engine: &Engine) {
        if *self.sram != *engine.sram() {
            *self.sram = *engine.sram();
            self.scribe.write(&self.sram_path, &*self.sram);
        }
    }

    pub fn keep_run(&mut self, engine: &Engine) {
        let mut state = bytemuck::zeroed_box();
        engine.save_state(&mut state);
        self.scribe.write(&self.run_path, &*state);
        self.has_run = true;
    }

    pub fn forget_run(&mut self) {
        if self.has_run {
            self.scribe.remove(&self.run_path);
            self.has_run = false;
        }
    }

    pub fn take_complaint(&self) -> Option<String> {
        self.scribe.take_complaint()
    }
}
