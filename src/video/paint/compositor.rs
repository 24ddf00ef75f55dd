//! Turns a [`Scene`] into pixels, painting only where it differs from the one before.

use super::brushes::{Pixels, Sources, paint};
use super::damage::Damage;
use super::scene::Op;
use super::{Area, Pixel, Rect, Scene};
use crate::video::PixelEffect;

/// How far ahead to look for the place where two display lists agree again.
const LOOK_AHEAD: usize = 8;

pub struct Compositor {
    /// Narrower pixels take the start of it.
    pixels: Box<Pixels<u32>>,
    shown: Scene,
    effect: PixelEffect,
    damage: Damage,
}

impl Compositor {
    pub fn new() -> Self {
        Self {
            pixels: bytemuck::zeroed_box(),
            shown: Scene::new(),
            effect: PixelEffect::default(),
            damage: Damage::NONE,
        }
    }

    /// Has `area` painted again, because a source changed under draw calls that did not.
    pub fn invalidate(&mut self, area: Rect) {
        if let Some(area) = Area::SCREEN.cut(area) {
            self.damage.add(area);
        }
    }

    /// What was painted last.
    pub fn pixels<P: Pixel>(&mut self) -> &mut [P] {
        as_rows(&mut self.pixels).as_flattened_mut()
    }

    /// Paints `scene`, which must cover the screen, and leaves it empty for the next frame.
    pub fn show<P: Pixel>(
        &mut self,
        scene: &mut Scene,
        sources: Sources,
        effect: PixelEffect,
    ) -> &mut [P] {
        if std::mem::replace(&mut self.effect, effect) != effect {
            self.damage.add(Area::SCREEN);
        }
        add_differences(&mut self.damage, self.shown.ops(), scene.ops());
        let pixels = as_rows::<P>(&mut self.pixels);
        for op in scene.ops() {
            self.damage
                .each_part(op.area, |part| paint(pixels, op, part, &sources));
        }
        if effect != PixelEffect::None {
            self.damage.each_part(Area::SCREEN, |part| {
                effect.apply_within(pixels, part);
            });
        }
        self.damage = Damage::NONE;
        std::mem::swap(&mut self.shown, scene);
        std::mem::swap(&mut self.shown.targets, &mut scene.targets);
        scene.clear();
        pixels.as_flattened_mut()
    }
}

fn as_rows<P: Pixel>(room: &mut Pixels<u32>) -> &mut Pixels<P> {
    bytemuck::from_bytes_mut(&mut bytemuck::bytes_of_mut(room)[..size_of::<Pixels<P>>()])
}

/// Marks every draw call outside a common subsequence of the two lists. Any common subsequence
/// gives the right picture; a longer one only gives it sooner.
fn add_differences(damage: &mut Damage, mut old: &[Op], mut new: &[Op]) {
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

fn find(op: &Op, list: &[Op]) -> Option<usize> {
    let (mut place, end) = (0, list.len().min(LOOK_AHEAD));
    while place < end && list[place] != *op {
        place += 1;
    }
    (place < end).then_some(place)
}

fn mark(damage: &mut Damage, ops: &[Op]) {
    for op in ops {
        damage.add(op.area);
    }
}
