//! A few words, in a fixed number of bytes.

use bytemuck::{Pod, Zeroable};

/// UTF-8, padded with zeros. It ends at the first byte that could not be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Label<const ROOM: usize>([u8; ROOM]);

impl<const ROOM: usize> Label<ROOM> {
    /// As much of `text` as there is room for.
    pub fn new(text: &str) -> Self {
        let mut label = Self([0; ROOM]);
        _ = text.chars().all(|letter| label.push(letter));
        label.trim();
        label
    }

    pub fn as_str(&self) -> &str {
        let text = self.0.utf8_chunks().next().map_or("", |it| it.valid());
        text.split(char::is_control).next().unwrap_or_default()
    }

    /// Tells whether there was room.
    pub fn push(&mut self, letter: char) -> bool {
        let used = self.as_str().len();
        let fits = used + letter.len_utf8() <= ROOM;
        if fits {
            self.0[used..].fill(0);
            letter.encode_utf8(&mut self.0[used..]);
        }
        fits
    }

    pub fn pop(&mut self) {
        let last = self.as_str().char_indices().last().map_or(0, |it| it.0);
        self.0[last..].fill(0);
    }

    pub fn trim(&mut self) {
        let end = self.as_str().trim_end().len();
        self.0[end..].fill(0);
    }
}
