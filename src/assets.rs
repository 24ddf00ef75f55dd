//! The text files of `assets/`, as `build.rs` packed them into the core.

use std::mem;

use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress};

/// The text's length in four bytes, then the text, deflated.
#[derive(Clone, Copy)]
pub struct Packed {
    pub path: &'static str,
    pub bytes: &'static [u8],
}

/// The [`Packed`] file at this path inside `assets/`.
macro_rules! packed {
    ($($part:literal),+) => {
        $crate::assets::Packed {
            path: concat!("assets/", $($part),+),
            bytes: include_bytes!(concat!(env!("OUT_DIR"), "/assets/", $($part),+)),
        }
    };
}
pub(crate) use packed;

impl Packed {
    pub fn text(self) -> String {
        let mut text = String::new();
        self.unpack_into(&mut text);
        text
    }

    /// Replaces `text`, with no allocation if it has room for [`Self::length`].
    #[inline(never)]
    pub fn unpack_into(self, text: &mut String) {
        let mut bytes = mem::take(text).into_bytes();
        bytes.resize(self.length(), 0);
        let (deflated, flags) = (&self.bytes[4..], TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF);
        let (status, ..) = decompress(
            &mut DecompressorOxide::new(),
            deflated,
            &mut bytes,
            0,
            flags,
        );
        assert!(
            status == TINFLStatus::Done,
            "{} does not inflate",
            self.path
        );
        *text = String::from_utf8(bytes).unwrap_or_else(|_| panic!("{} is not UTF-8", self.path));
    }

    pub fn length(self) -> usize {
        bytemuck::pod_read_unaligned::<u32>(&self.bytes[..4]) as usize
    }

    /// What `parse` makes of the path and the text.
    pub fn read<T>(self, parse: fn(&'static str, &str) -> Result<T, AssetError>) -> T {
        parse(self.path, &self.text()).unwrap_or_else(|error| error.raise())
    }
}

/// A mistake in a file under `assets/`.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}: {cause}")]
pub struct AssetError {
    pub file: &'static str,
    pub line: usize,
    pub cause: String,
}

impl AssetError {
    /// Assets are compiled in, so a mistake is a bug, and one that every test of them shows.
    #[cold]
    pub fn raise(self) -> ! {
        panic!("{self}")
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_packed_file_is_smaller_and_comes_back_whole() {
        let (packed, text) = (
            packed!("lang/cs.txt"),
            include_str!("../assets/lang/cs.txt"),
        );
        assert_eq!((packed.path, &*packed.text()), ("assets/lang/cs.txt", text));
        assert!(packed.bytes.len() < text.len() * 2 / 3);
    }
}
