//! What lasts from the first garden of a game to its last, besides the party that the World carries.

use bytemuck::{Pod, Zeroable};

use super::hints::{Hint, Hints};
use super::modes::{Mode, estate, packet::Sowing, rivals::Contest};
use super::options::Options;
use super::rankings::Table;
use super::recorder::Recorder;
use super::records::Attempt;
use super::viewer::Viewer;
use super::{Drawing, Drawings, Rules, pack};
use crate::base::units::FRAMES_PER_SECOND;
use crate::base::{Flag, Stored};
use crate::bots::Bot;
use crate::game::rules::Edition;
use crate::garden::{Cover, Part};
use crate::world::butterfly::SPECIES;
use crate::world::{Cheats, GARDENERS, Report};

stored_enum! {
    /// Why a run ended.
    pub enum Outcome { Lost, Won, Restarted, Left, Quit }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Run {
    /// Names the run in its ranking.
    pub id: u64,
    /// With a garden's number, it settles that garden.
    pub seed: u64,
    pub attempt: Attempt,
    pub recorder: Recorder,
    pub viewer: Viewer,
    pub packet: Sowing,
    pub hints: Hints,
    /// One for each gardener, at work while her role is a bot's.
    pub bots: [Bot; GARDENERS],
    /// The garden, or the round of Rivals, from 1. A harvest round keeps the last garden's.
    pub garden_number: u16,
    /// One bit for each butterfly species caught.
    pub album: u16,
    pub contest: Contest,
    pub mode: Stored<Mode>,
    /// My garden's place, as `Drawings::at_place` takes it.
    pub drawing: u8,
    /// Meaningful once the ending scene has begun.
    pub outcome: Stored<Outcome>,
    /// Set for good when a second player joins.
    pub together: Flag,
    pub cheated: Flag,
    /// Lasting cheats turned on inside the game.
    pub chosen_cheats: Cheats,
    /// Lasting cheats that the frontend holds on.
    pub frontend_cheats: Cheats,
    pub cheat_panel: Flag,
    /// The frontend's codes that act once, have acted, and are still on. A resumed run needs it.
    pub spent_codes: Cheats,
    /// Whether each garden waits for a countdown. A run begun in version 1 has none.
    pub counts_down: Flag,
    /// The frames that are left of it.
    pub countdown: u8,
    pub edition: Stored<Edition>,
}

impl Run {
    const COUNTDOWN: u8 = 3 * FRAMES_PER_SECOND as u8;

    /// How long the countdown before each garden is.
    pub const fn full_countdown(&self) -> u8 {
        if self.counts_down.get() {
            Self::COUNTDOWN
        } else {
            0
        }
    }

    pub const fn lasting_cheats(&self) -> Cheats {
        self.chosen_cheats.with(self.frontend_cheats)
    }

    /// The garden that the run has come to, if somebody drew it.
    pub fn drawing<'a>(&self, rules: &Rules, drawings: &'a Drawings) -> Option<&'a Drawing> {
        match self.mode.get() {
            Mode::Estate => drawings.estate.get(estate::place(self.garden_number)),
            Mode::MyGarden => drawings.at_place(rules, self.drawing),
            Mode::Tour => drawings.of_level(rules, self.garden_number),
            _ => None,
        }
    }

    /// Which of the pack's gardens this is a try at, from 0.
    pub fn pack_index(&self) -> Option<usize> {
        pack::index(self.drawing).filter(|_| self.mode.get() == Mode::MyGarden)
    }

    /// The species that visits this garden.
    pub(super) fn butterfly(&self) -> u8 {
        let is_picked = self.mode.get() == Mode::MyGarden && self.pack_index().is_none();
        let picked = u16::from(self.drawing) * u16::from(is_picked);
        (self.garden_number.wrapping_sub(1).wrapping_add(picked) % u16::from(SPECIES)) as u8
    }

    /// Fills the album, and lines up a hint for whatever has just come up.
    pub(super) fn learn_from(&mut self, report: &Report) {
        self.album |= report.butterfly_caught.map_or(0, |species| 1 << species);
        for (has_come_up, hint) in [
            (report.rain_began, Hint::Rain),
            (report.blossomed, Hint::Bramble),
            (report.scent_rose && self.garden_number > 1, Hint::Scent),
            (report.can_came, Hint::About(Part::Cover(Cover::Can))),
            (
                report.butterfly_came && self.garden_number > 1,
                Hint::Butterfly,
            ),
        ] {
            if has_come_up {
                self.hints.teach(hint);
            }
        }
    }

    /// Where the run is ranked. Rivals is not, and a try has records instead.
    pub fn table(&self, options: &Options) -> Option<Table> {
        let table = match self.mode.get() {
            _ if self.is_a_try() => return None,
            Mode::Rivals | Mode::Race | Mode::Estate | Mode::Packet | Mode::Shed => return None,
            _ if self.together.get() => Table::Together,
            Mode::Tour => Table::Tour,
            Mode::MyGarden => Table::MyGarden,
            Mode::Endless => Table::endless(options.lives()),
        };
        Some(table.of_edition(self.edition.get()))
    }
}
