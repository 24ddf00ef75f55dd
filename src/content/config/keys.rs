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
    ToolSpeedGain,
    RainSpeedFactor,
    Tools,
    Parts,
    Emblem,
    Edition,
    Levels,
    Map,
    Walls,
    MapFilename,
    Name,
    Author,
}

/// The name for `tool_speed` in the configs of games where it never changes.
pub const STEADY_SPEED: &str = "ghost_speed";

/// Each key's own name, then any other that it is read as.
pub const NAMES: [(Key, &[&str]); 26] = [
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
    (Key::ToolSpeed, &["tool_speed", STEADY_SPEED]),
    (Key::ToolSpeedGain, &["tool_speed_gain"]),
    (
        Key::RainSpeedFactor,
        &["rain_speed_factor", "frightened_speed_factor"],
    ),
    (Key::Tools, &["tools"]),
    (Key::Parts, &["parts"]),
    (Key::Emblem, &["emblem"]),
    (Key::Edition, &["edition"]),
    (Key::Levels, &["levels", "level"]),
    (Key::Map, &["map"]),
    (Key::Walls, &["walls"]),
    (Key::MapFilename, &["map_filename", "map_file"]),
    (Key::Name, &["name"]),
    (Key::Author, &["author"]),
];

/// For each first letter, a bit for each length that a name has. A megabyte of unknown keys is
/// sifted by this, and not compared with every name.
const LENGTHS: [u32; 32] = {
    let (mut lengths, mut key) = ([0; 32], 0);
    while key < NAMES.len() {
        let mut names = NAMES[key].1;
        while let [name, rest @ ..] = names {
            lengths[name.as_bytes()[0] as usize % lengths.len()] |= 1 << (name.len() % 32);
            names = rest;
        }
        key += 1;
    }
    lengths
};

/// Where an object stands in a config.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Config,
    Level,
}

impl Key {
    pub fn named(written: &str) -> Option<Self> {
        let written = written.trim();
        let lengths = LENGTHS[usize::from(*written.as_bytes().first()?) % LENGTHS.len()];
        if lengths >> (written.len() % 32) & 1 == 0 {
            return None;
        }
        let matches = |name: &&str| name.eq_ignore_ascii_case(written);
        let row = NAMES.iter().find(|(_, names)| names.iter().any(matches));
        row.map(|&(key, _)| key)
    }

    pub const fn own_name(self) -> &'static str {
        NAMES[self as usize].1[0]
    }

    pub const fn belongs_in(self, scope: Scope) -> bool {
        match self {
            Self::Width
            | Self::Height
            | Self::Seed
            | Self::Soil
            | Self::Tools
            | Self::Parts
            | Self::ToolSpeed
            | Self::LevelMaxTime
            | Self::Map
            | Self::Walls
            | Self::MapFilename
            | Self::Name => true,
            _ => matches!(scope, Scope::Config),
        }
    }
}
