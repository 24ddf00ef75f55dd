//! Words: the fonts and the languages.

mod font;
mod language;
mod phrase;
mod typeface;

pub use language::{Language, Line, Phrasebook, filled, line};
pub use phrase::{Notice, Phrase};
pub use typeface::Typeface;

use super::paint::Atlas;
use crate::assets::asset;
use font::Font;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Plain,
    Bold,
    Heading,
    /// Figures only.
    Small,
}

impl Face {
    /// The height of a capital.
    pub const fn height(self) -> i32 {
        match self {
            Self::Plain | Self::Bold => 8,
            Self::Heading => 16,
            Self::Small => 6,
        }
    }
}

/// Every typeface, and the words of one language.
pub struct Type {
    faces: [Typeface; 4],
    pub book: Phrasebook,
}

impl Type {
    pub fn new(atlas: &mut Atlas) -> Self {
        let (plain, small) = (plain_font(), asset!("font-small.txt").read(Font::parse));
        let bold = plain.bold();
        let heading = bold.doubled();
        Self {
            faces: [&plain, &bold, &heading, &small].map(|font| Typeface::new(font, atlas)),
            book: Phrasebook::new(Language::English),
        }
    }

    pub const fn face(&self, face: Face) -> &Typeface {
        &self.faces[face as usize]
    }
}

fn plain_font() -> Font {
    asset!("font.txt").read(Font::parse)
}

#[cfg(test)]
pub fn has_glyph() -> impl Fn(char) -> bool {
    let font = plain_font();
    move |letter| font.glyph(letter).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_phrase_of_every_language_has_its_glyphs() {
        let font = plain_font();
        for language in Language::ALL {
            let book = Phrasebook::new(language);
            for phrase in Phrase::all() {
                let lacking = book
                    .get(phrase)
                    .chars()
                    .find(|&letter| font.glyph(letter).is_none());
                assert_eq!(lacking, None, "{language:?}: {}", phrase.key().concat());
            }
        }
    }

    #[test]
    fn what_the_font_lacks_is_spelt_out_and_what_it_has_is_not() {
        let types = Type::new(&mut Atlas::default());
        let width = |text| types.face(Face::Bold).width(text);
        for (name, spelt) in [
            ("Щука", "Shchuka"),
            ("Κήπος", "Kepos"),
            ("水", "Shui "),
            ("e\u{301}", "e"),
        ] {
            assert_eq!(width(name), width(spelt), "{name}");
        }
        assert_ne!(width("ß"), width("ss"));
    }

    #[test]
    fn every_language_leaves_the_same_blanks_as_english() {
        let english = Phrasebook::new(Language::English);
        for language in Language::ALL {
            let book = Phrasebook::new(language);
            for phrase in Phrase::all() {
                let blanks = |book: &Phrasebook| book.get(phrase).matches("{}").count();
                assert_eq!(
                    blanks(&book),
                    blanks(&english),
                    "{language:?}: {}",
                    phrase.key().concat()
                );
            }
        }
    }
}
