//! Writes an animated GIF, each frame holding only what changed.

use std::collections::HashMap;
use std::error::Error;
use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

use hedgebloom::workshop::gallery::{Picture, channels};

/// The palette entry that lets the frame before show through.
const UNCHANGED: u8 = 0;
/// The light changes in small steps, and each would cost a whole picture. So a pixel is left alone
/// until it is further off than this in some channel.
const TOLERANCE: u8 = 6;

pub fn save(frames: &[Picture], hundredths_each: u16, path: &Path) -> Result<(), Box<dyn Error>> {
    let first = frames.first().ok_or("a film needs a frame")?;
    let (width, height) = (first.width as u16, first.height() as u16);
    let mut encoder = gif::Encoder::new(BufWriter::new(File::create(path)?), width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut shown = vec![None; first.pixels.len()];
    for picture in frames {
        let (palette, indices) = catch_up(&mut shown, &picture.pixels);
        let mut frame =
            gif::Frame::from_palette_pixels(width, height, indices, palette, Some(UNCHANGED));
        (frame.dispose, frame.delay) = (gif::DisposalMethod::Keep, hundredths_each);
        encoder.write_frame(&frame)?;
    }
    Ok(())
}

/// Brings `shown` near to `wanted`, and gives the palette and the indices that do so. Where one
/// palette is too few colours, the rest follow in the next frame.
fn catch_up(shown: &mut [Option<u32>], wanted: &[u32]) -> (Vec<u8>, Vec<u8>) {
    let mut palette = vec![0; 3];
    let mut places = HashMap::new();
    let mut indices = vec![UNCHANGED; shown.len()];
    for ((index, shown), &wanted) in indices.iter_mut().zip(shown).zip(wanted) {
        if shown.is_some_and(|shown| is_near(shown, wanted)) {
            continue;
        }
        if let (None, Ok(place)) = (places.get(&wanted), u8::try_from(palette.len() / 3)) {
            places.insert(wanted, place);
            palette.extend(channels(wanted));
        }
        if let Some(&place) = places.get(&wanted) {
            (*index, *shown) = (place, Some(wanted));
        }
    }
    (palette, indices)
}

fn is_near(one: u32, other: u32) -> bool {
    channels(one)
        .into_iter()
        .zip(channels(other))
        .all(|(one, other)| one.abs_diff(other) <= TOLERANCE)
}
