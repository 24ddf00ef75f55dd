//! Words: the fonts and the languages.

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

/// Something the player must be told, on a banner over any screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    OtherLevels,
    NewerSave,
    BrokenConfig,
    ConfigChanged,
    QuitInNetplay,
    CheatsInNetplay,
    Recovered,
}
