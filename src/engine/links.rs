//! Making a link to the browser game, and following one past the menus.

use super::Engine;
use crate::game::modes::Mode;
use crate::game::screens::{self, Screen};
use crate::game::share;

impl Engine {
    /// To the seed packet or the garden at hand, and otherwise to the whole game.
    pub(crate) fn link(&self) -> String {
        let state = &self.state;
        let is_packet = state.screen() == Screen::Packets || state.run.mode.get() == Mode::Packet;
        let packet = is_packet.then(|| format!("packet={}", state.dial.number()));
        share::link(&packet.or_else(|| self.share_code()).unwrap_or_default())
    }

    /// Does nothing unless a lone garden was loaded.
    pub(crate) fn begin_loaded_garden(&mut self) {
        let rules = &self.state.rules;
        if rules.has_map() && !rules.has_replay.get() {
            let drawings = self.drawings.under(rules);
            screens::start(&mut self.state, Mode::MyGarden, 1, drawings);
            self.session.is_untouched = false;
            self.note_new_state();
        }
    }
}
