//! One content's SRAM and its run under way, in the browser's storage.

use hedgebloom::workshop::shell::{Resumed, Saves};
use hedgebloom::workshop::storage::Storage;
use hedgebloom::{Engine, SRAM_SIZE, STATE_SIZE};

use crate::opened::Opened;
use crate::storage::{Browser, STORE};

pub struct Stored {
    sram_name: String,
    run_name: String,
    /// SRAM as it was last read or written.
    sram: Box<[u8; SRAM_SIZE]>,
    /// A run that another tab has saved is not this one's to forget.
    has_run: bool,
}

impl Stored {
    /// Gives `engine` its SRAM.
    pub fn open(opened: &Opened, engine: &mut Engine) -> Self {
        let (sram_name, run_name) = opened.names();
        match STORE.read(sram_name.as_ref(), SRAM_SIZE) {
            Ok(bytes) => engine.set_sram(&bytes.unwrap_or_default()),
            // The engine has a copy.
            Err(_) => Browser::set_aside(&sram_name),
        }
        Self {
            sram_name,
            run_name,
            sram: Box::new(*engine.sram()),
            has_run: false,
        }
    }

    /// It may be what crashed the game.
    pub fn set_run_aside(&self) {
        Browser::set_aside(&self.run_name);
    }
}

impl Saves for Stored {
    fn resume(&mut self, engine: &mut Engine) -> Result<Resumed, String> {
        let resumed = match STORE.read(self.run_name.as_ref(), STATE_SIZE) {
            Ok(None) => return Ok(Resumed::Nothing),
            Ok(Some(state)) => Resumed::from_state(engine, &state),
            Err(error) => Err(format!("The saved run is damaged: {error}.")),
        };
        self.has_run = resumed.is_ok();
        resumed.inspect_err(|_| self.set_run_aside())
    }

    fn keep_sram(&mut self, engine: &Engine) {
        if *self.sram != *engine.sram() {
            *self.sram = *engine.sram();
            _ = STORE.write(self.sram_name.as_ref(), &*self.sram);
        }
    }

    fn keep_run(&mut self, engine: &Engine) {
        let mut state = bytemuck::zeroed_box();
        engine.save_state(&mut state);
        _ = STORE.write(self.run_name.as_ref(), &*state);
        self.has_run = true;
    }

    fn forget_run(&mut self) {
        if std::mem::take(&mut self.has_run) {
            _ = STORE.remove(self.run_name.as_ref());
        }
    }
}
