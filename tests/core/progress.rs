//! Progress is kept as it is made, and only the player's own fair play makes any.

use std::fs;
use std::path::PathBuf;

use crate::estate::launch;
use crate::frontend::button::{A, B, DOWN, LEFT, SELECT, UP};
use crate::frontend::{Core, Host, Screen};
use crate::player::{Saves, alley, put};

const NOTHING: (u8, u16) = (0, 0);

impl Saves {
    fn progress_file(&self) -> PathBuf {
        self.path().join("hedgebloom/progress/records.bin")
    }

    /// What the files would give a frontend whose SRAM was never written.
    fn progress(&self) -> (u8, u16) {
        launch(self.host(), &[]).ram().estate
    }
}

fn in_sram(core: &mut Core) -> (u8, u16) {
    launch(Host::default(), &core.sram()).ram().estate
}

fn in_first_garden(host: Host) -> Core {
    let mut core = launch(host, &[]);
    core.enter_estate();
    core
}

/// On the first garden's results card, with what that has earned.
fn after_first_garden(host: Host) -> (Core, (u8, u16)) {
    let mut core = in_first_garden(host);
    core.solve("swift");
    let earned = core.ram().estate;
    assert!(earned.0 == 1 && earned.1 > 0);
    (core, earned)
}

#[test]
fn a_finish_is_in_sram_and_in_the_file_of_all_content_on_its_own_frame() {
    let saves = Saves::new();
    let mut core = in_first_garden(saves.host());
    core.solve_by("swift", |core| {
        assert_eq!(core.ram().estate, NOTHING);
        core.run();
    });
    core.hold_until(0, |core| core.ram().estate != NOTHING);
    let ram = core.ram();
    assert_eq!(ram.screen, Screen::Play);
    assert_eq!([in_sram(&mut core), saves.progress()], [ram.estate; 2]);
    let mut other = alley(saves.host());
    other.run();
    assert_eq!([other.ram().estate, in_sram(&mut other)], [ram.estate; 2]);
}

#[test]
fn progress_outlives_a_rewind_an_old_state_and_a_reset() {
    let mut core = launch(Host::default(), &[]);
    let mut states = vec![core.save(), crate::fixtures::fixture("tour.state")];
    core.enter_estate();
    core.solve_by("swift", |core| {
        if core.ram().frame.is_multiple_of(100) {
            states.push(core.save());
        }
        core.run();
    });
    core.wait_for(Screen::Victory);
    let (earned, sram) = (core.ram().estate, core.sram());
    for state in states.iter().rev() {
        core.restore(state);
        core.run();
        assert!(core.ram().estate == earned && core.sram() == sram);
    }
    assert_eq!(core.enter_estate(), 2);
    core.reset();
    assert_eq!(core.ram().estate, earned);
}

#[test]
fn run_ahead_keeps_a_real_finish_and_none_that_is_taken_back() {
    let saves = Saves::new();
    let mut core = in_first_garden(saves.host());
    core.host.savestate_context = 1;
    let mut foreseen = 0;
    let mut run_ahead = |core: &mut Core| {
        core.run();
        let (state, is_finished) = (core.save(), core.ram().estate != NOTHING);
        (0..3).for_each(|_| core.run());
        let is_foreseen = !is_finished && core.ram().estate != NOTHING;
        core.restore(&state);
        if is_foreseen {
            foreseen += 1;
            assert!(in_sram(core) == NOTHING && !saves.progress_file().exists());
        }
    };
    core.solve_by("swift", &mut run_ahead);
    while core.ram().screen == Screen::Play {
        run_ahead(&mut core);
    }
    let earned = core.ram().estate;
    assert!(foreseen > 0 && earned != NOTHING);
    assert_eq!([in_sram(&mut core), saves.progress()], [earned; 2]);

    let second_instance = Host {
        av_enable: Some(8),
        ..saves.host()
    };
    let mut second = in_first_garden(second_instance);
    second.solve("swift");
    assert_eq!((second.ram().estate.0, saves.progress()), (2, earned));
}

#[test]
fn a_cheat_earns_nothing_and_the_next_fair_try_does() {
    let saves = Saves::new();
    let mut core = in_first_garden(saves.host());
    for (code, needs_play) in [("invincible", true), ("skip", false), ("win", false)] {
        core.set_cheats(&[code]);
        core.run();
        core.set_cheats(&[]);
        if needs_play {
            core.solve("swift");
        }
        core.wait_for(Screen::Victory);
        assert!(core.ram().cheated, "{code}");
        assert_eq!([core.ram().estate, saves.progress()], [NOTHING; 2]);
        core.tap(SELECT);
    }
    core.solve("swift");
    assert_eq!(saves.progress().0, 1);
}

#[test]
fn somebody_elses_state_shows_her_progress_and_keeps_none_of_it() {
    let (mut other, earned) = after_first_garden(Host::default());
    let saves = Saves::new();
    let mut core = launch(saves.host(), &[]);
    core.restore(&other.save());
    core.hold(0, 100);
    assert_eq!(core.ram().estate, earned);
    core.reset();
    assert_eq!([core.ram().estate, saves.progress()], [NOTHING; 2]);
}

#[test]
fn a_netplay_guest_sees_the_hosts_progress_and_goes_home_with_only_her_own() {
    let (mut host, earned) = after_first_garden(Host::default());
    host.reset();
    host.enter_estate();
    let saves = Saves::new();
    let mut guest = launch(saves.host(), &[]);
    guest.run_in_netplay();
    guest.set_sram(&host.sram());
    let state = host.for_netplay(Core::save);
    guest.for_netplay(|guest| guest.restore(&state));
    assert_eq!(guest.ram().estate, earned);
    for core in [&mut host, &mut guest] {
        core.solve_by("swift", Core::run_in_netplay);
        (0..300).for_each(|_| core.run_in_netplay());
        assert_eq!(core.ram().estate.0, 2);
    }
    assert_eq!(in_sram(&mut host).0, 2);

    guest.hold(0, 60);
    let kept = [guest.ram().estate, in_sram(&mut guest), saves.progress()];
    assert_eq!(kept, [NOTHING; 3]);
}

#[test]
fn progress_is_cleared_only_after_asking_and_nothing_stale_brings_it_back() {
    let saves = Saves::new();
    let (mut core, earned) = after_first_garden(saves.host());
    let (state, sram) = (core.save(), core.sram());
    let file = fs::read(saves.progress_file()).unwrap();
    core.reset();
    // The map, the wardrobe, its last item but one, and the answer that is offered.
    for button in [A, A, SELECT, UP, UP, A, A, A, B] {
        core.tap(button);
        assert_eq!(core.ram().estate, earned);
    }
    [A, LEFT, A].into_iter().for_each(|button| core.tap(button));
    assert_eq!([in_sram(&mut core), saves.progress()], [NOTHING; 2]);
    assert!(saves.files_in("ghosts").is_empty());

    core.restore(&state);
    core.run();
    assert_eq!(core.ram().estate, NOTHING);
    assert_eq!(launch(saves.host(), &sram).ram().estate, NOTHING);
    put(&saves.progress_file(), file);
    assert_eq!(launch(saves.host(), &core.sram()).ram().estate, NOTHING);
    assert_eq!(saves.progress(), NOTHING);
}

#[test]
fn two_frontends_on_one_save_directory_keep_each_others_gardens() {
    let saves = Saves::new();
    let [mut first, mut second] = [(); 2].map(|()| launch(saves.host(), &[]));
    first.enter_estate();
    [A, A].into_iter().for_each(|button| second.tap(button));
    second.hold_until(0, |core| {
        core.tap(DOWN);
        core.ram().garden != 1
    });
    second.tap(A);
    first.solve("swift");
    second.solve("swift");
    assert_eq!(saves.progress().0, 2);
}

#[test]
fn a_damaged_file_is_set_aside_and_mended_from_sram_and_a_newer_one_is_left() {
    let saves = Saves::new();
    let (mut core, earned) = after_first_garden(saves.host());
    let file = saves.progress_file();
    let sound = fs::read(&file).unwrap();
    let cut = &sound[..sound.len() / 2];
    put(&file, cut);
    let mended = launch(saves.host(), &core.sram());
    assert_eq!(mended.host.shown("progress was damaged"), 1);
    assert_eq!(fs::read(file.with_extension("damaged")).unwrap(), cut);
    assert_eq!(saves.progress(), earned);

    let newer = [b"HBLMPROG", &2u64.to_le_bytes()[..], &[7; 9000]].concat();
    put(&file, &newer);
    let (mut core, earned) = after_first_garden(saves.host());
    assert_eq!(core.host.shown("a newer Hedgebloom"), 1);
    assert!(fs::read(&file).unwrap() == newer && in_sram(&mut core) == earned);
}
