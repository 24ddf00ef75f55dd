//! Reads the values of one object, forgiving what it can and warning of what it forgave.

use std::ops::RangeInclusive;

use super::keys::{self, Key, NAMES, Scope};
use crate::content::json::Value;
use crate::content::problem::Warnings;
use crate::content::text::printable;
use crate::game::units::FRAMES_PER_SECOND;
use crate::game::{Frames, Speed};

/// A key as it was written, and its value.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    key: Value<'a>,
    pub value: Value<'a>,
}

/// The settings of a config or of a level. A reading is `None` where the fallback applies.
pub struct Settings<'a, 'w> {
    found: [Option<Setting<'a>>; NAMES.len()],
    pub warnings: &'w mut Warnings,
}

impl<'a, 'w> Settings<'a, 'w> {
    pub fn gather(object: Value<'a>, scope: Scope, warnings: &'w mut Warnings) -> Self {
        let mut found = [None; NAMES.len()];
        for (key, value) in object.entries() {
            let written = key.string().unwrap_or_default();
            let mut warn = |cause: &dyn Fn() -> String| {
                warnings.add(key.at(), || format!("{} {}", key.described(), cause()));
            };
            match (Key::named(&written), scope) {
                (Some(known), _) if known.belongs_in(scope) => {
                    if found[known as usize]
                        .replace(Setting { key, value })
                        .is_some()
                    {
                        warn(&|| "is set more than once; the last one counts".into());
                    }
                }
                (Some(_), Scope::Config) => {
                    warn(&|| "is ignored here: it belongs in a level, inside \"levels\"".into());
                }
                (Some(_), Scope::Level) => {
                    warn(&|| "is ignored in a level: it is set once, for the whole config".into());
                }
                (None, _) => warn(&|| {
                    let nearest = keys::nearest(&printable(&written, 40), scope);
                    format!("is not a key, so it is ignored; the nearest is \"{nearest}\"")
                }),
            }
        }
        Self { found, warnings }
    }

    pub fn value(&self, key: Key) -> Option<Value<'a>> {
        self.found[key as usize].map(|setting| setting.value)
    }

    /// Warns at a key's value, starting with the key as it was written.
    pub fn warn(&mut self, key: Key, cause: &str) {
        if let Some(Setting { key, value }) = self.found[key as usize] {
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
        let used = number.max(least).min(most); // `clamp` would link the float printer, for its panic.
        if !range.contains(&number) {
            let value = value.described();
            let [least, most, used] = [least, most, used].map(limit_in_figures);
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

/// No limit is negative or finer than a tenth, and the library's way to print a float is 17 KiB.
fn limit_in_figures(limit: f64) -> String {
    match (limit * 10.0).round() as u64 {
        tenths if tenths.is_multiple_of(10) => (tenths / 10).to_string(),
        tenths => format!("{}.{}", tenths / 10, tenths % 10),
    }
}
