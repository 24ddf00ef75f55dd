//! What is counted: stretches of play, recorded so that any build of the core can play them again.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::frontend::button::{A, B, DOWN, RIGHT, SELECT, START, UP};
use crate::frontend::solution::solution;
use crate::frontend::{Core, Host, Screen, library_path};
use crate::scenes::{BLANK, SCENES, Tape};

pub struct Take {
    pub name: String,
    /// A file's name and text.
    pub content: (&'static str, String),
    /// The frontend's, or nothing.
    pub cheat: &'static str,
    /// The save directory, SRAM and state that it starts from.
    saves: TempDir,
    start: Vec<u8>,
    pub pads: Tape,
    pub end: Vec<u8>,
}

fn copy_of(folder: &Path) -> TempDir {
    let copy = TempDir::new().unwrap();
    let mut command = Command::new("cp");
    command.arg("-R").arg(folder.join(".")).arg(copy.path());
    assert!(command.status().unwrap().success());
    copy
}

impl Take {
    fn record(name: &str, core: &mut Core, saves: &TempDir, play: impl FnOnce(&mut Core)) -> Self {
        let (saves, start) = (copy_of(saves.path()), [core.sram(), core.save()].concat());
        core.host.tape = Some(Vec::new());
        core.run();
        play(core);
        Self {
            name: name.into(),
            content: (BLANK, "\n".into()),
            cheat: "",
            saves,
            start,
            pads: core.host.tape.take().unwrap(),
            end: core.save(),
        }
    }

    /// A folder for `packaging/replay.c`.
    pub fn lay_out(&self) -> TempDir {
        let folder = copy_of(self.saves.path());
        let take = [&self.start, bytemuck::cast_slice(&self.pads)].concat();
        fs::write(folder.path().join("take"), take).unwrap();
        fs::write(folder.path().join(self.content.0), &self.content.1).unwrap();
        folder
    }
}

fn boot(saves: &TempDir) -> Core {
    let host = Host::default().with_save_directory(saves.path());
    let mut core = Core::boot_with(host, BLANK, "\n");
    core.host.av_enable = Some(0);
    core.hold(0, 30);
    core
}

fn until_card(core: &mut Core) {
    let has_ended = (0..600).any(|_| {
        core.run();
        core.ram().screen != Screen::Play
    });
    assert!(has_ended, "the solution did not finish its garden");
    core.hold(0, 90);
}

/// Each garden from the screen before it to its results card, by its Swift solution, and then a
/// glance at its replay and the start of a try beside that ghost.
pub fn estate() -> Vec<(Take, Take)> {
    let saves = TempDir::new().unwrap();
    let mut core = boot(&saves);
    let garden = |number| {
        let name = format!("Estate, garden {number}");
        let first = Take::record(&name, &mut core, &saves, |core| {
            while core.ram().screen != Screen::Play {
                presses(core, &[A]);
            }
            core.solve_by("swift", Core::run);
            until_card(core);
        });
        let card = core.save();
        let again = Take::record(
            &format!("{name}: replay, ghost"),
            &mut core,
            &saves,
            |core| {
                leaving_a_replay(core);
                core.tap(SELECT);
                core.hold(solution(number, "swift")[0], 120);
            },
        );
        core.host.pads[0] = 0;
        core.restore(&card);
        (first, again)
    };
    (1..=60).map(garden).collect()
}

/// Each press, and half a second after it.
fn presses(core: &mut Core, buttons: &[u16]) {
    for &button in buttons {
        core.tap(button);
        core.hold(0, 30);
    }
}

/// From the title into the mode that is so far down the list.
pub fn entering(name: &str, down: usize) -> Take {
    let saves = TempDir::new().unwrap();
    Take::record(name, &mut boot(&saves), &saves, |core| {
        presses(core, &[A]);
        (0..down).for_each(|_| core.tap(DOWN));
        while core.ram().screen != Screen::Play {
            presses(core, &[A]);
        }
    })
}

/// Watching the try that has just ended, and leaving at once.
fn leaving_a_replay(core: &mut Core) {
    presses(core, &[UP, UP, UP, A, B, 0]);
    assert_eq!(core.ram().screen, Screen::Victory);
}

/// On the Potting Shed's canvas, with the Estate's last garden, which has the most in it.
fn on_canvas(saves: &TempDir) -> Core {
    let shelf = saves.path().join("hedgebloom/shed");
    let garden = include_str!("../../assets/estate/6-winter/10.hedge");
    fs::create_dir_all(&shelf).unwrap();
    fs::write(shelf.join("garden-01.hedge"), garden).unwrap();
    let mut core = boot(saves);
    presses(&mut core, &[A, UP, A, A, A]);
    core
}

pub fn painting() -> Take {
    let saves = TempDir::new().unwrap();
    Take::record("Painting", &mut on_canvas(&saves), &saves, |core| {
        for way in [UP, RIGHT, DOWN, RIGHT] {
            core.hold(A | way, 40);
            core.hold(0, 40);
        }
    })
}

/// The end of a test in the Potting Shed.
pub fn sharing() -> Take {
    let saves = TempDir::new().unwrap();
    let mut core = on_canvas(&saves);
    core.tap(START);
    core.solve_as(60, "swift", Core::run);
    let take = Take::record("A QR code", &mut core, &saves, until_card);
    assert!(saves.path().join("hedgebloom/shed/codes").is_dir());
    take
}

/// The first ten seconds of one of the timed scenes.
pub fn of_scene(name: &str) -> Take {
    let mut scene = *SCENES.iter().find(|it| it.name == name).unwrap();
    scene.frames = 600;
    let (library, saves) = (library_path(), TempDir::new().unwrap());
    let tape = scene.record(&library);
    let play = |core: &mut Core| {
        for &pads in &tape {
            core.host.pads = pads;
            core.run();
        }
    };
    Take {
        content: scene.content(),
        cheat: "invincible",
        ..Take::record(name, &mut scene.open(&library), &saves, play)
    }
}
