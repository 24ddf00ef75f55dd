//! Finds the entries of a score list, in whatever shape a program has saved it.

use std::borrow::Cow;

use super::config::is_about_the_game;
use super::json::Value;

/// Keys are compared by their letters alone. The likeliest come first.
const NAME_KEYS: &str =
    "name playername nameplayer username player user nickname nick pseudo initials nom nombre nome";
const SCORE_KEYS: &str =
    "score points highscore bestscore playerscore scoreplayer finalscore totalscore best pts value";
/// A key with one of these in it holds entries, and is nobody's name.
const LIST_WORDS: &str = "score leader rank best top10 topten entries records results players";
/// Under one of these, a list of names outweighs whatever stands beside it.
const LIST_KEYS: &str = "scores highscores leaderboard ranking rankings entries records players";
/// Groups of entries that could pass for people.
const GROUPS: &str = "easy normal medium hard classic";
/// Numbers that are kept beside the entries.
const ASIDES: &str = "version count total size capacity date timestamp updated";

/// Enough to tell a config by. Weighing a key's words is slow.
const KEYS_WEIGHED: usize = 30;

/// What may be an entry: its score has yet to be checked.
pub struct Found<'a> {
    /// `None` if it is missing or null.
    pub name: Option<Cow<'a, str>>,
    pub score: Value<'a>,
    /// What it was found in, which may have more keys.
    pub record: Value<'a>,
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// Entries, and lists that are plainly for entries but empty.
    pub found: usize,
    /// Items of a list that hold no entry.
    pub skipped: usize,
    /// Whether the entries are bare numbers, which anything could be.
    pub is_guessed: bool,
}

/// Hands each entry to `take`. Bare numbers count only where there is nothing surer.
pub fn find<'a>(root: Value<'a>, take: &mut dyn FnMut(Found<'a>)) -> Tally {
    let mut search = Search {
        take,
        takes_numbers: false,
    };
    let sure = search.within(root, None, true);
    if sure.found > 0 {
        return sure;
    }
    search.takes_numbers = true;
    Tally {
        is_guessed: true,
        ..search.within(root, None, false)
    }
}

/// Whether a file that was loaded as a game is a score list instead.
pub fn is_list(root: Value, file_name: &str) -> bool {
    let mut has_names = false;
    let tally = find(root, &mut |entry| has_names |= entry.name.is_some());
    let is_called_one = is_for_entries(file_name)
        || root
            .entries()
            .any(|(key, value)| is_for_entries(&text(key)) && is_container(value));
    // A config's fruits may have names and points too.
    let is_called_config = file_name.to_ascii_lowercase().contains("config");
    let has_people = has_names && !tally.is_guessed && !is_called_config;
    tally.found > 0 && (root.is_list() || is_called_one || has_people)
}

struct Search<'a, 't> {
    take: &'t mut dyn FnMut(Found<'a>),
    takes_numbers: bool,
}

impl<'a> Search<'a, '_> {
    /// `owner` names what has no name of its own. With `is_for_entries`, it is known to be a list of them.
    fn within(
        &mut self,
        value: Value<'a>,
        owner: Option<Value<'a>>,
        is_for_entries: bool,
    ) -> Tally {
        if value.is_object() {
            return self.object(value, owner);
        }
        if let Some((name, score)) = pair(value, is_ranked([value].into_iter())) {
            return self.entry(Some(name), score, value);
        }
        let is_empty = is_for_entries && value.is_list() && value.items().next().is_none();
        let mut tally = Tally {
            found: is_empty.into(),
            ..Tally::default()
        };
        let is_ranked = is_ranked(value.items());
        for item in value.items() {
            let is_bare = self.takes_numbers
                && (is_for_entries || owner.is_some())
                && item.number().is_some();
            let inner = if is_bare {
                self.entry(owner, item, item)
            } else if let Some((name, score)) = pair(item, is_ranked) {
                self.entry(Some(name), score, item)
            } else {
                self.within(item, owner, false)
            };
            tally.found += inner.found;
            tally.skipped += if inner.found == 0 { 1 } else { inner.skipped };
        }
        tally
    }

    fn object(&mut self, object: Value<'a>, owner: Option<Value<'a>>) -> Tally {
        let name = field(object, NAME_KEYS).and_then(|name| {
            if name.is_object() {
                field(name, NAME_KEYS)
            } else {
                Some(name)
            }
        });
        let is_wrapper = field(object, LIST_KEYS).is_some_and(|list| {
            let is_named = |item| has_name(item) || pair(item, false).is_some();
            let is_keyed = list.entries().take(1).any(|it| is_person(&text(it.0)));
            list.items().take(1).any(is_named) || (is_keyed && name.is_none())
        });
        let score = field(object, SCORE_KEYS).filter(|&it| !is_container(it) && !is_wrapper);
        // In `{"Nick": 30}`, the key is the name.
        let is_score =
            |name: Value| score.is_none() && !name.is_string() && name.number().is_some();
        let name = name.filter(|&name| !is_wrapper && !is_score(name));
        if let (Some(_), Some(score)) = (name, score) {
            return self.entry(name, score, object);
        }
        if let Some((names, scores)) = columns(object) {
            let rows = scores.items().zip(names.items());
            let found = rows.map(|(score, name)| self.entry(Some(name), score, score).found);
            return Tally {
                found: found.sum(),
                ..Tally::default()
            };
        }
        let is_config = object
            .entries()
            .take(KEYS_WEIGHED)
            .all(|(key, _)| is_setting(&text(key)));
        let numbers = object.entries().filter(|(_, it)| it.number().is_some());
        // Of several numbers under one name, any could be the score.
        let is_clear = matches!((numbers.take(2).count(), name), (1, _) | (2, None));
        let is_keyed_by_name = self.takes_numbers && is_clear && !is_config && !is_wrapper;
        let mut tally = Tally::default();
        for (key, value) in object.entries() {
            let word = text(key);
            let is_for_entries = is_for_entries(&word);
            let is_name = !is_for_entries && word.contains(char::is_alphabetic);
            let keyed = name.or(is_name.then_some(key));
            let inner = if is_container(value) {
                // A list of records under a key is a group, such as a level's, more often than a player's.
                let is_own = is_person(&word) && !value.items().any(has_name);
                let is_group = value.is_list() && !self.takes_numbers && !is_own;
                self.within(value, if is_group { name } else { keyed }, is_for_entries)
            } else if is_keyed_by_name && !is_any(&word, ASIDES) {
                self.entry(keyed, value, value)
            } else {
                continue;
            };
            if inner.found > 0 {
                tally.found += inner.found;
                tally.skipped += inner.skipped;
            }
        }
        match score {
            Some(score) if tally.found == 0 => self.entry(owner, score, object),
            _ => tally,
        }
    }

    fn entry(&mut self, name: Option<Value<'a>>, score: Value<'a>, record: Value<'a>) -> Tally {
        let name = name
            .filter(|name| name.is_string() || name.number().is_some())
            .map(text);
        (self.take)(Found {
            name,
            score,
            record,
        });
        Tally {
            found: 1,
            ..Tally::default()
        }
    }
}

/// The two lists of `{"names": ["Ada"], "scores": [900]}`.
fn columns(object: Value) -> Option<(Value, Value)> {
    let names = field(object, "names players playernames")?;
    let scores = field(object, "scores points highscores")?;
    let is_paired = names.items().count() == scores.items().count();
    let has_names = names.items().any(Value::is_string);
    let has_numbers = scores.items().next().and_then(Value::number).is_some();
    (is_paired && has_names && has_numbers).then_some((names, scores))
}

fn is_container(value: Value) -> bool {
    value.is_list() || value.is_object()
}

fn is_capitalised(key: &str) -> bool {
    key.starts_with(char::is_uppercase) && key.contains(char::is_lowercase)
}

fn is_person(key: &str) -> bool {
    is_capitalised(key) && !key.contains(char::is_numeric) && !is_any(key, GROUPS)
}

fn has_name(record: Value) -> bool {
    field(record, NAME_KEYS).is_some()
}

/// Whether a key is more like a config's than like a player's name.
fn is_setting(key: &str) -> bool {
    !is_capitalised(key) && !key.contains(char::is_numeric) && is_about_the_game(key)
}

/// Whether rows such as `[1, "Ada", 900]` begin with a rank, and not with the score.
fn is_ranked<'a>(rows: impl Iterator<Item = Value<'a>>) -> bool {
    let (mut count, mut highest) = (0, [0.0_f64; 2]);
    for row in rows {
        let number = |place| row.items().nth(place).and_then(Value::number);
        if let (Some(first), Some(third)) = (number(0), number(2)) {
            count += 1;
            highest = [highest[0].max(first), highest[1].max(third)];
        }
    }
    // A third number that is smaller is a level, and one that is huge is a date.
    let [first, third] = highest;
    count > 0 && first <= count.max(100).into() && (first..1e9).contains(&third)
}

/// The name and score of `["Ada", 900]`, `[900, "Ada"]` or, with a rank, `[1, "Ada", 900]`,
/// whatever follows them.
fn pair(list: Value, is_ranked: bool) -> Option<(Value, Value)> {
    let mut items = list.items();
    let (first, second) = (items.next()?, items.next()?);
    let is_name = |it: Value| it.is_string() || it.is_null();
    let fits = |&(name, score): &(Value, Value)| is_name(name) && score.number().is_some();
    let beside = items.next().filter(|_| is_ranked).unwrap_or(first);
    [(first, second), (second, beside)].into_iter().find(fits)
}

/// The value of the likeliest of `keys`. As in a config, the last of a repeated key counts.
fn field<'a>(object: Value<'a>, keys: &str) -> Option<Value<'a>> {
    let ranked = object.entries().filter_map(|(key, value)| {
        let key = text(key);
        let rank = keys
            .split(' ')
            .position(|known| letters(&key).eq(known.chars()))?;
        Some((std::cmp::Reverse(rank), value))
    });
    ranked.max_by_key(|&(rank, _)| rank).map(|(_, value)| value)
}

fn text(value: Value) -> Cow<str> {
    value.string().unwrap_or_else(|| value.described().into())
}

fn letters(key: &str) -> impl Iterator<Item = char> {
    key.chars()
        .filter(|it| it.is_alphanumeric())
        .map(|it| it.to_ascii_lowercase())
}

fn is_any(key: &str, words: &str) -> bool {
    words.split(' ').any(|word| letters(key).eq(word.chars()))
}

fn is_for_entries(key: &str) -> bool {
    let key: String = letters(key).collect();
    LIST_WORDS
        .split(' ')
        .any(|word| key.starts_with(word) || (key.contains(word) && word == "score"))
}
