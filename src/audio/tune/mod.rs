//! A tune: parts that go round together, and their chords.

mod reader;
mod row;

use super::gain::Gain;
use super::mixer::Mixer;
use super::orchestra::Orchestra;
use super::oscillator::Sounding;
use super::pitch::{Chord, Pitch};
use super::time::{FRAME, Ticks};

pub struct Tune {
    pub bar: Ticks,
    /// The time from one strong beat to the next.
    pub pulse: Ticks,
    pub length: Ticks,
    /// Each chord from its start; the first starts at 0.
    pub chords: Vec<(Ticks, Chord)>,
    pub parts: Vec<Part>,
}

pub struct Part {
    #[cfg(test)]
    pub name: String,
    /// The quarters of the garden that must be sown for it to play.
    pub joins: i32,
    /// The steps of scent that it needs besides.
    pub presses: i32,
    /// In order of start.
    pub notes: Vec<Note>,
    instrument: usize,
    level: i32,
    pan: i32,
    /// Percent of the level, for the first echo.
    echo: i32,
    /// The longest that any note is heard.
    longest: Ticks,
}

#[derive(Clone, Copy)]
pub struct Note {
    pub start: Ticks,
    pub length: Ticks,
    pub pitch: Pitch,
    /// Percent: notes on the beat lean a little.
    accent: u8,
}

/// Each echo's delay, its share of the part's `echo` in percent, and its place.
const ECHOES: [(Ticks, i32, i32); 2] = [(11 * FRAME, 100, -75), (19 * FRAME, 70, 75)];

impl Tune {
    /// The video frames in one round.
    pub fn frames(&self) -> u32 {
        (self.length / FRAME) as u32
    }

    /// Where `frames` of play have got to, in the tune's latest round.
    pub fn time(&self, frames: u32) -> Ticks {
        (frames % self.frames()) as Ticks * FRAME
    }

    pub fn chord_at(&self, time: Ticks) -> Chord {
        self.chord_until(time % self.length).0
    }

    /// The chord at `time` in the first round, and when it changes.
    fn chord_until(&self, time: Ticks) -> (Chord, Ticks) {
        let next = self.chords.partition_point(|&(start, _)| start <= time);
        (
            self.chords[next - 1].1,
            self.chords
                .get(next)
                .map_or(self.length, |&(start, _)| start),
        )
    }

    /// Plays the frame that follows `frames` of play, each part under the gain chosen for it.
    pub fn play(
        &self,
        mixer: &mut Mixer,
        orchestra: &Orchestra,
        frames: u32,
        gain_of: impl Fn(&Part) -> Gain,
    ) {
        let time = self.time(frames);
        let has_gone_round = frames >= self.frames();
        for part in &self.parts {
            let gain = gain_of(part).percent(part.level);
            if gain.is_silent() {
                continue;
            }
            let mut play = |time, gain, is_echo| {
                part.play(mixer, orchestra, time, gain, is_echo);
                if has_gone_round && time < part.longest {
                    part.play(mixer, orchestra, time + self.length, gain, is_echo);
                }
            };
            play(time, gain.panned([part.pan; 2]), false);
            if part.echo > 0 {
                for (delay, share, pan) in ECHOES {
                    play(
                        time - delay,
                        gain.percent(part.echo * share / 100).panned([pan; 2]),
                        true,
                    );
                }
            }
        }
    }
}

impl Part {
    fn play(
        &self,
        mixer: &mut Mixer,
        orchestra: &Orchestra,
        time: Ticks,
        gain: Gain,
        is_echo: bool,
    ) {
        let begun = self.notes.partition_point(|note| note.start < time + FRAME);
        let recent = self.notes[..begun].iter().rev();
        for note in recent.take_while(|note| time - note.start < self.longest) {
            let sounding = Sounding {
                pitch: note.pitch,
                age: time - note.start,
                length: note.length,
                slide: 0,
                seed: note.start as u32,
                is_echo,
            };
            mixer.play(
                orchestra,
                self.instrument,
                &sounding,
                gain.percent(note.accent.into()),
            );
        }
    }
}
