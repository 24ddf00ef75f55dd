//! Following the trace of a released version's state. `docs/saves.md` has the format.

use std::fmt::Write;

use crate::frontend::{Core, button, sys};

const LETTERS: [(char, u16); 8] = [
    ('U', button::UP),
    ('D', button::DOWN),
    ('L', button::LEFT),
    ('R', button::RIGHT),
    ('A', button::A),
    ('B', button::B),
    ('S', button::START),
    ('E', button::SELECT),
];

/// Version 1's system RAM, as a trace spells it.
pub fn seen(core: &mut Core) -> String {
    let ram = core.ram();
    let (screen, (x, y)) = (ram.screen as u8, ram.at);
    let mut line = format!(
        "{screen} {} {} {} {} {x},{y}",
        ram.garden, ram.lives, ram.score, ram.soil
    );
    let tools = core.memory(sys::RETRO_MEMORY_SYSTEM_RAM)[32..80]
        .as_chunks()
        .0;
    for &[kind, x, y, can_catch] in tools.iter().filter(|tool| tool[0] != 0) {
        write!(line, " {kind}:{x},{y}{}", "!".repeat(can_catch.into())).unwrap();
    }
    line
}

fn hold(core: &mut Core, word: &str) {
    let (frames, pads) = word.split_at(word.find(|it: char| !it.is_ascii_digit()).unwrap());
    core.host.pads.fill(0);
    for (pad, letters) in core.host.pads.iter_mut().zip(pads.split(',')) {
        let held = LETTERS.iter().filter(|it| letters.contains(it.0));
        *pad = held.map(|it| it.1).sum();
    }
    (0..frames.parse().unwrap()).for_each(|_: u32| core.run());
}

pub fn follow(core: &mut Core, name: &str, trace: &[u8], seen: fn(&mut Core) -> String) {
    for (number, line) in (1..).zip(str::from_utf8(trace).unwrap().lines()) {
        let (holds, expected) = line.split_once("| ").unwrap();
        holds.split_whitespace().for_each(|it| hold(core, it));
        assert_eq!(seen(core), expected, "{name}.trace:{number}");
        // Whatever was converted must also outlive today's format.
        let state = core.save();
        core.restore(&state);
    }
}
