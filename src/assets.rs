//! The text files of `assets/`, compiled into the core.

#[derive(Clone, Copy)]
pub struct Asset<'a> {
    pub path: &'static str,
    pub text: &'a str,
}

/// The [`Asset`] at this path inside `assets/`.
macro_rules! asset {
    ($($part:literal),+) => {
        $crate::assets::Asset {
            path: concat!("assets/", $($part),+),
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $($part),+)),
        }
    };
}
pub(crate) use asset;

impl Asset<'_> {
    /// What `parse` makes of the path and the text.
    pub fn read<T>(self, parse: fn(&'static str, &str) -> Result<T, AssetError>) -> T {
        parse(self.path, self.text).unwrap_or_else(|error| error.raise())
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
