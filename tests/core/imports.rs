//! Files that lie with a config: its levels, and the score list that it brings.

use std::fs;
use std::io::Write;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::formats::{TOUR, full_sram};
use crate::frontend::{Core, Host};
use crate::player::{ALLEY, FIELD, Saves, files_under, put};

/// Starts `config` as if it were at `path`, with `sram`.
fn start(saves: &Saves, path: &Path, config: &str, sram: &[u8]) -> Core {
    let mut core = Core::boot_with(saves.host(), path, config);
    core.set_sram(sram);
    core.run();
    core
}

/// The Tour's ranking, with `*` after an entry that SRAM marks as made under other rules.
fn tour(core: &mut Core) -> Vec<String> {
    let mark = |is_other| if is_other { "*" } else { "" };
    let ranking = core.ranking(TOUR).into_iter();
    ranking
        .map(|it| format!("{} {}{}", it.name, it.points, mark(it.other_rules)))
        .collect()
}

fn zip(path: &Path, files: &[(&str, &str)]) {
    let mut archive = rawzip::ZipArchiveWriter::new(fs::File::create(path).unwrap());
    for (name, text) in files {
        let entry = archive
            .new_file(*name)
            .compression_method(rawzip::CompressionMethod::DEFLATE);
        let (mut entry, config) = entry.start().unwrap();
        let mut writer = config.wrap(flate2::write::DeflateEncoder::new(
            &mut entry,
            flate2::Compression::fast(),
        ));
        writer.write_all(text.as_bytes()).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
}

#[test]
fn a_list_beneath_the_configs_folder_is_imported_and_said_so_once() {
    let (saves, game) = (Saves::new(), TempDir::new().unwrap());
    put(
        &game.path().join("data/top.json"),
        r#"{"scores": [["Ada", 900], {"name": "Bo"}]}"#,
    );
    let (path, config) = (
        game.path().join("config.json"),
        r#"{"highscore_filename": ".\\data\\top.json"}"#,
    );
    let mut core = start(&saves, &path, config, &[]);
    assert_eq!(tour(&mut core), ["Ada 900"]);
    assert_eq!(
        core.host.shown("imported 1 score, and skipped 1"),
        1,
        "{:?}",
        core.host.messages
    );
    assert_eq!(files_under(game.path()), ["data/top.json"]);

    let mut core = start(&saves, &path, config, &core.sram());
    assert_eq!((tour(&mut core).len(), core.host.messages.len()), (1, 0));
    core.clear_tour();
    assert_eq!(
        tour(&mut start(&saves, &path, config, &core.sram())),
        [""; 0]
    );
}

#[test]
fn nothing_outside_the_configs_folder_is_read() {
    let root = TempDir::new().unwrap();
    let (list, game) = (root.path().join("top.json"), root.path().join("game"));
    put(&list, r#"[["Ada", 900]]"#);
    put(&root.path().join("field.txt"), FIELD);
    put(&game.join("data/keep"), "");
    let mut ways_out = vec!["..", "data/../..", root.path().to_str().unwrap()];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(root.path(), game.join("link")).unwrap();
        ways_out.push("link");
    }
    for way in ways_out {
        let (saves, path) = (Saves::new(), game.join("config.json"));
        let config = json!({"highscore_filename": format!("{way}/top.json")}).to_string();
        assert_eq!(
            tour(&mut start(&saves, &path, &config, &[])),
            [""; 0],
            "{way}"
        );

        let mut core = Core::new(Host::default());
        assert!(!core.load(
            &path,
            json!({"levels": [format!("{way}/field.txt")]}).to_string()
        ));
        assert_eq!(core.host.shown("outside the config's folder"), 1);
    }
}

#[test]
fn a_zip_brings_its_levels_and_its_list() {
    let (saves, folder) = (Saves::new(), TempDir::new().unwrap());
    let files = [
        ("game/maps/field.txt", FIELD),
        ("game/highscores.json", r#"[["Ada", 900]]"#),
    ];
    zip(&folder.path().join("a.zip"), &files);
    let path = folder.path().join("a.zip#game/config.json");
    let mut core = start(&saves, &path, r#"{"levels": ["maps/field.txt"]}"#, &[]);
    core.start();
    assert_eq!(
        (tour(&mut core), core.ram().size),
        (vec!["Ada 900".into()], (7, 7))
    );
}

#[test]
fn two_zips_of_one_name_each_bring_their_list() {
    let (saves, folder) = (Saves::new(), TempDir::new().unwrap());
    let generous = ALLEY.replace("soil\": 10", "soil\": 1000");
    let open = |name: &str, list, config, sram: &[u8]| {
        zip(&folder.path().join(name), &[("highscores.json", list)]);
        let path = folder.path().join(format!("{name}#config.json"));
        start(&saves, &path, config, sram)
    };
    let sram = open("a.zip", r#"[["Ada", 900]]"#, &generous, &[]).sram();
    let mut core = open("b.zip", r#"[["Bo", 40]]"#, ALLEY, &sram);
    assert_eq!(tour(&mut core), ["Bo 40", "Ada 900*"]);
}

#[test]
fn two_projects_of_one_name_each_lead_with_their_own_scores_and_lose_none() {
    let (saves, root) = (Saves::new(), TempDir::new().unwrap());
    let (a, b) = (
        root.path().join("a/config.json"),
        root.path().join("b/config.json"),
    );
    let generous = ALLEY.replace("soil\": 10", "soil\": 1000");
    put(
        &a.with_file_name("highscores.json"),
        r#"[{"name": "Ada", "score": 90000, "id": 1}]"#,
    );
    put(
        &b.with_file_name("highscores.json"),
        r#"[{"name": "Bo", "score": 40, "id": 1}]"#,
    );

    let mut core = start(&saves, &a, &generous, &full_sram("Old", 5));
    core.lose_after(4);
    let mut core = start(&saves, &b, ALLEY, &core.sram());
    assert_eq!(
        tour(&mut core),
        ["Bo 40", "Old 5", "Ada 90000*", "Player 4000*"]
    );
    let file = fs::read(saves.path().join("hedgebloom/config/highscores.json")).unwrap();
    let file: Value = serde_json::from_slice(&file).unwrap();
    assert_eq!(
        (&file[0]["other_rules"], &file[2]["other_rules"]),
        (&Value::Null, &json!(true))
    );

    // Now the second project's scores fill the ranking.
    let ten: Vec<_> = (1..=10).map(|score| ("Cy", 100 + score)).collect();
    put(&b.with_file_name("highscores.json"), json!(ten).to_string());
    let mut core = start(&saves, &b, ALLEY, &core.sram());
    assert_eq!(core.tour(), (101..=110).rev().collect::<Vec<_>>());
    let mut core = start(&saves, &a, &generous, &core.sram());
    assert_eq!(
        tour(&mut core)[..3],
        ["Ada 90000", "Player 4000", "Cy 110*"]
    );

    core.clear_tour();
    assert_eq!(tour(&mut start(&saves, &b, ALLEY, &core.sram())), [""; 0]);
}

#[test]
fn every_levels_error_is_in_the_message() {
    let mut core = Core::new(Host::default());
    assert!(!core.load(
        "a.json",
        r#"{"levels": [{"map": ["W--W"]}, {"map": ["WP W"]}]}"#
    ));
    assert_eq!(
        (core.host.shown("level 1: "), core.host.shown("level 2: ")),
        (1, 1)
    );
}
