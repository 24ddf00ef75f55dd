//! Several gardens in one text, under a heading of their own or simply one after another.

use super::{HEADING, check, is_garden, is_headed, key_and_value, keys, lines, parse};
use super::{refuse_newer, version, whole};
use crate::content::map;
use crate::content::problem::{Fault, Warnings};
use crate::content::span::Span;
use crate::game::Rules;
use crate::game::header::Header;
use crate::game::pack::Pack;

const PACK_HEADING: &str = "hedgebloom pack";
const HOW_TO_BEGIN: &str = "begin each garden with a line such as `garden: Lily Pond`";

pub fn is_pack(text: &str) -> bool {
    is_headed(text, PACK_HEADING) || (is_garden(text) && headings(text).nth(1).is_some())
}

/// The name in a line such as `garden: Lily Pond`, which may stand for a garden's heading.
pub(super) fn short_heading(line: Span) -> Option<String> {
    let (key, name) = key_and_value(line)?;
    let word = key
        .text
        .trim_end_matches(|it: char| it.is_ascii_digit() || it == ' ');
    (word.eq_ignore_ascii_case("garden")).then(|| map::name(name.text))
}

fn headings(text: &str) -> impl Iterator<Item = Span<'_>> {
    let begins = |&line: &Span| version(line, HEADING).is_some() || short_heading(line).is_some();
    lines(whole(text)).filter(begins)
}

/// Reads a text that [`is_pack`], and gives the faults of every garden.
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
    for (number, (&at, end)) in (1..).zip(starts.iter().zip(ends)) {
        let part = Span {
            at,
            text: &text[at..end],
        };
        let parsed = parse(part, common.clone(), warnings);
        match parsed.and_then(|(drawing, picture)| check(drawing, &picture, warnings)) {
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
    if let Some(version) = lines.next().and_then(|it| version(it, PACK_HEADING)) {
        refuse_newer(version, "pack")?;
    }
    for line in lines {
        match key_and_value(line).filter(|(key, _)| !key.text.eq_ignore_ascii_case("map")) {
            Some((key, value)) => {
                faults.extend(keys::set(&mut pack.name, &mut common, key, value, warnings).err());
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
