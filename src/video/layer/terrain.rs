//! Paints a tile's ground and walls.

use super::layout::SNUG_TILE;
use super::relief::{Build, Cell, MIDDLE, Part, Relief};
use super::{Beds, Plot, Pose, leaf};
use crate::base::Spot;
use crate::game::options::WallShape;
use crate::garden::{Cover, Ground, Growth, Tile};
use crate::video::art::{Art, Crop, Texture, WallTextures};
use crate::video::paint::{Bitmap, Ink, Rect};
use crate::video::palette::WALL_INKS;

const BLOSSOM: [Ink; 3] = [Ink::BLOSSOM_DARK, Ink::BLOSSOM, Ink::BLOSSOM_LIGHT];
/// Between rivals, a hedge blossoms in the colours of whoever won it.
const CLAIMS: [[Ink; 3]; 4] = [
    [Ink::SORREL_DARK, Ink::SORREL, Ink::AMBER],
    [Ink::TANSY_DARK, Ink::TANSY, Ink::LILAC],
    [Ink::YARROW_DARK, Ink::YARROW, Ink::SKY],
    [Ink::BERRY, Ink::BLUSH, Ink::PINK],
];
/// Its buds are nobody's colour.
const UNCLAIMED: [Ink; 3] = [Ink::LIME, Ink::CREAM, Ink::WHITE];

pub struct Terrain {
    walls: Relief,
    topiary: Relief,
}

impl Terrain {
    pub fn new() -> Self {
        let unused = Build::topiary(1);
        Self {
            walls: Relief::new(unused),
            topiary: Relief::new(unused),
        }
    }

    pub fn set_build(&mut self, shape: WallShape, tile: i32) {
        self.walls.set_build(Build::wall(shape, tile));
        self.topiary.set_build(Build::topiary(tile));
    }

    /// Paints the pixels of tile `(x, y)` that lie in `clip`. The tile may be outside the garden.
    pub fn paint(
        &mut self,
        to: &mut Bitmap,
        clip: Rect,
        plot: &Plot,
        art: &Art,
        (x, y): (i32, i32),
    ) {
        let (textures, region) = (&art.textures, plot.style.region.map(|it| art.region(it)));
        let area = plot.style.layout.pixels(Rect::new(x, y, 1, 1));
        let spot = Spot::default().offset(x, y);
        let around: [Tile; 9] = std::array::from_fn(|n| {
            plot.garden
                .tile(spot.offset(n as i32 % 3 - 1, n as i32 / 3 - 1))
        });
        let pattern =
            |is: fn(Tile) -> bool| (0..9).map(|n| u16::from(is(around[n])) << n).sum::<u16>();
        let ground = Floor::new(&around, plot, art);
        let build = self.walls.build();
        let cells = self.walls.cells(pattern(|tile| tile.growth().is_some()));
        let Some(growth) = around[MIDDLE].growth() else {
            return each_cell(to, area, clip, cells, |cell, x, y, _| {
                ground.ink(cell, x, y)
            });
        };
        let is_open = growth == Growth::Blossom && plot.pose(spot) != Pose::Bud;
        let claimant = around[MIDDLE].claimant().filter(|_| is_open);
        // A rival's hedge stays green under its blossom, to stand out from her ground.
        let is_smothered = plot.style.wall_shape == WallShape::Hedge && claimant.is_none();
        let wall = Wall {
            build,
            textures: region.map_or(&textures.walls[plot.style.wall_shape.index()], |it| {
                &it.wall
            }),
            ragged: &textures.ragged,
            run: &textures.run,
            is_in_blossom: is_open && is_smothered && region.is_none(),
            is_budding: growth != Growth::Plain && !is_open,
            claim: claimant
                .map(|who| CLAIMS[who])
                .or((plot.style.beds == Beds::Claimed && !is_open).then_some(UNCLAIMED)),
            cover: match growth {
                Growth::Plain => None,
                _ if !is_open => Some(&textures.buds),
                _ if region.is_some() && claimant.is_none() => region.map(|it| &it.blossom),
                _ if is_smothered => Some(&textures.blossom),
                _ => Some(&textures.climber),
            },
        };
        each_cell(to, area, clip, cells, |cell, x, y, _| {
            wall.ink(cell.part, x, y)
                .unwrap_or_else(|| ground.ink(cell, x, y))
        });
        if let Some(tiles) = plot.leaf.filter(|tiles| tiles.inset(-1).contains(x, y)) {
            let block = plot.style.layout.pixels(tiles);
            return each_cell(to, area, clip, cells, |_, x, y, under| {
                leaf::ink(area.width, (x - block.x, y - block.y), under)
            });
        }
        let raised = pattern(|tile| tile.ground() == Ground::Topiary);
        if raised != 0 {
            each_cell(
                to,
                area,
                clip,
                self.topiary.cells(raised),
                |cell, x, y, under| match cell.part {
                    Part::Ground => under.shadowed(cell.shadow),
                    Part::Edge | Part::Foot => Ink::HEDGE_DEEP,
                    Part::Face(_) => Ink::TOPIARY_DARK.shadowed(1),
                    Part::DarkRim => Ink::TOPIARY_DARK,
                    Part::LitRim => Ink::TOPIARY_LIGHT,
                    Part::Top | Part::Run(_) => textures.topiary.at(x, y),
                },
            );
        }
    }
}

fn each_cell(
    to: &mut Bitmap,
    area: Rect,
    clip: Rect,
    cells: &[Cell],
    ink: impl Fn(Cell, i32, i32, Ink) -> Ink,
) {
    let part = area.within(clip);
    for y in part.y..part.bottom() {
        let cells = &cells[((y - area.y) * area.width + part.x - area.x) as usize..];
        for ((x, pixel), &cell) in (part.x..).zip(to.row_mut(part.x, y, part.width)).zip(cells) {
            *pixel = ink(cell, x, y, *pixel);
        }
    }
}

/// The ground of a tile and its neighbours.
struct Floor<'a> {
    /// In the sun, and in shadow.
    around: [[&'a Texture; 2]; 9],
    /// Grass creeps over soil, both over paving, and all over a thing's floor.
    vigour: [u8; 9],
    ragged: &'a Texture,
}

impl<'a> Floor<'a> {
    fn new(tiles: &[Tile; 9], plot: &Plot, art: &'a Art) -> Self {
        let textures = &art.textures;
        let plain = |tile: Tile| match tile.cover() {
            _ if tile.ground() == Ground::Outside => art.margin(plot.style.region),
            // A fence in a large tile stands too far from the paths to take their ground.
            _ if tile.growth().is_some() && plot.style.layout.tile > SNUG_TILE => &textures.paving,
            _ if tile.growth().is_some() => &textures.soil,
            _ if tile.awaits_sowing() => &textures.soil,
            Cover::Bell => &textures.soil,
            Cover::Crop if plot.style.crop == Crop::Seedling => &textures.soil,
            Cover::Flower if plot.style.beds == Beds::Claimed => {
                &textures.beds[usize::from(tile.cover_detail() % 4)]
            }
            Cover::Flower | Cover::RungBell => &textures.turf,
            _ if plot.style.lawn => &textures.turf,
            _ => &textures.paving,
        };
        let vigour = |tile: Tile| match tile.cover() {
            Cover::Flower | Cover::RungBell => 3,
            cover if cover == Cover::Bell || tile.awaits_sowing() => 2,
            _ if plot.style.lawn && tile == Tile::PAVING => 3,
            _ => 1,
        };
        let floors = tiles.map(|tile| match art.things.floor(tile) {
            Some(floor) => (floor.each_ref(), 0),
            None => ([plain(tile); 2], vigour(tile)),
        });
        let (around, vigour) = (floors.map(|it| it.0), floors.map(|it| it.1));
        Self {
            around,
            vigour,
            ragged: &textures.ragged,
        }
    }

    fn ink(&self, cell: Cell, x: i32, y: i32) -> Ink {
        let (own, adjoining) = (cell.ground(), cell.adjoining());
        let is_overrun =
            self.vigour[adjoining] > self.vigour[own] && self.ragged.covers(x + 9, y + 5);
        let texture =
            self.around[if is_overrun { adjoining } else { own }][usize::from(cell.shadow > 1)];
        texture.at(x, y).shadowed(cell.shadow)
    }
}

struct Wall<'a> {
    build: Build,
    textures: &'a WallTextures,
    ragged: &'a Texture,
    run: &'a Texture,
    is_in_blossom: bool,
    is_budding: bool,
    /// The inks that take the place of [`BLOSSOM`].
    claim: Option<[Ink; 3]>,
    /// Buds or blossom.
    cover: Option<&'a Texture>,
}

impl Wall<'_> {
    /// `None` where the ground shows.
    fn ink(&self, part: Part, x: i32, y: i32) -> Option<Ink> {
        let WallTextures {
            top,
            face,
            face_rows,
        } = self.textures;
        let nibbled = self.build.ragged && !self.ragged.covers(x, y);
        let (bare, shadow) = match part {
            Part::Ground => return None,
            Part::Edge if nibbled => return None,

            Part::LitRim | Part::DarkRim if nibbled && self.is_in_blossom => {
                return Some(Ink::BLOSSOM_DARK);
            }
            Part::Edge if self.build.is_slight() => (lighter(top.at(x, y), -1), 1),
            Part::Edge => return Some(Ink::WALL_DEEP),
            Part::LitRim | Part::DarkRim if nibbled => return Some(Ink::WALL_DEEP),
            Part::Foot => return Some(face.at(x, face_rows - 1)).filter(|&ink| ink != Ink::CLEAR),
            Part::LitRim => (lighter(top.at(x, y), 1), 0),
            Part::DarkRim => (lighter(top.at(x, y), -1), 1),
            Part::Top => (top.at(x, y), 0),
            Part::Face(row) => (face.at(x, row.into()), row.min(1)),
            Part::Run(column) => (self.run.at(column.into(), y), 0),
        };
        let cover = self.cover.map_or(Ink::CLEAR, |cover| cover.at(x, y));
        let ink = if cover == Ink::CLEAR {
            lighter(bare, (self.is_budding && bare != Ink::WALL_LIGHT).into())
        } else {
            self.claimed(cover).shadowed(shadow)
        };
        Some(ink).filter(|&ink| ink != Ink::CLEAR)
    }

    fn claimed(&self, ink: Ink) -> Ink {
        let swapped = |claim: [Ink; 3]| Some(claim[BLOSSOM.iter().position(|&it| it == ink)?]);
        self.claim.and_then(swapped).unwrap_or(ink)
    }
}

/// A wall's ink some steps lighter, or darker; any other ink as it is.
fn lighter(ink: Ink, steps: isize) -> Ink {
    match ink.index().wrapping_sub(WALL_INKS[0].index()) {
        level @ 0..5 => WALL_INKS[level.saturating_add_signed(steps).min(4)],
        _ => ink,
    }
}
