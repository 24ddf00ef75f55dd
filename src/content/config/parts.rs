//! The key `parts`: the things and further tools that generated gardens have.

use super::fields::Fields;
use super::keys::Key;
use crate::content::text::printable;
use crate::game::rules::Edition;
use crate::garden::{Part, Parts};

/// A list of names, or one string of them.
pub fn read(fields: &mut Fields, edition: Edition) -> Option<Parts> {
    let value = fields.value(Key::Parts)?;
    if edition == Edition::First {
        fields.warn(Key::Parts, "is ignored without \"edition\": 2");
        return None;
    }
    let items = value.items().map(|item| item.string());
    let texts = if value.is_list() {
        items.collect()
    } else {
        value.string().map(|text| vec![text])
    };
    let texts = texts.or_else(|| fields.reject(Key::Parts, "a list of names, or \"all\""))?;
    let (mut parts, mut unknown) = (Parts::NONE, Vec::new());
    for name in texts.iter().flat_map(|text| text.split(',')).map(str::trim) {
        // "Seed pod" and "cold frame" are known by their last words.
        let word = name.rsplit([' ', '_', '-']).next().unwrap_or(name);
        let singular = word.strip_suffix('s').unwrap_or(word);
        let is_named = |part: &Part| {
            [part.name(), "all"]
                .iter()
                .any(|it| it.eq_ignore_ascii_case(word) || it.eq_ignore_ascii_case(singular))
        };
        let named = Parts::all().iter().filter(is_named);
        if named.clone().next().is_none() && !matches!(word, "" | "none") {
            unknown.push(name);
        }
        parts = parts.iter().chain(named).collect();
    }
    if !unknown.is_empty() {
        let names: Vec<_> = Parts::all().iter().map(Part::key).collect();
        fields.warn(
            Key::Parts,
            &format!(
                "has no part called {}; there are: {}",
                printable(&unknown.join(" or "), 60),
                names.join(", ")
            ),
        );
    }
    Some(parts)
}
