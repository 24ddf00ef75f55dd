//! The tunes as written: form, harmony and voice leading.

use crate::audio::Audio;
use crate::audio::pitch::{Chord, Pitch};
use crate::audio::time::Ticks;
use crate::audio::tune::{Part, Tune};
use crate::game::soundtrack::Theme;

fn part<'a>(tune: &'a Tune, name: &str) -> Option<&'a Part> {
    tune.parts.iter().find(|part| part.name == name)
}

fn pitch_at(part: &Part, time: Ticks) -> Option<Pitch> {
    let held = part
        .notes
        .iter()
        .find(|note| (note.start..note.start + note.length).contains(&time));
    held.map(|note| note.pitch)
}

fn strong_beats(tune: &Tune) -> impl Iterator<Item = Ticks> {
    (0..tune.length).step_by(tune.pulse as usize)
}

/// Fails with every fault that `find` reports, each as its time and a few words.
fn assert_no_faults(find: impl Fn(&Tune) -> Vec<(Ticks, String)>) {
    let audio = Audio::new();
    let mut faults = Vec::new();
    for theme in Theme::ALL {
        let tune = audio.music.tune(theme);
        for (time, fault) in find(tune) {
            faults.push(format!("{theme:?}, bar {}: {fault}", time / tune.bar + 1));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn chord_tones_are_counted_up_from_a_floor() {
    let (chord, floor) = (Chord::parse("F#m").unwrap(), Pitch::parse("Bb3").unwrap());
    let expected = ["C#4", "F#4", "A4", "C#5"].map(|name| Pitch::parse(name).unwrap());
    assert_eq!([1, 2, 3, 4].map(|nth| chord.tone(floor, nth)), expected);
}

#[test]
fn every_tune_has_sixteen_bars_of_melody_bass_and_harmony_from_the_start() {
    let audio = Audio::new();
    for theme in Theme::ALL {
        let tune = audio.music.tune(theme);
        let bars = (tune.length / tune.bar) as usize;
        assert!(bars >= 16, "{theme:?}");
        let opening = tune
            .parts
            .iter()
            .filter(|part| part.joins == 0 && part.notes.len() >= bars);
        let names: Vec<_> = opening.map(|part| &*part.name).collect();
        assert!(
            names.len() >= 3 && names.starts_with(&["melody", "bass"]),
            "{theme:?}: {names:?}"
        );
    }
}

#[test]
fn melody_countermelody_and_bass_land_on_the_chord_on_every_strong_beat() {
    assert_no_faults(|tune| {
        let mut faults = Vec::new();
        for name in ["melody", "counter", "bass"] {
            let notes = &part(tune, name).unwrap().notes;
            // A bass may hold a pedal note under changing chords.
            let is_pedal = |index: usize| {
                name == "bass" && index >= 2 && notes[index - 2].pitch == notes[index].pitch
            };
            for (index, note) in notes.iter().enumerate() {
                let fits = tune.chord_at(note.start).contains(note.pitch);
                if note.start % tune.pulse == 0 && !fits && !is_pedal(index) {
                    faults.push((note.start, format!("{name} is off the chord")));
                }
            }
        }
        faults
    });
}

#[test]
fn no_two_lines_move_in_fifths_or_octaves_from_beat_to_beat() {
    assert_no_faults(|tune| {
        let mut faults = Vec::new();
        for names in [
            ["melody", "bass"],
            ["melody", "counter"],
            ["counter", "bass"],
        ] {
            let [first, second] = names.map(|name| part(tune, name).unwrap());
            let pair = |time| {
                Some([
                    pitch_at(first, time)?.number(),
                    pitch_at(second, time)?.number(),
                ])
            };
            for time in strong_beats(tune) {
                let next = (time + tune.pulse) % tune.length;
                let Some((from, to)) = pair(time).zip(pair(next)) else {
                    continue;
                };
                let [before, after] = [from, to].map(|[one, other]| (one - other).abs() % 12);
                let together = (to[0] - from[0]) * (to[1] - from[1]) > 0;
                if together && before == after && [0, 7].contains(&before) {
                    faults.push((time, format!("{names:?} are parallel, {from:?} to {to:?}")));
                }
            }
        }
        faults
    });
}

#[test]
fn melodies_can_be_sung() {
    assert_no_faults(|tune| {
        let notes = &part(tune, "melody").unwrap().notes;
        let lowest = notes.iter().map(|note| note.pitch.number()).min().unwrap();
        let strains = notes.windows(2).filter(|pair| {
            let [from, to] = [0, 1].map(|index| pair[index].pitch.number());
            (to - from).abs() > 12 || to - lowest > 19
        });
        strains
            .map(|pair| (pair[1].start, "too wide a leap, or too high".into()))
            .collect()
    });
}
