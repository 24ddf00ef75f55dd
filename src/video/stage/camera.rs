//! Which part of the garden shows where on the screen.

use arrayvec::ArrayVec;

use crate::video::layer::Layout;
use crate::video::paint::Rect;
use crate::world::{GARDENERS, Role, World};

/// The bar between two panes.
pub const DIVIDER: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Camera {
    /// Its part of the screen, in the garden's pixels.
    pub pane: Rect,
    /// The pixels of the layer that it shows.
    pub window: Rect,
    /// The gardener that it follows.
    pub who: usize,
}

pub type Cameras = ArrayVec<Camera, GARDENERS>;

impl Camera {
    /// Where a pixel of the layer is on the screen.
    pub const fn project(&self, (x, y): (i32, i32)) -> (i32, i32) {
        (
            x - self.window.x + self.pane.x,
            y - self.window.y + self.pane.y,
        )
    }

    pub const fn project_area(&self, area: Rect) -> Rect {
        let (x, y) = self.project((area.x, area.y));
        Rect::new(x, y, area.width, area.height)
    }
}

/// One for a garden that shows whole; else one for each player. Bots need none.
pub fn cameras(layout: &Layout, world: &World) -> Cameras {
    let players = world
        .present()
        .filter(|(_, gardener)| gardener.role.get() == Role::Player);
    let mut followed: ArrayVec<usize, GARDENERS> = players.map(|(who, _)| who).collect();
    if !layout.scrolls() {
        followed.truncate(1);
    }
    if followed.is_empty() {
        followed.push(0);
    }
    let follow = |(place, &who): (usize, &usize)| {
        let pane = pane(layout.field(), place, followed.len());
        let (x, y) = layout.pixel(world.gardeners[who].walker.position());
        let x = (x - pane.width / 2).clamp(0, layout.whole.width - pane.width);
        let y = (y - pane.height / 2).clamp(0, layout.whole.height - pane.height);
        Camera {
            pane,
            window: Rect::new(x, y, pane.width, pane.height),
            who,
        }
    };
    followed.iter().enumerate().map(follow).collect()
}

/// Two players are side by side; a third and a fourth each go under one of them.
fn pane(field: Rect, place: usize, count: usize) -> Rect {
    let half = |start: i32, length: i32, second: bool| {
        let half = (length - DIVIDER) / 2;
        (if second { start + length - half } else { start }, half)
    };
    let (x, width) = if count > 1 {
        half(field.x, field.width, place % 2 == 1)
    } else {
        (field.x, field.width)
    };
    let is_shared = place % 2 + 2 < count;
    let (y, height) = if is_shared {
        half(field.y, field.height, place >= 2)
    } else {
        (field.y, field.height)
    };
    Rect::new(x, y, width, height)
}
