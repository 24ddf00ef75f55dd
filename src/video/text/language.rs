//! The languages, each read from one file in `assets/lang`.

use std::fmt::{Display, Write};

use arrayvec::ArrayString;

use super::Phrase;
use crate::assets::{Asset, AssetError, asset};

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    French,
    Spanish,
    German,
    Czech,
    Italian,
}

impl Language {
    pub(crate) const ALL: [Self; 6] = [
        Self::English,
        Self::French,
        Self::Spanish,
        Self::German,
        Self::Czech,
        Self::Italian,
    ];

    /// As a garden's header spells it.
    pub(crate) const fn code(self) -> &'static str {
        ["en", "fr", "es", "de", "cs", "it"][self as usize]
    }

    fn file(self) -> Asset<'static> {
        match self {
            Self::English => asset!("lang/en.txt"),
            Self::French => asset!("lang/fr.txt"),
            Self::Spanish => asset!("lang/es.txt"),
            Self::German => asset!("lang/de.txt"),
            Self::Czech => asset!("lang/cs.txt"),
            Self::Italian => asset!("lang/it.txt"),
        }
    }
}

/// Text put together during a frame, which may not allocate.
pub type Line = ArrayString<160>;

/// Every [`Phrase`] in one language. Reading all six would be a tenth of loading the core.
#[derive(Debug)]
pub struct Phrasebook {
    language: Language,
    texts: Vec<&'static str>,
}

impl Phrasebook {
    pub fn new(language: Language) -> Self {
        let mut book = Self {
            language,
            texts: vec![""; Phrase::ROOM],
        };
        book.read();
        book
    }

    /// Allocates nothing, since an option may change in any frame.
    pub fn turn_to(&mut self, language: Language) {
        if std::mem::replace(&mut self.language, language) != language {
            self.read();
        }
    }

    fn read(&mut self) {
        self.index(self.language.file())
            .unwrap_or_else(|error| error.raise());
    }

    fn index(&mut self, asset: Asset<'static>) -> Result<(), AssetError> {
        let (file, source, texts) = (asset.path, asset.text, &mut self.texts);
        texts.fill("");
        // The files list the phrases nearly in order, so each search goes on from the last.
        let mut keys = Phrase::all().cycle();
        let error = |line, cause| AssetError { file, line, cause };
        for (number, line) in (1..).zip(source.lines().map(str::trim_ascii)) {
            if line.is_empty() || line.starts_with("//") {
                continue;
            }
            let pair = line
                .split_once('=')
                .map(|(key, text)| (key.trim_ascii(), text.trim_ascii()));
            let Some((key, text)) = pair.filter(|(_, text)| !text.is_empty()) else {
                return Err(error(number, "expected `Key = text`".into()));
            };
            let Some(phrase) = keys
                .by_ref()
                .take(Phrase::ROOM)
                .find(|it| it.is_called(key))
            else {
                return Err(error(number, format!("there is no phrase `{key}`")));
            };
            if !std::mem::replace(&mut texts[phrase.number()], text).is_empty() {
                return Err(error(number, format!("`{key}` is given twice")));
            }
        }
        match Phrase::all().find(|phrase| texts[phrase.number()].is_empty()) {
            Some(phrase) => Err(error(
                source.lines().count(),
                format!("`{}` is missing", phrase.key().concat()),
            )),
            None => Ok(()),
        }
    }

    pub fn get(&self, phrase: Phrase) -> &str {
        self.texts[phrase.number()]
    }
}

/// `text` with `value` in place of its `{}`.
pub fn filled(text: &str, value: impl Display) -> Line {
    let (before, after) = text.split_once("{}").unwrap_or((text, ""));
    line(format_args!("{before}{value}{after}"))
}

/// As much of `text` as a line holds, which is more than the screen does.
pub fn line(text: impl Display) -> Line {
    struct Truncating(Line);

    impl Write for Truncating {
        fn write_str(&mut self, text: &str) -> std::fmt::Result {
            text.chars()
                .try_for_each(|character| self.0.write_char(character))
        }
    }

    let mut line = Truncating(Line::new());
    let _ = write!(line, "{text}");
    line.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_malformed_language_file_gives_its_line_and_cause() {
        for (source, message) in [
            ("// note\nPlay Jouer", "2: expected `Key = text`"),
            ("Play =", "1: expected `Key = text`"),
            ("\n\nPley = Jouer", "3: there is no phrase `Pley`"),
            ("Play = Jouer\nPlay = Jouez", "2: `Play` is given twice"),
            ("Play = Jouer\n// the end", "2: `HowToPlay` is missing"),
        ] {
            let mut book = Phrasebook::new(Language::English);
            let (path, text) = ("xx.txt", source);
            let error = book.index(Asset { path, text }).unwrap_err();
            assert_eq!(error.to_string(), format!("xx.txt:{message}"));
        }
    }

    #[test]
    fn a_value_takes_the_place_of_the_blank() {
        assert_eq!(filled("{}. kolo", 3).as_str(), "3. kolo");
    }
}
