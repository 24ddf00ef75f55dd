//! Counters that start at or near their limits.

use crate::formats::{STATE_HEADER, sign_state};
use crate::frontend::button::RIGHT;
use crate::frontend::{Core, Host, Ram, Screen};
use crate::player::{alley, maze};

/// Sets a counter of `limit`'s width to `limit`. It is wherever the state follows `read` through
/// three rounds of `count`, so no offset is assumed.
fn wind_on(core: &mut Core, limit: &[u8], read: fn(Ram) -> u32, count: impl Fn(&mut Core)) {
    let width = limit.len();
    let mut places: Vec<_> = (STATE_HEADER..core.state_size()).step_by(width).collect();
    for _ in 0..3 {
        count(core);
        let (state, value) = (core.save(), read(core.ram()).to_le_bytes());
        places.retain(|&at| state[at..at + width] == value[..width]);
    }
    assert!(!places.is_empty(), "the counter is not in the state");
    let mut state = core.save();
    for at in places {
        state[at..at + width].copy_from_slice(limit);
    }
    sign_state(&mut state);
    core.restore(&state);
}

fn use_cheat(core: &mut Core, cheat: &str) {
    core.set_cheats(&[cheat]);
    core.hold(0, 5);
    core.set_cheats(&[]);
    core.hold(0, 5);
}

fn endless() -> Core {
    let mut core = maze(Host::default());
    core.find(maze(Host::default()), |scout| {
        (scout.ram().screen, scout.ram().mode) == (Screen::Play, 1)
    });
    core
}

#[test]
fn a_score_stops_at_its_limit_and_the_frame_count_wraps() {
    let mut core = alley(Host::default());
    core.start();
    wind_on(
        &mut core,
        &(u32::MAX - 5).to_le_bytes(),
        |ram| ram.score,
        |core| {
            let soil = core.ram().soil;
            core.hold_until(RIGHT, |core| core.ram().soil < soil);
        },
    );
    wind_on(
        &mut core,
        &(u32::MAX - 20).to_le_bytes(),
        |ram| ram.frame,
        Core::run,
    );
    assert_eq!(core.ram().frame, u32::MAX - 20);
    core.hold_until(RIGHT, |core| core.ram().screen == Screen::Victory);
    assert_eq!(core.tour(), [u32::MAX]);
    assert!(core.ram().frame < 1800);
    assert_eq!(core.host.logged("went wrong"), 0);
}

#[test]
fn one_more_life_never_leaves_none() {
    let mut core = endless();
    wind_on(
        &mut core,
        &[u8::MAX],
        |ram| ram.lives.into(),
        |core| use_cheat(core, "life"),
    );
    assert_eq!(core.ram().lives, u8::MAX);
    use_cheat(&mut core, "life");
    assert_eq!((core.ram().screen, core.ram().lives), (Screen::Play, 99));
}

#[test]
fn the_garden_number_stops_at_its_limit() {
    let mut core = endless();
    // A harvest round keeps the last garden's number, so it may take two skips.
    let skip = |core: &mut Core| (0..2).for_each(|_| use_cheat(core, "skip"));
    wind_on(
        &mut core,
        &(u16::MAX - 1).to_le_bytes(),
        |ram| ram.garden.into(),
        skip,
    );
    for _ in 0..2 {
        skip(&mut core);
        assert_eq!((core.ram().screen, core.ram().garden), (Screen::Play, 255));
    }
    assert_eq!(core.host.logged("went wrong"), 0);
}
