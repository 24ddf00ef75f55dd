//! Turns a text file's bytes into text, however it was saved.

use deunicode::deunicode_char;
use yore::code_pages::CP1252;

const BYTE_ORDER_MARK: char = '\u{feff}';
pub(super) const FENCE: &str = "```";
/// DOS editors end a file with Ctrl-Z, and some copying tools pad it with zeros.
const PADDING: [char; 2] = ['\u{1a}', '\0'];

/// Decodes UTF-8, UTF-16, UTF-32 or Latin-1, drops byte order marks and makes every line end `\n`.
/// It never fails: a byte that is not UTF-8 is read as Latin-1. These are the cases that version 1
/// read, and the list is closed.
pub fn decode(bytes: &[u8]) -> String {
    let mut text = match bytes {
        [0xff, 0xfe, 0, 0, ..] => utf32(bytes, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, ..] => utf32(bytes, u32::from_be_bytes),
        [0xff, 0xfe, ..] | [1..=0xff, 0, 1..=0xff, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0xff, 0, 1..=0xff, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8_or_latin1(bytes),
    };
    text.truncate(text.trim_end_matches(PADDING).len());
    if text.contains(BYTE_ORDER_MARK) {
        text.retain(|character| character != BYTE_ORDER_MARK);
    }
    // The first is what converting a file to CRLF twice leaves.
    for end in ["\r\r\n", "\r\n", "\r"] {
        if text.contains('\r') {
            text = text.replace(end, "\n");
        }
    }
    drop_fences(&mut text, is_own_line);
    text
}

/// Whether what follows a fence is a wall or a heading, and not the name of a language.
fn is_own_line(text: &str) -> bool {
    let has_letters = text.contains(|it: char| it.is_alphabetic() && !"WwXx".contains(it));
    (text.len() > 2 && !has_letters) || text.starts_with("hedgebloom ")
}

/// Text that is copied from a forum or a manual may come between two lines of backticks. They are
/// emptied, not removed, so that the other lines keep their numbers.
pub(super) fn drop_fences(text: &mut String, is_spared: fn(&str) -> bool) {
    let start = text.len() - text.trim_start().len();
    let inside = text.trim_end().strip_suffix(FENCE);
    let opening = inside.and_then(|inside| inside.get(start..)?.split_once('\n'));
    if let (Some(inside), Some((opening, _))) = (inside, opening)
        && opening.strip_prefix(FENCE).is_some_and(|it| !is_spared(it))
    {
        let opening = start..start + opening.len();
        text.truncate(inside.len());
        text.replace_range(opening, "");
    }
}

/// Text from a file, made safe to show: control characters become `?`, and it is cut to `most`
/// characters.
pub fn printable(text: &str, most: usize) -> String {
    let mut characters = text.chars();
    let mut shown = String::with_capacity(text.len().min(most));
    shown.extend(characters.by_ref().take(most).map(visible));
    if characters.next().is_some() {
        shown.push_str("...");
    }
    shown
}

/// A full-width letter, digit, sign or space, as East Asian keyboards type them, in its usual form.
pub fn narrowed(character: char) -> char {
    let is_full_width = matches!(character, '\u{ff01}'..='\u{ff5e}' | '\u{3000}');
    let spelling = is_full_width.then(|| deunicode_char(character)?.chars().next());
    spelling.flatten().unwrap_or(character)
}

fn visible(character: char) -> char {
    match character {
        '\t' => ' ',
        // These reverse the direction of the text that follows them.
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '?',
        _ if character.is_control() => '?',
        _ => character,
    }
}

fn utf8_or_latin1(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| CP1252.decode_byte(byte)));
    }
    text
}

/// An odd last byte is dropped: it is a line end that a shell has added.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    String::from_utf16_lossy(&Vec::from_iter(units))
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let units = bytes.as_chunks().0.iter().map(|&quad| unit(quad));
    units
        .map(|unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}
