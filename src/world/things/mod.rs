//! What happens on each kind of ground and cover. The table in `garden/kinds.rs` names the file.

mod arbour;
mod basket;
mod bell;
mod bridge;
mod can;
mod crop;
mod drift;
mod flower;
mod frame;
mod grass;
mod gravel;
mod ice;
mod pod;
mod rill;
mod soil;
mod sprinkler;
mod stone;
mod wicket;

pub use gravel::Noise;

use super::{Figure, Footing, Report, World};
use crate::base::{Direction, Frames, Spot};
use crate::garden::{Cover, Ground, Part, Tile};

/// Things that change by themselves do so this often.
pub const BEAT: Frames = Frames(24);
/// The farthest that any thing acts, in tiles.
const LONGEST_REACH: usize = 3;

/// A figure coming to a tile's edge or centre.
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
    /// The figure is at the tile's centre.
    reached: Rule,
    /// The figure was held here, and is free again.
    released: Rule,
    left: Rule,
    beat: fn(&mut World, Spot),
    /// A hedge anywhere has come into blossom.
    blossomed: fn(&mut World, Spot),
    /// A gardener is shut in, and would come in this way.
    give_way: fn(&mut World, Spot, Direction),
    /// What it does to a figure on it or, in a straight line, up to `reach` tiles off.
    sway: fn(&World, Spot, Figure, &mut Footing),
    reach: usize,
}

mod inert {
    pub(super) const HAPPENINGS: super::Happenings = super::Happenings {
        entered: |_, _, _| {},
        reached: |_, _, _| {},
        released: |_, _, _| {},
        left: |_, _, _| {},
        beat: |_, _| {},
        blossomed: |_, _| {},
        give_way: |_, _, _| {},
        sway: |_, _, _, _| {},
        reach: 0,
    };
}

macro_rules! find_happenings {
    ($($(#[$about:meta])* $layer:ident {
        $($(#[$doc:meta])* $id:literal $kind:ident $signs:literal $passage:ident $site:ident $file:ident,)+
    })+) => {$(
        impl From<$layer> for &Happenings {
            fn from(kind: $layer) -> Self {
                match kind { $($layer::$kind => &$file::HAPPENINGS),+ }
            }
        }
    )+};
}
tile_kinds!(find_happenings);

fn layers(tile: Tile) -> [&'static Happenings; 2] {
    [tile.ground().into(), tile.cover().into()]
}

fn tell(world: &mut World, step: Step, report: &mut Report, rule: fn(&Happenings) -> Rule) {
    for layer in layers(world.garden.tile(step.spot)) {
        rule(layer)(world, step, report);
    }
}

fn standing(world: &World, figure: Figure) -> Step {
    Step {
        figure,
        spot: world.walker(figure).spot,
        turned_back: false,
    }
}

/// A figure has just come to `step.spot` from `left`.
pub(super) fn cross(world: &mut World, left: Spot, step: Step, report: &mut Report) {
    tell(world, Step { spot: left, ..step }, report, |it| it.left);
    tell(world, step, report, |it| it.entered);
}

/// A figure has just come to its tile's centre.
pub(super) fn reach(world: &mut World, figure: Figure, report: &mut Report) {
    tell(world, standing(world, figure), report, |it| it.reached);
}

pub(super) fn release(world: &mut World, figure: Figure, report: &mut Report) {
    tell(world, standing(world, figure), report, |it| it.released);
}

fn tell_all(world: &mut World, rule: fn(&Happenings) -> fn(&mut World, Spot)) {
    for spot in world.garden.spots() {
        let tile = world.garden.tile(spot);
        if tile.things().next().is_some() {
            layers(tile)
                .into_iter()
                .for_each(|layer| rule(layer)(world, spot));
        }
    }
}

pub(super) fn beat(world: &mut World) {
    tell_all(world, |it| it.beat);
}

pub(super) fn blossomed(world: &mut World) {
    tell_all(world, |it| it.blossomed);
}

pub(super) fn give_way(world: &mut World, spot: Spot, way: Direction) {
    for layer in layers(world.garden.tile(spot)) {
        (layer.give_way)(world, spot, way);
    }
}

pub(super) fn sway(world: &World, figure: Figure, footing: &mut Footing) {
    let here = world.walker(figure).spot;
    for layer in layers(world.garden.tile(here)) {
        (layer.sway)(world, here, figure, footing);
    }
    for way in Direction::ALL {
        for (passed, source) in world.garden.line(here, way).take(LONGEST_REACH).enumerate() {
            let ground: &Happenings = world.garden.tile(source).ground().into();
            if passed < ground.reach {
                (ground.sway)(world, source, figure, footing);
            }
        }
    }
}

/// Gives the ground at `spot` a new detail, in silence.
fn set_detail(world: &mut World, spot: Spot, detail: u8) {
    let tile = world.garden.tile(spot);
    world.garden.set(spot, tile.on(tile.ground(), detail));
}

/// Lets the ground at `spot` be seen and heard to do what it does.
fn stir(world: &mut World, spot: Spot) {
    let ground = world.garden.tile(spot).ground();
    world.cues.stir(Part::Ground(ground), spot);
}
