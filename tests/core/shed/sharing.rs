//! From a blank garden to a friend's game, by way of the QR code and Debian's decoder.

use std::process::Command;
use std::thread;

use super::*;
use crate::frontend::Host;
use crate::frontend::button::START;
use crate::player::Chance;

/// What `zbarimg` reads in the picture, at its true size.
fn scan(core: &mut Core) -> Option<String> {
    let pixels = core
        .look()
        .into_iter()
        .flat_map(|it| it.to_be_bytes().into_iter().skip(1));
    let folder = Saves::new();
    let file = folder.path().join("picture.ppm");
    put(
        &file,
        b"P6 320 240 255\n"
            .iter()
            .copied()
            .chain(pixels)
            .collect::<Vec<_>>(),
    );
    let output = Command::new("zbarimg")
        .args([
            "--quiet",
            "--raw",
            "--nodbus",
            "-Sdisable",
            "-Sqrcode.enable",
        ])
        .arg(file)
        .output()
        .expect("zbarimg, which `make test` installs");
    let text = String::from_utf8(output.stdout).unwrap();
    output.status.success().then(|| text.trim().into())
}

#[test]
fn a_garden_is_drawn_tested_finished_scanned_and_played_by_a_friend() {
    // As small a stack as musl's.
    let small = thread::Builder::new().stack_size(128 << 10);
    small.spawn(draw_and_share).unwrap().join().unwrap();
}

fn draw_and_share() {
    let saves = Saves::new();
    let mut core = saves.boot();
    core.begin_blank();
    core.draw_as_the_manual_says();
    let cursor = core.ram().at;
    core.hold(START, 1);
    let ram = core.ram();
    assert_eq!((ram.screen, ram.mode, ram.garden), (Screen::Play, SHED, 1));
    println!("from the title to the test: {} frames", ram.frame);
    assert!(ram.frame < 3600);
    core.hold(UP, REST);
    core.hold(START, 1);
    let ram = core.ram();
    assert_eq!((ram.screen, ram.mode, ram.at), (Screen::Menu, SHED, cursor));

    core.hold(0, 1);
    core.choose_cell(SHARE);
    assert_eq!(scan(&mut core), None, "it has not been finished");
    let unfinished = saves.garden(FIRST);
    core.tap(START);
    core.sow_all(&rows(&unfinished));
    core.hold(0, REST);
    let scanned = scan(&mut core).expect("a QR code");
    let address = option_env!("HEDGEBLOOM_WEB_ADDRESS").map(|it| format!("{it}#"));
    assert!(
        scanned.starts_with(&(address.unwrap_or_default() + "HB1-")),
        "{scanned}"
    );
    assert_eq!(saves.garden("codes/garden-01.txt").trim(), scanned);
    let finished = saves.garden(FIRST);
    assert!(finished.contains("\nto beat: ") && rows(&finished) == rows(&unfinished));

    let friends = Saves::new();
    let message = format!("Try mine!\n> {}\n> {}\n", &scanned[..90], &scanned[90..]);
    let mut friend = Core::boot_with(friends.host(), "message.txt", message);
    friend.host.av_enable = Some(0);
    friend.start();
    assert_eq!(
        (friend.ram().mode, friend.ram().size),
        (MY_GARDEN, (21, 15))
    );
    friend.reset();
    friend.begin_blank();
    friend.hold(0, REST);
    assert_eq!(friends.garden(FIRST), finished);

    // An edit takes the code away, and undoing it gives the code back.
    core.push(&[B]);
    core.line((3, 13), (3, 13));
    core.hold(0, REST);
    assert_eq!(saves.shed_files(), [FIRST]);
    core.command(GROW);
    core.command(UNDO);
    core.command(UNDO);
    core.hold(0, REST);
    assert_eq!(saves.garden("codes/garden-01.txt").trim(), scanned);

    let dropped = Saves::holding(&[("from Tansy.txt", &scanned), ("lane.hedge", LANE)]);
    let mut core = dropped.boot();
    core.enter(RIVALS, &[A, UP, RIGHT, DOWN, A]);
    assert_eq!(core.ram().size, (21, 15));
}

#[test]
fn a_finish_with_a_cheat_makes_no_code() {
    for (cheats, files) in [(&[][..], 2), (&["speed"][..], 1)] {
        let saves = Saves::holding(&[(FIRST, LANE)]);
        let mut core = saves.boot();
        core.begin_blank();
        core.tap(START);
        core.set_cheats(cheats);
        core.sow_all(&rows(LANE));
        core.hold(0, REST);
        assert_eq!(saves.shed_files().len(), files);
    }
}

#[test]
fn the_busiest_garden_has_a_code_within_the_limit_that_can_be_scanned() {
    let mut chance = Chance(1);
    let mut noise = |signs: &str, length| -> String {
        let signs: Vec<_> = signs.chars().collect();
        (0..length)
            .map(|_| signs[chance.below(signs.len())])
            .collect()
    };
    let signs = "WY-,_BC*T12345678@v<^>dlurO%xFDLURaA+=~&";
    let map: String = (0..21).map(|_| noise(signs, 32) + "\n").collect();
    let words: String = ('!'..='~').chain('À'..='ž').collect();
    let text = format!(
        "hedgebloom garden 1\nname: {}\nauthor: {}\nhint: {}\nto beat: 4000000000\nmap:\n{map}P{}\n",
        noise(&words, 40),
        noise(&words, 40),
        noise(&words, 80),
        noise(signs, 31),
    );
    let saves = Saves::holding(&[(FIRST, &text)]);
    let mut core = saves.boot();
    core.begin_blank();
    core.choose_cell(DETAILS);
    core.push(&[DOWN, DOWN, RIGHT, B]);
    core.choose_cell(SHARE);
    let scanned = scan(&mut core).expect("a QR code");
    let code = scanned.rsplit('#').next().unwrap();
    println!("the busiest code: {} characters", code.len());
    assert!((900..=1000).contains(&code.len()));
    assert!(saves.garden("codes/garden-01.txt").trim().ends_with(code));
}

#[test]
fn a_spoiled_code_is_refused_with_the_cause() {
    for (code, cause) in [
        ("HB1-0080-2NEpo7TZRRrLZSi2U", "cut short"),
        ("HB1-0017-2NEpo7TZRRrLZSi2U", "fails its check"),
    ] {
        let mut core = Core::new(Host::default());
        assert!(!core.load("code.txt", code));
        assert_eq!(core.host.shown(cause), 1, "{:?}", core.host.messages);
    }
}
