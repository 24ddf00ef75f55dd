//! JSON with `#`, `//`, `/* */` and `""" """` comments and trailing commas, where each value knows its place.

mod parse;
mod tokens;

use std::borrow::Cow;
use std::iter;

use super::problem::Fault;
use super::text::{narrowed, printable};
use parse::Node;
pub use tokens::skip_comments;
use tokens::{Token, plain_number, plain_string, token_at};

/// A text that is known to be well formed.
pub struct Document<'a> {
    text: &'a str,
    nodes: Vec<Node>,
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Fault> {
        let nodes = parse::outline(text)?;
        Ok(Self { text, nodes })
    }

    pub fn root(&self) -> Value<'_> {
        Value {
            document: self,
            index: 0,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Value<'a> {
    document: &'a Document<'a>,
    index: usize,
}

impl<'a> Value<'a> {
    /// Byte offset in the text.
    pub fn at(self) -> usize {
        self.document.nodes[self.index].at as usize
    }

    pub fn is_list(self) -> bool {
        self.starts_with(b'[')
    }

    pub fn is_object(self) -> bool {
        self.starts_with(b'{')
    }

    pub fn is_string(self) -> bool {
        self.starts_with(b'"')
    }

    /// The items of a list; nothing for any other value.
    pub fn items(self) -> impl Iterator<Item = Self> + Clone {
        self.children().take_while(move |_| self.is_list())
    }

    /// The keys and values of an object; nothing for any other value.
    pub fn entries(self) -> impl Iterator<Item = (Self, Self)> {
        let mut children = self.children().take_while(move |_| self.is_object());
        iter::from_fn(move || children.next().zip(children.next()))
    }

    /// The value of a key in any letter case; of a repeated one, the last.
    pub fn field(self, key: &str) -> Option<Self> {
        let is_it = |(found, _): &(Self, Self)| {
            found
                .string()
                .is_some_and(|it| it.eq_ignore_ascii_case(key))
        };
        self.entries().filter(is_it).last().map(|(_, value)| value)
    }

    pub fn is_null(self) -> bool {
        self.starts_with(b'n')
    }

    pub fn is_true(self) -> bool {
        self.starts_with(b't')
    }

    pub fn is_false(self) -> bool {
        self.starts_with(b'f')
    }

    pub fn string(self) -> Option<Cow<'a, str>> {
        // Most have no escape, and a megabyte of keys is searched several times.
        if let Some(text) = plain_string(self.document.text, self.at()) {
            return Some(text.into());
        } else if !self.is_string() {
            return None;
        }
        match self.token()?.0 {
            Token::String(text) => Some(text),
            _ => None,
        }
    }

    /// A number, with or without quotes.
    pub fn number(self) -> Option<f64> {
        let plain = plain_number(self.document.text, self.at());
        if let Some(whole) = plain.and_then(|digits| digits.parse::<u32>().ok()) {
            return Some(whole.into());
        }
        let number = match self.token()?.0 {
            Token::Number(digits) => match digits.strip_prefix("0x") {
                Some(digits) => u32::from_str_radix(digits, 16).ok()?.into(),
                None => digits.parse().ok()?,
            },
            Token::String(text) => {
                let text: String = text.trim().chars().map(narrowed).collect();
                text.parse().ok()?
            }
            _ => return None,
        };
        (!f64::is_nan(number)).then_some(number)
    }

    /// The value in a few words, for a message.
    pub fn described(self) -> String {
        match self.written() {
            "[" => "a list".into(),
            "{" => "an object".into(),
            written => printable(written, 40),
        }
    }

    /// The value's first token, as it stands in the file.
    fn written(self) -> &'a str {
        let end = self.token().map_or(self.at(), |(_, end)| end);
        &self.document.text[self.at()..end]
    }

    fn starts_with(self, byte: u8) -> bool {
        self.document.text.as_bytes()[self.at()] == byte
    }

    fn token(self) -> Option<(Token<'a>, usize)> {
        token_at(self.document.text, self.at()).ok().flatten()
    }

    fn children(self) -> impl Iterator<Item = Self> + Clone {
        let Self { document, index } = self;
        let end_of = |index: usize| document.nodes[index].end as usize;
        let inside = move |child: usize| (child < end_of(index)).then_some(child);
        iter::successors(inside(index + 1), move |&child| inside(end_of(child)))
            .map(move |index| Self { document, index })
    }
}
