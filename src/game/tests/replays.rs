//! What the results card makes of a recording.

use std::rc::Rc;

use crate::base::Buttons;
use crate::content;
use crate::game::screens::{self, Item, Screen};
use crate::workshop::gallery::Take;

#[test]
fn a_try_whose_garden_has_been_redrawn_has_no_replay() {
    let lane = Take::on_map("WWWWWWW\nWP----W\nWWWWWWW");
    let card = lane
        .play_until(|state| state.screen() == Screen::Card)
        .point_at(Item::WatchReplay);
    assert!(card.clone().tap(Buttons::A).state.is_watching());

    let redrawn = content::load("map.txt", b"WWWWWWW\nW-P---W\nWWWWWWW").unwrap();
    let mut card = card;
    card.drawings = Rc::new(redrawn.drawings);
    let card = card.tap(Buttons::A);
    assert_eq!(
        screens::items(&card.state)[..],
        [Item::TryAgain, Item::ToPicker]
    );
}
