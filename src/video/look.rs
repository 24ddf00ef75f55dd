//! The choices that change the picture and never the game.

use super::paint::Rect;
use super::{Language, WIDTH};

/// How the picture is shown. None of it affects play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// A pattern laid over the whole picture.
    pub pixel_effect: PixelEffect,
    /// The colour of the margin round the garden.
    pub border: Border,
    /// The eyes that the colours are chosen for.
    pub colour_vision: ColourVision,
    /// Holds steady whatever would blink, flicker or shake.
    pub reduced_flashing: bool,
    /// The language of all text.
    pub language: Language,
}

/// A pattern that imitates an old screen. No pixel is darkened by more than an eighth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PixelEffect {
    /// The plain picture.
    #[default]
    None,
    /// Darker lines across.
    Scanlines,
    /// Darker lines across and down.
    LcdGrid,
}

/// The colour of the margin round the garden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Border {
    /// The season's own meadow.
    #[default]
    Meadow,
    /// Black, to melt into the bezel.
    Black,
    /// Dark blue-grey.
    Slate,
    /// Pale paper.
    Cream,
    /// Warm brown.
    Wood,
    /// Light blue.
    Sky,
    /// Dark purple.
    Plum,
}

/// The kind of colour vision that the palette is tuned for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ColourVision {
    /// All three kinds of cone.
    #[default]
    Standard,
    /// Weak or no sense of red.
    Protanopia,
    /// Weak or no sense of green.
    Deuteranopia,
    /// Weak or no sense of blue.
    Tritanopia,
}

impl PixelEffect {
    /// Lays the effect over an XRGB8888 picture, `width` pixels wide, that was enlarged `scale` times.
    ///
    /// The last row of each enlarged pixel is darkened, and for the grid its last column too.
    /// At a scale of 1 every second one is.
    pub fn apply(self, pixels: &mut [u32], width: usize, scale: usize) {
        let period = scale.max(2);
        for (y, row) in pixels.chunks_mut(width.max(1)).enumerate() {
            match self {
                Self::None => return,
                _ if y % period == period - 1 => darken(row.iter_mut()),
                Self::LcdGrid => darken(row.iter_mut().skip(period - 1).step_by(period)),
                Self::Scanlines => {}
            }
        }
    }

    /// Does what [`Self::apply`] does at a scale of 1, in a part of the screen with even edges.
    pub(super) fn apply_within(self, pixels: &mut [u32], part: Rect) {
        for y in part.y as usize..part.bottom() as usize {
            let row = &mut pixels[y * WIDTH + part.x as usize..][..part.width as usize];
            if y % 2 == 1 {
                darken(row.iter_mut());
            } else if self == Self::LcdGrid {
                darken(row.chunks_exact_mut(2).map(|pair| &mut pair[1]));
            }
        }
    }
}

fn darken<'a>(pixels: impl Iterator<Item = &'a mut u32>) {
    for pixel in pixels {
        *pixel -= (*pixel >> 3) & 0x001f_1f1f;
    }
}
