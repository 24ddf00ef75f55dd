//! Draws things of the garden, by their middles, for one camera.

use super::camera::Camera;
use crate::base::Spot;
use crate::base::geometry::Point;
use crate::video::art::{Art, Effects, Size};
use crate::video::layer::Layout;
use crate::video::paint::{Ink, Rect, Scene, Sprite};

/// A place on the screen.
pub type Pixel = (i32, i32);

pub struct Brush<'a> {
    pub scene: &'a mut Scene,
    pub art: &'a Art,
    pub effects: &'a Effects,
    pub layout: Layout,
    pub camera: Camera,
    pub size: Size,
    /// Counts the frames of the garden's life, and stands still in a pause.
    pub tick: u32,
    pub reduced_flashing: bool,
}

impl Brush<'_> {
    pub const fn at(&self, point: Point) -> Pixel {
        self.camera.project(self.layout.pixel(point))
    }

    pub const fn on(&self, spot: Spot) -> Pixel {
        self.camera.project(self.layout.middle(spot))
    }

    pub fn put(&mut self, sprite: Sprite, at: Pixel) {
        let (x, y) = corner(sprite, at);
        self.scene.sprite(sprite, x, y);
    }

    pub fn tint(&mut self, sprite: Sprite, at: Pixel, ink: Ink) {
        let (x, y) = corner(sprite, at);
        self.scene.tinted(sprite, x, y, ink);
    }

    pub fn veil(&mut self, sprite: Sprite, at: Pixel, ink: Ink, opacity: u8) {
        let (x, y) = corner(sprite, at);
        self.scene.veiled(sprite, x, y, ink, opacity);
    }

    pub fn fade(&mut self, sprite: Sprite, at: Pixel, opacity: u8) {
        let (x, y) = corner(sprite, at);
        self.scene.faded(sprite, x, y, opacity);
    }

    pub fn shade_tile(&mut self, spot: Spot, ink: Ink, opacity: u8) {
        let ((x, y), tile) = (self.on(spot), self.layout.tile);
        let area = Rect::new(x - tile / 2, y - tile / 2, tile, tile);
        self.scene.shade(area, ink, opacity);
    }

    /// Keeps all that `draw` lists inside `area`.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Brush)) {
        self.scene
            .clipped(area, |scene| draw(&mut Brush { scene, ..*self }));
    }

    /// A bar over a figure's head, which empties as `left` of the `whole` runs out.
    pub fn gauge(&mut self, (x, y): Pixel, [left, whole]: [u16; 2], ink: Ink) {
        let gauge = Rect::new(x - 5, y + 1, 11, 2);
        let width = (u32::from(left) * 11).div_ceil(whole.max(left).max(1).into()) as i32;
        self.scene.fill(gauge.inset(-1), Ink::OUTLINE);
        self.scene.fill(Rect { width, ..gauge }, ink);
    }

    /// The shadow of a figure that stands on `(x, y)`.
    pub fn shadow(&mut self, (x, y): Pixel) {
        let shadow = self.effects.shadows[self.size as usize].frame(0);
        self.veil(
            shadow,
            (x + 1, y + self.half_height() - 1),
            Ink::OUTLINE,
            80,
        );
    }

    /// About half as much as a figure is tall.
    pub const fn half_height(&self) -> i32 {
        match self.size {
            Size::Small => 6,
            Size::Large => 7,
        }
    }

    /// A shiver of a pixel either way; none where flashing is reduced.
    pub const fn shiver(&self) -> i32 {
        if self.reduced_flashing {
            0
        } else {
            [0, 1, 0, -1][self.tick as usize / 2 % 4]
        }
    }
}

const fn corner(sprite: Sprite, (x, y): Pixel) -> Pixel {
    (x - sprite.width() / 2, y - sprite.height() / 2)
}

/// A sine of this `height`, with 32 `step`s to a turn.
pub const fn wave(step: u32, height: i32) -> i32 {
    const HALF_TURN: [i32; 16] = [
        0, 12, 24, 36, 45, 53, 59, 63, 64, 63, 59, 53, 45, 36, 24, 12,
    ];
    let rise = (HALF_TURN[step as usize % 16] * height + 32) / 64;
    if step % 32 < 16 { rise } else { -rise }
}

/// The height of a hop, `age` frames into one that `lasts` so long.
pub const fn hop(age: u32, lasts: u32, height: i32) -> i32 {
    if age < lasts {
        wave(age * 16 / lasts, height)
    } else {
        0
    }
}
