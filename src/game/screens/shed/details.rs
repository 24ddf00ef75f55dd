//! A garden's name, look, size, clock and speeds.

use super::{Page, Visit, redraw, show, turn_to};
use crate::base::{Buttons, Speed, Spot};
use crate::game::State;
use crate::game::header::Scenery;
use crate::game::screens::name_entry;
use crate::game::shed::Label;
use crate::game::shed::grid::{LARGEST, SMALLEST};

stored_enum! {
    pub enum Detail { Name, Author, Look, Width, Height, Clock, Speed, ToolSpeed }
}

const CLOCK_STEP: u16 = 10;
const LONGEST_CLOCK: u16 = 3600;
const SPEED_STEP: u16 = Speed::TILE_PER_SECOND / 2;

pub(super) fn advance(visit: &mut Visit) {
    visit.move_cursor(visit.downward(), Detail::ALL.len());
    let detail = Detail::ALL[usize::from(visit.state.menu.cursor)];
    if visit.went_back() || visit.pressed.any_of(Buttons::SELECT | Buttons::START) {
        return turn_to(visit.state, Page::Canvas);
    }
    if let Detail::Name | Detail::Author = detail {
        if visit.confirmed() {
            let is_name = detail == Detail::Name;
            turn_to(
                visit.state,
                if is_name { Page::Naming } else { Page::Signing },
            );
        }
        return;
    }
    let steps = visit.adjustment();
    if steps != 0 {
        adjust(visit.state, detail, steps);
    }
}

/// The multiple of `step` that is `steps` on from `value`, between `least` and `most`.
fn stepped(value: u16, steps: i32, step: u16, least: u16, most: u16) -> u16 {
    let notch = if steps < 0 {
        value.div_ceil(step)
    } else {
        value / step
    };
    ((i32::from(notch) + steps) * i32::from(step)).clamp(least.into(), most.into()) as u16
}

fn adjust(state: &mut State, detail: Detail, steps: i32) {
    let design = state.shed.change(state.bench.slot);
    let side = |now: u8, least: u8, most: u8| {
        stepped(now.into(), steps, 1, least.into(), most.into()) as u8
    };
    let speed = |now: Speed| {
        let [least, most] = [1, 20].map(Speed::tiles_per_second);
        Speed(stepped(now.0, steps, SPEED_STEP, least.0, most.0))
    };
    let Spot { mut x, mut y } = design.grid.size();
    match detail {
        Detail::Name | Detail::Author => {}
        Detail::Look => {
            let looks = Scenery::all().count() as i32;
            design.scenery = (i32::from(design.scenery) + steps).rem_euclid(looks) as u8;
        }
        Detail::Width => x = side(x, SMALLEST.x, LARGEST.x),
        Detail::Height => y = side(y, SMALLEST.y, LARGEST.y),
        Detail::Clock => {
            design.clock_seconds =
                stepped(design.clock_seconds, steps, CLOCK_STEP, 0, LONGEST_CLOCK);
        }
        Detail::Speed => design.gardener_speed = speed(design.gardener_speed),
        Detail::ToolSpeed => design.tool_speed = speed(design.tool_speed),
    }
    if Spot::new(x, y) == design.grid.size() {
        show(state);
    } else {
        redraw(state, |history, grid| history.resize(Spot::new(x, y), grid));
    }
}

pub(super) fn advance_naming(visit: &mut Visit) {
    let (before, slot) = (*visit.state.design(), visit.state.bench.slot);
    let (mut design, is_name) = (before, visit.state.bench.page.get() == Page::Naming);
    let is_done = if is_name {
        write_on(visit, &mut design.name)
    } else {
        write_on(visit, &mut design.author)
    };
    if is_done {
        design.name_if_nameless(visit.state.input_hash);
    }
    if design != before {
        *visit.state.shed.change(slot) = design;
    }
    if is_done {
        turn_to(visit.state, Page::Details);
        visit.state.menu.cursor = if is_name {
            Detail::Name
        } else {
            Detail::Author
        } as u8;
    }
}

/// Each word begins with a capital, unless the player says otherwise. Tells whether she is done.
fn write_on<const ROOM: usize>(visit: &mut Visit, label: &mut Label<ROOM>) -> bool {
    let before = *label;
    if visit.pressed.any_of(Buttons::SELECT) {
        *label = Label::new("");
    }
    let is_done = name_entry::read(visit, &mut |letter| match letter {
        Some(b' ') if label.as_str().is_empty() => {}
        Some(letter) => _ = label.push(letter.into()),
        None => label.pop(),
    });
    if *label != before || visit.state.menu.age.0 <= 1 {
        let is_mid_word = label.as_str().ends_with(|last| last != ' ');
        visit.state.menu.lower_case.set(is_mid_word);
    }
    if is_done {
        label.trim();
    }
    is_done
}
