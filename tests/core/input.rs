//! Pads, sticks and the keyboard.

use std::sync::mpsc;

use crate::formats::TOUR;
use crate::frontend::button::{A, B, DOWN, LEFT, RIGHT, UP};
use crate::frontend::{Core, Host, Screen, sys};
use crate::player::{FIELD, alley, maze};

/// The state after half a second in the open field with the input that `hold` sets.
fn after_holding(hold: impl Fn(&mut Core)) -> (Vec<u8>, (u8, u8)) {
    let mut core = Core::boot_with(
        Host {
            av_enable: Some(0),
            ..Host::default()
        },
        "field.txt",
        FIELD,
    );
    core.start();
    core.hold(0, 240);
    hold(&mut core);
    for _ in 0..30 {
        core.run();
    }
    (core.save(), core.ram().at)
}

#[test]
fn the_left_stick_is_exactly_the_d_pad() {
    for (stick, buttons) in [
        ((32767, 0), RIGHT),
        ((-32768, 9000), LEFT),
        ((-3000, -15000), UP),
        ((0, 32767), DOWN),
        ((-32768, -32768), UP | LEFT),
        ((20000, 17000), DOWN | RIGHT),
        ((8000, -8000), 0),
    ] {
        let by_stick = after_holding(|core| core.host.sticks[0] = stick);
        assert!(
            by_stick == after_holding(|core| core.host.pads[0] = buttons),
            "{stick:?}"
        );
        assert_eq!(by_stick.1 == (3, 3), buttons == 0);
    }
}

#[test]
fn the_d_pad_overrules_the_stick() {
    let both = after_holding(|core| (core.host.pads[0], core.host.sticks[0]) = (LEFT, (32767, 0)));
    assert!(both == after_holding(|core| core.host.pads[0] = LEFT));
}

#[test]
fn arrows_wasd_and_ijkl_move() {
    let arrows = [
        sys::retro_key_RETROK_UP,
        sys::retro_key_RETROK_LEFT,
        sys::retro_key_RETROK_DOWN,
        sys::retro_key_RETROK_RIGHT,
    ];
    for keys in [arrows, b"wasd".map(u32::from), b"ijkl".map(u32::from)] {
        let reached = keys.map(|key| after_holding(|core| core.host.keys = vec![key]).1);
        assert_eq!(reached, [(3, 1), (1, 3), (3, 5), (5, 3)]);
    }
}

#[test]
fn a_key_that_is_bound_to_another_players_pad_moves_only_that_player() {
    let by_pad = after_holding(|core| core.host.pads[1] = RIGHT);
    let key = || vec![b'd'.into()];
    let by_bind = after_holding(|core| (core.host.keys, core.host.pads[1]) = (key(), RIGHT));
    let by_stick =
        after_holding(|core| (core.host.keys, core.host.sticks[1]) = (key(), (32767, 0)));
    assert!(by_bind == by_pad && by_stick == by_pad && by_pad.1 == (3, 3));
}

#[test]
fn a_free_key_still_moves_player_1_while_a_friend_presses_buttons() {
    let key = || vec![b'd'.into()];
    let friend_first = after_holding(|core| {
        core.host.pads[1] = RIGHT;
        core.run();
        core.host.keys = key();
    });
    let friend_lets_go = after_holding(|core| {
        (core.host.keys, core.host.pads[1]) = (key(), RIGHT);
        core.run();
        core.host.pads[1] = 0;
    });
    let in_the_same_frame = after_holding(|core| {
        core.press_keys(&key());
        core.press_keys(&[b'a'.into()]);
        core.hold(0, 60);
        core.host.keys = key();
        core.host.pads[1] = RIGHT;
    });
    assert_eq!([friend_first.1, friend_lets_go.1], [(5, 3); 2]);
    assert!(in_the_same_frame.1.0 > 2);
}

#[test]
fn with_retroarchs_own_binds_x_confirms_and_z_erases_in_name_entry() {
    let mut core = alley(Host::default());
    core.lose_after(4);
    core.confirm_until(Screen::NameEntry);
    // Typed with Game Focus on, and then with it off.
    for (key, button) in [(b'x', 0), (b'z', 0), (b'z', 0), (b'z', B), (b'x', A)] {
        (core.host.keys, core.host.pads[0]) = (vec![key.into()], button);
        (0..3).for_each(|_| core.run());
        core.host.keys.clear();
        core.hold(0, 30);
    }
    assert_eq!(core.ram().screen, Screen::Rankings);
    assert_eq!(core.ranking(TOUR)[0].name, "xz");
}

#[test]
fn enter_and_space_confirm_and_p_and_escape_pause() {
    let (enter, space) = (sys::retro_key_RETROK_RETURN, sys::retro_key_RETROK_SPACE);
    for (confirm, pause) in [
        (enter, b'p'.into()),
        (space, sys::retro_key_RETROK_ESCAPE),
        (sys::retro_key_RETROK_KP_ENTER, b'p'.into()),
    ] {
        let mut core = maze(Host::default());
        for _ in 0..3 {
            if core.ram().screen != Screen::Play {
                core.press_keys(&[confirm]);
                core.hold(0, 30);
            }
        }
        assert_eq!(core.ram().screen, Screen::Play);
        core.press_keys(&[pause]);
        assert_eq!(core.ram().screen, Screen::Pause);
    }
}

#[test]
fn four_pads_join_with_or_without_bitmasks_but_not_when_unplugged() {
    for refused in [vec![], vec![sys::RETRO_ENVIRONMENT_GET_INPUT_BITMASKS]] {
        let mut core = maze(Host {
            refused,
            ..Host::default()
        });
        core.start();
        core.plug(3, sys::RETRO_DEVICE_NONE);
        for (pad, gardeners) in [(1, 2), (2, 3), (3, 3)] {
            core.join(pad);
            assert_eq!(core.ram().gardeners, gardeners);
        }
        core.plug(3, sys::RETRO_DEVICE_ANALOG);
        core.join(3);
        assert_eq!(core.ram().gardeners, 4);
    }
}

#[test]
fn each_of_four_ports_offers_a_pad_and_an_analog_pad_and_describes_its_controls() {
    let core = Core::boot(Host::default());
    assert_eq!(
        core.host.devices,
        [[sys::RETRO_DEVICE_JOYPAD, sys::RETRO_DEVICE_ANALOG]; 4]
    );
    for port in 0..4 {
        let ids = |device| {
            let described = core
                .host
                .descriptors
                .iter()
                .filter(|it| (it.0, it.1) == (port, device) && !it.3.is_empty());
            described.fold(0, |ids, it| ids | 1 << it.2)
        };
        assert_eq!(
            (ids(sys::RETRO_DEVICE_JOYPAD), ids(sys::RETRO_DEVICE_ANALOG)),
            (0b1_1111_1101, 0b11)
        );
    }
}

#[test]
fn quit_asks_the_frontend_to_shut_down_once_and_a_state_saved_then_opens_on_the_title() {
    let mut core = alley(Host::default());
    let (serialize, size) = core.call(|api| (api.serialize, (api.serialize_size)()));
    let (sender, saved) = mpsc::channel();
    core.host.reenter = Some(Box::new(move |command| {
        if command == Some(sys::RETRO_ENVIRONMENT_SHUTDOWN) {
            let mut state = vec![0_u8; size];
            #[allow(unsafe_code, reason = "a frontend saves inside this call")]
            // SAFETY: the buffer is `size` bytes long.
            let has_saved = unsafe { serialize(state.as_mut_ptr().cast(), size) };
            sender.send(has_saved.then_some(state)).unwrap();
        }
    }));
    core.quit();
    assert_eq!(core.host.shutdowns, 1);

    let mut resumed = alley(Host::default());
    resumed.restore(&saved.try_recv().unwrap().unwrap());
    resumed.hold(A, 10);
    resumed.hold(0, 120);
    assert_eq!(
        (resumed.ram().screen, resumed.host.shutdowns),
        (Screen::Title, 0)
    );
}
