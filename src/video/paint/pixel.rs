//! The two kinds of pixel that can be painted.

use bytemuck::Pod;

/// How a pixel holds its colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Xrgb8888,
    /// All that some handhelds' frontends take.
    Rgb565,
}

/// A pixel. Brushes work on it as a `u32`, and their colours are in its format already.
pub trait Pixel: Pod + Into<u32> {
    const FORMAT: Format;
    /// The bits of a pixel shifted down by three that are an eighth of each channel.
    const EIGHTHS: u32;

    /// The colour `0x00RRGGBB` in this format.
    fn colour(rgb: u32) -> u32;

    fn of(colour: u32) -> Self;

    /// `over` laid on `under`, with an `opacity` in 256ths.
    fn blend(under: u32, over: u32, opacity: u8) -> u32;

    /// [`Self::blend`] for a row, in 16-bit lanes, which SSE2 and NEON multiply eight at a time.
    fn shade(row: &mut [Self], over: u32, opacity: u8) {
        for pixel in row {
            *pixel = Self::of(Self::blend((*pixel).into(), over, opacity));
        }
    }
}

impl Pixel for u32 {
    const FORMAT: Format = Format::Xrgb8888;
    const EIGHTHS: u32 = 0x001f_1f1f;

    fn colour(rgb: u32) -> u32 {
        rgb
    }

    fn of(colour: u32) -> Self {
        colour
    }

    fn blend(under: u32, over: u32, opacity: u8) -> u32 {
        blend(under, over, opacity)
    }

    fn shade(row: &mut [Self], colour: u32, opacity: u8) {
        let over: [u8; 16] = bytemuck::cast([colour; 4]);
        let over = over.map(|channel| u16::from(channel) * u16::from(opacity));
        let kept = 256 - u16::from(opacity);
        let (fours, rest) = row.as_chunks_mut::<4>();
        for four in fours {
            let channels: &mut [u8; 16] = bytemuck::cast_mut(four);
            for (channel, over) in channels.iter_mut().zip(&over) {
                *channel = ((u16::from(*channel) * kept + over) >> 8) as u8;
            }
        }
        for pixel in rest {
            *pixel = blend(*pixel, colour, opacity);
        }
    }
}

impl Pixel for u16 {
    const FORMAT: Format = Format::Rgb565;
    const EIGHTHS: u32 = 0x18e3;

    fn colour(rgb: u32) -> u32 {
        rgb >> 8 & 0xf800 | rgb >> 5 & 0x07e0 | rgb >> 3 & 0x001f
    }

    fn of(colour: u32) -> Self {
        colour as Self
    }

    /// It rounds, since with so few levels a faint veil would always darken by a whole one.
    fn blend(under: u32, over: u32, opacity: u8) -> u32 {
        let (under, over, opacity) = (under as Self, over as Self, Self::from(opacity));
        let mix = |shift: u32, most: Self| {
            let sum = (under >> shift & most) * (256 - opacity) + (over >> shift & most) * opacity;
            ((sum + 128) >> 8) << shift
        };
        (mix(11, 31) | mix(5, 63) | mix(0, 31)).into()
    }
}

/// `over` laid on `under`, both `0x00RRGGBB`, with an `opacity` in 256ths.
pub fn blend(under: u32, over: u32, opacity: u8) -> u32 {
    let opacity = u32::from(opacity);
    let mix =
        |mask: u32| (((under & mask) * (256 - opacity) + (over & mask) * opacity) >> 8) & mask;
    mix(0x00ff_00ff) | mix(0x0000_ff00)
}
