//! Several gardens in one text, under a heading of their own or simply one after another.

use super::keys::Keys;
use super::{check, key_and_value, lines, parse, refuse_newer, slips, version, whole};
use crate::content::map;
use crate::content::problem::{Fault, Warnings};
use crate::content::span::Span;
use crate::game::Rules;
use crate::game::header::Header;
use crate::game::pack::Pack;

pub(super) const HEADING: &str = "hedgebloom pack";
const HOW_TO_BEGIN: &str = "begin each garden with a line such as `garden: Lily Pond`";

/// The name in a line such as `garden: Lily Pond`, which may stand for a garden's heading.
pub fn short_heading(line: Span) -> Option<String> {
    let (key, name) = key_and_value(line)?;
    let word = key
        .text
        .trim_end_matches(|it: char| it.is_ascii_digit() || it == ' ');
    (word.eq_ignore_ascii_case("garden")).then(|| map::name(name.text))
}

pub(super) fn headings(text: &str) -> impl Iterator<Item = Span<'_>> {
    let begins =
        |&line: &Span| version(line, super::HEADING).is_some() || short_heading(line).is_some();
    lines(whole(text)).filter(begins)
}

/// Reads a text that is headed as a pack, and gives the faults of every garden.
pub fn read(text: &str, warnings: &mut Warnings) -> Result<Pack, Vec<Fault>> {
    let most = Rules::MOST_LEVELS;
    let starts: Vec<_> = headings(text).take(most + 1).map(|it| it.at).collect();
    if let Some(&extra) = starts.get(most) {
        let cause = format!("there are more than {most} gardens, which is the most");
        return Err(Fault::past_limit(extra, cause).into());
    }
    let preface = &text[..starts.first().map_or(text.len(), |&first| first)];
    let (mut pack, mut faults) = (Pack::default(), Vec::new());
    let common = read_preface(preface, &mut pack, &mut faults, warnings)?;
    if starts.is_empty() {
        let cause = format!("this pack has no gardens: {HOW_TO_BEGIN}");
        faults.push(Fault::new(text.trim_end().len(), cause));
    }

    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    let parse_part = |(&at, end): (&usize, usize)| {
        let part = Span {
            at,
            text: &text[at..end],
        };
        if end < text.len() {
            slips::warn_of_keys_above_heading(part, warnings);
        }
        parse(slips::without_rule(part), common.clone(), warnings)
    };
    let parsed: Vec<_> = starts.iter().zip(ends).map(parse_part).collect();
    // Walking through the gardens is the slow part, and a file past a limit is refused without it.
    let is_too_large =
        (parsed.iter().filter_map(|it| it.as_ref().err()).flatten()).any(Fault::is_past_limit);
    for (number, parsed) in (1..).zip(parsed) {
        let checked = match parsed {
            Ok(_) if is_too_large => continue,
            Ok((drawing, picture)) => check(drawing, &picture, warnings),
            Err(own) => Err(own),
        };
        match checked {
            Ok(drawing) => pack.gardens.push(drawing),
            Err(own) => {
                let garden = format!("garden {number}");
                faults.extend(own.into_iter().map(|fault| fault.within(&garden)));
            }
        }
    }
    if faults.is_empty() {
        Ok(pack)
    } else {
        Err(faults)
    }
}

/// Names the pack, and gives the header that its gardens start from.
fn read_preface(
    preface: &str,
    pack: &mut Pack,
    faults: &mut Vec<Fault>,
    warnings: &mut Warnings,
) -> Result<Header, Fault> {
    let (mut lines, mut common) = (lines(whole(preface)), Header::default());
    if let Some(version) = lines.next().and_then(|it| version(it, HEADING)) {
        refuse_newer(version, "pack")?;
    }
    let mut keys = Keys::of(&mut pack.name, &mut common);
    for line in lines {
        match key_and_value(line).filter(|(key, _)| !key.text.eq_ignore_ascii_case("map")) {
            Some((key, value)) => {
                faults.extend(keys.set(key, value, warnings).err());
            }
            None => {
                faults.push(line.fault(format!("this line is in no garden: {HOW_TO_BEGIN}")));
                break;
            }
        }
        if faults.len() >= super::MOST_FAULTS {
            break;
        }
    }
    pack.author.clone_from(&common.author);
    pack.names = std::mem::take(&mut common.names);
    Ok(common)
}
