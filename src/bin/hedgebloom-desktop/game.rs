//! One loaded content: its engine, with saving, resuming, pausing and rewinding around it.

use std::path::Path;

use hedgebloom::{Buttons, ContentFile, Controls, Engine, FRAME_RATE, Outcome, Place};

use crate::rewind::History;
use crate::saves::{Resumed, Saves};
use crate::source::Source;
use crate::storage::{self, DataFolder};

/// The most play that a crash or a power cut can cost.
const KEEP_RUN_EVERY: u32 = 5 * FRAME_RATE;

pub struct Game {
    pub engine: Engine,
    pub source: Source,
    pub saves: Option<Saves>,
    history: History,
    /// A resumed run brings its own rules and options, which must end with it.
    is_resumed: bool,
    pausing: Pausing,
    frames_unkept: u32,
}

/// The game is paused as a player would do it, by tapping Start until that works.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pausing {
    No,
    Press,
    Release,
}

impl Game {
    /// Loads `file`, or the built-in game. The error is for the player to read.
    pub fn load(file: Option<&Path>, folder: Option<&DataFolder>) -> Result<Self, String> {
        let read = |path| {
            storage::read(path, ContentFile::MOST_BYTES)?
                .ok_or_else(|| storage::unreadable(path, "there is no such file"))
        };
        let bytes = file.map(read).transpose()?;
        let content = file
            .zip(bytes.as_deref())
            .map(|(path, bytes)| ContentFile { path, bytes });
        let folders = folder.map(DataFolder::for_engine).unwrap_or_default();
        Ok(Self {
            engine: Engine::new(content, &folders).map_err(|error| error.to_string())?,
            source: Source::of(content),
            saves: None,
            history: History::default(),
            is_resumed: false,
            pausing: Pausing::No,
            frames_unkept: 0,
        })
    }

    /// Goes on, paused, with the run that was under way last time.
    pub fn resume(&mut self) -> Result<Resumed, String> {
        let Some(saves) = &mut self.saves else {
            return Ok(Resumed::Nothing);
        };
        let resumed = saves.resume(&mut self.engine)?;
        self.is_resumed = resumed != Resumed::Nothing;
        self.pause();
        Ok(resumed)
    }

    /// Pauses a garden as soon as the rules allow.
    pub fn pause(&mut self) {
        if self.pausing == Pausing::No && self.engine.place() == Place::Play {
            self.pausing = Pausing::Press;
        }
    }

    pub fn step(&mut self, controls: &Controls) -> Outcome {
        let before = self.engine.place();
        if before == Place::Play {
            self.history.record(&self.engine);
        }
        let controls = self.tap_start().unwrap_or(*controls);
        let outcome = self.engine.step(&controls);
        let place = self.engine.place();
        if place != Place::Play {
            self.pausing = Pausing::No;
        }
        self.frames_unkept += u32::from(place == Place::Play);
        if let Some(saves) = &mut self.saves {
            saves.keep_sram(&self.engine);
        }
        if place != before || self.frames_unkept >= KEEP_RUN_EVERY {
            self.keep_run();
        }
        outcome
    }

    fn tap_start(&mut self) -> Option<Controls> {
        let mut controls = Controls::default();
        (self.pausing, controls.pads[0].buttons) = match self.pausing {
            Pausing::No => return None,
            Pausing::Press => (Pausing::Release, Buttons::START),
            Pausing::Release => (Pausing::Press, Buttons::NONE),
        };
        Some(controls)
    }

    /// Starts afresh if a resumed run has just come back to the title, and tells whether it did.
    pub fn shed_resumed_rules(&mut self) -> bool {
        let is_over = self.is_resumed && self.engine.place() == Place::Title;
        if is_over {
            self.is_resumed = false;
            self.engine.reset();
        }
        is_over
    }

    pub fn has_run(&self) -> bool {
        matches!(
            self.engine.place(),
            Place::Play | Place::Paused | Place::Aftermath
        )
    }

    pub fn can_rewind(&self) -> bool {
        self.engine.place() == Place::Play || !self.history.is_empty()
    }

    /// Goes back a frame, and tells whether there was one.
    pub fn rewind(&mut self) -> bool {
        self.history.step_back(&mut self.engine)
    }

    /// Saves the run, or forgets the last one if none is under way.
    fn keep_run(&mut self) {
        self.frames_unkept = 0;
        let has_run = self.has_run();
        if !has_run {
            self.history.clear();
        }
        match &mut self.saves {
            Some(saves) if has_run => saves.keep_run(&self.engine),
            Some(saves) => saves.forget_run(),
            None => {}
        }
    }

    /// Saves the run, and waits until everything is written.
    pub fn close(&mut self) {
        self.keep_run();
        self.saves = None;
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        self.close();
    }
}
