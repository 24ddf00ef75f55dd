//! What the players are holding.

use crate::base::Buttons;
use crate::game::input::Keys;
use crate::game::screens::shed::Aim;
use crate::game::{Input, State};
use crate::video::under_pointer;
use crate::world::GARDENERS;

/// The number of pads that the game reads.
pub const PADS: usize = GARDENERS;

/// Two fifths of the stick's travel: a worn one drifts, and a released one springs past the middle.
const DEAD_ZONE: i64 = 13_000;

/// One pad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pad {
    /// The buttons that are down.
    pub buttons: Buttons,
    /// The left stick, as x to the right and y downwards. It acts as the D-pad.
    pub stick: [i16; 2],
}

/// A mouse or a finger over the picture. Only the Potting Shed heeds it, and never in netplay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pointer {
    /// The pixel's column and row.
    pub at: [i32; 2],
    /// [`Buttons::A`] for a touch or the main button, which paints, and [`Buttons::B`] for the
    /// other, which rubs out.
    pub buttons: Buttons,
}

impl Pointer {
    /// Over this pixel, with these buttons down.
    #[must_use]
    pub const fn new(x: i32, y: i32, buttons: Buttons) -> Self {
        Self {
            at: [x, y],
            buttons,
        }
    }
}

/// The input of one frame. Start from `Controls::default()`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Controls {
    /// Player 1's pad first.
    pub pads: [Pad; PADS],
    /// The keys that are down. The keyboard is player 1's.
    pub keys: Keys,
    /// `None` where there is none, or it is off the picture.
    pub pointer: Option<Pointer>,
}

impl Controls {
    pub(super) fn input(&self) -> Input {
        Input {
            keys: self.keys,
            pads: self.pads.map(Pad::held),
            ..Input::default()
        }
    }

    /// Nothing where it would not be heeded, so that a restless mouse changes no state.
    pub(super) fn aim(&self, state: &State) -> Aim {
        let pointer = self.pointer.filter(|_| state.takes_pointer());
        pointer.map_or_else(Aim::default, |it| {
            Aim::new(under_pointer(state, it.at), it.buttons)
        })
    }
}

impl Pad {
    /// The stick has no memory, or rollback would need it in the state. Each straight direction
    /// gets about 60° of the circle and each diagonal 30°. The D-pad overrules it.
    pub(crate) fn held(self) -> Buttons {
        let [x, y] = self.stick.map(i64::from);
        let mut held = self.buttons;
        let d_pad = Buttons::UP | Buttons::DOWN | Buttons::LEFT | Buttons::RIGHT;
        if held.any_of(d_pad) || x * x + y * y < DEAD_ZONE * DEAD_ZONE {
            return held;
        }
        if 7 * x.abs() > 4 * y.abs() {
            held |= if x < 0 { Buttons::LEFT } else { Buttons::RIGHT };
        }
        if 7 * y.abs() > 4 * x.abs() {
            held |= if y < 0 { Buttons::UP } else { Buttons::DOWN };
        }
        held
    }
}
