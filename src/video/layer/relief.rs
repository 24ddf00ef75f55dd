//! The form of a wall, worked out once for each pattern of neighbours: where its top, its face
//! and its shadow fall in a tile. The sun stands to the top left.

use super::layout::{LARGEST_TILE, SNUG_TILE};
use super::props::REACH;
use crate::game::options::WallShape;

/// The tile itself, among the nine of a neighbourhood, which are numbered row by row.
pub const MIDDLE: usize = 4;
const PATTERNS: usize = 1 << 9;
/// Room for more patterns than a maze has.
const ROOM: usize = 160 * (SNUG_TILE * SNUG_TILE) as usize;

/// The measures of a wall, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Build {
    tile: i32,
    /// How far it stands back from a path at its sides, behind it and in front of it.
    side: i32,
    back: i32,
    front: i32,
    pub face: i32,
    rounding: i32,
    /// How far its inner corners are filled.
    webbing: i32,
    /// Whether its runs up and down the screen are only a fence thick.
    thin: bool,
    /// Whether its edge is leafy.
    pub ragged: bool,
}

impl Build {
    /// Every build leaves paths at least 11 pixels wide.
    pub fn wall(shape: WallShape, tile: i32) -> Self {
        let (side, back, front) = match tile {
            ..=7 => (2, 2, 2),
            8 => (2, 1, 2),
            9..=SNUG_TILE => (1, 0, 2),
            _ => (2, 1, 3),
        };
        let thickness = tile - back - front;
        let face = (thickness / 3).clamp(1, 3);
        let wall = Self {
            tile,
            side,
            back,
            front,
            face,
            rounding: 1,
            webbing: 0,
            thin: false,
            ragged: false,
        };
        let built = Self {
            side: if tile > 10 { 2 } else { side },
            ..wall
        };
        match shape {
            WallShape::Hedge => Self {
                rounding: 2,
                webbing: 1,
                ragged: tile > 8,
                ..wall
            },
            WallShape::DryStone => built,
            WallShape::Brick => Self {
                rounding: 0,
                face: (thickness / 2).min(4),
                ..built
            },
            WallShape::Picket => {
                let face = thickness.min(8);
                Self {
                    side: ((tile - 5) / 2).max(2),
                    back: tile - front - face,
                    face,
                    rounding: 0,
                    thin: true,
                    ..wall
                }
            }
            WallShape::Bamboo => Self {
                face: thickness / 2 + 1,
                ..built
            },
        }
    }

    /// Whether a dark outline would be most of it.
    pub const fn is_slight(self) -> bool {
        self.tile < 9
    }

    pub const fn topiary(tile: i32) -> Self {
        Self {
            tile,
            side: 0,
            back: 0,
            front: 0,
            face: tile / 4,
            rounding: tile / 3,
            webbing: tile / 3,
            thin: false,
            ragged: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Ground,
    /// The outermost pixel of the top.
    Edge,
    /// Just inside the edge, toward the sun and away from it.
    LitRim,
    DarkRim,
    Top,
    /// This row of the face, from its top.
    Face(u8),
    /// The bottom row of the face.
    Foot,
    /// This column of a thin run.
    Run(u8),
}

/// One pixel of a tile.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub part: Part,
    pub shadow: u8,
    /// In the low half, the neighbour whose ground lies here; in the high half, one just as near.
    grounds: u8,
}

impl Cell {
    pub const fn ground(self) -> usize {
        (self.grounds & 15) as usize
    }

    /// The neighbour whose grass may creep over this pixel.
    pub const fn adjoining(self) -> usize {
        (self.grounds >> 4) as usize
    }
}

pub struct Relief {
    build: Build,
    /// Where each pattern's cells start, once they are worked out.
    starts: [Option<u32>; PATTERNS],
    cells: Vec<Cell>,
}

impl Relief {
    pub fn new(build: Build) -> Self {
        let cells = Vec::with_capacity(ROOM);
        Self {
            build,
            starts: [None; PATTERNS],
            cells,
        }
    }

    pub fn set_build(&mut self, build: Build) {
        if std::mem::replace(&mut self.build, build) != build {
            self.forget();
        }
    }

    fn forget(&mut self) {
        self.starts.fill(None);
        self.cells.clear();
    }

    pub const fn build(&self) -> Build {
        self.build
    }

    /// A tile's cells, row by row. `walls` has a bit for each wall of its neighbourhood.
    pub fn cells(&mut self, walls: u16) -> &[Cell] {
        let tile = self.build.tile;
        if self.starts[usize::from(walls)].is_none()
            && self.cells.len() + (tile * tile) as usize > ROOM
        {
            self.forget();
        }
        let start = *self.starts[usize::from(walls)].get_or_insert_with(|| {
            let (start, outline) = (self.cells.len(), Outline::new(self.build, walls));
            for y in 0..tile {
                self.cells.extend((0..tile).map(|x| Cell {
                    part: outline.part(tile + x, tile + y),
                    shadow: outline.shadow(tile + x, tile + y),
                    grounds: nearest_grounds(walls, tile, x, y),
                }));
            }
            start as u32
        });
        &self.cells[start as usize..][..(tile * tile) as usize]
    }
}

/// The wall's pixels across a whole neighbourhood, one bit each, with the tile at `(tile, tile)`.
struct Outline {
    build: Build,
    rows: [u64; Self::ROWS],
}

impl Outline {
    const ROWS: usize = 3 * LARGEST_TILE as usize + 4;

    fn new(build: Build, walls: u16) -> Self {
        let tile = build.tile;
        let blocks = [0, 3, 6].map(|first| {
            let spans = [0..tile, tile..2 * tile, 2 * tile..60]
                .map(|span| (1 << span.end) - (1 << span.start));
            let row: u64 = (0..3)
                .filter(|x| walls >> (first + x) & 1 == 1)
                .map(|x| spans[x])
                .sum();
            (1..=build.side).fold(row, |kept, by| {
                kept & row >> by & (row << by | ((1 << by) - 1))
            })
        });
        let block = |y: i32| blocks[(y / tile).clamp(0, 2) as usize];
        let rows: [u64; Self::ROWS] = std::array::from_fn(|y| {
            let y = y as i32;
            block(y - build.back) & block(y) & block(y + build.front)
        });
        let gaps = rounded(rows.map(|row| !row), build.webbing);
        let kept = rounded(rows, build.rounding);
        let rows = std::array::from_fn(|y| kept[y] | !(gaps[y] | rows[y]));
        Self { build, rows }
    }

    fn has(&self, x: i32, y: i32) -> bool {
        self.rows[(y.max(0) as usize).min(Self::ROWS - 1)] >> x.max(0) & 1 == 1
    }

    /// How many pixels of wall lie beyond this one in a direction, up to `most`.
    fn beyond(&self, x: i32, y: i32, (dx, dy): (i32, i32), most: i32) -> i32 {
        (0..most)
            .find(|n| !self.has(x + dx * (n + 1), y + dy * (n + 1)))
            .unwrap_or(most)
    }

    fn part(&self, x: i32, y: i32) -> Part {
        if !self.has(x, y) {
            return Part::Ground;
        }
        let Build { face, thin, .. } = self.build;
        let below = self.beyond(x, y, (0, 1), face);
        let [left, right, above] = [(-1, 0), (1, 0), (0, -1)].map(|way| self.beyond(x, y, way, 6));
        match below {
            _ if thin && left + right < 6 => Part::Run(left as u8),
            0 => Part::Foot,
            _ if !thin && left.min(right).min(above) == 0 => Part::Edge,
            _ if below < face => Part::Face((face - 1 - below) as u8),
            _ if thin && left.min(right).min(above) < 3 => {
                Part::Run(left.min(3 - right.min(3)).max(1) as u8)
            }
            _ if left == 1 || above == 1 => Part::LitRim,
            _ if right == 1 => Part::DarkRim,
            _ => Part::Top,
        }
    }

    fn shadow(&self, x: i32, y: i32) -> u8 {
        let cast = |offsets: &[(i32, i32)]| offsets.iter().any(|(dx, dy)| self.has(x - dx, y - dy));
        if cast(&[(1, 1), (1, 2), (0, 1)]) {
            2
        } else {
            cast(&[(2, 2), (2, 3)]).into()
        }
    }
}

/// With every outer corner cut back by `steps` pixels.
fn rounded(mut rows: [u64; Outline::ROWS], steps: i32) -> [u64; Outline::ROWS] {
    for _ in 0..steps {
        let before = rows;
        for (row, around) in rows[1..].iter_mut().zip(before.windows(3)) {
            *row &= (around[0] & around[2]) | (*row >> 1 & (*row << 1 | 1));
        }
    }
    rows
}

fn nearest_grounds(walls: u16, tile: i32, x: i32, y: i32) -> u8 {
    let gaps = |at: i32| [at + 1, 0, tile - at];
    let (across, down) = (gaps(x), gaps(y));
    // Each is a distance above a neighbour's four bits, so that they sort as numbers.
    let mut nearest = [i32::MAX & !15 | MIDDLE as i32; 2];
    for neighbour in 0..9 {
        if walls >> neighbour & 1 == 1 || across[neighbour % 3].max(down[neighbour / 3]) > REACH {
            continue;
        }
        let found = (across[neighbour % 3] + down[neighbour / 3]) << 4 | neighbour as i32;
        nearest = [nearest[0].min(found), nearest[0].max(found).min(nearest[1])];
    }
    let [(near, ground), (far, adjoining)] = nearest.map(|it| (it >> 4, it & 15));
    (ground | if far - near <= 2 { adjoining } else { ground } << 4) as u8
}
