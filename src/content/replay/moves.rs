//! Moves as words: `30R` holds Right for 30 frames, `2RA,L` has a second pad, and `1R/-` holds
//! Right without pressing it.

use super::{MOST_FRAMES, Span};
use crate::base::Buttons;
use crate::content::problem::Fault;
use crate::world::replay::Move;
use crate::world::{Cheat, Cheats, GARDENERS, Press};

const LETTERS: [(char, Buttons); 8] = [
    ('U', Buttons::UP),
    ('D', Buttons::DOWN),
    ('L', Buttons::LEFT),
    ('R', Buttons::RIGHT),
    ('A', Buttons::A),
    ('B', Buttons::B),
    ('S', Buttons::START),
    ('E', Buttons::SELECT),
];

/// What a word leaves unsaid follows from the words before it.
#[derive(Default)]
pub(super) struct Reader {
    held: [Buttons; GARDENERS],
    frames: u32,
}

impl Reader {
    pub fn begin_garden(&mut self) {
        self.held = Default::default();
    }

    pub fn read(&mut self, line: Span, moves: &mut Vec<Move>) -> Result<(), Fault> {
        for word in line.words() {
            let (verb, rest) = word.text.split_once('=').unwrap_or(("", word.text));
            let rest = word.narrowed(rest);
            moves.push(match &*verb.to_ascii_lowercase() {
                "" => self.hold(rest)?,
                "join" => Move::Join(player(rest)?),
                "leave" => Move::Leave(player(rest)?),
                "guest" => Move::Guest(player(rest)?),
                "gone" => Move::Abandon(player(rest)?),
                "cheat" => Move::Cheat(read_cheats(rest)?),
                _ => return Err(word.fault("before = comes join, leave, guest, gone or cheat")),
            });
        }
        Ok(())
    }

    fn hold(&mut self, word: Span) -> Result<Move, Fault> {
        let letters = word.text.trim_start_matches(|it: char| it.is_ascii_digit());
        let digits = &word.text[..word.text.len() - letters.len()];
        // Digits fail to parse only by being too many.
        let count = (!digits.is_empty()).then(|| digits.parse().unwrap_or(u32::MAX));
        let wrong = || word.fault("a move is a number of frames and buttons, as in 30R or 12-");
        let frames: u32 = count
            .filter(|&frames| frames > 0 && !letters.is_empty())
            .ok_or_else(wrong)?;
        self.frames = self.frames.saturating_add(frames);
        if self.frames > MOST_FRAMES {
            return Err(word.fault(format!(
                "a replay is at most {MOST_FRAMES} frames, which is two hours"
            )));
        }
        let (mut pads, mut given) = ([Press::default(); GARDENERS], letters.split(','));
        for ((pad, before), letters) in pads.iter_mut().zip(self.held).zip(&mut given) {
            let (held, pressed) = letters
                .split_once('/')
                .map_or((letters, None), |it| (it.0, Some(it.1)));
            *pad = Press::after(before, buttons(held).ok_or_else(wrong)?);
            pad.pressed = pressed
                .map_or(Some(pad.pressed), buttons)
                .ok_or_else(wrong)?;
        }
        if given.next().is_some() {
            return Err(word.fault(format!("there are only {GARDENERS} pads")));
        }
        self.held = pads.map(|pad| pad.held);
        Ok(Move::Hold(pads, frames))
    }
}

fn player(number: Span) -> Result<usize, Fault> {
    Ok(number.number(1, GARDENERS as u32)? as usize - 1)
}

fn buttons(letters: &str) -> Option<Buttons> {
    let mut letters = letters.chars().filter(|&letter| letter != '-');
    letters.try_fold(Buttons::NONE, |held, letter| {
        let known = LETTERS.iter().find(|it| it.0.eq_ignore_ascii_case(&letter));
        Some(held | known?.1)
    })
}

pub(super) fn read_cheats(codes: Span) -> Result<Cheats, Fault> {
    let mut cheats = Cheats::default();
    for code in codes.text.split('+').filter(|&code| code != "-") {
        let place = codes.narrowed(code).choice(&Cheat::ALL.map(Cheat::code))?;
        cheats.set(Cheat::ALL[place], true);
    }
    Ok(cheats)
}

pub(super) fn spell_cheats(cheats: Cheats) -> String {
    let on = Cheat::ALL.into_iter().filter(|&cheat| cheats.has(cheat));
    or_dash(on.map(Cheat::code).collect::<Vec<_>>().join("+"))
}

/// One garden's moves, a word each.
pub(super) fn spell(moves: &[Move]) -> Vec<String> {
    let mut held = [Buttons::NONE; GARDENERS];
    let word = |&next: &Move| match next {
        Move::Join(who) => format!("join={}", who + 1),
        Move::Leave(who) => format!("leave={}", who + 1),
        Move::Guest(who) => format!("guest={}", who + 1),
        Move::Abandon(who) => format!("gone={}", who + 1),
        Move::Cheat(cheats) => format!("cheat={}", spell_cheats(cheats)),
        Move::Hold(pads, frames) => {
            let before = std::mem::replace(&mut held, pads.map(|pad| pad.held));
            let last = pads.iter().rposition(|&pad| pad != Press::default());
            let pads = pads.into_iter().zip(before).take(last.unwrap_or(0) + 1);
            format!(
                "{frames}{}",
                pads.map(spell_pad).collect::<Vec<_>>().join(",")
            )
        }
    };
    moves.iter().map(word).collect()
}

fn spell_pad((pad, before): (Press, Buttons)) -> String {
    let letters = |buttons: Buttons| {
        let among = LETTERS.iter().filter(|it| buttons.any_of(it.1));
        or_dash(among.map(|it| it.0).collect())
    };
    if pad == Press::after(before, pad.held) {
        letters(pad.held)
    } else {
        format!("{}/{}", letters(pad.held), letters(pad.pressed))
    }
}

fn or_dash(text: String) -> String {
    if text.is_empty() { "-".into() } else { text }
}
