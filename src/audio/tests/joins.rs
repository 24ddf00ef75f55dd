//! Frames meet without a click, whatever the game does between them.

use super::{EFFECTS_ALONE, MUSIC_ALONE, Studio, Take, at_work, beside};
use crate::audio::Volumes;
use crate::base::Spot;
use crate::game::soundtrack::{Theme, ToolSound};
use crate::garden::ToolKind;
use crate::world::CueKind;

#[test]
fn the_click_detector_hears_a_dropped_frame_and_a_step_in_level() {
    let take = Studio::new(Theme::Spring, MUSIC_ALONE).record(40);
    let (before, after) = (take.frames(0..20).0, take.frames(20..40).0);
    assert_eq!(
        Take([&before[..], &take.frames(21..40).0].concat()).clicks(),
        [20]
    );
    let quieter = after.iter().map(|sample| sample - sample / 8).collect();
    assert_eq!(Take([before, quieter].concat()).clicks(), [20]);
}

#[test]
fn a_tune_goes_round_with_its_last_notes_still_ringing() {
    for theme in Theme::ALL {
        let mut studio = Studio::new(theme, MUSIC_ALONE);
        studio.scene.quarters = 4;
        studio.record(60);
        studio.state.soundtrack.position = studio.audio.music.tune(theme).frames() - 10;
        studio.record(120).assert_smooth(theme);
    }
}

#[test]
fn tunes_and_voices_change_smoothly_however_fast_they_are_asked_to() {
    for interval in [1, 7, 21, 45] {
        let take =
            Studio::new(Theme::Title, Volumes::default()).record_with(500, |frame, cues, scene| {
                let turn = frame / interval;
                scene.theme = Theme::ALL.get(turn % (Theme::ALL.len() + 1)).copied();
                scene.quarters = (turn * 3 % 5) as i32;
                if frame % 40 == 0 {
                    cues.raise(CueKind::StreakUp, Spot::new(3, 3));
                }
            });
        assert!(take.level() > -30.0);
        take.assert_smooth(interval);
    }
}

#[test]
fn tools_rain_and_the_ear_may_jump() {
    let take = Studio::new(Theme::Spring, EFFECTS_ALONE).record_with(600, |frame, cues, scene| {
        let pan = if frame / 13 % 2 == 0 { -30 } else { 30 };
        let sounds = [
            at_work(ToolKind::Mower, pan),
            beside(ToolSound::Rusty, pan),
            at_work(ToolKind::Barrow, pan),
        ];
        scene.tools[0] = sounds.get(frame / 17 % 4).copied();
        scene.ear = pan;
        scene.rain = if frame / 100 == 4 { 25 } else { 0 };
        if frame % 90 == 0 {
            cues.raise(CueKind::Sundown, Spot::new(20, 3));
        }
    });
    take.assert_smooth("the garden");
}

#[test]
fn a_ringing_cue_fades_before_the_ring_takes_its_place() {
    for per_frame in [2, 5, 14] {
        let take = Studio::new(Theme::Spring, EFFECTS_ALONE).record_with(60, |frame, cues, _| {
            if frame == 0 {
                cues.announce(CueKind::Sundown);
            } else if frame > 4 {
                for _ in 0..per_frame {
                    cues.announce(CueKind::MenuBack);
                }
            }
        });
        take.assert_smooth(per_frame);
    }
}

#[test]
fn a_pause_is_silent_after_one_frame_and_play_resumes_where_it_was() {
    let mut studio = Studio::new(Theme::Summer, Volumes::default());
    let take = studio.record_with(120, |frame, cues, scene| {
        scene.tools[0] = Some(at_work(ToolKind::Mower, 0));
        scene.is_paused = (30..90).contains(&frame);
        if frame == 20 {
            cues.announce(CueKind::Sundown);
        }
    });
    take.assert_smooth("a pause");
    assert!(take.frames(30..31).peak() > 1000);
    assert_eq!(take.frames(31..90).peak(), 0);
    assert!(take.frames(91..92).peak() > 1000);
    assert_eq!(studio.state.soundtrack.position, 120 - 59);
}

#[test]
fn the_pause_menu_is_not_heard_on_resuming() {
    let take = Studio::new(Theme::Summer, EFFECTS_ALONE).record_with(40, |frame, cues, scene| {
        scene.is_paused = (5..20).contains(&frame);
        if (6..=20).contains(&frame) {
            cues.announce(CueKind::MenuMove);
        }
    });
    assert_eq!(take.peak(), 0);
}
