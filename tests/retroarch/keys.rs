//! The keyboard, under RetroArch's default binds.

use crate::rig::{Machine, Ram, RetroArch, Screen, eventually, offline, open_room_tour};

struct Typist {
    retroarch: RetroArch,
    machine: Machine,
}

impl Typist {
    fn sit_down() -> Self {
        Self::sit_at(Machine::new())
    }

    fn sit_at(machine: Machine) -> Self {
        let machine = machine.with_display().with_system_config(&open_room_tour());
        let retroarch = machine.start(&[]);
        // There is no window manager to hand out the focus.
        (machine.display()).xdotool(&[
            "search",
            "--sync",
            "--name",
            "RetroArch",
            "windowfocus",
            "--sync",
        ]);
        retroarch.wait_frames(30);
        Self { retroarch, machine }
    }

    /// Keeps the key down, and then up, for a few frames, since RetroArch misses short taps.
    fn tap(&self, key: &str) -> Ram {
        for action in ["keydown", "keyup"] {
            self.machine.display().xdotool(&[action, key]);
            self.retroarch.wait_frames(3);
        }
        self.retroarch.ram()
    }

    #[track_caller]
    fn tap_to_reach(&self, key: &str, screen: Screen) {
        assert_eq!(self.tap(key).screen, screen, "after {key}");
    }

    #[track_caller]
    fn tap_until(&self, key: &str, screen: Screen) {
        eventually(key, || (self.tap(key).screen == screen).then_some(()));
    }

    /// Up, left, down and right.
    fn walk_with(&self, keys: [&str; 4]) {
        for (key, (dx, dy)) in keys.into_iter().zip([(0, -1), (-1, 0), (0, 1), (1, 0)]) {
            let (x, y) = self.retroarch.ram().at;
            self.machine.display().xdotool(&["keydown", key]);
            self.retroarch
                .wait_for(&format!("{key} to move the gardener"), |ram| {
                    let moved = |now: u8, then: u8| i32::from(now) - i32::from(then);
                    moved(ram.at.0, x) * dx + moved(ram.at.1, y) * dy >= 2
                });
            self.machine.display().xdotool(&["keyup", key]);
        }
    }
}

const ARROWS: [&str; 4] = ["Up", "Left", "Down", "Right"];
const WASD: [&str; 4] = ["w", "a", "s", "d"];

#[test]
fn without_game_focus_enter_is_one_press_and_arrows_and_wasd_move() {
    offline(|| {
        let typist = Typist::sit_down();
        // Enter arrives as a key and as the pad's Start. Counted twice, it would skip a screen.
        typist.tap_to_reach("Return", Screen::Menu);
        typist.tap_to_reach("z", Screen::Title);
        typist.tap_to_reach("x", Screen::Menu);
        typist.tap_until("Return", Screen::Play);
        typist.walk_with(ARROWS);
        typist.walk_with(WASD);
        typist.tap_to_reach("Return", Screen::Pause);
        typist.tap_to_reach("Return", Screen::Play);

        typist.machine.display().xdotool(&["keydown", "p"]);
        eventually("P to be RetroArch's own pause", || {
            typist.retroarch.is_paused().then_some(())
        });
    });
}

#[test]
fn keys_that_are_bound_to_pads_are_only_those_pads_buttons() {
    offline(|| {
        let typist = Typist::sit_at(
            Machine::new()
                .set("input_player2_right", "d")
                .set("input_player2_a", "g"),
        );
        typist.tap_until("Return", Screen::Play);
        let start = typist.tap("g");
        assert_eq!(start.gardeners, 2);
        typist.machine.display().xdotool(&["keydown", "d"]);
        let later = (typist.retroarch).wait_for("player 2 to sow", |ram| ram.soil + 5 < start.soil);
        typist.machine.display().xdotool(&["keyup", "d"]);
        assert_eq!(later.at, start.at);

        // C opens the cheats, and O loses the run.
        typist.tap("c");
        typist.tap("o");
        (typist.retroarch).wait_for("game over", |ram| ram.screen == Screen::GameOver);
        typist.tap_until("x", Screen::NameEntry);
        for key in ["b", "c", "z"] {
            typist.tap_to_reach(key, Screen::NameEntry);
        }
        typist.tap_to_reach("x", Screen::Rankings);
        let copy = typist.machine.read(Machine::COPY_FILE);
        assert_eq!(copy[38..41], *b"b\0\0", "the last name used");
    });
}

#[test]
fn with_game_focus_every_key_reaches_the_game() {
    offline(|| {
        let typist = Typist::sit_down();
        typist.tap("Scroll_Lock");
        typist.tap_to_reach("space", Screen::Menu);
        typist.tap_until("Return", Screen::Play);
        for keys in [ARROWS, WASD, ["i", "j", "k", "l"]] {
            typist.walk_with(keys);
        }
        for key in ["p", "Escape"] {
            typist.tap_to_reach(key, Screen::Pause);
            assert!(!typist.retroarch.is_paused());
            typist.tap_to_reach(key, Screen::Play);
        }

        let before = typist.tap("c");
        let after = typist.tap("l");
        assert_eq!((before.cheated, after.cheated), (false, true));
        assert_eq!(after.lives, before.lives + 1);
        typist.tap("o");
        (typist.retroarch).wait_for("game over", |ram| ram.screen == Screen::GameOver);
        typist.tap_until("Return", Screen::NameEntry);

        // Without Game Focus these would reset, rewind, pause and press pad buttons.
        for key in ["h", "r", "p", "x", "z"] {
            typist.tap_to_reach(key, Screen::NameEntry);
        }
        typist.tap_to_reach("Return", Screen::Rankings);
        let ranking = typist.machine.tour_scores();
        assert_eq!(ranking[0].0.to_lowercase(), "hrpxz");
        typist.tap_to_reach("Home", Screen::Title);
    });
}
