//! A ranking as readable JSON: `[{"name": "Ada", "score": 1110}, …]`.

use std::ops::Not;

use serde::Serialize;

use super::cleared::Cleared;
use crate::base::dice::{digest, seeded_digest, stir};
use crate::content::{Document, Value};
use crate::game::options::Pace;
use crate::game::rankings::{Entry, Name, Ranking};

/// What a score list holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ScoreList {
    /// Its ten best entries.
    pub ranking: Ranking,
    /// How many of its items are not entries.
    pub skipped: usize,
}

/// Reads a list, or says why the text is none. A blank text is an empty list.
pub fn parse(text: &str) -> Result<ScoreList, String> {
    let mut list = ScoreList::default();
    if text.trim().is_empty() {
        return Ok(list);
    }
    let document = Document::parse(text).map_err(|fault| {
        let problem = fault.locate("", text);
        format!(
            "line {}, column {}: {}",
            problem.line, problem.column, problem.cause
        )
    })?;
    let root = document.root();
    if !root.is_list() {
        return Err("it does not start with [".to_owned());
    }
    for item in root.items() {
        match entry(item, &list.ranking) {
            Some(entry) => list.ranking.record(entry),
            None => list.skipped += 1,
        }
    }
    if list.skipped > 0 && root.items().all(|item| field(item, "score").is_none()) {
        return Err("nothing in it has a score".to_owned());
    }
    Ok(list)
}

/// As in a config, keys match in any letter case and the last of a repeated one counts.
fn field<'a>(item: Value<'a>, key: &str) -> Option<Value<'a>> {
    let is_it = |(found, _): &(Value, Value)| {
        found
            .string()
            .is_some_and(|found| found.eq_ignore_ascii_case(key))
    };
    item.entries().filter(is_it).last().map(|(_, value)| value)
}

fn entry(item: Value, so_far: &Ranking) -> Option<Entry> {
    let text = |key| field(item, key)?.string();
    let count = |key| whole(field(item, key)?.number()?);
    let is_set = |key| field(item, key).is_some_and(Value::is_true);
    let name: String = text("name")?.chars().map(unaccented).collect();
    let pace =
        text("pace").and_then(|word| Pace::ALL.into_iter().find(|&pace| word == pace_word(pace)));
    let mut entry = Entry {
        name: Name::new(&name),
        score: count("score")?,
        garden: count("garden")
            .and_then(|garden| garden.try_into().ok())
            .unwrap_or(0),
        pace: pace.unwrap_or(Pace::Normal).into(),
        cheated: is_set("cheated").into(),
        won: is_set("won").into(),
        ..Entry::default()
    };
    let given = match text("id") {
        Some(id) => Some(u64::from_str_radix(&id, 16).unwrap_or_else(|_| digest(id.as_bytes()))),
        None => field(item, "id").and_then(|id| id.described().parse().ok()),
    };
    entry.id = given
        .filter(|&id| id != 0)
        .unwrap_or_else(|| made_up_id(&entry, twins(so_far, &entry)));
    Some(entry)
}

/// A whole number from 0 up. One too large is the largest there is.
fn whole(number: f64) -> Option<u32> {
    (number >= 0.0 && number.fract() == 0.0).then_some(number as u32)
}

/// Names are plain ASCII, and "Zoe" is kinder than "Zo".
fn unaccented(letter: char) -> char {
    const ACCENTED: [&str; 2] = [
        "àáâãäåçčďèéêëěìíîïñňòóôõöøřšťùúûüůýÿž",
        "ÀÁÂÃÄÅÇČĎÈÉÊËĚÌÍÎÏÑŇÒÓÔÕÖØŘŠŤÙÚÛÜŮÝŸŽ",
    ];
    const PLAIN: [&str; 2] = [
        "aaaaaaccdeeeeeiiiinnoooooorstuuuuuyyz",
        "AAAAAACCDEEEEEIIIINNOOOOOORSTUUUUUYYZ",
    ];
    let letters = |both: [&'static str; 2]| both.into_iter().flat_map(str::chars);
    let mut pairs = letters(ACCENTED).zip(letters(PLAIN));
    let pair = pairs.find(|&(accented, _)| accented == letter);
    pair.map_or(letter, |(_, plain)| plain)
}

/// How many entries of `ranking` have this one's name and score.
fn twins(ranking: &Ranking, entry: &Entry) -> usize {
    ranking
        .entries()
        .filter(|held| (held.name, held.score) == (entry.name, entry.score))
        .count()
}

/// The id of an entry that came without one, after so many twins. It is the same at every start.
fn made_up_id(entry: &Entry, earlier_twins: usize) -> u64 {
    let seed = stir(entry.score.into(), earlier_twins as u64);
    seeded_digest(entry.name.as_str().as_bytes(), seed).max(1)
}

/// Adds to `ranking` whatever of `listed` it lacks and the player has not cleared.
pub fn merge(ranking: &mut Ranking, listed: &Ranking, cleared: &Cleared) {
    let before = *ranking;
    for entry in listed.entries() {
        // Without an id, an entry can be recognised only by its name and score.
        let is_held = (0..twins(&before, entry)).any(|twin| made_up_id(entry, twin) == entry.id);
        if !is_held && !cleared.holds(entry) {
            ranking.record(*entry);
        }
    }
}

/// `ranking` is being cleared. Keeps any later [`merge`] from undoing that: the file may prove
/// unwritable and hold entries that `ranking` lacks, or an old copy with no ids may turn up.
pub fn bar(ranking: &Ranking, listed: &Ranking, cleared: &mut Cleared) {
    listed.entries().for_each(|entry| cleared.add(entry));
    for entry in ranking.entries() {
        for twin in 0..twins(ranking, entry) {
            cleared.add(&Entry {
                id: made_up_id(entry, twin),
                ..*entry
            });
        }
    }
}

const fn pace_word(pace: Pace) -> &'static str {
    match pace {
        Pace::Normal => "normal",
        Pace::Brisk => "brisk",
        Pace::Relaxed => "relaxed",
    }
}

/// An entry as the score file has it.
#[derive(Serialize)]
pub struct Listed<'a> {
    name: &'a str,
    score: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    garden: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pace: Option<&'static str>,
    #[serde(skip_serializing_if = "Not::not")]
    won: bool,
    #[serde(skip_serializing_if = "Not::not")]
    cheated: bool,
    /// A string, since many JSON tools round a number of its size.
    id: String,
}

impl<'a> From<&'a Entry> for Listed<'a> {
    fn from(entry: &'a Entry) -> Self {
        let pace = entry.pace.get();
        Self {
            name: entry.name.as_str(),
            score: entry.score,
            garden: (entry.garden != 0).then_some(entry.garden),
            pace: (pace != Pace::Normal).then(|| pace_word(pace)),
            won: entry.won.get(),
            cheated: entry.cheated.get(),
            id: format!("{:016x}", entry.id),
        }
    }
}

pub fn format(ranking: &Ranking) -> String {
    let entries: Vec<_> = ranking.entries().map(Listed::from).collect();
    serde_json::to_string_pretty(&entries).expect("an entry is plain data") + "\n"
}
