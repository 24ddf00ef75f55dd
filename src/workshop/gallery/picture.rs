//! Finished pictures, and their PNG files.

use std::error::Error;
use std::fs::File;
use std::io::{BufReader, BufWriter};
use std::path::Path;

use crate::video::{HEIGHT, WIDTH};

/// XRGB8888 pixels, row after row.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    pub width: usize,
    pub pixels: Vec<u32>,
}

impl Picture {
    pub(super) fn of_screen(pixels: &[u32]) -> Self {
        debug_assert_eq!(pixels.len(), WIDTH * HEIGHT);
        Self {
            width: WIDTH,
            pixels: pixels.to_vec(),
        }
    }

    /// Pictures of one size, `columns` to a row.
    #[must_use]
    pub fn grid(pictures: &[Self], columns: usize) -> Self {
        let (width, height) = pictures
            .first()
            .map_or((1, 1), |first| (first.width, first.height()));
        Self::from_fn(
            width * columns,
            height * pictures.len().div_ceil(columns),
            |x, y| {
                let picture = pictures.get(y / height * columns + x / width);
                picture.map_or(0, |picture| picture.at(x % width, y % height))
            },
        )
    }

    fn from_fn(width: usize, height: usize, pixel: impl Fn(usize, usize) -> u32) -> Self {
        Self {
            width,
            pixels: (0..width * height)
                .map(|at| pixel(at % width, at / width))
                .collect(),
        }
    }

    #[must_use]
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    fn at(&self, x: usize, y: usize) -> u32 {
        self.pixels[y * self.width + x]
    }

    pub(super) fn cropped(&self, (left, top): (usize, usize), size: (usize, usize)) -> Self {
        Self::from_fn(size.0, size.1, |x, y| self.at(left + x, top + y))
    }

    #[must_use]
    pub fn enlarged(&self, scale: usize) -> Self {
        Self::from_fn(self.width * scale, self.height() * scale, |x, y| {
            self.at(x / scale, y / scale)
        })
    }

    /// # Errors
    /// If the file cannot be written.
    pub fn save(&self, path: &Path) -> Result<(), Box<dyn Error>> {
        let file = File::create(path).map_err(|error| format!("{}: {error}", path.display()))?;
        let mut encoder = png::Encoder::new(
            BufWriter::new(file),
            self.width as u32,
            self.height() as u32,
        );
        encoder.set_color(png::ColorType::Rgb);
        let bytes: Vec<u8> = self.pixels.iter().copied().flat_map(channels).collect();
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&bytes)?;
        Ok(writer.finish()?)
    }

    /// Reads what [`Self::save`] wrote.
    ///
    /// # Errors
    /// If the file cannot be read, or is not a PNG of 8-bit RGB.
    pub fn load(path: &Path) -> Result<Self, Box<dyn Error>> {
        let mut reader = png::Decoder::new(BufReader::new(File::open(path)?)).read_info()?;
        if reader.output_color_type() != (png::ColorType::Rgb, png::BitDepth::Eight) {
            return Err("not 8-bit RGB".into());
        }
        let mut bytes = vec![0; reader.output_buffer_size().ok_or("too large")?];
        let width = reader.next_frame(&mut bytes)?.width as usize;
        let pixels = bytes.as_chunks().0.iter().copied().map(pixel).collect();
        Ok(Self { width, pixels })
    }
}

/// A pixel's red, green and blue.
#[must_use]
pub const fn channels(pixel: u32) -> [u8; 3] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue]
}

const fn pixel([red, green, blue]: [u8; 3]) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}
