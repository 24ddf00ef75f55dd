//! The instruments, and the reader of `assets/sounds/instruments.txt`.

use super::envelope::Envelope;
use super::text::{Named, Pairs, Parsed, first_word, number};
use super::time::Ticks;
use super::wave::{Noise, Wave};
use crate::assets::{Asset, AssetError, asset};

pub const INSTRUMENTS: Asset = asset!("sounds/instruments.txt");
const MOST_HARMONICS: usize = 16;

pub enum Source {
    Wave(Wave),
    Noise(Noise),
}

/// One source under one envelope.
pub struct Layer {
    /// An index into [`Orchestra::sources`].
    pub source: usize,
    /// Percent of half the output's range.
    pub level: i32,
    pub transpose: i32,
    /// Depth in cents.
    pub vibrato: i32,
    pub envelope: Envelope,
}

/// Layers that sound together. Bright ones that die first make a note mellow as it rings.
#[derive(Default)]
pub struct Instrument {
    pub layers: Vec<Layer>,
}

impl Instrument {
    /// The age from which a note held for `length` is silent.
    pub fn life(&self, length: Ticks) -> Ticks {
        self.layers
            .iter()
            .map(|layer| layer.envelope.life(length))
            .fold(0, Ticks::max)
    }
}

pub struct Orchestra {
    pub sources: Named<Source>,
    pub instruments: Named<Instrument>,
}

impl Orchestra {
    pub fn parse(asset: &Asset) -> Result<Self, AssetError> {
        let mut orchestra = Self {
            sources: Named::new("wave or noise"),
            instruments: Named::new("instrument"),
        };
        asset.read_lines(&mut |keyword, rest| orchestra.read_line(keyword, rest))?;
        Ok(orchestra)
    }

    fn read_line(&mut self, keyword: &str, rest: &str) -> Parsed<()> {
        let (name, rest) = first_word(rest);
        match keyword {
            "wave" => self.sources.add(name, Source::Wave(read_wave(rest)?)),
            "noise" => self.sources.add(name, Source::Noise(read_noise(rest)?)),
            "instrument" => {
                Pairs::parse(rest)?.finish()?;
                self.instruments.add(name, Instrument::default())
            }
            "layer" => {
                let layer = read_layer(self.sources.find(name)?, rest)?;
                self.instruments.latest()?.layers.push(layer);
                Ok(())
            }
            _ => Err(format!(
                "expected wave, noise, instrument or layer, not `{keyword}`"
            )),
        }
    }
}

fn read_wave(text: &str) -> Parsed<Wave> {
    let (strengths, settings) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let mut harmonics = Vec::with_capacity(MOST_HARMONICS);
    for word in strengths.split_ascii_whitespace() {
        harmonics.push(number("a harmonic", word, 0..=100)?);
    }
    if !(1..=MOST_HARMONICS).contains(&harmonics.len()) {
        return Err(format!("a wave has 1 to {MOST_HARMONICS} harmonics"));
    }
    let mut settings = Pairs::parse(settings)?;
    let cents = settings.number("cents", -50..=50, 0)?;
    settings.finish()?;
    Ok(Wave::new(&harmonics, cents))
}

fn read_noise(text: &str) -> Parsed<Noise> {
    let (hertz, settings) = first_word(text);
    let mut settings = Pairs::parse(settings)?;
    let noise = Noise {
        hertz: number("the frequency", hertz, 100..=7000)?,
        focus: settings.number("focus", 1..=8, 1)?,
    };
    settings.finish()?;
    Ok(noise)
}

fn read_layer(source: usize, text: &str) -> Parsed<Layer> {
    let mut settings = Pairs::parse(text)?;
    let layer = Layer {
        source,
        level: settings.number("level", 1..=100, 25)?,
        transpose: settings.number("transpose", -24..=36, 0)?,
        vibrato: settings.number("vibrato", 0..=100, 0)?,
        envelope: Envelope::parse(&mut settings)?,
    };
    settings.finish()?;
    Ok(layer)
}
