//! Parts of the screen, which unlike a [`Rect`] need no further clipping.

use std::ops::Range;

use bytemuck::{NoUninit, Zeroable};

use super::Rect;
use crate::video::{HEIGHT, WIDTH};

/// A rectangle on the screen. `right` and `bottom` lie just past it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, NoUninit, Zeroable)]
#[repr(C)]
pub struct Area {
    pub left: u16,
    pub right: u16,
    pub top: u8,
    pub bottom: u8,
}

impl Area {
    pub const SCREEN: Self = Self {
        left: 0,
        right: WIDTH as u16,
        top: 0,
        bottom: HEIGHT as u8,
    };

    /// The part of `rect` that lies here, if any does.
    pub fn cut(self, rect: Rect) -> Option<Self> {
        let (left, top) = (rect.x.max(self.left.into()), rect.y.max(self.top.into()));
        // A rectangle so far off that its edge wraps round comes out empty.
        let right = rect.x.wrapping_add(rect.width).min(self.right.into());
        let bottom = rect.y.wrapping_add(rect.height).min(self.bottom.into());
        (left < right && top < bottom).then_some(Self {
            left: left as u16,
            right: right as u16,
            top: top as u8,
            bottom: bottom as u8,
        })
    }

    /// Twice as large, and as far from the corner. It must lie in the screen's first quarter.
    pub const fn doubled(self) -> Self {
        Self {
            left: 2 * self.left,
            right: 2 * self.right,
            top: 2 * self.top,
            bottom: 2 * self.bottom,
        }
    }

    pub fn columns(self) -> Range<usize> {
        self.left.into()..self.right.into()
    }

    pub fn rows(self) -> Range<usize> {
        self.top.into()..self.bottom.into()
    }
}
