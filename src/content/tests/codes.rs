//! Share codes, as they are made and as they arrive.

use super::{assert_says, only_warning};
use crate::content::{built_in, load};
use crate::game::header::Header;
use crate::game::shed::Design;
use crate::game::{Drawing, share};

const RACE: &str = "hedgebloom garden 1\nname: Mill <b>Race</b> {} %s\nauthor: Zoë\nhint: map: one way\n\
    look: orchard\nclock: 90\nspeed: 6\ntool speed: 3.25\nswift: 12.35\nbountiful: 400\nto beat: 961\nmap:\n\
    WWWWWWWWWWW\nW-rrrrrrr-W\nW-WWWWWWW-W\nWP---~=---W\nWBWWWWWWW1W\nWWWWWWWWWWW\n";

fn garden(text: &str) -> Result<Drawing, String> {
    let content = load("message.txt", text.as_bytes()).map_err(|error| error.cause)?;
    content.drawings.map.ok_or_else(|| "no garden".into())
}

fn wrapped(code: &str, width: usize, between: &str) -> String {
    let lines = code.as_bytes().chunks(width).map(String::from_utf8_lossy);
    lines.collect::<Vec<_>>().join(between)
}

#[test]
fn a_code_gives_its_garden_however_it_was_carried() {
    let race = garden(RACE).unwrap();
    let code = share::encode(&race);
    for text in [
        code.clone(),
        format!("[12:03] Tansy: try this HB thing! {code} and tell me\n"),
        format!("https://example.org/play/?from=chat#{code}"),
        format!("[my garden](https://example.org/%23{code})."),
        format!("```\n{}\n```", wrapped(&code, 40, "\r\n")),
        format!("> {}", wrapped(&code, 7, "-\n> ")),
        format!("https://example.org/#{}", wrapped(&code, 30, "%0A%20")),
        format!("<p>{}</p>", wrapped(&code, 30, "<br/>&shy;")),
        format!("[12:03] Tansy: {}", wrapped(&code, 60, "\n[12:04] Tansy: ")),
        wrapped(&code, 60, "\nTansy - Today at 12:04\n"),
        format!("{}\nsorry, all of it:\n{code}", &code[..50]),
        wrapped(&code, 1, "\u{200b}"),
        format!("\"{}\"", code.replace('-', "–")),
    ] {
        assert_eq!(garden(&text).as_ref(), Ok(&race), "{text}");
    }
}

#[test]
fn a_second_code_is_said_to_be_passed_over() {
    let code = share::encode(&garden(RACE).unwrap());
    let other = share::encode(&garden("WP-W").unwrap());
    let text = format!("[{code}](https://example.org/#{code})\n{other}");
    let content = load("a.txt", text.as_bytes()).unwrap();
    assert_says(only_warning(&content), (2, 1), &["several share codes"]);
}

#[test]
fn a_cut_or_mistyped_code_is_refused_with_the_cause() {
    let code = share::encode(&garden(RACE).unwrap());
    let refusal = |text: &str| garden(text).expect_err(text);
    for at in "HB1-0000-".len()..code.len() {
        assert!(refusal(&code[..at]).contains("cut short"));
        for wrong in ["0", if &code[at..=at] == "x" { "y" } else { "x" }] {
            let mut code = code.clone();
            code.replace_range(at..=at, wrong);
            assert!(refusal(&code).contains("fails its check"));
        }
    }
    for at in 0.."HB1-0000-".len() {
        for wrong in ["0", "x"]
            .into_iter()
            .filter(|it| !["-", it].contains(&&code[at..=at]))
        {
            let mut code = code.clone();
            code.replace_range(at..=at, wrong);
            assert!(refusal(&code).contains("share code"), "{code}");
        }
        assert!(refusal(&code[at + 1..]).contains("beginning of this share code"));
    }
    assert!(refusal("HB1-0").contains("cut"));
    assert!(refusal(&code.replacen("HB1", "HB2", 1)).contains("newer"));
    assert!(refusal(&share::seal(&vec![b'W'; 1 << 20])).contains("more than any garden"));
    assert!(refusal(&share::seal(b"tulips")).contains("no garden"));
}

#[test]
fn a_code_passes_the_checks_that_a_file_does() {
    let mut race = garden(RACE).unwrap();
    race.name = "one\u{1b}[2J\nmap:\u{202e}".into();
    assert_eq!(garden(&share::encode(&race)).unwrap().name, "one [2J map:?");
    race.header.as_mut().unwrap().tool_speed.0 = 0;
    assert!(
        garden(&share::encode(&race))
            .unwrap_err()
            .contains("from 1 to 20")
    );
}

#[test]
fn a_map_or_a_config_that_mentions_a_code_is_itself() {
    let map = garden("HB12345\n\nWWWW\nWP-W\nWWWW\n").unwrap();
    assert_eq!(map.name, "HB12345");
    let config = load("a.json", br#"{"highscore_filename": "HB12345.json"}"#).unwrap();
    assert_eq!(config.highscore_filename, "HB12345.json");
}

#[test]
fn every_garden_of_the_estate_has_a_short_code() {
    let estate = built_in().drawings.estate;
    assert_eq!(estate.len(), 60);
    for drawing in estate {
        let header = Header {
            to_beat: 99_999,
            ..drawing.full_header()
        };
        let code = share::encode(&Drawing {
            header: Some(header),
            ..drawing.clone()
        });
        assert!(code.len() <= 600, "{}: {}", drawing.name, code.len());
        let is_safe = |it: char| it.is_ascii_alphanumeric() || it == '-';
        assert!(code.chars().all(is_safe));
        let read = crate::content::code::read(&code, 0).expect(&drawing.name);
        assert_eq!(read.identity(), drawing.identity());
        println!("{} characters: {}", code.len(), drawing.name);
        let copy = Design::copy_of(&drawing, "").expect("it fits the Shed");
        assert!(
            copy.is_playable.get() && copy.identity() == drawing.identity(),
            "{}",
            drawing.name
        );
    }
}
