//! The reader of `assets/tunes/*.txt`.

use super::row::{Held, Row};
use super::{Note, Part, Tune};
use crate::assets::{Asset, AssetError};
use crate::audio::orchestra::Orchestra;
use crate::audio::pitch::{Chord, Pitch, Tone};
use crate::audio::text::{Named, Pairs, Parsed, first_word, number};
use crate::audio::time::{FRAME, Ticks};

/// Each metre, and the strong beats in its bar.
const METRES: [(&str, Ticks); 3] = [("6/8", 2), ("3/4", 1), ("4/4", 2)];
/// The phrase that lends its rows to any phrase that leaves them out.
const ACCOMPANIMENT: &str = "accompaniment";
const USUAL_CHORDS: usize = 128;
const USUAL_NOTES_IN_A_BAR: usize = 24;

/// What a `part` line says, beyond what playing needs.
struct Stave {
    part: Part,
    floor: Pitch,
    /// The part whose rows it reads: itself, unless it doubles another.
    reads: usize,
    transpose: i32,
}

struct Phrase {
    chords: Option<Row<Chord>>,
    /// With the index of each row's part.
    rows: Vec<(usize, Row<Tone>)>,
}

impl Phrase {
    fn new(parts: usize) -> Self {
        Self {
            chords: None,
            rows: Vec::with_capacity(parts),
        }
    }

    fn row(&self, part: usize) -> Option<&Row<Tone>> {
        self.rows.iter().find(|row| row.0 == part).map(|row| &row.1)
    }
}

struct Reader<'a> {
    orchestra: &'a Orchestra,
    strong_beats: Option<Ticks>,
    bar: Option<Ticks>,
    staves: Named<Stave>,
    phrases: Named<Phrase>,
    tune: Option<Tune>,
}

impl Tune {
    pub fn parse(asset: &Asset, orchestra: &Orchestra) -> Result<Self, AssetError> {
        let mut reader = Reader {
            orchestra,
            strong_beats: None,
            bar: None,
            staves: Named::new("part"),
            phrases: Named::new("phrase"),
            tune: None,
        };
        asset.read_lines(&mut |keyword, rest| reader.read_line(keyword, rest))?;
        reader
            .tune
            .ok_or_else(|| asset.fault_at_end("a tune ends with a `play` line".into()))
    }
}

impl Reader<'_> {
    fn read_line(&mut self, keyword: &str, rest: &str) -> Parsed<()> {
        match keyword {
            _ if self.tune.is_some() => return Err("nothing may follow the `play` line".into()),
            "metre" => {
                let metre = METRES.iter().find(|metre| metre.0 == rest);
                self.strong_beats = Some(metre.ok_or("the metre must be 6/8, 3/4 or 4/4")?.1);
            }
            "bar" if self.bar.is_some() => return Err("a tune has one `bar` line".into()),
            "bar" => self.bar = Some(number("a bar's frames", rest, 48..=240)? * FRAME),
            "part" => self.read_part(rest)?,
            ACCOMPANIMENT => self.add_phrase(keyword)?,
            "phrase" => self.add_phrase(rest)?,
            "chords" => {
                let chords = Row::of_chords(rest, self.bar()?)?;
                let phrase = self.phrases.latest()?;
                if phrase.chords.replace(chords).is_some() || !phrase.rows.is_empty() {
                    return Err("a phrase has one row of chords, and it comes first".into());
                }
            }
            "play" => self.tune = Some(self.arrange(rest)?),
            part => self.read_row(part, rest)?,
        }
        Ok(())
    }

    fn add_phrase(&mut self, name: &str) -> Parsed<()> {
        self.phrases
            .add(name, Phrase::new(self.staves.values().count()))
    }

    fn bar(&self) -> Parsed<Ticks> {
        self.bar
            .ok_or_else(|| "a `bar` line must come first".into())
    }

    fn read_part(&mut self, text: &str) -> Parsed<()> {
        let (name, text) = first_word(text);
        let (instrument, text) = first_word(text);
        let mut settings = Pairs::parse(text)?;
        let own_index = self.staves.values().count();
        let stave = Stave {
            part: Part {
                #[cfg(test)]
                name: name.into(),
                joins: settings.number("joins", 0..=4, 0)?,
                presses: settings.number("presses", 0..=6, 0)?,
                notes: Vec::new(),
                instrument: self.orchestra.instruments.find(instrument)?,
                level: settings.number("level", 1..=200, 100)?,
                pan: settings.number("pan", -100..=100, 0)?,
                echo: settings.number("echo", 0..=60, 0)?,
                longest: 0,
            },
            floor: settings
                .word("from")
                .map_or(Ok(Pitch::MIDDLE_C), Pitch::parse)?,
            reads: settings
                .word("doubles")
                .map_or(Ok(own_index), |part| self.staves.find(part))?,
            transpose: settings.number("transpose", -24..=24, 0)?,
        };
        settings.finish()?;
        self.staves.add(name, stave)
    }

    fn read_row(&mut self, name: &str, text: &str) -> Parsed<()> {
        let part = self.staves.find(name)?;
        let bar = self.bar()?;
        let row = Row::of_notes(text, bar, self.staves[part].floor)?;
        let phrase = self.phrases.latest()?;
        if let Some(chords) = &phrase.chords
            && chords.length % row.length != 0
        {
            let (bars, expected) = (row.length / bar, chords.length / bar);
            return Err(format!(
                "{bars} bars do not fill a phrase of {expected} evenly"
            ));
        }
        if phrase.row(part).is_some() {
            return Err(format!("this phrase already has a row for `{name}`"));
        }
        phrase.rows.push((part, row));
        Ok(())
    }

    /// Lays the named phrases end to end.
    fn arrange(&self, names: &str) -> Parsed<Tune> {
        let bar = self.bar()?;
        let pulse = bar / self.strong_beats.ok_or("a `metre` line must come first")?;
        let mut tune = Tune {
            bar,
            pulse,
            length: 0,
            chords: Vec::with_capacity(USUAL_CHORDS),
            parts: Vec::new(),
        };
        let mut form = Vec::with_capacity(names.split_ascii_whitespace().count());
        for name in names.split_ascii_whitespace() {
            let phrase = &self.phrases[self.phrases.find(name)?];
            let chords = phrase
                .chords
                .as_ref()
                .ok_or_else(|| format!("`{name}` has no chords"))?;
            let start = tune.length;
            tune.chords.extend(
                chords
                    .held
                    .iter()
                    .map(|held| (start + held.start, held.what)),
            );
            tune.length += chords.length;
            form.push(Held {
                start,
                end: tune.length,
                what: phrase,
            });
        }
        if form.is_empty() {
            return Err("`play` needs the names of phrases".into());
        }
        tune.parts = self
            .staves
            .values()
            .map(|stave| self.write_out(stave, &form, &tune))
            .collect();
        Ok(tune)
    }

    fn write_out(&self, stave: &Stave, form: &[Held<&Phrase>], tune: &Tune) -> Part {
        let accompaniment = self
            .phrases
            .find(ACCOMPANIMENT)
            .ok()
            .map(|index| &self.phrases[index]);
        let mut notes =
            Vec::with_capacity(USUAL_NOTES_IN_A_BAR * (tune.length / tune.bar) as usize);
        for phrase in form {
            let row = phrase
                .what
                .row(stave.reads)
                .or_else(|| accompaniment?.row(stave.reads));
            let Some(row) = row else { continue };
            for from in (phrase.start..phrase.end).step_by(row.length as usize) {
                for held in &row.held {
                    let end = (from + held.end).min(phrase.end);
                    let held = Held {
                        start: from + held.start,
                        end,
                        what: held.what,
                    };
                    push_note(&mut notes, held, stave, tune);
                }
            }
        }
        let longest = notes.iter().map(|note| note.length).fold(0, Ticks::max);
        let longest = self.orchestra.instruments[stave.part.instrument].life(longest);
        Part {
            // A copy is cut to size without the offcut that shrinking would leave.
            notes: notes.clone(),
            longest,
            #[cfg(test)]
            name: stave.part.name.clone(),
            ..stave.part
        }
    }
}

/// A held chord tone moves when its chord does.
fn push_note(notes: &mut Vec<Note>, held: Held<Tone>, stave: &Stave, tune: &Tune) {
    let mut start = held.start;
    while start < held.end {
        let (pitch, end) = match held.what {
            Tone::Fixed(pitch) => (pitch, held.end),
            Tone::OfChord(nth) => {
                let (chord, change) = tune.chord_until(start);
                (chord.tone(stave.floor, nth), change.min(held.end))
            }
        };
        let accent = match (start % tune.bar, start % tune.pulse) {
            (0, _) => 100,
            (_, 0) => 94,
            _ => 82,
        };
        // A chord that is struck again in the middle of a cell comes out of order.
        let place = notes.iter().rposition(|note| note.start <= start);
        notes.insert(
            place.map_or(0, |before| before + 1),
            Note {
                start,
                length: end - start,
                pitch: pitch.raised(stave.transpose),
                accent,
            },
        );
        start = end;
    }
}
