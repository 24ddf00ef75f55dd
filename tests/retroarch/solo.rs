//! One player, from the title to the ranking.

use std::fs;
use std::process::Command;

use serde_json::json;

use crate::rig::{Button, Hand, Machine, Screen, each_at_once, eventually, offline, open_room};

#[test]
fn a_run_is_saved_loaded_rewound_and_ended_and_its_score_outlasts_a_restart() {
    offline(|| {
        let one_life =
            json!({"lives": 1, "level_max_time": 10, "levels": [{"map": open_room(41)}]});
        let machine = Machine::new()
            .with_display()
            .set("rewind_enable", "true")
            .with_system_config(&one_life.to_string());
        let hand = &mut Hand::new(1);
        let retroarch = machine.start(&[]);
        assert_eq!(retroarch.ram().screen, Screen::Title);
        retroarch.tap_a_until(Screen::Play);
        assert!(retroarch.sow(hand, 2).score > 0);

        let saved = retroarch.save_state();
        retroarch.set_paused(false);
        assert!(retroarch.sow(hand, 2).score > saved.score);
        assert_eq!(retroarch.load_state(), saved);
        retroarch.set_paused(false);

        let later = retroarch.sow(hand, 2);
        let rewound = eventually("rewind to take flowers back", || {
            retroarch.press("REWIND");
            Some(retroarch.ram()).filter(|ram| ram.soil > later.soil)
        });
        assert!(rewound.frame < later.frame && rewound.score < later.score);

        let score = retroarch.lose_the_run(hand);
        retroarch.quit();
        let ranking = machine.tour_scores();
        assert_eq!(
            ranking.iter().map(|entry| entry.1).collect::<Vec<_>>(),
            [score]
        );

        // Without our files, only SRAM can bring the first score into the next one.
        fs::remove_dir_all(machine.path("saves/hedgebloom")).unwrap();
        let machine = machine.with_system_config(r#"{"lives": 1, "level_max_time": 5, "soil": 0}"#);
        let retroarch = machine.start(&[]);
        retroarch.tap_a_until(Screen::Play);
        retroarch.lose_the_run(hand);
        let after_restart = machine.tour_scores();
        assert!(
            after_restart.len() == 2 && after_restart.contains(&ranking[0]),
            "{after_restart:?}"
        );
    });
}

#[test]
fn a_map_inside_a_zip_is_played_and_the_file_beside_the_zip_is_left_alone() {
    offline(|| {
        let name = "my café.txt";
        let machine = Machine::new().with_file(name, open_room(13).join("\r\n"));
        let zip = Command::new("zip")
            .current_dir(machine.path(""))
            .args(["-q", "gardens.zip", name])
            .status();
        assert!(zip.expect("zip is installed").success());
        let beside = open_room(9).join("\n");
        let machine = machine.with_file(name, &beside);

        for content in ["gardens.zip", &format!("gardens.zip#{name}")] {
            let retroarch = machine.start(&[content]);
            assert_eq!(retroarch.tap_a_until(Screen::Play).size, (13, 13));
            retroarch.sow(&mut Hand::new(1), 1);
            retroarch.quit();
            assert_eq!(machine.read(name), beside.as_bytes());
        }
    });
}

#[test]
fn the_blank_file_that_launchers_pass_starts_the_game() {
    offline(|| {
        let machine = Machine::new().with_file("Hedgebloom.hedge", "\n");
        let retroarch = machine.start(&["Hedgebloom.hedge"]);
        assert!(retroarch.tap_a_until(Screen::Play).soil > 0);
    });
}

#[test]
fn a_broken_config_ends_retroarch_and_leaves_its_cause_in_the_log_and_a_file() {
    offline(|| {
        let machine = Machine::new().with_file("100%s.jsonc", "{\n  \"lives\": ,\n}");
        let retroarch = machine.launch(&["100%s.jsonc"]);
        assert_eq!(retroarch.wait_for_exit().code(), Some(1));
        let message = String::from_utf8(machine.read("saves/hedgebloom/last-error.txt")).unwrap();
        assert!(message.contains("100%s.jsonc:2:"), "{message}");
        assert!(retroarch.log().contains(message.trim()));
    });
}

#[test]
fn two_retroarchs_on_one_save_directory_keep_both_scores_though_both_are_killed() {
    offline(|| {
        let short = r#"{"lives": 1, "level_max_time": 5, "soil": 0, "tools": 0}"#;
        let ours = Machine::new().with_system_config(short);
        let saves = ours.path("saves");
        let theirs = (Machine::new().with_system_config(short))
            .set("savefile_directory", saves.to_str().unwrap());
        let both = [ours.start(&[]), theirs.start(&[])];
        let mut scores = each_at_once(both.into_iter().zip(1..), |(retroarch, seed)| {
            // Runs that began on the same frame with the same presses would be one run.
            retroarch.hold([Button::Left, Button::Right][seed % 2], 3);
            retroarch.tap_a_until(Screen::Play);
            retroarch.lose_the_run(&mut Hand::new(seed as u64))
        });
        scores.sort_by(|a, b| b.cmp(a));

        fs::remove_file(ours.path(Machine::SCORE_FILE)).unwrap();
        ours.start(&[]).quit();
        let kept: Vec<_> = ours.tour_scores().iter().map(|entry| entry.1).collect();
        assert_eq!(kept, scores);
    });
}
