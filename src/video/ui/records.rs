//! A drawn garden's rosettes and records, wherever it is picked, played or finished.

use super::furniture::{ASIDE, middle, narrowed};
use super::pen::{Pen, Style};
use super::replays::seconds;
use crate::base::units::FRAMES_PER_SECOND;
use crate::game::Drawing;
use crate::game::records::Record;
use crate::video::View;
use crate::video::paint::{Ink, Rect};
use crate::video::text::{self, Line, Phrase};
use crate::world::{Rosette, Rosettes, Targets, World};

/// By rosette.
const INKS: [Ink; 3] = [Ink::SKY, Ink::GOLD, Ink::ROSE];

/// The rosettes that a garden offers, and what each asks.
#[derive(Clone, Copy, Default)]
pub struct Offer {
    targets: Targets,
    is_tidy: bool,
}

impl Offer {
    pub fn of(drawing: &Drawing) -> Self {
        let header = drawing.header.as_ref();
        Self {
            targets: header.map(|it| it.targets).unwrap_or_default(),
            is_tidy: header.is_some() && drawing.garden.tools().is_empty(),
        }
    }

    pub fn in_play(world: &World) -> Self {
        Self {
            targets: world.targets,
            is_tidy: world.laws.treading_scathes.get(),
        }
    }

    pub fn rosettes(self) -> impl Iterator<Item = Rosette> + Clone {
        Rosette::ALL.into_iter().filter(move |it| match it {
            Rosette::Swift => self.targets.swift > 0,
            Rosette::Bountiful => self.targets.bountiful > 0,
            Rosette::Unscathed => true,
        })
    }

    pub const fn name(self, rosette: Rosette) -> Phrase {
        match rosette {
            Rosette::Swift => Phrase::Swift,
            Rosette::Bountiful => Phrase::Bountiful,
            Rosette::Unscathed if self.is_tidy => Phrase::Tidy,
            Rosette::Unscathed => Phrase::Unscathed,
        }
    }

    /// The time or the score that it asks. The third has no number.
    pub fn target(self, pen: &Pen, rosette: Rosette) -> Option<Line> {
        let Targets { swift, bountiful } = self.targets;
        match rosette {
            Rosette::Swift if swift.is_multiple_of(FRAMES_PER_SECOND) => {
                Some(pen.fill_in(Phrase::InSeconds, swift / FRAMES_PER_SECOND))
            }
            Rosette::Swift => {
                Some(pen.fill_in(Phrase::InSeconds, seconds(swift).trim_end_matches('0')))
            }
            Rosette::Bountiful => Some(text::line(bountiful)),
            Rosette::Unscathed => None,
        }
    }

    /// What the third asks, in words.
    pub const fn care(self) -> Phrase {
        if self.is_tidy {
            Phrase::NoneTrodden
        } else {
            Phrase::NeverCaught
        }
    }
}

pub fn time(pen: &Pen, frames: u32) -> Line {
    pen.fill_in(Phrase::InSeconds, seconds(frames))
}

/// The best time and score, if there are any.
pub fn best(pen: &Pen, record: Record) -> Option<Line> {
    let time = (!record.time.is_zero()).then(|| time(pen, record.time.0.into()))?;
    let best = pen.say(Phrase::Best);
    Some(text::line(format_args!("{best} {time} · {}", record.score)))
}

/// A small rosette, with its name and target after it. Says where that ends.
pub fn rosette(pen: &mut Pen, offer: Offer, rosette: Rosette, record: Record, area: Rect) -> i32 {
    let is_held = record.rosettes.has(rosette);
    let picture = pen.pictures.estate.small_rosette(rosette, is_held);
    pen.place(picture, area.x + 5, middle(area));
    let (name, target) = (pen.say(offer.name(rosette)), offer.target(pen, rosette));
    let words = match target {
        Some(target) => text::line(format_args!("{name} {target}")),
        None => text::line(name),
    };
    let style = if is_held {
        Style::PLAIN.ink(Ink::FOREST)
    } else {
        ASIDE
    };
    let area = narrowed(area, 13, 0);
    pen.write_cut(&words, area, style);
    area.x + pen.width(words.as_str(), style)
}

/// A dot for each that is held, in its own place of three, round `x`.
pub fn pips(pen: &mut Pen, held: Rosettes, x: i32, y: i32) {
    for rosette in held.iter() {
        let pip = Rect::new(x - 6 + 4 * rosette.index() as i32, y - 2, 5, 5);
        pen.rounded(pip, Ink::OUTLINE);
        pen.scene.fill(pip.inset(1), INKS[rosette.index()]);
    }
}

/// The score that the garden's author made in it.
pub fn to_beat(view: &View) -> Option<u32> {
    let drawing = view.state.run.drawing(&view.state.rules, view.drawings)?;
    Some(drawing.header.as_ref()?.to_beat).filter(|&score| score > 0)
}
