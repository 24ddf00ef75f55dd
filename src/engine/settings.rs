//! The choices that change how the game looks, sounds and feels, and never how it plays.

use std::array;
use std::ffi::CStr;

use crate::audio::Volumes;
use crate::video::{Border, ColourVision, Language, Look, PixelEffect};

const COUNT: usize = 9;

/// One setting: a core option in a libretro frontend.
// Its texts are C strings so that a frontend may keep pointers to them.
#[derive(Debug)]
pub struct Setting {
    pub(crate) key: &'static CStr,
    pub(crate) label: &'static CStr,
    pub(crate) help: &'static CStr,
    pub(crate) category: Option<&'static Category>,
    pub(crate) choices: &'static [Choice],
    pub(crate) default: usize,
}

/// One value that a [`Setting`] can take.
#[derive(Debug)]
pub struct Choice {
    pub(crate) value: &'static CStr,
    pub(crate) label: &'static CStr,
    effect: Effect,
}

/// A submenu of settings, for frontends that have them.
#[derive(Debug)]
pub(crate) struct Category {
    pub key: &'static CStr,
    pub label: &'static CStr,
    pub help: &'static CStr,
}

#[derive(Clone, Copy, Debug)]
enum Effect {
    Pixels(PixelEffect),
    Border(Border),
    Colours(ColourVision),
    ReducedFlashing(bool),
    Ghost(bool),
    Music(u8),
    Effects(u8),
    Rumble(bool),
    /// `None` follows the system.
    Language(Option<Language>),
}

const PICTURE: &Category = &Category {
    key: c"video",
    label: c"Picture",
    help: c"Pixel effect, border, colours, flashing and the ghost.",
};
const SOUND: &Category = &Category {
    key: c"audio",
    label: c"Sound",
    help: c"The volume of music and effects.",
};

impl Category {
    pub const ALL: [&Self; 2] = [PICTURE, SOUND];
}

const fn choice(value: &'static CStr, label: &'static CStr, effect: Effect) -> Choice {
    Choice {
        value,
        label,
        effect,
    }
}

macro_rules! volumes {
    ($effect:path) => {
        &[
            choice(c"0", c"Off", $effect(0)),
            choice(c"10", c"10%", $effect(10)),
            choice(c"20", c"20%", $effect(20)),
            choice(c"30", c"30%", $effect(30)),
            choice(c"40", c"40%", $effect(40)),
            choice(c"50", c"50%", $effect(50)),
            choice(c"60", c"60%", $effect(60)),
            choice(c"70", c"70%", $effect(70)),
            choice(c"80", c"80%", $effect(80)),
            choice(c"90", c"90%", $effect(90)),
            choice(c"100", c"100%", $effect(100)),
        ]
    };
}

#[rustfmt::skip]
static SETTINGS: [Setting; COUNT] = [
    Setting {
        key: c"hedgebloom_pixel_effect",
        label: c"Pixel Effect",
        help: c"Lays the pattern of an old screen over the picture.",
        category: Some(PICTURE),
        choices: &[
            choice(c"none", c"None", Effect::Pixels(PixelEffect::None)),
            choice(c"scanlines", c"Scanlines", Effect::Pixels(PixelEffect::Scanlines)),
            choice(c"lcd", c"LCD Grid", Effect::Pixels(PixelEffect::LcdGrid)),
        ],
        default: 0,
    },
    Setting {
        key: c"hedgebloom_border",
        label: c"Border Colour",
        help: c"The colour of the margin round the garden.",
        category: Some(PICTURE),
        choices: &[
            choice(c"meadow", c"Meadow", Effect::Border(Border::Meadow)),
            choice(c"black", c"Black", Effect::Border(Border::Black)),
            choice(c"slate", c"Slate", Effect::Border(Border::Slate)),
            choice(c"cream", c"Cream", Effect::Border(Border::Cream)),
            choice(c"wood", c"Wood", Effect::Border(Border::Wood)),
            choice(c"sky", c"Sky", Effect::Border(Border::Sky)),
            choice(c"plum", c"Plum", Effect::Border(Border::Plum)),
        ],
        default: 0,
    },
    Setting {
        key: c"hedgebloom_colour_vision",
        label: c"Colour-Blind Palette",
        help: c"Chooses colours that stay apart for your kind of colour vision.",
        category: Some(PICTURE),
        choices: &[
            choice(c"standard", c"Off", Effect::Colours(ColourVision::Standard)),
            choice(c"protanopia", c"Protanopia (Red)", Effect::Colours(ColourVision::Protanopia)),
            choice(c"deuteranopia", c"Deuteranopia (Green)", Effect::Colours(ColourVision::Deuteranopia)),
            choice(c"tritanopia", c"Tritanopia (Blue)", Effect::Colours(ColourVision::Tritanopia)),
        ],
        default: 0,
    },
    Setting {
        key: c"hedgebloom_reduced_flashing",
        label: c"Reduced Flashing",
        help: c"Holds steady whatever would blink, flicker or shake.",
        category: Some(PICTURE),
        choices: &[
            choice(c"disabled", c"Off", Effect::ReducedFlashing(false)),
            choice(c"enabled", c"On", Effect::ReducedFlashing(true)),
        ],
        default: 0,
    },
    Setting {
        key: c"hedgebloom_ghost",
        label: c"Ghost",
        help: c"Shows your best try beside you, and the time ahead or behind.",
        category: Some(PICTURE),
        choices: &[
            choice(c"disabled", c"Off", Effect::Ghost(false)),
            choice(c"enabled", c"On", Effect::Ghost(true)),
        ],
        default: 1,
    },
    Setting {
        key: c"hedgebloom_music_volume",
        label: c"Music Volume",
        help: c"How loud the tunes are.",
        category: Some(SOUND),
        choices: volumes!(Effect::Music),
        default: 10,
    },
    Setting {
        key: c"hedgebloom_effects_volume",
        label: c"Effects Volume",
        help: c"How loud the tools, bells and other sounds are.",
        category: Some(SOUND),
        choices: volumes!(Effect::Effects),
        default: 10,
    },
    Setting {
        key: c"hedgebloom_rumble",
        label: c"Rumble",
        help: c"Shakes your pad when you are caught, ring a bell or break a tool.",
        category: None,
        choices: &[
            choice(c"disabled", c"Off", Effect::Rumble(false)),
            choice(c"enabled", c"On", Effect::Rumble(true)),
        ],
        default: 1,
    },
    Setting {
        key: c"hedgebloom_language",
        label: c"Language",
        help: c"The language of the game's text. Automatic follows the frontend.",
        category: None,
        choices: LANGUAGES,
        default: 0,
    },
];

/// The values are ISO 639-1 codes.
#[rustfmt::skip]
const LANGUAGES: &[Choice] = &[
    choice(c"auto", c"Automatic", Effect::Language(None)),
    choice(c"en", c"English", Effect::Language(Some(Language::English))),
    choice(c"fr", c"Français", Effect::Language(Some(Language::French))),
    choice(c"es", c"Español", Effect::Language(Some(Language::Spanish))),
    choice(c"de", c"Deutsch", Effect::Language(Some(Language::German))),
    choice(c"cs", c"Čeština", Effect::Language(Some(Language::Czech))),
    choice(c"it", c"Italiano", Effect::Language(Some(Language::Italian))),
];

fn text(text: &'static CStr) -> &'static str {
    text.to_str().unwrap_or_default()
}

impl Setting {
    /// Every setting, in the order of a menu.
    pub const ALL: &[Self] = &SETTINGS;

    /// The name to store it under, such as `hedgebloom_border`. Keys never change.
    #[must_use]
    pub fn key(&self) -> &'static str {
        text(self.key)
    }

    /// Its name in a menu, in English.
    #[must_use]
    pub fn label(&self) -> &'static str {
        text(self.label)
    }

    /// A sentence on what it does, in English.
    #[must_use]
    pub fn help(&self) -> &'static str {
        text(self.help)
    }

    /// The values that it can take.
    #[must_use]
    pub fn choices(&self) -> &'static [Choice] {
        self.choices
    }
}

impl Choice {
    /// The word to store and to give to [`Settings::set`]. Values never change.
    #[must_use]
    pub fn value(&self) -> &'static str {
        text(self.value)
    }

    /// Its name in a menu.
    #[must_use]
    pub fn label(&self) -> &'static str {
        text(self.label)
    }
}

/// A choice for each [`Setting`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    chosen: [usize; COUNT],
    system_language: Language,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            chosen: array::from_fn(|index| SETTINGS[index].default),
            system_language: Language::English,
        }
    }
}

impl Settings {
    /// The choice in force for `key`, or `None` if no setting has that key.
    #[must_use]
    pub fn get(&self, key: &str) -> Option<&'static Choice> {
        let index = SETTINGS.iter().position(|setting| setting.key() == key)?;
        SETTINGS[index].choices.get(self.chosen[index])
    }

    /// Makes a choice. For an unknown key or value it changes nothing and returns false.
    pub fn set(&mut self, key: &str, value: &str) -> bool {
        let Some(index) = SETTINGS.iter().position(|setting| setting.key() == key) else {
            return false;
        };
        let found = SETTINGS[index]
            .choices
            .iter()
            .position(|choice| choice.value() == value);
        self.chosen[index] = found.unwrap_or(self.chosen[index]);
        found.is_some()
    }

    /// Says what "automatic" means, by a tag such as `fr` or `de_AT.UTF-8`.
    /// A language that the game lacks gives English.
    pub fn set_system_language(&mut self, tag: &str) {
        let code = tag.split(['_', '-', '.']).next().unwrap_or_default();
        let found = LANGUAGES
            .iter()
            .find(|choice| choice.value().eq_ignore_ascii_case(code));
        self.system_language = match found.map(|choice| choice.effect) {
            Some(Effect::Language(Some(language))) => language,
            _ => Language::English,
        };
    }

    pub(crate) fn language(&self) -> Language {
        self.presentation().look.language
    }

    pub(super) fn presentation(&self) -> Presentation {
        let mut result = Presentation::default();
        for (setting, chosen) in SETTINGS.iter().zip(self.chosen) {
            match setting.choices[chosen].effect {
                Effect::Pixels(effect) => result.look.pixel_effect = effect,
                Effect::Border(border) => result.look.border = border,
                Effect::Colours(vision) => result.look.colour_vision = vision,
                Effect::ReducedFlashing(on) => result.look.reduced_flashing = on,
                Effect::Ghost(on) => result.look.hides_ghost = !on,
                Effect::Music(percent) => result.volumes.music = percent,
                Effect::Effects(percent) => result.volumes.effects = percent,
                Effect::Rumble(on) => result.rumble = on,
                Effect::Language(language) => {
                    result.look.language = language.unwrap_or(self.system_language);
                }
            }
        }
        result
    }
}

/// The settings as the picture, the sound and the pads take them.
#[derive(Clone, Copy, Default)]
pub(super) struct Presentation {
    pub look: Look,
    pub volumes: Volumes,
    pub rumble: bool,
}
