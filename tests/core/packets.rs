//! Seed packets: the dial, the date, a number as content, and what is kept.

use std::fs;
use std::process::Command;

use crate::estate::launch;
use crate::frontend::button::{A, B, DOWN, LEFT, SELECT, UP};
use crate::frontend::{Core, Host, Screen, sys};
use crate::player::Saves;

const PACKET: u8 = 5;

fn todays() -> u32 {
    let date = Command::new("date")
        .args(["-u", "+%Y%m%d"])
        .output()
        .unwrap();
    String::from_utf8_lossy(&date.stdout)
        .trim()
        .parse()
        .unwrap()
}

impl Core {
    fn packet(&mut self) -> u32 {
        bytemuck::pod_read_unaligned(&self.memory(sys::RETRO_MEMORY_SYSTEM_RAM)[80..84])
    }

    /// From the title.
    fn open_dial(&mut self) {
        self.tap(A);
        for _ in 0..9 {
            let menu = self.save();
            self.tap(A);
            if self.ram().mode == PACKET {
                return;
            }
            self.restore(&menu);
            self.tap(DOWN);
        }
        panic!("no mode is the seed packets");
    }
}

#[test]
fn the_dial_opens_on_today_and_is_turned_or_typed() {
    let earliest = todays();
    let mut core = launch(Host::default(), &[]);
    core.open_dial();
    let today = core.packet();
    assert!((earliest..=todays()).contains(&today), "{today}");
    for key in "427"
        .chars()
        .map(u32::from)
        .chain([sys::retro_key_RETROK_BACKSPACE])
    {
        core.press_keys(&[key]);
    }
    assert_eq!(core.packet(), 42);
    [UP, LEFT, LEFT, DOWN]
        .into_iter()
        .for_each(|button| core.tap(button));
    assert_eq!(core.packet(), 943);
    core.tap(A);
    let ram = core.ram();
    assert_eq!(
        (ram.screen, ram.mode, ram.garden),
        (Screen::Play, PACKET, 1)
    );
    assert_eq!(core.packet(), 943);
}

#[test]
fn a_linked_packet_begins_at_once_and_its_best_is_kept_for_all_content() {
    let saves = Saves::new();
    let mut core = Core::boot_with(saves.host(), "link.hedge", "#packet=4321");
    core.host.av_enable = Some(0);
    core.run();
    assert_eq!(
        (core.ram().screen, core.ram().mode, core.packet()),
        (Screen::Play, PACKET, 4321)
    );
    for garden in 1..=3 {
        core.hold(0, 100);
        assert_eq!((core.ram().garden, core.ram().is_moving), (garden, false));
        core.wander(garden.into(), 600);
        while core.ram().garden == garden && core.ram().screen == Screen::Play {
            core.run();
        }
    }
    let end = core.ram();
    assert!(end.screen == Screen::Victory && end.score > 0);
    core.tap(B);
    assert_eq!((core.ram().screen, core.packet()), (Screen::Menu, 4321));
    drop(core);

    let kept = [4321, end.score].map(u32::to_le_bytes).concat();
    let file = fs::read(saves.files_in("progress").remove(0)).unwrap();
    assert!(file.windows(8).any(|bytes| bytes == kept));
    assert_eq!(saves.files_in("ghosts").len(), 1);
    let mut core = launch(saves.host(), &[]);
    core.open_dial();
    let today = core.packet();
    let known = [SELECT; 2].map(|button| {
        core.tap(button);
        core.packet()
    });
    assert_eq!(known, [4321, today]);
}
