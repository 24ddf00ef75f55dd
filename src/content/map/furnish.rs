//! Gives a foreign maze the start, tools, bells and soil that it lacks, where wall masks get theirs.

use super::sheet::Sheet;
use crate::base::dice::Dice;
use crate::base::{Direction, Spot};
use crate::garden::paths::{SpotSet, Spots, flood};
use crate::garden::{Distances, Garden, Mover, Tile, ToolKind, lay_beds};

/// With this many tiles of soil drawn, a few may give way to sheds and bells.
const AMPLE_SOIL: usize = 64;
/// A tool, and a bell, for each so many tiles of path.
const ROOM_FOR_EACH: usize = 8;
const FAIR_DISTANCE: u16 = 4;

/// A level's say in how a bare maze is furnished.
#[derive(Clone, Copy)]
pub struct Fittings {
    /// The most tiles of soil; 0 is every path.
    pub soil: u16,
    pub tools: u8,
    /// Settles where the beds lie.
    pub seed: u32,
    /// Whether `B` is a basket. In the first edition it is a stray character, as it always was.
    pub basket: bool,
}

impl Fittings {
    /// For a maze that has no config of its own.
    pub const FULL: Self = Self {
        soil: 0,
        tools: 4,
        seed: 0,
        basket: false,
    };
}

pub fn has_soil(garden: &Garden) -> bool {
    garden.find(Tile::SOIL).next().is_some()
}

/// Says in `notes` what it did, or gives the reason why the maze makes no garden.
pub fn top_up(
    garden: &mut Garden,
    start: Option<Spot>,
    fittings: Fittings,
    notes: &mut Vec<String>,
) -> Result<(), &'static str> {
    let is_bare = !has_soil(garden);
    garden.start = start
        .or_else(|| choose_start(garden))
        .ok_or("it has no path")?;
    garden.set(garden.start, Tile::PAVING);
    if start.is_none() {
        notes.push(format!(
            "the start is put at {}",
            Sheet::place(garden.start)
        ));
    }
    let reached = Distances::from(garden, garden.start, Mover::Gardener);
    drop_cut_off(garden, &reached, is_bare, notes)?;

    let paths = garden
        .spots()
        .filter(|&spot| reached.to(spot).is_some())
        .count();
    let share = (paths / ROOM_FOR_EACH).clamp(1, 4);
    let may_take_soil = garden.find(Tile::SOIL).count() >= AMPLE_SOIL;
    let free = |garden: &Garden, steps: u16| -> Vec<Spot> {
        let is_free = |tile| tile == Tile::PAVING || (may_take_soil && tile == Tile::SOIL);
        let is_far = |spot| reached.to(spot).is_some_and(|it| it >= steps);
        let spots = garden
            .spots()
            .filter(|&spot| is_inside(garden, spot) && is_far(spot));
        spots.filter(|&spot| is_free(garden.tile(spot))).collect()
    };
    let (right, bottom) = (garden.width() - 1, garden.height() - 1);
    let corners = |inset: u8| {
        let (left, right) = (inset, right - inset);
        [(left, 0), (right, bottom), (right, 0), (left, bottom)].map(|(x, y)| Spot::new(x, y))
    };
    let put = |garden: &mut Garden, tiles: &[Tile], goals: &[Spot], sites: Vec<Spot>, steps| {
        if sites.is_empty() && !is_bare && paths >= ROOM_FOR_EACH {
            let is_far = |path| reached.to(path).is_some_and(|it| it + 1 >= steps);
            return cut_nooks(garden, tiles, &goals[..goals.len().div_ceil(2)], is_far);
        }
        let sites = nearest_to(goals, sites);
        for (&site, &tile) in sites.iter().zip(tiles) {
            garden.set(site, tile);
        }
        sites.len()
    };

    if fittings.tools > 0 && garden.tools().is_empty() {
        let mut sites = behind_gates(garden, &reached);
        if sites.is_empty() {
            sites = free(garden, FAIR_DISTANCE);
        }
        let goals = &corners(0)[..share.min(fittings.tools.into())];
        let sheds = ToolKind::FIRST_FOUR.map(|tool| Tile::shed(tool, true));
        notes.push(added(
            put(garden, &sheds, goals, sites, FAIR_DISTANCE),
            "tool",
        ));
    }
    if garden.find(Tile::BELL).next().is_none() {
        let (goals, sites) = (&corners(right / 4)[..share], free(garden, 2));
        notes.push(added(
            put(garden, &[Tile::BELL; 4], goals, sites, 2),
            "bell",
        ));
    }
    if is_bare {
        let mut paved = SpotSet::default();
        let is_bed = |spot| is_inside(garden, spot) && reached.to(spot).is_some_and(|it| it > 0);
        garden
            .spots()
            .filter(|&spot| !is_bed(spot))
            .for_each(|spot| _ = paved.insert(spot));
        lay_beds(
            garden,
            fittings.soil,
            &paved,
            &mut Dice::new(fittings.seed.into()),
        );
        notes.push("soil is laid on the paths".into());
    }
    has_soil(garden)
        .then_some(())
        .ok_or("it is too small to leave anything to sow")
}

fn added(count: usize, thing: &str) -> String {
    match count {
        0 => format!("there is no room to add {thing}s"),
        1 => format!("a {thing} is added"),
        _ => format!("{count} {thing}s are added"),
    }
}

fn is_inside(garden: &Garden, spot: Spot) -> bool {
    spot.x > 0 && spot.y > 0 && spot.x + 1 < garden.width() && spot.y + 1 < garden.height()
}

/// Nearest the middle, on paving if there is any, among the paths that hold the most soil.
fn choose_start(garden: &Garden) -> Option<Spot> {
    let is_path = |spot| garden.tile(spot).admits(Mover::Gardener);
    let sides = |spot: Spot| Direction::ALL.map(|way| spot.step(way));
    let middle = Spot::new(garden.width() / 2, garden.height() / 2);
    let (mut seen, mut joined) = (SpotSet::default(), Spots::new());
    let starts = garden.spots().filter_map(|spot| {
        flood(spot, sides, is_path, &mut seen, &mut joined);
        let is_soil = |spot| garden.tile(spot) == Tile::SOIL;
        let is_free = |&spot: &Spot| is_soil(spot) || garden.tile(spot) == Tile::PAVING;
        let drawbacks = |&spot: &Spot| {
            (
                !is_inside(garden, spot),
                is_soil(spot),
                spot.tiles_to(middle),
            )
        };
        let start = joined
            .iter()
            .copied()
            .filter(is_free)
            .min_by_key(drawbacks)?;
        let soil = joined.iter().filter(|&&spot| is_soil(spot)).count();
        Some(((soil, joined.len()), start))
    });
    starts
        .max_by_key(|&(worth, _)| worth)
        .map(|(_, start)| start)
}

/// Leaves out the work that cannot be reached. If that is most of it, the maze has been misread.
fn drop_cut_off(
    garden: &mut Garden,
    reached: &Distances,
    is_bare: bool,
    notes: &mut Vec<String>,
) -> Result<(), &'static str> {
    let is_work = |&spot: &Spot| match garden.tile(spot) {
        Tile::PAVING => is_bare && is_inside(garden, spot),
        tile => tile == Tile::SOIL || tile == Tile::BELL,
    };
    let work = garden.spots().filter(is_work);
    let (cut_off, joined): (Vec<_>, Vec<_>) = work.partition(|&spot| reached.to(spot).is_none());
    if cut_off.len() > joined.len() || (!cut_off.is_empty() && joined.len() < ROOM_FOR_EACH) {
        return Err("too many of its paths cannot be reached from the start");
    }
    if let Some(&first) = cut_off.first() {
        let (count, place) = (cut_off.len(), Sheet::place(first));
        notes.push(format!(
            "what cannot be reached is left out: {count} of its tiles, from {place}"
        ));
    }
    cut_off
        .into_iter()
        .for_each(|spot| garden.set(spot, Tile::PAVING));
    Ok(())
}

/// The paving that only tools can reach.
fn behind_gates(garden: &Garden, reached: &Distances) -> Vec<Spot> {
    let by_tools = Distances::from(garden, garden.start, Mover::Tool);
    let is_theirs = |&spot: &Spot| reached.to(spot).is_none() && by_tools.to(spot).is_some();
    garden.find(Tile::PAVING).filter(is_theirs).collect()
}

/// Sets tiles into the hedge, where all the paths are soil and too few to give any up. Tells how
/// many found a place.
fn cut_nooks(
    garden: &mut Garden,
    tiles: &[Tile],
    goals: &[Spot],
    is_far: impl Fn(Spot) -> bool,
) -> usize {
    let cut = |(&tile, &goal): (&Tile, &Spot)| {
        let nooks = garden.find(Tile::HEDGE);
        let nook = nooks
            .filter(|&spot| way_into(garden, spot).is_some_and(&is_far))
            .min_by_key(|&spot| (!is_inside(garden, spot), spot.tiles_to(goal)))?;
        garden.set(nook, tile);
        Some(nook)
    };
    tiles.iter().zip(goals).filter_map(cut).count()
}

/// The only path beside a hedge, unless a gap there would make a short cut or a burrow.
fn way_into(garden: &Garden, hedge: Spot) -> Option<Spot> {
    let (right, bottom) = (garden.width() - 1, garden.height() - 1);
    let beside = |way| match hedge.step(way) {
        next if garden.contains(next) => next,
        _ if matches!(way, Direction::Left | Direction::Right) => {
            Spot::new(right - hedge.x, hedge.y)
        }
        _ => Spot::new(hedge.x, bottom - hedge.y),
    };
    let sides = Direction::ALL.map(beside).into_iter();
    let mut paths = sides.filter(|&side| garden.tile(side).admits(Mover::Tool));
    paths
        .next()
        .filter(|&path| path.tiles_to(hedge) == 1 && paths.next().is_none())
}

/// A site of its own for each goal, as far as there are any.
fn nearest_to(goals: &[Spot], mut sites: Vec<Spot>) -> Vec<Spot> {
    let take = |&goal: &Spot| {
        let nearest = (0..sites.len()).min_by_key(|&index| sites[index].tiles_to(goal))?;
        Some(sites.remove(nearest))
    };
    goals.iter().filter_map(take).collect()
}
