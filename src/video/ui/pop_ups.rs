//! Points and multipliers that float up from where they were earned.

use super::furniture::settling;
use super::pen::{Figures, Pen, Style};
use super::status::{self, BELOW, STREAK_INKS};
use crate::game::{CueKind, State};
use crate::video::paint::{Ink, Rect};
use crate::video::stage::Stage;

const LASTS: u32 = 48;
const RISE: i32 = 9;
/// They start above the head of whoever earned them.
const CLEARANCE: i32 = 9;

pub fn draw(pen: &mut Pen, state: &State, stage: &Stage) {
    // A cue older than this garden belongs to the last one.
    let since_start = if state.play.is_playing() {
        state.play.time
    } else {
        LASTS
    };
    for (kind, cue) in state
        .cues
        .iter()
        .filter(|(_, cue)| u32::from(cue.age.0) < LASTS.min(since_start))
    {
        let points;
        let (text, style) = match kind {
            CueKind::StreakUp => {
                let ink = STREAK_INKS
                    .get(usize::from(cue.detail.wrapping_sub(1)))
                    .copied();
                (
                    status::times(cue.detail),
                    Style::BOLD.ink(ink.unwrap_or(Ink::WHITE)),
                )
            }
            CueKind::StreakDown => (status::times(cue.detail), Style::SMALL.ink(Ink::SILVER)),
            CueKind::Bell
            | CueKind::Blossom
            | CueKind::Gathered
            | CueKind::ToolBroken
            | CueKind::ButterflyCaught
                if cue.points > 0 =>
            {
                points = Figures::of(cue.points).after(b'+');
                let is_a_feat = matches!(kind, CueKind::ToolBroken | CueKind::ButterflyCaught);
                (
                    points.as_str(),
                    if is_a_feat {
                        Style::BOLD.ink(Ink::LEMON)
                    } else {
                        Style::SMALL.ink(Ink::WHITE)
                    },
                )
            }
            _ => continue,
        };
        let width = pen.width(text, style);
        for (x, y) in stage.locate(cue.spot.centre()) {
            let y = y - CLEARANCE - RISE + settling(RISE, cue.age.0.into(), 24);
            let area = Rect::new(
                (x - width / 2).clamp(1, BELOW.width - width - 1),
                (y - 4).max(BELOW.y + 1),
                width,
                8,
            );
            pen.write(text, area, style.outlined());
        }
    }
}
