//! Palettes as text: `[section]` lines, each followed by lines of a name and six hex digits.

use crate::assets::AssetError;
use crate::video::paint::Ink;

/// The colours of some inks.
pub type Swatches = Vec<(Ink, u32)>;

pub struct PaletteFile {
    file: &'static str,
    entries: Vec<Entry>,
}

struct Entry {
    line: usize,
    section: String,
    name: String,
    colour: u32,
}

impl PaletteFile {
    pub fn parse(file: &'static str, text: &str) -> Result<Self, AssetError> {
        let (mut entries, mut section) = (Vec::with_capacity(text.lines().count()), "");
        for (line, words) in (1..).zip(text.lines().map(str::trim)) {
            if let Some(title) = words
                .strip_prefix('[')
                .and_then(|rest| rest.strip_suffix(']'))
            {
                section = title;
            } else if !words.is_empty() && !words.starts_with("//") {
                let cause = || "expected a name and six hex digits".into();
                let (name, colour) = read_entry(words).ok_or_else(|| AssetError {
                    file,
                    line,
                    cause: cause(),
                })?;
                entries.push(Entry {
                    line,
                    section: section.into(),
                    name: name.into(),
                    colour,
                });
            }
        }
        Ok(Self { file, entries })
    }

    /// A section whose names are inks.
    pub fn swatches(&self, section: &str) -> Result<Swatches, AssetError> {
        let entries = self.entries.iter().filter(|entry| entry.section == section);
        let mut swatches = Swatches::with_capacity(entries.clone().count());
        for entry in entries {
            let unknown = || AssetError {
                file: self.file,
                line: entry.line,
                cause: format!("there is no ink `{}`", entry.name),
            };
            swatches.push((Ink::named(&entry.name).ok_or_else(unknown)?, entry.colour));
        }
        if swatches.is_empty() {
            Err(self.missing(&format!("[{section}]")))
        } else {
            Ok(swatches)
        }
    }

    pub fn colour(&self, name: &str) -> Result<u32, AssetError> {
        let entry = self.entries.iter().find(|entry| entry.name == name);
        entry
            .map(|entry| entry.colour)
            .ok_or_else(|| self.missing(name))
    }

    fn missing(&self, what: &str) -> AssetError {
        let line = self.entries.last().map_or(1, |entry| entry.line);
        AssetError {
            file: self.file,
            line,
            cause: format!("`{what}` is missing"),
        }
    }
}

fn read_entry(words: &str) -> Option<(&str, u32)> {
    let (name, digits) = words.split_once(' ')?;
    let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    Some((
        name,
        u32::from_str_radix(digits, 16).ok().filter(|_| is_hex)?,
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_malformed_palette_gives_its_file_line_and_cause() {
        for (text, message) in [
            ("[a]\nred 12345", "2: expected a name and six hex digits"),
            ("[a]\n\nred +12345", "3: expected a name and six hex digits"),
            ("[a]\nred 123456\nreed 123456", "3: there is no ink `reed`"),
            ("[b]\nred 123456", "2: `[a]` is missing"),
        ] {
            let error = PaletteFile::parse("bad.txt", text).and_then(|file| file.swatches("a"));
            assert_eq!(error.unwrap_err().to_string(), format!("bad.txt:{message}"));
        }
    }
}
