//! The Estate's map, its results card, its wardrobe and its story.

use super::Take;
use super::shots::{Shots, immortal, named};
use crate::base::{Buttons, Frames};
use crate::game::State;
use crate::game::modes::Mode;
use crate::game::modes::estate::GARDENS;
use crate::game::options::{Pace, Preference};
use crate::game::progress::Deed;
use crate::game::records::{Plot, Record};
use crate::game::screens::{self, Item, Screen};
use crate::game::story::Chapter;
use crate::game::wardrobe::{FlowerKind, Hat, Outfit};
use crate::world::{Cheat, Rosette};

const WATER_MILL: usize = 19;
const FRIENDS: &str =
    "hedgebloom garden 1\nname: Lane\nto beat: 40\nmap:\nWWWWWWW\nWP----W\nWWWWWWW";

/// With these gardens finished, and `rosettes` in each by its place.
fn having(take: &Take, places: impl Iterator<Item = usize>, rosettes: fn(usize) -> usize) -> Take {
    take.clone().with(|state| {
        for place in places {
            let record = Record {
                score: 1840 + 370 * place as u32,
                time: Frames(1500 + 47 * place as u16),
                rosettes: Rosette::ALL
                    .into_iter()
                    .rev()
                    .take(rosettes(place))
                    .collect(),
                ..Record::finished()
            };
            state
                .progress
                .apply(&Deed::Finished(Plot::Estate(place), record));
        }
    })
}

/// In the garden at a place, open or not, before the first press.
pub(super) fn in_garden(title: &Take, place: usize) -> Take {
    let enter = |state: &mut State| screens::map::enter(state, place, &title.drawings);
    title.clone().with(enter).wait(60)
}

fn to_card(playing: Take) -> Take {
    playing
        .play_until(|state| state.screen() == Screen::Card)
        .wait(80)
}

pub(super) fn estate(title: &Take) -> Shots {
    let map = |take: Take| take.start(Mode::Estate).wait(40);
    let midway = having(title, (0..24).filter(|place| place % 10 != 7), |place| {
        3 - place * 5 % 7 % 4
    });
    let whole = having(title, 0..GARDENS, |_| 3);
    let begun = map(title.clone()).tap(Buttons::A).wait(60);
    let card = to_card(immortal(begun.clone()));
    let like_card = |change: fn(&mut State)| card.clone().with(change);
    let seventh = having(&card, 1..7, |_| 2);
    let together = title.clone().with(|state| {
        let deed = Deed::Finished(Plot::Estate(0), Record::finished());
        state.progress.apply(&deed);
    });
    let wardrobe = map(midway.clone()).tap(Buttons::SELECT).with(|state| {
        state.progress.album = 0b10_0110_1011;
        state.progress.apply(&Deed::Heard(Chapter::Cottage));
        state.progress.apply(&Deed::Dressed(Outfit {
            hat: Hat::Rain.into(),
            flowers: FlowerKind::Poppies.into(),
        }));
    });
    let own = Take::on_map("Lane\nWWWWWWW\nWP----W\nWWWWWWW");
    let own = to_card(own);
    let mut shots = named([
        ("estate-new", map(title.clone())),
        ("estate-midway", map(midway)),
        ("estate-whole", map(whole)),
        (
            "estate-no-record",
            map(together).with(|state| state.menu.cursor = 0),
        ),
        ("estate-start", begun.clone()),
        ("estate-play", in_garden(title, WATER_MILL).play(1100)),
        ("estate-pause", begun.clone().tap(Buttons::START).wait(20)),
        ("card", card.clone()),
        ("card-gate", seventh.clone()),
        ("card-prize", seventh.wait(130)),
        (
            "card-quicker",
            like_card(|state| {
                state.run.attempt.before = Record {
                    time: Frames(9000),
                    score: 99_990,
                    ..Record::finished()
                };
                state.run.attempt.rosettes_before = u8::MAX;
                state.world.laws.treading_scathes.set(true);
            }),
        ),
        (
            "card-richer",
            like_card(|state| {
                state.run.attempt.before = Record {
                    time: Frames(600),
                    score: 900,
                    ..Record::finished()
                };
                state.run.attempt.rosettes_before = u8::MAX;
            }),
        ),
        (
            "card-cheated",
            to_card(
                begun
                    .cheat(Cheat::Win)
                    .with(|state| state.run.cheated.set(true)),
            ),
        ),
        (
            "card-together",
            like_card(|state| {
                state.run.together.set(true);
                state.run.attempt.rosettes_before = u8::MAX;
            }),
        ),
        (
            "card-relaxed",
            like_card(|state| {
                state
                    .keepsakes
                    .options
                    .set(Preference::Pace, Pace::Relaxed as u8);
                state.world.laws = Pace::Relaxed.applied_to(state.world.laws);
                state.run.attempt.rosettes_before = u8::MAX;
            }),
        ),
        ("card-own-garden", own.clone()),
        ("card-to-beat", to_card(Take::on_map(FRIENDS))),
        ("picker-records", own.choose(Item::ToPicker).wait(40)),
        ("wardrobe", wardrobe.clone().wait(40)),
        (
            "wardrobe-clear",
            wardrobe.choose(Item::ClearProgress).wait(40),
        ),
    ]);
    let story = card.choose(Item::NextGarden).wait(200);
    shots.extend(Chapter::ALL.map(|chapter| {
        let take = story.clone().with(|state| state.menu.chapter.set(chapter));
        (format!("story-{chapter:?}").to_lowercase(), take)
    }));
    shots
}
