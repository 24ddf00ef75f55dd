//! Nothing from a frame that is taken back reaches SRAM or a file, however the frontend goes back.

use std::collections::VecDeque;
use std::fs;

use crate::formats::{OPTIONS, TOUR};
use crate::frontend::button::{DOWN, RIGHT, START};
use crate::frontend::{Core, Host, Screen};
use crate::player::{Saves, alley, maze};

/// A way to play frames ahead of the buttons.
#[derive(Clone, Copy, Debug)]
enum Habit {
    /// RetroArch with one instance: a real frame, then so many that are taken back.
    Ahead(usize),
    /// Preemptive frames, and muOS's run-ahead: when the buttons change, so many are played again.
    Again(usize),
}

/// Plays `script`, and calls `look` whenever the frontend could save SRAM.
fn play(core: &mut Core, habit: Habit, script: &[u16], mut look: impl FnMut(&mut Core)) {
    let (mut states, mut before) = (VecDeque::<Vec<u8>>::new(), 0);
    for &buttons in script {
        match habit {
            Habit::Ahead(frames) => {
                core.hold(buttons, 1);
                let state = core.save();
                core.hold(buttons, frames);
                core.restore(&state);
            }
            Habit::Again(frames) => {
                let mut due = 1;
                if buttons != before {
                    core.restore(&states[0]);
                    due += std::mem::take(&mut states).len();
                }
                for _ in 0..due {
                    states.push_back(core.save());
                    core.hold(buttons, 1);
                }
                states.drain(..states.len().saturating_sub(frames));
            }
        }
        before = buttons;
        look(core);
    }
}

/// With the context that RetroArch gives, and with none.
fn hosts(saves: &Saves) -> [Host; 2] {
    let told = Host {
        savestate_context: 1,
        ..saves.host()
    };
    [told, saves.host().pickles()].map(|host| Host {
        av_enable: Some(0),
        ..host
    })
}

const HABITS: [Habit; 5] = [
    Habit::Ahead(1),
    Habit::Ahead(3),
    Habit::Ahead(12),
    Habit::Again(1),
    Habit::Again(4),
];

fn held(buttons: u16, frames: usize) -> Vec<u16> {
    [vec![0; 6], vec![buttons; frames], vec![0; 20]].concat()
}

#[test]
fn a_held_button_saves_no_option_that_was_never_chosen() {
    let mut plain = alley(Host::default());
    plain.open_options();
    (0..4).for_each(|_| plain.tap(DOWN));
    let on_seed = plain.save();
    let seed = |core: &mut Core| core.sram()[OPTIONS.start + 4];

    for frames in 20..30 {
        plain.restore(&on_seed);
        plain.hold(RIGHT, frames);
        let chosen = seed(&mut plain);
        for habit in HABITS {
            for which in 0..2 {
                let saves = Saves::new();
                let mut core = alley(hosts(&saves).into_iter().nth(which).unwrap());
                core.restore(&on_seed);
                let case = format!("{habit:?}, host {which}, {frames} frames");
                play(&mut core, habit, &held(RIGHT, frames), |core| {
                    assert!(seed(core) <= chosen, "{case}");
                });
                assert_eq!(seed(&mut core), chosen, "{case}");
                core.unload();
                let copy = fs::read(saves.copy()).unwrap();
                assert_eq!(copy[OPTIONS.start + 4], chosen, "{case}");
            }
        }
    }
}

#[test]
fn a_score_met_while_running_ahead_waits_for_its_real_frame() {
    let mut plain = alley(Host::default());
    let mut core = alley(Host {
        savestate_context: 1,
        ..Host::default()
    });
    plain.start();
    plain.sow(4);
    core.restore(&plain.save());
    play(&mut core, Habit::Ahead(3), &[0; 500], |core| {
        plain.run();
        assert!(core.sram() == plain.sram());
    });
    assert_eq!(core.tour(), [40]);
}

#[test]
fn a_name_signed_only_in_netplays_mispredicted_frames_is_not_kept_but_a_real_one_is_shown_at_once()
{
    let saves = Saves::new();
    let mut core = saves.launch(&[]);
    core.lose_after(4);
    core.confirm_until(Screen::NameEntry);
    core.press_keys(&[b'a'.into()]);
    let mut plain = alley(Host::default());
    plain.set_sram(&core.sram());
    plain.restore(&core.save());

    core.host.savestate_context = 3;
    let (unsigned, copy) = (core.save(), fs::read(saves.copy()).unwrap());
    core.hold(START, 60);
    assert_eq!(core.ram().screen, Screen::Rankings);
    core.restore(&unsigned);
    for _ in 0..100 {
        core.run_in_netplay();
        plain.run();
    }
    assert_eq!(core.ranking(TOUR)[0].name, "Player");
    assert!(fs::read(saves.copy()).unwrap() == copy);

    (core.host.pads[0], plain.host.pads[0]) = (START, START);
    for _ in 0..70 {
        core.run_in_netplay();
        plain.run();
        assert_eq!(core.output(), plain.output());
    }
    assert_eq!(core.ranking(TOUR)[0].name, "a");
}

#[test]
fn a_rewind_loses_no_score_where_it_cannot_be_told_from_run_ahead() {
    let mut core = alley(Host::default().nextui());
    core.start();
    core.sow(4);
    let (mut plain, mut states) = (alley(Host::default()), Vec::new());
    plain.restore(&core.save());
    // Up to the very frame that makes the score.
    core.hold_until(0, |core| {
        states.push(core.save());
        let is_scored = !plain.tour().is_empty();
        plain.run();
        is_scored
    });
    for state in states.iter().rev().skip(1).take(30) {
        core.restore(state);
        core.run();
    }
    core.reset();
    assert_eq!(core.tour(), [40]);
}

#[test]
fn a_code_that_acts_once_survives_a_rollback_that_is_not_announced() {
    let mut core = maze(Host::default().pickles());
    core.start();
    core.save();
    core.run();
    let anchor = core.save();
    core.set_cheats(&["life"]);
    core.run();
    core.restore(&anchor);
    core.hold(0, 5);
    assert_eq!(core.ram().lives, 4);
}
