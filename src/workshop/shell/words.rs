//! What the desktop and browser games say for themselves, from `assets/lang/shell`.

use std::collections::BTreeMap;

use crate::video::Language;

macro_rules! source {
    ($code:literal) => {
        (
            $code,
            crate::assets::asset!("lang/shell/", $code, ".txt").text,
        )
    };
}

pub struct Words {
    /// The language's ISO 639-1 code.
    pub code: &'static str,
    /// By the two parts of a key such as `action.rewind`. The second may be empty.
    texts: BTreeMap<(&'static str, &'static str), &'static str>,
}

impl Words {
    pub(super) fn new(language: Language) -> Self {
        let (code, source) = match language {
            Language::English => source!("en"),
            Language::French => source!("fr"),
            Language::Spanish => source!("es"),
            Language::German => source!("de"),
            Language::Czech => source!("cs"),
            Language::Italian => source!("it"),
        };
        let pairs = source.lines().filter_map(|line| line.split_once(" = "));
        let texts = pairs.map(|(key, text)| (key.split_once('.').unwrap_or((key, "")), text));
        Self {
            code,
            texts: texts.collect(),
        }
    }

    pub fn find(&self, group: &str, name: &str) -> Option<&'static str> {
        self.texts.get(&(group, name)).copied()
    }

    /// One of the group `say`, which has the headings, prompts and messages.
    pub fn say(&self, name: &'static str) -> &'static str {
        self.find("say", name).unwrap_or(name)
    }

    /// The same, with `value` in its blank.
    pub fn fill_in(&self, name: &'static str, value: impl ToString) -> String {
        self.say(name).replace("{}", &value.to_string())
    }

    /// Each one's group, name and text.
    pub fn all(&self) -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
        (self.texts.iter()).map(|(&(group, name), &text)| (group, name, text))
    }
}
