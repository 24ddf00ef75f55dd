//! Grows a garden's hedges from a seed.
//!
//! It starts as open ground with a post at every corner of every cell, and joins posts into
//! hedges. Two hedges are joined only where a single gap lies between them: any second gap
//! would become the one way into a pocket. So every path stays on a loop, with no dead end.

use arrayvec::ArrayVec;

use super::furnish::carve_nook;
use super::{Emblem, Garden, Growth, LONGEST_SIDE, Parts, Tile, dressing, furnish};
use crate::base::dice::Dice;
use crate::base::{Direction, Spot};

/// What to generate.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub seed: u64,
    /// In cells; a garden has twice as many tiles, and one more.
    pub width: u8,
    pub height: u8,
    /// The most soil tiles; 0 is every path.
    pub soil: u16,
    pub tools: u8,
    /// Whether the left half mirrors the right.
    pub symmetric: bool,
    pub emblem: Emblem,
    /// Whether it is laid out for trips home: with a basket in a nook by the start, and more loops.
    pub basket: bool,
    /// The things and further tools to set into it.
    pub parts: Parts,
}

const FEWEST_CELLS: u8 = 7;
const MOST_CELLS: u8 = LONGEST_SIDE / 2;
const POSTS_PER_SIDE: usize = MOST_CELLS as usize + 1;
const SMALLEST_WITH_EMBLEM: (u8, u8) = (14, 10);
/// In posts. Longer hedges make long detours, and rings that are tedious to sow.
const LONGEST_HEDGE: usize = 7;
/// Only hedges this short are joined to the boundary, which keeps the outer walk flowing.
const LONGEST_SPUR: usize = 2;
/// Shorter hedges and no spurs, in a garden with a basket: fewer steps then sow nothing.
const LONGEST_HEDGE_BY_BASKET: usize = 5;
const STRAIGHT_ON_PERCENT: u8 = 70;

const BOUNDARY: u16 = 0;
const EMBLEM: u16 = 1;

pub fn generate(plan: &Plan) -> Garden {
    let [width, height] =
        [plan.width, plan.height].map(|side| side.clamp(FEWEST_CELLS, MOST_CELLS));
    let mut garden = Garden::blank(2 * width + 1, 2 * height + 1);
    grow(&mut garden, plan, [width, height]);
    if plan.basket {
        carve_nook(&mut garden);
    }
    dressing::dress(&mut garden, plan.parts, plan.seed);
    garden
}

// Out of line, so that the Maze is off the stack before the garden is dressed.
#[inline(never)]
fn grow(garden: &mut Garden, plan: &Plan, [width, height]: [u8; 2]) {
    let mut maze = Maze::open(garden, plan);
    maze.wall_off_sheds();
    if plan.emblem != Emblem::NONE
        && width >= SMALLEST_WITH_EMBLEM.0
        && height >= SMALLEST_WITH_EMBLEM.1
    {
        maze.plant_emblem(plan.emblem);
    } else if plan.basket {
        maze.plant_bower();
    }
    maze.grow_hedges();
    maze.dig_burrows();
    furnish(maze.garden, plan.soil, plan.tools, maze.dice.roll().into());
}

type Posts = ArrayVec<Spot, LONGEST_HEDGE>;

/// One gap closed, with what it takes to open it again.
struct Join {
    gap: Spot,
    moved: Posts,
    former_hedge: u16,
}

struct Maze<'a> {
    garden: &'a mut Garden,
    /// Which hedge each post belongs to.
    hedge_of: [[u16; POSTS_PER_SIDE]; POSTS_PER_SIDE],
    symmetric: bool,
    /// In posts: a free-standing hedge, and one joined to the boundary.
    longest: (usize, usize),
    dice: Dice,
}

fn next_post(post: Spot, direction: Direction) -> Spot {
    post.step(direction).step(direction)
}

impl<'a> Maze<'a> {
    fn open(garden: &'a mut Garden, plan: &Plan) -> Self {
        let (width, height) = (garden.width() / 2, garden.height() / 2);
        let mut maze = Self {
            garden,
            hedge_of: [[BOUNDARY; POSTS_PER_SIDE]; POSTS_PER_SIDE],
            symmetric: plan.symmetric,
            longest: if plan.basket {
                (LONGEST_HEDGE_BY_BASKET, 0)
            } else {
                (LONGEST_HEDGE, LONGEST_SPUR)
            },
            dice: Dice::new(plan.seed),
        };
        let mut newest = EMBLEM;
        for spot in maze.garden.spots() {
            let on_edge = spot.x % (2 * width) == 0 || spot.y % (2 * height) == 0;
            let is_post = spot.x % 2 == 0 && spot.y % 2 == 0;
            maze.garden.set(
                spot,
                if on_edge || is_post {
                    Tile::HEDGE
                } else {
                    Tile::PAVING
                },
            );
            if is_post && !on_edge {
                newest += 1;
                maze.assign(spot, newest);
            }
        }
        maze
    }

    fn hedge(&self, post: Spot) -> u16 {
        self.hedge_of[usize::from(post.y / 2)][usize::from(post.x / 2)]
    }

    fn assign(&mut self, post: Spot, hedge: u16) {
        self.hedge_of[usize::from(post.y / 2)][usize::from(post.x / 2)] = hedge;
    }

    fn mirror(&self, spot: Spot) -> Spot {
        Spot::new(self.garden.width - 1 - spot.x, spot.y)
    }

    /// Leaves each corner cell one way out.
    fn wall_off_sheds(&mut self) {
        for (y, outward) in [
            (2, Direction::Up),
            (self.garden.height - 3, Direction::Down),
        ] {
            let left = Spot::new(2, y);
            let left_opens_sideways = self.dice.chance(50);
            let right_opens_sideways = if self.symmetric {
                left_opens_sideways
            } else {
                self.dice.chance(50)
            };
            for (post, sideways, opens_sideways) in [
                (left, Direction::Left, left_opens_sideways),
                (self.mirror(left), Direction::Right, right_opens_sideways),
            ] {
                self.garden.set(
                    post.step(if opens_sideways { sideways } else { outward }),
                    Tile::HEDGE,
                );
                self.assign(post, BOUNDARY);
            }
        }
    }

    fn plant_emblem(&mut self, emblem: Emblem) {
        // Both sides of the block must fall on posts, and it must be centred.
        let (middle_x, middle_y) = (self.garden.width / 2, self.garden.height / 2);
        let half_width = 4 + middle_x % 2;
        let top = (middle_y - 4) & !1;
        for y in top..=top + Emblem::HEIGHT + 1 {
            for x in middle_x - half_width..=middle_x + half_width {
                let (column, row) = (
                    x.wrapping_sub(middle_x - Emblem::WIDTH / 2),
                    y.wrapping_sub(top + 1),
                );
                let raised =
                    column < Emblem::WIDTH && row < Emblem::HEIGHT && emblem.is_raised(column, row);
                self.garden.set(
                    Spot::new(x, y),
                    if raised {
                        Tile::topiary(Growth::Plain)
                    } else {
                        Tile::HEDGE
                    },
                );
                self.assign(Spot::new(x, y), EMBLEM);
            }
        }
    }

    /// A block of hedge just above the middle, thick enough to hold a nook.
    fn plant_bower(&mut self) {
        let (middle_x, middle_y) = (self.garden.width / 2, self.garden.height / 2);
        let (half_width, top) = (2 - middle_x % 2, (middle_y - 3) & !1);
        for y in top..=top + 2 {
            for x in middle_x - half_width..=middle_x + half_width {
                self.garden.set(Spot::new(x, y), Tile::HEDGE);
                self.assign(Spot::new(x, y), EMBLEM);
            }
        }
    }

    fn grow_hedges(&mut self) {
        let mut posts: ArrayVec<Spot, { POSTS_PER_SIDE * POSTS_PER_SIDE }> = (self.garden.spots())
            .filter(|&spot| spot.x % 2 == 0 && spot.y % 2 == 0 && self.hedge(spot) > EMBLEM)
            .collect();
        self.dice.shuffle(&mut posts);
        // Lone posts choose first, or they would be left with nothing to join.
        for longest in [1, 2] {
            for &post in &posts {
                if self
                    .posts_of(post)
                    .is_some_and(|hedge| hedge.len() <= longest)
                {
                    self.extend_from(post);
                }
            }
        }
    }

    /// Grows a hedge from `post`, tending to run straight, which gives the Mower its avenues.
    fn extend_from(&mut self, post: Spot) {
        let mut ways = Direction::ALL;
        self.dice.shuffle(&mut ways);
        let Some(way) = ways
            .into_iter()
            .find(|&way| self.join_with_mirror(post, way))
        else {
            return;
        };
        let mut tip = next_post(post, way);
        while self.dice.chance(STRAIGHT_ON_PERCENT) && self.join_with_mirror(tip, way) {
            tip = next_post(tip, way);
        }
    }

    fn join_with_mirror(&mut self, post: Spot, way: Direction) -> bool {
        let Some(join) = self.join(post, way) else {
            return false;
        };
        if !self.symmetric || self.mirror(join.gap) == join.gap {
            return true;
        }
        let mirrored_way = if way.delta().0 == 0 {
            way
        } else {
            way.opposite()
        };
        if self.join(self.mirror(post), mirrored_way).is_some() {
            return true;
        }
        self.garden.set(join.gap, Tile::PAVING);
        for moved in join.moved {
            self.assign(moved, join.former_hedge);
        }
        false
    }

    /// Joins the free-standing hedge at `post` to the next one along, if that harms nothing.
    fn join(&mut self, post: Spot, way: Direction) -> Option<Join> {
        let moved = self.posts_of(post)?;
        let other = next_post(post, way);
        let (former_hedge, hedge) = (self.hedge(post), self.hedge(other));
        let short_enough = match self.posts_of(other) {
            Some(others) => moved.len() + others.len() <= self.longest.0,
            None => hedge == BOUNDARY && moved.len() <= self.longest.1,
        };
        let neighbours = moved
            .iter()
            .flat_map(|&post| Direction::ALL.map(|way| next_post(post, way)));
        let gaps_between = neighbours
            .filter(|&neighbour| self.hedge(neighbour) == hedge)
            .count();
        if hedge == former_hedge || !short_enough || gaps_between != 1 {
            return None;
        }
        let gap = post.step(way);
        self.garden.set(gap, Tile::HEDGE);
        for &post in &moved {
            self.assign(post, hedge);
        }
        Some(Join {
            gap,
            moved,
            former_hedge,
        })
    }

    /// The posts of the hedge at `post`; `None` for the boundary and the emblem.
    fn posts_of(&self, post: Spot) -> Option<Posts> {
        let hedge = Some(self.hedge(post)).filter(|&hedge| hedge > EMBLEM)?;
        let mut posts = Posts::from_iter([post]);
        let mut visited = 0;
        while let Some(&post) = posts.get(visited) {
            visited += 1;
            for next in Direction::ALL.map(|way| next_post(post, way)) {
                if self.hedge(next) == hedge && !posts.contains(&next) {
                    posts.push(next);
                }
            }
        }
        Some(posts)
    }

    /// Opens both ends of one row or column, clear of the sheds.
    fn dig_burrows(&mut self) {
        let (width, height) = (self.garden.width, self.garden.height);
        let along_row = self.symmetric || self.dice.chance(50);
        let cells = usize::from(if along_row { height } else { width } / 2);
        let line = 2 * (2 + self.dice.below(cells - 4)) as u8 + 1;
        let ends = if along_row {
            [(0, line), (width - 1, line)]
        } else {
            [(line, 0), (line, height - 1)]
        };
        for (x, y) in ends {
            self.garden.set(Spot::new(x, y), Tile::PAVING);
        }
    }
}
