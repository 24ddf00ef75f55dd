//! The lines of a garden's header.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::slips;
use crate::base::Speed;
use crate::base::units::FRAMES_PER_SECOND;
use crate::content::map;
use crate::content::problem::{Fault, Warnings};
use crate::content::span::Span;
use crate::content::text::printable;
use crate::game::header::{Header, Scenery};
use crate::game::rules::Edition;
use crate::world::{Region, Season};

const LONGEST_HINT: usize = 80;
const LONGEST_IDEA: usize = 300;
const LONGEST_CLOCK: u32 = 3600;

/// Fills in a name and a header.
pub(super) struct Keys<'a> {
    name: &'a mut String,
    header: &'a mut Header,
    seen: BTreeSet<String>,
}

impl<'a> Keys<'a> {
    pub const fn of(name: &'a mut String, header: &'a mut Header) -> Self {
        Self {
            name,
            header,
            seen: BTreeSet::new(),
        }
    }

    pub fn set(&mut self, key: Span, words: Span, warnings: &mut Warnings) -> Result<(), Fault> {
        let (name, header) = (&mut *self.name, &mut *self.header);
        // In a name or a hint, what looks like a comment is part of it.
        let value = slips::without_comment(words);
        let spelt = key.text.to_ascii_lowercase().replace(['_', '-'], " ");
        let is_language =
            |code: &str| code.len() == 2 && code.bytes().all(|it| it.is_ascii_lowercase());
        match spelt.split_whitespace().collect::<Vec<_>>()[..] {
            _ if words.text.is_empty() => return Ok(()),
            ["name"] => *name = map::name(words.text),
            ["name", code] if is_language(code) => {
                _ = header.names.insert(code.into(), map::name(words.text))
            }
            ["hint"] => header.hint = printable(words.text, LONGEST_HINT),
            ["hint", code] if is_language(code) => {
                header
                    .hints
                    .insert(code.into(), printable(words.text, LONGEST_HINT));
            }
            ["author"] => header.author = map::name(words.text),
            ["idea"] => header.idea = printable(words.text, LONGEST_IDEA),
            ["edition"] => {
                let edition = Edition::ALL.get(value.number(1, u32::MAX)? as usize - 1);
                header.edition = *edition
                    .ok_or_else(|| value.fault("this edition is from a newer Hedgebloom"))?;
            }
            ["look" | "season" | "region"] => header.scenery = scenery(value)?,
            ["clock"] => header.clock_seconds = scaled(value, 0..=LONGEST_CLOCK, 1)? as u16,
            ["speed"] | ["player", "speed"] => header.gardener_speed = speed(value)?,
            ["tool", "speed"] => header.tool_speed = speed(value)?,
            ["swift"] => {
                header.targets.swift = scaled(value, 0..=LONGEST_CLOCK, FRAMES_PER_SECOND)?
            }
            ["bountiful"] => header.targets.bountiful = value.number(0, u32::MAX)?,
            ["to", "beat"] => header.to_beat = value.number(0, u32::MAX)?,
            _ => {
                warnings.add(key.at, || {
                    "a garden has no such key, so this line is ignored".into()
                });
                return Ok(());
            }
        }
        if !self.seen.insert(spelt) {
            warnings.add(key.at, || {
                "this key is set more than once; the last one counts".into()
            });
        }
        Ok(())
    }
}

fn scenery(value: Span) -> Result<Scenery, Fault> {
    let place = value.choice(&[&Season::KEYS[..], &Region::KEYS].concat())?;
    Ok(match Season::ALL.get(place) {
        Some(&season) => Scenery::Season(season),
        None => Scenery::Region(Region::ALL[place - Season::ALL.len()]),
    })
}

fn speed(value: Span) -> Result<Speed, Fault> {
    Ok(Speed(
        scaled(value, 1..=20, Speed::TILE_PER_SECOND.into())? as u16
    ))
}

/// A number with a decimal point or comma, times `unit`.
fn scaled(value: Span, range: RangeInclusive<u32>, unit: u32) -> Result<u32, Fault> {
    let (least, most) = range.into_inner();
    let number = value
        .text
        .trim_end_matches(['s', ' '])
        .replace(',', ".")
        .parse::<f64>()
        .ok();
    number
        .filter(|number| (least.into()..=most.into()).contains(number))
        .map(|number| (number * f64::from(unit)).round() as u32)
        .ok_or_else(|| value.fault(format!("this must be a number from {least} to {most}")))
}
