//! What needs a process of its own: a fresh start, and a save directory that cannot be written.
#![allow(unsafe_code, reason = "a process gives up its own rights")]

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::formats::full_sram;
use crate::frontend::{Core, Host};
use crate::player::{Saves, maze};

const FOLDER: &str = "HEDGEBLOOM_TEST_FOLDER";

/// In a process that `run_again` started, the folder that it was given.
fn given_folder() -> Option<PathBuf> {
    env::var_os(FOLDER).map(PathBuf::from)
}

/// Runs one of this file's tests in a new process.
fn run_again(test: &str, folder: &Path) {
    let output = Command::new(env::current_exe().unwrap())
        .args(["--exact", &format!("processes::{test}")])
        .env(FOLDER, folder)
        .output()
        .unwrap();
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(
        output.status.success() && said.contains(" 1 passed"),
        "{said}"
    );
}

/// Some seconds of play: every picture and sample, and the state and SRAM after them.
fn sequel(core: &mut Core) -> Vec<u8> {
    let output = format!("{:?}", core.wander(2, 300));
    [output.into_bytes(), core.save(), core.sram()].concat()
}

#[test]
fn a_state_goes_on_in_a_new_process_and_the_sram_that_came_with_it_survives() {
    // Newer than anything that the state knows of.
    let sram = full_sram("Bo", 900);
    if let Some(folder) = given_folder() {
        let mut core = maze(Host::default());
        core.set_sram(&sram);
        core.restore(&fs::read(folder.join("state")).unwrap());
        fs::write(folder.join("sequel"), sequel(&mut core)).unwrap();
        assert!(core.sram() == sram);
        return;
    }
    let folder = Saves::new();
    let mut core = maze(Host::default());
    core.set_sram(&full_sram("Ada", 500));
    core.start();
    core.wander(1, 300);
    fs::write(folder.path().join("state"), core.save()).unwrap();
    run_again(
        "a_state_goes_on_in_a_new_process_and_the_sram_that_came_with_it_survives",
        folder.path(),
    );
    core.set_sram(&sram);
    assert!(fs::read(folder.path().join("sequel")).unwrap() == sequel(&mut core));
}

/// Plays a run while `hinder(true)` is in force, and another after `hinder(false)`.
#[cfg(unix)]
fn assert_only_the_file_waits(cause: &str, hinder: impl Fn(&Saves, bool)) {
    let saves = Saves::new();
    let list = r#"[{"name": "Ada", "score": 1110}]"#;
    crate::player::put(&saves.score_file(), list);
    let mut core = saves.launch(&[]);

    hinder(&saves, true);
    core.lose_after(4);
    core.sign("bo");
    hinder(&saves, false);
    assert_eq!(core.tour(), [1110, 40]);
    assert_eq!(core.host.logged(cause), 1, "{:?}", core.host.log);
    assert_eq!(core.host.shown(cause), 1);
    // The frontend's message is long gone, and the picture has said it again.
    let mut unhindered = crate::player::alley(Host::default());
    unhindered.set_sram(&core.sram());
    unhindered.restore(&core.save());
    for core in [&mut core, &mut unhindered] {
        core.run();
    }
    assert_ne!(core.output().0, unhindered.output().0);
    assert_eq!(fs::read_to_string(saves.score_file()).unwrap(), list);
    assert_eq!(saves.files(), ["hedgebloom/alley/highscores.json"]);

    core.return_to_title();
    core.lose_after(6);
    let mut without_sram = saves.launch(&[]);
    without_sram.run();
    assert_eq!(without_sram.tour(), [1110, 60, 40]);
}

#[test]
#[cfg(unix)]
fn a_read_only_save_directory_is_named_on_screen_and_costs_only_the_files() {
    use std::os::unix::fs::PermissionsExt;
    const NOBODY: libc::uid_t = 65_534;

    if given_folder().is_none() {
        return run_again(
            "a_read_only_save_directory_is_named_on_screen_and_costs_only_the_files",
            &env::temp_dir(),
        );
    }
    assert_only_the_file_waits("Permission denied", |saves, is_locked| {
        let file = saves.score_file();
        let set_modes = |mode| {
            for path in file.ancestors().take(4) {
                fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
            }
        };
        // Permissions do not stop root, so root plays as somebody else.
        // SAFETY: neither call takes a pointer.
        let act_as = |user| assert!(unsafe { libc::getuid() != 0 || libc::seteuid(user) == 0 });
        if is_locked {
            set_modes(0o555);
            act_as(NOBODY);
        } else {
            act_as(0);
            set_modes(0o755);
        }
    });
}

#[test]
#[cfg(unix)]
fn a_save_directory_that_fills_up_in_mid_write_costs_only_the_file() {
    if given_folder().is_none() {
        return run_again(
            "a_save_directory_that_fills_up_in_mid_write_costs_only_the_file",
            &env::temp_dir(),
        );
    }
    // A limit on the size of files fails a write part of the way through, as a full card does.
    assert_only_the_file_waits("File too large", |_, is_full| {
        let mut limit = libc::rlimit {
            rlim_cur: 0,
            rlim_max: 0,
        };
        // SAFETY: `limit` outlives both calls, and ignoring a signal runs no handler.
        unsafe {
            libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
            assert_eq!(libc::getrlimit(libc::RLIMIT_FSIZE, &raw mut limit), 0);
            limit.rlim_cur = if is_full { 10 } else { limit.rlim_max };
            assert_eq!(libc::setrlimit(libc::RLIMIT_FSIZE, &raw const limit), 0);
        }
    });
}
