//! The Tour's levels: generated, drawn as text or given as wall masks.

use super::drawn::{Drawn, Source};
use super::fields::Fields;
use super::keys::{Key, Scope};
use super::{Config, parts};
use crate::base::Speed;
use crate::content::Files;
use crate::content::json::Value;
use crate::content::map::{self, Fittings};
use crate::content::problem::{Fault, Warnings};
use crate::content::walls::MOST_CELLS;
use crate::game::Rules;
use crate::game::rules::{Edition, Level, Terms};
use crate::garden::Parts;

const USUAL_COUNT: usize = 10;
const FEWEST_CELLS: u8 = 7;
/// Tools gain speed with each garden up to garden 15.
const MOST_GAINS: usize = 14;
const FALLBACK: Level = Level {
    seed: 42,
    soil: 42,
    tool_speed: Speed(0),
    clock_seconds: 0,
    width: 19,
    height: 15,
    tools: 4,
    drawing: 0,
    parts: Parts::NONE,
    spare: [0; 2],
};

/// A level, with the places in the file that later checks point at.
#[derive(Clone, Copy)]
struct Entry {
    level: Level,
    clock_at: Option<usize>,
}

impl Entry {
    const fn fallback(terms: &Terms) -> Self {
        Self {
            level: Level {
                tool_speed: terms.tool_speed,
                ..FALLBACK
            },
            clock_at: None,
        }
    }

    const fn fittings(self, edition: Edition) -> Fittings {
        let Level {
            soil, tools, seed, ..
        } = self.level;
        Fittings {
            soil,
            tools,
            seed,
            basket: edition.has_bouquets(),
        }
    }

    /// With those of its keys changed that a config and a level have in common.
    fn changed_by(mut self, fields: &mut Fields, edition: Edition) -> Self {
        let level = &mut self.level;
        level.parts = parts::read(fields, edition).unwrap_or(level.parts);
        for (key, cells) in [
            (Key::Width, &mut level.width),
            (Key::Height, &mut level.height),
        ] {
            let range = FEWEST_CELLS.into()..=MOST_CELLS.into();
            *cells = fields.whole(key, range).map_or(*cells, |cells| cells as u8);
        }
        level.seed = fields.whole(Key::Seed, 0..=u32::MAX).unwrap_or(level.seed);
        level.tools = fields
            .whole(Key::Tools, 0..=4)
            .map_or(level.tools, |tools| tools as u8);
        // The cast makes anything below zero 0, which is every path.
        let soil = fields.number(Key::Soil, f64::NEG_INFINITY..=f64::INFINITY);
        level.soil = soil.map_or(level.soil, |tiles| tiles.ceil() as u16);
        if let Some(seconds) = fields.whole(Key::LevelMaxTime, 5..=3600) {
            level.clock_seconds = seconds as u16;
            self.clock_at = fields.value(Key::LevelMaxTime).map(Value::at);
        }
        self
    }

    /// The config's own numbers, as they stand for the level at `index`.
    fn at_index(mut self, index: usize, terms: &Terms) -> Self {
        let gain = terms.tool_speed_gain() * index.min(MOST_GAINS) as u16;
        self.level.tool_speed = self.level.tool_speed.percent(100 + gain);
        if index > 0 {
            self.level.seed = 0;
        }
        self
    }
}

/// Makes a Tour of `count` mazes that came with no config.
pub fn of_mazes(rules: &mut Rules, count: usize) {
    let base = Entry::fallback(&rules.terms);
    rules.levels.fill(bytemuck::Zeroable::zeroed());
    for (index, level) in rules.levels.iter_mut().take(count).enumerate() {
        *level = base.at_index(index, &rules.terms).level;
        level.drawing = index as u8 + 1;
    }
    rules.level_count = count as u8;
    rules.edition.set(Edition::First);
}

/// The levels so far.
struct Tour<'a> {
    /// What a level has unless it says otherwise.
    base: Entry,
    terms: Terms,
    edition: Edition,
    entries: Vec<Entry>,
    drawn: Drawn<'a>,
}

pub fn read<'a>(
    fields: &mut Fields<'a, '_>,
    files: Files<'a>,
    config: &mut Config,
) -> Result<(), Vec<Fault>> {
    let (terms, edition) = (config.rules.terms, config.rules.edition.get());
    let mut tour = Tour {
        base: Entry::fallback(&terms).changed_by(fields, edition),
        terms,
        edition,
        entries: Vec::new(),
        drawn: Drawn::new(files),
    };
    config.rules.parts = tour.base.level.parts;
    tour.read_all(fields)?;
    let Tour { entries, drawn, .. } = tour;
    (config.drawn_levels, config.former_levels) = drawn.finish(fields.warnings)?;
    for (level, entry) in config.rules.levels.iter_mut().zip(&entries) {
        *level = entry.level;
        config.clocks_at.push(entry.clock_at);
    }
    config.rules.level_count = entries.len() as u8;
    Ok(())
}

fn count(fields: &mut Fields) -> usize {
    let count = match fields.value(Key::Levels).and_then(Value::number) {
        Some(_) => fields.whole(Key::Levels, 1..=Rules::MOST_LEVELS as u32),
        None => fields.reject(Key::Levels, "a list of levels or a number"),
    };
    count.map_or(USUAL_COUNT, |count| count as usize)
}

fn too_many(at: usize) -> Fault {
    let most = Rules::MOST_LEVELS;
    Fault::new(
        at,
        format!("there are more than {most} levels, which is the most"),
    )
}

/// The levels, unless `levels` is a count or makes no sense. They may be a list, an object with one
/// under each key, or one alone.
fn listed(levels: Value) -> Option<Vec<Value>> {
    let most = Rules::MOST_LEVELS + 1;
    let keyed = || levels.entries().map(|(_, level)| level);
    if levels.is_list() {
        Some(levels.items().take(most).collect())
    } else if Source::alone(levels).is_some() || !keyed().all(Value::is_object) {
        Some(vec![levels])
    } else {
        keyed().next().map(|_| keyed().take(most).collect())
    }
}

impl<'a> Tour<'a> {
    fn next_entry(&self) -> Entry {
        self.base.at_index(self.entries.len(), &self.terms)
    }

    fn read_all(&mut self, fields: &mut Fields<'a, '_>) -> Result<(), Fault> {
        let value = fields.value(Key::Levels);
        let levels = value.and_then(listed);
        let source = Source::among(fields).find(|source| levels.is_none() && source.is_plausible());
        if source.is_none() {
            for key in [Key::Map, Key::Walls, Key::MapFilename] {
                fields.warn(
                    key,
                    "is ignored here: it belongs in a level, inside \"levels\", and holds a garden",
                );
            }
        }
        let Some(levels) = levels else {
            let (entry, at) = (self.base, fields.value(Key::Map).map_or(0, Value::at));
            if source.is_some_and(|source| self.draw(entry, source, false, fields.warnings)) {
                return self.refuse_too_many(at);
            }
            for _ in 0..count(fields) {
                self.entries.push(self.next_entry());
            }
            return Ok(());
        };
        if let Some(extra) = levels.get(Rules::MOST_LEVELS) {
            return Err(too_many(extra.at()));
        }
        for level in levels {
            self.read_level(level, value.is_some_and(Value::is_list), fields.warnings);
            self.refuse_too_many(level.at())?;
        }
        self.pad();
        Ok(())
    }

    fn refuse_too_many(&self, at: usize) -> Result<(), Fault> {
        if self.entries.len() > Rules::MOST_LEVELS {
            Err(too_many(at))
        } else {
            Ok(())
        }
    }

    fn pad(&mut self) {
        while self.drawn.count() == 0 && self.entries.len() < USUAL_COUNT {
            let mut entry = self.next_entry();
            if let Some(Entry { level: last, .. }) = self.entries.last() {
                // The sides take turns to grow, so that the shape stays much the same.
                let widens = self.entries.len() % 2 == 1;
                entry.level.width = MOST_CELLS.min(last.width + u8::from(widens));
                entry.level.height = MOST_CELLS.min(last.height + u8::from(!widens));
            }
            self.entries.push(entry);
        }
    }

    fn read_level(&mut self, item: Value<'a>, is_listed: bool, warnings: &mut Warnings) {
        if let Some(source) = Source::alone(item) {
            self.draw(self.next_entry(), source, false, warnings);
            return;
        }
        if !item.is_object() {
            warnings.add(item.at(), || {
                format!(
                    "each of \"levels\" must be {{\"width\": ...}}, {{\"map\": ...}}, {{\"walls\": ...}} \
                     or a file's name, not {}; a generated garden takes its place",
                    item.described()
                )
            });
        }
        let mut fields = Fields::gather(item, Scope::Level, warnings);
        let (first, entry) = (
            self.entries.len(),
            self.next_entry().changed_by(&mut fields, self.edition),
        );
        let speed = fields.speed(Key::ToolSpeed);
        // Version 1 knew a level's rows by no other key.
        let is_listed = is_listed
            && (fields.value(Key::Map).is_none() || fields.is_written_as(Key::Map, "map"));
        let (source, drawn_before) = (Source::among(&fields).next(), self.drawn.count());
        if !source.is_some_and(|source| self.draw(entry, source, is_listed, fields.warnings)) {
            self.entries.push(entry);
            fields.warn(
                Key::Name,
                "is not shown: a generated garden goes by its number",
            );
        } else if let Some(name) = fields.name(Key::Name) {
            self.drawn.rename(drawn_before, name);
        }
        for entry in &mut self.entries[first..] {
            entry.level.tool_speed = speed.unwrap_or(entry.level.tool_speed);
        }
        let (ignored, cause): (&[Key], _) = match source {
            Some(Source::Map(rows)) if is_ours(rows) => (
                &[
                    Key::Width,
                    Key::Height,
                    Key::Soil,
                    Key::Tools,
                    Key::Parts,
                    Key::Walls,
                ],
                "is ignored beside \"map\", whose rows settle the whole garden",
            ),
            Some(Source::Walls(_)) => (
                &[Key::Width, Key::Height],
                "is ignored beside \"walls\", whose rows settle the size",
            ),
            _ => return,
        };
        ignored.iter().for_each(|&key| fields.warn(key, cause));
    }

    /// Adds a level like `entry` for each of a source's gardens, and tells whether there were any.
    fn draw(
        &mut self,
        entry: Entry,
        source: Source<'a>,
        is_listed: bool,
        warnings: &mut Warnings,
    ) -> bool {
        let (first, drawn_before) = (self.entries.len(), self.drawn.count());
        let fittings = entry.fittings(self.edition);
        self.drawn
            .add(source, first + 1, is_listed, fittings, warnings);
        for drawing in drawn_before..self.drawn.count() {
            let level = Level {
                drawing: (drawing + 1) as u8,
                tool_speed: self.next_entry().level.tool_speed,
                ..entry.level
            };
            self.entries.push(Entry { level, ..entry });
        }
        self.entries.len() > first
    }
}

/// Whether these are the rows of one of our own maps, which is never furnished.
fn is_ours(rows: Value) -> bool {
    rows.items()
        .any(|row| row.string().is_some_and(|row| map::is_plain_row(&row)))
}
