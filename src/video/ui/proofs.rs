//! Sprite sheets laid out as pictures, for the gallery.

use crate::assets::AssetError;
use crate::video::paint::{Bitmap, Ink, Sheet};
use crate::video::palette::{Mood, Palettes};

const LEAST_WIDTH: i32 = 320;
const GAP: i32 = 3;

/// Every frame of a sheet, row by row, in spring's colours: the width, and the pixels.
/// A sheet of one frame gives just that frame.
pub fn proof(text: &str) -> Result<(usize, Vec<u32>), AssetError> {
    let sheet = Sheet::parse("line", text)?;
    let mut frames = Vec::new();
    for name in text
        .lines()
        .filter_map(|line| line.trim().strip_prefix("sprite "))
    {
        frames.extend(sheet.frames(name.trim()));
    }
    let page = if let [only] = frames[..] {
        only.clone()
    } else {
        lay_out(&frames)
    };
    let [colours, ..] = Palettes::new()?.colours(Mood::FAIR);
    let colour = |&ink: &Ink| colours[if ink == Ink::CLEAR { Ink::STEEL } else { ink }.index()];
    Ok((
        page.width() as usize,
        page.inks().iter().map(colour).collect(),
    ))
}

fn lay_out(frames: &[&Bitmap]) -> Bitmap {
    let width = frames
        .iter()
        .map(|frame| frame.width() + 2 * GAP)
        .fold(LEAST_WIDTH, i32::max);
    let (mut x, mut y, mut bottom) = (GAP, GAP, GAP);
    let mut places = Vec::new();
    for frame in frames {
        if x + frame.width() + GAP > width {
            (x, y) = (GAP, bottom);
        }
        places.push((x, y));
        x += frame.width() + GAP;
        bottom = bottom.max(y + frame.height() + GAP);
    }
    let mut page = Bitmap::new(width, bottom);
    for (frame, (x, y)) in frames.iter().zip(places) {
        page.stamp(frame, x, y);
    }
    page
}
