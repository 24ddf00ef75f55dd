//! The text files of `assets/`, as `build.rs` packed them into the core.

use std::iter;

use miniz_oxide::inflate::decompress_slice_iter_to_slice;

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
        let unpacked = self
            .bytes
            .split_first_chunk()
            .and_then(|(length, deflated)| {
                let mut text = vec![0; u32::from_le_bytes(*length) as usize];
                decompress_slice_iter_to_slice(&mut text, iter::once(deflated), false, true)
                    .ok()?;
                String::from_utf8(text).ok()
            });
        unpacked.unwrap_or_else(|| panic!("{} is not UTF-8", self.path))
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
