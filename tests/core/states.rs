//! Saving, loading and refusing states.

use crate::formats::{STATE_HEADER, full_sram, sign_state};
use crate::frontend::button::START;
use crate::frontend::{Core, Host, Screen};
use crate::player::{ALLEY, Chance, FIELD, MAZE, Saves, alley, maze, put};

fn mid_game() -> Core {
    let mut core = maze(Host::default());
    core.start();
    core.wander(1, 300);
    core
}

#[track_caller]
fn assert_refused(core: &mut Core, state: &[u8], reason: &str) {
    let before = (core.save(), core.sram(), core.ram());
    core.host.messages.clear();
    assert!(
        !core.try_restore(state),
        "a state was taken that is {reason}"
    );
    assert_eq!(core.host.shown(reason), 1, "{:?}", core.host.messages);
    assert!(
        before == (core.save(), core.sram(), core.ram()),
        "a refused state changed something"
    );
}

#[test]
fn a_state_goes_on_in_a_new_instance_before_its_first_frame_with_the_same_picture_and_sound() {
    let mut first = mid_game();
    let state = first.save();
    let uninterrupted = first.wander(2, 300);
    assert!(
        first.host.sound.iter().any(|&sample| sample != 0),
        "the game is silent"
    );

    let mut second = maze(Host::default());
    second.restore(&state);
    assert_eq!(second.wander(2, 300), uninterrupted);
    assert!(second.save() == first.save());
    first.restore(&state);
    assert_eq!(first.wander(2, 300), uninterrupted);
}

#[test]
fn sram_that_arrives_with_a_state_survives_in_either_order() {
    let state = mid_game().save();
    let sram = full_sram("Ada", 500);
    for sram_first in [true, false] {
        let mut core = maze(Host::default());
        if sram_first {
            core.set_sram(&sram);
            core.restore(&state);
        } else {
            core.restore(&state);
            core.set_sram(&sram);
        }
        core.hold(0, 10);
        assert_eq!(core.ram().screen, Screen::Play);
        assert!(core.sram() == sram);
    }
}

#[test]
fn a_state_from_before_the_first_frame_plays_the_same_game_whatever_sram_becomes() {
    let replay = |core: &mut Core| (core.lose_after(4), core.save());
    let saves = Saves::new();
    put(&saves.score_file(), r#"[{"name": "Bo", "score": 90}]"#);
    let mut core = saves.launch(&full_sram("Ada", 500));
    let start = core.save();
    let played = replay(&mut core);
    let mut next = saves.launch(&core.sram());
    for core in [&mut core, &mut next] {
        core.restore(&start);
        assert!(replay(core) == played);
        assert_eq!(core.tour(), [500, 90, 40]);
    }
    next.reset();
    core.restore(&next.save());
    next.lose_after(5);
    core.lose_after(5);
    assert!(core.save() == next.save(), "nor may one after a reset");
}

#[test]
fn sram_that_comes_after_the_first_state_was_saved_still_shapes_the_game() {
    let [early, plain] = [true, false].map(|saves_first| {
        let mut core = maze(Host::default());
        if saves_first {
            core.save();
        }
        core.set_sram(&full_sram("Ada", 500));
        core.run();
        core.save()
    });
    assert!(early == plain);
}

#[test]
fn the_size_of_a_state_never_changes() {
    let mut core = Core::new(Host::default());
    let size = core.state_size();
    assert_eq!(size, hedgebloom::STATE_SIZE);
    for (name, text) in [("a.jsonc", ALLEY), ("m.jsonc", MAZE), ("f.txt", FIELD)] {
        assert!(core.load(name, text));
        core.start();
        let size = core.state_size();
        assert_eq!(size, hedgebloom::STATE_SIZE);
        core.unload();
    }
}

#[test]
fn every_byte_of_a_buffer_is_written_and_a_larger_one_loads() {
    let mut core = mid_game();
    let size = core.state_size();
    let [mut clean, mut used] = [0x00, 0xa5].map(|fill| vec![fill; size + 101]);
    // One byte in, so that the buffer is not aligned either.
    assert!(core.save_into(&mut clean[1..]) && core.save_into(&mut used[1..]));
    assert!(clean[1..] == used[1..]);
    let ram = core.ram();
    core.hold(0, 5);
    core.restore(&used[1..]);
    assert_eq!(core.ram(), ram);
}

#[test]
fn a_buffer_that_is_too_small_is_left_alone() {
    let mut core = mid_game();
    let mut buffer = vec![0xa5; core.state_size()];
    let short = buffer.len() - 1;
    assert!(!core.save_into(&mut buffer[..short]));
    assert!(buffer.iter().all(|&byte| byte == 0xa5));
}

#[test]
fn a_button_that_was_down_in_a_state_is_no_new_press() {
    let mut core = mid_game();
    core.hold(START, 3);
    assert_eq!(core.ram().screen, Screen::Pause);
    let mut other = maze(Host::default());
    other.restore(&core.save());
    other.hold(START, 30);
    assert_eq!(other.ram().screen, Screen::Pause);
    other.hold(0, 1);
    other.hold(START, 1);
    assert_eq!(other.ram().screen, Screen::Play);
}

#[test]
fn a_state_that_is_cut_short_is_refused() {
    let mut core = mid_game();
    let state = core.save();
    core.hold(0, 5);
    for length in (0..40).chain([state.len() / 2, state.len() - 1]) {
        assert_refused(&mut core, &state[..length], "cut short");
    }
}

#[test]
fn a_state_that_is_damaged_at_any_byte_is_refused() {
    let mut core = mid_game();
    let mut state = core.save();
    core.hold(0, 5);
    for at in 8..state.len() {
        state[at] ^= 1 << (at % 8);
        assert_refused(&mut core, &state, "damaged");
        state[at] ^= 1 << (at % 8);
    }
}

#[test]
fn a_state_from_a_newer_version_or_another_core_is_refused() {
    let mut core = mid_game();
    let mut newer = core.save();
    newer[8..16].copy_from_slice(bytemuck::bytes_of(&[3_u32, !3]));
    assert_refused(&mut core, &newer, "newer");
    for fill in [0x00, 0x5a, 0xff] {
        assert_refused(
            &mut core,
            &vec![fill; newer.len()],
            "not a Hedgebloom state",
        );
    }
}

#[test]
fn a_state_for_other_drawn_levels_is_refused() {
    let boot = |name, text: &str| Core::boot_with(Host::default(), name, text);
    for (name, text) in [("alley.jsonc", ALLEY), ("field.txt", FIELD)] {
        let mut core = boot(name, text);
        core.start();
        let state = core.save();
        assert_refused(&mut maze(Host::default()), &state, "other drawn levels");
        assert_refused(
            &mut boot(name, &text.replace("P-", "P ")),
            &state,
            "other drawn levels",
        );
        // How the file was saved is no part of its levels.
        boot("copy.hedge", &text.replace('\n', "\r\n")).restore(&state);
    }
}

#[test]
fn a_state_outlives_an_edited_config_and_says_once_that_reset_will_use_it() {
    let mut old = mid_game();
    let state = old.save();
    old.restore(&state);
    assert_eq!(old.host.shown("Config changed"), 0);

    let mut edited = alley(Host::default());
    for seed in 0..2 {
        edited.restore(&old.save());
        edited.wander(seed, 400);
        old.wander(seed, 400);
        assert!(edited.save() == old.save());
    }
    assert_eq!(edited.host.shown("Config changed: reset to use it"), 1);
    edited.reset();
    edited.start();
    assert_eq!(edited.ram().size, (33, 3));
}

#[test]
fn a_forged_state_with_a_good_checksum_is_refused_or_plays_on() {
    let mut core = mid_game();
    let genuine = core.save();
    let used: Vec<_> = (STATE_HEADER..genuine.len())
        .filter(|&at| genuine[at] != 0 || at < 2048)
        .collect();
    let mut chance = Chance(3);
    let (mut taken, mut refused) = (0, 0);
    for round in 0..400 {
        let mut forged = genuine.clone();
        for _ in 0..1 << (round % 12) {
            forged[used[chance.below(used.len())]] =
                [0, 0x7f, 0x80, 0xff, chance.below(256) as u8][chance.below(5)];
        }
        sign_state(&mut forged);
        if core.try_restore(&forged) {
            taken += 1;
            for _ in 0..6 {
                core.hold(chance.buttons(), 2);
            }
        } else {
            refused += 1;
        }
        assert_eq!(
            core.host.logged("went wrong"),
            0,
            "round {round}: {:?}",
            core.host.log.last()
        );
    }
    assert!(
        taken > 40 && refused > 40,
        "{taken} taken, {refused} refused"
    );
}
