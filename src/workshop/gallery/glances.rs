//! Moments that are hard to read at a glance, and the looks that the core options give.

use super::Take;
use super::shots::{Shots, immortal, is_dry_and_sown, named, skipping};
use crate::base::{Buttons, Frames};
use crate::game::State;
use crate::game::modes::Mode;
use crate::game::screens::Item;
use crate::video::{Border, Look, PixelEffect};

const SMALL_GARDENS: [&str; 2] = [
    "WWWWWWWWWWW\nWP--W--C-1W\nW---------W\nWWWWWWWWWWW",
    "WWWWWWWWWWWWWWWWW\nWP------W------2W\nW-WW-WW-W-WW-WW-W\nW-------C-------W\n\
     W-W-WWW-W-WWW-W-W\n----W-------W----\nW-W-W-WW-WW-W-W-W\nW---------------W\n\
     W-WWW-W-W-W-WWW-W\nW4-----C-------3W\nWWWWWWWWWWWWWWWWW",
];

pub(super) fn glances(title: &Take) -> Shots {
    let tour = immortal(title.clone().start(Mode::Tour));
    let late = skipping(tour.clone(), |state| state.run.garden_number == 7);
    let has_rusty_tool = |state: &State| {
        let mut tools = state.world.tools();
        tools.any(|(_, tool)| tool.is_out() && tool.rusty.get())
    };
    let drying = late
        .clone()
        .play_until(|state| has_rusty_tool(state) && state.world.rain == Frames(60));
    let looking = |change: fn(&mut Look)| {
        let mut take = drying.clone();
        change(&mut take.look);
        take
    };
    let evening = tour.clone().play_until(is_dry_and_sown(60));
    let [tiny, small] = SMALL_GARDENS.map(|map| immortal(Take::on_map(map)));
    let huddle = |state: &mut State| {
        let tools = &mut state.world.tools;
        let first = tools.iter().find(|tool| tool.is_out()).copied();
        for tool in tools.iter_mut().filter(|tool| tool.is_out()) {
            tool.walker = first.map_or(tool.walker, |first| first.walker);
        }
    };
    let full_flower = late.clone().play_until(is_dry_and_sown(85));
    let joined = title
        .clone()
        .tap_on(1, Buttons::A)
        .tap_on(3, Buttons::A)
        .wait(40);
    named([
        ("tiny-garden", tiny.play(60)),
        ("small-garden", small.play(500)),
        ("huddle", full_flower.clone().with(huddle)),
        (
            "autumn-rain",
            late.play_until(|state| has_rusty_tool(state) && state.world.rain == Frames(300)),
        ),
        ("joined", joined),
        (
            "countdown",
            title
                .clone()
                .start(Mode::Rivals)
                .choose(Item::Begin)
                .wait(80),
        ),
        ("full-flower", full_flower),
        ("evening", evening.with(|state| state.world.clock = 300)),
        ("napping", tour.play(200).tap_on(1, Buttons::A).wait(700)),
        (
            "reduced-flashing",
            looking(|look| look.reduced_flashing = true),
        ),
        (
            "scanlines",
            looking(|look| look.pixel_effect = PixelEffect::Scanlines),
        ),
        (
            "lcd-grid",
            looking(|look| {
                (look.pixel_effect, look.border) = (PixelEffect::LcdGrid, Border::Slate);
            }),
        ),
        ("drying", drying),
    ])
}
