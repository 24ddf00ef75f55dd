//! The readable copy of the Tour's top ten.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::formats::{SECOND_TOUR, TOUR, full_sram};
use crate::frontend::{Core, Host};
use crate::player::{ALLEY, ALLEY_FILES, Saves, alley, files_under, put};

fn listed(saves: &Saves) -> Vec<(String, u64)> {
    let list: Vec<Value> = serde_json::from_slice(&fs::read(saves.score_file()).unwrap()).unwrap();
    let pair = |entry: &Value| {
        (
            entry["name"].as_str().unwrap().to_owned(),
            entry["score"].as_u64().unwrap(),
        )
    };
    list.iter().map(pair).collect()
}

/// The Tour's ranking, as `name points`, after a start with `file` and `sram`.
fn opened(saves: &Saves, sram: &[u8]) -> (Core, Vec<String>) {
    let mut core = saves.launch(sram);
    core.run();
    let lines = core
        .ranking(TOUR)
        .iter()
        .map(|score| format!("{} {}", score.name, score.points))
        .collect();
    (core, lines)
}

#[test]
fn the_file_follows_every_change_to_the_tours_ranking() {
    let saves = Saves::new();
    let mut core = saves.launch(&[]);
    core.run();
    assert_eq!(saves.files(), [""; 0], "there is nothing to write yet");
    core.lose_after(4);
    assert_eq!(listed(&saves), [("Player".to_owned(), 40)]);
    core.sign("ada");
    assert_eq!(listed(&saves)[0].0.to_lowercase(), "ada");
    core.clear_tour();
    assert_eq!(listed(&saves), []);
    assert_eq!(saves.files(), ALLEY_FILES);
}

#[test]
fn the_second_edition_has_a_ranking_and_a_file_of_its_own() {
    let saves = Saves::new();
    let second = ALLEY.replacen('{', r#"{"edition": 2,"#, 1);
    let launch = |sram: &[u8]| {
        let mut core = Core::boot_with(saves.host(), "alley.jsonc", &second);
        core.set_sram(sram);
        core.run();
        core
    };
    let mut core = launch(&full_sram("Ada", 500));
    let score = core.lose_after(4);
    assert_eq!(core.ranking(SECOND_TOUR)[0].points, score);
    assert_eq!(core.tour(), [500]);
    assert_eq!(listed(&saves), [("Ada".to_owned(), 500)]);

    // With SRAM and its copy both lost, the list alone brings the score back.
    drop(core);
    fs::remove_file(saves.copy()).unwrap();
    assert!(
        saves
            .score_file()
            .with_file_name("highscores-2.json")
            .exists()
    );
    let mut core = launch(&[]);
    assert_eq!(core.ranking(SECOND_TOUR)[0].points, score);
    assert_eq!(core.tour(), [500]);
}

#[test]
fn a_score_survives_a_frontend_that_was_killed_before_it_saved() {
    let saves = Saves::new();
    let old_sram = full_sram("Ada", 500);
    let mut core = saves.launch(&old_sram);
    core.start();
    core.set_cheats(&["speed"]);
    core.lose_after(4);
    assert!(core.ranking(TOUR)[1].cheated);
    assert!(opened(&saves, &old_sram).0.sram() == core.sram());
}

#[test]
fn no_number_of_starts_doubles_an_entry() {
    let saves = Saves::new();
    let twins = json!([{"name": "Ada", "score": 500}, {"name": "Bo", "score": 90}, {"name": "Bo", "score": 90}]);
    // SRAM knows Ada's run by an id that the file lacks.
    let mut sram = full_sram("Ada", 500);
    for start in 0..4 {
        if start % 2 == 0 {
            put(&saves.score_file(), twins.to_string());
        }
        let (mut core, ranking) = opened(&saves, &sram);
        assert_eq!(ranking, ["Ada 500", "Bo 90", "Bo 90"]);
        sram = core.sram();
    }
}

#[test]
fn a_stale_file_never_brings_back_a_cleared_score() {
    let saves = Saves::new();
    // SRAM holds a run of Ada's with an id, which the file lists without.
    let stale =
        json!([{"name": "Ada", "score": 500}, {"name": "Bo", "score": 90, "id": "b0"}]).to_string();
    put(&saves.score_file(), &stale);
    let mut core = saves.launch(&full_sram("Ada", 500));
    core.run();
    core.clear_tour();
    put(&saves.score_file(), &stale);
    assert_eq!(opened(&saves, &core.sram()).1, [""; 0]);
    assert_eq!(listed(&saves), []);
}

#[test]
fn bad_entries_are_skipped_and_odd_ones_are_mended() {
    let saves = Saves::new();
    let list = json!([
        {"name": "Zoë Č", "score": 700.0}, {"name": "", "score": "600"}, {"name": "%s%n\"/../long name", "score": 5e2},
        {"name": "Big", "score": 1e30}, {"name": "Minus", "score": -1}, {"name": "Half", "score": 1.5},
        {"name": 7, "score": 1}, {"score": 1}, {"name": "None"}, null, [], "text",
    ]);
    put(&saves.score_file(), list.to_string());
    let (core, ranking) = opened(&saves, &[]);
    assert_eq!(
        ranking,
        [
            "Big 4294967295",
            "Zoe C 700",
            "Player 600",
            "snlong nam 500",
            "7 1",
            "Player 1"
        ]
    );
    assert_eq!(core.host.logged("skipped 6"), 1);
}

#[test]
fn a_list_may_have_comments_and_trailing_commas() {
    let saves = Saves::new();
    let list = "// mine\n[{\"Name\": \"Ada\", \"score\": 7,}, {\"name\": \"Bo\", \"score\": NaN},]";
    put(&saves.score_file(), list);
    assert_eq!(opened(&saves, &[]).1, ["Ada 7"]);
}

#[test]
fn a_long_list_in_any_order_and_encoding_gives_its_ten_best() {
    let entries: Vec<_> = (0..30)
        .map(|index| json!({"name": "N", "score": index * 7 % 30}))
        .collect();
    let text = format!(
        "\u{feff}{}\r\n",
        serde_json::to_string_pretty(&entries).unwrap()
    );
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        let saves = Saves::new();
        put(&saves.score_file(), bytes);
        assert_eq!(
            opened(&saves, &[]).0.tour(),
            (20..30).rev().collect::<Vec<_>>()
        );
    }
}

#[test]
fn a_file_that_is_not_a_score_list_is_never_overwritten() {
    let too_long = format!("[{}]", " ".repeat(1 << 20));
    for text in [
        r#"{"lives": 3}"#,
        r#"[{"name": "Ada", "sco"#,
        "[1, 2, 3]",
        r#"{"gold": 3}"#,
        "my diary",
        &"[".repeat(9999),
        &too_long,
    ] {
        for is_there_from_the_start in [true, false] {
            let saves = Saves::new();
            if is_there_from_the_start {
                put(&saves.score_file(), text);
            }
            let mut core = saves.launch(&[]);
            core.host.av_enable = Some(0);
            core.run();
            put(&saves.score_file(), text);
            core.lose_after(4);
            assert_eq!(core.tour(), [40]);
            assert!(fs::read_to_string(saves.score_file()).unwrap() == text);
            assert!(core.host.logged("not a score list") > 0);
        }
    }
}

#[test]
fn a_file_that_a_power_cut_left_empty_is_written_again() {
    let saves = Saves::new();
    put(&saves.score_file(), "");
    opened(&saves, &full_sram("Ada", 500));
    assert_eq!(listed(&saves), [("Ada".to_owned(), 500)]);
}

#[test]
fn a_list_beside_the_config_is_imported_at_each_start_and_never_written() {
    let (saves, games) = (Saves::new(), TempDir::new().unwrap());
    let beside = games.path().join("old scores.json");
    let config = ALLEY.replacen('{', r#"{"highscore_filename": "old scores.json","#, 1);
    let launch = || Core::boot_with(saves.host(), games.path().join("alley.jsonc"), &config);
    let list = r#"[{"name": "Ada", "score": 1110}]"#;
    put(&beside, list);

    let mut core = launch();
    core.lose_after(4);
    assert_eq!(core.tour(), [1110, 40]);
    assert_eq!(fs::read_to_string(&beside).unwrap(), list);
    assert_eq!(files_under(games.path()), ["old scores.json"]);
    for path in [
        &beside,
        &saves.path().join("hedgebloom/alley/old scores.json"),
    ] {
        assert_eq!(
            core.host.logged(path.to_str().unwrap()),
            1,
            "{:?}",
            core.host.log
        );
    }

    put(&beside, r#"[{"name": "Late", "score": 5}]"#);
    let mut core = launch();
    core.run();
    assert_eq!(core.tour(), [1110, 40, 5]);
}

#[test]
fn a_missing_save_directory_costs_only_the_file_and_is_not_made() {
    let parent = TempDir::new().unwrap();
    let mut core = alley(Host::default().with_save_directory(&parent.path().join("card/saves")));
    core.lose_after(4);
    core.sign("ada");
    assert_eq!(core.tour(), [40]);
    assert_eq!(core.host.logged("cannot be written"), 1);
    assert_eq!(fs::read_dir(parent.path()).unwrap().count(), 0);
}

#[test]
fn a_file_where_the_folder_should_be_costs_only_the_score_file_and_is_left_alone() {
    let saves = Saves::new();
    let obstacle = saves.path().join("hedgebloom");
    put(&obstacle, "mine");
    let mut core = saves.launch(&[]);
    core.lose_after(4);
    assert_eq!(core.tour(), [40]);
    assert_eq!(core.host.logged("cannot be written"), 1);
    assert_eq!(fs::read_to_string(obstacle).unwrap(), "mine");
}

#[test]
fn a_write_that_fails_leaves_the_old_file_whole() {
    let saves = Saves::new();
    let list = r#"[{"name": "Ada", "score": 1110}]"#;
    put(&saves.score_file(), list);
    // Permissions do not stop root, but a folder in the draft's place stops anyone.
    fs::create_dir(saves.score_file().with_extension("json.tmp")).unwrap();
    let mut core = saves.launch(&[]);
    core.lose_after(4);
    assert_eq!(core.tour(), [1110, 40]);
    assert_eq!(fs::read_to_string(saves.score_file()).unwrap(), list);
    assert_eq!(core.host.logged("cannot be written"), 1);
}

#[test]
fn no_name_leads_outside_the_save_directory() {
    for (content, scores, written) in [
        ("alley.jsonc", "../../../out.json", "alley/out.json"),
        ("alley.jsonc", r"..\\..\\out.json", "alley/out.json"),
        ("alley.jsonc", "..", "alley/highscores.json"),
        ("...jsonc", "s.json", "Hedgebloom/s.json"),
        (
            "../up/pack.ZIP#../../in/My Alley é.hedge",
            "s.json",
            "My Alley é/s.json",
        ),
        ("no#archive.jsonc", "s.json", "no#archive/s.json"),
    ] {
        let root = TempDir::new().unwrap();
        let saves = root.path().join("a/b/saves");
        fs::create_dir_all(&saves).unwrap();
        let config = ALLEY.replacen('{', &format!(r#"{{"highscore_filename": "{scores}","#), 1);
        let mut core = Core::boot_with(
            Host::default().with_save_directory(&saves),
            saves.join(content),
            config,
        );
        core.set_sram(&full_sram("Ada", 500));
        core.run();
        let folder = written.split_once('/').unwrap().0;
        assert_eq!(
            files_under(root.path()),
            [written, &format!("{folder}/sram.copy")]
                .map(|it| format!("a/b/saves/hedgebloom/{it}"))
        );
    }
}
