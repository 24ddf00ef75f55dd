//! Whole games, replayed button by button through the C exports.
//!
//! A change to the rules or the shipped config outdates the tapes. To have the best bot play
//! them again, run `HEDGEBLOOM_RECORD=1 cargo test --test recorded`.

#[path = "../frontend/mod.rs"]
mod frontend;
mod tape;

use frontend::{Core, Host, Ram, Screen, button};
use tape::Tape;

/// System RAM after each frame of the tape.
fn replay(tape: &Tape) -> (Core, Vec<Ram>) {
    let mut core = Core::boot(Host {
        av_enable: Some(0),
        ..Host::default()
    });
    let frames = tape.frames().map(|buttons| {
        core.host.pads[0] = buttons;
        core.run();
        core.ram()
    });
    let frames = frames.collect();
    (core, frames)
}

#[test]
fn a_recorded_game_wins_the_whole_tour_without_cheats() {
    let is_won = |ram: Ram| ram.screen == Screen::Victory;
    let (mut core, frames) = replay(&Tape::named("tour", &[button::A, button::A], is_won));

    let mut cleared: Vec<u8> = frames
        .iter()
        .filter(|ram| ram.screen == Screen::Play && ram.soil == 0)
        .map(|ram| ram.garden)
        .collect();
    cleared.dedup();
    assert_eq!(cleared, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    let last = core.ram();
    assert_eq!(
        (last.screen, last.mode, last.cheated),
        (Screen::Victory, 0, false)
    );
    assert!(
        core.sram()
            .windows(4)
            .any(|bytes| bytes == last.score.to_le_bytes()),
        "SRAM lacks the score"
    );
}

#[test]
fn a_recorded_game_passes_all_three_harvest_rounds() {
    let endless = [button::A, button::DOWN, button::A];
    let (mut core, frames) = replay(&Tape::named("harvests", &endless, |ram| ram.garden == 9));

    // A harvest keeps its garden's number and counts its produce as soil.
    let last_steps = frames
        .windows(2)
        .filter(|pair| pair[0].soil > 0 && pair[1].soil == 0);
    let finished: Vec<u8> = last_steps.map(|pair| pair[1].garden).collect();
    assert_eq!(finished, [1, 2, 2, 3, 4, 5, 5, 6, 7, 8, 8]);
    assert_eq!(
        (core.ram().mode, core.ram().garden, core.ram().cheated),
        (1, 9, false)
    );
}
