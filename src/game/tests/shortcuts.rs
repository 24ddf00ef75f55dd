//! Going again, help from the pause, leaving the party and Rivals' countdown.

use super::{Buttons, CueKind, Item, Mode, Screen, Trial};
use crate::game::hints::Hint;
use crate::game::rankings::{Name, Table};
use crate::garden::{Part, ToolKind};
use crate::world::{Cheat, Role};

const LANE: [&str; 3] = ["WWWWWWWWWW", "WP-------W", "WWWWWWWWWW"];

/// As its last scene begins, with 30 points.
fn lost() -> Trial {
    let mut trial = Trial::drawn(&LANE);
    trial.state.keepsakes.last_name = Name::new("Ada");
    trial.hold(Buttons::RIGHT, 30).cheat(Cheat::Lose);
    trial
}

#[test]
fn one_press_after_a_loss_has_her_moving_in_under_two_seconds_with_the_score_kept() {
    let presses: [fn(&mut Trial); 3] = [
        |trial| _ = trial.tap(Buttons::SELECT),
        |trial| _ = trial.wait(90).tap(Buttons::SELECT),
        |trial| _ = trial.wait(90).choose(Item::Restart),
    ];
    for press in presses {
        let mut trial = lost();
        let (id, lost_at) = (trial.state.run.id, trial.state.frame);
        press(&mut trial);
        trial.input.pads[0] = Buttons::RIGHT;
        trial.until(|trial| trial.state.run.id != id && trial.at() == (2, 1));
        assert!(trial.state.frame - lost_at < 120);
        let kept = trial.state.keepsakes.rankings[Table::Tour]
            .entries()
            .next()
            .unwrap();
        assert_eq!((kept.name.as_str(), kept.score), ("Ada", 30));
        assert!(!trial.state.menu.follows_run());
    }
}

#[test]
fn help_opens_from_the_pause_and_leads_back_to_it_with_the_garden_untouched() {
    let mut trial = Trial::drawn(&LANE);
    let world = trial
        .hold(Buttons::RIGHT, 15)
        .tap(Buttons::START)
        .state
        .world;
    trial.choose(Item::HowTo).tap(Buttons::RIGHT).wait(100);
    assert_eq!(
        (trial.state.screen(), trial.state.menu.cursor),
        (Screen::HowTo, 1)
    );
    trial.tap(Buttons::B);
    assert_eq!(
        (trial.state.screen(), trial.item()),
        (Screen::Pause, Item::HowTo)
    );
    assert!(trial.state.world == world);
}

#[test]
fn a_guest_leaves_from_the_pause_and_in_rivals_a_bot_carries_on() {
    for (mode, role) in [(Mode::Tour, Role::Absent), (Mode::Rivals, Role::Bot)] {
        let mut trial = Trial::title("");
        trial.tap_on(1, Buttons::A);
        let mut trial = trial.playing(mode);
        trial.wait(400).tap(Buttons::START).tap_on(1, Buttons::B);
        assert!(
            trial.state.menu.has_joined(1),
            "that was meant for a bramble"
        );
        trial
            .wait(30)
            .tap_on(1, Buttons::B)
            .tap(Buttons::B)
            .wait(60);
        assert_eq!(trial.state.screen(), Screen::Play);
        assert!(!trial.state.menu.has_joined(1));
        assert_eq!(trial.state.world.gardeners[1].role.get(), role);
    }
}

#[test]
fn every_round_of_rivals_waits_for_three_ticks() {
    let mut trial = Trial::title("").playing(Mode::Rivals);
    trial.state.run.contest.five_rounds.set(true);
    for round in 1..=2 {
        trial.until(|trial| trial.state.world.time == 1);
        assert_eq!(trial.state.menu.age.0, 181);
        let ticks = trial.cued(CueKind::ClockTick);
        assert_eq!(
            ticks.iter().map(|cue| cue.detail).collect::<Vec<_>>(),
            [3, 2, 1].repeat(round)
        );
        trial.cheat(Cheat::Skip).choose(Item::NextRound);
    }
}

#[test]
fn a_round_ends_after_a_minute_and_a_tie_is_shared() {
    let mut trial = Trial::title("");
    (1..4).for_each(|pad| _ = trial.tap_on(pad, Buttons::A));
    let mut trial = trial.playing(Mode::Rivals);
    assert_eq!(
        trial.cheat(Cheat::Freeze).until_cue(CueKind::RoundOver),
        180 + 3599
    );
    assert_eq!(trial.state.run.contest.wins, [1; 4]);
}

#[test]
fn no_hint_tells_of_a_tool_that_the_garden_lacks() {
    let shears = r#"{"map": ["WWWWWWWW", "WP-W1-3W", "W------W", "WWWWWWWW"]}"#;
    let keys = format!(r#""levels": [{shears}, {{"map": {LANE:?}}}]"#);
    let mut trial = Trial::title(&keys).playing(Mode::Tour);
    let hint = Some(Hint::About(Part::Tool(ToolKind::Shears)));
    let mut skipped = Trial::title(&keys).playing(Mode::Tour);
    trial
        .cheat(Cheat::Freeze)
        .until(|trial| trial.state.run.hints.showing() == hint);
    skipped.cheat(Cheat::Skip);
    for _ in 0..1000 {
        assert!(!matches!(
            skipped.wait(1).state.run.hints.showing(),
            Some(Hint::About(_))
        ));
    }
}
