//! The safe facade over the whole game, and the crate's public API.

pub(crate) mod calendar;
mod cheat_list;
mod controls;
mod frame;
pub(crate) mod fuzz;
mod haunting;
mod keeper;
mod ledger;
mod links;
mod message;
mod netplay;
mod outbox;
mod output;
mod place;
mod potting;
mod readings;
mod replays;
mod rollback;
mod rumble;
mod settings;
pub(crate) mod setup;
mod sharing;
mod shelf;
mod states;
mod system_ram;
#[cfg(test)]
mod tests;
#[cfg(test)]
pub(crate) mod trap;

pub use controls::{Controls, PADS, Pad, Pointer};
pub use frame::Outcome;
pub use message::{Level, Message};
pub(crate) use netplay::Link;
pub use place::Place;
pub use rumble::Motors;
pub(crate) use settings::Category;
pub use settings::{Choice, Setting, Settings};
pub(crate) use setup::read_content;
pub use setup::{ContentFile, Folders, LoadError};
pub(crate) use states::Purpose;
pub use system_ram::SYSTEM_RAM_SIZE;

pub use crate::audio::{FRAME_SAMPLES, SAMPLE_RATE};
pub use crate::base::Buttons;
pub use crate::game::input::{Key, Keys};
pub use crate::save::envelope::{STATE_SIZE, StateError};
pub use crate::save::sram::SRAM_SIZE;
pub(crate) use crate::video::Format;
pub use crate::video::{HEIGHT, WIDTH};

use crate::audio::Audio;
use crate::game::{Rules, RulesMark, State};
use crate::save::envelope::Checksum;
use crate::save::replays::Proven;
use crate::save::storage::{Disk, Store};
use crate::video::{Notice, Video};
use cheat_list::CheatList;
use frame::Opening;
use haunting::Haunting;
use keeper::Keeper;
use ledger::Ledger;
use netplay::Netplay;
use outbox::Outbox;
use potting::Potting;
use readings::Readings;
use replays::Rehearsal;
use rollback::Rollback;
use rumble::Rumbles;
use settings::Presentation;
use setup::Setup;
use shelf::Shelf;

/// Frames a second.
pub const FRAME_RATE: u32 = crate::base::units::FRAMES_PER_SECOND;

/// One running game.
///
/// Call [`step`](Self::step) [`FRAME_RATE`] times a second, and after it ask for the
/// [`picture`](Self::picture) and the [`sound`](Self::sound) if you want them. The same content,
/// SRAM, date and controls give the same states, pictures and sound on every machine.
///
/// ```
/// use hedgebloom::{Buttons, Controls, Engine, Folders, HEIGHT, STATE_SIZE, WIDTH};
///
/// let mut engine = Engine::new(None, &Folders::default())?;
/// let mut controls = Controls::default();
/// controls.pads[0].buttons = Buttons::A;
/// engine.step(&controls);
/// assert_eq!(engine.picture().len(), WIDTH * HEIGHT);
///
/// let mut state = [0; STATE_SIZE];
/// engine.save_state(&mut state);
/// engine.load_state(&state)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    state: Box<State>,
    /// Always `state`'s: system RAM and every saved state need it, and it is worked out once.
    checksum: Checksum,
    /// Where a state is checked before it may replace `state`.
    scratch: Box<State>,
    rules: Box<Rules>,
    drawings: Box<Readings>,
    keeper: Keeper,
    /// The only way to files: in a browser there is no save folder.
    store: Option<Store>,
    clock: calendar::Clock,
    haunting: Haunting,
    rehearsal: Option<Box<Rehearsal>>,
    /// A replay that is to be saved once netplay cannot take back the frame that asked for it.
    unsaved_replay: Option<(u32, Proven)>,
    potting: Potting,
    video: Box<Video>,
    audio: Box<Audio>,
    presentation: Presentation,
    cheats: CheatList,
    rumbles: Rumbles,
    outbox: Outbox,
    rollback: Rollback,
    netplay: Netplay,
    session: Session,
    /// What the first frame has to do; `None` once it has.
    opening: Option<Opening>,
    /// An error that the picture shows in place of the game.
    unplayable: Option<String>,
}

/// What the engine has learnt of how it is being run. No state holds any of it.
#[derive(Default)]
struct Session {
    /// Whether the state is a new one that no frame has played, and so follows SRAM.
    is_untouched: bool,
    /// Whether the frontend has been asked to quit since the last state was loaded.
    is_quitting: bool,
    has_said_config_changed: bool,
    /// Whether a state has come since the last frame, which may lack progress made after it.
    may_be_behind: bool,
    /// Whether a state from before the first frame was loaded. So begins a frontend's recording,
    /// which must play the same on any day.
    keeps_date: bool,
}

impl Engine {
    /// Loads `file`, or with `None` the built-in game, and stops before the first frame.
    ///
    /// # Errors
    /// If the file cannot be played. The error is also left in `hedgebloom/last-error.txt`
    /// under the save folder.
    pub fn new(file: Option<ContentFile>, folders: &Folders) -> Result<Self, LoadError> {
        let store = folders.save.as_deref().map(Disk::open);
        Self::with_store(file, folders, store)
    }

    pub(crate) fn with_store(
        file: Option<ContentFile>,
        folders: &Folders,
        store: Option<Store>,
    ) -> Result<Self, LoadError> {
        let mut outbox = Outbox::default();
        let Setup {
            content,
            site,
            import,
            broken_config,
        } = Setup::new(file, folders, store.as_ref(), &mut outbox)
            .inspect_err(|error| error.leave_in(folders))?;
        let trusts_sram = !site.as_ref().is_some_and(|site| site.has_other_sram);
        let mut engine = Self {
            state: bytemuck::zeroed_box(),
            checksum: Checksum::default(),
            scratch: bytemuck::zeroed_box(),
            drawings: Box::new(Readings::new(
                content.drawings,
                content.former,
                &content.rules,
            )),
            keeper: Keeper::new(
                Shelf::new(site, RulesMark::of(&content.rules), import, &mut outbox),
                Ledger::new(store.clone(), trusts_sram),
            ),
            rules: content.rules,
            clock: calendar::system_clock,
            haunting: Haunting::default(),
            rehearsal: None,
            unsaved_replay: None,
            potting: Potting::new(store.as_deref()),
            video: Box::new(Video::new()),
            audio: Box::new(Audio::new()),
            presentation: Settings::default().presentation(),
            cheats: CheatList::default(),
            rumbles: Rumbles::default(),
            outbox,
            rollback: Rollback::new(),
            netplay: Netplay::new(),
            session: Session::default(),
            opening: Some(Opening { broken_config }),
            store,
            unplayable: None,
        };
        engine.reset();
        Ok(engine)
    }

    /// Starts again from the title with the loaded content's rules. SRAM is kept.
    pub fn reset(&mut self) {
        self.settle();
        self.settle_shed();
        // Netplay sends a reset as a bare command, so nothing local may enter the state.
        self.session.is_untouched = !self.netplay.is_on();
        if self.session.is_untouched {
            // In place, since a whole state is too much for a small stack.
            bytemuck::write_zeroes(&mut *self.state);
            self.state.rules = *self.rules;
            self.state.dial.today = calendar::today(self.clock);
            self.potting.lend_to(&mut self.state);
            self.keeper.lend_to(&mut self.state);
        } else {
            self.state.restart();
        }
        self.note_new_state();
        self.rumbles = Rumbles::default();
        self.outbox.take_down_notices();
        self.session.has_said_config_changed = false;
    }

    fn note_new_state(&mut self) {
        self.checksum = Checksum::of(&self.state);
    }

    /// Returns to the title after a panic that was caught in one of the engine's methods, and
    /// tells the player. SRAM is kept.
    pub fn recover(&mut self, cause: &str) {
        self.reset();
        self.outbox.announce(
            Notice::Recovered,
            format_args!("Something went wrong, and your scores are safe: {cause}"),
        );
        *self.video = Video::new();
        *self.audio = Audio::new();
    }

    /// The rankings, options and progress, to be saved whenever they differ from what was saved last.
    #[must_use]
    pub fn sram(&self) -> &[u8; SRAM_SIZE] {
        self.keeper.image()
    }

    /// Puts back what [`sram`](Self::sram) gave, before the first frame. Any bytes are safe:
    /// whatever is missing or damaged is read as empty.
    pub fn set_sram(&mut self, bytes: &[u8]) {
        let is_new = if let Some(image) = bytes.first_chunk() {
            self.keeper.set_image(image)
        } else {
            let mut image = [0; SRAM_SIZE];
            image[..bytes.len()].copy_from_slice(bytes);
            self.keeper.set_image(&image)
        };
        if is_new && self.session.is_untouched {
            self.keeper.lend_to(&mut self.state);
            self.note_new_state();
        }
    }

    /// The score, the screen and the like, at the offsets that `docs/saves.md` gives.
    #[must_use]
    pub fn system_ram(&self) -> [u8; SYSTEM_RAM_SIZE] {
        system_ram::mirror(&self.state, self.checksum.whole)
    }

    /// Applies `settings` from the next picture and sound on. They never change the state.
    pub fn set_settings(&mut self, settings: Settings) {
        self.presentation = settings.presentation();
    }

    pub(crate) fn set_second_instance(&mut self, is_second: bool) {
        self.keeper.is_second_instance = is_second;
    }

    pub(crate) fn clear_cheats(&mut self) {
        self.cheats.clear();
    }

    pub(crate) fn set_cheat(&mut self, place: u32, code: &str) {
        if let Err(complaint) = self.cheats.set(place, code) {
            self.outbox.show(Level::Warning, complaint);
        }
    }
}
