//! Turns a bare maze into a garden: sheds, start, bells and soil.

use super::paths::SpotSet;
use super::{Garden, Ground, Mover, Tile, ToolKind, beds};
use crate::base::Spot;
use crate::base::dice::Dice;

/// Furnishes a maze of hedge and paving, whose cells are the tiles with odd coordinates.
/// The first `tools` tools go to work, and `soil` of 0 is every path. A maze too small for
/// everything gets its start first, then soil, sheds and bells as far as there is room.
pub fn furnish(garden: &mut Garden, soil: u16, tools: u8, beds_seed: u64) {
    let (right, bottom) = (
        garden.width.saturating_sub(2),
        garden.height.saturating_sub(2),
    );
    // Opposite corners come first, so that two tools start far apart.
    let corners = [(1, 1), (right, bottom), (right, 1), (1, bottom)].map(|(x, y)| Spot::new(x, y));
    let middle = Spot::new(garden.width / 2, garden.height / 2);
    let mut paved = SpotSet::default();

    let Some(start) = free_cell_near(garden, middle, &paved) else {
        return;
    };
    garden.start = start;
    paved.insert(start);

    for (tool, corner) in ToolKind::FIRST_FOUR.into_iter().zip(corners) {
        let Some(shed) = free_cell_near(garden, corner, &paved) else {
            break;
        };
        garden.set(shed, Tile::shed(tool, tool.id() <= tools));
        // Nobody should have to sow a tool's doorstep.
        if let (1, Some((_, doorstep))) = (
            garden.exits(shed, Mover::Gardener).count(),
            garden.exits(shed, Mover::Gardener).next(),
        ) && doorstep.tiles_to(start) > 1
        {
            paved.insert(doorstep);
        }
    }
    for corner in corners {
        // On the outer walk, where a bell spoils the fewest rings.
        let along = (corner.x.abs_diff(middle.x) / 2) & !1;
        let x = if corner.x < middle.x {
            corner.x + along
        } else {
            corner.x.saturating_sub(along)
        };
        if let Some(bell) = free_cell_near(garden, Spot::new(x, corner.y), &paved) {
            garden.set(bell, Tile::BELL);
        }
    }
    for spot in garden
        .spots()
        .filter(|spot| spot.x == 0 || spot.y == 0 || spot.x > right || spot.y > bottom)
    {
        paved.insert(spot);
    }
    beds::lay(garden, soil, &paved, &mut Dice::new(beds_seed));
}

/// Sets the basket into the hedge nearest the start that has a path on one side only, so that
/// nobody passes through it by accident.
pub(super) fn carve_nook(garden: &mut Garden) {
    let is_nook = |&spot: &Spot| {
        let is_inside = spot.around().into_iter().all(|it| garden.contains(it));
        is_inside && garden.exits(spot, Mover::Gardener).count() == 1
    };
    let nooks = garden.find(Tile::HEDGE).filter(is_nook);
    if let Some(nook) = nooks.min_by_key(|spot| spot.tiles_to(garden.start)) {
        garden.set(nook, Tile::bare(Ground::Basket, 0));
    }
}

fn free_cell_near(garden: &Garden, goal: Spot, taken: &SpotSet) -> Option<Spot> {
    let is_free = |&spot: &Spot| garden.tile(spot) == Tile::PAVING && !taken.contains(spot);
    let is_cell = |spot: &Spot| spot.x % 2 == 1 && spot.y % 2 == 1;
    Some(goal)
        .filter(|spot| is_cell(spot) && is_free(spot))
        .or_else(|| {
            garden
                .find(Tile::PAVING)
                .filter(is_cell)
                .filter(is_free)
                .min_by_key(|spot| spot.tiles_to(goal))
        })
}
