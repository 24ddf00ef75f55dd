//! A pack through the C exports: its picker, its progress and its ghosts.

use crate::frontend::button::{A, DOWN, RIGHT, UP};
use crate::frontend::{Core, Host, Screen};
use crate::player::Saves;

const LANES: &str = "hedgebloom pack 1\nname: Lanes\nauthor: Ada\n\
    garden: Short\nmap:\nWWWWWW\nWP--BW\nWWWWWW\n\
    garden: Middling\nmap:\nWWWWWWW\nWP---BW\nWWWWWWW\n\
    garden: Long\nmap:\nWWWWWWWW\nWP----BW\nWWWWWWWW\n";
const LEVELS: &str = r#"{"lives": 7, "levels": [
    ["WWWWW", "WP--W", "WWWWW"], {"width": 9, "height": 7}, ["WWWWWWW", "WP----W", "WWWWWWW"]]}"#;
const TOUR: u8 = 0;
const MY_GARDEN: u8 = 2;

fn after(host: Host, text: &str, buttons: &[u16]) -> Core {
    let mut core = Core::boot_with(host, "lanes.hedge", text);
    core.host.av_enable = Some(0);
    buttons.iter().for_each(|&button| core.tap(button));
    core
}

/// The mode, the garden's number and its width.
fn garden(core: &mut Core) -> (u8, u8, u8) {
    let ram = core.ram();
    assert_eq!(ram.screen, Screen::Play);
    (ram.mode, ram.garden, ram.size.0)
}

fn finish(core: &mut Core) {
    core.hold_until(RIGHT, |core| core.ram().screen != Screen::Play);
    core.hold(0, 60);
}

#[test]
fn three_presses_start_a_pack_and_a_player_who_comes_back_is_in_her_next_garden() {
    let saves = Saves::new();
    let mut core = after(saves.host(), LANES, &[A, A, A]);
    assert_eq!(garden(&mut core), (MY_GARDEN, 1, 6));
    finish(&mut core);
    core.tap(A);
    assert_eq!(garden(&mut core), (MY_GARDEN, 2, 7));
    finish(&mut core);
    assert_eq!(saves.files_in("ghosts").len(), 2);
    drop(core);

    let renamed = LANES.replace("Short", "Brief").replace("Lanes", "Ways");
    let mut core = after(saves.host(), &renamed, &[A, A, A]);
    assert_eq!(garden(&mut core), (MY_GARDEN, 3, 8));
    // Nothing follows the last garden, so the card's first choice is to try it again.
    finish(&mut core);
    core.tap(A);
    assert_eq!(garden(&mut core), (MY_GARDEN, 3, 8));
    drop(core);

    let redrawn = LANES.replace("WP---BW", "WP-,-BW");
    let mut core = after(saves.host(), &redrawn, &[A, A, A]);
    assert_eq!(garden(&mut core), (MY_GARDEN, 2, 7));
}

#[test]
fn a_state_on_a_pack_opens_on_that_pack_alone() {
    let mut core = after(Host::default(), LANES, &[A, A, DOWN, DOWN, A]);
    let state = core.save();
    drop(core);
    let mut core = after(Host::default(), &LANES.replace("Ada", "Bo"), &[]);
    core.restore(&state);
    assert_eq!(garden(&mut core), (MY_GARDEN, 3, 8));
    drop(core);
    let mut core = after(Host::default(), &LANES.replace("P--B", "P-,B"), &[]);
    assert!(!core.try_restore(&state));
}

#[test]
fn a_configs_levels_are_the_tour_and_can_be_picked_by_its_rules() {
    let saves = Saves::new();
    let mut core = after(saves.host(), LEVELS, &[A, A]);
    assert_eq!(garden(&mut core), (TOUR, 1, 5));
    drop(core);

    let mut core = after(saves.host(), LEVELS, &[A, DOWN, DOWN, A, DOWN, DOWN, A]);
    assert_eq!(
        (garden(&mut core), core.ram().lives),
        ((MY_GARDEN, 3, 7), 7)
    );
    drop(core);
    let mut core = after(saves.host(), LEVELS, &[A, DOWN, DOWN, A, A]);
    finish(&mut core);
    assert_eq!((saves.files_in("ghosts").len(), core.tour()), (1, vec![]));
    drop(core);

    // The generated level is next, and is the same garden however she comes to it.
    let soil_by = |buttons: &[u16]| {
        let mut core = after(
            saves.host(),
            &LEVELS.replace(": 7}", ": 7, \"soil\": 0}"),
            buttons,
        );
        assert_eq!(garden(&mut core), (MY_GARDEN, 2, 19));
        (core.ram().soil, core.ram().at)
    };
    let direct = soil_by(&[A, DOWN, DOWN, A, A]);
    assert_eq!(direct, soil_by(&[A, DOWN, DOWN, A, UP, DOWN, A]));

    // Under other rules the first level has no record.
    let harder = LEVELS.replace("\"lives\": 7", "\"lives\": 1");
    let mut core = after(saves.host(), &harder, &[A, DOWN, DOWN, A, A]);
    assert_eq!(garden(&mut core), (MY_GARDEN, 1, 5));
}
