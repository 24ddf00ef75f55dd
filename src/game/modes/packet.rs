//! Seed packets: a number gives everyone the same three gardens, each against the clock.
//!
//! A released packet never changes, so nothing here may come from a config, and
//! `tests/recorded/packets.txt` pins a hundred.

use bytemuck::{Pod, Zeroable};

use super::Referee;
use crate::base::Flag;
use crate::base::dice::stir;
use crate::base::units::FRAMES_PER_SECOND;
use crate::game::hints::Hint;
use crate::game::options::Pace;
use crate::garden::{Cover, Emblem, Ground, Part, Parts, Plan, ToolKind, generate};
use crate::world::butterfly::SPECIES;
use crate::world::{Course, Laws, Region, World};

pub const GARDENS: u16 = 3;
pub const DIGITS: u8 = 8;
/// One more than the highest number.
pub const COUNT: u32 = 10_u32.pow(DIGITS as u32);

/// Named one by one, so that a kind which is added later changes no packet.
const THINGS: [Part; 12] = [
    Part::Cover(Cover::Pod),
    Part::Ground(Ground::Wicket),
    Part::Ground(Ground::Rill),
    Part::Ground(Ground::Stone),
    Part::Cover(Cover::Grass),
    Part::Ground(Ground::Gravel),
    Part::Ground(Ground::Frame),
    Part::Ground(Ground::Sprinkler),
    Part::Ground(Ground::Arbour),
    Part::Ground(Ground::Bridge),
    Part::Ground(Ground::Ice),
    Part::Cover(Cover::Drift),
];
const TOOLS: [Part; 4] = [
    Part::Tool(ToolKind::Hose),
    Part::Tool(ToolKind::Roller),
    Part::Tool(ToolKind::Blower),
    Part::Tool(ToolKind::Dibber),
];

/// For each garden: its size in cells, its corner tools, its kinds of thing and of further tool,
/// and its seconds.
const PLOTS: [([u8; 2], u8, usize, usize, u32); GARDENS as usize] = [
    ([9, 8], 2, 1, 0, 70),
    ([11, 8], 3, 2, 1, 85),
    ([12, 9], 4, 3, 1, 100),
];

/// A try at a packet, and what each of its gardens has come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Sowing {
    pub number: u32,
    pub points: [u32; GARDENS as usize],
    pub percent_sown: [u8; GARDENS as usize],
    spare: [u8; 5],
}

impl Sowing {
    /// The garden with this number has just ended.
    pub(super) fn note(&mut self, garden_number: u16, world: &World) {
        let place = place(garden_number);
        let before = self.points[..place].iter().copied();
        self.points[place] = before.fold(world.score, u32::saturating_sub);
        let sown = u32::from(world.work_total.saturating_sub(world.work_left));
        self.percent_sown[place] = (100 * sown / u32::from(world.work_total.max(1))) as u8;
    }
}

fn place(garden_number: u16) -> usize {
    usize::from(garden_number.clamp(1, GARDENS) - 1)
}

/// The garden with this number, from 1, of packet `number`.
pub fn course(number: u32, garden_number: u16, pace: Pace) -> Course {
    let place = place(garden_number);
    let ([width, height], tools, things, further_tools, seconds) = PLOTS[place];
    let (packet, seed) = (
        stir(number.into(), 0),
        stir(number.into(), 1 + place as u64),
    );
    let things = Parts::from_iter(THINGS).some(seed, things);
    let further_tools = Parts::from_iter(TOOLS).some(seed, further_tools);
    let plan = Plan {
        seed,
        width,
        height,
        soil: 0,
        tools,
        symmetric: false,
        emblem: Emblem::NONE,
        basket: true,
        parts: things.iter().chain(further_tools.iter()).collect(),
    };
    // Every try comes to the end, in a time that fits the tape.
    let laws = Laws {
        clock: seconds * FRAMES_PER_SECOND,
        clock_ends_garden: Flag::ON,
        catches_are_free: Flag::ON,
        points_per_second_left: 100,
        ..Laws::SECOND_EDITION
    };
    let region = Region::ALL[((packet % 6) as usize + 2 * place) % 6];
    // Field by field: a second copy of the garden would be too much for a small stack.
    Course {
        laws: pace.applied_to(laws),
        seed,
        starts: None,
        butterfly: (seed % u64::from(SPECIES)) as u8,
        harvest: Zeroable::zeroed(),
        season: region.season(),
        region: Some(region),
        targets: Zeroable::zeroed(),
        garden: generate(&plan),
    }
}

/// What a replay calls it.
pub fn name(number: u32, garden_number: u16) -> String {
    match garden_number {
        ..=1 => format!("Packet {number}"),
        _ => format!("Packet {number}, garden {garden_number}"),
    }
}

/// A packet may be where a thing is first met.
pub(super) fn plan_lesson(referee: &mut Referee) {
    let (garden, hints) = (&referee.world.garden, &mut referee.run.hints);
    for part in garden.parts().filter(|part| !part.is_basic()) {
        hints.teach(Hint::About(part));
    }
    hints.suit(garden);
}
