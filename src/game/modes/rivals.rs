//! Rivals: rounds in which players and bots race to own the most flowers.

use bytemuck::{Pod, Zeroable};

use super::Referee;
use crate::base::dice::stir;
use crate::base::units::FRAMES_PER_SECOND;
use crate::base::{Flag, Spot, Stored};
use crate::bots::Skill;
use crate::game::run::{Outcome, Run};
use crate::game::{Drawing, Drawings};
use crate::garden::{Distances, Emblem, Mover, Plan, Tile, generate};
use crate::world::{Course, GARDENERS, Laws, Party, Role, Season, World};

const KINDS_OF_PART: usize = 2;
const ROUND: u32 = 60 * FRAMES_PER_SECOND;
/// `Run::drawing` for the first of the Shed's gardens. Anything less is a new maze each round.
pub const FIRST_DRAWN: u8 = 128;
const CELLS: (u8, u8) = (15, 11);
/// In tiles, on a ring round the middle. Players 1 and 2 face each other across it.
const STARTS: [Spot; GARDENERS] = [
    Spot::new(9, 7),
    Spot::new(21, 15),
    Spot::new(21, 7),
    Spot::new(9, 15),
];

/// A match's set-up and standing. All zero is best of three, with four places and steady bots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Contest {
    /// Rounds won; a tie counts for all who share it.
    pub wins: [u8; GARDENERS],
    pub skill: Stored<Skill>,
    pub(in crate::game) five_rounds: Flag,
    pub(in crate::game) empty_places: u8,
    pub(in crate::game) ended_early: Flag,
}

impl Contest {
    pub const fn best_of(self) -> u8 {
        if self.five_rounds.get() { 5 } else { 3 }
    }

    /// How many gardeners take part, unless more players than that have joined.
    pub const fn places(self) -> usize {
        GARDENERS - self.empty_places as usize % (GARDENERS - 1)
    }
}

impl Run {
    /// Whether this gardener has won the most rounds, alone or not.
    pub fn leads_match(&self, world: &World, who: usize) -> bool {
        let wins = self.contest.wins;
        world
            .present()
            .any(|(number, _)| number == who && wins.iter().max() == Some(&wins[number]))
    }

    /// Meaningful once a round has been judged.
    pub fn is_match_over(&self) -> bool {
        let contest = self.contest;
        contest.ended_early.get()
            || self.garden_number >= contest.best_of().into()
            || contest
                .wins
                .iter()
                .any(|&wins| wins > contest.best_of() / 2)
    }
}

/// Bots take the places that no player has.
pub(super) fn prepare(run: &mut Run, party: &mut Party, chosen: Contest) {
    run.contest = Contest {
        wins: [0; GARDENERS],
        ended_early: Flag::OFF,
        ..chosen
    };
    let is_taken = |role| role != Role::Absent;
    let taken = party.members.iter().filter(|it| is_taken(it.role)).count();
    let empty = party.members.iter_mut().filter(|it| !is_taken(it.role));
    for member in empty.take(chosen.places().saturating_sub(taken)) {
        member.role = Role::Bot;
    }
}

pub const fn laws(laws: Laws) -> Laws {
    Laws {
        clock: ROUND,
        clock_ends_garden: Flag::ON,
        // The round ends with the soil; its bells are only for the rain.
        bells_are_optional: Flag::ON,
        catches_are_free: Flag::ON,
        blossom_takes_ring: Flag::ON,
        charge_cuts_flowers: Flag::ON,
        is_contest: Flag::ON,
        ..laws
    }
}

pub(super) fn course(referee: &Referee) -> Course {
    let (round, seed) = (referee.run.garden_number, referee.run.seed);
    // Each round moves everyone on one corner, by flipping across the garden one way or both.
    let turn = (seed as usize).wrapping_add(round.into()) % GARDENERS;
    if let Some(drawing) = drawn(referee.run.drawing, referee.drawings) {
        return drawn_course(drawing, turn, laws(referee.laws()));
    }
    let (garden_seed, edition) = (
        stir(seed, round.into()),
        referee.options.edition(referee.rules),
    );
    let mut garden = generate(&Plan {
        seed: garden_seed,
        width: CELLS.0,
        height: CELLS.1,
        soil: 0,
        tools: 4,
        symmetric: referee.options.symmetric(),
        emblem: Emblem::NONE,
        basket: false,
        parts: edition.some_of(referee.rules.parts, garden_seed, KINDS_OF_PART),
    });
    for start in STARTS {
        if garden.tile(start).parts().next().is_some() {
            garden.set(start, Tile::SOIL);
        }
    }
    Course {
        season: Season::Winter.cycled(round.into()),
        starts: Some(std::array::from_fn(|who| STARTS[who ^ turn])),
        ..Course::new(&garden, laws(referee.laws()))
    }
}

/// The Shed's garden that `choice` stands for, if it is not a new maze.
pub fn drawn(choice: u8, drawings: &Drawings) -> Option<&Drawing> {
    drawings
        .shed
        .get(usize::from(choice.checked_sub(FIRST_DRAWN)?))
}

/// The rivals start on the bare soil that is nearest to its start.
fn drawn_course(drawing: &Drawing, turn: usize, laws: Laws) -> Course {
    let garden = &*drawing.garden;
    let distances = Distances::from(garden, garden.start, Mover::Patient);
    let mut starts = [garden.start; GARDENERS];
    for who in 0..GARDENERS {
        let free = garden
            .find(Tile::SOIL)
            .filter(|spot| !starts.contains(spot));
        let nearest = free.min_by_key(|&spot| distances.to(spot).unwrap_or(u16::MAX));
        starts[who ^ turn] = nearest.unwrap_or(garden.start);
    }
    let mut course = Course::new(garden, laws);
    if let Some(header) = &drawing.header {
        (course.season, course.region) = header.scenery.dress();
        course.laws.gardener_speed = header.gardener_speed;
        course.laws.tool_speed = header.tool_speed;
    }
    course.starts = Some(starts);
    course
}

pub(super) fn judge_round(run: &mut Run, world: &World) {
    for (who, wins) in run.contest.wins.iter_mut().enumerate() {
        *wins = wins.saturating_add(world.leads(who).into());
    }
}

/// A cheat ends the match: in player 1's favour if she won, or else in her best rival's.
pub(in crate::game) fn concede(run: &mut Run, world: &World) {
    let wins = &mut run.contest.wins;
    let rivals = world.present().skip(1).map(|(who, _)| who);
    let winner = rivals
        .max_by_key(|&who| wins[who])
        .filter(|_| run.outcome.get() == Outcome::Lost)
        .unwrap_or(0);
    wins[winner] = wins.iter().max().map_or(1, |most| most.saturating_add(1));
    run.contest.ended_early.set(true);
}
