use super::*;
use crate::base::dice::Dice;
use crate::world::Rosette;
use crate::world::replay::Tally;

const WALK: &str = "hedgebloom replay 1
lives: 2
gardeners: player - - bot
seeds: 1 0 0 0

garden: Lane
edition: 1
season: autumn
seed: 00000000000000ff
butterfly: 3
law clock: 600
law gardener_speed: 384
starts: 1,1 1,1 1,1 7,1
map:
WWWWWWWWWW
WP--C>-,1W
WWWWWWWWWW
tile 5,1: Wicket 3 Soil 0
tile 8,1: Shed 1 Plaque 1
moves:
3- join=2 cheat=freeze+life 2RA,L/-,-,U cheat=- 60R
";

fn read(text: &str) -> Result<Replay, String> {
    let replay = load("a.hedge", text.as_bytes()).expect("it is a replay");
    replay.map_err(|problem| problem.to_string())
}

#[test]
fn a_replay_is_played_as_written_and_written_as_read() {
    let walk = WALK.replace("C>-", "C--");
    let replay = read(&walk).unwrap();
    assert_eq!(
        write(&replay),
        walk.replacen("lives", "# With cheats\nlives", 1)
    );
    let expected = Tally {
        rosettes: [Rosette::Unscathed].into_iter().collect(),
        finished: true,
        // Four tiles, a bell, and nine seconds left.
        score: 4 * 10 + 50 + 9 * 20,
        frames: 48,
        catches: 0,
        gardens_done: 1,
        cheated: true,
    };
    assert_eq!(replay.tally(), expected);
    let cut_short = read(&walk.replace("60R", "20R")).unwrap().tally();
    assert_eq!((cut_short.finished, cut_short.frames), (false, 25));
}

#[test]
fn a_replay_may_be_saved_or_typed_in_any_usual_way() {
    let wide = |text: &str| -> Vec<u8> {
        let units = [0xfeff].into_iter().chain(text.encode_utf16());
        units.flat_map(u16::to_le_bytes).collect()
    };
    let indented = WALK
        .replace('\n', "  \n\n\t")
        .replace("lives", "# A note\nLives ");
    let typed = WALK
        .replace("2RA", "2ra")
        .replace("Shed", "shed")
        .replace("-,1W", "- 1W");
    for bytes in [
        WALK.replace('\n', "\r\n").into_bytes(),
        format!("\u{feff}\n{WALK}").into_bytes(),
        wide(WALK),
        indented.into_bytes(),
        typed.into_bytes(),
        format!("# My best\nBeat this!\n```\n{WALK}```\nAda").into_bytes(),
        format!("Ada wrote:\n> {}\nNo!", WALK.replace('\n', "\n> ")).into_bytes(),
    ] {
        assert_eq!(load("a.hedge", &bytes).unwrap().ok(), read(WALK).ok());
    }
    assert!(load("a.hedge", b"WP-W").is_none());
}

#[test]
fn a_fault_is_named_with_its_line_and_column() {
    let crowd = format!("WP{}W\n", "1".repeat(13));
    for (from, to, message) in [
        ("replay 1", "replay 2", "1:19: this replay is from a newer"),
        (
            "lives: 2",
            "lives: 0",
            "2:8: this must be a whole number from 1",
        ),
        ("lives: 2", "lives 2", "2:1: this line needs a key"),
        ("lives:", "seed:", "2:1: a party has no such key"),
        ("- - bot", "bot", "3:12: this needs 4 values"),
        (
            "edition: 1",
            "edition: 9",
            "7:10: this edition is from a newer",
        ),
        ("autumn", "fall", "8:9: this must be one of: spring"),
        ("ff\n", "fg\n", "9:7: this must be up to 16 hex"),
        ("law clock", "law sundial", "11:1: there is no such law"),
        (
            "384",
            "70000",
            "12:21: this must be a whole number from 0 to 65535",
        ),
        ("7,1", "7,0", "6:9: the start at 7,0 is on no path"),
        (
            "WP--",
            "WP-",
            "16:1: this row has 9 tiles, and the first has 10",
        ),
        ("WP--", "WP-?", "16:4: '?' is no map character"),
        ("WP--", "WP-P", "16:4: a map has only one P"),
        ("WP--", "W---", "6:9: this garden needs"),
        ("tile 5,1", "tile 5,7", "18:6: this tile is outside"),
        ("60R", "60X", "21:49: a move is a number"),
        ("60R", "R", "21:49: a move is a number"),
        ("60R", "1R,R,R,R,R", "21:49: there are only 4 pads"),
        (
            "60R",
            "431000R 1000-",
            "21:57: a replay is at most 432000 frames",
        ),
        ("freeze", "fly", "21:17: this must be one of: invincible"),
        (
            "moves:",
            &format!("garden:\nmap:\n{crowd}moves:"),
            "20:8: a garden has at most 12 tools",
        ),
        (
            "moves:",
            &"garden:\nmap:\nP-\n".repeat(99),
            "314:1: a replay has at most 99",
        ),
    ] {
        let error = read(&WALK.replacen(from, to, 1)).unwrap_err();
        assert!(
            error.starts_with(&format!("a.hedge:{message}")),
            "{to:.20}: {error}"
        );
    }
    assert!(
        read("hedgebloom replay 1")
            .unwrap_err()
            .contains("cut short")
    );
}

#[test]
fn a_damaged_replay_is_refused_or_played_without_a_panic() {
    let (mut dice, mut played) = (Dice::new(1), 0);
    for _ in 0..3000 {
        let mut bytes = WALK.as_bytes().to_vec();
        for _ in 0..=dice.below(2) {
            let at = dice.below(bytes.len());
            bytes[at] = dice.pick(b"0123456789 \n:,/-=PWo<\xc3").unwrap();
        }
        if let Some(Ok(replay)) = load("a.hedge", &bytes) {
            assert_eq!(
                read(&write(&replay)).map(|it| it.tally()),
                Ok(replay.tally())
            );
            played += 1;
        }
    }
    assert!(played > 100, "{played}");
}
