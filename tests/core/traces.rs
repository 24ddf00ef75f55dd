//! Version 1's states play on exactly as version 1 played them. `docs/saves.md` has a trace's format.

use std::fmt::Write;

use crate::fixtures::fixture;
use crate::formats::{MY_GARDEN, TOGETHER, TOUR};
use crate::frontend::{Core, Host, button, sys};

const LETTERS: [(char, u16); 7] = [
    ('U', button::UP),
    ('D', button::DOWN),
    ('L', button::LEFT),
    ('R', button::RIGHT),
    ('A', button::A),
    ('B', button::B),
    ('S', button::START),
];

/// A state, the content that it was saved on, and the ranking and name under which its run ends.
type Case = (
    &'static str,
    Option<&'static str>,
    Option<(usize, &'static str)>,
);

const CASES: [Case; 11] = [
    ("tour", None, Some((TOUR, "Ada"))),
    ("endless", None, Some((7, "Bo"))),
    ("harvest", None, Some((8, "Cy 3"))),
    ("my-garden", None, Some((MY_GARDEN, "Dee"))),
    ("together", None, Some((TOGETHER, "Eli and fy"))),
    ("rivals", None, None),
    ("own-map", Some("own-map.txt"), Some((MY_GARDEN, "Ada"))),
    ("drawn-pack", Some("drawn-pack.jsonc"), Some((TOUR, "Ada"))),
    ("paused", None, Some((TOUR, "Ada"))),
    ("ending", None, Some((TOUR, "Dee"))),
    ("name-entry", None, Some((TOUR, "JIH"))),
];

fn boot(content: Option<&str>) -> Core {
    let host = Host {
        av_enable: Some(0),
        ..Host::default()
    };
    match content {
        Some(name) => Core::boot_with(host, name, fixture(name)),
        None => Core::boot(host),
    }
}

/// System RAM, as a trace spells it.
fn seen(core: &mut Core) -> String {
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

#[test]
fn every_version_1_state_plays_to_the_end_of_its_run_as_its_trace_says() {
    for (name, content, ranked) in CASES {
        let mut core = boot(content);
        core.set_sram(&fixture(&format!("{name}.srm")));
        core.restore(&fixture(&format!("{name}.state")));
        let trace = String::from_utf8(fixture(&format!("{name}.trace"))).unwrap();
        for (number, line) in (1..).zip(trace.lines()) {
            let (holds, expected) = line.split_once("| ").unwrap();
            holds.split_whitespace().for_each(|it| hold(&mut core, it));
            assert_eq!(seen(&mut core), expected, "{name}.trace:{number}");
            // Whatever was converted must also outlive today's format.
            let state = core.save();
            core.restore(&state);
        }
        if let Some((table, player)) = ranked {
            let (score, ranking) = (core.ram().score, core.ranking(table));
            let is_hers = ranking
                .iter()
                .any(|it| (&*it.name, it.points) == (player, score));
            assert!(is_hers, "{name}: {ranking:?}");
        }
    }
}

#[test]
fn a_version_1_state_may_be_padded_with_anything_but_not_cut_or_damaged() {
    for (name, content, _) in CASES {
        let (mut core, state) = (boot(content), fixture(&format!("{name}.state")));
        core.restore(&state);
        let converted = core.save();
        for padding in [0, 0xa5] {
            let mut padded = state.clone();
            padded.resize(converted.len(), padding);
            core.reset();
            core.restore(&padded);
            assert!(core.save() == converted, "{name}");
            padded[state.len() - 1] ^= 1;
            assert!(!core.try_restore(&padded));
        }
        assert!(!core.try_restore(&state[..state.len() - 1]));
        assert_eq!(
            (core.host.shown("damaged"), core.host.shown("cut short")),
            (2, 1)
        );
    }
}

#[test]
fn a_version_1_state_on_drawn_content_is_refused_on_other_content() {
    let mut core = boot(Some("own-map.txt"));
    assert!(!core.try_restore(&fixture("drawn-pack.state")));
    let mut edited = fixture("own-map.txt");
    let bell = edited.iter().position(|&sign| sign == b'C').unwrap();
    edited[bell] = b'-';
    let mut core = Core::boot_with(Host::default(), "own-map.txt", edited);
    assert!(!core.try_restore(&fixture("own-map.state")));
    assert_eq!(core.host.shown("other drawn levels"), 1);
}
