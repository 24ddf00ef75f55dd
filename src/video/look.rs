//! The choices that change the picture and never the game.

use super::paint::{Area, Pixel};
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
    /// Leaves out the ghost of a best try, and the times against it.
    pub hides_ghost: bool,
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
    /// Darkens every second row, and for the grid every second column too, in a part of the
    /// screen whose sides are multiples of four.
    pub(super) fn apply_within<P: Pixel>(self, pixels: &mut [[P; WIDTH]], part: Area) {
        for y in part.rows() {
            let masks = match self {
                Self::Scanlines | Self::LcdGrid if y % 2 == 1 => [P::EIGHTHS; 4],
                Self::LcdGrid => [0, P::EIGHTHS, 0, P::EIGHTHS],
                Self::Scanlines | Self::None => continue,
            };
            let row = &mut pixels[y][part.columns()];
            for four in row.as_chunks_mut::<4>().0 {
                let plain: [u32; 4] = four.map(P::into);
                *four = std::array::from_fn(|x| P::of(plain[x] - (plain[x] >> 3 & masks[x])));
            }
        }
    }
}
