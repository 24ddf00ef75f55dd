//! One content's two files: its SRAM, and the run that was under way when the window closed.

use std::fs;
use std::path::PathBuf;

use hedgebloom::workshop::shell::{Resumed, Saves};
use hedgebloom::{Engine, SRAM_SIZE, STATE_SIZE};

use crate::source::Source;
use crate::storage::{self, DataFolder, Scribe};

pub struct Files {
    sram_path: PathBuf,
    run_path: PathBuf,
    /// SRAM as it was last read or sent to be written.
    sram: Box<[u8; SRAM_SIZE]>,
    /// What says whose run it is, and whether that is written.
    note: Vec<u8>,
    is_noted: bool,
    has_run: bool,
    scribe: Scribe,
}

impl Files {
    /// Gives `engine` its SRAM. A save that cannot be read is an error, so it is never written over.
    pub fn open(folder: &DataFolder, source: &Source, engine: &mut Engine) -> Result<Self, String> {
        let sram_path = storage::suffixed(&folder.file(&source.name), ".srm");
        if let Some(bytes) = storage::read(&sram_path, SRAM_SIZE)? {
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
            run_path: source.find_run(folder),
            note: source.note(),
            is_noted: false,
            sram: Box::new(*engine.sram()),
            has_run: false,
            scribe: Scribe::new(),
        })
    }
}

impl Saves for Files {
    fn resume(&mut self, engine: &mut Engine) -> Result<Resumed, String> {
        let Some(state) = storage::read(&self.run_path, STATE_SIZE)? else {
            return Ok(Resumed::Nothing);
        };
        let resumed = Resumed::from_state(engine, &state);
        self.has_run = resumed.is_ok();
        resumed.inspect_err(|_| {
            _ = fs::rename(&self.run_path, storage::suffixed(&self.run_path, ".bak"))
        })
    }

    fn keep_sram(&mut self, engine: &Engine) {
        if *self.sram != *engine.sram() {
            *self.sram = *engine.sram();
            self.scribe.write(&self.sram_path, &*self.sram);
        }
    }

    fn keep_run(&mut self, engine: &Engine) {
        let mut state = bytemuck::zeroed_box();
        engine.save_state(&mut state);
        if !std::mem::replace(&mut self.is_noted, true) {
            self.scribe
                .write(&Source::note_path(&self.run_path), &self.note);
        }
        self.scribe.write(&self.run_path, &*state);
        self.has_run = true;
    }

    fn forget_run(&mut self) {
        if self.has_run {
            self.scribe.remove(&self.run_path);
            self.scribe.remove(&Source::note_path(&self.run_path));
            (self.has_run, self.is_noted) = (false, false);
        }
    }

    fn take_complaint(&self) -> Option<String> {
        self.scribe.take_complaint()
    }
}
