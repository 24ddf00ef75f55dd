//! Hats and flower kinds.

use std::collections::BTreeSet;

use crate::base::Direction;
use crate::game::wardrobe::{FlowerKind, Hat};
use crate::video::art::{Action, Art, Size};
use crate::video::paint::{Atlas, Ink, Sprite};

/// The rows of a sprite that hold an ink, counted from its middle.
fn rows(atlas: &Atlas, sprite: Sprite, is_wanted: fn(Ink) -> bool) -> BTreeSet<i32> {
    let inks = (0..).zip(atlas.bitmap(sprite).inks().to_vec());
    let wanted = inks.filter(|&(_, ink)| is_wanted(ink));
    wanted
        .map(|(at, _)| at / sprite.width() - sprite.height() / 2)
        .collect()
}

#[test]
fn every_hat_sits_just_above_her_eyes_whatever_she_does() {
    let mut atlas = Atlas::default();
    let art = Art::new(&mut atlas);
    let walks = [Direction::Down, Direction::Left, Direction::Right].map(|way| {
        [
            Action::Standing(way),
            Action::Walking(way, 0),
            Action::Walking(way, 1),
        ]
    });
    for size in [Size::Small, Size::Large] {
        for &hat in &Hat::ALL[1..] {
            // Shut eyes are a row lower than the tops of open ones.
            let open = walks.as_flattened().iter().map(|&action| (action, 1));
            let shut = [Action::Blinking, Action::Napping, Action::Cheering].map(|it| (it, 2));
            // At the small size a row of forehead shows, as it does under the straw hat.
            let forehead = i32::from(size == Size::Small);
            for (action, gap) in open.chain(shut) {
                let dressed = art.dressed(size, 0, hat, action);
                let worn = dressed.hat.unwrap();
                let brim = rows(&atlas, worn.plain, |ink| ink != Ink::CLEAR).pop_last();
                let eyes = rows(&atlas, dressed.figure, |ink| ink == Ink::NIGHT).pop_first();
                assert_eq!(
                    brim.map(|row| row + worn.drop + forehead + gap),
                    eyes,
                    "{size:?} {hat:?} {action:?}"
                );
            }
        }
    }
}

#[test]
fn rosettes_bring_one_thing_at_a_time_and_the_last_needs_them_all() {
    let (hats, flowers) = (
        Hat::ALL.map(Hat::rosettes),
        FlowerKind::ALL.map(FlowerKind::rosettes),
    );
    assert!(hats.is_sorted() && flowers.is_sorted());
    let steps: BTreeSet<_> = hats.into_iter().chain(flowers).collect();
    assert_eq!(steps.len(), hats.len() + flowers.len() - 1);
    assert_eq!((steps.first(), steps.last()), (Some(&0), Some(&180)));
}
