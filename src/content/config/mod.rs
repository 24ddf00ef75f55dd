//! A config: the numbers of the game, and the Tour's levels.

mod fields;
pub(super) mod keys;
mod levels;

use bytemuck::Zeroable;

use super::json::{Document, Value};
use super::problem::{Fault, Warnings};
use crate::game::rules::Terms;
use crate::game::{Drawing, Rules};
use crate::garden::Emblem;
use fields::Fields;
use keys::{Key, Scope};

/// The cause that is given for a score list.
pub const SCORE_LIST: &str = "this is a score list, not a game: put it beside your config, under the \
    name that \"highscore_filename\" gives, and load the config";

const HIGHSCORE_FILENAME: &str = "highscores.json";
const MOST_POINTS: u32 = 100_000;

pub struct Config {
    pub rules: Box<Rules>,
    pub drawn_levels: Vec<Drawing>,
    pub highscore_filename: String,
    /// For each level, the offset of the `level_max_time` that it plays by.
    pub clocks_at: Vec<Option<usize>>,
}

pub fn read(text: &str, warnings: &mut Warnings) -> Result<Config, Fault> {
    let document = Document::parse(text)?;
    let root = document.root();
    if !root.is_object() {
        return Err(Fault::new(root.at(), not_a_config(root)));
    }
    let mut fields = Fields::gather(root, Scope::Config, warnings);
    let mut config = Config {
        rules: Box::new(Rules::zeroed()),
        drawn_levels: Vec::new(),
        highscore_filename: highscore_filename(&mut fields)
            .unwrap_or_else(|| HIGHSCORE_FILENAME.into()),
        clocks_at: Vec::new(),
    };
    config.rules.terms = terms(&mut fields);
    config.rules.emblem = emblem(&mut fields).unwrap_or(Emblem::LEAF);
    levels::read(&mut fields, &mut config)?;
    Ok(config)
}

fn not_a_config(root: Value) -> &'static str {
    let is_score = |(key, _): (Value, _)| {
        key.string()
            .is_some_and(|key| key.eq_ignore_ascii_case("score"))
    };
    let is_empty_list = root.is_list() && root.items().next().is_none();
    if is_empty_list || root.items().any(|item| item.entries().any(is_score)) {
        SCORE_LIST
    } else if root.is_list() {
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

fn emblem(fields: &mut Fields) -> Option<Emblem> {
    let value = fields.value(Key::Emblem)?;
    let text = value.string().or_else(|| {
        let whole = value
            .number()
            .filter(|it| it.is_sign_positive() && it.fract() == 0.0)?;
        Some((whole as u32).to_string().into())
    });
    let emblem = text.and_then(|text| match text.trim() {
        word if word.eq_ignore_ascii_case("leaf") => Some(Emblem::LEAF),
        characters => Emblem::from_text(characters),
    });
    emblem.or_else(|| fields.reject(Key::Emblem, "\"leaf\" or up to two of A to Z and 0 to 9"))
}

fn highscore_filename(fields: &mut Fields) -> Option<String> {
    let path = fields
        .value(Key::HighscoreFilename)?
        .string()
        .unwrap_or_default();
    let name = path.rsplit(['/', '\\']).next().unwrap_or_default().trim();
    if is_portable_file_name(name) {
        Some(name.into())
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
