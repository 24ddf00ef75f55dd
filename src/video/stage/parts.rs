//! The sights that belong to one thing or one of the later tools. Their other looks are assets.

use super::brush::{Brush, Pixel, hop};
use super::particles::{BUMP, Burst, CLODS, DUST, Effect, SPECKS};
use crate::base::{Direction, Frames, Spot};
use crate::garden::{Cover, Ground, Part, ToolKind};
use crate::video::paint::{Ink, Rect};
use crate::world::tools::{Activity, Tool};
use crate::world::{Cue, Walker, World};

const BRIDGE: (Part, u8) = (Part::Ground(Ground::Bridge), 0);
/// A Blower marks the lane that it turns to for this long before.
const TURN_IS_NEAR: Frames = Frames(48);
const POD_IS_NEAR: usize = 3;
const SPLASH: Burst = Burst::new(6, 20, 11, 6);
const HUSKS: Burst = Burst::new(6, 24, 16, 8);

/// What lies on the ground or blows over it: hoses, gusts, a pod's aim, jets and the last noise.
pub fn on_the_ground(brush: &mut Brush, world: &World) {
    if !world.has_things.get() {
        return;
    }
    for (kind, tool) in world.tools().filter(|(_, tool)| tool.is_out()) {
        match kind {
            ToolKind::Hose => hose(brush, world, tool),
            ToolKind::Blower if !tool.rusty.get() => gust(brush, world, tool),
            _ => {}
        }
    }
    for (_, gardener) in world.present().filter(|_| world.is_playing()) {
        pods_row(brush, world, gardener.walker);
    }
    // A jet reaches into view from three tiles away.
    let near = brush.layout.tiles(brush.camera.window).inset(-3);
    for y in near.y.max(0)..near.bottom().min(world.garden.height().into()) {
        for (x, tile) in (0..).zip(world.garden.row(y as u8)) {
            if tile.ground() == Ground::Sprinkler {
                jet(brush, world, Spot::new(x, y as u8));
            }
        }
    }
    if !world.noise.left.is_zero() && world.is_playing() {
        let waves = brush.effects.noise.frame(brush.tick / 10);
        brush.put(waves, brush.on(world.noise.spot));
    }
}

/// As she comes up to a pod, faint arrows mark the soil that it would sow.
fn pods_row(brush: &mut Brush, world: &World, walker: Walker) {
    let (garden, way) = (&world.garden, walker.heading());
    let mut near = garden.line(walker.spot, way).take(POD_IS_NEAR);
    let pod = near.find(|&spot| garden.cover(spot) == Cover::Pod);
    for spot in pod.into_iter().flat_map(|pod| garden.line(pod, way)) {
        if garden.cover(spot) == Cover::Soil {
            brush.veil(
                brush.effects.chevrons.frame(way.index() as u32),
                brush.on(spot),
                Ink::LIME,
                130,
            );
        }
    }
}

fn hose(brush: &mut Brush, world: &World, hose: &Tool) {
    let walker = hose.walker;
    let is_past_centre = (walker.past_centre() > 0) != (hose.activity.get() == Activity::Reeling);
    let bends = hose.length().map(|(spot, _)| spot.centre());
    let points =
        (bends.chain(is_past_centre.then(|| walker.spot.centre()))).chain([walker.position()]);
    let [paint, dark_paint] = brush.art.paint(ToolKind::Hose);
    for (ink, before, width) in [(Ink::OUTLINE, 2, 5), (dark_paint, 1, 3), (paint, 1, 2)] {
        for (from, to) in points.clone().zip(points.clone().skip(1)) {
            let ((x, y), (to_x, to_y)) = (brush.at(from), brush.at(to));
            let run = Rect::new(
                x.min(to_x) - before,
                y.min(to_y) - before - 1,
                (x - to_x).abs() + width,
                (y - to_y).abs() + width,
            );
            brush.scene.fill(run, ink);
        }
    }
    let (tap, (x, y)) = (
        brush.art.shed(brush.size, ToolKind::Hose, true),
        brush.on(hose.shed),
    );
    brush.put(tap, (x, y - 1));
    for (spot, way) in hose.length() {
        if leads_under(world, spot, way) {
            let deck = (brush.art.things).sprite(brush.layout.fit(), BRIDGE, spot, brush.tick);
            brush.put(deck, brush.on(spot));
        }
    }
}

fn gust(brush: &mut Brush, world: &World, blower: &Tool) {
    let (spot, way) = (blower.walker.spot, blower.walker.heading());
    let (dx, dy) = way.delta();
    let blown = (brush.tick % 8) as i32 * brush.layout.tile / 8 - brush.layout.tile / 2;
    for swept in world.gust(blower) {
        brush.shade_tile(swept, Ink::WHITE, 70);
    }
    for (number, swept) in (0..).zip(world.gust(blower)) {
        let (x, y) = brush.on(swept);
        let streaks = brush.effects.wind[way.index()].frame(number + brush.tick / 8);
        brush.put(streaks, (x + dx * blown, y + dy * blown));
    }
    if blower.activity.get() == Activity::Blowing && blower.timer < TURN_IS_NEAR {
        let (next, marked) = (way.cycled(1), (TURN_IS_NEAR.0 - blower.timer.0) / 12);
        for ahead in world
            .garden
            .line(spot, next)
            .take(1 + usize::from(marked.min(3)))
        {
            let chevron = brush.effects.chevrons.frame(next.index() as u32);
            brush.put(chevron, brush.on(ahead));
        }
    }
    turn_arrow(brush, spot, way, 10);
}

fn jet(brush: &mut Brush, world: &World, spot: Spot) {
    const FLIES_FOR: u32 = 24;
    let (way, (x, y)) = (world.garden.tile(spot).facing(), brush.on(spot));
    let (mut reach, tile) = (0, brush.layout.tile);
    for wet in world.jet(spot) {
        brush.shade_tile(wet, Ink::SKY, 150);
        reach += tile;
    }
    let (dx, dy) = way.delta();
    for drop in 0..reach * 3 / tile {
        let age = (brush.tick / 2 + drop as u32 * 8 / (reach / tile) as u32) % FLIES_FOR;
        let along = 6 + (reach + tile / 2 - 8) * age as i32 / FLIES_FOR as i32;
        let aside = (drop % 3 - 1) * age as i32 * tile / (3 * FLIES_FOR as i32);
        let lift = hop(age, FLIES_FOR, 3) * dx.abs();
        let at = (
            x + dx * along + dy * aside,
            y + dy * along + dx * aside - lift,
        );
        brush.put(brush.effects.droplet.frame(0), at);
    }
    turn_arrow(brush, spot, way, 8);
}

/// It curves from the way that something points to the way that it will point next.
fn turn_arrow(brush: &mut Brush, spot: Spot, way: Direction, apart: i32) {
    let ((x, y), (dx, dy), (next_x, next_y)) = (brush.on(spot), way.delta(), way.cycled(1).delta());
    let at = (x + (dx + next_x) * apart, y + (dy + next_y) * apart - 1);
    brush.put(brush.effects.turn[way.index()].frame(0), at);
}

fn leads_under(world: &World, spot: Spot, way: Direction) -> bool {
    way.delta().0 == 0 && world.garden.tile(spot).ground() == Ground::Bridge
}

/// Lists a figure with `draw`, but for what a bridge hides. Says whether that is most of it.
pub fn under_bridges(
    brush: &mut Brush,
    world: &World,
    walker: Walker,
    draw: impl Fn(&mut Brush),
) -> bool {
    let ends = [
        walker.spot.offset(0, -1),
        walker.spot,
        walker.spot.offset(0, 1),
    ];
    let (mut rest, lean) = (
        brush.camera.pane,
        walker.past_centre() * walker.heading().delta().1,
    );
    for (spot, is_near) in ends.into_iter().zip([lean < 0, true, lean > 0]) {
        if world.has_things.get() && is_near && leads_under(world, spot, walker.heading()) {
            let deck = (brush.art.things).sprite(brush.layout.fit(), BRIDGE, spot, brush.tick);
            let top = brush.on(spot).1 - deck.height() / 2;
            let height = (top - rest.y).max(0);
            brush.clipped(Rect { height, ..rest }, &draw);
            let y = top + deck.height() - 1;
            let height = (rest.bottom() - y).max(0);
            rest = Rect { y, height, ..rest };
        }
    }
    brush.clipped(rest, &draw);
    leads_under(world, walker.spot, walker.heading())
}

pub fn hides_tool(world: &World, tool: &Tool) -> bool {
    world.garden.cover(tool.walker.spot) == Cover::Grass
}

/// Grass, glass or snow over a figure whose feet are at `(x, y)`.
pub fn cover(brush: &mut Brush, world: &World, walker: Walker, (x, y): Pixel) {
    for thing in world.garden.tile(walker.spot).things() {
        let over = (brush.art.things).over(brush.layout.fit(), thing, walker.spot, brush.tick);
        if let Some(sprite) = over {
            // A lid keeps its place, and what she wades through goes with her.
            let is_fixed = matches!(thing.0, Part::Ground(_));
            let (x, y) = if is_fixed {
                brush.on(walker.spot)
            } else {
                (x, y)
            };
            brush.put(sprite, (x, y - 1));
        }
    }
}

/// What flies when a part does what it does.
pub fn stirred(effect: &mut Effect, world: &World, cue: &Cue) {
    let effects = effect.brush.effects;
    let (crumb, petal) = (effects.crumb, effects.petal);
    let Some(part) = Part::all().find(|it| it.number() == usize::from(cue.detail)) else {
        return;
    };
    match part {
        Part::Cover(Cover::Can) => effect.ripple(),
        Part::Cover(Cover::Pod) => {
            effect.scatter(HUSKS, petal, &[Ink::LIME, Ink::GREEN]);
            seeds(effect, world, cue);
        }
        Part::Cover(Cover::Grass) => effect.scatter(SPECKS, petal, &[Ink::LIME, Ink::GOLD]),
        Part::Cover(Cover::Drift) => effect.dust(Ink::WHITE),
        Part::Ground(Ground::Wicket | Ground::Frame) => effect.throw(BUMP, effects.glint),
        Part::Ground(Ground::Rill) => effect.scatter(SPECKS, crumb, &[Ink::WHITE, Ink::MIST]),
        Part::Ground(Ground::Stone | Ground::Sprinkler) => effect.throw(SPLASH, effects.droplet),
        Part::Ground(Ground::Gravel) => effect.scatter(SPECKS, crumb, &[Ink::WHITE, Ink::SLATE]),
        Part::Ground(Ground::Arbour) => effect.scatter(HUSKS, petal, &[Ink::PINK, Ink::ROSE]),
        Part::Ground(Ground::Ice) => effect.scatter(SPECKS, crumb, &[Ink::WHITE]),
        Part::Tool(ToolKind::Roller) => effect.scatter(DUST, petal, &[Ink::PAVING_LIGHT]),
        Part::Tool(ToolKind::Dibber) => effect.scatter(CLODS, crumb, &[Ink::UMBER, Ink::TAN]),
        _ => {}
    }
}

/// A volley runs down the row that a pod has sown.
fn seeds(effect: &mut Effect, world: &World, cue: &Cue) {
    let row = world
        .garden
        .line(cue.spot, Direction::ALL[usize::from(cue.who % 4)]);
    let (front, seed) = (effect.age as usize, effect.brush.effects.seed);
    let volley = row
        .enumerate()
        .take(front + 1)
        .skip(front.saturating_sub(6));
    for (number, spot) in volley.step_by(2) {
        let (x, y) = effect.brush.on(spot);
        let aside = number as i32 % 3 * 2 - 2;
        (effect.brush).put(seed.frame(number as u32), (x + aside, y - 3 + aside));
    }
}
