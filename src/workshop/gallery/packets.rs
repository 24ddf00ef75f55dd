//! The seed packets' dial, a packet in play, and its results.

use super::Take;
use super::shots::{Shots, named};
use crate::base::Buttons;
use crate::game::modes::Mode;
use crate::game::screens::{Item, Screen};

pub(super) fn packets(title: &Take) -> Shots {
    let dated = title.clone().with(|state| state.dial.today = 20_270_321);
    let dial = dated.start(Mode::Packet).wait(40);
    let begun = dial.clone().tap(Buttons::A).wait(40);
    let last = begun
        .clone()
        .play_until(|state| state.run.garden_number == 3)
        .play(200);
    let card = last
        .clone()
        .play_until(|state| state.screen() == Screen::Card)
        .wait(40);
    let played = card.clone().choose(Item::ToPackets).wait(40);
    named([
        ("packet-today", dial),
        (
            "packet-no-clock",
            title.clone().start(Mode::Packet).wait(40),
        ),
        ("packet-start", begun),
        ("packet-play", last),
        ("packet-card", card),
        ("packet-played", played.clone()),
        ("packet-turned", played.tap(Buttons::LEFT).tap(Buttons::UP)),
    ])
}
