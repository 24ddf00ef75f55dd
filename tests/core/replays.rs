//! A replay as content: watching it, and racing it.

use crate::frontend::button::{A, B, RIGHT, START};
use crate::frontend::{Core, Host, Screen, sys};
use crate::player::Saves;

/// Two lanes of 8 and 4 tiles, at 10 points a tile.
const LANES: &str = "hedgebloom replay 1
claimed score: 120
garden: Long lane
map:
WWWWWWWWWWW
WP--------W
WWWWWWWWWWW
moves:
30- 90R
garden: Short lane
map:
WWWWWWW
WP----W
WWWWWWW
moves:
42R
";

impl Core {
    pub fn is_replaying(&mut self) -> bool {
        self.memory(sys::RETRO_MEMORY_SYSTEM_RAM)[26] & 8 != 0
    }

    /// Holds `buttons` to the end of the replay on show, and tells how many frames that took.
    pub fn watch(&mut self, buttons: u16) -> u32 {
        let start = self.ram().frame;
        self.host.av_enable = Some(0);
        self.hold_until(buttons, |core| !core.is_replaying());
        self.host.av_enable = None;
        self.ram().frame - start
    }
}

fn lanes(host: Host) -> Core {
    let mut core = Core::boot_with(host, "lanes.hedge", LANES);
    core.run();
    core
}

#[test]
fn a_replay_plays_at_once_and_earns_nothing() {
    let saves = Saves::new();
    let mut core = lanes(saves.host());
    let (ram, sram) = (core.ram(), core.sram());
    assert!(core.is_replaying());
    assert_eq!((ram.screen, ram.size), (Screen::Play, (11, 3)));
    core.join(1);
    core.set_cheats(&["life"]);
    core.watch(0);
    core.hold(0, 120);
    let end = core.ram();
    assert_eq!((end.score, end.soil, end.garden), (120, 0, 2));
    assert_eq!((end.gardeners, end.lives, end.cheated), (1, 3, false));
    core.tap(B);
    assert_eq!(core.ram().screen, Screen::Title);
    assert!(core.sram() == sram && saves.files().is_empty());
}

#[test]
fn a_replay_is_paused_hurried_rewound_and_watched_again() {
    let mut core = lanes(Host::default());
    let opening = core.save();
    let frames = core.watch(0);
    core.restore(&opening);
    assert_eq!(core.watch(RIGHT), frames.div_ceil(4));
    assert_eq!(core.ram().score, 120);

    core.tap(START);
    core.hold(0, 60);
    core.tap(START);
    let paused = core.ram();
    core.hold(RIGHT, 60);
    assert!((1..8).contains(&paused.soil) && core.ram().soil == paused.soil);
    core.tap(START);
    core.watch(0);
    assert_eq!(core.ram().score, 120);
}

#[test]
fn a_press_races_a_replay_through_its_gardens() {
    let saves = Saves::new();
    let mut core = lanes(saves.host());
    let sram = core.sram();
    core.hold(0, 60);
    core.tap(A);
    assert!(!core.is_replaying());
    assert_eq!((core.ram().soil, core.ram().score), (8, 0));
    core.host.av_enable = Some(0);
    core.hold_until(RIGHT, |core| core.ram().screen != Screen::Play);
    assert_eq!((core.ram().score, core.ram().garden), (120, 2));
    assert!(core.sram() == sram && saves.files().is_empty());
}

#[test]
fn a_state_of_one_replay_is_refused_under_another() {
    let state = lanes(Host::default()).save();
    let mut other = Core::boot_with(Host::default(), "lanes.hedge", LANES.replace("30-", "31-"));
    assert!(!other.try_restore(&state));
    let mut renamed = Core::boot_with(Host::default(), "b.txt", LANES.replace('\n', "\r\n"));
    assert!(renamed.try_restore(&state));
}

#[test]
fn a_damaged_newer_or_endless_replay_is_refused_with_its_cause() {
    for (from, to, cause) in [
        ("90R", "90Q", "lanes.hedge:9:5: a move is a number"),
        ("replay 1", "replay 2", "from a newer Hedgebloom"),
        ("90R", "999999R", "at most 432000 frames"),
    ] {
        let mut core = Core::new(Host::default());
        assert!(!core.load("lanes.hedge", LANES.replace(from, to)));
        assert_eq!(core.host.shown(cause), 1, "{:?}", core.host.messages);
    }
}
