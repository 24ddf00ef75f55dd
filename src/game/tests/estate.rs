//! The Estate's gates, map and wardrobe, and the records of drawn gardens.

use std::collections::BTreeSet;

use bytemuck::Zeroable;

use super::*;
use crate::base::Frames;
use crate::base::dice::Dice;
use crate::bots::Skill;
use crate::game::modes::estate::{GARDENS, PER_REGION, neighbour};
use crate::game::options::Pace;
use crate::game::progress::{Deed, Progress};
use crate::game::rankings::{Entry, Table};
use crate::game::records::{Plot, Record};
use crate::game::story::Chapter;
use crate::game::wardrobe::Hat;
use crate::world::{Cheat, Rosette};

fn finish(progress: &mut Progress, places: impl IntoIterator<Item = usize>) {
    let record = Record {
        rosettes: Rosette::ALL.into_iter().collect(),
        ..Record::finished()
    };
    for place in places {
        progress.apply(&Deed::Finished(Plot::Estate(place), record));
    }
}

fn built_in() -> Trial {
    Trial::load("blank.hedge", "\n")
}

fn on_map(places: impl IntoIterator<Item = usize>) -> Trial {
    let mut trial = built_in();
    finish(&mut trial.state.progress, places);
    trial.tap(Buttons::A).tap(Buttons::A);
    assert_eq!(trial.state.screen(), Screen::Map);
    trial
}

fn to_card(trial: &mut Trial) -> &mut Trial {
    trial.let_bot_play(Skill::Expert).until_screen(Screen::Card);
    trial
}

#[test]
fn any_seven_gardens_open_the_next_region_and_the_ending_needs_the_last() {
    let mut progress = Progress::zeroed();
    for first in (0..GARDENS).step_by(PER_REGION) {
        finish(&mut progress, first + 2..first + 8);
        assert_eq!(progress.open_gardens(), first + PER_REGION);
        finish(&mut progress, [first + 8]);
    }
    assert!(progress.open_gardens() == GARDENS && !progress.has_come_to_the_end());
    assert_eq!(progress.next_garden(), GARDENS - 1);
    finish(&mut progress, [GARDENS - 1]);
    assert!(progress.has_come_to_the_end());
    assert_eq!(progress.next_garden(), 0, "the first that she left out");
}

#[test]
fn the_d_pad_leads_from_every_open_garden_to_every_other() {
    for open in (PER_REGION..=GARDENS).step_by(PER_REGION) {
        for start in 0..open {
            let (mut seen, mut todo) = (BTreeSet::from([start]), vec![start]);
            while let Some(place) = todo.pop() {
                let next = Direction::ALL.map(|way| neighbour(place, way, open));
                todo.extend(next.into_iter().flatten().filter(|&it| seen.insert(it)));
            }
            assert!(seen.into_iter().eq(0..open), "from {start} of {open}");
        }
    }
}

#[test]
fn two_copies_merge_to_what_one_player_would_have_after_all_their_deeds() {
    let plots = || (0..4).map(Plot::Estate).chain((1..5).map(Plot::Drawn));
    let told = |it: &Progress| {
        let records: Vec<_> = plots().map(|plot| it.record(plot)).collect();
        (records, it.album, Chapter::ALL.map(|one| it.has_heard(one)))
    };
    let mut dice = Dice::new(1);
    for _ in 0..200 {
        let (mut copies, mut whole) = ([Progress::zeroed(); 2], Progress::zeroed());
        for _ in 0..20 {
            let record = Record {
                score: dice.below(9) as u32,
                time: Frames(dice.below(9) as u16),
                rosettes: dice.pick(&Rosette::ALL).into_iter().collect(),
                ..Record::finished()
            };
            let deed = match dice.below(8) {
                0 => Deed::Caught(dice.below(10) as u8),
                1 => Deed::Heard(dice.pick(&Chapter::ALL).unwrap()),
                _ => Deed::Finished(plots().nth(dice.below(8)).unwrap(), record),
            };
            copies[dice.below(2)].apply(&deed);
            whole.apply(&deed);
        }
        for [mut one, other] in [copies, [copies[1], copies[0]]] {
            one.merge(&other);
            assert_eq!(told(&one), told(&whole));
        }
    }
}

#[test]
fn a_full_book_gives_up_the_drawn_garden_that_was_bettered_longest_ago() {
    let mut progress = Progress::zeroed();
    let most = Progress::MOST_DRAWN as u64;
    for (score, identity) in (1..).zip((1..=most).chain([1, most + 1])) {
        let record = Record {
            score,
            ..Record::finished()
        };
        progress.apply(&Deed::Finished(Plot::Drawn(identity), record));
    }
    let is_lost = |&identity: &u64| !progress.record(Plot::Drawn(identity)).is_finished.get();
    assert!((1..=most + 1).filter(is_lost).eq([2]));

    let (older, mut caught_up) = (progress, progress);
    progress.apply(&Deed::Finished(Plot::Drawn(999), Record::finished()));
    let newer = progress;
    progress.merge(&older);
    caught_up.merge(&newer);
    assert!(progress == newer && caught_up == newer);
}

#[test]
fn company_or_another_pace_finishes_a_garden_and_sets_no_record() {
    let (mut pair, mut relaxed) = (on_map([]), on_map([]));
    pair.tap_on(1, Buttons::A);
    (relaxed.state.keepsakes.options).set(Preference::Pace, Pace::Relaxed as u8);
    for mut trial in [pair, relaxed] {
        let progress = &to_card(trial.tap(Buttons::A)).state.progress;
        assert_eq!(progress.record(Plot::Estate(0)), Record::finished());
    }
}

#[test]
fn the_wardrobe_offers_only_what_is_won_and_changes_nothing_in_play() {
    let mut dressed = on_map(0..5);
    dressed.tap(Buttons::SELECT);
    let worn = [(); 3].map(|()| dressed.tap(Buttons::RIGHT).state.progress.outfit());
    assert_eq!(
        worn.map(|outfit| outfit.hat.get()),
        [Hat::Acorn, Hat::Rain, Hat::Straw]
    );
    dressed.tap(Buttons::LEFT).point_at(Item::Flowers);
    dressed.tap(Buttons::RIGHT).tap(Buttons::B);
    let [dressed, plain] = [dressed, on_map(0..5)].map(|mut trial| {
        trial.tap(Buttons::A).let_bot_play(Skill::Expert);
        (trial.state.progress.outfit(), trial.state.world)
    });
    assert!(dressed.0.hat != plain.0.hat && dressed.0.flowers != plain.0.flowers);
    assert_eq!(Record::of(&dressed.1), Record::of(&plain.1));
    assert!(dressed.1.garden == plain.1.garden);
}

#[test]
fn a_butterfly_stays_in_the_album_after_its_run_unless_a_cheat_was_on() {
    let row = format!("WP{}W", "-".repeat(12));
    let hedge = "W".repeat(row.len());
    for is_fair in [true, false] {
        let mut trial = Trial::drawn(&[&hedge, &row, &hedge]);
        if !is_fair {
            trial.cheat(Cheat::Life);
        }
        trial.hold(Buttons::RIGHT, 90).hold(Buttons::LEFT, 100);
        assert_ne!(trial.state.run.album, 0, "none was caught");
        let caught = trial.state.run.album;
        trial.state.restart();
        assert_eq!(trial.state.progress.album, caught * u16::from(is_fair));
    }
}

#[test]
fn each_drawn_garden_has_its_own_record_whatever_it_is_called() {
    const LANE: &str = "WWWWWWW\nWP----W\nWWWWWWW";
    let mut trial = Trial::load("lane.txt", LANE).playing(Mode::MyGarden);
    let progress = to_card(&mut trial).state.progress;
    assert_eq!(trial.state.keepsakes.rankings[Table::MyGarden].best(), 0);
    let scores = |name, map: &str| {
        let trial = Trial::load(name, map);
        let offered = trial.drawings.on_offer(&trial.state.rules);
        let records = offered.map(|it| progress.record(Plot::Drawn(it.identity())));
        records.map(|record| record.score).collect::<Vec<_>>()
    };
    let renamed = scores("other.txt", &LANE.replace('\n', "\r\n"));
    assert!(renamed[0] > 0 && renamed[0] == trial.state.world.score);
    assert_eq!(renamed[1..], [0; 8]);
    assert_eq!(scores("lane.txt", &LANE.replace("P-", "-P")), [0; 9]);

    let built_in = trial.drawings.built_in.iter().map(|it| it.identity());
    assert_eq!(built_in.collect::<BTreeSet<_>>().len(), 8);
}

#[test]
fn version_1s_ranking_of_my_garden_is_a_page_for_those_who_have_one() {
    for has_one in [false, true] {
        let mut trial = built_in();
        if has_one {
            trial.state.keepsakes.rankings[Table::MyGarden].record(Entry {
                id: 1,
                score: 5160,
                ..Entry::default()
            });
        }
        trial.choose(Item::Rankings);
        let pages = Table::ALL.map(|_| trial.tap(Buttons::RIGHT).state.menu.table.get());
        assert_eq!(pages.contains(&Table::MyGarden), has_one);
    }
}
