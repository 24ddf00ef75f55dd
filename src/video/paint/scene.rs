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
#[derive(Clone, Copy, Debug)]
pub(super) struct Op {
    /// Where the area's top left pixel is in the atlas or the layer.
    pub start: u32,
    pub stride: u16,
    pub brush: Brush,
    pub ink: Ink,
    /// Left, top, width and height, and the opacity, in one word that compares at once.
    packed: u64,
}

impl PartialEq for Op {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.packed == other.packed
            && (self.start, self.stride, self.ink, self.brush)
                == (other.start, other.stride, other.ink, other.brush)
    }
}

impl Op {
    #[inline]
    pub fn area(&self) -> Rect {
        let [x, y, width, height] =
            [0, 12, 24, 36].map(|shift| (self.packed >> shift & 0xfff) as i32);
        Rect::new(x, y, width, height)
    }

    pub const fn opacity(&self) -> u8 {
        (self.packed >> 48) as u8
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
            brush,
            ink,
            packed: [opacity.into(), shown.height, shown.width, shown.y, shown.x]
                .into_iter()
                .fold(0, |word, part: i32| word << 12 | part as u64),
        });
    }
}
