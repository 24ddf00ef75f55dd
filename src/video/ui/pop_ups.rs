//! Points and multipliers that float up from where they were earned. Figures pass in front of them.

use arrayvec::ArrayVec;

use super::furniture::settling;
use super::pen::{Figures, Pen, Style};
use super::status::{self, BELOW, STREAK_INKS};
use crate::video::paint::{Ink, Rect};
use crate::video::stage::Stage;
use crate::video::text::{self, Line};
use crate::world::{Cue, CueKind, World};

const LASTS: u32 = 48;
/// A bouquet's pay counts up first, for a frame to every four flowers.
const BANKED_LASTS: u32 = 100;
/// From this many flowers on it is written large.
const FINE_BOUQUET: u8 = 75;
const RISE: i32 = 7;
/// They start above the head of whoever earned them.
const CLEARANCE: i32 = 14;
const HEIGHT: i32 = 9;
/// More would only be clutter.
const MOST: usize = 8;

pub fn draw(pen: &mut Pen, world: &World, staging: &Stage) {
    // Rivals is won by flowers, not points.
    if world.laws.is_contest.get() {
        return;
    }
    // A cue older than this garden belongs to the last one.
    let garden_age = if world.is_playing() {
        world.time
    } else {
        u32::MAX
    };
    let lasts = |kind| {
        if matches!(kind, CueKind::Banked | CueKind::Unscathed) {
            BANKED_LASTS
        } else {
            LASTS
        }
    };
    let mut taken = ArrayVec::<Rect, MOST>::new();
    for (kind, cue) in world
        .cues
        .iter()
        .filter(|&(kind, cue)| u32::from(cue.age.0) < garden_age.min(lasts(kind)))
    {
        let spot = if kind == CueKind::Unscathed {
            world.watering.basket
        } else {
            cue.spot
        };
        let Some((words, style)) = words(kind, cue) else {
            continue;
        };
        let is_large = kind == CueKind::Banked && cue.detail >= FINE_BOUQUET;
        let (style, height) = if is_large {
            (Style::HEADING.ink(Ink::LEMON), 2 * HEIGHT)
        } else {
            (style, HEIGHT)
        };
        let width = pen.width(words.as_str(), style);
        for (x, y) in staging.locate(spot.centre()) {
            let left = (x - width / 2).clamp(1, BELOW.width - width - 1);
            let top = y - CLEARANCE * staging.zoom() - RISE + settling(RISE, cue.age.0.into(), 24);
            // A large one stands clear of the fountain, and of her as she walks off.
            let mut area = Rect::new(
                left,
                (top + 3 * (HEIGHT - height)).max(BELOW.y + 1),
                width,
                height,
            );
            for other in &taken {
                if !other.inset(-1).within(area).is_empty() {
                    area.y = other.bottom();
                }
            }
            if taken.try_push(area).is_ok() {
                pen.write(words.as_str(), area, style.outlined());
            }
        }
    }
}

fn words(kind: CueKind, cue: &Cue) -> Option<(Line, Style)> {
    let points = || text::line(Figures::of(cue.points).after(b'+').as_str());
    let multiplier = || text::line(status::times(cue.detail));
    Some(match kind {
        CueKind::StreakUp => {
            let ink = *STREAK_INKS.get(usize::from(cue.detail.wrapping_sub(1)))?;
            (multiplier(), Style::BOLD.ink(ink))
        }
        CueKind::StreakDown => (multiplier(), Style::SMALL.ink(Ink::SILVER)),
        _ if cue.points == 0 => return None,
        CueKind::Bell | CueKind::Blossom | CueKind::Gathered => {
            (points(), Style::SMALL.ink(Ink::WHITE))
        }
        CueKind::Unscathed => (text::line(status::times(2)), Style::BOLD.ink(Ink::LEMON)),
        CueKind::Banked => {
            let counted = u32::from(cue.detail).min(4 * (u32::from(cue.age.0) + 1));
            (
                text::line(Figures::of(counted * counted).after(b'+').as_str()),
                Style::BOLD.ink(Ink::LEMON),
            )
        }
        CueKind::ToolBroken | CueKind::ButterflyCaught => (points(), Style::BOLD.ink(Ink::LEMON)),
        _ => return None,
    })
}
