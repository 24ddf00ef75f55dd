//! Rumble, timed by the state's frame number so that replayed frames do not stretch it.

use super::PADS;
use crate::world::Rumble;

/// How hard a pad's two motors turn, from 0 to 65535.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Motors {
    /// The heavy, slow motor.
    pub strong: u16,
    /// The light, quick motor.
    pub weak: u16,
}

impl Motors {
    pub(crate) const STILL: Self = Self { strong: 0, weak: 0 };
}

/// Each pad's latest rumble, and the frame on which it began.
#[derive(Default)]
pub struct Rumbles([Option<(Rumble, u32)>; PADS]);

impl Rumbles {
    pub fn advance(&mut self, starting: [Option<Rumble>; PADS], frame: u32) -> [Motors; PADS] {
        for (latest, starting) in self.0.iter_mut().zip(starting) {
            *latest = starting.map(|rumble| (rumble, frame)).or(*latest);
        }
        self.0.map(|latest| {
            match latest.map(|(rumble, start)| (rumble, frame.wrapping_sub(start))) {
                Some((Rumble::Caught, 0..24)) => Motors {
                    strong: 0xc000,
                    weak: 0x6000,
                },
                Some((Rumble::ToolBroken, 0..9)) => Motors {
                    strong: 0x8000,
                    weak: 0x8000,
                },
                Some((Rumble::Bell, 0..12)) => Motors {
                    strong: 0,
                    weak: 0x9000,
                },
                // The larger the bouquet, the longer and the heavier.
                Some((Rumble::Banked(flowers), age)) if age < 6 + u32::from(flowers) / 5 => {
                    Motors {
                        strong: u16::from(flowers) * 0x100,
                        weak: 0x8000,
                    }
                }
                Some((Rumble::Watered, age @ 0..80)) => Motors {
                    strong: 0x280 * (80 - age as u16),
                    weak: 0x7000,
                },
                Some((Rumble::ScentRose, 0..5)) => Motors {
                    strong: 0,
                    weak: 0x6000,
                },
                // In time with its fanfare.
                Some((Rumble::Unscathed, 63..67 | 71..75 | 79..100)) => Motors {
                    strong: 0x5000,
                    weak: 0x9000,
                },
                _ => Motors::STILL,
            }
        })
    }
}
