//! The game worked by pads, through the kernel and udev. `make pad-test` runs these one at a time
//! in an emulated machine, because every program on a machine sees every pad.

use std::path::Path;

use hedgebloom::{ContentFile, Engine, Folders, Place};

use crate::frontend::Ram;
use crate::player::{Game, Player};
use crate::virtual_pad::{
    BOTTOM, LEFT_SHOULDER, Pad, RIGHT, START, Steering, TOP, XBOX_360, XBOX_ONE,
};
use crate::wait_for;

/// No tools, and a bell at the end of each of four paths from the start.
const MAP: &str = include_str!("../pads/crossroads.txt");
const WAYS: [[i32; 2]; 4] = [[-1, 0], [0, -1], [1, 0], [0, 1]];
const MIDDLE: (u8, u8) = (5, 4);
const LEFT_END: (u8, u8) = (1, 4);
const BELL_POINTS: u32 = 200;

fn open_map(player: &Player) -> Game<'_> {
    player.start(Some(&player.put("crossroads.txt", MAP)))
}

fn saved_run(player: &Player) -> Option<(Place, Ram)> {
    let content = ContentFile {
        path: Path::new("crossroads.txt"),
        bytes: MAP.as_bytes(),
    };
    let state = player.data("crossroads.resume")?;
    let mut engine = Engine::new(Some(content), &Folders::default()).unwrap();
    engine.load_state(&state).unwrap();
    Some((engine.place(), Ram::read(&engine.system_ram())))
}

fn run_at(player: &Player, place: Place) -> Ram {
    let what = format!("a run saved at {place:?}");
    wait_for(&what, || saved_run(player).filter(|run| run.0 == place)).1
}

/// Confirms through the menus, and waits for the countdown, during which nobody can move.
fn begin_run(player: &Player, confirm: impl Fn()) {
    let (_, first) = wait_for("a run", || {
        confirm();
        saved_run(player)
    });
    wait_for("the run to be under way", || {
        saved_run(player).filter(|(_, run)| run.frame > first.frame)
    });
}

/// Pauses, which saves the run, and plays on.
fn look(player: &Player, pad: &Pad) -> Ram {
    pad.tap(START);
    let run = run_at(player, Place::Paused);
    pad.tap(START);
    run_at(player, Place::Play);
    run
}

/// Walks to a bell, which the pad must feel in its light motor, and then be still.
fn ring_bell(pad: &Pad, steering: Steering, way: [i32; 2]) {
    pad.push(steering, way);
    wait_for("the bell's rumble to end", || {
        (pad.felt().len() == 2).then_some(())
    });
    assert_eq!(pad.felt(), [[0, 0x9000], [0, 0]]);
}

fn four_pads_steer_a_gardener_each(steering: Steering, shot: &str) {
    let player = Player::new();
    let game = open_map(&player);
    // Places go by the first press, whatever the order of plugging in.
    let mut pads = [XBOX_360; 5].map(Pad::connect);
    pads.reverse();
    let [seated @ .., fifth] = &pads;
    begin_run(&player, || seated[0].tap(RIGHT));
    for (gardeners, pad) in (2..).zip(&seated[1..]) {
        pad.tap(RIGHT);
        assert_eq!(look(&player, pad).gardeners, gardeners);
    }

    for button in [RIGHT, START, TOP] {
        fifth.tap(button);
    }
    fifth.push(steering, WAYS[0]);
    let run = look(&player, &seated[0]);
    assert_eq!((run.gardeners, run.at, run.score), (4, MIDDLE, 0));

    // Only a gardener who is still in the middle can reach each next bell.
    for (place, pad) in seated.iter().enumerate().rev() {
        ring_bell(pad, steering, WAYS[place]);
        let run = look(&player, pad);
        assert_eq!(run.score, (4 - place as u32) * BELL_POINTS);
        assert_eq!(run.at, if place == 0 { LEFT_END } else { MIDDLE });
    }
    assert_eq!(pads.each_ref().map(|pad| pad.felt().len()), [2, 2, 2, 2, 0]);
    game.see("the gardeners", |_| true).keep(shot);
    drop(pads);
    game.close();
}

#[test]
#[ignore = "needs /dev/uinput and udev: make pad-test"]
fn four_d_pads_steer_a_gardener_each_and_a_fifth_does_nothing() {
    four_pads_steer_a_gardener_each(Steering::DPad, "pads-d-pads");
}

#[test]
#[ignore = "needs /dev/uinput and udev: make pad-test"]
fn four_sticks_steer_a_gardener_each_and_a_fifth_does_nothing() {
    four_pads_steer_a_gardener_each(Steering::Stick, "pads-sticks");
}

#[test]
#[ignore = "needs /dev/uinput and udev: make pad-test"]
fn unplugging_pauses_and_each_pad_gets_its_own_place_back() {
    let player = Player::new();
    let game = open_map(&player);
    let [first, second] = [XBOX_360, XBOX_ONE].map(Pad::connect);
    begin_run(&player, || first.tap(RIGHT));
    second.tap(RIGHT);
    assert_eq!(look(&player, &first).gardeners, 2);

    drop(second);
    run_at(&player, Place::Paused);
    game.see("the pause", |_| true).keep("pads-unplugged");
    drop(first);
    let second = Pad::connect(XBOX_ONE);
    second.tap(START);
    run_at(&player, Place::Play);
    ring_bell(&second, Steering::DPad, WAYS[2]);
    assert_eq!(look(&player, &second).at, MIDDLE);

    let first = Pad::connect(XBOX_360);
    ring_bell(&first, Steering::DPad, WAYS[0]);
    assert_eq!(look(&player, &first).at, LEFT_END);
    game.close();
}

/// As when they share a hub or a wireless receiver, or the machine wakes from sleep.
#[test]
#[ignore = "needs /dev/uinput and udev: make pad-test"]
fn pads_that_come_and_go_within_one_frame_are_all_noticed() {
    let player = Player::new();
    let game = open_map(&player);
    let pads = game.while_frozen(|| [XBOX_360; 3].map(Pad::plug_in));
    pads.iter().for_each(Pad::wait_until_opened);
    begin_run(&player, || pads[2].tap(RIGHT));

    let pad = game.while_frozen(|| {
        drop(pads);
        Pad::plug_in(XBOX_360)
    });
    run_at(&player, Place::Paused);
    pad.wait_until_opened();
    pad.tap(RIGHT);
    run_at(&player, Place::Play);
    game.close();
}

#[test]
#[ignore = "needs /dev/uinput and udev: make pad-test"]
fn the_settings_are_changed_by_pad_alone_and_remembered() {
    let wait_for_setting = |player: &Player, key, value| {
        wait_for(key, || player.setting(key).filter(|set| set == value));
    };
    let player = Player::new();
    let pad = Pad::plug_in(XBOX_360);
    let game = open_map(&player);
    pad.tap(TOP);
    pad.push(Steering::Stick, [0, 1]);
    pad.tap(RIGHT);
    wait_for_setting(&player, "desktop_integer_scaling", "enabled");
    // Up from the first row is the last.
    for _ in 0..4 {
        pad.push(Steering::DPad, [0, -1]);
    }
    pad.push(Steering::DPad, [1, 0]);
    wait_for_setting(&player, "desktop_confirm_button", "bottom");
    game.see("the page", |_| true).keep("pads-settings");
    game.close();

    let game = open_map(&player);
    begin_run(&player, || pad.tap(BOTTOM));
    assert_eq!(look(&player, &pad).gardeners, 1);
    game.close();
}

/// The press that swaps A and B is still down when it comes to mean the other.
#[test]
#[ignore = "needs /dev/uinput and udev: make pad-test"]
fn swapping_a_and_b_with_a_leaves_the_settings_open() {
    let player = Player::new();
    let game = open_map(&player);
    let pad = Pad::connect(XBOX_360);
    pad.tap(TOP);
    for _ in 0..3 {
        pad.push(Steering::DPad, [0, -1]);
    }
    for (button, value) in [(RIGHT, "bottom"), (BOTTOM, "right")] {
        pad.tap(button);
        wait_for(value, || {
            player
                .setting("desktop_confirm_button")
                .filter(|set| set == value)
        });
    }
    game.close();
}

#[test]
#[ignore = "needs /dev/uinput and udev: make pad-test"]
fn the_held_shoulder_button_rewinds() {
    let player = Player::new();
    let game = open_map(&player);
    let pad = Pad::connect(XBOX_360);
    begin_run(&player, || pad.tap(RIGHT));
    ring_bell(&pad, Steering::Stick, WAYS[0]);
    let rung = look(&player, &pad);
    assert_eq!((rung.at, rung.score), (LEFT_END, BELL_POINTS));

    pad.hold(LEFT_SHOULDER, true);
    game.see_it_stand_still().keep("pads-rewound");
    game.close();
    let rewound = run_at(&player, Place::Play);
    assert_eq!((rewound.at, rewound.score), (MIDDLE, 0));
}

#[test]
#[ignore = "needs /dev/uinput and udev: make pad-test"]
fn a_pad_puts_off_the_screen_saver() {
    let player = Player::new();
    let game = open_map(&player);
    let pad = Pad::connect(XBOX_360);
    player.screen.start_saver();
    assert!(player.screen.is_blank());
    pad.push(Steering::DPad, [0, 1]);
    wait_for("the picture", || (!player.screen.is_blank()).then_some(()));
    game.close();
}
