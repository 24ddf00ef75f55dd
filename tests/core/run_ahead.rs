//! Run-ahead, with one instance and with two, driven as RetroArch drives it.

use crate::formats::full_sram;
use crate::frontend::button::{A, LEFT, RIGHT, START};
use crate::frontend::{Core, Host, Screen};
use crate::player::{Saves, alley, maze, put};

const AHEAD: usize = 2;
const VIDEO: i32 = 1;
const AUDIO: i32 = 2;
const SECOND_INSTANCE: i32 = 8;

fn frame(core: &mut Core, enabled: i32, buttons: u16) {
    core.host.av_enable = Some(enabled);
    core.hold(buttons, 1);
}

/// One real frame unseen, then frames ahead of which the last is shown, then back.
fn with_one_instance(core: &mut Core, buttons: u16) -> (u64, u64) {
    core.host.savestate_context = 1;
    frame(core, 0, buttons);
    let state = core.save();
    for ahead in 1..=AHEAD {
        frame(
            core,
            if ahead == AHEAD { VIDEO | AUDIO } else { 0 },
            buttons,
        );
    }
    core.restore(&state);
    core.output()
}

/// The first instance plays the real frame and is heard; the second runs ahead and is seen.
fn with_two_instances(first: &mut Core, second: &mut Core, buttons: u16) -> (u64, u64) {
    (first.host.savestate_context, second.host.savestate_context) = (2, 2);
    frame(first, AUDIO, buttons);
    second.restore(&first.save());
    for ahead in 1..=AHEAD {
        frame(second, SECOND_INSTANCE | i32::from(ahead == AHEAD), buttons);
    }
    (second.output().0, first.output().1)
}

/// From the title through a run in the alley, its game over, its name and beyond.
fn script() -> Vec<u16> {
    let confirm = |times| [&[0; 24][..], &[A; 6]].concat().repeat(times);
    [confirm(3), vec![RIGHT; 200], vec![LEFT; 500], confirm(5)].concat()
}

/// The frames whose next `AHEAD` have the same buttons, so that running ahead guessed right.
fn foreseeable(script: &[u16]) -> impl Iterator<Item = usize> {
    (0..script.len() - AHEAD).filter(|&at| {
        script[at..=at + AHEAD]
            .iter()
            .all(|&buttons| buttons == script[at])
    })
}

fn plain_play(script: &[u16]) -> (Core, Vec<(u64, u64)>) {
    let mut core = alley(Host::default());
    core.set_sram(&full_sram("Ada", 5));
    let mut play = |&buttons| {
        core.hold(buttons, 1);
        core.output()
    };
    let outputs = script.iter().map(&mut play).collect();
    assert_eq!(core.tour().len(), 2, "the script ends no run");
    (core, outputs)
}

#[test]
fn one_instance_gives_the_picture_sound_and_scores_of_plain_play() {
    let script = script();
    let (mut plain, expected) = plain_play(&script);
    let mut core = alley(Host::default());
    core.set_sram(&full_sram("Ada", 5));
    let found: Vec<_> = script
        .iter()
        .map(|&buttons| with_one_instance(&mut core, buttons))
        .collect();
    for at in foreseeable(&script) {
        assert_eq!(found[at], expected[at + AHEAD], "frame {at}");
    }
    assert!(core.save() == plain.save() && core.sram() == plain.sram());
}

#[test]
fn two_instances_give_the_picture_sound_and_scores_of_plain_play() {
    let script = script();
    let (mut plain, expected) = plain_play(&script);
    let [mut first, mut second] = [(); 2].map(|()| alley(Host::default()));
    first.set_sram(&full_sram("Ada", 5));
    let found: Vec<_> = script
        .iter()
        .map(|&buttons| with_two_instances(&mut first, &mut second, buttons))
        .collect();
    for at in foreseeable(&script) {
        assert_eq!(
            found[at],
            (expected[at + AHEAD].0, expected[at].1),
            "frame {at}"
        );
    }
    assert!(first.save() == plain.save() && first.sram() == plain.sram());
}

#[test]
fn the_second_instance_writes_no_file_says_nothing_and_never_quits() {
    let saves = Saves::new();
    let config = saves.path().join("hedgebloom/config.jsonc");
    put(&config, "{ broken");
    put(
        &config.with_file_name("highscores.json"),
        r#"[{"name": "Ada", "score": 1110}]"#,
    );
    let before = saves.files();
    let host = || Host {
        av_enable: Some(SECOND_INSTANCE | VIDEO),
        ..saves.host().with_system_directory(saves.path())
    };

    let mut built_in = Core::boot(host());
    built_in.run();
    let mut second = alley(host());
    second.lose_after(4);
    second.reset();
    second.quit();
    assert_eq!(saves.files(), before);
    assert!(
        built_in.host.messages.is_empty(),
        "{:?}",
        built_in.host.messages
    );
    assert_eq!(second.host.shutdowns, 0);
}

#[test]
fn a_code_that_acts_once_is_not_spent_on_a_frame_that_is_taken_back() {
    let mut core = maze(Host {
        savestate_context: 1,
        ..Host::default()
    });
    core.start();
    let state = core.save();
    core.set_cheats(&["life"]);
    core.hold(0, AHEAD);
    core.restore(&state);
    for _ in 0..10 {
        with_one_instance(&mut core, 0);
    }
    assert_eq!((core.ram().screen, core.ram().lives), (Screen::Play, 4));
}

#[test]
fn the_second_instance_shows_a_code_that_acts_once_acting_once() {
    let [mut first, mut second] = [(); 2].map(|()| maze(Host::default()));
    first.start();
    first.set_cheats(&["life"]);
    second.set_cheats(&["life"]);
    for _ in 0..5 {
        with_two_instances(&mut first, &mut second, 0);
        assert_eq!((first.ram().lives, second.ram().lives), (4, 4));
    }
}

#[test]
fn a_quit_that_is_met_early_still_leaves_a_state_that_opens_on_the_title() {
    let mut core = alley(Host::default());
    core.start();
    core.tap(START);
    // Quitting from the pause takes effect after the run's closing scene, with no further press.
    core.press_keys(&[b'q'.into()]);
    core.tap(LEFT);
    core.tap(A);
    for _ in 0..200 {
        if core.host.shutdowns == 0 {
            with_one_instance(&mut core, 0);
        }
    }
    let mut resumed = alley(Host::default());
    resumed.restore(&core.save());
    resumed.hold(0, 10);
    assert_eq!((core.host.shutdowns, resumed.host.shutdowns), (1, 0));
    assert_eq!(resumed.ram().screen, Screen::Title);
}
