//! A malformed asset is refused, with its file, its line and the cause.

use crate::assets::Asset;
use crate::audio::orchestra::{INSTRUMENTS, Orchestra};
use crate::audio::sound;
use crate::audio::tune::Tune;

const TUNE: &str = "# A comment
metre 6/8
bar 60
part melody flute

phrase one
chords | C | G |
melody | C5 - D5 E5 - . | D5 |
play one one";

/// `text` with one thing changed, as the file `assets/test.txt`.
fn edited(text: &str, from: &str, to: &str) -> Asset<'static> {
    assert!(text.contains(from), "{from}");
    Asset {
        path: "assets/test.txt",
        text: text.replacen(from, to, 1).leak(),
    }
}

fn assert_refused<T>(result: Result<T, impl ToString>, line: usize, cause: &str) {
    let message = result.err().expect(cause).to_string();
    assert!(
        message.starts_with(&format!("assets/test.txt:{line}: ")),
        "{message}"
    );
    assert!(message.contains(cause), "{message}");
}

#[test]
fn a_malformed_tune_gives_its_line() {
    let orchestra = Orchestra::parse(&INSTRUMENTS).unwrap();
    assert_eq!(
        Tune::parse(&edited(TUNE, "", ""), &orchestra)
            .unwrap()
            .frames(),
        240
    );
    for (from, to, line, cause) in [
        ("6/8", "7/8", 2, "the metre must be"),
        ("60", "0", 3, "from 48 to 240, not `0`"),
        ("flute", "kazoo", 4, "no instrument called `kazoo`"),
        ("flute", "flute pan", 4, "`pan` needs a value"),
        ("flute", "flute loud 3", 4, "`loud` is unknown"),
        ("phrase one", "", 7, "must come after a `phrase` line"),
        ("| G |", "| Gx |", 7, "`Gx` is not a chord"),
        ("| C |", "| . C |", 7, "must start on a chord"),
        ("D5 E5", "H5 E5", 8, "`H5` is not a note"),
        ("D5 E5", "é5 E5", 8, "`é5` is not a note"),
        ("D5 E5", "D0 E5", 8, "from G1 to G9"),
        ("D5 E5", "E5", 8, "bar 1 has 5 cells"),
        ("E5 - .", "E5 . -", 8, "nothing to hold"),
        (
            "| D5 |",
            "| D5 | D5 |",
            8,
            "3 bars do not fill a phrase of 2",
        ),
        ("| D5 |", "| D5", 8, "ends with `|`"),
        ("melody |", "tune |", 8, "no part called `tune`"),
        ("play one", "play two", 9, "no phrase called `two`"),
        ("play one one", "play", 9, "names of phrases"),
        ("play one one", "#", 9, "ends with a `play` line"),
    ] {
        assert_refused(
            Tune::parse(&edited(TUNE, from, to), &orchestra),
            line,
            cause,
        );
    }
}

#[test]
fn a_malformed_instrument_gives_its_line() {
    let text = "wave soft 100 20\nnoise air 900\ninstrument pipe\nlayer soft attack 10";
    assert!(Orchestra::parse(&edited(text, "", "")).is_ok());
    for (from, to, line, cause) in [
        ("100 20", "100 -20", 1, "a harmonic must be"),
        ("100 20", "", 1, "1 to 16 harmonics"),
        ("air", "soft", 2, "already a wave or noise called `soft`"),
        ("900", "90000", 2, "from 100 to 7000"),
        ("instrument", "instrumint", 3, "not `instrumint`"),
        (
            "layer soft",
            "layer hard",
            4,
            "no wave or noise called `hard`",
        ),
        ("attack 10", "attack 0", 4, "attack must be a number from 2"),
        ("attack 10", "attack 5 attack 6", 4, "given twice"),
    ] {
        assert_refused(Orchestra::parse(&edited(text, from, to)), line, cause);
    }
}

#[test]
fn a_malformed_sound_gives_its_line() {
    let orchestra = Orchestra::parse(&INSTRUMENTS).unwrap();
    let text = "sound Drip loop 500\nnote bubble C5 at 10\nsound Drop\nnote bell 1";
    assert!(sound::parse(&edited(text, "", ""), &orchestra).is_ok());
    for (from, to, line, cause) in [
        ("500", "700", 1, "divides 3000 ms"),
        ("at 10", "at 600", 2, "after its loop has ended"),
        ("C5", "C", 2, "`C` is not a note"),
        ("Drop", "Drip", 3, "already a sound called `Drip`"),
        ("bell 1", "bell 1 at 2900", 4, "must end within 3000 ms"),
    ] {
        assert_refused(
            sound::parse(&edited(text, from, to), &orchestra),
            line,
            cause,
        );
    }
}
