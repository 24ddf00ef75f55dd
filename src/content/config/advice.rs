//! Finds the key that an unknown one was meant to be. It goes by words, since keys that are spelt
//! much alike mean different things, and wrong advice would damage a config.

use super::keys::Key;

/// Words that mean the same; the first stands for the rest.
const SYNONYMS: [&str; 25] = [
    "tool tools ghost ghosts enemy enemies monster monsters",
    "soil pacgum pacgums gum gums dot dots pellet pellets food",
    "bell bells superpacgum supergum capsule powerup",
    "super power big",
    "points point pts score value reward",
    "time duration timer timeout delay cooldown seconds sec secs",
    "rain shower fright frightened scared edible vulnerable",
    "player gardener",
    "lives life lifes",
    "respawn rebuild",
    "factor multiplier ratio",
    "gain increase increment",
    "speed velocity",
    "highscore highscores scores leaderboard scoreboard",
    "filename file path",
    "level levels garden",
    "map maze",
    "max maximum limit",
    "width columns cols",
    "height rows",
    "seed",
    "emblem",
    "edition",
    "walls",
    "count number num nb",
];

/// Words that change nothing.
const FILLERS: &str = "per of the in for default initial start starting base random rng eaten";

/// Those that do change these keys into something else.
const EXCEPTIONS: [(Key, &str); 2] = [
    (Key::Levels, "default initial start base"),
    (Key::ToolSpeed, "eaten"),
];

/// What each key can be called, in any order of the words.
const PHRASES: [(Key, &str); 21] = [
    (
        Key::HighscoreFilename,
        "highscore filename, points filename",
    ),
    (Key::Lives, "lives, lives count, player lives"),
    (Key::Seed, "seed, map seed, level seed"),
    (Key::LevelMaxTime, "level max time, max time, level time"),
    (Key::Width, "width, map width, level width"),
    (Key::Height, "height, map height, level height"),
    (Key::Soil, "soil, soil count, soil level"),
    (Key::PointsPerSoil, "points soil"),
    (Key::PointsPerBell, "points bell, points super soil"),
    (Key::PointsPerTool, "points tool"),
    (
        Key::RainTime,
        "rain time, tool rain time, bell time, super soil time, super time",
    ),
    (Key::ToolRespawnDelay, "tool respawn time, tool respawn"),
    (Key::PlayerSpeed, "player speed"),
    (Key::ToolSpeed, "tool speed"),
    (Key::ToolSpeedGain, "tool speed gain"),
    (
        Key::RainSpeedFactor,
        "rain speed factor, tool rain speed factor",
    ),
    (Key::Tools, "tool, tool count"),
    (Key::Emblem, "emblem"),
    (Key::Edition, "edition"),
    (Key::Levels, "level, level count"),
    (Key::Walls, "walls"),
];

pub fn meant_by(written: &str) -> Option<Key> {
    let mut words = meanings(written)?;
    words.sort_unstable();
    words.dedup();
    let says_the_same = |phrase: &str| {
        let mut wanted: Vec<_> = phrase.split(' ').collect();
        wanted.sort_unstable();
        wanted == words
    };
    let mut phrases = PHRASES.into_iter().chain([(Key::Map, "map")]);
    let found = phrases.find(|(_, phrases)| phrases.split(", ").any(says_the_same));
    let (key, written) = (found?.0, written.to_ascii_lowercase());
    let is_changed =
        |(of, words): (Key, &str)| of == key && words.split(' ').any(|it| written.contains(it));
    (!EXCEPTIONS.into_iter().any(is_changed)).then_some(key)
}

/// Whether all of a key's words are those of a config.
pub fn is_about_the_game(written: &str) -> bool {
    meanings(written).is_some()
}

/// `None` if any of the words is unknown.
fn meanings(written: &str) -> Option<Vec<&'static str>> {
    let mut spaced = String::new();
    for (before, letter) in " "
        .chars()
        .chain(written.chars())
        .zip(written.chars())
        .take(60)
    {
        if before.is_lowercase() && letter.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphanumeric() {
            letter.to_ascii_lowercase()
        } else {
            ' '
        });
    }
    let spaced = spaced
        .replace("high score", "highscore")
        .replace("file name", "filename");
    let words = spaced.split_whitespace();
    let words = words.filter(|word| !FILLERS.split(' ').any(|filler| filler == *word));
    words.map(meaning).collect()
}

/// A word may have one slip of the finger in it, unless that could make it two different words.
fn meaning(word: &str) -> Option<&'static str> {
    let within = |slips: usize| {
        let is_near = |known: &str| {
            // In a short word, only two letters that have changed places are surely a slip.
            let is_sure = known.len() > 4
                || (known.len() == word.len() && word.chars().all(|it| known.contains(it)));
            known == word
                || (slips > 0
                    && is_sure
                    && known[..1] == *word.get(..1).unwrap_or_default()
                    && strsim::osa_distance(known, word) <= slips)
        };
        let mut rows = SYNONYMS.iter().filter(|row| row.split(' ').any(is_near));
        rows.next()
            .filter(|_| rows.next().is_none())?
            .split(' ')
            .next()
    };
    within(0).or_else(|| within(1))
}
