//! Splits commented JSON into tokens, and says in plain words what cannot be one.

use jsonc_parser::errors::{ParseError, ParseErrorKind};
pub use jsonc_parser::tokens::Token;
use jsonc_parser::{ParseStringErrorKind, Scanner, ScannerOptions};

use crate::content::problem::Fault;
use crate::content::text::printable;

const UNCLOSED_STRING: &str = "this string has no closing quote on its line";

/// The offset of the first character from `at` on that is neither blank nor in a comment.
pub fn skip_comments(text: &str, at: usize) -> Result<usize, Fault> {
    match text.as_bytes()[at..] {
        [b',' | b'0'..=b'~', ..] | [b'"', b'#'..=b'~', ..] => Ok(at),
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

/// The token that starts at `at` and the offset of its end, or `None` at the end of the text.
pub fn token_at(text: &str, at: usize) -> Result<Option<(Token<'_>, usize)>, Fault> {
    // A megabyte can hold a million of these, and the scanner costs several times as much.
    let token = match text.as_bytes()[at..] {
        [b',', ..] => Token::Comma,
        [b':', ..] => Token::Colon,
        [b'[', ..] => Token::OpenBracket,
        [b']', ..] => Token::CloseBracket,
        [b'{', ..] => Token::OpenBrace,
        [b'}', ..] => Token::CloseBrace,
        [b'0'..=b'9', b',', ..] => Token::Number(&text[at..=at]),
        _ => return scan(text, at),
    };
    Ok(Some((token, at + 1)))
}

fn scan(text: &str, at: usize) -> Result<Option<(Token<'_>, usize)>, Fault> {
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
    format!("{word} needs double quotes round it: \"{word}\"")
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
        _ => format!("{first:?} has no meaning here"),
    };
    Fault::new(at, cause)
}
