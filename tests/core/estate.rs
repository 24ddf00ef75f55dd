//! The Estate, from the first press to the ending.

use crate::frontend::button::{A, B, DOWN, SELECT, START, UP};
use crate::frontend::solution::solution;
use crate::frontend::{Core, Host, Screen};
use crate::player::{Chance, Saves};

pub const ESTATE: u8 = 4;
const HALF_A_SECOND: usize = 30;

/// The built-in game with this SRAM, on its title, with picture and sound off.
pub fn launch(host: Host, sram: &[u8]) -> Core {
    let mut core = Core::boot(host);
    core.host.av_enable.get_or_insert(0);
    core.set_sram(sram);
    core.run();
    core
}

impl Core {
    /// From the title. Gives the garden that three presses of A lead to.
    pub fn enter_estate(&mut self) -> u8 {
        (0..3).for_each(|_| self.tap(A));
        let ram = self.ram();
        assert_eq!((ram.screen, ram.mode), (Screen::Play, ESTATE));
        ram.garden
    }

    /// Plays a solution of the garden that waits, and on to the results card.
    pub fn solve(&mut self, rosette: &str) {
        self.solve_by(rosette, Self::run);
        self.wait_for(Screen::Victory);
    }

    fn seen(&mut self) -> Vec<u32> {
        let before = self.host.av_enable.replace(1);
        self.run();
        self.host.av_enable = before;
        self.host.picture.clone()
    }
}

#[test]
fn a_new_player_goes_through_sixty_gardens_and_seven_chapters_to_the_ending() {
    let saves = Saves::new();
    let mut core = launch(saves.host(), &[]);
    core.enter_estate();
    let mut chapters = Vec::new();
    for garden in 1..=60 {
        let before = core.ram();
        assert_eq!((before.screen, before.garden), (Screen::Play, garden));
        core.solve(["unscathed", "swift", "bountiful"][usize::from(garden) % 3]);
        let (finished, rosettes) = core.ram().estate;
        assert!(finished == garden && rosettes > before.estate.1, "{garden}");
        core.tap(A);
        if core.ram().screen == Screen::Menu {
            core.hold(0, 60);
            chapters.push((garden, core.seen()));
            core.tap(A);
        }
    }
    let after: Vec<_> = chapters.iter().map(|chapter| chapter.0).collect();
    assert_eq!(after, [1, 10, 20, 30, 40, 50, 60]);
    assert!(chapters.windows(2).all(|pair| pair[0].1 != pair[1].1));
    let on_the_map = core.ram();
    assert_eq!((on_the_map.screen, on_the_map.mode), (Screen::Menu, ESTATE));
    assert_eq!(launch(saves.host(), &[]).ram().estate, on_the_map.estate);
}

#[test]
fn three_presses_lead_a_new_player_to_the_first_garden_and_a_returning_one_to_her_next() {
    let mut sram = Vec::new();
    for garden in 1..=3 {
        let mut core = launch(Host::default(), &sram);
        assert_eq!(core.enter_estate(), garden);
        core.solve("swift");
        sram = core.sram();
    }
}

#[test]
fn the_three_rosettes_of_a_garden_add_up_over_its_tries() {
    let mut core = launch(Host::default(), &[]);
    core.enter_estate();
    for rosette in ["swift", "bountiful", "unscathed", "swift"] {
        core.solve(rosette);
        core.tap(SELECT);
    }
    assert_eq!(core.ram().estate, (1, 3));
}

#[test]
fn try_again_is_one_press_and_the_garden_is_in_full_view_within_half_a_second() {
    let mut core = launch(Host::default(), &[]);
    core.enter_estate();
    let (bare, moves) = (core.ram(), solution(1, "swift"));
    core.hold(0, 2 * HALF_A_SECOND);
    let in_view = core.seen();
    let walk = |core: &mut Core| moves[..60].iter().for_each(|&it| core.hold(it, 1));
    let places: [&dyn Fn(&mut Core); 3] = [
        &walk,
        &|core| {
            walk(core);
            core.tap(START);
        },
        &|core| core.solve("swift"),
    ];
    for go_there in places {
        go_there(&mut core);
        assert!(core.ram().soil < bare.soil);
        core.hold(SELECT, 1);
        let (ram, state) = (core.ram(), core.save());
        assert_eq!((ram.screen, ram.score), (Screen::Play, 0));
        assert_eq!((ram.soil, ram.at, ram.garden), (bare.soil, bare.at, 1));
        core.hold(moves[0], 1);
        assert!(core.ram().is_moving);

        core.restore(&state);
        let is_in_view = |picture: Vec<u32>| {
            let changed = picture.iter().zip(&in_view).filter(|(a, b)| a != b);
            changed.count() < picture.len() / 20
        };
        let frames = (1..HALF_A_SECOND).find(|_| is_in_view(core.seen()));
        assert!(frames.is_some_and(|frames| frames > 1), "{frames:?}");
    }
}

#[test]
fn the_same_buttons_give_the_same_try_however_long_she_waits() {
    let mut core = launch(Host::default(), &[]);
    core.enter_estate();
    let ends = [0, 7, 500].map(|wait| {
        core.hold(0, wait);
        core.solve("bountiful");
        let end = core.ram();
        core.tap(SELECT);
        (end.score, end.at)
    });
    assert_eq!(ends, [ends[0]; 3]);
}

#[test]
fn the_map_keeps_her_to_the_regions_that_are_open() {
    let mut core = launch(Host::default(), &[]);
    core.enter_estate();
    core.tap(START);
    core.choose(3);
    assert_eq!(core.ram().screen, Screen::Menu);
    let mut chance = Chance(3);
    let mut visited = std::collections::BTreeSet::new();
    for _ in 0..400 {
        core.tap(chance.direction());
        visited.insert(core.ram().garden);
    }
    assert!(visited.into_iter().eq(1..=10));
    [B, DOWN, A].into_iter().for_each(|button| core.tap(button));
    assert_eq!((core.ram().screen, core.ram().mode), (Screen::Play, 0));
}

#[test]
fn a_try_its_ghost_the_story_and_a_seed_packet_fit_a_small_stack() {
    crate::frontends::elsewhere(|| {
        let saves = Saves::new();
        let mut core = launch(saves.host(), &[]);
        core.enter_estate();
        for button in [SELECT, A] {
            core.solve("swift");
            core.tap(button);
            core.seen();
        }
        core.reset();
        for button in [A, UP, UP, A, A] {
            core.tap(button);
            core.seen();
        }
        assert_eq!((core.ram().screen, core.ram().mode), (Screen::Play, 5));
    });
}
