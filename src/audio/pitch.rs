//! Notes and chords by name.

use super::text::Parsed;

/// Semitones, numbered as in MIDI: 69 is A4, 440 Hz.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pitch(u8);

/// Turns per sample, times 2^32, of the octave from C9.
const TOP_OCTAVE: [u32; 12] = [
    749_115_498,
    793_660_223,
    840_853_716,
    890_853_480,
    943_826_385,
    999_949_222,
    1_059_409_297,
    1_122_405_052,
    1_189_146_729,
    1_259_857_073,
    1_334_772_074,
    1_414_141_751,
];

impl Pitch {
    pub const MIDDLE_C: Self = Self(60);
    /// G1, the lowest whose cycle fits a cached loop.
    pub const LOWEST: Self = Self(31);
    /// G9.
    pub const HIGHEST: Self = Self(127);

    /// Reads `C4`, `F#5` or `Bb2`.
    pub fn parse(word: &str) -> Parsed<Self> {
        pitch_class(word)
            .and_then(|(class, octave)| {
                Some(class + 12 * (i32::from(octave.parse::<u8>().ok()?) + 1))
            })
            .filter(|number| (Self::LOWEST.number()..=Self::HIGHEST.number()).contains(number))
            .map(|number| Self(number as u8))
            .ok_or_else(|| format!("`{word}` is not a note from G1 to G9, such as C4, F#5 or Bb2"))
    }

    pub fn number(self) -> i32 {
        self.0.into()
    }

    /// Stops at the ends of the range.
    pub fn raised(self, semitones: i32) -> Self {
        Self((self.number() + semitones).clamp(Self::LOWEST.number(), Self::HIGHEST.number()) as u8)
    }

    /// Turns per sample, times 2^32.
    pub fn step(self) -> u32 {
        TOP_OCTAVE[usize::from(self.0 % 12)] >> (10 - self.0 / 12)
    }
}

/// Semitones above C of the letter and accidental that start `word`, and what follows them.
fn pitch_class(word: &str) -> Option<(i32, &str)> {
    let letter = word.bytes().next()?.checked_sub(b'A')?;
    let natural = *[9, 11, 0, 2, 4, 5, 7].get(usize::from(letter))?;
    let rest = &word[1..];
    Some(match rest.as_bytes().first() {
        Some(b'#') => (natural + 1, &rest[1..]),
        Some(b'b') => (natural - 1, &rest[1..]),
        _ => (natural, rest),
    })
}

/// A set of notes in every octave, a bit for each semitone above C.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord(u16);

const QUALITIES: [(&str, &[i32]); 6] = [
    ("", &[0, 4, 7]),
    ("m", &[0, 3, 7]),
    ("7", &[0, 4, 7, 10]),
    ("m7", &[0, 3, 7, 10]),
    ("maj7", &[0, 4, 7, 11]),
    ("sus4", &[0, 5, 7]),
];

impl Chord {
    pub const C_MAJOR: Self = Self(0b1001_0001);

    pub fn parse(word: &str) -> Parsed<Self> {
        let chord = pitch_class(word).and_then(|(root, suffix)| {
            let (_, intervals) = QUALITIES.iter().find(|quality| quality.0 == suffix)?;
            Some(Self(
                intervals
                    .iter()
                    .map(|step| 1 << (root + step).rem_euclid(12))
                    .sum(),
            ))
        });
        chord.ok_or_else(|| {
            format!("`{word}` is not a chord such as G, Em, D7, Am7, Cmaj7 or Dsus4")
        })
    }

    #[cfg(test)]
    pub fn contains(self, pitch: Pitch) -> bool {
        self.0 >> (pitch.0 % 12) & 1 == 1
    }

    /// The chord's `nth` note (from 1), counting up from `floor`. Neighbouring chords counted
    /// from one floor move by the smallest steps, which is what leads the voices.
    pub fn tone(self, floor: Pitch, nth: i32) -> Pitch {
        const FIVE_OCTAVES: u64 = 0x0001_0010_0100_1001;
        let mut above = (u64::from(self.0) * FIVE_OCTAVES) >> (floor.0 % 12);
        for _ in 1..nth {
            above &= above.wrapping_sub(1);
        }
        floor.raised(above.trailing_zeros() as i32)
    }
}

/// A note as it is written in a tune or a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Fixed(Pitch),
    /// Counted as in [`Chord::tone`].
    OfChord(i32),
}

impl Tone {
    /// Reads a note's name, a digit for a chord tone, or `x` for `floor` itself.
    pub fn parse(word: &str, floor: Pitch) -> Parsed<Self> {
        match word.as_bytes() {
            b"x" => Ok(Self::Fixed(floor)),
            [digit @ b'1'..=b'9'] => Ok(Self::OfChord((digit - b'0').into())),
            _ => Pitch::parse(word).map(Self::Fixed),
        }
    }

    /// Higher by semitones if fixed, and by chord tones if not.
    pub fn raised(self, steps: i32) -> Self {
        match self {
            Self::Fixed(pitch) => Self::Fixed(pitch.raised(steps)),
            Self::OfChord(nth) => Self::OfChord(nth + steps),
        }
    }
}
