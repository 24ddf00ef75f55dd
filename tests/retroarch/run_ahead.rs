//! Run-ahead shows and plays what plain play would, only sooner.

use std::collections::HashSet;
use std::fs::File;
use std::process::Command;

use crate::rig::Button::{A, Down, Left, Right, Start, Up};
use crate::rig::{Button, Machine, Recording, each_at_once, offline, open_room_tour};

const AHEAD: usize = 2;
/// Each button is down for one beat, then up for one.
const BEAT: usize = 5;
/// Short enough to fit in a socket's queue. The last button stays down.
const SCRIPT: [Button; 9] = [A, A, Start, Start, Left, Up, A, Down, Right];
const SCRIPTED_FRAMES: usize = (SCRIPT.len() * 2 - 1) * BEAT;
/// Long enough for the tools to come out.
const FRAMES: usize = 360;

fn room_with_tools() -> String {
    open_room_tour().replacen("W----", "W1234", 1)
}

/// Each press falls on the same frame in every run, because the whole script is queued before the first.
fn record(instances: u8) -> Recording {
    let machine = Machine::new()
        .with_display()
        .with_system_config(&room_with_tools())
        .with_file("record.cfg", Recording::SETTINGS)
        .set("audio_driver", "sdl2")
        .set("audio_sync", "false")
        .set("run_ahead_enabled", &(instances > 0).to_string())
        .set("run_ahead_secondary_instance", &(instances > 1).to_string())
        .set("run_ahead_frames", &AHEAD.to_string());
    // RetroArch opens this after its pad's socket and before its first frame. As a pipe, it holds it there.
    let gate = machine.path("content_favorites.lpl");
    assert!(
        Command::new("mkfifo")
            .arg(&gate)
            .status()
            .unwrap()
            .success()
    );

    let frames = format!("--max-frames={FRAMES}");
    let retroarch = machine.launch(&[&frames, "--record=play.avi", "--recordconfig=record.cfg"]);
    retroarch.wait_for_log("Loading favorites");
    // Running ahead with one instance, RetroArch reads two messages a frame.
    let copies = if instances == 1 { 2 } else { 1 };
    for frame in (0..SCRIPTED_FRAMES * copies).map(|message| message / copies) {
        retroarch.set_button(SCRIPT[frame / (2 * BEAT)], frame % (2 * BEAT) < BEAT);
    }
    drop(File::create(gate).unwrap());
    assert!(retroarch.wait_for_exit().success());
    Recording::parse(&machine.read("play.avi"))
}

/// Just before a button changes, run-ahead shows a future in which it does not; every other frame must match.
#[track_caller]
fn assert_leads_by(lead: usize, ahead: &[u64], plain: &[u64]) {
    let differing: Vec<_> = (0..FRAMES - lead)
        .filter(|frame| *frame >= SCRIPTED_FRAMES || frame % BEAT + lead < BEAT)
        .filter(|frame| ahead[*frame] != plain[frame + lead])
        .collect();
    assert!(
        differing.is_empty(),
        "frames {differing:?} differ from plain play"
    );
}

#[test]
fn one_instance_and_two_give_the_picture_and_sound_of_plain_play() {
    offline(|| {
        let recordings = each_at_once(0..3, record);
        let [plain, one, two] = &recordings[..] else {
            unreachable!()
        };
        for hashes in [&plain.pictures, &plain.sounds] {
            let distinct = hashes.iter().collect::<HashSet<_>>().len();
            assert!(
                distinct > FRAMES / 2,
                "only {distinct} frames are unlike the rest"
            );
        }
        assert_leads_by(AHEAD, &one.pictures, &plain.pictures);
        assert_leads_by(AHEAD, &one.sounds, &plain.sounds);
        assert_leads_by(AHEAD, &two.pictures, &plain.pictures);
        // The second instance only draws: sound comes from the first, which does not run ahead.
        assert_leads_by(0, &two.sounds, &plain.sounds);
    });
}
