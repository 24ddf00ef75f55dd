//! The tunes as sound: pitch, level, and the voices that sowing adds.

use super::{MUSIC_ALONE, Studio, Take};
use crate::audio::gain::Gain;
use crate::audio::oscillator::Sounding;
use crate::audio::pitch::Pitch;
use crate::audio::time::FRAME;
use crate::audio::{Audio, EFFECTS_CEILING};
use crate::game::soundtrack::Theme;
use crate::world::Region;

fn garden_themes() -> impl Iterator<Item = Theme> {
    [Theme::Spring, Theme::Summer, Theme::Autumn, Theme::Winter]
        .into_iter()
        .chain(Region::ALL.map(Theme::of))
}

/// Half a second of a note, from its start.
fn held(audio: &mut Audio, instrument: &str, pitch: Pitch, slide: i32) -> Take {
    let instrument = audio.orchestra.instruments.find(instrument).unwrap();
    let length = if slide == 0 { 60 * FRAME } else { 10 * FRAME };
    let mut samples = Vec::new();
    for age in (0..30).map(|frame| frame * FRAME) {
        let note = Sounding {
            pitch,
            age,
            length,
            slide,
            seed: 0,
            is_echo: false,
        };
        audio.mixer.begin();
        audio
            .mixer
            .play(&audio.orchestra, instrument, &note, Gain::FULL);
        samples.extend_from_slice(audio.mixer.finish());
    }
    Take(samples)
}

#[test]
fn looped_and_wavering_notes_are_in_tune_within_three_cents() {
    let mut audio = Audio::new();
    for (instrument, notes) in [("horn", 36..97), ("flute", 72..86)] {
        for number in notes {
            let take = held(
                &mut audio,
                instrument,
                Pitch::MIDDLE_C.raised(number - 60),
                0,
            );
            let near = [-100, -6, 0, 6, 100].map(|cents| f64::from(number * 100 + cents) / 100.0);
            let off = take.strongest(near.into_iter()) - f64::from(number);
            assert!(
                off.abs() < 0.01,
                "{instrument} {number} is {off} semitones out"
            );
            assert!(
                take.strength_at(number.into()) > 1000.0,
                "{instrument} {number}"
            );
        }
    }
}

#[test]
fn a_slide_arrives_at_its_note() {
    let take = held(&mut Audio::new(), "harp", Pitch::MIDDLE_C, 7).frames(10..30);
    assert_eq!(take.strongest((55..72).map(f64::from)) as i32, 67);
}

#[test]
fn no_wave_has_a_harmonic_that_would_alias() {
    // The fourteenth harmonic of G9 is far beyond half the sample rate.
    let take = held(&mut Audio::new(), "motor", Pitch::HIGHEST, 0).frames(10..14);
    let lowest_partial = 127 - 3 * 12;
    assert!(take.strength_at(lowest_partial.into()) > 300.0);
    for note in (80..2 * (lowest_partial - 4)).map(|half| f64::from(half) / 2.0) {
        assert!(take.strength_at(note) < 5.0, "something sounds at {note}");
    }
}

#[test]
fn every_tune_is_at_a_healthy_level_with_room_for_effects_and_no_offset_or_click() {
    let mut audio = Audio::new();
    for theme in Theme::ALL {
        for quarters in [0, 4] {
            let take = Take(audio.render_tune(theme, quarters));
            let (level, peak, offset) = (take.level(), take.peak(), take.mean(|sample| sample));
            assert!((-24.0..-18.0).contains(&level), "{theme:?}: {level} dB");
            assert!(peak + EFFECTS_CEILING < 32_600, "{theme:?} peaks at {peak}");
            assert!(offset.abs() < 2.0, "{theme:?} is offset by {offset}");
            take.assert_smooth(theme);
        }
    }
}

#[test]
fn scent_adds_voices_to_every_garden_tune_without_a_click_and_leaves_room_for_effects() {
    for theme in garden_themes() {
        let record = |scent, frames| {
            let mut studio = Studio::new(theme, MUSIC_ALONE);
            (studio.scene.quarters, studio.scene.scent) = (4, scent);
            studio.record(frames)
        };
        for pair in [1, 2, 3, 4, 5].map(|scent| record(scent, 300)).windows(2) {
            let added = pair[1]
                .0
                .iter()
                .zip(&pair[0].0)
                .map(|(more, less)| more - less);
            let share = Take(added.collect()).level() - pair[0].level();
            assert!((-24.0..-4.0).contains(&share), "{theme:?}: {share} dB");
        }
        let whole = record(6, 3700);
        assert!(
            whole.peak() + EFFECTS_CEILING < 32_600,
            "{theme:?} peaks at {}",
            whole.peak()
        );
        whole.assert_smooth(theme);
    }
}

#[test]
fn each_quarter_sown_adds_an_audible_voice_to_every_garden_tune() {
    for theme in garden_themes() {
        let takes = [0, 1, 2, 3, 4].map(|quarters| {
            let mut studio = Studio::new(theme, MUSIC_ALONE);
            studio.scene.quarters = quarters;
            studio.record(400)
        });
        for (quarter, pair) in takes.windows(2).enumerate() {
            let added = Take(
                pair[1]
                    .0
                    .iter()
                    .zip(&pair[0].0)
                    .map(|(more, less)| more - less)
                    .collect(),
            );
            let share = added.level() - pair[0].level();
            assert!(
                (-18.0..-4.0).contains(&share),
                "{theme:?}, quarter {}: {share} dB",
                quarter + 1
            );
        }
    }
}

#[test]
fn a_garden_in_a_region_plays_that_regions_tune() {
    let (_, takes) = crate::workshop::gallery::region_looks().swap_remove(0);
    for (region, take) in Region::ALL.into_iter().zip(takes) {
        let playing = take.wait(30).state.soundtrack.theme.get();
        assert_eq!(format!("{playing:?}"), format!("Some({region:?})"));
    }
}
