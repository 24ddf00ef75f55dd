//! A gardener or a tool, and what its surroundings do to its going.

use super::{Walker, World, things, tools};
use crate::base::{Direction, Frames, Speed, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Gardener(usize),
    /// By its place in `World::tools`.
    Tool(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footing {
    /// The way that it is carried when it takes no other.
    pub current: Option<Direction>,
    /// It may take no other while that one is open.
    pub insists: bool,
    pub is_wet: bool,
    percent: u16,
}

impl Footing {
    const PLAIN: Self = Self {
        current: None,
        insists: false,
        is_wet: false,
        percent: 100,
    };

    pub(super) fn scale(&mut self, percent: u16) {
        self.percent = (self.percent.saturating_mul(percent) / 100).clamp(50, 200);
    }

    pub(super) fn stride(self, speed: Speed) -> i32 {
        speed.percent(self.percent).per_frame()
    }

    /// The current, where it insists.
    pub(super) fn gale(self) -> Option<Direction> {
        self.current.filter(|_| self.insists)
    }
}

impl World {
    pub fn walker(&self, figure: Figure) -> Walker {
        match figure {
            Figure::Gardener(who) => self.gardeners[who].walker,
            Figure::Tool(slot) => self.tools[slot].walker,
        }
    }

    pub fn footing(&self, figure: Figure) -> Footing {
        let mut footing = Footing::PLAIN;
        if self.has_things.get() {
            things::sway(self, figure, &mut footing);
            tools::sway(self, figure, &mut footing);
        }
        footing
    }

    /// Whether any gardener, or any tool that is out, is on this tile.
    pub(super) fn is_occupied(&self, spot: Spot) -> bool {
        self.present().any(|(_, it)| it.walker.spot == spot)
            || self
                .tools()
                .any(|(_, it)| it.is_out() && it.walker.spot == spot)
    }

    /// Keeps a figure where it is.
    pub(super) fn hold(&mut self, figure: Figure, span: Frames) {
        match figure {
            Figure::Gardener(who) => self.gardeners[who].held = span,
            Figure::Tool(slot) => self.tools[slot].hold(self.laws.span(span)),
        }
    }
}
