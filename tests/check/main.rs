//! Runs `hedgebloom-check` as a level author would.

mod oversized;
mod packs;
mod replays;

use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs;
use std::io::Cursor;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_hedgebloom-check");
const POND: &str = "Pond\nWWWWWWWWW\nW1T----CW\nWWW-W-W-W\n-P-------\nWWWWWWWWW\n";
const PACK: &str = r#"{"lives": 5, "emblem": "42", "tool_speed": 4.6, "levels": [
    {"width": 9, "height": 7, "soil": 0},
    {"map": ["Porch", "WWWWW", "WP--W", "WWWWW"], "level_max_time": 30}]}"#;

struct Folder(TempDir);

#[derive(Debug)]
struct Outcome {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        for (name, text) in files {
            folder.write(name, text.as_bytes());
        }
        folder
    }

    fn write(&self, name: impl AsRef<OsStr>, bytes: &[u8]) {
        fs::write(self.0.path().join(name.as_ref()), bytes).unwrap();
    }

    fn run(&self, command: &mut Command) -> Outcome {
        let output = command.current_dir(self.0.path()).output().unwrap();
        Outcome {
            status: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    fn check(&self, arguments: &str) -> Outcome {
        self.run(Command::new(PROGRAM).args(arguments.split_whitespace()))
    }

    /// A picture's width, height and number of colours.
    fn picture(&self, name: &str) -> (u32, u32, usize) {
        let file = Cursor::new(fs::read(self.0.path().join(name)).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        (
            frame.width,
            frame.height,
            pixels.chunks(3).collect::<HashSet<_>>().len(),
        )
    }
}

impl Outcome {
    fn reports(&self) -> Vec<Value> {
        let parsed = self.out.lines().map(serde_json::from_str);
        parsed.collect::<Result<_, _>>().unwrap()
    }

    #[track_caller]
    fn assert(&self, status: i32, out: &str, err: &str) {
        assert!(
            self.status == Some(status) && self.out.contains(out) && self.err.contains(err),
            "{self:#?}"
        );
    }
}

#[test]
fn a_good_map_is_summed_up() {
    let outcome = Folder::with(&[("pond.txt", POND)]).check("pond.txt");
    let summary = "pond.txt: the map \"Pond\", for My garden
  9x5 tiles: 15 of soil, 1 bell, 1 blossom ring, 1 burrow pair, 1 gate
  start at row 4, column 2; Mower; a quick route takes ";
    outcome.assert(0, summary, "");
    assert_eq!(outcome.err, "");
}

#[test]
fn a_pack_is_summed_up_level_by_level() {
    let outcome = Folder::with(&[("pack.hedge", PACK)]).check("pack.hedge");
    for line in [
        "pack.hedge: a config with 2 levels\n  edition 1, lives 5, emblem \"42\"",
        "level 1: 9x7 cells, seed 42, soil everywhere, tools 4, tool_speed 4.6, level_max_time automatic",
        "level 2: \"Porch\", tool_speed 4.77, level_max_time 30\n    5x3 tiles: 2 of soil",
    ] {
        outcome.assert(0, line, "");
    }
}

#[test]
fn a_seed_packet_is_summed_up_as_its_own_three_gardens() {
    let folder = Folder::with(&[("a.hedge", "packet 7")]);
    folder.check("a.hedge").assert(0, "seed packet 7", "");
    let reports = folder.check("--json a.hedge").reports();
    assert_eq!(reports[0]["gardens"].as_array().unwrap().len(), 3);
}

#[test]
fn a_warning_quotes_its_line_and_still_exits_0() {
    let outcome = Folder::with(&[("a.json", "{\n  \"lives\": 200\n}")]).check("a.json");
    let message = "a.json:2:12: warning: \"lives\" must be from 1 to 99, not 200; 99 is used
      2 |   \"lives\": 200
        |            ^
";
    outcome.assert(0, "lives 99", message);
}

#[test]
fn an_error_quotes_its_line_exits_1_and_draws_nothing() {
    let folder = Folder::with(&[("a.txt", "WWWWWW\nWP-W-W\nWWWWWW")]);
    let outcome = folder.check("a.txt --preview a.png");
    outcome.assert(
        1,
        "",
        "a.txt:2:5: error: the player cannot reach the soil at row 2, column 5",
    );
    outcome.assert(1, "", "      2 | WP-W-W\n        |     ^\n");
    assert_eq!(
        (
            outcome.out.as_str(),
            fs::read_dir(folder.0.path()).unwrap().count()
        ),
        ("", 1)
    );
}

#[test]
fn every_file_is_checked_even_after_one_fails() {
    let outcome = Folder::with(&[("pond.txt", POND)]).check("missing.txt . pond.txt");
    outcome.assert(1, "Pond", "missing.txt: error: cannot read it");
    outcome.assert(1, "Pond", ".: error: cannot read it");
}

#[test]
fn a_score_list_is_listed_and_told_where_it_belongs() {
    let scores = r#"[{"name": "Ada", "score": 1110}, {"name": "Bo"}]"#;
    let outcome = Folder::with(&[("best.json", scores)]).check("best.json");
    outcome.assert(1, "1110 Ada", "put it beside your config");
    outcome.assert(1, "1 skipped", "");
}

#[test]
fn json_is_one_line_a_file_whether_it_loads_or_not() {
    let folder = Folder::with(&[
        ("pond.txt", POND),
        ("pack.json", &PACK.replace(": 5,", ": 500,")),
        ("walled.txt", "WWWWWW\nWP-W-W\nWWWWWW"),
        ("best.json", r#"[{"name": "Ada", "score": 900}]"#),
    ]);
    let outcome = folder.check("--json pond.txt pack.json walled.txt best.json gone.txt");
    assert_eq!((outcome.status, outcome.err.as_str()), (Some(1), ""));
    let [pond, pack, walled, best, gone] = &outcome.reports()[..] else {
        panic!("{outcome:#?}");
    };
    let code = pond["gardens"][0]["code"].as_str().unwrap();
    let again = Folder::with(&[("code.txt", code)]).check("--json code.txt");
    assert_eq!(again.reports()[0]["gardens"], pond["gardens"]);
    let garden = json!({"name": "Pond", "width": 9, "height": 5, "soil": 15,
        "tools": ["mower"], "things": ["bell", "gate", "burrow"], "code": code});
    let expected = json!({"file": "pond.txt", "ok": true, "errors": [], "warnings": [],
        "gardens": [garden], "scores": []});
    assert_eq!(*pond, expected);
    for (report, pointer, value) in [
        (pack, "/ok", json!(true)),
        (pack, "/warnings/0/column", json!(11)),
        (pack, "/gardens/0/name", json!("Garden 1")),
        (pack, "/gardens/0/width", json!(19)),
        (pack, "/gardens/1/name", json!("Porch")),
        (walled, "/ok", json!(false)),
        (walled, "/errors/0/line", json!(2)),
        (best, "/scores/0/name", json!("Ada")),
        (best, "/scores/0/score", json!(900)),
        (gone, "/errors/0/line", json!(0)),
    ] {
        assert_eq!(report.pointer(pointer), Some(&value), "{report}");
    }
}

#[test]
fn a_pack_is_checked_with_its_files_and_the_list_beside_it() {
    let folder = Folder::with(&[
        ("pack.json", r#"{"levels": ["pond.txt"]}"#),
        ("broken.json", r#"{"levels": ["walled.txt", "gone.txt"]}"#),
        ("pond.txt", POND),
        ("walled.txt", "WWWWWW\nWP-W-W\nWWWWWW"),
        ("highscores.json", r#"{"best": {"Ada": 900}}"#),
    ]);
    let outcome = folder.check("pack.json");
    outcome.assert(0, "level 1: \"Pond\"", "");
    outcome.assert(0, "900 Ada", "");
    let outcome = folder.check("broken.json");
    outcome.assert(
        1,
        "",
        "walled.txt:2:5: error: level 1: the player cannot reach",
    );
    outcome.assert(
        1,
        "",
        "broken.json:1:27: error: level 2: \"gone.txt\" cannot be read",
    );
}

#[test]
fn a_preview_shows_the_map_or_the_levels_or_one_level() {
    let folder = Folder::with(&[("pond.txt", POND), ("pack.json", PACK)]);
    folder
        .check("pond.txt --preview pond.png")
        .assert(0, "Pond", "");
    folder
        .check("--preview=all.PNG pack.json")
        .assert(0, "", "");
    folder
        .check("pack.json --preview 1.png --level 1")
        .assert(0, "", "");
    folder
        .check("pack.json --preview 2.png --level 2")
        .assert(0, "", "");
    let [pond, all, first, second] =
        ["pond.png", "all.PNG", "1.png", "2.png"].map(|it| folder.picture(it));
    assert!(pond.0 >= 9 * 7 && pond.0 > pond.1 && pond.2 > 8, "{pond:?}");
    assert!(
        all.0 > 2 * first.0 && first != second,
        "{all:?} {first:?} {second:?}"
    );
}

#[test]
fn a_mistaken_command_says_what_is_wrong_and_overwrites_nothing() {
    let folder = Folder::with(&[("pond.txt", POND)]);
    for (arguments, cause) in [
        ("", "name a file"),
        ("pond.txt --fast", "no option --fast"),
        ("pond.txt --preview", "needs a value"),
        ("pond.txt --preview pond.txt", "ends in .png"),
        ("pond.txt pond.txt --preview a.png", "one file at a time"),
        ("pond.txt --level 1", "needs --preview"),
        ("pond.txt --preview a.png --level 0", "from 1"),
        ("pond.txt --preview a.png --level 2", "no level 2"),
        ("pond.txt --preview nowhere/a.png", "nowhere/a.png: error"),
    ] {
        folder.check(arguments).assert(1, "", cause);
    }
    assert_eq!(
        fs::read_to_string(folder.0.path().join("pond.txt")).unwrap(),
        POND
    );
}

#[test]
fn help_and_version_exit_0() {
    Folder::with(&[])
        .check("--help")
        .assert(0, "Usage: hedgebloom-check", "");
    Folder::with(&[])
        .check("--version")
        .assert(0, env!("CARGO_PKG_VERSION"), "");
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_name_may_hold_spaces_and_bytes_that_are_not_utf_8() {
    use std::os::unix::ffi::OsStrExt;
    let (folder, name) = (Folder::with(&[]), OsStr::from_bytes(b"mon caf\xe9 %s.TXT"));
    folder.write(name, b"P--");
    folder
        .run(Command::new(PROGRAM).arg(name))
        .assert(0, "2 of soil", "");
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_past_a_limit_is_refused_with_16_mib_of_memory_and_a_256_kib_stack() {
    let folder = Folder::with(&[("pack.json", PACK)]);
    let confined = |name| {
        let script = "ulimit -d 16384 && ulimit -s 256 && exec \"$0\" \"$1\"";
        folder.run(Command::new("sh").args(["-c", script, PROGRAM, name]))
    };
    for (name, bytes, cause) in oversized::files() {
        folder.write(name, &bytes);
        confined(name).assert(1, "", cause);
    }
    confined("/dev/zero").assert(1, "", "1 MiB");
    confined("pack.json").assert(0, "2 levels", "");
}
