//! Turns a text file's bytes into text, however it was saved.

/// What Windows-1252, which editors call "ANSI" or Latin-1, keeps at bytes 0x80 to 0x9F.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];
const BYTE_ORDER_MARK: char = '\u{feff}';
/// DOS editors end a file with Ctrl-Z, and some copying tools pad it with zeros.
const PADDING: [char; 2] = ['\u{1a}', '\0'];

/// Decodes UTF-8, UTF-16, UTF-32 or Latin-1, drops byte order marks and makes every line end `\n`.
/// It never fails: a byte that is not UTF-8 is read as Latin-1.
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
    if text.contains('\r') {
        text = with_line_feeds(&text);
    }
    drop_fences(&mut text);
    text
}

/// Text that is copied from a forum or a manual may come between two lines of backticks. They are
/// emptied, not removed, so that the other lines keep their numbers.
fn drop_fences(text: &mut String) {
    const FENCE: &str = "```";
    let start = text.len() - text.trim_start().len();
    let inside = text.trim_end().strip_suffix(FENCE);
    let opening = inside.and_then(|inside| inside.get(start..)?.split_once('\n'));
    if let (Some(inside), Some((opening, _))) = (inside, opening)
        && opening.starts_with(FENCE)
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
        text.extend(chunk.invalid().iter().map(|&byte| match byte {
            0x80..=0x9f => WINDOWS_1252[usize::from(byte - 0x80)],
            _ => char::from(byte),
        }));
    }
    text
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    char::decode_utf16(bytes.as_chunks().0.iter().map(|&pair| unit(pair)))
        .map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let units = bytes.as_chunks().0.iter().map(|&quad| unit(quad));
    units
        .map(|unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

fn with_line_feeds(text: &str) -> String {
    let mut converted = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(character) = rest.chars().next() {
        let (character, length) = match rest.as_bytes() {
            // A file that was converted to CRLF twice.
            [b'\r', b'\r', b'\n', ..] => ('\n', 3),
            [b'\r', b'\n', ..] => ('\n', 2),
            [b'\r', ..] => ('\n', 1),
            _ => (character, character.len_utf8()),
        };
        converted.push(character);
        rest = &rest[length..];
    }
    converted
}
