//! What happens on each kind of ground and cover. The table in `garden/kinds.rs` names the file.

mod basket;
mod bell;
mod can;
mod crop;
mod flower;
mod soil;
mod wicket;

use super::{Report, World};
use crate::base::Spot;
use crate::garden::{Cover, Ground};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Gardener(usize),
    /// By its place in `World::tools`.
    Tool(usize),
}

/// A figure crossing the edge of a tile.
#[derive(Clone, Copy)]
pub struct Step {
    pub figure: Figure,
    /// The tile whose rules are asked.
    pub spot: Spot,
    /// Whether a gardener has come straight back to the tile that she was on before.
    pub turned_back: bool,
}

type Rule = fn(&mut World, Step, &mut Report);

/// The rules of one kind.
struct Happenings {
    entered: Rule,
    left: Rule,
}

mod inert {
    pub(super) const HAPPENINGS: super::Happenings = super::Happenings {
        entered: |_, _, _| {},
        left: |_, _, _| {},
    };
}

macro_rules! find_happenings {
    ($($(#[$about:meta])* $layer:ident {
        $($(#[$doc:meta])* $id:literal $kind:ident $signs:literal $passage:ident $file:ident,)+
    })+) => {$(
        impl From<$layer> for Happenings {
            fn from(kind: $layer) -> Self {
                match kind { $($layer::$kind => $file::HAPPENINGS),+ }
            }
        }
    )+};
}
tile_kinds!(find_happenings);

/// A figure has just come to `step.spot` from `left`.
pub(super) fn cross(world: &mut World, left: Spot, step: Step, report: &mut Report) {
    let layers = |world: &World, spot| {
        let tile = world.garden.tile(spot);
        [Happenings::from(tile.ground()), tile.cover().into()]
    };
    for layer in layers(world, left) {
        (layer.left)(world, Step { spot: left, ..step }, report);
    }
    for layer in layers(world, step.spot) {
        (layer.entered)(world, step, report);
    }
}
