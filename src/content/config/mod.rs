//! A config: the numbers of the game, and the Tour's levels.

mod advice;
mod drawn;
mod fields;
pub(super) mod keys;
mod levels;
mod parts;

use bytemuck::Zeroable;

use super::json::Value;
use super::problem::{Fault, Warnings};
use super::text::narrowed;
use super::{Files, scores};
use crate::game::pack::Pack;
use crate::game::rules::{Edition, Terms};
use crate::game::{Drawing, Rules};
use crate::garden::Emblem;
pub use advice::is_about_the_game;
use fields::Fields;
use keys::{Key, Scope};
pub use levels::of_mazes;

/// The cause that is given for a score list.
pub const SCORE_LIST: &str = "this is a score list, not a game: put it beside your config, under the \
    name that \"highscore_filename\" gives, and load the config";

const HIGHSCORE_FILENAME: &str = "highscores.json";
const MOST_POINTS: u32 = 100_000;

pub struct Config {
    pub rules: Box<Rules>,
    /// Its name and author.
    pub pack: Pack,
    pub drawn_levels: Vec<Drawing>,
    /// The drawn levels as version 1 read them, where that differs.
    pub former_levels: Option<Vec<Drawing>>,
    pub highscore_filename: String,
    pub highscore_path: String,
    /// For each level, the offset of the `level_max_time` that it plays by.
    pub clocks_at: Vec<Option<usize>>,
}

pub fn read(root: Value, files: Files, warnings: &mut Warnings) -> Result<Config, Vec<Fault>> {
    if !root.is_object() {
        return Err(Fault::new(root.at(), not_a_config(root)).into());
    }
    let mut fields = Fields::gather(root, Scope::Config, warnings);
    let path = highscore_path(&mut fields).unwrap_or_else(|| HIGHSCORE_FILENAME.into());
    let mut config = Config {
        rules: Box::new(Rules::zeroed()),
        pack: Pack {
            name: fields.name(Key::Name).unwrap_or_default(),
            author: fields.name(Key::Author).unwrap_or_default(),
            ..Pack::default()
        },
        drawn_levels: Vec::new(),
        former_levels: None,
        highscore_filename: last_part(&path).into(),
        highscore_path: path,
        clocks_at: Vec::new(),
    };
    config.rules.terms = terms(&mut fields);
    if let Some(percent) = tool_speed_gain(&mut fields) {
        config.rules.terms.set_tool_speed_gain(percent);
    }
    config.rules.emblem = emblem(&mut fields).unwrap_or(Emblem::LEAF);
    if fields.whole(Key::Edition, 1..=2) == Some(2) {
        config.rules.edition.set(Edition::Second);
    }
    levels::read(&mut fields, files, &mut config)?;
    Ok(config)
}

/// A file with any key that only a config has is one, whatever else it holds.
pub fn is_score_list(root: Value, file_name: &str) -> bool {
    let is_key = |(key, _): (Value, _)| {
        let key = key.string().and_then(|it| Key::named(&it));
        key.is_some_and(|key| !matches!(key, Key::Name | Key::Author))
    };
    !root.entries().any(is_key) && scores::is_list(root, file_name)
}

fn not_a_config(root: Value) -> &'static str {
    if root.is_list() {
        "a config starts with {, not [: a list of levels goes in {\"levels\": [...]}"
    } else {
        "a config is keys and values between { and }, such as {\"lives\": 3}"
    }
}

fn terms(fields: &mut Fields) -> Terms {
    let fallback = Terms::fallback();
    let mut points = |key, fallback| fields.whole(key, 0..=MOST_POINTS).unwrap_or(fallback);
    Terms {
        points_per_soil: points(Key::PointsPerSoil, fallback.points_per_soil),
        points_per_bell: points(Key::PointsPerBell, fallback.points_per_bell),
        points_per_tool: points(Key::PointsPerTool, fallback.points_per_tool),
        rain: fields.time(Key::RainTime).unwrap_or(fallback.rain),
        rebuild: fields
            .time(Key::ToolRespawnDelay)
            .unwrap_or(fallback.rebuild),
        gardener_speed: fields
            .speed(Key::PlayerSpeed)
            .unwrap_or(fallback.gardener_speed),
        tool_speed: fields.speed(Key::ToolSpeed).unwrap_or(fallback.tool_speed),
        rusty_percent: fields
            .number(Key::RainSpeedFactor, 0.2..=1.0)
            .map_or(fallback.rusty_percent, |share| {
                (share * 100.0).round() as u8
            }),
        lives: fields
            .whole(Key::Lives, 1..=99)
            .map_or(fallback.lives, |lives| lives as u8),
        ..fallback
    }
}

/// In per cent. Nobody means tools to double their speed at once, so 0.04 and 4 are the same.
fn tool_speed_gain(fields: &mut Fields) -> Option<u8> {
    let written = fields.value(Key::ToolSpeedGain).and_then(Value::number);
    let percent = match written {
        Some(1.0..) => fields.number(Key::ToolSpeedGain, 0.0..=50.0),
        _ => fields
            .number(Key::ToolSpeedGain, 0.0..=0.5)
            .map(|share| share * 100.0),
    };
    if let Some(percent) = percent.filter(|it| (it - it.round()).abs() > 1e-6) {
        let used = percent.round();
        fields.warn(
            Key::ToolSpeedGain,
            &format!("goes in whole per cent; {used}% is used"),
        );
    }
    let is_steady = fields.is_written_as(Key::ToolSpeed, keys::STEADY_SPEED);
    percent
        .map(|it| it.round() as u8)
        .or(is_steady.then_some(0))
}

fn emblem(fields: &mut Fields) -> Option<Emblem> {
    let value = fields.value(Key::Emblem)?;
    let text = value
        .string()
        .map(|text| text.chars().map(narrowed).collect());
    let text: Option<String> = text.or_else(|| {
        let whole = value
            .number()
            .filter(|it| it.is_sign_positive() && it.fract() == 0.0)?;
        Some((whole as u32).to_string())
    });
    let emblem = text.and_then(|text| match text.trim() {
        word if word.eq_ignore_ascii_case("leaf") => Some(Emblem::LEAF),
        characters => Emblem::from_text(characters),
    });
    emblem.or_else(|| fields.reject(Key::Emblem, "\"leaf\" or up to two of A to Z and 0 to 9"))
}

fn last_part(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or_default().trim()
}

fn highscore_path(fields: &mut Fields) -> Option<String> {
    let path = fields
        .value(Key::HighscoreFilename)?
        .string()
        .unwrap_or_default();
    if is_portable_file_name(last_part(&path)) {
        Some(path.trim().into())
    } else {
        fields.reject(
            Key::HighscoreFilename,
            "a file name that every system allows",
        )
    }
}

/// Whether the name is that of an ordinary file on Linux, on Windows and on a FAT memory card.
fn is_portable_file_name(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end();
    let is_device = matches!(
        stem.to_ascii_uppercase().as_bytes(),
        b"CON"
            | b"PRN"
            | b"AUX"
            | b"NUL"
            | [b'C', b'O', b'M', b'0'..=b'9']
            | [b'L', b'P', b'T', b'0'..=b'9']
    );
    let is_forbidden = |character: char| character.is_control() || "<>:\"|?*".contains(character);
    (1..=200).contains(&name.len())
        && !name.ends_with('.')
        && !name.contains(is_forbidden)
        && !is_device
}
