//! A file gives the same content however it was saved.

use crate::base::dice::Dice;
use crate::content::text::decode;
use crate::content::{built_in, load};

const PACK: &str = r#"# Réglages
{
  "highscore_filename": "été 1.json", /* à garder */
  "lives": 5, // très bien
  "levels": [
    {"width": 9, "height": 8},
    {"map": [
      "Café",
      "WWWWW",
      " -P- ",
      "WWWWW"
    ]},
    {"walls": [[9, 3], [12, 6]]},
  ],
}"#;

const MAP: &str = "Côté cour\n  WWWWW\nWWW-C-WWW\n  --W-P  \nWWW---WWW\nW1 T-WW\nWWWWWW";

/// The text as one of many editors might save it.
fn saved(text: &str, dice: &mut Dice) -> Vec<u8> {
    let mut pick = |choices: &[&'static str]| dice.pick(choices).unwrap();
    let mut edited = pick(&["", "\n", " \n\t\n\n"]).to_owned();
    let indent = pick(&["", "", "    "]);
    for line in text.lines() {
        edited.extend([
            indent,
            line.trim_end(),
            pick(&["", " ", "\t\t\t", "            "]),
            "\n",
        ]);
    }
    edited.pop();
    edited += pick(&["", "\n", "\n\n  \n", "\n\u{1a}"]);
    let edited = edited.replace('\n', pick(&["\n", "\r\n", "\r", "\r\r\n"]));
    let marked = format!("{}{edited}", pick(&["", "\u{feff}"]));
    match dice.below(6) {
        0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        2 => format!("\u{feff}{edited}")
            .chars()
            .flat_map(|it| u32::from(it).to_le_bytes())
            .collect(),
        3 => edited.chars().map(|it| u8::try_from(it).unwrap()).collect(),
        _ => marked.into_bytes(),
    }
}

/// Changes the case of letters at random, but not in the lines that hold a name.
fn recased(text: &str, dice: &mut Dice) -> String {
    let mut result = String::new();
    for (index, line) in text.lines().enumerate() {
        let is_name = index == 0 || !line.is_ascii();
        let recase = |it: char| match dice.below(3) {
            0 if !is_name => it.to_ascii_lowercase(),
            1 if !is_name => it.to_ascii_uppercase(),
            _ => it,
        };
        result.extend(line.chars().map(recase).chain(['\n']));
    }
    result
}

#[test]
fn a_valid_file_saved_in_any_way_gives_the_same_content() {
    let shipped = built_in::GARDENS.map(|file| ("garden.txt", file.text.to_owned()));
    let own = [("pack.jsonc", PACK.to_owned()), ("map.txt", MAP.to_owned())];
    let mut dice = Dice::new(1);
    for (name, text) in own.iter().chain(&shipped) {
        let expected = load(name, text.as_bytes()).unwrap();
        assert_eq!(expected.warnings, []);
        for _ in 0..40 {
            let bytes = saved(&recased(text, &mut dice), &mut dice);
            let name = dice
                .pick(&[*name, &name.to_uppercase(), "my file é.Hedge"])
                .unwrap()
                .to_owned();
            let mut content = load(&name, &bytes);
            // A pack is called after its file.
            if let Ok(content) = &mut content {
                (content.drawings.pack.name).clone_from(&expected.drawings.pack.name);
            }
            assert!(
                content.as_ref() == Ok(&expected),
                "{:?} in {:?}",
                content.err(),
                decode(&bytes)
            );
        }
    }
}

#[test]
fn a_maze_of_any_format_saved_in_any_way_gives_the_same_gardens() {
    let mut dice = Dice::new(2);
    for (name, text) in super::MAZES {
        let expected = load(name, text.as_bytes()).unwrap().drawings;
        assert!(expected.map.is_some() || expected.levels.len() == 2);
        for _ in 0..100 {
            let bytes = saved(text, &mut dice);
            let drawings = load(name, &bytes).map(|content| content.drawings);
            assert!(
                drawings.as_ref() == Ok(&expected),
                "{:?} in {:?}",
                drawings.err(),
                decode(&bytes)
            );
        }
    }
}

#[test]
fn a_fault_keeps_its_line_and_column_in_any_encoding_and_with_any_line_end() {
    let text = "# é\n{\"é\": 1,\n \"é\" 2}";
    for end in ["\n", "\r\n", "\r"] {
        let text = text.replace('\n', end);
        let latin1: Vec<_> = text.chars().map(|it| it as u8).collect();
        let utf16: Vec<_> = format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        for bytes in [text.as_bytes(), &latin1, &utf16] {
            let problem = load("a.json", bytes).map(|_| ()).unwrap_err();
            assert_eq!((problem.line, problem.column), (3, 5));
        }
    }
}

#[test]
fn a_file_that_was_copied_with_its_markdown_fence_is_read_without_it() {
    for text in [PACK, MAP] {
        let fenced = format!("\n```text\n{text}\n```\n");
        assert!(load("a.hedge", fenced.as_bytes()) == load("a.hedge", text.as_bytes()));
    }
    assert_eq!(decode(b"```json\n[]\n```"), "\n[]\n");
    assert_eq!(decode(b" ```"), " ```");
}

#[test]
fn stray_latin_1_bytes_do_not_spoil_the_utf_8_around_them() {
    assert_eq!(decode(b"\xc3\xa9 \xe9 \x80 \x9c"), "é é € œ");
}

#[test]
fn broken_utf_16_is_read_as_far_as_it_goes() {
    assert_eq!(decode(b"\xff\xfeP\0\x00\xd8-\0x"), "P\u{fffd}-");
}
