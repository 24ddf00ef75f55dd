//! From a replay to its text. Whatever has its usual value is left out.

use super::{HARVESTS, HEADING, ROLES, VERSION, moves};
use crate::base::Spot;
use crate::base::dice::digest;
use crate::game::options::Pace;
use crate::garden::{Garden, Growth, Tile};
use crate::world::replay::{Claims, Leg, Replay};
use crate::world::{Course, Laws, Member, Party, Region, Season, Targets};

const MOVES_IN_A_LINE: usize = 20;

#[must_use]
pub fn write(replay: &Replay) -> String {
    let mut lines = vec![format!("{HEADING} {VERSION}")];
    let remarks = [
        replay.is_cheated().then_some("# With cheats"),
        match Pace::of(&replay.legs[0].course.laws) {
            Pace::Normal => None,
            Pace::Brisk => Some("# At the brisk pace"),
            Pace::Relaxed => Some("# At the relaxed pace"),
        },
    ];
    lines.extend(remarks.into_iter().flatten().map(String::from));
    let Claims { score, frames } = replay.claims;
    lines.extend(score.map(|score| format!("claimed score: {score}")));
    lines.extend(frames.map(|frames| format!("claimed frames: {frames}")));
    let usual = party(&Party::solo(0));
    lines.extend(
        party(&replay.party)
            .into_iter()
            .filter(|it| !usual.contains(it)),
    );
    for leg in &replay.legs {
        lines.push(String::new());
        write_leg(leg, &mut lines);
    }
    lines.join("\n") + "\n"
}

/// Tells these gardens from any others by what is written of their maps and laws, so it outlasts
/// any change of layout. Their names, looks and dice are no part of it.
#[must_use]
pub fn identity(legs: &[Leg]) -> u64 {
    let mut lines = Vec::new();
    for Leg { course, .. } in legs {
        let plain = Course::new(&course.garden, course.laws);
        write_leg(&Leg::new("", &plain), &mut lines);
    }
    digest(lines.join("\n").as_bytes())
}

fn party(party: &Party) -> [String; 8] {
    let each = |spell: fn(Member) -> String| party.members.map(spell).join(" ");
    [
        format!("lives: {}", party.lives),
        format!("score: {}", party.score),
        format!("next extra life: {}", party.next_extra_life),
        format!("cheats: {}", moves::spell_cheats(party.cheats)),
        format!("gardeners: {}", each(|it| ROLES[it.role.index()].into())),
        format!("shares: {}", each(|it| it.score.to_string())),
        format!("seeds: {}", each(|it| it.seeds.to_string())),
        format!("idle: {}", each(|it| it.idle.0.to_string())),
    ]
}

fn write_leg(
    Leg {
        name,
        course,
        moves,
    }: &Leg,
    lines: &mut Vec<String>,
) {
    let edition = Laws::edition(course.laws.edition).unwrap_or(Laws::FIRST_EDITION);
    lines.extend([
        format!("garden: {}", name.replace(char::is_control, " ")),
        format!("edition: {}", edition.edition),
        format!("season: {}", Season::KEYS[course.season.index()]),
        format!("seed: {:016x}", course.seed),
        format!("butterfly: {}", course.butterfly),
    ]);
    let amended = Laws::ALL
        .iter()
        .filter(|law| (law.get)(&course.laws) != (law.get)(&edition));
    lines.extend(amended.map(|law| format!("law {}: {}", law.key, (law.get)(&course.laws))));
    if let Some(region) = course.region {
        lines.push(format!("region: {}", Region::KEYS[region.index()]));
    }
    let Targets { swift, bountiful } = course.targets;
    let targets = [("swift", swift), ("bountiful", bountiful)].into_iter();
    lines.extend(
        targets
            .filter(|it| it.1 > 0)
            .map(|(key, target)| format!("{key}: {target}")),
    );
    if let Some(starts) = course.starts {
        lines.push(format!("starts: {}", starts.map(place).join(" ")));
    }
    if let Some(kind) = course.harvest.kind.get() {
        let dice = u128::from_le_bytes(bytemuck::cast(course.harvest.dice));
        let (kind, windfalls) = (HARVESTS[kind.index()], course.harvest.nuts_to_fall);
        lines.push(format!("harvest: {kind} {windfalls} {dice:032x}"));
    }
    lines.push(format!("map:\n{}", course.garden.to_string().trim_end()));
    let unsigned = course
        .garden
        .spots()
        .filter(|&spot| !is_drawn(&course.garden, spot));
    lines.extend(
        unsigned.map(|spot| format!("tile {}: {:?}", place(spot), course.garden.tile(spot))),
    );
    lines.push("moves:".into());
    lines.extend(
        moves::spell(moves)
            .chunks(MOVES_IN_A_LINE)
            .map(|words| words.join(" ")),
    );
}

/// Whether the map's sign says all of this tile. Buds need no saying: every World marks its own.
fn is_drawn(garden: &Garden, spot: Spot) -> bool {
    let tile = garden.tile(spot);
    if spot == garden.start {
        return tile == Tile::PAVING;
    }
    Tile::from_sign(tile.sign()) == Some(tile) || tile.growth() == Some(Growth::Budding)
}

fn place(spot: Spot) -> String {
    format!("{},{}", spot.x, spot.y)
}
