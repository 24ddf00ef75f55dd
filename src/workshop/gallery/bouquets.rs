//! The second edition's moments, and the first edition beside them.

use super::Take;
use super::shots::{Shots, immortal, is_dry_and_sown, is_in, named, skipping};
use crate::base::Frames;
use crate::game::State;
use crate::game::modes::Mode;
use crate::game::screens::Item;
use crate::world::{CueKind, Phase};

fn has_happened(wanted: CueKind, age: u16) -> impl Fn(&State) -> bool {
    move |state| {
        let mut cues = state.world.cues.iter();
        cues.any(|(kind, cue)| kind == wanted && cue.age == Frames(age))
    }
}

pub(super) fn bouquets(title: &Take) -> Shots {
    let tour = immortal(title.clone().start(Mode::Tour));
    let laden = skipping(tour, |state| state.run.garden_number == 4)
        .play_until(|state| state.world.gardeners[0].bouquet >= 100);
    let banking = laden.clone().play_until(has_happened(CueKind::Banked, 16));
    let can = banking.clone().play_until(|state| state.world.is_can_out());
    let wave = can.clone().play_until(is_in(Phase::Watering, 20));
    let first = title.clone().in_first_edition();
    named([
        ("bouquet", laden),
        ("banked", banking.clone().play(25)),
        ("banking", banking),
        ("can", can.play(20)),
        ("wave-late", wave.clone().play(25)),
        (
            "unscathed",
            wave.clone().play_until(is_in(Phase::Cleared, 100)),
        ),
        ("wave", wave),
        (
            "rankings-first",
            first.clone().choose(Item::Rankings).wait(40),
        ),
        (
            "first-edition",
            immortal(first.start(Mode::Tour)).play_until(is_dry_and_sown(50)),
        ),
    ])
}
