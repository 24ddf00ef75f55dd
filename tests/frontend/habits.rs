//! Frontends that are not RetroArch, as their source shows them to behave.

use libretro_rs::sys;

use super::Host;
use super::environment::GET_SAVESTATE_CONTEXT;

impl Host {
    /// MinUI's: only RGB565, no quitting, and messages that are accepted but only logged.
    pub fn minarch(self) -> Self {
        Self {
            takes_only_rgb565: true,
            options_version: Some(1),
            ..self.nextui().refusing(sys::RETRO_ENVIRONMENT_SHUTDOWN)
        }
    }

    /// NextUI's minarch takes every sample, and answers with their count after resampling.
    pub fn nextui(self) -> Self {
        Self {
            audio_count: Some(735),
            ..self.pickles()
        }
    }

    /// muOS's own, which never says why it saves a state.
    pub fn pickles(self) -> Self {
        self.refusing(GET_SAVESTATE_CONTEXT)
            .refusing(sys::RETRO_ENVIRONMENT_GET_MESSAGE_INTERFACE_VERSION)
    }

    /// On GLES2.
    pub fn libretrodroid(self) -> Self {
        Self {
            swaps_red_and_blue: true,
            ..self.pickles().refusing(sys::RETRO_ENVIRONMENT_SET_MESSAGE)
        }
    }

    fn refusing(mut self, command: u32) -> Self {
        self.refused.push(command);
        self
    }
}
