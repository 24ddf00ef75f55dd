//! What the three sound formats share: lines, words, `key value` settings and faults.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::time::{Ticks, ticks_from_millis};
use crate::assets::{Asset, AssetError};

/// The result of reading a line; the error is the cause, in words.
pub type Parsed<T> = Result<T, String>;

impl Asset<'_> {
    /// Calls `read` with the first word and the rest of each line that says something.
    pub fn read_lines(
        &self,
        read: &mut dyn FnMut(&str, &str) -> Parsed<()>,
    ) -> Result<(), AssetError> {
        for (index, line) in self.text.lines().enumerate() {
            // Comments take a whole line, since `#` is also the sharp sign.
            let line = line.trim_ascii();
            if !line.is_empty() && !line.starts_with('#') {
                let (word, rest) = first_word(line);
                read(word, rest).map_err(|cause| self.fault(index + 1, cause))?;
            }
        }
        Ok(())
    }

    /// A fault of omission, which shows only once the whole file is read.
    pub fn fault_at_end(&self, cause: String) -> AssetError {
        self.fault(self.text.lines().count(), cause)
    }

    fn fault(&self, line: usize, cause: String) -> AssetError {
        AssetError {
            file: self.path,
            line,
            cause,
        }
    }
}

pub fn first_word(text: &str) -> (&str, &str) {
    let end = text.bytes().position(|byte| byte.is_ascii_whitespace());
    let (word, rest) = text.split_at(end.unwrap_or(text.len()));
    (word, rest.trim_ascii_start())
}

pub fn number(what: &str, word: &str, range: RangeInclusive<i32>) -> Parsed<i32> {
    word.parse()
        .ok()
        .filter(|value| range.contains(value))
        .ok_or_else(|| {
            let (least, most) = range.into_inner();
            format!("{what} must be a number from {least} to {most}, not `{word}`")
        })
}

const USUAL_NAMES: usize = 32;

/// Things that later lines call by name.
pub struct Named<T> {
    what: &'static str,
    entries: Vec<(String, T)>,
}

impl<T> Named<T> {
    pub fn new(what: &'static str) -> Self {
        Self {
            what,
            entries: Vec::with_capacity(USUAL_NAMES),
        }
    }

    pub fn add(&mut self, name: &str, value: T) -> Parsed<()> {
        if name.is_empty() {
            return Err(format!("this {} needs a name", self.what));
        }
        if self.entries.iter().any(|entry| entry.0 == name) {
            return Err(format!("there is already a {} called `{name}`", self.what));
        }
        self.entries.push((name.into(), value));
        Ok(())
    }

    pub fn find(&self, name: &str) -> Parsed<usize> {
        let index = self.entries.iter().position(|entry| entry.0 == name);
        index.ok_or_else(|| format!("there is no {} called `{name}`", self.what))
    }

    /// The one that the current line belongs to.
    pub fn latest(&mut self) -> Parsed<&mut T> {
        let entry = self.entries.last_mut().map(|entry| &mut entry.1);
        entry.ok_or_else(|| format!("this line must come after a `{}` line", self.what))
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.entries.iter().map(|entry| &entry.1)
    }
}

impl<T> std::ops::Index<usize> for Named<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        &self.entries[index].1
    }
}

/// The `key value` pairs that end a line. Each is taken once; [`Self::finish`] refuses the rest.
pub struct Pairs<'a>(ArrayVec<(&'a str, &'a str), 12>);

impl<'a> Pairs<'a> {
    pub fn parse(text: &'a str) -> Parsed<Self> {
        let mut pairs = ArrayVec::new();
        let mut words = text.split_ascii_whitespace();
        while let Some(key) = words.next() {
            let value = words
                .next()
                .ok_or_else(|| format!("`{key}` needs a value"))?;
            pairs
                .try_push((key, value))
                .map_err(|_| "too many settings")?;
        }
        Ok(Self(pairs))
    }

    pub fn word(&mut self, key: &str) -> Option<&'a str> {
        let index = self.0.iter().position(|pair| pair.0 == key)?;
        Some(self.0.swap_remove(index).1)
    }

    pub fn number(&mut self, key: &str, range: RangeInclusive<i32>, default: i32) -> Parsed<i32> {
        self.word(key)
            .map_or(Ok(default), |word| number(key, word, range))
    }

    /// A setting in milliseconds, no shorter than `least`.
    pub fn time(&mut self, key: &str, least: i32, default: i32) -> Parsed<Ticks> {
        self.number(key, least..=4000, default)
            .map(ticks_from_millis)
    }

    pub fn finish(self) -> Parsed<()> {
        match self.0.first() {
            Some((key, _)) => Err(format!("`{key}` is unknown here, or given twice")),
            None => Ok(()),
        }
    }
}
