//! What is timed: scenes of Hedgebloom played by its bots, and any core under random buttons.

use std::path::Path;

use hedgebloom::Buttons;
use hedgebloom::workshop::bot::{Player, Skill};

use crate::frontend::{Core, Host, Screen, button};

/// The blank file, which starts the built-in game.
pub const BLANK: &str = "Hedgebloom.hedge";

/// The four pads on each frame.
pub type Tape = Vec<[u16; 4]>;

#[derive(Clone, Copy)]
pub struct Scene {
    pub name: &'static str,
    pub frames: usize,
    /// How far down the list of modes to go from the Tour or the map; `None` stays on the title.
    mode: Option<usize>,
    largest_garden: bool,
    skipped_gardens: usize,
    players: usize,
    pixel_effect: &'static str,
    is_rgb565: bool,
    is_first_edition: bool,
    /// Whether it gets the buttons that other cores get. They sow far less than a bot does.
    is_random: bool,
}

const TOUR: Scene = Scene {
    name: "Tour, from garden 1",
    frames: 12_000,
    mode: Some(0),
    largest_garden: false,
    skipped_gardens: 0,
    players: 1,
    pixel_effect: "none",
    is_rgb565: false,
    is_first_edition: false,
    is_random: false,
};
const LARGEST: Scene = Scene {
    name: "83×83, rain",
    frames: 3000,
    largest_garden: true,
    ..TOUR
};

pub const SCENES: [Scene; 12] = [
    Scene {
        name: "Title",
        frames: 500,
        mode: None,
        ..TOUR
    },
    Scene {
        name: "Tour, random directions",
        frames: 3000,
        is_random: true,
        ..TOUR
    },
    TOUR,
    Scene {
        name: "The same, RGB565",
        is_rgb565: true,
        ..TOUR
    },
    Scene {
        name: "Tour, from garden 7",
        frames: 8000,
        skipped_gardens: 6,
        ..TOUR
    },
    Scene {
        name: "Tour, LCD grid",
        pixel_effect: "lcd",
        ..TOUR
    },
    Scene {
        name: "Harvest at dusk",
        frames: 1000,
        mode: Some(1),
        skipped_gardens: 10,
        ..TOUR
    },
    Scene {
        name: "Rivals",
        frames: 1000,
        mode: Some(4),
        ..TOUR
    },
    LARGEST,
    Scene {
        name: "The same, RGB565",
        is_rgb565: true,
        ..LARGEST
    },
    Scene {
        name: "83×83, rain, 4 players",
        players: 4,
        ..LARGEST
    },
    Scene {
        name: "The same, LCD grid",
        players: 4,
        pixel_effect: "lcd",
        ..LARGEST
    },
];

impl Scene {
    /// As version 1 can play it too, if it can.
    pub fn for_any_release(self) -> Option<Self> {
        (!self.is_rgb565).then_some(Self {
            is_first_edition: true,
            ..self
        })
    }

    /// A file's name and text.
    pub fn content(&self) -> (&'static str, String) {
        if self.largest_garden {
            ("largest.txt", largest_garden())
        } else if self.is_first_edition {
            let config = include_str!("../../config.jsonc");
            ("first.jsonc", config.replace("\"edition\": 2,", ""))
        } else {
            (BLANK, "\n".into())
        }
    }

    /// A new instance of the core, brought to the scene's first frame.
    pub fn open(&self, library: &Path) -> Core {
        let mut core = initialised(library);
        core.host.takes_only_rgb565 = self.is_rgb565;
        core.host
            .set_option("hedgebloom_pixel_effect", self.pixel_effect);
        let (name, text) = self.content();
        let loaded = core.load(name, text);
        assert!(loaded, "the load failed: {:?}", core.host.log);
        core.hold(0, 30);
        let Some(mode) = self.mode else { return core };
        core.confirm_until(Screen::Menu);
        // The built-in game opens on the Estate, above the Tour.
        let is_built_in = !self.largest_garden && !self.is_first_edition;
        (0..mode + usize::from(is_built_in)).for_each(|_| core.tap(button::DOWN));
        core.confirm_until(Screen::Play);
        for _ in 0..self.skipped_gardens {
            core.set_cheats(&["skip"]);
            core.run();
            core.set_cheats(&[]);
            core.run();
        }
        core.set_cheats(&["invincible"]);
        core.host.pads[1..self.players].fill(button::A);
        core.run();
        core
    }

    /// Lets the bots play once, so that their thinking is no part of the timed runs.
    pub fn record(&self, library: &Path) -> Tape {
        if self.is_random {
            return random_tape(self.frames);
        }
        let mut core = self.open(library);
        let mut bots: Vec<_> = (0..self.players)
            .map(|who| Player::new(Skill::Expert, who as u64, who))
            .collect();
        let frame = |frame: usize| {
            let state = core.save();
            for (who, bot) in bots.iter_mut().enumerate() {
                // Bots that start together would never part, so each is first sent its own way.
                let is_parting = self.players > 1 && frame < 120;
                core.host.pads[who] = if is_parting {
                    DIRECTIONS[who].1
                } else {
                    pad(bot.buttons(&state))
                };
            }
            core.run();
            core.host.pads
        };
        (0..self.frames).map(frame).collect()
    }
}

const DIRECTIONS: [(Buttons, u16); 4] = [
    (Buttons::UP, button::UP),
    (Buttons::DOWN, button::DOWN),
    (Buttons::LEFT, button::LEFT),
    (Buttons::RIGHT, button::RIGHT),
];

fn pad(buttons: Buttons) -> u16 {
    let known = DIRECTIONS.into_iter().chain([(Buttons::A, button::A)]);
    known
        .filter(|&(ours, _)| buttons.any_of(ours))
        .map(|(_, bit)| bit)
        .sum()
}

/// Bells stand so close that the rain never stops.
fn largest_garden() -> String {
    let tile = |x: usize, y: usize| match (x, y) {
        (0 | 82, _) | (_, 0 | 82) => 'W',
        (41, 41) => 'P',
        (35 | 47, 35 | 47) => char::from(b'1' + u8::from(x > 41) + 2 * u8::from(y > 41)),
        _ if y.is_multiple_of(2) && !(x + 1).is_multiple_of(6) && x != 1 && x != 81 => 'W',
        _ if x % 6 == 5 && y % 4 == 1 => 'C',
        _ => '-',
    };
    (0..83)
        .flat_map(|y| (0..83).map(move |x| tile(x, y)).chain(['\n']))
        .collect()
}

pub fn initialised(library: &Path) -> Core {
    let mut core = Core::open(library, Host::default());
    core.host.discard_output = true;
    core.init();
    core
}

/// Another core, with no content, once Start and A have taken it past its title.
pub fn open_peer(library: &Path) -> Core {
    let mut core = initialised(library);
    assert!(core.load_nothing(), "{} needs content", library.display());
    for button in [button::START, button::A, button::START] {
        core.hold(0, 60);
        core.hold(button, 4);
    }
    core
}

/// A direction, held for eight frames of every twelve.
pub fn random_tape(frames: usize) -> Tape {
    let direction = |frame: usize| {
        DIRECTIONS[((frame / 12).pow(2) as u32).wrapping_mul(0x9e37_79b1) as usize >> 30].1
    };
    (0..frames)
        .map(|frame| [if frame % 12 < 8 { direction(frame) } else { 0 }, 0, 0, 0])
        .collect()
}
