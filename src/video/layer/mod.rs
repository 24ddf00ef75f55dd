//! The garden as a picture in inks, kept from frame to frame.
//!
//! It is compared with the state each frame, so a loaded state is no special case. Tiles that
//! differ become stale, and are painted again when they come into view.

mod grounds;
mod layout;
mod leaf;
mod meadow;
pub mod minimap;
mod props;
mod relief;
mod stale;
mod style;
mod terrain;

use arrayvec::ArrayVec;

pub use layout::{FIELD, Layout};
pub use meadow::FULL_BLOOM;
pub use style::{Beds, Style};

use super::art::{Art, beat};
use super::paint::{Atlas, Bitmap, Ink, Rect};
use crate::base::Spot;
use crate::bytes;
use crate::garden::{Cover, Garden, Ground, LONGEST_SIDE, Tile};
use layout::LONGEST_LAYER;
use props::REACH;
use stale::Stale;
use terrain::Terrain;

const SIDE: usize = LONGEST_SIDE as usize;

/// A passing look of one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Rest,
    /// A flower just up, or a crop that is not drawn here.
    Sprout,
    /// A flower or a hedge about to open.
    Bud,
    /// A bell or a shed that swings.
    Left,
    Right,
}

pub type Poses = ArrayVec<(Spot, Pose), 192>;

/// What the layer shows, once its stale tiles are painted.
struct Plot {
    style: Style,
    garden: Box<Garden>,
    /// The tiles of its emblem, if that is the leaf.
    leaf: Option<Rect>,
    poses: Vec<[Pose; SIDE]>,
    /// A bit for each diagonal, counted round and round, whose flowers lean in the wind.
    gust: u32,
    /// The frame that things are shown at.
    tick: u32,
}

impl Plot {
    fn pose(&self, spot: Spot) -> Pose {
        self.poses[usize::from(spot.y)][usize::from(spot.x)]
    }

    fn is_in_gust(&self, spot: Spot) -> bool {
        self.gust
            .rotate_right(u32::from(spot.x) + u32::from(spot.y))
            & 1
            == 1
    }
}

pub struct Layer {
    bitmap: Bitmap,
    terrain: Terrain,
    plot: Plot,
    posed: Poses,
    stale: Stale,
    /// The ground and walls alone, so that a flower can sway without their being worked out again.
    bare: Bitmap,
    stale_bare: Stale,
    /// The tiles whose things move.
    lively: Stale,
    is_blank: bool,
}

impl Layer {
    pub fn new() -> Self {
        let garden = Garden::boxed(0, 0);
        let plot = Plot {
            style: Style::plain(&garden),
            garden,
            leaf: None,
            poses: vec![[Pose::Rest; SIDE]; SIDE],
            gust: 0,
            tick: 0,
        };
        Self {
            bitmap: Bitmap::with_room(
                LONGEST_LAYER * (LONGEST_LAYER + i32::from(minimap::MOST_ROWS)),
            ),
            terrain: Terrain::new(),
            plot,
            posed: Poses::new(),
            stale: Stale::ALL,
            bare: Bitmap::with_room(LONGEST_LAYER * LONGEST_LAYER),
            stale_bare: Stale::ALL,
            lively: Stale::NONE,
            is_blank: true,
        }
    }

    pub const fn bitmap(&self) -> &Bitmap {
        &self.bitmap
    }

    /// Takes on a style and a garden. `changed` is told of pixels that were painted at once.
    pub fn set_garden(
        &mut self,
        style: Style,
        garden: &Garden,
        sprites: (&Art, &Atlas),
        mut changed: impl FnMut(Rect),
    ) {
        let old = std::mem::replace(&mut self.plot.style, style);
        let (layout, is_blank) = (style.layout, std::mem::take(&mut self.is_blank));
        if is_blank
            || (Style {
                wildflowers: style.wildflowers,
                ..old
            }) != style
        {
            self.start_afresh(garden, sprites.0);
        }
        if is_blank || old != style {
            meadow::paint(&mut self.bitmap, &style, sprites.0, sprites.1);
            changed(self.bitmap.bounds());
        }
        if bytes::same(self.plot.garden.used_bytes(), garden.used_bytes()) {
            return;
        }
        let before = std::mem::replace(&mut *self.plot.garden, *garden);
        for y in (0..garden.height()).filter(|&y| before.row(y) != garden.row(y)) {
            for spot in (0..garden.width()).map(|x| Spot::new(x, y)) {
                if before.tile(spot) != garden.tile(spot) {
                    self.spoil_with_partners(spot, before.tile(spot));
                    (self.lively).set(spot, sprites.0.things.is_lively(garden.tile(spot)));
                    if layout.scrolls() {
                        changed(minimap::paint(&mut self.bitmap, &layout, garden, spot));
                    }
                }
            }
        }
    }

    pub fn set_poses(&mut self, poses: &Poses) {
        if self.posed == *poses {
            return;
        }
        let before = std::mem::replace(&mut self.posed, poses.clone());
        for &(spot, _) in before.iter().chain(poses) {
            let last = poses.iter().rfind(|(other, _)| *other == spot);
            let pose = last.map_or(Pose::Rest, |&(_, pose)| pose);
            let row = self.plot.poses.get_mut(usize::from(spot.y));
            if row
                .and_then(|row| row.get_mut(usize::from(spot.x)))
                .is_some_and(|old| std::mem::replace(old, pose) != pose)
            {
                if self.plot.garden.tile(spot).growth().is_some() {
                    self.spoil(spot);
                } else {
                    self.stale.add(spot);
                }
            }
        }
    }

    /// Sets which diagonals lean in the wind.
    pub fn set_gust(&mut self, gust: u32) {
        let mut turned = std::mem::replace(&mut self.plot.gust, gust) ^ gust;
        while turned != 0 {
            let diagonal = turned.trailing_zeros() as u8;
            turned &= turned - 1;
            for y in 0..self.plot.garden.height() {
                for x in (diagonal.wrapping_sub(y) % 32..self.plot.garden.width()).step_by(32) {
                    if self.plot.garden.cover(Spot::new(x, y)) == Cover::Flower {
                        self.stale.add(Spot::new(x, y));
                    }
                }
            }
        }
    }

    /// Moves the things on, or back, to this frame.
    pub fn set_tick(&mut self, tick: u32, art: &Art) {
        let before = std::mem::replace(&mut self.plot.tick, tick);
        let (garden, fit) = (&self.plot.garden, self.plot.style.layout.fit());
        for y in 0..garden.height() {
            for spot in self
                .lively
                .in_row(y)
                .take_while(|_| beat(before, y) != beat(tick, y))
            {
                let look = |thing, tick| art.things.sprite(fit, thing, spot, tick);
                if (garden.tile(spot).things()).any(|it| look(it, before) != look(it, tick)) {
                    self.stale.add(spot);
                }
            }
        }
    }

    /// Brings the pixels in `window` up to date, and tells `changed` of all that it painted.
    pub fn reveal(&mut self, window: Rect, sprites: (&Art, &Atlas), mut changed: impl FnMut(Rect)) {
        let layout = self.plot.style.layout;
        let tiles = layout.tiles(window.inset(-REACH)).within(self.all_tiles());
        if tiles.is_empty() {
            return;
        }
        while let Some(block) = self.stale.take_first(tiles) {
            let area = layout.pixels(block).inset(-REACH).within(layout.whole);
            if self.stale_bare.take(block) {
                self.paint_bare(area, sprites.0);
            }
            self.paint(area, sprites);
            changed(area);
        }
    }

    fn all_tiles(&self) -> Rect {
        Rect::new(
            0,
            0,
            self.plot.garden.width().into(),
            self.plot.garden.height().into(),
        )
    }

    fn start_afresh(&mut self, garden: &Garden, art: &Art) {
        let Style {
            layout, wall_shape, ..
        } = self.plot.style;
        (*self.plot.garden, self.plot.leaf) = (*garden, leaf::find(garden));
        (self.stale, self.stale_bare) = (Stale::ALL, Stale::ALL);
        self.lively = Stale::NONE;
        for spot in garden.find_where(|tile| art.things.is_lively(tile)) {
            self.lively.add(spot);
        }
        self.bare.resize(layout.whole.width, layout.whole.height);
        self.terrain.set_build(wall_shape, layout.tile);
        self.bitmap.resize(
            layout.whole.width,
            layout.whole.height + i32::from(minimap::MOST_ROWS),
        );
        if garden.width() == 0 || garden.height() == 0 {
            self.bitmap.fill(layout.whole, Ink::MEADOW);
        }
        if layout.scrolls() {
            for spot in garden
                .spots()
                .filter(|spot| (spot.x | spot.y) % minimap::scale(garden) == 0)
            {
                minimap::paint(&mut self.bitmap, &layout, garden, spot);
            }
        }
    }

    fn spoil(&mut self, spot: Spot) {
        if self.plot.garden.contains(spot) {
            self.stale.add(spot);
            self.stale_bare.add(spot);
        }
    }

    /// A wall that comes or goes reshapes its neighbours, and may open or shut a far burrow.
    fn spoil_with_partners(&mut self, spot: Spot, was: Tile) {
        self.spoil(spot);
        let form = |tile: Tile| {
            (
                tile.growth().is_some(),
                tile.ground() == Ground::Topiary,
                tile.is_path(),
            )
        };
        let (before, now) = (form(was), form(self.plot.garden.tile(spot)));
        if before.1 != now.1 {
            let leaf = leaf::find(&self.plot.garden);
            if std::mem::replace(&mut self.plot.leaf, leaf) != leaf {
                (self.stale, self.stale_bare) = (Stale::ALL, Stale::ALL);
            }
        }
        if before != now {
            let (right, bottom) = (self.plot.garden.width() - 1, self.plot.garden.height() - 1);
            let ends = [
                Spot::new(right - spot.x, spot.y),
                Spot::new(spot.x, bottom - spot.y),
            ];
            spot.around()
                .into_iter()
                .chain(ends)
                .for_each(|other| self.spoil(other));
        }
    }

    fn paint_bare(&mut self, area: Rect, art: &Art) {
        let tiles = self.plot.style.layout.tiles(area);
        for y in tiles.y..tiles.bottom() {
            for x in tiles.x..tiles.right() {
                self.terrain
                    .paint(&mut self.bare, area, &self.plot, art, (x, y));
            }
        }
    }

    fn paint(&mut self, area: Rect, sprites: (&Art, &Atlas)) {
        for y in area.y..area.bottom() {
            self.bitmap
                .row_mut(area.x, y, area.width)
                .copy_from_slice(self.bare.row_mut(area.x, y, area.width));
        }
        let tiles = self
            .plot
            .style
            .layout
            .tiles(area.inset(-REACH))
            .within(self.all_tiles());
        for y in tiles.y..tiles.bottom() {
            for x in tiles.x..tiles.right() {
                props::paint(
                    &mut self.bitmap,
                    area,
                    &self.plot,
                    sprites,
                    Spot::new(x as u8, y as u8),
                );
            }
        }
    }
}
