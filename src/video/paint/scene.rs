//! The display list: what a frame shows, back to front, as cheap values that can be compared.

use super::{Ink, Rect, Sprite};

/// Draw calls past this many are dropped, so that no frame allocates.
const CAPACITY: usize = 3072;

/// What a draw call does to the pixels of its area.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Brush {
    Fill,
    Shade,
    Sprite,
    Tinted,
    Veiled,
    /// The garden layer, in one of the palette's depths of gloom.
    Layer(Gloom),
}

/// How far a part of the garden is from the light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gloom {
    None,
    Dusk,
    Night,
}

/// One draw call, already clipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Op {
    /// Where the area's top left pixel is in the atlas or the layer.
    pub start: u32,
    pub stride: u16,
    left: u16,
    width: u16,
    top: u8,
    height: u8,
    pub brush: Brush,
    pub ink: Ink,
    pub opacity: u8,
}

impl Op {
    #[inline]
    pub fn area(&self) -> Rect {
        Rect::new(
            self.left.into(),
            self.top.into(),
            self.width.into(),
            self.height.into(),
        )
    }
}

/// The draw calls of one frame. Positions are of top left corners, and may be off the screen.
///
/// List everything every frame, in a steady order: only what differs from last frame is painted.
pub struct Scene {
    pub(super) ops: Vec<Op>,
    clip: Rect,
}

impl Scene {
    pub fn new() -> Self {
        Self {
            ops: Vec::with_capacity(CAPACITY),
            clip: Rect::SCREEN,
        }
    }

    pub fn clear(&mut self) {
        self.ops.clear();
        self.clip = Rect::SCREEN;
    }

    /// Keeps all that `draw` lists inside `area`.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = area.within(outer);
        draw(self);
        self.clip = outer;
    }

    #[inline]
    pub fn fill(&mut self, area: Rect, ink: Ink) {
        self.push(area, (0, 0), Brush::Fill, ink, 0);
    }

    /// A see-through rectangle; an `opacity` of 255 all but hides what is under it.
    #[inline]
    pub fn shade(&mut self, area: Rect, ink: Ink, opacity: u8) {
        self.push(area, (0, 0), Brush::Shade, ink, opacity);
    }

    #[inline]
    pub fn sprite(&mut self, sprite: Sprite, x: i32, y: i32) {
        self.push_sprite(sprite, (x, y), Brush::Sprite, Ink::CLEAR, 0);
    }

    /// The sprite's shape in one ink: a glyph, or a silhouette.
    #[inline]
    pub fn tinted(&mut self, sprite: Sprite, x: i32, y: i32, ink: Ink) {
        self.push_sprite(sprite, (x, y), Brush::Tinted, ink, 0);
    }

    /// The sprite's shape in one see-through ink: a shadow, or a glow.
    #[inline]
    pub fn veiled(&mut self, sprite: Sprite, x: i32, y: i32, ink: Ink, opacity: u8) {
        self.push_sprite(sprite, (x, y), Brush::Veiled, ink, opacity);
    }

    /// Shows the garden layer, `stride` pixels wide, in `area`, from its pixel `(x, y)` on.
    pub fn layer(&mut self, area: Rect, (x, y): (i32, i32), stride: i32, gloom: Gloom) {
        self.push(
            area,
            ((y * stride + x) as u32, stride),
            Brush::Layer(gloom),
            Ink::CLEAR,
            0,
        );
    }

    #[inline]
    fn push_sprite(
        &mut self,
        sprite: Sprite,
        (x, y): (i32, i32),
        brush: Brush,
        ink: Ink,
        opacity: u8,
    ) {
        let area = Rect::new(x, y, sprite.width(), sprite.height());
        self.push(area, (sprite.start, sprite.width()), brush, ink, opacity);
    }

    fn push(
        &mut self,
        area: Rect,
        (start, stride): (u32, i32),
        brush: Brush,
        ink: Ink,
        opacity: u8,
    ) {
        let shown = area.within(self.clip);
        if shown.is_empty() || self.ops.len() == CAPACITY {
            return;
        }
        let skipped = if stride == 0 {
            0
        } else {
            (shown.y - area.y) * stride + shown.x - area.x
        };
        self.ops.push(Op {
            start: start + skipped as u32,
            stride: stride as u16,
            left: shown.x as u16,
            width: shown.width as u16,
            top: shown.y as u8,
            height: shown.height as u8,
            brush,
            ink,
            opacity,
        });
    }
}
