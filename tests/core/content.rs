//! Loading: the system directory's config, errors, and text that must stay text.

use std::fs;

use crate::formats::full_sram;
use crate::frontend::{Core, Host, Level};
use crate::player::{ALLEY, FIELD, Saves, put};

const SEVEN_LIVES: &str = r#"{"lives": 7}"#;

/// A host whose save directory is its system directory too, with `config` in it.
fn with_system_config(saves: &Saves, config: &str) -> Host {
    put(&saves.path().join("hedgebloom/config.jsonc"), config);
    saves.host().with_system_directory(saves.path())
}

fn last_error(saves: &Saves) -> String {
    fs::read_to_string(saves.path().join("hedgebloom/last-error.txt")).unwrap()
}

#[test]
fn the_system_config_replaces_the_built_in_one_but_not_a_loaded_one() {
    let saves = Saves::new();
    let host = || with_system_config(&saves, SEVEN_LIVES);
    for (mut core, lives) in [
        (Core::boot(host()), 7),
        (Core::boot_with(host(), "Hedgebloom.hedge", "\n"), 7),
        (Core::boot_with(host(), "alley.jsonc", ALLEY), 1),
        (Core::boot_with(host(), "field.txt", FIELD), 3),
    ] {
        core.start();
        assert_eq!(core.ram().lives, lives);
    }
}

#[test]
fn scores_beside_the_system_config_are_imported() {
    let saves = Saves::new();
    put(
        &saves.path().join("hedgebloom/highscores.json"),
        r#"[{"name": "Ada", "score": 1110}]"#,
    );
    let mut core = Core::boot(with_system_config(&saves, SEVEN_LIVES));
    core.run();
    assert_eq!(core.tour(), [1110]);
    assert!(
        saves
            .files()
            .contains(&"hedgebloom/Hedgebloom/highscores.json".to_owned())
    );
}

#[test]
fn a_broken_system_config_gives_its_error_and_the_built_in_game() {
    let saves = Saves::new();
    let mut core = Core::boot(with_system_config(&saves, "{\n  \"lives\": 7,\n  oops\n}"));
    let mut plain = Core::boot(Host::default());
    core.run();
    plain.run();
    assert!(core.save() == plain.save());
    assert_ne!(
        core.output().0,
        plain.output().0,
        "the picture has no notice"
    );
    assert_eq!(
        core.host.shown("config.jsonc:3:3: "),
        1,
        "{:?}",
        core.host.messages
    );
    assert_eq!(last_error(&saves).trim_end(), core.host.messages[0]);
}

#[test]
fn unusable_content_fails_with_one_message_in_three_places_and_touches_nothing_saved() {
    let saves = Saves::new();
    saves.launch(&full_sram("Ada", 500)).run();
    let scores = fs::read(saves.score_file()).unwrap();

    let mut core = Core::new(saves.host());
    assert!(!core.load("/games/alley.txt", "WWWWWW\nWP-W-W\nWWWWWW\n"));
    let [message] = &core.host.messages.clone()[..] else {
        panic!("{:?}", core.host.messages)
    };
    assert!(message.starts_with("alley.txt:2:5: "), "{message}");
    assert_eq!(core.host.log, [(Level::Error, message.clone())]);
    assert_eq!(last_error(&saves), format!("{message}\n"));
    assert_eq!(fs::read(saves.score_file()).unwrap(), scores);
    assert_eq!(
        core.sram(),
        [0; 0],
        "the frontend would save this over the player's SRAM"
    );

    assert!(core.load("alley.jsonc", ALLEY));
    core.start();
}

#[test]
fn every_warning_is_logged_and_the_first_is_shown() {
    let core = Core::boot_with(Host::default(), "odd.jsonc", r#"{"lifes": 3, "tools": 99}"#);
    assert_eq!(
        (core.host.logged("lifes"), core.host.logged("tools")),
        (1, 1)
    );
    assert_eq!((core.host.shown("lifes"), core.host.messages.len()), (1, 1));
}

#[test]
fn text_from_a_file_is_never_a_format_nor_a_second_line() {
    let saves = Saves::new();
    let mut core = Core::boot_with(
        saves.host(),
        "%n%s\n\x1b[2J.jsonc",
        r#"{"%s%s%n\u0000\nforged": 1}"#,
    );
    core.set_cheats(&["%n%s"]);
    assert_eq!(core.host.logged("%s%s%n"), 1, "{:?}", core.host.log);
    assert_eq!(core.host.logged("forged"), 1);
    assert!(
        core.host
            .log_formats
            .iter()
            .all(|format| format == "[Hedgebloom] %s\n")
    );
    assert!(
        core.host
            .log
            .iter()
            .all(|(_, line)| !line.contains(char::is_control))
    );
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_are_not_utf_8_are_kept_byte_for_byte() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let saves = Saves::new();
    let folder = saves.path().join(OsStr::from_bytes(b"sauv\xe9s"));
    fs::create_dir(&folder).unwrap();
    let mut core = Core::boot_with(
        Host::default().with_save_directory(&folder),
        OsStr::from_bytes(b"all\xe9e.JSONC"),
        ALLEY,
    );
    core.lose_after(4);
    assert!(
        folder
            .join(OsStr::from_bytes(b"hedgebloom/all\xe9e/highscores.json"))
            .is_file()
    );
}
