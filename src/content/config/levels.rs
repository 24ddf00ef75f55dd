//! The Tour's levels: generated, drawn as text or given as wall masks.

use super::Config;
use super::fields::Fields;
use super::keys::{Key, Scope};
use crate::base::Speed;
use crate::content::json::Value;
use crate::content::map::{self, Line};
use crate::content::problem::{Fault, Warnings};
use crate::content::walls::{self, MOST_CELLS};
use crate::game::rules::Level;
use crate::game::{Drawing, Rules};
use crate::garden::{Cover, furnish, hedges};

const USUAL_COUNT: usize = 10;
const FEWEST_CELLS: u8 = 7;
/// Tools gain this share of their first speed with each garden, up to garden 15.
const GAIN_PERCENT: u16 = 4;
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
    spare: [0; 2],
};

/// A level, with the places in the file that later checks point at.
#[derive(Clone, Copy)]
struct Entry {
    level: Level,
    clock_at: Option<usize>,
    /// Set if the level's drawing is a bare maze, which has yet to be furnished.
    walls_at: Option<usize>,
}

impl Entry {
    /// With those of its keys changed that a config and a level have in common.
    fn changed_by(mut self, fields: &mut Fields) -> Self {
        let level = &mut self.level;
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
    fn at_index(mut self, index: usize) -> Self {
        let gain = GAIN_PERCENT * index.min(MOST_GAINS) as u16;
        self.level.tool_speed = self.level.tool_speed.percent(100 + gain);
        if index > 0 {
            self.level.seed = 0;
        }
        self
    }
}

pub fn read(fields: &mut Fields, config: &mut Config) -> Result<(), Fault> {
    let tool_speed = config.rules.terms.tool_speed;
    let fallback = Entry {
        level: Level {
            tool_speed,
            ..FALLBACK
        },
        clock_at: None,
        walls_at: None,
    };
    let base = fallback.changed_by(fields);
    let entries = match fields.value(Key::Levels).filter(|value| value.is_list()) {
        Some(list) => read_list(list, base, &mut config.drawn_levels, fields.warnings)?,
        None => (0..count(fields))
            .map(|index| base.at_index(index))
            .collect(),
    };
    // The slow work comes last, so that a file past a limit is refused without it.
    for (index, entry) in entries.iter().enumerate() {
        finish_drawing(entry, &mut config.drawn_levels).map_err(|fault| in_level(fault, index))?;
        config.rules.levels[index] = entry.level;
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

fn in_level(fault: Fault, index: usize) -> Fault {
    fault.within(&format!("level {}", index + 1))
}

fn read_list(
    list: Value,
    base: Entry,
    drawings: &mut Vec<Drawing>,
    warnings: &mut Warnings,
) -> Result<Vec<Entry>, Fault> {
    if let Some(extra) = list.items().nth(Rules::MOST_LEVELS) {
        let cause = format!(
            "there are more than {} levels, which is the most",
            Rules::MOST_LEVELS
        );
        return Err(Fault::new(extra.at(), cause));
    }
    let mut entries = Vec::new();
    for (index, item) in list.items().enumerate() {
        let entry = read_level(item, base.at_index(index), drawings, warnings);
        entries.push(entry.map_err(|fault| in_level(fault, index))?);
    }
    while drawings.is_empty() && entries.len() < USUAL_COUNT {
        let mut entry = base.at_index(entries.len());
        if let Some(Entry { level: last, .. }) = entries.last() {
            // The sides take turns to grow, so that the shape stays much the same.
            let widens = entries.len() % 2 == 1;
            entry.level.width = MOST_CELLS.min(last.width + u8::from(widens));
            entry.level.height = MOST_CELLS.min(last.height + u8::from(!widens));
        }
        entries.push(entry);
    }
    Ok(entries)
}

fn read_level(
    item: Value,
    inherited: Entry,
    drawings: &mut Vec<Drawing>,
    warnings: &mut Warnings,
) -> Result<Entry, Fault> {
    if !item.is_object() {
        warnings.add(item.at(), || {
            format!(
                "each of \"levels\" must be {{\"width\": ...}}, {{\"map\": ...}} or \
                 {{\"walls\": ...}}, not {}; a generated garden takes its place",
                item.described()
            )
        });
    }
    let mut fields = Fields::gather(item, Scope::Level, warnings);
    let mut entry = inherited.changed_by(&mut fields);
    if let Some(speed) = fields.speed(Key::ToolSpeed) {
        entry.level.tool_speed = speed;
    }
    if let Some(rows) = fields.value(Key::Map) {
        for key in [Key::Width, Key::Height, Key::Soil, Key::Tools, Key::Walls] {
            fields.warn(
                key,
                "is ignored beside \"map\", whose rows settle the whole garden",
            );
        }
        drawings.push(read_map(rows, fields.warnings)?);
    } else if let Some(masks) = fields.value(Key::Walls) {
        for key in [Key::Width, Key::Height] {
            fields.warn(
                key,
                "is ignored beside \"walls\", whose rows settle the size",
            );
        }
        let (name, garden) = (String::new(), walls::read(masks)?);
        drawings.push(Drawing { name, garden });
        entry.walls_at = Some(masks.at());
    } else {
        return Ok(entry);
    }
    entry.level.drawing = drawings.len() as u8;
    Ok(entry)
}

fn read_map(rows: Value, warnings: &mut Warnings) -> Result<Drawing, Fault> {
    let not_text = rows.items().find(|row| !row.is_string());
    if let Some(value) = not_text.or((!rows.is_list()).then_some(rows)) {
        let cause =
            "\"map\" must be a list of rows in quotes, such as [\"WWWW\", \"WP-W\", \"WWWW\"]";
        return Err(Fault::new(value.at(), cause));
    }
    let lines = rows.items().map(|row| Line {
        at: row.at() + 1,
        text: row.string().unwrap_or_default(),
    });
    map::read(rows.at(), lines, warnings)
}

fn finish_drawing(entry: &Entry, drawings: &mut [Drawing]) -> Result<(), Fault> {
    let level = &entry.level;
    let Some(index) = usize::from(level.drawing).checked_sub(1) else {
        return Ok(());
    };
    let garden = &mut drawings[index].garden;
    if let Some(at) = entry.walls_at {
        furnish(garden, level.soil, level.tools, level.seed.into());
        if garden.count(Cover::Soil) == 0 {
            return Err(Fault::new(
                at,
                "the maze is too small to leave anything to sow",
            ));
        }
    }
    hedges::mark_buds(garden);
    Ok(())
}
