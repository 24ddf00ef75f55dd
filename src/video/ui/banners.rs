//! Words over play. While figures move they keep to the status bar and the garden's bottom edge.

use super::furniture::{Button, band, centred, narrowed, row, settling};
use super::pen::{Pen, Style, Words};
use super::pictures::GARDENER_NAMES;
use super::status::{BAR, BELOW};
use super::{labels, replays, scenes};
use crate::base::units::FRAMES_PER_SECOND;
use crate::game::State;
use crate::game::hints::{Hint, Hints};
use crate::game::modes::Mode;
use crate::game::run::Outcome;
use crate::game::screens::{Item, Screen};
use crate::video::View;
use crate::video::paint::{Ink, Rect};
use crate::video::text::{self, Phrase};
use crate::world::{Cheat, CueKind, GARDENERS, HarvestKind, Phase};

/// Low enough to cover only the margin and the outer wall.
const STRIP_HEIGHT: i32 = 13;
/// The score, the bouquet and the clock stay in view.
const RIBBON: Rect = Rect::new(136, 0, 147, BAR.height);
const NAMED_FOR: i32 = 170;
const NEWS_FOR: i32 = 120;
const HINTED_FOR: i32 = Hints::SHOWN_FOR.0 as i32;

pub fn draw(pen: &mut Pen, view: &View) {
    let state = view.state;
    let age = i32::from(state.world.phase_age.0);
    let is_given_up = !matches!(state.run.outcome.get(), Outcome::Won | Outcome::Lost);
    let has_split = replays::split(pen, state, view.haunt());
    match state.world.phase.get() {
        _ if state.screen() == Screen::Demo => demo(pen),
        _ if state.run.viewer.is_over.get() => {}
        Phase::Playing => {
            ribbon(pen, view);
            if !has_split && !state.is_watching() {
                hint(pen, view);
            }
            countdown(pen, state);
        }
        // This scene waits only for the score to be safe, so it says so.
        Phase::Ending if is_given_up => {
            strip(pen, labels::parting(state), None, age, HINTED_FOR);
        }
        _ => scenes::draw(pen, state),
    }
    if state.run.is_a_try() && state.world.phase.get() == Phase::Caught && !state.is_watching() {
        strip(pen, Phrase::TryAgain, Some(Button::Select), age, i32::MAX);
    } else if state.offers_another_go() && !state.menu.follows_run() {
        strip(pen, Phrase::PlayAgain, Some(Button::Select), age, i32::MAX);
    }
    if state.is_watching() {
        replays::watching(pen, view);
    } else if state.run.cheat_panel.get() {
        cheat_panel(pen, state);
    }
}

/// How far off its place a strip is that slides in at age 0 and out at `lasts`.
fn slide(age: i32, lasts: i32) -> i32 {
    settling(BAR.height, age.min(lasts - age), 10)
}

/// Lies over the status bar: the latest news, or else the garden's name.
fn ribbon(pen: &mut Pen, view: &View) {
    let state = view.state;
    let is_news = |kind| matches!(kind, CueKind::ExtraLife | CueKind::Joined);
    let news = state
        .world
        .cues
        .iter()
        .filter(|&(kind, cue)| is_news(kind) && i32::from(cue.age.0) < NEWS_FOR)
        .last();
    let (words, age, lasts) = match news {
        Some((CueKind::Joined, cue)) => (
            pen.fill_in(
                Phrase::Joins,
                GARDENER_NAMES[usize::from(cue.who) % GARDENERS],
            ),
            cue.age.0.into(),
            NEWS_FOR,
        ),
        Some((_, cue)) => (
            text::line(pen.say(Phrase::ExtraLife)),
            cue.age.0.into(),
            NEWS_FOR,
        ),
        None if state.garden_age() < NAMED_FOR as u32 => {
            let name = garden_name(pen, view);
            let season = pen.say(labels::season(state.world.season.get()));
            let both = text::line(format_args!("{name} · {season}"));
            let has_room = ribbon_width(pen, &both) == RIBBON.width;
            let is_seasonal = state.world.region.get().is_none();
            (
                if has_room && is_seasonal { both } else { name },
                state.garden_age() as i32,
                NAMED_FOR,
            )
        }
        None => return,
    };
    hang(pen, &words, slide(age, lasts));
}

fn ribbon_width(pen: &Pen, words: &str) -> i32 {
    (pen.width(words, Style::BOLD) + 8).clamp(RIBBON.width, RIBBON.right())
}

/// Long words stretch it to the left.
fn hang(pen: &mut Pen, words: &str, raised: i32) {
    let width = ribbon_width(pen, words);
    let ribbon = Rect { width, ..RIBBON }.moved(RIBBON.width - width, -raised);
    pen.slab(ribbon, [Ink::TAN, Ink::CREAM, Ink::CREAM]);
    pen.write_cut(words, narrowed(ribbon, 4, 4), Style::BOLD.centred());
}

/// In the middle of the garden, where no rival starts.
fn countdown(pen: &mut Pen, state: &State) {
    let seconds = u32::from(state.run.countdown).div_ceil(FRAMES_PER_SECOND);
    if seconds > 0 {
        let age = seconds * FRAMES_PER_SECOND - u32::from(state.run.countdown);
        let card = centred(112 - settling(6, age as i32, 10), 32, 32);
        pen.board(card);
        pen.number(seconds, card, Style::HEADING.ink(Ink::GOLD));
    }
}

pub fn garden_name(pen: &Pen, view: &View) -> text::Line {
    let (run, world) = (&view.state.run, &view.state.world);
    if let Some(kind) = world.harvest.kind.get() {
        return text::line(pen.say(harvest(kind).0));
    }
    let file = view.drawings.replay_under(&view.state.rules);
    let leg = file.and_then(|file| file.legs.get(view.state.leg()));
    if let Some(leg) = leg.filter(|leg| run.mode.get() == Mode::Race && !leg.name.is_empty()) {
        return text::line(&leg.name);
    }
    let drawing = run.drawing(&view.state.rules, view.drawings);
    match (run.mode.get(), drawing.filter(|it| !it.name.is_empty())) {
        (Mode::Packet, _) if run.garden_number == 1 => {
            pen.fill_in(Phrase::PacketNumber, run.packet.number)
        }
        (Mode::Shed, _) => text::line(view.state.design().name.as_str()),
        (_, Some(drawing)) => text::line(drawing.name_in(view.look.language.code())),
        (Mode::Rivals, _) => pen.fill_in(Phrase::RoundNumber, run.garden_number),
        _ => pen.fill_in(Phrase::GardenNumber, run.garden_number),
    }
}

const fn harvest(kind: HarvestKind) -> (Phrase, Phrase) {
    match kind {
        HarvestKind::NutGrove => (Phrase::NutGrove, Phrase::HintNuts),
        HarvestKind::VegetablePatch => (Phrase::VegetablePatch, Phrase::HintVegetables),
        HarvestKind::BerryThicket => (Phrase::BerryThicket, Phrase::HintBerries),
    }
}

fn hint(pen: &mut Pen, view: &View) {
    let state = view.state;
    let (hints, time) = (
        state.run.hints,
        state.garden_age().min(HINTED_FOR as u32) as i32,
    );
    if state.run.mode.get() == Mode::Shed {
        strip(
            pen,
            Phrase::DrawGarden,
            Some(Button::Start),
            time,
            HINTED_FOR,
        );
    } else if let Some(kind) = state.world.harvest.kind.get() {
        strip(pen, harvest(kind).1, None, time, HINTED_FOR);
    } else if state.run.mode.get() == Mode::Rivals && state.run.garden_number == 1 {
        strip(pen, Phrase::HintRivals, None, time, HINTED_FOR);
    } else if state.run.is_a_try() && hints.showing().is_none() {
        let drawing = state.run.drawing(&state.rules, view.drawings);
        let hint = drawing.map_or("", |it| it.hint_in(view.look.language.code()));
        // The author's score follows the hint.
        let age = state.garden_age().min(2 * HINTED_FOR as u32) as i32
            - if hint.is_empty() { 0 } else { HINTED_FOR };
        if let Some(score) = super::records::to_beat(view).filter(|_| age >= 0) {
            let words = pen.fill_in(Phrase::ToBeat, score);
            return strip(pen, words.as_str(), None, age, HINTED_FOR);
        }
        match hint {
            "" => strip(pen, Phrase::TryAgain, Some(Button::Select), time, NAMED_FOR),
            own => strip(pen, own, None, time, HINTED_FOR),
        }
    } else if let Some(hint) = hints.showing() {
        // It may have waited its turn, and to bump a dry tool costs a life.
        if hint == Hint::Rain && state.world.rain.is_zero() {
            return;
        }
        strip(
            pen,
            lesson(hint, state.world.has_bouquets()),
            (hint == Hint::Bramble).then_some(Button::A),
            hints.age.0.into(),
            HINTED_FOR,
        );
    }
}

const fn lesson(hint: Hint, has_bouquets: bool) -> Phrase {
    match hint {
        Hint::Sow if has_bouquets => Phrase::HintBouquet,
        Hint::Scent => Phrase::HintScent,
        Hint::Unscathed => Phrase::HintUnscathed,
        Hint::Sow => Phrase::HintSow,
        Hint::About(part) => Phrase::Hint(part),
        Hint::Rain => Phrase::HintRain,
        Hint::Bramble => Phrase::HintBramble,
        Hint::Blossom => Phrase::HintBlossom,
        Hint::Streak => Phrase::HintStreak,
        Hint::Burrow => Phrase::HintBurrow,
        Hint::Butterfly => Phrase::HintButterfly,
    }
}

/// One line along the bottom of the screen. See-through, since a burrow may lie under it.
fn strip(pen: &mut Pen, words: impl Words, button: Option<Button>, age: i32, lasts: i32) {
    if age >= lasts {
        return;
    }
    let style = Style::PLAIN.ink(Ink::CREAM).outlined();
    let lead = button.map_or(0, |button| pen.button_width(button) + 5);
    let width = (lead + pen.width(words, style) + 12).min(BELOW.width);
    let area = centred(
        BELOW.bottom() - STRIP_HEIGHT + slide(age, lasts),
        width,
        STRIP_HEIGHT,
    );
    pen.scene.shade(area, Ink::OUTLINE, 130);
    if let Some(button) = button {
        pen.button(button, narrowed(area, 6, 0), Ink::GOLD);
    }
    let (words, room) = (words.spelt(pen.book), narrowed(area, 6 + lead, 0));
    #[cfg(test)]
    super::tests::note_fit(words, pen.width(words, style) <= room.width);
    pen.write_cut(words, room, style);
}

fn demo(pen: &mut Pen) {
    hang(pen, pen.say(Phrase::Demo), 0);
    strip(pen, Phrase::Play, Some(Button::A), pen.age, i32::MAX);
}

/// See-through, since play goes on under it.
fn cheat_panel(pen: &mut Pen, state: &State) {
    let name = |cheat| labels::item(Item::Cheat(cheat));
    let widest = Cheat::ALL
        .iter()
        .map(|&cheat| pen.width(name(cheat), Style::PLAIN))
        .fold(0, i32::max);
    let panel = Rect::new(
        2,
        BELOW.y + 16,
        widest + 32,
        12 * Cheat::ALL.len() as i32 + 6,
    );
    pen.scene.shade(panel, Ink::OUTLINE, 150);
    for cheat in Cheat::ALL {
        let line = row(band(panel, 4, 3, 12), cheat.index());
        let key = text::line(char::from(cheat.letter()));
        pen.write(
            key.as_str(),
            Rect { width: 8, ..line },
            Style::BOLD.ink(Ink::GOLD).centred(),
        );
        pen.write(
            name(cheat),
            narrowed(line, 12, 0),
            Style::PLAIN.ink(Ink::WHITE),
        );
        if cheat.lasts() && state.world.cheats.has(cheat) {
            pen.write("✓", line, Style::BOLD.ink(Ink::LIME).right());
        }
    }
}
