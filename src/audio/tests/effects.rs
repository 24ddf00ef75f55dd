//! Cues, tools, rain and the clock.

use super::{EFFECTS_ALONE, Studio, Take, at_work, beside};
use crate::audio::pitch::Pitch;
use crate::audio::{EFFECTS_CEILING, Volumes};
use crate::base::Spot;
use crate::game::soundtrack::{Heard, RAIN_STEPS, Theme, ToolSound};
use crate::garden::{Part, ToolKind};
use crate::world::CueKind;

fn studio() -> Studio {
    Studio::new(Theme::Spring, EFFECTS_ALONE)
}

fn cue(studio: &mut Studio, kind: CueKind, spot: Spot, detail: u8, frames: usize) -> Take {
    studio.record_with(frames, |frame, cues, _| {
        if frame == 0 {
            cues.raise(kind, spot).with_detail(detail);
        }
    })
}

fn assert_all_differ(takes: &[Take]) {
    for (index, take) in takes.iter().enumerate() {
        assert!(!takes[..index].contains(take), "sound {index} is a repeat");
    }
}

#[test]
fn every_cue_has_a_sound_of_its_own_that_ends_smoothly() {
    let plain = CueKind::ALL
        .into_iter()
        .filter(|&kind| kind != CueKind::Stirred);
    let later_tools = ToolKind::ALL
        .map(Part::Tool)
        .into_iter()
        .filter(|it| !it.is_basic());
    let things = Part::things()
        .chain(later_tools)
        .map(|it| (CueKind::Stirred, it.number() as u8));
    let takes = plain
        .map(|kind| (kind, 1))
        .chain(things)
        .map(|(kind, detail)| {
            let take = cue(&mut studio(), kind, Spot::default(), detail, 185);
            assert!(
                take.peak() > 1500,
                "{kind:?} {detail} peaks at {}",
                take.peak()
            );
            assert!(
                take.mean(|sample| sample).abs() < 16.0,
                "{kind:?} is offset"
            );
            assert_eq!(take.frames(180..185).peak(), 0, "{kind:?}");
            take.assert_smooth(kind);
            take
        });
    assert_all_differ(&takes.collect::<Vec<_>>());
}

#[test]
fn a_larger_bouquet_sounds_fuller() {
    let banked = |flowers| {
        cue(
            &mut studio(),
            CueKind::Banked,
            Spot::default(),
            flowers,
            150,
        )
        .level()
    };
    let levels = [5, 40, 80, 125].map(banked);
    assert!(
        levels.windows(2).all(|pair| pair[1] > pair[0] + 0.7),
        "{levels:?}"
    );
}

#[test]
fn every_tool_has_a_sound_of_its_own_that_comes_from_its_side() {
    let working = ToolKind::ALL.map(|kind| at_work(kind, 0));
    let others = ToolSound::ALL[1..].iter().map(|&sound| beside(sound, 0));
    let takes = others.chain(working).map(|sound| {
        let [left, right] = [-30, 30].map(|pan| {
            let mut studio = studio();
            studio.scene.tools[2] = Some(Heard { pan, ..sound });
            studio.record(200)
        });
        assert!(left.level() > -42.0, "{sound:?}: {} dB", left.level());
        assert!(
            left.side(0).level() > left.side(1).level() + 10.0,
            "{sound:?}"
        );
        assert!(
            right.side(1).level() > right.side(0).level() + 10.0,
            "{sound:?}"
        );
        left.assert_smooth(sound);
        left
    });
    assert_all_differ(&takes.collect::<Vec<_>>());
}

#[test]
fn a_cue_comes_from_its_side_of_the_garden() {
    let lean = |column| {
        let take = cue(
            &mut studio(),
            CueKind::MowerRevved,
            Spot::new(column, 5),
            0,
            30,
        );
        take.side(1).level() - take.side(0).level()
    };
    assert!(lean(1) < -6.0 && lean(12).abs() < 0.1 && lean(23) > 6.0);
}

#[test]
fn sowing_plucks_the_current_chord_and_rises_with_the_streak() {
    for start in (0..16).map(|beat| beat * 42 + 5) {
        let plucked = [1, 2, 3, 4].map(|multiplier| {
            let mut studio = studio();
            studio.state.soundtrack.position = start;
            let take = cue(&mut studio, CueKind::Sown, Spot::new(12, 4), multiplier, 8);
            let number = take.strongest((60..96).map(f64::from)) as i32;
            let tune = studio.audio.music.tune(Theme::Spring);
            let chord = tune.chord_at(tune.time(start));
            assert!(
                chord.contains(Pitch::MIDDLE_C.raised(number - 60)),
                "{number} at {start}"
            );
            number
        });
        assert!(
            plucked.is_sorted_by(|lower, higher| lower < higher),
            "{plucked:?}"
        );
    }
}

#[test]
fn rain_thins_step_by_step_to_nothing() {
    let levels = [5, 3, 2, 1, 0].map(|fifths| {
        let mut studio = studio();
        studio.scene.rain = RAIN_STEPS * fifths / 5;
        studio.record(150).frames(30..150).level()
    });
    assert!(levels[0] > -34.0 && levels[4].is_infinite(), "{levels:?}");
    assert!(
        levels.is_sorted_by(|heavy, light| heavy - light > 2.0),
        "{levels:?}"
    );
}

#[test]
fn the_clock_climbs_through_its_last_three_seconds() {
    let ticks = [10, 4, 3, 2, 1].map(|seconds| {
        let take = cue(
            &mut studio(),
            CueKind::ClockTick,
            Spot::default(),
            seconds,
            3,
        );
        take.strongest((76..96).map(f64::from)) as i32
    });
    assert_eq!(ticks, [83, 83, 87, 88, 90]);
}

/// Every voice, four chargers, rain, and `kind` as fast as the ring can take it.
fn uproar(volumes: Volumes, kind: impl Fn(usize) -> CueKind) -> Take {
    let mut studio = Studio::new(Theme::Winter, volumes);
    studio.scene.quarters = 4;
    studio.scene.tools[..4].fill(Some(beside(ToolSound::Charging, -30)));
    studio.scene.rain = RAIN_STEPS;
    studio.record_with(60, |frame, cues, _| {
        for index in 0..if frame < 3 { 14 } else { 0 } {
            cues.raise(kind(frame * 14 + index), Spot::new(1, 1));
        }
    })
}

#[test]
fn everything_at_once_stays_under_the_ceiling() {
    let assorted = |index| CueKind::ALL[index % CueKind::ALL.len()];
    assert!(uproar(Volumes::default(), assorted).peak() < 32_600);
    for kind in CueKind::ALL {
        let take = uproar(EFFECTS_ALONE, |_| kind);
        assert!(
            (4000..EFFECTS_CEILING + 150).contains(&take.peak()),
            "{kind:?}: {}",
            take.peak()
        );
        take.assert_smooth(kind);
    }
}

#[test]
fn volumes_scale_the_sound_and_zero_is_silent() {
    let at = |music, effects| uproar(Volumes { music, effects }, |_| CueKind::Bell);
    assert_eq!(at(0, 0).peak(), 0);
    assert!((at(100, 0).level() - at(50, 0).level() - 6.0).abs() < 0.2);
    assert!((at(0, 100).level() - at(0, 50).level() - 6.0).abs() < 0.2);
    assert!(at(255, 255) == at(100, 100));
}

#[test]
fn the_samples_are_the_pinned_ones() {
    let assorted = [
        CueKind::Sown,
        CueKind::Bell,
        CueKind::ToolBroken,
        CueKind::Caught,
    ];
    let mut samples = uproar(Volumes::default(), |index| assorted[index % 4]).0;
    // The tunes that version 1's states may be playing.
    for &theme in &Theme::ALL[..=Theme::Ending.index()] {
        let mut studio = Studio::new(theme, Volumes::default());
        studio.scene.quarters = 4;
        studio.scene.tools[..4]
            .copy_from_slice(&ToolKind::FIRST_FOUR.map(|kind| Some(at_work(kind, 0))));
        samples.extend(studio.record(120).0);
    }
    let hash = xxhash_rust::xxh3::xxh3_64(bytemuck::cast_slice(&samples));
    assert_eq!(
        hash, 0x1801_17ab_ce97_35fa,
        "if the change is meant, pin {hash:#x}"
    );
}
