//! A race against the replay that was loaded as content: its gardens, by its laws.

use super::{Referee, tour};
use crate::world::replay::{Leg, Replay};
use crate::world::{Course, Party};

/// The party starts with what the replay's did, but for its cheats.
pub(super) fn prepare(party: &mut Party, replay: Option<&Replay>) {
    let Some(Replay { party: theirs, .. }) = replay else {
        return;
    };
    (party.lives, party.score) = (theirs.lives, theirs.score);
    party.next_extra_life = theirs.next_extra_life;
    party.members[0].seeds = theirs.members[0].seeds;
}

/// The garden that the run has come to, and those after it.
pub(super) fn legs_left<'a>(referee: &Referee<'a>) -> &'a [Leg] {
    let replay = referee.drawings.replay_under(referee.rules);
    let behind = usize::from(referee.run.garden_number.saturating_sub(1));
    (replay.and_then(|replay| replay.legs.get(behind..))).unwrap_or_default()
}

#[inline(never)]
pub(super) fn course(referee: &Referee) -> Course {
    match legs_left(referee) {
        [leg, ..] => *leg.course,
        [] => tour::course(referee),
    }
}
