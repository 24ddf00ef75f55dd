//! The keys of a config: how each is spelled, and where it may stand.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    HighscoreFilename,
    Lives,
    Seed,
    LevelMaxTime,
    Width,
    Height,
    Soil,
    PointsPerSoil,
    PointsPerBell,
    PointsPerTool,
    RainTime,
    ToolRespawnDelay,
    PlayerSpeed,
    ToolSpeed,
    RainSpeedFactor,
    Tools,
    Emblem,
    Levels,
    Map,
    Walls,
}

/// Each key's own name, then any other that it is read as.
pub const NAMES: [(Key, &[&str]); 20] = [
    (Key::HighscoreFilename, &["highscore_filename"]),
    (Key::Lives, &["lives"]),
    (Key::Seed, &["seed"]),
    (Key::LevelMaxTime, &["level_max_time"]),
    (Key::Width, &["width"]),
    (Key::Height, &["height"]),
    (Key::Soil, &["soil", "pacgum"]),
    (
        Key::PointsPerSoil,
        &["points_per_soil", "points_per_pacgum"],
    ),
    (
        Key::PointsPerBell,
        &["points_per_bell", "points_per_super_pacgum"],
    ),
    (Key::PointsPerTool, &["points_per_tool", "points_per_ghost"]),
    (Key::RainTime, &["rain_time", "fright_time"]),
    (
        Key::ToolRespawnDelay,
        &["tool_respawn_delay", "ghost_respawn_delay"],
    ),
    (Key::PlayerSpeed, &["player_speed"]),
    (Key::ToolSpeed, &["tool_speed", "ghost_speed"]),
    (
        Key::RainSpeedFactor,
        &["rain_speed_factor", "frightened_speed_factor"],
    ),
    (Key::Tools, &["tools"]),
    (Key::Emblem, &["emblem"]),
    (Key::Levels, &["levels", "level"]),
    (Key::Map, &["map"]),
    (Key::Walls, &["walls"]),
];

/// Where an object stands in a config.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Config,
    Level,
}

impl Key {
    pub fn named(written: &str) -> Option<Self> {
        let written = written.trim();
        let matches = |name: &&str| name.eq_ignore_ascii_case(written);
        let row = NAMES.iter().find(|(_, names)| names.iter().any(matches));
        row.map(|&(key, _)| key)
    }

    pub const fn belongs_in(self, scope: Scope) -> bool {
        match self {
            Self::Width
            | Self::Height
            | Self::Seed
            | Self::Soil
            | Self::Tools
            | Self::ToolSpeed
            | Self::LevelMaxTime => true,
            Self::Map | Self::Walls => matches!(scope, Scope::Level),
            _ => matches!(scope, Scope::Config),
        }
    }
}

/// The own name of the key that is spelled most like `written`.
pub fn nearest(written: &str, scope: Scope) -> &'static str {
    let written = written.to_ascii_lowercase();
    let likeness = |name: &&str| {
        // The first is good at slips of the finger, and the second at words cut short.
        let slips = strsim::normalized_damerau_levenshtein(name, &written);
        ((slips + strsim::jaro_winkler(name, &written)) * 1000.0) as u16
    };
    let rows = NAMES.iter().filter(|(key, _)| key.belongs_in(scope));
    let best = rows.max_by_key(|(_, names)| names.iter().map(likeness).max());
    best.map_or("", |(_, names)| names[0])
}
