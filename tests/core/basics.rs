//! What every frontend asks of every core.
#![allow(unsafe_code, reason = "some exports are called directly")]

use std::ffi::CStr;
use std::mem;

use crate::frontend::button::{RIGHT, START};
use crate::frontend::{Core, Host, Level, Screen, library_path, sys};
use crate::player::{ALLEY_SOIL, Chance, FIELD, alley, maze};

const INFO: &str = include_str!("../../info/hedgebloom_libretro.info");

#[test]
fn the_core_describes_itself_before_init_as_its_info_file_does() {
    let mut core = Core::open(&library_path(), Host::default());
    assert_eq!(
        core.call(|api| ((api.api_version)(), (api.get_region)())),
        (1, sys::RETRO_REGION_NTSC)
    );
    // SAFETY: zero is a valid description, and the core fills it with static strings.
    let (info, [name, version, extensions]) = unsafe {
        let mut info: sys::retro_system_info = mem::zeroed();
        core.call(|api| (api.get_system_info)(&raw mut info));
        let texts = [
            info.library_name,
            info.library_version,
            info.valid_extensions,
        ];
        (
            info,
            texts.map(|text| CStr::from_ptr(text).to_str().unwrap()),
        )
    };
    assert_eq!(name, "Hedgebloom");
    assert!(!info.need_fullpath && !info.block_extract);
    for (key, value) in [
        ("corename", name),
        ("display_version", version),
        ("supported_extensions", extensions),
        ("supports_no_game", "true"),
        ("single_purpose", "true"),
        ("savestate_features", "deterministic"),
    ] {
        assert!(
            INFO.lines()
                .any(|line| line == format!("{key} = \"{value}\"")),
            "{key}"
        );
    }
}

#[test]
fn the_picture_is_320_by_240_at_60_hz_and_the_sound_48_khz() {
    let mut core = Core::boot(Host::default());
    // SAFETY: zero is a valid description.
    let sys::retro_system_av_info { geometry, timing } = unsafe {
        let mut info = mem::zeroed();
        core.call(|api| (api.get_system_av_info)(&raw mut info));
        info
    };
    let sizes = [
        geometry.base_width,
        geometry.base_height,
        geometry.max_width,
        geometry.max_height,
    ];
    assert_eq!(sizes, [320, 240, 320, 240]);
    assert_eq!(
        format!(
            "{} {} {:.3}",
            timing.fps, timing.sample_rate, geometry.aspect_ratio
        ),
        "60 48000 1.333"
    );
    core.run();
    assert_eq!(core.host.picture_size, (320, 240));
    assert_eq!(
        core.host.pixel_format,
        Some(sys::retro_pixel_format_RETRO_PIXEL_FORMAT_XRGB8888)
    );
}

#[test]
fn no_content_a_blank_file_and_the_shipped_config_are_the_same_game() {
    let mut plain = Core::boot(Host::default());
    assert!(plain.host.supports_no_game);
    let shipped = include_bytes!("../../config.jsonc");
    for (name, bytes) in [
        ("Hedgebloom.hedge", &b"\n"[..]),
        ("empty.txt", b""),
        ("config.jsonc", shipped),
    ] {
        let mut core = Core::boot_with(Host::default(), name, bytes);
        assert!(core.save() == plain.save(), "{name}");
        core.start();
        assert_eq!(
            core.host.log.iter().find(|(level, _)| *level > Level::Info),
            None
        );
    }
}

#[test]
fn every_screen_gives_one_picture_and_800_samples_where_each_is_enabled() {
    let mut core = alley(Host::default());
    let mut chance = Chance(1);
    let mut unseen: Vec<_> = Screen::ALL
        .iter()
        .flat_map(|&screen| (0..4).map(move |bits| (screen, bits)))
        .collect();
    for frame in 0..200_000 {
        let bits = frame % 4;
        core.host.av_enable = Some(bits);
        if frame % 5 == 0 {
            // Every other minute, a player who heads for the far end and wins.
            core.host.pads[0] = if frame / 3600 % 2 == 1 && core.ram().screen == Screen::Play {
                RIGHT
            } else {
                chance.buttons()
            };
        }
        core.run();
        let host = &core.host;
        assert_eq!(
            (host.polls, host.pictures, host.sound.len()),
            (1, (bits & 1) as usize, (bits & 2) as usize * 800)
        );
        let screen = core.ram().screen;
        unseen.retain(|&case| case != (screen, bits));
        if unseen.is_empty() {
            return;
        }
    }
    panic!("never seen: {unseen:?}");
}

#[test]
fn system_ram_mirrors_the_game() {
    let mut core = alley(Host::default());
    assert_eq!((core.ram().frame, core.ram().screen), (0, Screen::Title));
    core.hold(0, 7);
    assert_eq!(core.ram().frame, 7);

    core.start();
    let ram = core.ram();
    assert_eq!(
        (ram.mode, ram.garden, ram.lives, ram.gardeners),
        (0, 1, 1, 1)
    );
    assert_eq!(
        (ram.size, ram.at, ram.soil, ram.score, ram.cheated),
        ((33, 3), (1, 1), ALLEY_SOIL, 0, false)
    );
    core.hold_until(RIGHT, |core| core.ram().soil == ALLEY_SOIL - 3);
    assert_eq!((core.ram().at, core.ram().score), ((4, 1), 30));
    assert_eq!(core.ram().checksum.to_le_bytes(), core.save()[16..20]);
    core.tap(START);
    assert_eq!(core.ram().screen, Screen::Pause);

    let mut map = Core::boot_with(Host::default(), "field.txt", FIELD);
    map.start();
    assert_eq!((map.ram().mode, map.ram().at), (2, (3, 3)));
}

#[test]
fn system_ram_follows_a_state_load_and_a_reset_at_once() {
    let mut core = maze(Host::default());
    core.start();
    let (state, ram) = (core.save(), core.ram());
    core.reset();
    assert_eq!((core.ram().frame, core.ram().screen), (0, Screen::Title));
    core.restore(&state);
    assert_eq!(core.ram(), ram);
}

#[test]
fn writing_to_system_ram_changes_nothing() {
    let [mut poked, mut plain] = [(); 2].map(|()| maze(Host::default()));
    poked.memory(sys::RETRO_MEMORY_SYSTEM_RAM).fill(0x77);
    poked.run();
    plain.run();
    assert!(poked.save() == plain.save());
    assert_eq!(
        poked.memory(sys::RETRO_MEMORY_SYSTEM_RAM),
        plain.memory(sys::RETRO_MEMORY_SYSTEM_RAM)
    );
}

#[test]
fn a_reset_with_the_same_sram_is_a_cold_start() {
    let mut core = maze(Host::default());
    let cold = core.save();
    core.start();
    let first = core.wander(1, 300);
    core.reset();
    assert!(core.save() == cold);
    core.start();
    assert_eq!(core.wander(1, 300), first);
}

#[test]
fn system_ram_shows_the_first_soil_the_edition_movement_rain_and_every_tool() {
    let map = "WWWWWWWWW\nWP-C-- 3W\nWWWWWWW1W\nWWWWWWWWW";
    let mut core = Core::boot_with(Host::default(), "lane.txt", map);
    let later = |core: &mut Core| core.memory(sys::RETRO_MEMORY_SYSTEM_RAM)[24..44].to_vec();
    assert_eq!(later(&mut core), [0; 20]);
    core.confirm_until(Screen::Play);
    let tools = [1, 7, 2, 0, 4, 7, 1, 0, 0, 0, 0, 0];
    assert_eq!(
        later(&mut core),
        [&[3, 0, 1, 1, 0, 0, 0, 0], &tools[..]].concat()
    );
    core.hold(RIGHT, 20);
    assert_eq!(
        (later(&mut core)[..3].to_vec(), core.ram().soil),
        (vec![3, 0, 3], 2)
    );
    core.tap(START);
    assert_eq!(later(&mut core)[2], 2);
}
