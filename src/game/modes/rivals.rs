//! Rivals: rounds in which players and bots race to own the most flowers.

use bytemuck::{Pod, Zeroable};

use crate::game::bots::Skill;
use crate::game::dice::stir;
use crate::game::garden::{Emblem, Plan, generate};
use crate::game::play::{Season, Weather, sowing};
use crate::game::run::Outcome;
use crate::game::screens::{self, Screen};
use crate::game::units::FRAMES_PER_SECOND;
use crate::game::{CueKind, Flag, GARDENERS, Spot, State, Stored};

const ROUND: u32 = 60 * FRAMES_PER_SECOND;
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
    ended_early: Flag,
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

impl State {
    /// Whether this gardener has the most flowers, alone or not.
    pub fn leads_round(&self, who: usize) -> bool {
        let most = self
            .play
            .present()
            .map(|(_, gardener)| gardener.flowers)
            .max();
        self.play
            .present()
            .any(|(number, gardener)| number == who && Some(gardener.flowers) == most)
    }

    /// Whether this gardener has won the most rounds, alone or not.
    pub fn leads_match(&self, who: usize) -> bool {
        let wins = self.run.contest.wins;
        self.play
            .present()
            .any(|(number, _)| number == who && wins.iter().max() == Some(&wins[number]))
    }

    /// Meaningful once a round has been judged.
    pub fn is_match_over(&self) -> bool {
        let contest = self.run.contest;
        contest.ended_early.get()
            || self.run.garden_number >= contest.best_of().into()
            || contest
                .wins
                .iter()
                .any(|&wins| wins > contest.best_of() / 2)
    }
}

pub(super) fn prepare(state: &mut State) {
    let contest = Contest {
        wins: [0; GARDENERS],
        ended_early: false.into(),
        ..state.menu.contest
    };
    state.run.contest = contest;
    for who in 0..GARDENERS {
        if !state.play.gardeners[who].is_present()
            && state.play.present().count() < contest.places()
        {
            super::seat_bot(state, who, contest.skill.get());
        }
    }
}

pub(super) fn enter_round(state: &mut State) {
    let (round, terms) = (state.run.garden_number, state.run.terms);
    let garden = generate(&Plan {
        seed: stir(state.run.seed, round.into()),
        width: CELLS.0,
        height: CELLS.1,
        soil: 0,
        tools: 4,
        symmetric: state.keepsakes.options.symmetric(),
        emblem: Emblem::NONE,
    });
    let season = Season::Winter.cycled(round.into());
    super::open_garden(
        state,
        &garden,
        Weather {
            clock: ROUND,
            tool_speed: terms.tool_speed,
            shower: terms.rain,
            season,
        },
    );
    // The round ends with the soil; its bells are only for the rain.
    state.play.bells_left = 0;

    // Each round moves everyone on one corner, by flipping across the garden one way or both.
    let turn = (state.run.seed as usize).wrapping_add(round.into()) % GARDENERS;
    for who in 0..GARDENERS {
        let gardener = &mut state.play.gardeners[who];
        *gardener = gardener.moved_to(STARTS[who ^ turn]);
        gardener.seeds = 0;
        if gardener.is_present() {
            sowing::give_flower(state, STARTS[who ^ turn], who);
        }
    }
}

pub(super) fn judge_round(state: &mut State) {
    for who in 0..GARDENERS {
        let won = state.leads_round(who);
        state.run.contest.wins[who] = state.run.contest.wins[who].saturating_add(won.into());
    }
    state.cues.announce(CueKind::RoundOver);
}

/// A cheat ends the match: in player 1's favour if she won, or else in her best rival's.
pub(in crate::game) fn concede(state: &mut State) {
    let wins = &mut state.run.contest.wins;
    let best_rival = state
        .play
        .present()
        .skip(1)
        .map(|(who, _)| who)
        .max_by_key(|&who| wins[who]);
    let winner = best_rival
        .filter(|_| state.run.outcome.get() == Outcome::Lost)
        .unwrap_or(0);
    wins[winner] = wins.iter().max().map_or(1, |most| most.saturating_add(1));
    state.run.contest.ended_early.set(true);
    screens::open(state, Screen::RoundResult);
}
