//! A seed packet's number as content: `packet 20261225`, or a link that ends in `#packet=20261225`.

use super::problem::Fault;
use super::{Content, Kind, mazes};
use crate::game::modes::packet::{COUNT, DIGITS};

const WORD: &str = "packet";

/// What stands for the number, if the text is a message with a link to a packet or one line that
/// names one. In a `.hedge` file, which is never a config, the number may stand alone.
pub(super) fn find<'a>(file_name: &str, text: &'a str) -> Option<&'a str> {
    if let Some((_, tail)) = text.split_once("#packet=")
        && !text.contains('{')
        && !mazes::is_drawn_in(text)
    {
        return tail.split(|it: char| !it.is_alphanumeric()).next();
    }
    let line = Some(text.trim()).filter(|line| !line.contains(['\n', '{']))?;
    let tail = line.rsplit('#').next()?.trim_start_matches("seed ");
    let is_named = tail
        .get(..WORD.len())
        .is_some_and(|it| it.eq_ignore_ascii_case(WORD));
    if is_named {
        let number = &tail[WORD.len()..];
        return Some(number.trim_start_matches([' ', '=', ':']));
    }
    let is_bare = !tail.is_empty() && tail.bytes().all(|byte| byte.is_ascii_digit());
    (is_bare && file_name.to_ascii_lowercase().ends_with(".hedge")).then_some(tail)
}

/// The game that `base` gives, which opens on this packet.
pub(super) fn as_content(digits: &str, base: impl FnOnce() -> Content) -> Result<Content, Fault> {
    let number = digits.parse().ok().filter(|&number| number < COUNT);
    let cause =
        format!("a seed packet is a number of up to {DIGITS} digits, as in `packet 20261225`");
    let number = number.ok_or_else(|| Fault::new(0, cause))?;
    let mut content = base();
    content.rules.set_packet(number);
    content.kind = Kind::Packet;
    Ok(content)
}

#[cfg(test)]
mod tests {
    use crate::content::load;

    #[test]
    fn a_packet_is_named_by_a_line_a_link_or_a_bare_number() {
        for text in [
            "packet 42",
            "\u{feff} Packet: 00000042\r\n",
            "#packet=42",
            "https://localhost/game/#packet=42",
            "Try this one\n(https://localhost/#packet=42). Today!",
            "seed packet 42",
            "42",
            "#42",
        ] {
            let content = load("a.hedge", text.as_bytes()).unwrap();
            assert_eq!(content.rules.packet(), Some(42), "{text}");
        }
        for text in ["packet", "#packet=123456789", "packet -1", "packet 4x"] {
            let problem = load("a.hedge", text.as_bytes()).unwrap_err();
            assert!(
                problem.cause.contains("up to 8 digits"),
                "{text}: {problem}"
            );
        }
    }

    #[test]
    fn a_map_or_a_config_that_speaks_of_a_packet_is_none() {
        for text in [
            "Packet 4\nWWWW\nWP-W\nWWWW",
            "; see #packet=4\n#####\n#P..#\n#####",
            "{\"lives\": 2} #packet=4",
        ] {
            assert_eq!(
                load("a.hedge", text.as_bytes()).unwrap().rules.packet(),
                None
            );
        }
    }
}
