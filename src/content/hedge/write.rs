//! From a garden to its text. Whatever has its usual value is left out.

use super::{HEADING, VERSION};
use crate::base::Speed;
use crate::base::units::FRAMES_PER_SECOND;
use crate::game::header::{Header, Scenery};
use crate::garden::Garden;
use crate::world::{Region, Season};

/// Each tile is written as its nearest sign.
#[must_use]
pub fn write(name: &str, header: &Header, garden: &Garden) -> String {
    let usual = lines("", &Header::default());
    let lines = lines(name, header)
        .into_iter()
        .filter(|it| !usual.contains(it));
    let lines: String = lines
        .map(|line| line.replace(char::is_control, " ") + "\n")
        .collect();
    format!("{HEADING} {VERSION}\n{lines}map:\n{garden}")
}

fn lines(name: &str, header: &Header) -> Vec<String> {
    let speed = |speed: Speed| f64::from(speed.0) / f64::from(Speed::TILE_PER_SECOND);
    let hundredths =
        (f64::from(header.targets.swift) * 100.0 / f64::from(FRAMES_PER_SECOND)).round();
    let look = match header.scenery {
        Scenery::Season(season) => Season::KEYS[season.index()],
        Scenery::Region(region) => Region::KEYS[region.index()],
    };
    let mut lines = vec![
        format!("name: {name}"),
        format!("author: {}", header.author),
        format!("idea: {}", header.idea),
        format!("hint: {}", header.hint),
        format!("edition: {}", header.edition.index() + 1),
        format!("look: {look}"),
        format!("clock: {}", header.clock_seconds),
        format!("speed: {}", speed(header.gardener_speed)),
        format!("tool speed: {}", speed(header.tool_speed)),
        format!("swift: {}", hundredths / 100.0),
        format!("bountiful: {}", header.targets.bountiful),
        format!("to beat: {}", header.to_beat),
    ];
    for (key, texts) in [("name", &header.names), ("hint", &header.hints)] {
        lines.extend(
            texts
                .iter()
                .map(|(code, text)| format!("{key} {code}: {text}")),
        );
    }
    lines
}
