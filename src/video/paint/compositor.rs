//! Turns a [`Scene`] into pixels, painting only where it differs from the one before.

use super::damage::Damage;
use super::scene::{Brush, Op};
use super::{Colours, Ink, Rect, Scene};
use crate::video::{HEIGHT, PixelEffect, WIDTH};

/// How far ahead to look for the place where two display lists agree again.
const LOOK_AHEAD: usize = 8;

/// What draw calls read from.
#[derive(Clone, Copy)]
pub struct Sources<'a> {
    pub atlas: &'a [Ink],
    pub layer: &'a [Ink],
    /// For each depth of gloom.
    pub palettes: &'a [Colours; 3],
}

pub struct Compositor {
    pixels: Vec<u32>,
    shown: Scene,
    effect: PixelEffect,
    damage: Damage,
}

impl Compositor {
    pub fn new() -> Self {
        Self {
            pixels: vec![0; WIDTH * HEIGHT],
            shown: Scene::new(),
            effect: PixelEffect::default(),
            damage: Damage::NONE,
        }
    }

    /// Has `area` painted again, because a source changed under draw calls that did not.
    pub fn invalidate(&mut self, area: Rect) {
        let area = area.within(Rect::SCREEN);
        if !area.is_empty() {
            self.damage.add(area);
        }
    }

    /// Paints `scene`, which must cover the screen, and leaves it empty for the next frame.
    pub fn show(&mut self, scene: &mut Scene, sources: Sources, effect: PixelEffect) -> &[u32] {
        if std::mem::replace(&mut self.effect, effect) != effect {
            self.damage.add(Rect::SCREEN);
        }
        add_differences(&mut self.damage, &self.shown.ops, &scene.ops);
        for op in scene.ops.iter().filter(|op| self.damage.touches(op.area())) {
            self.damage
                .each_part(op.area(), |part| paint(&mut self.pixels, op, part, sources));
        }
        if effect != PixelEffect::None {
            self.damage.each_part(Rect::SCREEN, |part| {
                effect.apply_within(&mut self.pixels, part);
            });
        }
        self.damage = Damage::NONE;
        std::mem::swap(&mut self.shown, scene);
        scene.clear();
        &self.pixels
    }
}

/// Marks every draw call outside a common subsequence of the two lists. Any common subsequence
/// gives the right picture; a longer one only gives it sooner.
fn add_differences(damage: &mut Damage, mut old: &[Op], mut new: &[Op]) {
    let find = |op: &Op, list: &[Op]| list.iter().take(LOOK_AHEAD).position(|other| other == op);
    while let ([was, old_rest @ ..], [is, new_rest @ ..]) = (old, new) {
        if was == is {
            (old, new) = (old_rest, new_rest);
            continue;
        }
        // Most often a thing has only moved, and the lists agree again straight after it.
        let has_moved = old_rest.first() == new_rest.first();
        let found = if has_moved {
            (None, None)
        } else {
            (find(is, old), find(was, new))
        };
        let (gone, come) = match found {
            (Some(gone), Some(come)) if come < gone => (0, come),
            (Some(gone), _) => (gone, 0),
            (None, Some(come)) => (0, come),
            (None, None) => (1, 1),
        };
        mark(damage, &old[..gone]);
        mark(damage, &new[..come]);
        (old, new) = (&old[gone..], &new[come..]);
    }
    mark(damage, old);
    mark(damage, new);
}

fn mark(damage: &mut Damage, ops: &[Op]) {
    for op in ops {
        damage.add(op.area());
    }
}

/// Carries out `op` in `part` of its area.
fn paint(pixels: &mut [u32], op: &Op, part: Rect, sources: Sources) {
    let (atlas, colours) = (sources.atlas, &sources.palettes[0]);
    let (colour, opacity) = (colours[op.ink.index()], op.opacity());
    match op.brush {
        Brush::Fill => rows(pixels, part).for_each(|row| row.fill(colour)),
        Brush::Shade => rows(pixels, part).for_each(|row| shade(row, colour, opacity)),
        Brush::Layer(gloom) => {
            let colours = &sources.palettes[gloom as usize];
            each_row(pixels, op, part, sources.layer, |row, inks| {
                look_up(row, inks, colours);
            });
        }
        Brush::Sprite => each_row(pixels, op, part, atlas, |row, inks| {
            overlay(row, inks, |ink, _| colours[ink.index()]);
        }),
        Brush::Tinted => each_row(pixels, op, part, atlas, |row, inks| {
            overlay(row, inks, |_, _| colour);
        }),
        Brush::Veiled => each_row(pixels, op, part, atlas, |row, inks| {
            overlay(row, inks, |_, under| blend(under, colour, opacity));
        }),
    }
}

#[inline]
fn rows(pixels: &mut [u32], part: Rect) -> impl Iterator<Item = &mut [u32]> {
    let columns = part.x as usize..part.right() as usize;
    let lines = &mut pixels.as_chunks_mut::<WIDTH>().0[part.y as usize..part.bottom() as usize];
    lines.iter_mut().map(move |line| &mut line[columns.clone()])
}

/// Pairs each row of `part` with the inks that `op` has for it. Kept out of line, so that each
/// brush's loop has the registers to itself.
#[inline(never)]
fn each_row(
    pixels: &mut [u32],
    op: &Op,
    part: Rect,
    source: &[Ink],
    draw: impl Fn(&mut [u32], &[Ink]),
) {
    let (area, stride) = (op.area(), usize::from(op.stride));
    let mut start =
        op.start as usize + (part.y - area.y) as usize * stride + (part.x - area.x) as usize;
    for row in rows(pixels, part) {
        draw(row, &source[start..start + row.len()]);
        start += stride;
    }
}

/// Damage comes eight pixels at a time, so that is how far this is unrolled.
#[inline]
fn look_up(row: &mut [u32], inks: &[Ink], colours: &Colours) {
    let ((eights, rest), (ink_eights, ink_rest)) =
        (row.as_chunks_mut::<8>(), inks.as_chunks::<8>());
    for (eight, inks) in eights.iter_mut().zip(ink_eights) {
        for (pixel, ink) in eight.iter_mut().zip(inks) {
            *pixel = colours[ink.index()];
        }
    }
    for (pixel, ink) in rest.iter_mut().zip(ink_rest) {
        *pixel = colours[ink.index()];
    }
}

#[inline]
fn overlay(row: &mut [u32], inks: &[Ink], mix: impl Fn(Ink, u32) -> u32) {
    for (pixel, &ink) in row.iter_mut().zip(inks) {
        if ink != Ink::CLEAR {
            *pixel = mix(ink, *pixel);
        }
    }
}

/// [`blend`] for a row, in 16-bit lanes, which SSE2 and NEON multiply eight at a time.
fn shade(row: &mut [u32], colour: u32, opacity: u8) {
    let (fours, rest) = row.as_chunks_mut::<4>();
    let over: [u8; 16] = bytemuck::cast([colour; 4]);
    let (over, kept) = (
        over.map(|channel| u16::from(channel) * u16::from(opacity)),
        256 - u16::from(opacity),
    );
    for four in fours {
        let under: [u8; 16] = bytemuck::cast(*four);
        let mixed: [u8; 16] =
            std::array::from_fn(|at| ((u16::from(under[at]) * kept + over[at]) >> 8) as u8);
        *four = bytemuck::cast(mixed);
    }
    for pixel in rest {
        *pixel = blend(*pixel, colour, opacity);
    }
}

/// `over` laid on `under`, with an `opacity` in 256ths.
#[inline]
pub fn blend(under: u32, over: u32, opacity: u8) -> u32 {
    let opacity = u32::from(opacity);
    let mix =
        |mask: u32| (((under & mask) * (256 - opacity) + (over & mask) * opacity) >> 8) & mask;
    mix(0x00ff_00ff) | mix(0x0000_ff00)
}
