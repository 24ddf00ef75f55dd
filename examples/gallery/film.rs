//! Writes an animated GIF, each frame holding only what changed.

use std::collections::HashMap;
use std::error::Error;
use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

use hedgebloom::workshop::gallery::{Picture, channels};

/// The palette entry that lets the frame before show through.
const UNCHANGED: u8 = 0;

pub fn save(frames: &[Picture], hundredths_each: u16, path: &Path) -> Result<(), Box<dyn Error>> {
    let first = frames.first().ok_or("a film needs a frame")?;
    let (width, height) = (first.width as u16, first.height() as u16);
    let mut encoder = gif::Encoder::new(BufWriter::new(File::create(path)?), width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    // No pixel has this value, so the first frame is written whole.
    let mut shown = vec![u32::MAX; first.pixels.len()];
    for picture in frames {
        // Shadows and rain can blend more colours than a frame holds. The rest follow at once.
        loop {
            let (palette, indices) = catch_up(&mut shown, &picture.pixels);
            let complete = shown == picture.pixels;
            let mut frame =
                gif::Frame::from_palette_pixels(width, height, indices, palette, Some(UNCHANGED));
            frame.dispose = gif::DisposalMethod::Keep;
            frame.delay = if complete { hundredths_each } else { 0 };
            encoder.write_frame(&frame)?;
            if complete {
                break;
            }
        }
    }
    Ok(())
}

/// Brings `shown` as near to `wanted` as one palette allows. Gives the palette and the indices.
fn catch_up(shown: &mut [u32], wanted: &[u32]) -> (Vec<u8>, Vec<u8>) {
    let mut palette = vec![0; 3];
    let mut places = HashMap::new();
    let mut indices = vec![UNCHANGED; shown.len()];
    for ((index, shown), &wanted) in indices.iter_mut().zip(shown).zip(wanted) {
        if *shown == wanted {
            continue;
        }
        if let (None, Ok(place)) = (places.get(&wanted), u8::try_from(palette.len() / 3)) {
            places.insert(wanted, place);
            palette.extend(channels(wanted));
        }
        if let Some(&place) = places.get(&wanted) {
            (*index, *shown) = (place, wanted);
        }
    }
    (palette, indices)
}
