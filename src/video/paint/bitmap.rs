//! A picture in inks that can be drawn on.

use super::{Ink, Rect};

/// A picture in inks. Reading outside it gives [`Ink::CLEAR`]; writing there does nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bitmap {
    width: i32,
    height: i32,
    inks: Vec<Ink>,
}

impl Bitmap {
    /// A clear picture.
    pub fn new(width: i32, height: i32) -> Self {
        Self {
            width,
            height,
            inks: vec![Ink::CLEAR; (width * height) as usize],
        }
    }

    /// An empty picture that can grow to `pixels` without allocating.
    pub fn with_room(pixels: i32) -> Self {
        Self {
            inks: Vec::with_capacity(pixels as usize),
            ..Self::default()
        }
    }

    /// Changes the size, leaving the pixels in any state.
    pub fn resize(&mut self, width: i32, height: i32) {
        (self.width, self.height) = (width, height);
        self.inks.resize((width * height) as usize, Ink::CLEAR);
    }

    /// A picture of these inks, row after row.
    pub fn from_inks(width: i32, height: i32, inks: &[Ink]) -> Self {
        let inks = inks[..(width * height) as usize].to_vec();
        Self {
            width,
            height,
            inks,
        }
    }

    pub fn from_fn(width: i32, height: i32, mut ink_at: impl FnMut(i32, i32) -> Ink) -> Self {
        let mut bitmap = Self::new(width, height);
        for y in 0..height {
            for (x, ink) in (0..).zip(bitmap.row_mut(0, y, width)) {
                *ink = ink_at(x, y);
            }
        }
        bitmap
    }

    pub const fn width(&self) -> i32 {
        self.width
    }

    pub const fn height(&self) -> i32 {
        self.height
    }

    pub const fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// The pixels, row after row.
    pub fn inks(&self) -> &[Ink] {
        &self.inks
    }

    pub fn get(&self, x: i32, y: i32) -> Ink {
        if self.bounds().contains(x, y) {
            self.inks[(y * self.width + x) as usize]
        } else {
            Ink::CLEAR
        }
    }

    pub fn set(&mut self, x: i32, y: i32, ink: Ink) {
        if self.bounds().contains(x, y) {
            self.inks[(y * self.width + x) as usize] = ink;
        }
    }

    pub fn fill(&mut self, area: Rect, ink: Ink) {
        let area = area.within(self.bounds());
        if area.is_empty() {
            return;
        }
        for y in area.y..area.bottom() {
            self.row_mut(area.x, y, area.width).fill(ink);
        }
    }

    /// Draws all but the clear pixels of `other`, with its top left corner at `(x, y)`.
    pub fn stamp(&mut self, other: &Self, x: i32, y: i32) {
        self.stamp_inks(&other.inks, other.bounds().moved(x, y), self.bounds());
    }

    /// Draws the pixels of a picture that fills `place`, where they lie in `clip`.
    pub(super) fn stamp_inks(&mut self, inks: &[Ink], place: Rect, clip: Rect) {
        let area = place.within(clip).within(self.bounds());
        if area.is_empty() {
            return;
        }
        for y in area.y..area.bottom() {
            let from = &inks[((y - place.y) * place.width + area.x - place.x) as usize..];
            overlay(self.row_mut(area.x, y, area.width), from);
        }
    }

    /// `width` pixels from `(x, y)` on, which must be inside the picture.
    pub fn row_mut(&mut self, x: i32, y: i32, width: i32) -> &mut [Ink] {
        &mut self.inks[(y * self.width + x) as usize..][..width as usize]
    }

    /// Left and right swapped.
    pub fn mirrored(&self) -> Self {
        let mut mirrored = self.clone();
        mirrored
            .inks
            .chunks_mut(self.width.max(1) as usize)
            .for_each(<[Ink]>::reverse);
        mirrored
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| {
            self.get(y, self.height - 1 - x)
        })
    }

    /// Each pixel as a square of `factor` pixels a side.
    pub fn scaled(&self, factor: i32) -> Self {
        Self::from_fn(self.width * factor, self.height * factor, |x, y| {
            self.get(x / factor, y / factor)
        })
    }

    /// With every ink but the clear one put through `change`.
    pub fn recoloured(&self, change: impl Fn(Ink) -> Ink) -> Self {
        let inks = self
            .inks
            .iter()
            .map(|&ink| if ink == Ink::CLEAR { ink } else { change(ink) });
        Self {
            inks: inks.collect(),
            ..*self
        }
    }

    /// A pixel larger on every side, with a line of `ink` round the shape.
    pub fn outlined(&self, ink: Ink) -> Self {
        self.grown(ink, &[(-1, 0), (1, 0), (0, -1), (0, 1)])
    }

    /// Like [`Self::outlined`], with the line's corners filled in.
    pub fn squarely_outlined(&self, ink: Ink) -> Self {
        self.grown(
            ink,
            &[
                (-1, 0),
                (1, 0),
                (0, -1),
                (0, 1),
                (-1, -1),
                (1, -1),
                (-1, 1),
                (1, 1),
            ],
        )
    }

    fn grown(&self, ink: Ink, steps: &[(i32, i32)]) -> Self {
        let mut grown = Self::new(self.width + 2, self.height + 2);
        // With the shape's rows as wide as the result's, each neighbour is a plain offset.
        let mut padded = Self::new(grown.width, grown.height + 4);
        padded.stamp(self, 1, 3);
        let from = |dx: i32, dy: i32| &padded.inks[((2 + dy) * padded.width + dx) as usize..];
        for &(dx, dy) in steps {
            for (to, &neighbour) in grown.inks.iter_mut().zip(from(dx, dy)) {
                *to = if neighbour == Ink::CLEAR {
                    Ink::CLEAR
                } else {
                    ink
                }
                .over(*to);
            }
        }
        for (to, &own) in grown.inks.iter_mut().zip(from(0, 0)) {
            *to = own.over(*to);
        }
        grown
    }
}

/// Copies all but the clear inks, eight at a time. Doing some twice does no harm.
fn overlay(row: &mut [Ink], from: &[Ink]) {
    let one = |to: &mut Ink, from: Ink| *to = from.over(*to);
    let Some(last) = row.len().checked_sub(8) else {
        for (to, &from) in row.iter_mut().zip(from) {
            one(to, from);
        }
        return;
    };
    for eighth in 0..row.len().div_ceil(8) {
        let start = last.min(8 * eighth);
        for (to, &from) in row[start..start + 8]
            .iter_mut()
            .zip(&from[start..start + 8])
        {
            one(to, from);
        }
    }
}
