//! What version 1 saved on files that it misread. `tests/fixtures/v1-misread` is never regenerated.

use std::fs;
use std::path::{Path, PathBuf};

use crate::formats::TOUR;
use crate::frontend::button::RIGHT;
use crate::frontend::{Core, Host};

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures/v1-misread")
        .join(name)
}

fn boot(file: &str) -> Core {
    Core::boot_with(Host::default(), path(file), fs::read(path(file)).unwrap())
}

fn resume(file: &str) -> Core {
    let mut core = boot(file);
    core.restore(&fs::read(path(file).with_extension("state")).unwrap());
    core
}

#[test]
fn a_state_opens_on_the_old_reading_and_a_reset_takes_up_the_new() {
    for (file, old, new) in [
        ("hashes.txt", (2, (9, 4)), (2, (9, 5))),
        ("spaced.txt", (2, (13, 3)), (2, (7, 3))),
        ("two-maps.txt", (2, (7, 3)), (0, (7, 3))),
    ] {
        let mut core = resume(file);
        let saved = core.save();
        core.restore(&saved);
        core.hold_until(RIGHT, |core| core.ram().score > 10);
        assert_eq!(
            ((core.ram().mode, core.ram().size), core.ram().score),
            (old, 20),
            "{file}"
        );
        core.reset();
        core.start();
        assert_eq!((core.ram().mode, core.ram().size), new, "{file}");
    }
}

#[test]
fn a_tour_goes_on_through_the_gardens_that_version_1_would_have_given() {
    let sizes = |core: &mut Core| {
        [(); 3].map(|()| {
            for cheats in [&["skip"][..], &[]] {
                core.set_cheats(cheats);
                core.hold(0, 5);
            }
            core.ram().size
        })
    };
    let mut core = resume("pack.jsonc");
    assert_eq!(sizes(&mut core), [(39, 31), (5, 5), (9, 4)]);
    core.reset();
    core.start();
    assert_eq!(sizes(&mut core), [(5, 3), (5, 5), (9, 5)]);
}

#[test]
fn names_that_are_now_spelt_out_are_not_imported_twice() {
    let mut core = boot("config.json");
    core.set_sram(&fs::read(path("config.srm")).unwrap());
    core.run();
    let names: Vec<_> = core.ranking(TOUR).into_iter().map(|it| it.name).collect();
    assert_eq!(names, ["ucja", "Gro", "AnnBo", "Zoe"]);
}
