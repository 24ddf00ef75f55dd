//! Reads the values of one object, forgiving what it can and warning of what it forgave.

use std::ops::RangeInclusive;

use super::advice;
use super::keys::{Key, NAMES, Scope};
use crate::base::units::FRAMES_PER_SECOND;
use crate::base::{Frames, Speed};
use crate::content::json::Value;
use crate::content::problem::Warnings;
use crate::content::{map, mazes};

/// A key as it was written, and its value.
#[derive(Clone, Copy)]
struct Field<'a> {
    key: Value<'a>,
    value: Value<'a>,
}

/// The fields of a config or of a level. A reading is `None` where the fallback applies.
pub struct Fields<'a, 'w> {
    found: [Option<Field<'a>>; NAMES.len()],
    pub warnings: &'w mut Warnings,
}

/// Other games use these keys for other things too, so they count only where they draw a maze.
fn maze_by_another_name(object: Value<'_>) -> Option<Field<'_>> {
    const NAMES: [&str; 6] = ["maze", "grid", "layout", "tiles", "board", "rows"];
    let is_named = |key: Value| {
        key.string()
            .is_some_and(|key| NAMES.iter().any(|it| it.eq_ignore_ascii_case(&key)))
    };
    let (key, value) = (object.entries()).find(|&(key, value)| value.is_list() && is_named(key))?;
    mazes::is_drawn_by(value).then_some(Field { key, value })
}

impl<'a, 'w> Fields<'a, 'w> {
    pub fn gather(object: Value<'a>, scope: Scope, warnings: &'w mut Warnings) -> Self {
        let mut found = [None; NAMES.len()];
        for (key, value) in object.entries().filter(|(_, value)| !value.is_null()) {
            let cause = match Key::named(&key.string().unwrap_or_default()) {
                Some(known) if !known.belongs_in(scope) => {
                    "is ignored in a level: it is set once, for the whole config"
                }
                Some(known) => match found[known as usize].replace(Field { key, value }) {
                    Some(_) => "is set more than once; the last one counts",
                    None => continue,
                },
                None => continue,
            };
            warnings.add(key.at(), || format!("{} {cause}", key.described()));
        }
        let sources = [Key::Map, Key::Walls, Key::MapFilename, Key::Levels];
        let has_source = sources.iter().any(|&key| found[key as usize].is_some());
        let maze = (!has_source)
            .then(|| maze_by_another_name(object))
            .flatten();
        found[Key::Map as usize] = found[Key::Map as usize].or(maze);
        for (key, value) in object.entries().filter(|(_, value)| !value.is_null()) {
            if maze.is_some_and(|maze| maze.key.at() == key.at()) {
                continue;
            }
            let written = key.string().unwrap_or_default();
            // Advice to write a key that is set already, or to give a number a list, would do harm.
            let would_serve = |&meant: &Key| {
                let fits = match meant {
                    Key::Levels | Key::Parts => true,
                    Key::Map | Key::Walls => value.is_list() || value.is_string(),
                    _ => !(value.is_list() || value.is_object() || value.is_true()),
                };
                fits && meant.belongs_in(scope) && found[meant as usize].is_none()
            };
            if Key::named(&written).is_none() {
                warnings.add(key.at(), || {
                    let meant = advice::meant_by(&written).filter(would_serve);
                    let advice = meant.map(|it| format!("; the nearest is \"{}\"", it.own_name()));
                    let (key, advice) = (key.described(), advice.unwrap_or_default());
                    format!("{key} is not a key, so it is ignored{advice}")
                });
            }
        }
        Self { found, warnings }
    }

    /// Whether a key is set under this one of its names.
    pub fn is_written_as(&self, key: Key, name: &str) -> bool {
        let written = self.found[key as usize].and_then(|field| field.key.string());
        written.is_some_and(|written| written.trim().eq_ignore_ascii_case(name))
    }

    pub fn value(&self, key: Key) -> Option<Value<'a>> {
        self.found[key as usize].map(|field| field.value)
    }

    /// Warns at a key's value, starting with the key as it was written.
    pub fn warn(&mut self, key: Key, cause: &str) {
        if let Some(Field { key, value }) = self.found[key as usize] {
            let cause = || format!("{} {cause}", key.described());
            self.warnings.add(value.at(), cause);
        }
    }

    /// Warns that a key's value is not what it must be.
    pub fn reject<T>(&mut self, key: Key, must_be: &str) -> Option<T> {
        let value = self.value(key)?.described();
        self.warn(
            key,
            &format!("must be {must_be}, not {value}; its fallback is used"),
        );
        None
    }

    /// A few words to show.
    pub fn name(&mut self, key: Key) -> Option<String> {
        let name = self.value(key)?.string().map(|it| map::name(&it));
        name.or_else(|| self.reject(key, "a text in quotes"))
    }

    pub fn whole(&mut self, key: Key, range: RangeInclusive<u32>) -> Option<u32> {
        let number = self.number(key, (*range.start()).into()..=(*range.end()).into())?;
        let whole = number.round() as u32;
        if number.fract() != 0.0 {
            self.warn(key, &format!("must be a whole number; {whole} is used"));
        }
        Some(whole)
    }

    pub fn number(&mut self, key: Key, range: RangeInclusive<f64>) -> Option<f64> {
        let value = self.value(key)?;
        let number = value.number().or_else(|| self.reject(key, "a number"))?;
        let (least, most) = (*range.start(), *range.end());
        let used = number.clamp(least, most);
        if !range.contains(&number) {
            let value = value.described();
            self.warn(
                key,
                &format!("must be from {least} to {most}, not {value}; {used} is used"),
            );
        }
        Some(used)
    }

    /// A span of up to a minute, given in seconds.
    pub fn time(&mut self, key: Key) -> Option<Frames> {
        let seconds = self.number(key, 0.0..=60.0)?;
        Some(Frames(
            (seconds * f64::from(FRAMES_PER_SECOND)).round() as u16
        ))
    }

    /// A speed, given in tiles a second.
    pub fn speed(&mut self, key: Key) -> Option<Speed> {
        let tiles = self.number(key, 1.0..=20.0)?;
        Some(Speed(
            (tiles * f64::from(Speed::TILE_PER_SECOND)).round() as u16
        ))
    }
}
