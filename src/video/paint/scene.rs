//! The display list: what a frame shows, back to front, as cheap values that can be compared.

use bytemuck::{NoUninit, Zeroable};

use super::area::Area;
use super::{Ink, Rect, Sprite, Targets};

/// Draw calls past this many are dropped, so that no frame allocates. A QR code takes most.
const CAPACITY: usize = 4096;

/// What a draw call does to the pixels of its area.
#[derive(Clone, Copy, Debug, PartialEq, Eq, NoUninit, Zeroable)]
#[repr(u8)]
pub(super) enum Brush {
    Fill,
    Shade,
    Sprite,
    Tinted,
    Veiled,
    Faded,
    Layer,
}

/// How far a part of the garden is from the light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gloom {
    None,
    Dusk,
    Night,
}

/// One draw call, already clipped.
#[derive(Clone, Copy, Debug, NoUninit, Zeroable)]
#[repr(C)]
pub(super) struct Op {
    /// Where the area's top left pixel is in the atlas or the layer.
    pub start: u32,
    pub stride: u16,
    pub paint: Paint,
    pub area: Area,
}

#[derive(Clone, Copy, Debug, NoUninit, Zeroable)]
#[repr(C)]
pub(super) struct Paint {
    pub brush: Brush,
    pub ink: Ink,
    pub opacity: u8,
    /// A [`Gloom`] for the layer, and [`Self::DOUBLED`].
    manner: u8,
}

impl Paint {
    const DOUBLED: u8 = 0x80;

    pub const fn gloom(self) -> usize {
        (self.manner & !Self::DOUBLED) as usize
    }

    /// Whether each pixel of the source covers two by two of the screen.
    pub const fn is_doubled(self) -> bool {
        self.manner & Self::DOUBLED != 0
    }

    const fn new(brush: Brush, ink: Ink, opacity: u8) -> Self {
        Self {
            brush,
            ink,
            opacity,
            manner: 0,
        }
    }
}

impl PartialEq for Op {
    fn eq(&self, other: &Self) -> bool {
        bytemuck::cast::<_, u128>(*self) == bytemuck::cast::<_, u128>(*other)
    }
}

/// The draw calls of one frame. Positions are of top left corners, and may be off the screen.
///
/// List everything every frame, in a steady order: only what differs from last frame is painted.
pub struct Scene {
    ops: Box<[Op; CAPACITY]>,
    count: usize,
    clip: Area,
    /// What a finger may tap. They outlast [`Self::clear`], since taps come between frames.
    pub targets: Targets,
}

impl Scene {
    pub fn new() -> Self {
        Self {
            ops: bytemuck::zeroed_box(),
            count: 0,
            clip: Area::SCREEN,
            targets: Targets::default(),
        }
    }

    pub(super) fn ops(&self) -> &[Op] {
        &self.ops[..self.count]
    }

    pub fn clear(&mut self) {
        self.count = 0;
        self.clip = Area::SCREEN;
    }

    /// Keeps all that `draw` lists inside `area`.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.cut(area).unwrap_or_default();
        draw(self);
        self.clip = outer;
    }

    /// Like [`Self::clipped`]. At a `zoom` of 2, `area` and all that is listed are then doubled.
    pub fn zoomed(&mut self, area: Rect, zoom: i32, draw: impl FnOnce(&mut Self)) {
        let first = self.count;
        self.clipped(area, draw);
        if zoom == 2 {
            for op in &mut self.ops[first..self.count] {
                op.area = op.area.doubled();
                op.paint.manner |= Paint::DOUBLED;
            }
        }
    }

    pub fn fill(&mut self, area: Rect, ink: Ink) {
        self.push_plain(area, Paint::new(Brush::Fill, ink, 0));
    }

    /// The outermost pixels of `area`.
    pub fn frame(&mut self, area: Rect, ink: Ink) {
        let (across, down) = (Rect { height: 1, ..area }, Rect { width: 1, ..area });
        let (bottom, right) = (
            across.moved(0, area.height - 1),
            down.moved(area.width - 1, 0),
        );
        for side in [across, bottom, down, right] {
            self.fill(side, ink);
        }
    }

    /// A see-through rectangle; an `opacity` of 255 all but hides what is under it.
    pub fn shade(&mut self, area: Rect, ink: Ink, opacity: u8) {
        self.push_plain(area, Paint::new(Brush::Shade, ink, opacity));
    }

    pub fn sprite(&mut self, sprite: Sprite, x: i32, y: i32) {
        self.push_sprite(sprite, x, y, Paint::new(Brush::Sprite, Ink::CLEAR, 0));
    }

    /// The sprite's shape in one ink: a glyph, or a silhouette.
    pub fn tinted(&mut self, sprite: Sprite, x: i32, y: i32, ink: Ink) {
        self.push_sprite(sprite, x, y, Paint::new(Brush::Tinted, ink, 0));
    }

    /// The sprite's shape in one see-through ink: a shadow, or a glow.
    pub fn veiled(&mut self, sprite: Sprite, x: i32, y: i32, ink: Ink, opacity: u8) {
        self.push_sprite(sprite, x, y, Paint::new(Brush::Veiled, ink, opacity));
    }

    /// The sprite in its own colours, but see-through.
    pub fn faded(&mut self, sprite: Sprite, x: i32, y: i32, opacity: u8) {
        self.push_sprite(sprite, x, y, Paint::new(Brush::Faded, Ink::CLEAR, opacity));
    }

    /// Shows the garden layer, `stride` pixels wide, in `area`, from its pixel `(x, y)` on.
    pub fn layer(&mut self, area: Rect, (x, y): (i32, i32), stride: i32, gloom: Gloom) {
        let paint = Paint {
            manner: gloom as u8,
            ..Paint::new(Brush::Layer, Ink::CLEAR, 0)
        };
        self.push(area, (y * stride + x) as u32, stride, paint);
    }

    fn push_plain(&mut self, area: Rect, paint: Paint) {
        self.push(area, 0, 0, paint);
    }

    fn push_sprite(&mut self, sprite: Sprite, x: i32, y: i32, paint: Paint) {
        let area = Rect::new(x, y, sprite.width(), sprite.height());
        self.push(area, sprite.start, sprite.width(), paint);
    }

    fn push(&mut self, area: Rect, start: u32, stride: i32, paint: Paint) {
        let Some(shown) = self.clip.cut(area).filter(|_| self.count < CAPACITY) else {
            return;
        };
        let skipped = if stride == 0 {
            0
        } else {
            (i32::from(shown.top) - area.y) * stride + i32::from(shown.left) - area.x
        };
        self.ops[self.count] = Op {
            start: start + skipped as u32,
            stride: stride as u16,
            paint,
            area: shown,
        };
        self.count += 1;
    }
}
