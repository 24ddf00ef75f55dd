//! Pictures and tunes from the real game, for `examples/gallery` and the golden pictures.

mod bouquets;
mod estate;
mod glances;
mod packets;
mod packs;
mod parts;
mod picture;
mod regions;
mod replays;
mod shed;
mod shots;
mod take;
pub(crate) mod vision;

use std::error::Error;

pub use picture::{Picture, channels};
pub use regions::{region_gardens, region_looks};
pub use shots::{film, shots, still, translations};
pub use take::Take;

use crate::audio::Audio;
use crate::game::soundtrack::Theme;
use crate::video::{self, ColourVision, Video};

/// Turns takes into pictures.
pub struct Camera(Video);

impl Default for Camera {
    fn default() -> Self {
        Self(Video::new())
    }
}

impl Camera {
    pub fn shoot(&mut self, take: &Take) -> Picture {
        Picture::of_screen(self.0.draw(&take.view()))
    }

    /// A column for each kind of colour blindness, as it sees the standard palette and then its own.
    pub fn shoot_colour_blind(&mut self, take: &Take) -> Picture {
        let visions = [
            ColourVision::Protanopia,
            ColourVision::Deuteranopia,
            ColourVision::Tritanopia,
        ];
        let mut take = take.clone();
        let mut pictures = Vec::new();
        for (palette, eyes) in [[ColourVision::Standard; 3], visions]
            .iter()
            .flat_map(|palettes| palettes.iter().zip(visions))
        {
            take.look.colour_vision = *palette;
            let mut picture = self.shoot(&take);
            for pixel in &mut picture.pixels {
                *pixel = vision::as_seen(*pixel, eyes);
            }
            pictures.push(picture);
        }
        Picture::grid(&pictures, visions.len())
    }
}

/// Every sprite of a file from `assets/sprites`.
///
/// # Errors
/// If the file is malformed.
pub fn sprites(text: &str) -> Result<Picture, Box<dyn Error>> {
    let (width, pixels) = video::proof(text)?;
    Ok(Picture { width, pixels })
}

/// One round of each tune, with all its voices: its name, and left and right samples in turn.
pub fn tunes() -> impl Iterator<Item = (String, Vec<i16>)> {
    const ALL_QUARTERS: u8 = 4;
    Theme::ALL.into_iter().map(|theme| {
        (
            format!("{theme:?}").to_lowercase(),
            Audio::new().render_tune(theme, ALL_QUARTERS),
        )
    })
}
