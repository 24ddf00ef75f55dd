//! The safe facade over the whole game, and the crate's public API.

mod cheat_list;
mod controls;
pub(crate) mod fuzz;
mod keeper;
mod message;
mod outbox;
mod place;
mod rumble;
mod settings;
mod setup;
mod states;
mod system_ram;
#[cfg(test)]
mod tests;
#[cfg(test)]
pub(crate) mod trap;

use std::path::PathBuf;

pub use controls::{Controls, PADS, Pad};
pub use message::{Level, Message};
pub use place::Place;
pub use rumble::Motors;
pub(crate) use settings::Category;
pub use settings::{Choice, Setting, Settings};
pub use setup::{ContentFile, Folders, LoadError};
pub(crate) use states::Purpose;
pub use system_ram::SYSTEM_RAM_SIZE;

pub use crate::audio::{FRAME_SAMPLES, SAMPLE_RATE};
pub use crate::game::input::{Buttons, Key, Keys};
pub use crate::save::envelope::{STATE_SIZE, StateError};
pub use crate::save::sram::SRAM_SIZE;
pub use crate::video::{HEIGHT, WIDTH};

use crate::audio::Audio;
use crate::game::{self, Drawings, Rules, State};
use crate::save::envelope;
use crate::save::sram::{self, Condition};
use crate::video::{Notice, Video, View};
use cheat_list::CheatList;
use keeper::Keeper;
use outbox::Outbox;
use rumble::Rumbles;
use settings::Presentation;
use setup::Setup;

/// Frames a second.
pub const FRAME_RATE: u32 = game::units::FRAMES_PER_SECOND;

/// What a frame asks of the frontend.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The player chose to quit. A state saved now opens on the title.
    pub quit: bool,
    /// How each pad should rumble until the next frame.
    pub rumble: [Motors; PADS],
}

/// One running game.
///
/// Call [`step`](Self::step) [`FRAME_RATE`] times a second, and after it ask for the
/// [`picture`](Self::picture) and the [`sound`](Self::sound) if you want them. The same content,
/// SRAM and controls give the same states, pictures and sound on every machine.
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
    checksum: u64,
    /// Where a state is checked before it may replace `state`.
    scratch: Box<State>,
    rules: Box<Rules>,
    drawings: Box<Drawings>,
    keeper: Keeper,
    video: Box<Video>,
    audio: Box<Audio>,
    presentation: Presentation,
    cheats: CheatList,
    rumbles: Rumbles,
    outbox: Outbox,
    session: Session,
    /// What the first frame has to do; `None` once it has.
    opening: Option<Opening>,
}

/// What the engine has learnt of how it is being run. No state holds any of it.
#[derive(Default)]
struct Session {
    netplay: Netplay,
    /// Run-ahead's second instance, which has no SRAM and must leave no trace.
    is_second_instance: bool,
    /// Whether the frontend has been asked to quit since the last state was loaded.
    is_quitting: bool,
    has_said_config_changed: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Netplay {
    #[default]
    Unseen,
    /// A state has been saved for netplay.
    Seen,
    /// A state has been loaded for netplay.
    Joined,
    /// The host's state needs drawn levels that are not loaded here.
    LacksLevels,
}

/// Only the first frame can tell whether SRAM has come, and whether files may be written.
struct Opening {
    broken_config: Option<LoadError>,
    save_directory: Option<PathBuf>,
}

impl Engine {
    /// Loads `file`, or with `None` the built-in game, and stops before the first frame.
    ///
    /// # Errors
    /// If the file cannot be played. The error is also left in `hedgebloom/last-error.txt`
    /// under the save folder.
    pub fn new(file: Option<ContentFile>, folders: &Folders) -> Result<Self, LoadError> {
        let mut outbox = Outbox::default();
        let Setup {
            content,
            score_file,
            import,
            broken_config,
        } = Setup::new(file, folders, &mut outbox)
            .inspect_err(|error| error.write_down(folders.save.as_deref()))?;
        let state = Box::new(State::new(&content.rules));
        Ok(Self {
            checksum: envelope::checksum(&state),
            state,
            scratch: bytemuck::zeroed_box(),
            rules: content.rules,
            drawings: Box::new(content.drawings),
            keeper: Keeper::new(score_file, import.as_deref(), &mut outbox),
            video: Box::new(Video::new()),
            audio: Box::new(Audio::new()),
            presentation: Settings::default().presentation(),
            cheats: CheatList::default(),
            rumbles: Rumbles::default(),
            outbox,
            session: Session::default(),
            opening: Some(Opening {
                broken_config,
                save_directory: folders.save.clone(),
            }),
        })
    }

    /// Plays one frame. It allocates nothing and touches no file, unless it changes the Tour's
    /// ranking or has a message.
    pub fn step(&mut self, controls: &Controls) -> Outcome {
        let in_netplay = self.session.netplay != Netplay::Unseen;
        // A host cannot be told from a guest for certain, and a guest's files must not change.
        let may_write = !in_netplay && !self.session.is_second_instance;
        if let Some(opening) = self.opening.take() {
            self.open(opening, may_write);
        }
        if matches!(self.session.netplay, Netplay::Joined | Netplay::LacksLevels) {
            self.keeper.notice_netplay();
        }
        if self.state.is_cold() {
            self.state
                .adopt(self.keeper.keepsakes(), sram::checksum(self.keeper.image()));
        }

        let mut input = controls.input();
        if !in_netplay {
            input.cheats = self.cheats.next(&self.state);
        } else if self.cheats.take_news() {
            self.announce(
                Notice::CheatsInNetplay,
                "The frontend's cheats are ignored in netplay",
            );
        }
        #[cfg(test)]
        trap::spring(trap::Site::Step);
        let events = game::step(&mut self.state, &input, &self.drawings);
        self.checksum = envelope::checksum(&self.state);

        if let Some(change) = &events.change {
            self.keeper.apply(change, may_write, &mut self.outbox);
        }
        if events.quit && in_netplay {
            // Not in the picture: the frame may be a misprediction, and no rollback would take it down.
            self.outbox.show(
                Level::Warning,
                "Quit is ignored in netplay: leave through the frontend's menu",
            );
        }
        let rumble = self.rumbles.advance(events.rumble, self.state.frame);
        if !may_write {
            // In netplay a port is a player, not one of this machine's pads: the wrong one would shake.
            return Outcome::default();
        }
        self.session.is_quitting |= events.quit;
        Outcome {
            quit: events.quit,
            rumble: if self.presentation.rumble {
                rumble
            } else {
                Default::default()
            },
        }
    }

    fn open(&mut self, opening: Opening, may_write: bool) {
        if let Some(error) = opening.broken_config {
            if may_write {
                error.write_down(opening.save_directory.as_deref());
            }
            self.announce(Notice::BrokenConfig, error);
        }
        match self.keeper.condition() {
            Condition::Sound => {}
            Condition::Damaged => self.outbox.show(
                Level::Warning,
                "Part of the save was damaged; the rest is kept",
            ),
            Condition::Newer => self.announce(
                Notice::NewerSave,
                "This save is from a newer Hedgebloom and is left as it is: scores are not kept",
            ),
        }
        self.keeper.start(may_write, &mut self.outbox);
    }

    fn announce(&mut self, notice: Notice, text: impl std::fmt::Display) {
        self.outbox.announce(notice, self.state.frame, text);
    }

    /// The picture: [`HEIGHT`] rows of [`WIDTH`] pixels, each `0x00RRGGBB`.
    pub fn picture(&mut self) -> &[u32] {
        #[cfg(test)]
        trap::spring(trap::Site::Picture);
        let has_no_sram = self.session.is_second_instance || self.keeper.is_guest();
        let keepsakes = if has_no_sram {
            &self.state.keepsakes
        } else {
            self.keeper.keepsakes()
        };
        let lacks_levels = self.session.netplay == Netplay::LacksLevels;
        self.video.draw(&View {
            state: &self.state,
            rankings: &keepsakes.rankings,
            drawings: &self.drawings,
            look: self.presentation.look,
            notice: if lacks_levels {
                Some(Notice::OtherLevels)
            } else {
                self.outbox.notice(self.state.frame)
            },
        })
    }

    /// The last frame's sound: [`FRAME_SAMPLES`] pairs of left and right, at [`SAMPLE_RATE`].
    pub fn sound(&mut self) -> &[i16] {
        self.audio.mix(&self.state, self.presentation.volumes)
    }

    /// Starts again from the title with the loaded content's rules. SRAM is kept.
    pub fn reset(&mut self) {
        // Netplay sends a reset as a bare command, so nothing local may enter the state.
        let in_netplay = self.session.netplay != Netplay::Unseen;
        *self.state = if in_netplay {
            self.state.restarted()
        } else {
            State::new(&self.rules)
        };
        self.checksum = envelope::checksum(&self.state);
        self.rumbles = Rumbles::default();
        self.outbox.take_down_notice();
        self.session.has_said_config_changed = false;
    }

    /// Returns to the title after a panic that was caught in one of the engine's methods, and
    /// tells the player. SRAM is kept.
    pub fn recover(&mut self, cause: &str) {
        self.reset();
        self.announce(
            Notice::Recovered,
            format_args!("Something went wrong, and your scores are safe: {cause}"),
        );
        *self.video = Video::new();
        *self.audio = Audio::new();
    }

    /// The rankings and options, to be saved whenever they differ from what was saved last.
    #[must_use]
    pub fn sram(&self) -> &[u8; SRAM_SIZE] {
        self.keeper.image()
    }

    /// Puts back what [`sram`](Self::sram) gave, before the first frame. Any bytes are safe:
    /// whatever is missing or damaged is read as empty.
    pub fn set_sram(&mut self, bytes: &[u8]) {
        if let Some(image) = bytes.first_chunk() {
            self.keeper.set_image(image);
        } else {
            let mut image = [0; SRAM_SIZE];
            image[..bytes.len()].copy_from_slice(bytes);
            self.keeper.set_image(&image);
        }
    }

    /// The score, the screen and the like, at the offsets that `docs/saves.md` gives.
    #[must_use]
    pub fn system_ram(&self) -> [u8; SYSTEM_RAM_SIZE] {
        system_ram::mirror(&self.state, self.checksum)
    }

    /// Applies `settings` from the next picture and sound on. They never change the state.
    pub fn set_settings(&mut self, settings: Settings) {
        self.presentation = settings.presentation();
    }

    /// The messages since the last call, oldest first.
    pub fn take_messages(&mut self) -> Vec<Message> {
        let mut messages = self.outbox.take();
        messages.retain(|_| !self.session.is_second_instance);
        messages
    }

    pub(crate) fn set_second_instance(&mut self, is_second: bool) {
        self.session.is_second_instance = is_second;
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
