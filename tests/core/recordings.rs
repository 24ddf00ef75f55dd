//! A replay is right, whatever was taken back while it was recorded.

use crate::card_replays::checked;
use crate::frontend::button::{A, B, DOWN, RIGHT, START, UP};
use crate::frontend::{Core, Screen};
use crate::player::{Chance, Saves};

const ROWS: &str = "WWWWWWWWW\nW1--C---W\nW-W-W-W-W\nW---P---W\nWWWWWWWWW\n";
const THINGS: &str = "hedgebloom garden 1
map:
WWWWWWWWW
W1-@--C2W
W-W-W-W-W
W-==P---W
WWWWBWWWW
WWWWWWWWW
";
const RUN_AHEAD: i32 = 1;

/// What the frontend knows of a try, from system RAM alone.
#[derive(Clone, Copy)]
struct Seen {
    /// Those in which figures moved.
    frames: u32,
    /// Whether this garden has had its first press.
    has_set_off: bool,
}

struct Game {
    core: Core,
    seen: Seen,
    chance: Chance,
    in_netplay: bool,
    /// Each with what had been seen by then.
    past: Vec<(Vec<u8>, Seen)>,
    slots: Vec<(Vec<u8>, Seen)>,
}

impl Game {
    fn is_over(&mut self) -> bool {
        matches!(self.core.ram().screen, Screen::Victory | Screen::GameOver)
    }

    fn run(&mut self, frames: usize) {
        for _ in 0..frames {
            if self.is_over() {
                return;
            }
            let before = self.core.ram();
            self.frame();
            let after = self.core.ram();
            self.seen.has_set_off &= after.garden == before.garden;
            let sets_off = after.is_moving && !self.seen.has_set_off;
            let moves = sets_off || before.is_moving && after.screen == Screen::Play;
            self.seen.frames += u32::from(moves);
            self.seen.has_set_off |= sets_off;
        }
    }

    fn frame(&mut self) {
        if self.in_netplay {
            self.core.run_in_netplay();
        } else {
            self.core.run();
        }
    }

    fn tap(&mut self, pad: usize, buttons: u16) {
        for buttons in [0, buttons, 0] {
            self.core.host.pads[pad] = buttons;
            self.run(1);
        }
    }

    fn steer(&mut self) {
        for pad in 0..3 {
            let plants = pad == 0 && self.chance.below(8) == 0;
            // The others turn seldom, to leave room on the tape.
            if pad == 0 || self.chance.below(6) == 0 {
                self.core.host.pads[pad] = self.chance.direction() | if plants { A } else { 0 };
            }
        }
    }

    fn mark(&mut self) -> (Vec<u8>, Seen) {
        (self.core.save(), self.seen)
    }

    fn go_to(&mut self, (state, seen): &(Vec<u8>, Seen)) {
        self.core.restore(state);
        self.seen = *seen;
    }

    /// Plays other buttons, and takes them back as run-ahead or netplay does.
    fn mispredict(&mut self) {
        let (context, most) = if self.in_netplay {
            (3, 60)
        } else {
            (RUN_AHEAD, 6)
        };
        self.core.host.savestate_context = context;
        let (start, frames) = (self.mark(), 1 + self.chance.below(most));
        self.steer();
        self.core.host.pads[3] = [0, A][self.chance.below(2)];
        self.run(frames);
        self.core.host.pads[3] = 0;
        self.go_to(&start);
        self.core.host.savestate_context = 0;
    }

    fn disturb(&mut self, has_company: bool, has_cheats: bool) {
        match self.chance.below(60) {
            0..6 => self.mispredict(),
            6..9 if !self.in_netplay && !self.past.is_empty() => {
                let kept = self.past.len().saturating_sub(1 + self.chance.below(6));
                let rewound = self.past.split_off(kept);
                rewound.iter().rev().for_each(|mark| self.go_to(mark));
            }
            9 if !self.in_netplay => {
                let mark = self.mark();
                self.slots.push(mark);
            }
            10 if !self.slots.is_empty() => {
                let slot = self.slots.len() - 1 - self.chance.below(self.slots.len().min(2));
                let slot = self.slots.remove(slot);
                self.go_to(&slot);
            }
            11 => self.pause(),
            12 | 13 if has_company => {
                let pad = 1 + self.chance.below(2);
                self.tap(pad, A);
            }
            14 if has_cheats => {
                let codes = [&[][..], &["speed"], &["freeze", "life"], &["invincible"]];
                self.core.set_cheats(codes[self.chance.below(codes.len())]);
            }
            _ => {}
        }
    }

    /// The second player leaves meanwhile, if she is there.
    fn pause(&mut self) {
        self.tap(0, START);
        if self.core.ram().screen == Screen::Pause {
            self.run(31);
            self.tap(1, B);
            self.tap(0, START);
        }
    }

    /// On the results card.
    fn press(&mut self, buttons: &[u16]) {
        for held in buttons.iter().flat_map(|&button| [0, button, 0]) {
            self.core.host.pads = [held, 0, 0, 0];
            self.frame();
        }
    }
}

fn play_and_check(seed: u64, name: &str, content: &str) {
    let saves = Saves::new();
    let mut core = Core::boot_with(saves.host(), name, content);
    core.host.av_enable = Some(0);
    core.start();
    // A plain map waits for no press, so its first frame is over.
    let has_set_off = core.ram().is_moving;
    let mut game = Game {
        core,
        seen: Seen {
            frames: has_set_off.into(),
            has_set_off,
        },
        chance: Chance(seed),
        in_netplay: seed % 4 == 3,
        past: Vec::new(),
        slots: Vec::new(),
    };
    for turn in 0.. {
        assert!(turn < 20_000, "seed {seed} never ends");
        if game.is_over() {
            break;
        }
        if !game.in_netplay {
            let mark = game.mark();
            game.past.drain(..game.past.len().saturating_sub(8));
            game.past.push(mark);
        }
        game.disturb(seed % 2 == 1, seed % 3 == 2);
        game.steer();
        let frames = 4 + game.chance.below(36);
        game.run(frames);
    }
    let end = game.core.ram();

    game.press(&[UP, UP, UP, A]);
    assert!(game.core.is_replaying(), "seed {seed} has no replay");
    game.core.host.pads[0] = RIGHT;
    while game.core.is_replaying() {
        game.frame();
    }
    let watched = game.core.ram();
    assert_eq!(
        (
            watched.screen,
            watched.score,
            watched.soil,
            watched.at,
            watched.lives
        ),
        (end.screen, end.score, end.soil, end.at, end.lives),
        "seed {seed}"
    );

    game.press(&[DOWN, A]);
    drop(game.core);
    let [file] = &saves.files_in("replays")[..] else {
        panic!("seed {seed} saved no replay");
    };
    let replay = checked(file);
    assert_eq!(replay["score"], end.score, "seed {seed}");
    assert_eq!(replay["frames"], game.seen.frames, "seed {seed}");
    assert_eq!(
        replay["finished"],
        end.screen == Screen::Victory,
        "seed {seed}"
    );
    assert_eq!(replay["cheated"], end.cheated, "seed {seed}");
    for ghost in saves.files_in("ghosts") {
        assert_eq!(checked(&ghost)["claims"]["hold"], true, "seed {seed}");
    }
}

#[test]
fn a_garden_played_through_rewinds_loads_and_rollbacks_replays_to_its_score_and_frames() {
    for seed in 0..12 {
        play_and_check(seed, "things.hedge", THINGS);
        play_and_check(seed + 12, "rows.txt", ROWS);
    }
}

#[test]
fn so_does_a_seed_packet() {
    play_and_check(1, "packet.hedge", "packet 1");
}
