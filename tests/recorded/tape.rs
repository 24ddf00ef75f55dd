//! A pad's buttons over time, kept as text: `30R 2RA 12-` is 30 frames of right, two of right
//! and A, and twelve of nothing.

use std::path::PathBuf;
use std::{env, fs, iter};

use hedgebloom::Buttons;
use hedgebloom::workshop::bot::{Player, Skill};

use crate::frontend::{Core, Host, Ram, Screen, button};

const LETTERS: [(char, u16, Buttons); 5] = [
    ('U', button::UP, Buttons::UP),
    ('D', button::DOWN, Buttons::DOWN),
    ('L', button::LEFT, Buttons::LEFT),
    ('R', button::RIGHT, Buttons::RIGHT),
    ('A', button::A, Buttons::A),
];
const ATTEMPTS: u64 = 50;

pub struct Tape(Vec<u16>);

impl Tape {
    /// The tape of this name. When asked to record, a bot first makes it anew: it taps `menu`,
    /// and plays until system RAM shows that it `has_arrived`.
    pub fn named(name: &str, menu: &[u16], has_arrived: impl Fn(Ram) -> bool) -> Self {
        let path =
            PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(format!("tests/recorded/{name}.txt"));
        if env::var_os("HEDGEBLOOM_RECORD").is_some() {
            let tape = (0..ATTEMPTS).find_map(|seed| Self::record(seed, menu, &has_arrived));
            fs::write(&path, tape.expect("the bot never got there").to_text()).unwrap();
        }
        Self::from_text(&fs::read_to_string(&path).unwrap())
    }

    pub fn frames(&self) -> impl Iterator<Item = u16> {
        self.0.iter().copied()
    }

    fn record(seed: u64, menu: &[u16], has_arrived: impl Fn(Ram) -> bool) -> Option<Self> {
        let mut core = Core::boot(Host {
            av_enable: Some(0),
            ..Host::default()
        });
        let mut bot = Player::new(Skill::Expert, seed, 0);
        // Waiting longer on the title gives each attempt other gardens.
        let wait = iter::repeat_n(0, seed as usize);
        let mut opening = wait.chain(menu.iter().flat_map(|&tap| [0, tap]));
        let mut frames = Vec::new();
        while !has_arrived(core.ram()) {
            if core.ram().screen == Screen::GameOver {
                return None;
            }
            core.host.pads[0] = opening.next().unwrap_or_else(|| {
                let held = bot.buttons(&core.save());
                LETTERS
                    .iter()
                    .filter(|letter| held.any_of(letter.2))
                    .map(|letter| letter.1)
                    .sum()
            });
            frames.push(core.host.pads[0]);
            core.run();
        }
        Some(Self(frames))
    }

    fn to_text(&self) -> String {
        let holds = self.0.chunk_by(u16::eq).map(|hold| {
            let letters: String = LETTERS
                .iter()
                .filter(|letter| hold[0] & letter.1 != 0)
                .map(|letter| letter.0)
                .collect();
            format!(
                "{}{}",
                hold.len(),
                if letters.is_empty() { "-" } else { &letters }
            )
        });
        holds
            .collect::<Vec<_>>()
            .chunks(24)
            .map(|line| line.join(" ") + "\n")
            .collect()
    }

    fn from_text(text: &str) -> Self {
        let frames = text.split_whitespace().flat_map(|hold| {
            let count = hold.trim_end_matches(|character: char| !character.is_ascii_digit());
            let buttons = LETTERS
                .iter()
                .filter(|letter| hold.contains(letter.0))
                .map(|letter| letter.1)
                .sum();
            iter::repeat_n(buttons, count.parse().unwrap())
        });
        Self(frames.collect())
    }
}
