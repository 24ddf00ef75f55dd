//! Sound effects, and the reader of `assets/sounds/{cues,loops}.txt`.

use super::gain::{Gain, Sweep};
use super::mixer::Mixer;
use super::orchestra::Orchestra;
use super::oscillator::Sounding;
use super::pitch::{Chord, Pitch, Tone};
use super::text::{Named, Pairs, Parsed, first_word};
use super::time::{FRAME, Ticks, ticks_from_millis};
use super::wave::scramble;
use crate::assets::{Asset, AssetError};
use crate::game::soundtrack::FADE_FRAMES;

/// No sound is longer. Every loop's period divides it, so one clock serves them all.
pub const LONGEST: Ticks = ticks_from_millis(3000);
/// The strength above its `needs` over which a note fades in.
const THINNING: i32 = 20;

struct Note {
    instrument: usize,
    tone: Tone,
    start: Ticks,
    length: Ticks,
    /// The age from which it is silent.
    life: Ticks,
    level: i32,
    pan: i32,
    slide: i32,
    /// It lands at random up to this many semitones higher, and anywhere from left to right.
    scatter: i32,
    /// It is heard only while the sound is stronger than this.
    needs: i32,
}

const USUAL_NOTES: usize = 16;

pub struct Sound {
    notes: Vec<Note>,
    floor: Pitch,
    /// The time after which it starts again, if it is a loop.
    period: Option<Ticks>,
    /// The age from which one round of it is silent.
    pub life: Ticks,
}

/// One frame of one playing of a sound.
#[derive(Clone, Copy)]
pub struct Playing {
    /// At the start of the frame.
    pub age: Ticks,
    /// A clock that runs with `age`, and makes each playing's noise its own.
    pub clock: u32,
    /// Semitones, or chord tones, to add to every note.
    pub lift: i32,
    /// Percent: a weak sound loses its notes one by one.
    pub strength: Sweep,
    pub gain: Gain,
    pub pan: Sweep,
}

impl Sound {
    /// `harmony` gives the chord at a time since the sound began, and the music's fade, which
    /// chord tones share so that a change of tune never retunes them.
    pub fn play(
        &self,
        mixer: &mut Mixer,
        orchestra: &Orchestra,
        playing: &Playing,
        harmony: impl Fn(Ticks) -> (Chord, Sweep),
    ) {
        let mut age = self
            .period
            .map_or(playing.age, |period| playing.age % period);
        while age < self.life && age <= playing.age {
            for note in &self.notes {
                let age = age - note.start;
                if age > -FRAME && age < note.life {
                    let (sounding, gain) = note.sounding(age, self.floor, playing, &harmony);
                    mixer.play(orchestra, note.instrument, &sounding, gain);
                }
            }
            // Earlier rounds of a loop may still ring.
            age += self.period.unwrap_or(self.life);
        }
    }
}

impl Note {
    fn sounding(
        &self,
        age: Ticks,
        floor: Pitch,
        playing: &Playing,
        harmony: impl Fn(Ticks) -> (Chord, Sweep),
    ) -> (Sounding, Gain) {
        let seed = playing.clock.wrapping_add_signed(self.pan * 1000 - age);
        let presence = playing.strength.map(|strength| strength - self.needs);
        let mut gain = playing.gain.percent(self.level).faded(presence, THINNING);
        let mut pan = self.pan;
        let mut pitch = match self.tone.raised(playing.lift) {
            Tone::Fixed(pitch) => pitch,
            Tone::OfChord(nth) => {
                let (chord, fade) = harmony(self.start);
                gain = gain.faded(fade, FADE_FRAMES);
                chord.tone(floor, nth)
            }
        };
        if self.scatter > 0 {
            let [high, wide, ..] = scramble(seed).to_le_bytes().map(i32::from);
            pitch = pitch.raised(high * (self.scatter + 1) / 256);
            pan += (wide - 128) * 2 / 3;
        }
        let (length, slide) = (self.length, self.slide);
        let sounding = Sounding {
            pitch,
            age,
            length,
            slide,
            seed,
            is_echo: false,
        };
        (sounding, gain.panned(playing.pan.map(|place| place + pan)))
    }
}

pub fn parse(asset: &Asset, orchestra: &Orchestra) -> Result<Named<Sound>, AssetError> {
    let mut sounds = Named::new("sound");
    asset.read_lines(&mut |keyword, rest| {
        let (name, rest) = first_word(rest);
        match keyword {
            "sound" => sounds.add(name, read_sound(rest)?),
            "note" => read_note(sounds.latest()?, orchestra, name, rest),
            _ => Err(format!("expected sound or note, not `{keyword}`")),
        }
    })?;
    Ok(sounds)
}

fn read_sound(text: &str) -> Parsed<Sound> {
    let mut settings = Pairs::parse(text)?;
    let floor = settings
        .word("from")
        .map_or(Ok(Pitch::MIDDLE_C), Pitch::parse)?;
    let period = Some(settings.time("loop", 50, 0)?).filter(|&period| period > 0);
    if period.is_some_and(|period| period % FRAME != 0 || LONGEST % period != 0) {
        return Err("a loop is a whole number of frames that divides 3000 ms".into());
    }
    settings.finish()?;
    Ok(Sound {
        notes: Vec::with_capacity(USUAL_NOTES),
        floor,
        period,
        life: 0,
    })
}

fn read_note(sound: &mut Sound, orchestra: &Orchestra, instrument: &str, text: &str) -> Parsed<()> {
    let instrument = orchestra.instruments.find(instrument)?;
    let (tone, text) = first_word(text);
    let tone = Tone::parse(tone, sound.floor)?;
    let mut settings = Pairs::parse(text)?;
    let length = settings.time("for", 5, 200)?;
    let first = Note {
        instrument,
        tone,
        start: settings.time("at", 0, 0)?,
        length,
        life: orchestra.instruments[instrument].life(length),
        level: settings.number("level", 1..=200, 100)?,
        pan: settings.number("pan", -100..=100, 0)?,
        slide: settings.number("slide", -36..=36, 0)?,
        scatter: settings.number("scatter", 0..=24, 0)?,
        needs: settings.number("needs", 0..=100 - THINNING, 0)?,
    };
    let times = settings.number("times", 1..=32, 1)?;
    let every = settings.time("every", 5, 100)?;
    let rise = settings.number("rise", -12..=12, 0)?;
    let fade = settings.number("fade", 0..=100, 0)?;
    settings.finish()?;

    let mut level = first.level;
    for round in 0..times {
        let start = first.start + round * every;
        sound.notes.push(Note {
            tone: tone.raised(round * rise),
            start,
            level,
            ..first
        });
        sound.life = sound.life.max(start + first.life);
        level -= level * fade / 100;
    }
    match sound.period {
        Some(period) if first.start + (times - 1) * every >= period => {
            Err("this note starts after its loop has ended".into())
        }
        _ if sound.life > LONGEST => Err("a sound must end within 3000 ms".into()),
        _ => Ok(()),
    }
}
