//! RetroArch's own recording of what it showed and played, uncompressed in an AVI file.

use xxhash_rust::xxh3::xxh3_64;

const BYTES_OF_SOUND_PER_FRAME: usize = 800 * 4;

/// One hash a frame of each.
pub struct Recording {
    pub pictures: Vec<u64>,
    pub sounds: Vec<u64>,
}

impl Recording {
    /// For RetroArch's `--recordconfig`.
    pub const SETTINGS: &str =
        "format = avi\nvcodec = rawvideo\npix_fmt = bgr24\nacodec = pcm_s16le\nthreads = 1\n";

    pub fn parse(mut avi: &[u8]) -> Self {
        let (mut pictures, mut sound) = (Vec::new(), Vec::new());
        while let Some((header, rest)) = avi.split_first_chunk::<8>() {
            let (name, length) = header.split_at(4);
            let length = match name {
                // These hold further chunks, after four letters that name them.
                b"RIFF" | b"LIST" => 4,
                _ => u32::from_le_bytes(length.try_into().unwrap()) as usize,
            };
            match name {
                b"00dc" | b"00db" => pictures.push(xxh3_64(&rest[..length])),
                b"01wb" => sound.extend_from_slice(&rest[..length]),
                _ => {}
            }
            avi = &rest[length.next_multiple_of(2)..];
        }
        let sounds = sound
            .chunks_exact(BYTES_OF_SOUND_PER_FRAME)
            .map(xxh3_64)
            .collect();
        Self { pictures, sounds }
    }
}
