//! The store of all sprites. It is filled once, at start; frames only hold handles into it.

use super::{Bitmap, Ink, Rect};

/// The pixels of every sprite.
#[derive(Default)]
pub struct Atlas {
    inks: Vec<Ink>,
}

/// A picture in the [`Atlas`], of any size from a glyph to the whole screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sprite {
    pub(super) start: u32,
    width: u16,
    height: u16,
}

/// Sprites of one size: the frames of an animation, or variants of one thing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Strip {
    first: Sprite,
    count: u32,
}

impl Atlas {
    /// With room for all of the game's sprites, so that filling it copies none twice.
    pub fn with_room() -> Self {
        Self {
            inks: Vec::with_capacity(1 << 20),
        }
    }

    pub fn add(&mut self, bitmap: &Bitmap) -> Sprite {
        let start = self.inks.len() as u32;
        self.inks.extend_from_slice(bitmap.inks());
        Sprite {
            start,
            width: bitmap.width() as u16,
            height: bitmap.height() as u16,
        }
    }

    /// Adds frames, which must all be of one size.
    pub fn add_strip(&mut self, frames: &[Bitmap]) -> Strip {
        let mut strip = Strip::default();
        for frame in frames {
            let sprite = self.add(frame);
            if strip.count == 0 {
                strip.first = sprite;
            }
            assert!(
                sprite == strip.nth(strip.count),
                "a strip's frames differ in size"
            );
            strip.count += 1;
        }
        strip
    }

    /// Adds what `change` makes of each frame.
    pub fn add_changed(&mut self, frames: &[Bitmap], change: &dyn Fn(&Bitmap) -> Bitmap) -> Strip {
        self.add_strip(&frames.iter().map(change).collect::<Vec<_>>())
    }

    /// A copy of a sprite, to build another from.
    pub fn bitmap(&self, sprite: Sprite) -> Bitmap {
        Bitmap::from_inks(
            sprite.width(),
            sprite.height(),
            &self.inks[sprite.start as usize..],
        )
    }

    /// Adds a changed copy of every frame, as in `atlas.derive(walk, Bitmap::mirrored)`.
    pub fn derive(&mut self, strip: Strip, change: fn(&Bitmap) -> Bitmap) -> Strip {
        let frames: Vec<_> = (0..strip.count)
            .map(|n| self.bitmap(strip.frame(n)))
            .collect();
        self.add_changed(&frames, &change)
    }

    /// Draws a sprite on a bitmap, with its top left corner at `(x, y)`, where it lies in `clip`.
    pub fn stamp(&self, sprite: Sprite, to: &mut Bitmap, (x, y): (i32, i32), clip: Rect) {
        let place = Rect::new(x, y, sprite.width(), sprite.height());
        to.stamp_inks(&self.inks[sprite.start as usize..], place, clip);
    }

    /// Gives back spare room, once every sprite is in.
    pub fn seal(&mut self) {
        self.inks.shrink_to_fit();
    }

    pub fn inks(&self) -> &[Ink] {
        &self.inks
    }
}

impl Sprite {
    pub const fn width(self) -> i32 {
        self.width as i32
    }

    pub const fn height(self) -> i32 {
        self.height as i32
    }
}

impl Strip {
    /// Frame `number`, counting round and round.
    pub fn frame(self, number: u32) -> Sprite {
        // 32-bit ARM divides in software.
        if number < self.count {
            return self.nth(number);
        }
        self.nth(number.checked_rem(self.count).unwrap_or(0))
    }

    pub const fn count(self) -> u32 {
        self.count
    }

    fn nth(self, number: u32) -> Sprite {
        let area = u32::from(self.first.width) * u32::from(self.first.height);
        Sprite {
            start: self.first.start + number * area,
            ..self.first
        }
    }
}
