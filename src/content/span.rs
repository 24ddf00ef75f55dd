//! The words of a `.hedge` file, each with its place for a message to point at.

use super::problem::Fault;

/// A piece of the text, and where it begins.
#[derive(Clone, Copy)]
pub struct Span<'a> {
    pub at: usize,
    pub text: &'a str,
}

impl<'a> Span<'a> {
    /// `part` is a slice of this span.
    pub fn narrowed(self, part: &'a str) -> Self {
        let part = part.trim();
        Self {
            at: self.at + (part.as_ptr().addr() - self.text.as_ptr().addr()),
            text: part,
        }
    }

    pub fn words(self) -> impl Iterator<Item = Self> {
        self.text
            .split_whitespace()
            .map(move |it| self.narrowed(it))
    }

    pub fn fault(self, cause: impl Into<String>) -> Fault {
        Fault::new(self.at, cause)
    }

    pub fn number(self, least: u32, most: u32) -> Result<u32, Fault> {
        let number = self.text.parse().ok();
        number
            .filter(|number| (least..=most).contains(number))
            .ok_or_else(|| {
                self.fault(format!(
                    "this must be a whole number from {least} to {most}"
                ))
            })
    }

    /// Its place among `words`, in any letter case.
    pub fn choice(self, words: &[&str]) -> Result<usize, Fault> {
        let place = words
            .iter()
            .position(|it| it.eq_ignore_ascii_case(self.text));
        place.ok_or_else(|| self.fault(format!("this must be one of: {}", words.join(", "))))
    }

    /// Exactly `N` words.
    pub fn split<const N: usize>(self) -> Result<[Self; N], Fault> {
        let words: Vec<_> = self.words().take(N + 1).collect();
        (words.try_into())
            .map_err(|_| self.fault(format!("this needs {N} values, parted by spaces")))
    }
}
