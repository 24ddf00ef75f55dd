//! Version 1's states play on exactly as version 1 played them. `docs/saves.md` has a trace's format.

use crate::fixtures::fixture;
use crate::formats::{MY_GARDEN, TOGETHER, TOUR};
use crate::frontend::{Core, Host};
use crate::trace::{follow, seen};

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

#[test]
fn every_version_1_state_plays_to_the_end_of_its_run_as_its_trace_says() {
    for (name, content, ranked) in CASES {
        let mut core = boot(content);
        core.set_sram(&fixture(&format!("{name}.srm")));
        core.restore(&fixture(&format!("{name}.state")));
        follow(&mut core, name, &fixture(&format!("{name}.trace")), seen);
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
