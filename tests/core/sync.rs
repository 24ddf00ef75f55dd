//! The sync test: one instance plays straight on, and another mispredicts and rolls back all the time.
//!
//! `HEDGEBLOOM_SYNC_FRAMES` sets how many frames the straight one plays, over all modes.

use std::env;

use crate::estate;
use crate::formats::full_sram;
use crate::frontend::{Core, Host, Screen};
use crate::player::{Chance, maze};

const LONGEST_ROLLBACK: usize = 60;

/// Where the two first disagreed.
#[derive(Debug, PartialEq, Eq)]
enum Desync {
    State,
    Picture,
    Sound,
}

#[derive(Debug, Default)]
struct Tally {
    frames: usize,
    rollbacks: usize,
    /// Frames played in the mode under test.
    in_mode: usize,
    /// Those of them with four gardeners.
    with_four: usize,
}

/// Four pads that each change now and then.
fn random_pads(chance: &mut Chance, mut pads: [u16; 4], frames: usize) -> Vec<[u16; 4]> {
    let mut next = |_| {
        for pad in &mut pads {
            if chance.below(12) == 0 {
                // Four players at the pause button would leave little play.
                *pad = if chance.below(10) == 0 {
                    chance.buttons()
                } else {
                    chance.direction()
                };
            }
        }
        pads
    };
    (0..frames).map(&mut next).collect()
}

/// Plays frames with picture and sound only on the last.
fn play(core: &mut Core, pads: &[[u16; 4]], run: &mut impl FnMut(&mut Core)) {
    for (frame, &held) in (1..).zip(pads) {
        core.host.av_enable = Some(if frame == pads.len() { 3 } else { 0 });
        core.host.pads = held;
        run(core);
    }
}

/// Plays `frames` from `start`, going back to it whenever play has strayed from its mode for long.
/// `run_guest` is a frame of the rolling-back instance.
fn sync_test(
    boot: &dyn Fn(Host) -> Core,
    start: &[u8],
    frames: usize,
    mut run_guest: impl FnMut(&mut Core),
) -> Result<Tally, Desync> {
    let [mut host, mut guest] = [(); 2].map(|()| {
        boot(Host {
            savestate_context: 3,
            ..Host::default()
        })
    });
    // Both are given a host's SRAM in mid-play, so both draw the rankings in the state.
    for core in [&mut host, &mut guest] {
        core.run();
        core.set_sram(&full_sram("Host", 900));
        core.restore(start);
    }
    let mode = host.ram().mode;
    let mut chance = Chance(mode.into());
    let (mut tally, mut astray) = (Tally::default(), 0);
    while tally.frames < frames {
        let length = 1 + chance.below(LONGEST_ROLLBACK);
        let [real, guessed] = [(); 2].map(|()| random_pads(&mut chance, host.host.pads, length));
        play(&mut host, &real, &mut Core::run);

        // The guest only ever loads its own states, so an error would carry on and show.
        let confirmed = guest.save();
        play(&mut guest, &guessed, &mut run_guest);
        guest.restore(&confirmed);
        play(&mut guest, &real, &mut run_guest);

        if host.save() != guest.save() {
            return Err(Desync::State);
        } else if host.host.picture != guest.host.picture {
            return Err(Desync::Picture);
        } else if host.host.sound != guest.host.sound {
            return Err(Desync::Sound);
        }
        let ram = host.ram();
        let is_in_mode = ram.screen == Screen::Play && ram.mode == mode;
        tally.frames += length;
        tally.rollbacks += 1;
        tally.in_mode += length * usize::from(ram.mode == mode);
        tally.with_four += length * usize::from(is_in_mode && ram.gardeners == 4);
        astray = if is_in_mode { 0 } else { astray + length };
        if astray > 600 {
            host.restore(start);
            guest.restore(start);
        }
    }
    assert_eq!(host.host.logged("went wrong"), 0, "{:?}", host.host.log);
    Ok(tally)
}

/// A state at the start of a four-player game in `mode`.
fn start_of(boot: &dyn Fn(Host) -> Core, mode: u8) -> Vec<u8> {
    let mut core = boot(Host::default());
    core.run();
    core.find(boot(Host::default()), |scout| {
        (scout.ram().screen, scout.ram().mode) == (Screen::Play, mode)
    });
    (1..4).for_each(|pad| core.join(pad));
    core.save()
}

#[test]
fn four_random_pads_stay_in_sync_in_every_mode() {
    let frames = frames_to_play();
    for mode in 0..4 {
        let tally = sync_test(&maze, &start_of(&maze, mode), frames / 4, Core::run).unwrap();
        println!("mode {mode}: {tally:?}");
        assert!(
            tally.with_four > tally.frames / 4,
            "too little play in mode {mode}: {tally:?}"
        );
    }
}

#[test]
fn four_random_pads_stay_in_sync_in_the_estate_a_seed_packet_and_the_potting_shed() {
    const ESTATE: u8 = 4;
    const PACKET: u8 = 5;
    const SHED: u8 = 6;
    let boot = |host| estate::launch(host, &[]);
    let mut drawing = boot(Host::default());
    drawing.begin_blank();
    let starts = [ESTATE, PACKET].map(|mode| start_of(&boot, mode));
    for (mode, start) in [ESTATE, PACKET, SHED]
        .into_iter()
        .zip(starts.into_iter().chain([drawing.save()]))
    {
        let tally = sync_test(&boot, &start, frames_to_play() / 8, Core::run).unwrap();
        println!("mode {mode}: {tally:?}");
        assert!(tally.in_mode > tally.frames / 4, "mode {mode}: {tally:?}");
    }
}

#[test]
fn four_random_pads_stay_in_sync_watching_a_replay_and_racing_it() {
    let replay = include_str!("../solutions/4-glasshouse/10-swift.hedge");
    let boot = |host| Core::boot_with(host, "sent.hedge", replay);
    let mut watching = boot(Host::default());
    watching.hold(0, 30);
    let tally = sync_test(&boot, &watching.save(), frames_to_play() / 8, Core::run).unwrap();
    println!("a replay: {tally:?}");
    assert!(tally.in_mode > tally.frames / 4, "{tally:?}");
}

fn frames_to_play() -> usize {
    env::var("HEDGEBLOOM_SYNC_FRAMES").map_or(40_000, |frames| frames.parse().unwrap())
}

/// Every tool, and things of any kind strewn about.
fn random_garden(chance: &mut Chance) -> String {
    const SIGNS: &[u8] = b"WWW--------------------C@v<^>dlurO%xFDLURaA+=~&";
    loop {
        let mut rows: Vec<Vec<u8>> = (0..9)
            .map(|_| (0..15).map(|_| SIGNS[chance.below(SIGNS.len())]).collect())
            .collect();
        for (row, sign) in rows.iter_mut().zip(*b"1234P5678") {
            row[chance.below(15)] = sign;
        }
        let rows = String::from_utf8(rows.join(&b'\n')).unwrap();
        let text = format!("hedgebloom garden 1\nmap:\n{rows}");
        if hedgebloom::workshop::check::load("a.hedge", text.as_bytes()).is_ok() {
            return text;
        }
    }
}

#[test]
fn four_random_pads_stay_in_sync_in_random_gardens_of_all_the_parts() {
    const MY_GARDEN: u8 = 2;
    const FRAMES_EACH: usize = 1500;
    let mut chance = Chance(17);
    for _ in 0..frames_to_play() / 4 / FRAMES_EACH {
        let garden = random_garden(&mut chance);
        let boot = |host| Core::boot_with(host, "a.hedge", &garden);
        let tally = sync_test(&boot, &start_of(&boot, MY_GARDEN), FRAMES_EACH, Core::run);
        assert!(
            tally.as_ref().is_ok_and(|it| it.with_four > 200),
            "{tally:?}\n{garden}"
        );
    }
}

/// The real game, with a count of frames that is kept outside its state and that `spoil` acts on.
fn broken(spoil: fn(&mut Core)) -> impl FnMut(&mut Core) {
    let mut hidden = 0;
    move |core| {
        hidden += 1;
        if hidden % 500 < 100 {
            spoil(core);
        } else {
            core.run();
        }
    }
}

#[test]
fn a_game_that_keeps_anything_outside_its_state_fails_the_sync_test() {
    let start = start_of(&maze, 0);
    let play = broken(|core| {
        core.host.pads[3] = 0;
        core.run();
    });
    assert_eq!(
        sync_test(&maze, &start, 2000, play).unwrap_err(),
        Desync::State
    );

    let picture = broken(|core| {
        core.run();
        core.host
            .picture
            .iter_mut()
            .take(1)
            .for_each(|pixel| *pixel ^= 1);
    });
    assert_eq!(
        sync_test(&maze, &start, 2000, picture).unwrap_err(),
        Desync::Picture
    );

    let sound = broken(|core| {
        core.run();
        core.host
            .sound
            .iter_mut()
            .take(1)
            .for_each(|sample| *sample ^= 1);
    });
    assert_eq!(
        sync_test(&maze, &start, 2000, sound).unwrap_err(),
        Desync::Sound
    );
}
