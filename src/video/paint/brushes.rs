//! Carries out one draw call.

use std::ops::Range;

use super::scene::{Brush, Op};
use super::{Area, Colours, Ink, Pixel};
use crate::video::{HEIGHT, WIDTH};

pub type Pixels<P> = [[P; WIDTH]; HEIGHT];

/// From this width on, a part is painted in rows.
const WIDE: usize = 64;

/// The bits of the pixel under each ink that still show.
static KEPT: Colours = {
    let mut kept = [0; 256];
    kept[Ink::CLEAR.index()] = u32::MAX;
    kept
};

/// What draw calls read from.
#[derive(Clone, Copy)]
pub struct Sources<'a> {
    pub atlas: &'a [Ink],
    pub layer: &'a [Ink],
    /// For each depth of gloom, in the format of the pixels.
    pub palettes: &'a [Colours; 3],
}

/// Carries out `op` in `part` of its area.
pub fn paint<P: Pixel>(pixels: &mut Pixels<P>, op: &Op, part: Area, sources: &Sources) {
    let (atlas, colours) = (sources.atlas, &sources.palettes[0]);
    let (colour, opacity) = (colours[op.paint.ink.index()], op.paint.opacity);
    match op.paint.brush {
        Brush::Fill => each_pixel(pixels, op, part, &[Ink::CLEAR; WIDTH], move |_, _| colour),
        Brush::Shade => {
            for line in &mut pixels[part.rows()] {
                P::shade(&mut line[part.columns()], colour, opacity);
            }
        }
        Brush::Layer => {
            let colours = &sources.palettes[op.paint.gloom()];
            each_pixel(pixels, op, part, sources.layer, move |ink, _| {
                colours[ink.index()]
            });
        }
        // The clear ink's colour is 0. A branch would do, but no outline can be predicted.
        Brush::Sprite => each_pixel(pixels, op, part, atlas, move |ink, under| {
            under & KEPT[ink.index()] | colours[ink.index()]
        }),
        Brush::Tinted => each_pixel(pixels, op, part, atlas, move |ink, under| {
            unless_clear(ink, colour, under)
        }),
        Brush::Faded => each_pixel(pixels, op, part, atlas, move |ink, under| {
            unless_clear(ink, P::blend(under, colours[ink.index()], opacity), under)
        }),
        Brush::Veiled => each_pixel(pixels, op, part, atlas, move |ink, under| {
            unless_clear(ink, P::blend(under, colour, opacity), under)
        }),
    }
}

/// Sets each pixel of `part` to the `mix` of itself and the ink that `op` has for it.
///
/// Most parts are a dozen pixels wide, where a loop along a row is all overhead. So this goes down
/// strips of fixed widths. It is kept out of line, so that each brush has the registers to itself.
fn each_pixel<P: Pixel>(
    pixels: &mut Pixels<P>,
    op: &Op,
    part: Area,
    source: &[Ink],
    mix: impl Mix,
) {
    if op.paint.is_doubled() {
        return each_doubled_pixel(pixels, op, part, source, mix);
    }
    let stride = usize::from(op.stride);
    let (across, down) = (part.left - op.area.left, part.top - op.area.top);
    let start = op.start as usize + usize::from(down) * stride + usize::from(across);
    let mut strips = Strips {
        lines: &mut pixels[part.rows()],
        columns: part.columns(),
        inks: &source[start..],
        stride,
    };
    if strips.columns.len() >= WIDE {
        strips.paint_along(mix);
    }
    while strips.paint_down::<8>(mix) {}
    strips.paint_down::<4>(mix);
    strips.paint_down::<3>(mix);
    strips.paint_down::<2>(mix);
    strips.paint_down::<1>(mix);
}

/// Damage comes in cells of even size, so `part` holds whole squares of two by two.
fn each_doubled_pixel<P: Pixel>(
    pixels: &mut Pixels<P>,
    op: &Op,
    part: Area,
    source: &[Ink],
    mix: impl Mix,
) {
    let start = op.start as usize + usize::from(part.left - op.area.left) / 2;
    for y in part.rows() {
        let down = (y - usize::from(op.area.top)) / 2;
        let inks = &source[start + down * usize::from(op.stride)..];
        let pairs = pixels[y][part.columns()].as_chunks_mut::<2>().0;
        for (pair, &ink) in pairs.iter_mut().zip(inks) {
            *pair = pair.map(|under| P::of(mix(ink, under.into())));
        }
    }
}

trait Mix: Fn(Ink, u32) -> u32 + Copy {}
impl<F: Fn(Ink, u32) -> u32 + Copy> Mix for F {}

/// The columns that are still to be painted, and the inks from their top left corner on.
struct Strips<'a, P> {
    lines: &'a mut [[P; WIDTH]],
    columns: Range<usize>,
    inks: &'a [Ink],
    stride: usize,
}

impl<P: Pixel> Strips<'_, P> {
    /// Paints the next `N` columns, if there are so many.
    fn paint_down<const N: usize>(&mut self, mix: impl Mix) -> bool {
        let left = self.columns.start;
        if left + N > self.columns.end {
            return false;
        }
        // In 32 bits, adding `N` cannot overflow; and so each row needs one bounds check.
        let (mut start, left) = (0_u32, left.min(WIDTH - N));
        for line in &mut *self.lines {
            let inks = &self.inks[start as usize..start as usize + N];
            mix_all::<N, P>(&mut line[left..left + N], inks, mix);
            start += self.stride as u32;
        }
        self.skip(N);
        true
    }

    /// Paints all whole eights of columns, a row at a time, as the cache prefers.
    fn paint_along(&mut self, mix: impl Mix) {
        let width = self.columns.len() / 8 * 8;
        for (row, line) in self.lines.iter_mut().enumerate() {
            let pixels = line[self.columns.start..][..width].as_chunks_mut::<8>().0;
            let inks = self.inks[row * self.stride..][..width].as_chunks::<8>().0;
            for (pixels, inks) in pixels.iter_mut().zip(inks) {
                mix_all::<8, P>(pixels, inks, mix);
            }
        }
        self.skip(width);
    }

    fn skip(&mut self, columns: usize) {
        self.columns.start += columns;
        self.inks = &self.inks[columns..];
    }
}

fn mix_all<const N: usize, P: Pixel>(pixels: &mut [P], inks: &[Ink], mix: impl Mix) {
    for (pixel, &ink) in pixels[..N].iter_mut().zip(&inks[..N]) {
        *pixel = P::of(mix(ink, (*pixel).into()));
    }
}

fn unless_clear(ink: Ink, colour: u32, under: u32) -> u32 {
    let kept = u32::from(ink == Ink::CLEAR).wrapping_neg();
    under & kept | colour & !kept
}
