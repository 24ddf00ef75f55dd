//! One loaded content: its engine, with saving, resuming, pausing and rewinding around it.

use super::rewind::History;
use crate::game::screens::Bookmark;
use crate::{Buttons, Controls, Engine, FRAME_RATE, Outcome, Place};

/// The most play that a crash or a power cut can cost.
const KEEP_RUN_EVERY: u32 = 5 * FRAME_RATE;

/// What was found to resume.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Resumed {
    Nothing,
    Run,
    /// The config has been edited since the run began.
    RunWithOldRules,
}

impl Resumed {
    /// Loads a saved run. The error is for the player.
    pub fn from_state(engine: &mut Engine, state: &[u8]) -> Result<Self, String> {
        match engine.resume(state) {
            Ok(true) => Ok(Self::RunWithOldRules),
            Ok(false) => Ok(Self::Run),
            Err(error) => {
                // Ours says the same, and more.
                engine.take_messages();
                Err(format!("{error}."))
            }
        }
    }
}

/// Where one content's SRAM is kept, and the run that is under way.
pub trait Saves {
    /// Loads the saved run. One that is refused is set aside, and the error is for the player.
    fn resume(&mut self, engine: &mut Engine) -> Result<Resumed, String>;

    /// Called after every frame, whether SRAM has changed or not.
    fn keep_sram(&mut self, engine: &Engine);

    fn keep_run(&mut self, engine: &Engine);

    fn forget_run(&mut self);

    /// A failure for the player to read.
    fn take_complaint(&self) -> Option<String> {
        None
    }
}

pub struct Game {
    pub engine: Engine,
    pub saves: Option<Box<dyn Saves>>,
    history: History,
    /// A resumed run brings its own rules and options, which must end with it.
    is_resumed: bool,
    /// An author who has saved her file is in another window, and a pause would hide the garden.
    is_reloaded: bool,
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
    pub fn new(engine: Engine) -> Self {
        Self {
            engine,
            saves: None,
            history: History::default(),
            is_resumed: false,
            is_reloaded: false,
            pausing: Pausing::No,
            frames_unkept: 0,
        }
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

    /// Where the player is in the content's gardens; `None` while it should not be loaded again.
    pub fn bookmark(&self) -> Option<Bookmark> {
        self.engine.bookmark()
    }

    /// Forgets the run, which was played on the file as it was, and closes.
    pub fn abandon(&mut self) {
        if let Some(mut saves) = self.saves.take() {
            saves.forget_run();
        }
    }

    /// Goes to where the player was before the content was loaded again.
    pub fn return_to(&mut self, bookmark: &Bookmark) {
        self.engine.return_to(bookmark);
        self.is_reloaded = true;
        self.keep_run();
        self.pause();
    }

    /// Pauses a garden as soon as the rules allow.
    pub fn pause(&mut self) {
        let is_on_view = self.is_reloaded && self.engine.awaits_first_press();
        if self.pausing == Pausing::No && self.engine.place() == Place::Play && !is_on_view {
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
    pub fn keep_run(&mut self) {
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

    /// Saves everything, for a program that may be ended without another word.
    pub fn keep_all(&mut self) {
        self.engine.flush();
        if let Some(saves) = &mut self.saves {
            saves.keep_sram(&self.engine);
        }
        self.keep_run();
    }

    /// Begins a lone garden that has just been opened, unless its run has been resumed.
    pub fn go_straight_in(&mut self) {
        if !self.has_run() {
            self.engine.begin_loaded_garden();
        }
    }

    /// To what is being played. Where the build has no address, it is what follows the `#`.
    pub fn link(&self) -> String {
        self.engine.link()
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
