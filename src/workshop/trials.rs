//! Generated gardens with things and further tools in them, for `make balance`.

use crate::base::Speed;
use crate::garden::{Emblem, Plan, generate};
pub use crate::garden::{Part, Parts};
use crate::world::{Course, Laws};

/// A garden like the middle of the shipped Tour's, with its first four tools and these parts.
#[must_use]
pub fn course(seed: u64, parts: Parts) -> Course {
    let garden = generate(&Plan {
        seed,
        width: 13,
        height: 9,
        soil: 0,
        tools: 4,
        symmetric: seed.is_multiple_of(2),
        emblem: Emblem::NONE,
        basket: true,
        parts,
    });
    let laws = Laws {
        gardener_speed: Speed::tiles_per_second(6),
        tool_speed: Speed::tiles_per_second(4).percent(120),
        catches_are_free: true.into(),
        ..Laws::SECOND_EDITION
    };
    Course {
        seed,
        ..Course::new(&garden, laws)
    }
}
