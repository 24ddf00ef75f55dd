//! The mirror that tools and tests read. Its offsets never move; new fields go at the end.

use bytemuck::{Pod, Zeroable};

use crate::game::State;
use crate::game::modes::Mode;
use crate::game::run::Outcome;
use crate::game::screens::Screen;
use crate::garden::MOST_TOOLS;

/// The length of system RAM in bytes.
pub const SYSTEM_RAM_SIZE: usize = 256;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Mirror {
    frame: u32,
    checksum: u32,
    score: u32,
    soil_left: u16,
    screen: u8,
    mode: u8,
    garden_number: u8,
    lives: u8,
    size: [u8; 2],
    first_gardener: [u8; 2],
    cheated: u8,
    gardeners: u8,
    soil_at_start: u16,
    happening: u8,
    edition: u8,
    bouquet: u8,
    /// Of the Estate.
    gardens_finished: u8,
    rosettes: u16,
    /// Each tool's kind, column, row, and whether it can catch.
    tools: [[u8; 4]; MOST_TOOLS],
    /// The seed packet on the dial, or being played.
    packet: u32,
    spare: [u8; SYSTEM_RAM_SIZE - 84],
}

pub fn mirror(state: &State, checksum: u64) -> [u8; SYSTEM_RAM_SIZE] {
    let mut mirror = Mirror {
        frame: state.frame,
        checksum: checksum as u32,
        screen: screen_number(state),
        gardens_finished: state.progress.finished() as u8,
        rosettes: state.progress.rosettes(),
        ..Mirror::zeroed()
    };
    // The demo's run is nobody's.
    if state.screen() != Screen::Demo {
        let spot = state.world.gardeners[0].walker.spot;
        mirror.score = state.world.score;
        mirror.soil_left = state.world.work_left;
        mirror.mode = state.run.mode.get().index() as u8;
        mirror.garden_number = state.run.garden_number.try_into().unwrap_or(u8::MAX);
        mirror.lives = state.world.lives;
        mirror.size = [state.world.garden.width(), state.world.garden.height()];
        mirror.first_gardener = [spot.x, spot.y];
        mirror.cheated = state.run.cheated.get().into();
        mirror.gardeners = state.world.present().count() as u8;
        mirror.soil_at_start = state.world.work_total;
        mirror.edition = state.world.laws.edition;
        let is_moving = state.screen() == Screen::Play
            && state.world.is_playing()
            && state.run.countdown == 0
            && !state.run.attempt.waits.get();
        mirror.happening = u8::from(is_moving && !state.is_paused())
            | u8::from(!state.world.rain.is_zero()) << 1
            | u8::from(state.world.is_can_out()) << 2
            | u8::from(state.is_watching() && !state.run.viewer.is_over.get()) << 3;
        mirror.bouquet = state.world.gardeners[0].bouquet;
        for (shown, (kind, tool)) in mirror.tools.iter_mut().zip(state.world.tools()) {
            let spot = tool.walker.spot;
            *shown = [kind.id(), spot.x, spot.y, tool.can_catch().into()];
        }
    }
    if state.screen() == Screen::Map {
        mirror.mode = Mode::Estate.index() as u8;
        mirror.garden_number = state.menu.cursor.saturating_add(1);
    }
    if state.screen() == Screen::Packets {
        mirror.mode = Mode::Packet.index() as u8;
    }
    if mirror.mode == Mode::Packet.index() as u8 {
        mirror.packet = state.dial.number();
    }
    if state.run.mode.get() == Mode::Shed {
        mirror.garden_number = state.bench.slot.saturating_add(1);
    }
    if state.screen() == Screen::Shed {
        mirror.first_gardener = [state.bench.cursor.x, state.bench.cursor.y];
    }
    bytemuck::cast(mirror)
}

fn screen_number(state: &State) -> u8 {
    match state.screen() {
        Screen::Title | Screen::Demo => 0,
        Screen::Play => 2,
        _ if state.is_paused() => 3,
        Screen::GameOver => 4,
        Screen::Card if state.run.outcome.get() == Outcome::Lost => 4,
        Screen::Victory | Screen::Card => 5,
        Screen::NameEntry => 6,
        Screen::Rankings => 7,
        _ => 1,
    }
}
