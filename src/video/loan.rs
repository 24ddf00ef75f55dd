//! Lending the picture to a frontend that may write in it.
//!
//! LibretroDroid on GLES2 swaps red and blue in the pixels that it is given, and ours are painted
//! again only where they change. So one pixel is watched, and such a frontend gets a copy.

use super::paint::{Format, Rect};
use super::{Video, View};

#[derive(Default)]
pub struct Loan {
    /// A place in the last picture, and the pixel there, whose red and blue differ.
    witness: Option<(usize, u32)>,
    /// Empty until the frontend is seen to write.
    copy: Vec<u32>,
}

impl Video {
    /// The picture, as rows from the top.
    pub fn lend(&mut self, view: &View, format: Format) -> &mut [u8] {
        if format == Format::Rgb565 {
            return bytemuck::cast_slice_mut(self.paint::<u16>(view));
        }
        let (last, loan) = (self.compositor.pixels::<u32>(), &mut self.loan);
        let witness = loan.witness.take();
        if witness.is_some_and(|(place, pixel)| last[place] != pixel) {
            loan.copy = last.to_vec();
            self.compositor.invalidate(Rect::SCREEN);
        }
        self.paint::<u32>(view);
        let (pixels, loan) = (self.compositor.pixels::<u32>(), &mut self.loan);
        if !loan.copy.is_empty() {
            loan.copy.copy_from_slice(pixels);
            return bytemuck::cast_slice_mut(&mut loan.copy);
        }
        let mut places = witness
            .map(|(place, _)| place)
            .into_iter()
            .chain(0..pixels.len());
        let place = places.find(|&place| (pixels[place] >> 16) as u8 != pixels[place] as u8);
        loan.witness = place.map(|place| (place, pixels[place]));
        bytemuck::cast_slice_mut(pixels)
    }
}
