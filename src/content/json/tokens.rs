//! Splits commented JSON into tokens, and says in plain words what cannot be one.

use jsonc_parser::errors::{ParseError, ParseErrorKind};
pub use jsonc_parser::tokens::Token;
use jsonc_parser::{ParseStringErrorKind, Scanner, ScannerOptions};

use crate::content::problem::Fault;
use crate::content::text::{narrowed, printable};

const UNCLOSED_STRING: &str = "this string has no closing quote on its line";

/// The offset of the first character from `at` on that is neither blank nor in a comment.
pub fn skip_comments(text: &str, at: usize) -> Result<usize, Fault> {
    match text.as_bytes()[at..] {
        [b',' | b'0'..=b'~', ..] | [b'"', b'#'..=b'~', ..] | [b'"', b'"', b',' | b':', ..] => {
            Ok(at)
        }
        _ => skip_each_comment(text, at),
    }
}

fn skip_each_comment(text: &str, at: usize) -> Result<usize, Fault> {
    let mut rest = &text[at..];
    loop {
        rest = rest.trim_start();
        let at = text.len() - rest.len();
        rest = match rest.as_bytes() {
            [b'#', ..] | [b'/', b'/', ..] => rest.split_once('\n').unwrap_or_default().1,
            [b'/', b'*', ..] => match rest[2..].split_once("*/") {
                Some((_, after)) => after,
                None => return Err(Fault::new(at, "this comment is never closed with */")),
            },
            // Python's programmers write these.
            [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => match rest[3..]
                .split_once(&rest[..3])
            {
                Some((_, after)) => after,
                None => return Err(Fault::new(at, "this triple-quoted comment is never closed")),
            },
            _ => return Ok(at),
        };
    }
}

/// What the grammar needs to know of a token.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A bracket, a comma or a colon.
    Sign(u8),
    String,
    Number,
    /// `true`, `false` or `null`.
    Constant,
    Word,
    /// Of the text.
    End,
}

/// The kind of token that starts at `at`, and the offset of its end. A megabyte can hold a million
/// of them, so the plain ones are spared the scanner, which costs ten times as much.
pub fn kind_at(text: &str, at: usize) -> Result<(Kind, usize), Fault> {
    let plain = match text.as_bytes()[at..] {
        [sign @ (b',' | b':' | b'[' | b']' | b'{' | b'}'), ..] => Some((Kind::Sign(sign), 1)),
        [b'"', ..] => plain_string(text, at).map(|it| (Kind::String, it.len() + 2)),
        _ => plain_number(text, at).map(|it| (Kind::Number, it.len())),
    };
    match plain {
        Some((kind, length)) => Ok((kind, at + length)),
        None => scanned_kind(text, at),
    }
}

fn scanned_kind(text: &str, at: usize) -> Result<(Kind, usize), Fault> {
    Ok(match token_at(text, at)? {
        Some((Token::String(_), end)) => (Kind::String, end),
        Some((Token::Number(_), end)) => (Kind::Number, end),
        Some((Token::Boolean(_) | Token::Null, end)) => (Kind::Constant, end),
        Some((_, end)) => (Kind::Word, end),
        None => (Kind::End, at),
    })
}

/// What is inside the quotes that start at `at`, if it has no escape or control character.
pub fn plain_string(text: &str, at: usize) -> Option<&str> {
    let rest = text[at..].strip_prefix('"')?;
    let end = (rest.bytes()).position(|byte| matches!(byte, b'"' | b'\\' | ..b' '))?;
    (rest.as_bytes()[end] == b'"').then(|| &rest[..end])
}

/// The digits that start at `at`, if they are a whole number in a list.
pub fn plain_number(text: &str, at: usize) -> Option<&str> {
    let rest = &text.as_bytes()[at..];
    let length = rest.iter().position(|byte| !byte.is_ascii_digit())?;
    let is_whole = length == 1 || (length > 1 && rest[0] != b'0');
    (is_whole && matches!(rest[length], b',' | b']')).then(|| &text[at..at + length])
}

/// The token that starts at `at` and the offset of its end, or `None` at the end of the text.
pub fn token_at(text: &str, at: usize) -> Result<Option<(Token<'_>, usize)>, Fault> {
    let options = ScannerOptions {
        allow_single_quoted_strings: false,
        allow_extended_string_escapes: false,
        ..ScannerOptions::default()
    };
    let rest = &text[at..];
    let mut scanner = Scanner::new(rest, &options);
    let token = scanner.scan().map_err(|error| explain(&error, rest, at))?;
    let (written, after) = rest.split_at(scanner.token_end());
    match token {
        Some(Token::String(_)) if written.contains('\n') => Err(Fault::new(at, UNCLOSED_STRING)),
        Some(Token::Number(_)) if after.starts_with(|next: char| next.is_ascii_digit()) => {
            Err(Fault::new(at, "a number cannot start with 0"))
        }
        Some(Token::Number(_))
            if after.starts_with(|next: char| next.is_alphabetic() || next == '%') =>
        {
            Err(Fault::new(
                at + written.len(),
                "write the number alone, with no unit after it",
            ))
        }
        token => Ok(token.map(|token| (token, at + written.len()))),
    }
}

/// The cause to give for a word without quotes.
pub fn unquoted(rest: &str) -> String {
    let ends_word = |next: char| !next.is_alphanumeric() && !"_-.".contains(next);
    let word = printable(rest.split(ends_word).next().unwrap_or_default(), 40);
    full_width(&word).unwrap_or_else(|| format!("{word} needs double quotes round it: \"{word}\""))
}

fn full_width(written: &str) -> Option<String> {
    let wide = written.chars().find(|&it| narrowed(it) != it)?;
    let plain = narrowed(wide);
    Some(format!(
        "{wide} is a full-width character: write {plain} in its place"
    ))
}

fn explain(error: &ParseError, rest: &str, at: usize) -> Fault {
    let first = rest.chars().next().unwrap_or_default();
    let cause = match error.kind() {
        ParseErrorKind::String(ParseStringErrorKind::UnterminatedStringLiteral) => {
            UNCLOSED_STRING.into()
        }
        ParseErrorKind::String(_) => {
            let cause = r"this backslash starts no valid escape: write \\ or / in its place";
            return Fault::new(at + error.range().start, cause);
        }
        _ if "'‘’“”„«»".contains(first) => {
            format!("{first} is not a straight double quote: write \" in its place")
        }
        _ if first == '=' => "write : in place of =".into(),
        _ if first.is_ascii_digit() || "+-.".contains(first) => {
            "this number is not complete".into()
        }
        _ if first.is_alphabetic() => unquoted(rest),
        _ => full_width(&first.to_string())
            .unwrap_or_else(|| format!("{first:?} has no meaning here")),
    };
    Fault::new(at, cause)
}
