//! Version 1's state, byte for byte, and its fingerprint of drawn gardens.
//!
//! This file is frozen. It holds only plain numbers, so that no change elsewhere can move a byte.

use bytemuck::{Pod, Zeroable};

use crate::base::Spot as LiveSpot;
use crate::base::dice::seeded_digest;
use crate::garden::{self, Cover, Ground, Growth, Tile, ToolKind};

macro_rules! frozen {
    ($($name:ident = $size:literal { $($field:ident: $kind:ty),+ })+) => {$(
        #[derive(Clone, Copy, Pod, Zeroable)]
        #[repr(C)]
        pub struct $name { $(pub(super) $field: $kind),+ }
        const _: () = assert!(size_of::<$name>() == $size);
    )+};
}

type Spot = [u8; 2];
type Dice = [u8; 16];

frozen! {
    State = 16384 {
        input_hash: u64, keys: u64, pads: [u8; 4], cheats: u8, input_spare: [u8; 3], frame: u32,
        adopted: u8, header_spare: [u8; 3], menu: Menu, soundtrack: Soundtrack, cues: [Cue; 64],
        next_cue: u32, cues_spare: u32, run: Run, play: Play, garden: Garden, rules: Rules,
        rankings: [[u8; 320]; 10], options: [u8; 14], last_name: [u8; 10], spare: [u8; 1368]
    }
    Menu = 48 {
        age: u16, idle: u16, held: u16, repeat: u16, contest: Contest, name: [u8; 10],
        party: [u8; 4], screen: u8, previous: u8, cursor: u8, question: u8, table: u8,
        lower_case: u8, drawing: u8, sequel: u8, spare: [u8; 10]
    }
    Contest = 8 { wins: [u8; 4], skill: u8, five_rounds: u8, empty_places: u8, ended_early: u8 }
    Soundtrack = 32 {
        position: u32, theme: u8, fade: u8, fullness: u8, unpaused: u8, frames_since_pause: u8,
        rain: u8, ear: u8, spare: [u8; 5], tools: [ToolVoice; 4]
    }
    ToolVoice = 4 { sound: u8, presence: u8, nearness: u8, place: u8 }
    Cue = 12 { points: u32, age: u16, spot: Spot, kind: u8, who: u8, detail: u8, spare: u8 }
    Run = 88 {
        id: u64, seed: u64, terms: Terms, score: u32, next_extra_life: u32, garden_number: u16,
        album: u16, contest: Contest, hints: Hints, mode: u8, drawing: u8, lives: u8, outcome: u8,
        together: u8, cheated: u8, chosen_cheats: u8, frontend_cheats: u8, cheat_panel: u8,
        spare: [u8; 11]
    }
    Hints = 8 { due: u16, given: u16, age: u16, showing: u8, spare: u8 }
    Play = 2264 {
        clock: u32, full_clock: u32, time: u32, bonus: u32, dice: Dice, gardeners: [Gardener; 4],
        trails: [Trail; 4], tools: [Tool; 4], brambles: [Bramble; 16], butterfly: Butterfly,
        harvest: Harvest, phase_age: u16, rain: u16, shower: u16, work_left: u16, work_total: u16,
        bells_left: u16, tool_speed: u16, phase: u8, season: u8, broken_in_shower: u8,
        spare: [u8; 19]
    }
    Walker = 6 { spot: Spot, offset: i16, heading: u8, spare: u8 }
    Gardener = 104 {
        score: u32, bot: Bot, walker: Walker, start: Spot, came_from: Spot, flowers: u16,
        condition_age: u16, safe: u16, idle: u16, glance: u16, streak: Streak, role: u8,
        condition: u8, wish: u8, second_wish: u8, seeds: u8, spare: [u8; 7]
    }
    Streak = 4 { steps: u8, sown: u8, trodden: u8, spare: u8 }
    Bot = 64 {
        dice: Dice, seen: [Sighting; 4], noticed: [Sighting; 4], planned_at: Spot,
        until_glance: u8, skill: u8, held: u8, plants_no_brambles: u8, ignores_streak: u8,
        resolve: u8, spare: [u8; 8]
    }
    Sighting = 4 { spot: Spot, heading: u8, look: u8 }
    Trail = 388 { ring: [Footprint; 64], newest: u8, length: u8, unwashed: u8, unbroken: u8 }
    Footprint = 6 { made_at: u16, spot: Spot, heading: u8, sowed: u8 }
    Tool = 32 {
        walker: Walker, porch: Spot, target: Spot, timer: u16, activity_age: u16,
        until_winding: u16, patience: u16, activity: u8, intent: u8, rusty: u8, spare: [u8; 11]
    }
    Bramble = 4 { spot: Spot, left: u16 }
    Butterfly = 12 { walker: Walker, left: u16, visits: u8, species: u8, spare: [u8; 2] }
    Harvest = 24 {
        dice: Dice, until_windfall: u16, kind: u8, gathered: u8, nuts_to_fall: u8, spare: [u8; 3]
    }
    Garden = 6912 {
        width: u8, height: u8, start: Spot, sheds: [Spot; 4], at_work: [u8; 4], spare: [u8; 7],
        tiles: [[u8; 83]; 83]
    }
    Rules = 1640 {
        levels_fingerprint: u64, map_fingerprint: u64, terms: Terms, levels: [Level; 99],
        level_count: u8, emblem: [u8; 2], spare: [u8; 13]
    }
    Terms = 24 {
        points_per_soil: u32, points_per_bell: u32, points_per_tool: u32, rain: u16, rebuild: u16,
        gardener_speed: u16, tool_speed: u16, rusty_percent: u8, lives: u8, flat_tool_points: u8,
        spare: u8
    }
    Level = 16 {
        seed: u32, soil: u16, tool_speed: u16, clock_seconds: u16, width: u8, height: u8,
        tools: u8, drawing: u8, spare: [u8; 2]
    }
}

impl Garden {
    /// A tile's low four bits are its kind, and the high four what it carries.
    pub(super) fn tile(&self, spot: LiveSpot) -> Tile {
        let byte = self.tiles[usize::from(spot.y)][usize::from(spot.x)];
        let (detail, tool) = (byte >> 4, usize::from(byte >> 4) % 4);
        let growth = *Growth::ALL
            .get(usize::from(detail))
            .unwrap_or(&Growth::Plain);
        match byte & 15 {
            1 => Tile::hedge(growth),
            2 => Tile::topiary(growth),
            3 => Tile::GATE,
            4 => Tile::PAVING,
            5 => Tile::SOIL,
            6 => Tile::flower(detail & 3),
            7 => Tile::BELL,
            8 => Tile::RUNG_BELL,
            9 => Tile::shed(ToolKind::FIRST_FOUR[tool], self.at_work[tool] != 0),
            10 => Tile::crop(detail),
            _ => Tile::OUTSIDE,
        }
    }

    /// As near as version 1 can hold a drawn garden.
    fn of(garden: &garden::Garden) -> Box<Self> {
        let mut old: Box<Self> = bytemuck::zeroed_box();
        (old.width, old.height) = (garden.width(), garden.height());
        old.start = [garden.start.x, garden.start.y];
        for spot in garden.spots() {
            let tile = garden.tile(spot);
            let (kind, detail) = match (tile.tenant(), tile.ground(), tile.cover()) {
                (Some((tool, at_work)), ..) => {
                    let slot = tool.index() % 4;
                    (old.sheds[slot], old.at_work[slot]) = ([spot.x, spot.y], at_work.into());
                    (9, slot as u8)
                }
                (_, Ground::Hedge, _) => (1, tile.ground_detail()),
                (_, Ground::Topiary, _) => (2, tile.ground_detail()),
                (_, Ground::Gate, _) => (3, 0),
                (_, Ground::Paving, Cover::Soil) => (5, 0),
                (_, Ground::Paving, Cover::Bell) => (7, 0),
                (_, Ground::Paving, _) => (4, 0),
                _ => (0, 0),
            };
            old.tiles[usize::from(spot.y)][usize::from(spot.x)] = kind | detail << 4;
        }
        old
    }
}

/// Folds a drawn garden into a running fingerprint, which is never 0 after that.
///
/// It is the hash of the garden in version 1's layout, so states of every version agree on it.
/// Only a garden that the layout cannot hold has its tiles' ids folded in as well.
pub fn fingerprint(hash: u64, garden: &garden::Garden) -> u64 {
    let old = Garden::of(garden);
    let hash = seeded_digest(bytemuck::bytes_of(&*old), hash);
    if garden
        .spots()
        .all(|spot| old.tile(spot) == garden.tile(spot))
    {
        hash.max(1)
    } else {
        seeded_digest(garden.used_bytes(), hash).max(1)
    }
}
