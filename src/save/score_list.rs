//! A ranking as readable JSON: `[{"name": "Ada", "score": 1110}, …]`.

use std::cmp::Reverse;
use std::ops::Not;

use serde::Serialize;

use super::merging::{free_id, made_up_id};
use super::names;
use crate::base::dice::digest;
use crate::content::scores::{self, Found};
use crate::content::{Document, Value};
use crate::game::RulesMark;
use crate::game::options::Pace;
use crate::game::rankings::{Entry, Ranking};

const MOST_SET_ASIDE: usize = 50;

/// What a score list holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScoreList {
    /// Its ten best entries.
    pub ranking: Ranking,
    /// Those made under other rules. One that has no place now has it again under its own rules.
    pub others: Vec<Entry>,
    /// How many entries it has in all.
    pub count: usize,
    /// How many of its items are not entries.
    pub skipped: usize,
    /// Whether it is only bare numbers, and so may be something else.
    pub is_guessed: bool,
    /// Whether it was written while other rules were loaded.
    pub is_outdated: bool,
}

/// Reads a list, or says why the text is none. A blank text is an empty list. An entry that does
/// not give its rules was made under `unmarked`.
pub fn parse(text: &str, loaded: RulesMark, unmarked: RulesMark) -> Result<ScoreList, String> {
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
    let tally = scores::find(root, &mut |found| {
        let Some(mut entry) = entry(&found, &list.ranking) else {
            list.skipped += 1;
            return;
        };
        let made_under = Some(entry.rules)
            .filter(|it| it.digest() != 0)
            .unwrap_or(unmarked);
        entry.rules = made_under.seen_from(loaded);
        list.is_outdated |= entry.rules.is_other() != is_set(found.record, "other_rules");
        if entry.rules.is_other() && list.others.len() < Ranking::PLACES + MOST_SET_ASIDE {
            list.others.push(entry);
        }
        list.ranking.record(entry);
        list.count += 1;
    });
    let is_empty_object = root.is_object() && root.entries().next().is_none();
    if tally.found == 0 && !is_empty_object {
        return Err("nothing in it has a score".to_owned());
    }
    list.skipped += tally.skipped;
    list.is_guessed = tally.is_guessed;
    Ok(list)
}

fn is_set(record: Value, key: &str) -> bool {
    record.field(key).is_some_and(Value::is_true)
}

fn entry(
    Found {
        name,
        score,
        record,
    }: &Found,
    so_far: &Ranking,
) -> Option<Entry> {
    let text = |key| record.field(key)?.string();
    let name = name.as_deref().unwrap_or_default();
    let score = whole(score.number()?)?;
    let pace =
        text("pace").and_then(|word| Pace::ALL.into_iter().find(|&pace| word == pace_word(pace)));
    let garden = record
        .field("garden")
        .and_then(Value::number)
        .and_then(whole);
    let rules = text("rules").and_then(|digits| u16::from_str_radix(&digits, 16).ok());
    let mut entry = Entry {
        name: names::spelt_out(name),
        score,
        garden: garden
            .and_then(|garden| garden.try_into().ok())
            .unwrap_or(0),
        pace: pace.unwrap_or(Pace::Normal).into(),
        cheated: is_set(*record, "cheated").into(),
        won: is_set(*record, "won").into(),
        rules: RulesMark::from_digest(rules.unwrap_or(0)),
        ..Entry::default()
    };
    let given = match text("id") {
        Some(id) => Some(u64::from_str_radix(&id, 16).unwrap_or_else(|_| digest(id.as_bytes()))),
        None => record
            .field("id")
            .and_then(|id| id.described().parse().ok()),
    };
    // Where each group numbers its entries from 1, the same id is not the same run.
    let is_anothers = |id| {
        let is_numbered = text("id").is_none();
        let differs =
            |held: &Entry| held.name != entry.name || (is_numbered && held.score != score);
        so_far.entries().any(|held| held.id == id && differs(held))
    };
    entry.id = (given.filter(|&id| id != 0 && !is_anothers(id))).unwrap_or_else(|| {
        free_id(so_far, &entry, |twin| {
            made_up_id(names::former(name), score, twin)
        })
    });
    Some(entry)
}

/// A whole number from 0 up. One too large is the largest there is.
fn whole(number: f64) -> Option<u32> {
    (number >= 0.0 && number.fract() == 0.0).then_some(number as u32)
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
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<String>,
    #[serde(skip_serializing_if = "Not::not")]
    other_rules: bool,
    /// A string, since many JSON tools round a number of its size.
    id: String,
}

impl<'a> From<&'a Entry> for Listed<'a> {
    fn from(entry: &'a Entry) -> Self {
        let (pace, rules) = (entry.pace.get(), entry.rules.digest());
        Self {
            name: entry.name.as_str(),
            score: entry.score,
            garden: (entry.garden != 0).then_some(entry.garden),
            pace: (pace != Pace::Normal).then(|| pace_word(pace)),
            won: entry.won.get(),
            cheated: entry.cheated.get(),
            rules: (rules != 0).then(|| format!("{rules:04x}")),
            other_rules: entry.rules.is_other(),
            id: format!("{:016x}", entry.id),
        }
    }
}

/// The ranking, and after it the best of the `others` that have no place in it.
pub fn format(ranking: &Ranking, others: &[Entry]) -> String {
    let has_place = |entry: &&Entry| ranking.entries().any(|held| held.id == entry.id);
    let mut aside: Vec<_> = others.iter().filter(|entry| !has_place(entry)).collect();
    aside.sort_by_key(|entry| Reverse(entry.score));
    aside.truncate(MOST_SET_ASIDE);
    let entries: Vec<_> = ranking.entries().chain(aside).map(Listed::from).collect();
    serde_json::to_string_pretty(&entries).expect("an entry is plain data") + "\n"
}
