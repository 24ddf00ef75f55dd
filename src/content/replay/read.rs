//! From lines to a party and its gardens.

use super::course::Draft;
use super::moves::{self, Reader};
use super::{HEADING, MOST_GARDENS, ROLES, Span, VERSION};
use crate::base::Frames;
use crate::content::problem::Fault;
use crate::world::replay::{Claims, Replay};
use crate::world::{GARDENERS, Party, Role};

/// What a line without a key is.
#[derive(Clone, Copy)]
enum Block {
    Nothing,
    Map,
    Moves,
}

pub(super) fn read(text: &str) -> Result<Replay, Fault> {
    let whole = Span { at: 0, text };
    let mut lines = (text.lines().map(|line| whole.narrowed(line)))
        .filter(|line| !line.text.is_empty() && !line.text.starts_with('#'));
    let heading = lines.next().unwrap_or(whole);
    let version = heading.narrowed(heading.text.get(HEADING.len()..).unwrap_or(heading.text));
    if version.number(1, u32::MAX)? > VERSION {
        return Err(version.fault("this replay is from a newer Hedgebloom"));
    }

    let (mut party, mut legs, mut claims) = (Party::solo(3), Vec::new(), Claims::default());
    let (mut draft, mut block, mut reader) = (None::<Draft>, Block::Nothing, Reader::default());
    for line in lines {
        let Some((key, value)) = line.text.split_once(':') else {
            match (block, &mut draft) {
                (Block::Map, Some(draft)) => draft.add_row(line)?,
                (Block::Moves, Some(draft)) => reader.read(line, &mut draft.moves)?,
                _ => return Err(line.fault("this line needs a key and a colon, as in `lives: 3`")),
            }
            continue;
        };
        let (key, value) = (line.narrowed(key), line.narrowed(value));
        block = Block::Nothing;
        match (&*key.text.to_ascii_lowercase(), &mut draft) {
            ("garden", _) => {
                legs.extend(
                    draft
                        .replace(Draft::new(value))
                        .map(Draft::finish)
                        .transpose()?,
                );
                if legs.len() == MOST_GARDENS {
                    return Err(key.fault(format!("a replay has at most {MOST_GARDENS} gardens")));
                }
                reader.begin_garden();
            }
            ("map", Some(_)) if value.text.is_empty() => block = Block::Map,
            ("moves", Some(draft)) => {
                block = Block::Moves;
                reader.read(value, &mut draft.moves)?;
            }
            ("claimed score", _) => claims.score = Some(value.number(0, u32::MAX)?),
            ("claimed frames", _) => claims.frames = Some(value.number(0, u32::MAX)?),
            (_, Some(draft)) => draft.set(key, value)?,
            (name, None) => set(&mut party, name, key, value)?,
        }
    }
    let last = draft.ok_or_else(|| {
        heading.fault("this replay has no line `garden:`, so it is empty or cut short")
    })?;
    legs.push(last.finish()?);
    Ok(Replay {
        party,
        legs,
        claims,
    })
}

fn set(party: &mut Party, name: &str, key: Span, value: Span) -> Result<(), Fault> {
    match name {
        "lives" => party.lives = value.number(1, u8::MAX.into())? as u8,
        "score" => party.score = value.number(0, u32::MAX)?,
        "next extra life" => party.next_extra_life = value.number(0, u32::MAX)?,
        "cheats" => party.cheats = moves::read_cheats(value)?,
        "gardeners" | "shares" | "seeds" | "idle" => {
            for (member, word) in party.members.iter_mut().zip(value.split::<GARDENERS>()?) {
                match name {
                    "gardeners" => member.role = Role::ALL[word.choice(&ROLES)?],
                    "shares" => member.score = word.number(0, u32::MAX)?,
                    "seeds" => member.seeds = word.number(0, u8::MAX.into())? as u8,
                    _ => member.idle = Frames(word.number(0, u16::MAX.into())? as u16),
                }
            }
        }
        _ => {
            return Err(
                key.fault("a party has no such key; a garden's go after its line `garden:`")
            );
        }
    }
    Ok(())
}
