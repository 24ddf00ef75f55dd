//! Sets things and tools into a generated garden, each at the kind of site that its row names.

use arrayvec::ArrayVec;

use super::{Cover, Garden, Mover, Part, Parts, Tile, ToolKind, flaws};
use crate::base::dice::Dice;
use crate::base::{Direction, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Nowhere,
    /// One tile of path, between two hedges.
    Gap,
    /// A few tiles in a line.
    Run,
    /// Where three or four paths meet.
    Junction,
    /// Where four meet, once a hedge between two of them is cut.
    Crossroads,
    /// In a hedge, with a view down two paths.
    Hedge,
    /// In place of the last of the corner sheds' tools.
    Corner,
}

/// In a garden of `USUAL_AREA` tiles; a larger one has more.
const THINGS_OF_A_KIND: usize = 4;
const TOOLS_OF_A_KIND: usize = 2;
const USUAL_AREA: usize = 440;
const MOST_PIECES: usize = 16;
const SHORTEST_RUN: usize = 3;
const LONGEST_RUN: usize = 5;
const CLEAR_OF_START: u16 = 4;
/// A kind that leaves a flaw this many times is left out.
const TRIES: usize = 6;
/// A prime that is larger than any side, so that steps of it come to every tile once.
const SCATTER: usize = 193;

/// Tiles, and what each was before.
type Changes = ArrayVec<(Spot, Tile), { MOST_PIECES * LONGEST_RUN }>;
type Piece = ArrayVec<Spot, LONGEST_RUN>;

/// The garden has no `flaws` afterwards.
pub(super) fn dress(garden: &mut Garden, parts: Parts, seed: u64) {
    let mut dice = Dice::new(seed);
    let mut corners = ToolKind::FIRST_FOUR.into_iter().rev();
    for part in parts.iter() {
        if let (Part::Tool(tool), Site::Corner) = (part, part.site()) {
            let former = corners.next();
            let shed = garden
                .find_where(|tile| tile.tenant().map(|it| it.0) == former)
                .next();
            shed.into_iter()
                .for_each(|shed| garden.set(shed, Tile::shed(tool, true)));
            continue;
        }
        for _ in 0..TRIES {
            let changes = scatter(garden, part, &mut dice);
            if flaws(garden).next().is_none() {
                break;
            }
            changes
                .into_iter()
                .for_each(|(spot, tile)| garden.set(spot, tile));
        }
    }
}

fn scatter(garden: &mut Garden, part: Part, dice: &mut Dice) -> Changes {
    let (width, area) = (usize::from(garden.width()), garden.used().len());
    let mut wanted = match part {
        Part::Tool(_) => TOOLS_OF_A_KIND,
        _ => (THINGS_OF_A_KIND * area / USUAL_AREA).clamp(2, MOST_PIECES),
    };
    let (first, mut changes) = (dice.below(area), Changes::new());
    for index in (0..area).map(|step| (first + step * SCATTER) % area) {
        let spot = Spot::new((index % width) as u8, (index / width) as u8);
        let Some((way, piece)) = piece_at(garden, part.site(), spot, dice) else {
            continue;
        };
        let tile = tile_of(part, way, wanted);
        for spot in piece {
            changes.push((spot, garden.tile(spot)));
            garden.set(spot, tile);
        }
        let sides = Direction::ALL.map(|way| spot.step(way));
        for side in sides
            .into_iter()
            .filter(|_| part.site() == Site::Crossroads)
        {
            if garden.tile(side) == Tile::HEDGE {
                changes.push((side, Tile::HEDGE));
                garden.set(side, Tile::SOIL);
            }
        }
        wanted -= 1;
        if wanted == 0 {
            break;
        }
    }
    changes
}

/// The tiles that a piece would take from `spot` on, and the way that it would face.
fn piece_at(
    garden: &Garden,
    site: Site,
    spot: Spot,
    dice: &mut Dice,
) -> Option<(Direction, Piece)> {
    let is_clear = |spot: Spot| {
        let is_plain = |it: Spot| {
            let tile = garden.tile(it);
            garden.contains(it) && tile.tenant().is_none() && tile.things().next().is_none()
        };
        spot.tiles_to(garden.start) >= CLEAR_OF_START && spot.around().into_iter().all(is_plain)
    };
    let is_free = |spot| matches!(garden.tile(spot), Tile::SOIL | Tile::PAVING) && is_clear(spot);
    let is_usable = match site {
        Site::Hedge => garden.tile(spot) == Tile::HEDGE && is_clear(spot),
        _ => is_free(spot),
    };
    if !is_usable {
        return None;
    }
    let ways: ArrayVec<_, 4> = garden.exits(spot, Mover::Gardener).map(|it| it.0).collect();
    let way = dice.pick(&ways)?;
    let is_straight = ways.len() == 2 && ways.contains(&way.opposite());
    let mut piece = Piece::from_iter([spot]);
    let fits = match site {
        Site::Gap => is_straight,
        Site::Junction => ways.len() > 2,
        Site::Crossroads => {
            let leads_on = |way| garden.tile(spot.step(way).step(way)).is_path();
            ways.len() > 2 && Direction::ALL.into_iter().all(leads_on)
        }
        Site::Hedge => {
            is_straight
                && (ways.iter()).all(|&way| garden.line(spot, way).nth(SHORTEST_RUN - 1).is_some())
        }
        Site::Run => {
            let ahead = garden.line(spot, way).take(LONGEST_RUN - 1);
            piece.extend(ahead.take_while(|&spot| is_free(spot)));
            piece.len() >= SHORTEST_RUN
        }
        Site::Nowhere | Site::Corner => false,
    };
    fits.then_some((way, piece))
}

/// A kind with a sign for each direction faces `way`. Any other has its signs by turns.
fn tile_of(part: Part, way: Direction, turn: usize) -> Tile {
    match part {
        Part::Tool(tool) => Tile::shed(tool, true),
        Part::Cover(cover) => Tile::PAVING.under(cover, 0),
        Part::Ground(ground) => {
            let (bare, with_soil) = ground.signs();
            let detail = if bare.len() == Direction::ALL.len() {
                way.index()
            } else {
                turn % bare.len()
            };
            let cover = if with_soil.is_empty() {
                Cover::Nothing
            } else {
                Cover::Soil
            };
            Tile::bare(ground, detail as u8).under(cover, 0)
        }
    }
}
