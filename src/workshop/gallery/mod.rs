//! Pictures and tunes from the real game, for `examples/gallery` and the golden pictures.

mod picture;
mod shots;
mod take;

use std::error::Error;

pub use picture::{Picture, channels};
pub use shots::{film, shots};
pub use take::Take;

use crate::audio::Audio;
use crate::game::soundtrack::Theme;
use crate::video::{self, Video};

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
