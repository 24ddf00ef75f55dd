//! The best try of a garden: its file, and the ghost that comes from it.

use std::fs;
use std::path::PathBuf;

use crate::frontend::button::{LEFT, RIGHT};
use crate::frontend::{Core, Host, Screen};
use crate::player::Saves;

const LANE: &str = "WWWWWWWWWWWWWWW\nWP------------W\nWWWWWWWWWWWWWWW\n";
const SECOND_INSTANCE: i32 = 8;

/// In the lane, after so many frames against its hedge.
fn dawdling(host: Host, name: &str, frames: usize) -> Core {
    let mut core = Core::boot_with(host, name, LANE);
    core.host.av_enable.get_or_insert(0);
    core.start();
    core.hold(LEFT, frames);
    core
}

fn finish(mut core: Core) {
    core.hold_until(RIGHT, |core| core.ram().screen != Screen::Play);
}

impl Saves {
    /// The files in one of our folders.
    pub fn files_in(&self, folder: &str) -> Vec<PathBuf> {
        let files = self.files().into_iter();
        let within = files.filter(|file| file.starts_with(&format!("hedgebloom/{folder}/")));
        within.map(|file| self.path().join(file)).collect()
    }

    fn best(&self) -> Option<String> {
        let files = self.files_in("ghosts");
        assert!(files.len() < 2, "{files:?}");
        files.first().map(|file| fs::read_to_string(file).unwrap())
    }
}

fn claimed_frames(replay: Option<String>) -> u32 {
    let replay = replay.expect("a best try");
    let mut claims = replay
        .lines()
        .filter_map(|it| it.strip_prefix("claimed frames: "));
    claims.next().unwrap().parse().unwrap()
}

#[test]
fn the_fastest_fair_try_is_kept_whatever_its_garden_is_called() {
    let saves = Saves::new();
    finish(dawdling(saves.host(), "lane.txt", 100));
    let first = claimed_frames(saves.best());
    finish(dawdling(saves.host(), "lane.txt", 101));
    assert_eq!(claimed_frames(saves.best()), first);

    let mut cheat = dawdling(saves.host(), "lane.txt", 1);
    cheat.set_cheats(&["speed"]);
    finish(cheat);
    let mut pair = dawdling(saves.host(), "lane.txt", 1);
    pair.join(1);
    finish(pair);
    let second = Host {
        av_enable: Some(SECOND_INSTANCE),
        ..saves.host()
    };
    finish(dawdling(second, "lane.txt", 1));
    assert_eq!(claimed_frames(saves.best()), first);

    finish(dawdling(saves.host(), "renamed.txt", 60));
    assert_eq!(claimed_frames(saves.best()), first - 40);
}

#[test]
fn a_damaged_best_is_replaced_and_one_from_a_newer_version_is_left() {
    let saves = Saves::new();
    finish(dawdling(saves.host(), "lane.txt", 1));
    let (file, best) = (saves.files_in("ghosts").remove(0), saves.best().unwrap());
    let cut_short = &best[..best.find("moves:").unwrap()];
    let shortened = best.replace("WP-", "WP,");
    for (text, is_left) in [
        (cut_short, false),
        (&shortened, false),
        ("\0\0\0", false),
        (&best.replace("replay 1", "replay 2"), true),
    ] {
        fs::write(&file, text).unwrap();
        let mut core = dawdling(saves.host(), "lane.txt", 47);
        core.host.av_enable = Some(1);
        core.hold(LEFT, 3);
        assert_eq!(core.host.shown("ghost was damaged"), usize::from(!is_left));
        finish(core);
        assert_eq!(saves.best().unwrap() == text, is_left, "{text}");
    }
}

#[test]
fn a_ghost_and_its_splits_change_the_picture_and_nothing_else() {
    let saves = Saves::new();
    finish(dawdling(saves.host(), "lane.txt", 1));
    // The record would reach a loaded state.
    fs::remove_file(saves.files_in("progress").remove(0)).unwrap();
    // Half a second behind her, and just past the first quarter.
    let mut plain = dawdling(saves.host(), "lane.txt", 31);
    plain.hold_until(RIGHT, |core| core.ram().soil == 9);
    let before = plain.save();
    let next_frame = |host: Host| {
        let mut core = Core::boot_with(host, "lane.txt", LANE);
        core.restore(&before);
        core.hold(RIGHT, 1);
        (
            core.save(),
            core.host.sound.clone(),
            core.host.picture.clone(),
        )
    };
    let (bare, haunted) = (next_frame(Host::default()), next_frame(saves.host()));
    assert!(haunted.0 == bare.0 && haunted.1 == bare.1);
    let (garden, bottom) = (16 * 320..220 * 320, 227 * 320..240 * 320);
    for part in [garden, bottom] {
        assert!(haunted.2[part.clone()] != bare.2[part]);
    }

    let mut off = saves.host();
    off.set_option("hedgebloom_ghost", "disabled");
    assert!(next_frame(off) == bare);
    let second = Host {
        av_enable: Some(SECOND_INSTANCE | 1),
        ..saves.host()
    };
    assert!(next_frame(second).2 == haunted.2);
}

#[test]
fn a_netplay_guest_is_left_no_ghost_of_the_hosts_try() {
    let saves = Saves::new();
    let hosts = dawdling(Host::default(), "lane.txt", 1).save();
    let mut guest = Core::boot_with(saves.host(), "lane.txt", LANE);
    guest.host.av_enable = Some(0);
    guest.run_in_netplay();
    guest.for_netplay(|guest| guest.restore(&hosts));
    guest.host.pads[0] = RIGHT;
    for _ in 0..400 {
        guest.run_in_netplay();
    }
    assert!(guest.ram().soil == 0 && guest.ram().screen != Screen::Play);
    assert_eq!(saves.best(), None);
}
