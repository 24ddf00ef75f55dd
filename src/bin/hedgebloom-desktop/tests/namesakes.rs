//! Files whose names are another's, and files that have changed since their run was saved.

use std::fs;
use std::path::{Path, PathBuf};

use hedgebloom::Place;
use hedgebloom::workshop::shell::Command;
use hedgebloom::workshop::shell::preferences::BORDER;

use super::Home;

fn config(home: &Home, name: &str, lives: u8) -> PathBuf {
    let path = home.0.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, format!(r#"{{"lives": {lives}}}"#)).unwrap();
    path
}

/// The lives in the run that `file` resumes.
fn resumed_lives(home: &Home, file: Option<&Path>) -> Option<u8> {
    let shell = home.start(file);
    assert!(shell.page().is_none());
    shell.game.has_run().then(|| shell.ram().lives)
}

#[test]
fn files_of_one_name_each_resume_their_own_run() {
    let home = Home::new();
    home.start(None).confirm_until(Place::Play);
    let built_in = resumed_lives(&home, None);
    let files = [
        ("a/Hedgebloom.jsonc", 7),
        ("b/Hedgebloom.jsonc", 8),
        ("b/Hedgebloom.txt", 9),
    ]
    .map(|(name, lives)| config(&home, name, lives));
    for file in &files {
        assert_eq!(resumed_lives(&home, Some(file)), None);
        home.start(Some(file)).confirm_until(Place::Play);
    }
    let mut first = home.start(Some(&files[0]));
    first.wait(5);
    first.leave();
    drop(first);
    assert_eq!(
        files
            .each_ref()
            .map(|file| resumed_lives(&home, Some(file))),
        [None, Some(8), Some(9)]
    );
    assert!(built_in.is_some() && resumed_lives(&home, None) == built_in);
}

#[test]
fn a_run_follows_a_file_that_was_moved_and_one_of_version_1_needs_no_note() {
    let home = Home::new();
    home.start(Some(&config(&home, "a/mine.jsonc", 7)))
        .confirm_until(Place::Play);
    let moved = config(&home, "b/mine.jsonc", 7);
    assert_eq!(resumed_lives(&home, Some(&moved)), Some(7));
    fs::remove_file(home.file("mine.source")).unwrap();
    assert_eq!(resumed_lives(&home, Some(&moved)), Some(7));
}

#[test]
fn an_edited_config_takes_over_when_the_resumed_run_ends_and_nothing_says_to_reset() {
    let home = Home::new();
    let file = config(&home, "mine.jsonc", 4);
    home.start(Some(&file)).confirm_until(Place::Play);
    config(&home, "mine.jsonc", 2);
    let mut shell = home.start(Some(&file));
    shell.wait(5);
    assert_eq!(
        (shell.ram().lives, shell.toast_text()),
        (4, Some("The new config takes over after this run"))
    );
    shell.leave();
    shell.confirm_until(Place::Play);
    assert_eq!(shell.ram().lives, 2);
}

#[test]
fn no_folder_of_scores_stands_where_a_file_belongs() {
    let home = Home::new();
    for name in [
        "config.jsonc",
        "desktop-settings.json",
        "Hedgebloom.srm",
        "last-error.txt",
    ] {
        let mut shell = home.start(Some(&home.put(&format!("../{name}.txt"), "\n")));
        shell.sow();
        shell.leave();
        shell.obey(Command::Turn(BORDER));
        drop(shell);
        assert!(!home.file(name).is_dir(), "{name}");
        assert!(
            home.file(&format!("{name} scores/highscores-2.json"))
                .exists(),
            "{name}"
        );
    }
}

#[test]
fn scores_that_version_1_left_in_the_configs_place_move_aside_whole() {
    let home = Home::new();
    fs::create_dir(home.file("config.jsonc")).unwrap();
    home.put(
        "config.jsonc/highscores.json",
        r#"[{"name": "Moss", "score": 4321}]"#,
    );
    let mut shell = home.start(Some(&config(&home, "config.jsonc.txt", 3)));
    shell.wait(1);
    assert!(!home.file("config.jsonc").exists());
    assert!(
        shell
            .engine()
            .sram()
            .windows(4)
            .any(|bytes| bytes == b"Moss")
    );
}
