//! Netplay leaves no trace, with RetroArch's habits and with those of muOS's own frontend.

use std::fs;

use crate::cheats::HUNTED;
use crate::formats::{OPTIONS, TOGETHER, full_sram, with_options};
use crate::frontend::button::{A, RIGHT};
use crate::frontend::{Core, Host, Screen};
use crate::player::{Saves, alley};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Frontend {
    RetroArch,
    /// The newest tells the client's index too.
    NewRetroArch,
    Pickles,
}

const FRONTENDS: [Frontend; 3] = [
    Frontend::RetroArch,
    Frontend::NewRetroArch,
    Frontend::Pickles,
];

/// A host with a score and two lives, and a guest with a score and one, in one game on the title.
struct Session {
    frontend: Frontend,
    host: Core,
    guest: Core,
    saves: [Saves; 2],
    guests_sram: Vec<u8>,
}

impl Session {
    fn new(frontend: Frontend) -> Self {
        let saves = [Saves::new(), Saves::new()];
        let guests_sram = with_options(full_sram("Guest", 100), [1, 0, 0, 0, 0, 0]);
        let hosts_sram = with_options(full_sram("Host", 900), [2, 1, 0, 0, 0, 0]);
        let [mut host, mut guest] = [(0, &hosts_sram), (1, &guests_sram)].map(|(index, sram)| {
            let mut core = saves[index as usize].launch(sram);
            core.hold(0, 3);
            if frontend == Frontend::Pickles {
                core.host = saves[index as usize].host().pickles();
            }
            core.host.client_index = Some(index).filter(|_| frontend != Frontend::RetroArch);
            core
        });
        if frontend != Frontend::Pickles {
            guest.run_in_netplay();
            guest.set_sram(&hosts_sram);
        }
        let state = host.for_netplay(Core::save);
        guest.for_netplay(|guest| guest.restore(&state));
        Self {
            frontend,
            host,
            guest,
            saves,
            guests_sram,
        }
    }

    fn hold(&mut self, pads: [u16; 2], frames: usize) {
        for core in [&mut self.host, &mut self.guest] {
            core.host.pads[..2].copy_from_slice(&pads);
            for _ in 0..frames {
                if self.frontend == Frontend::Pickles {
                    core.run();
                } else {
                    core.run_in_netplay();
                }
            }
            core.host.pads = [0; 4];
        }
        let [ours, theirs] = [&mut self.host, &mut self.guest].map(|it| it.for_netplay(Core::save));
        assert!(ours == theirs, "{:?} is out of sync", self.frontend);
    }

    /// The guest steps in, and the host confirms until `screen` is up.
    fn play_until(&mut self, screen: Screen) {
        self.hold([0, A], 1);
        while self.host.ram().screen != screen {
            let sows = self.host.ram().soil > 26;
            self.hold([if sows { RIGHT } else { 0 }, 0], 20);
            self.hold([A, 0], 1);
        }
    }

    fn end(&mut self) {
        for core in [&mut self.host, &mut self.guest] {
            core.host.client_index = None;
            core.hold(0, 40);
        }
    }
}

fn files(saves: &Saves) -> Vec<Vec<u8>> {
    let read = |file| fs::read(saves.path().join(file)).unwrap();
    saves.files().into_iter().map(read).collect()
}

#[test]
fn a_shared_score_is_in_the_hosts_sram_and_files_and_in_none_of_the_guests() {
    for frontend in FRONTENDS {
        let mut session = Session::new(frontend);
        let before = files(&session.saves[1]);
        session.guest.set_cheats(&["life"]);
        session.play_until(Screen::Rankings);
        assert_eq!(session.host.output().1, session.guest.output().1);
        session.end();
        assert!(session.guest.sram() == session.guests_sram, "{frontend:?}");
        session.guest.unload();
        assert!(files(&session.saves[1]) == before, "{frontend:?}");

        let mut killed = session.saves[0].launch(&[]);
        killed.run();
        assert_eq!(killed.ranking(TOGETHER).len(), 2, "{frontend:?}");
    }
}

#[test]
fn when_the_host_has_gone_the_guest_plays_its_own_game_and_its_score_is_kept() {
    for (frontend, resets) in FRONTENDS
        .into_iter()
        .flat_map(|it| [(it, false), (it, true)])
    {
        let mut session = Session::new(frontend);
        session.play_until(Screen::Play);
        session.end();
        let guest = &mut session.guest;
        assert_eq!(guest.host.shown("your own game"), 1, "{frontend:?}");
        if resets {
            guest.reset();
        }
        assert_eq!(guest.ram().screen, Screen::Title);
        guest.start();
        assert_eq!((guest.ram().lives, guest.ram().gardeners), (1, 1));
        guest.lose_after(4);
        assert_eq!(guest.tour(), [100, 40]);
        assert_eq!(guest.sram()[OPTIONS], session.guests_sram[OPTIONS]);

        let mut killed = session.saves[1].launch(&session.guests_sram);
        killed.run();
        assert_eq!(killed.tour(), [100, 40]);
    }
}

#[test]
fn the_state_that_a_guest_saves_as_it_quits_is_its_own_game() {
    for frontend in [Frontend::RetroArch, Frontend::NewRetroArch] {
        let mut session = Session::new(frontend);
        session.play_until(Screen::Play);
        let mut next = session.saves[1].launch(&session.guests_sram);
        next.restore(&session.guest.save());
        assert_eq!(next.ram().screen, Screen::Title);
        next.start();
        assert_eq!((next.ram().lives, next.ram().gardeners), (1, 1));
        session.hold([RIGHT, RIGHT], 5);
    }
}

#[test]
fn a_guest_who_stepped_in_is_in_none_of_the_hosts_later_runs() {
    for frontend in FRONTENDS {
        let mut session = Session::new(frontend);
        session.hold([0, A], 1);
        let mut resumed = alley(Host::default());
        resumed.restore(&session.host.save());
        session.end();
        session.host.start();
        assert_eq!(session.host.ram().gardeners, 1, "{frontend:?}");
        resumed.start();
        // muOS's frontend saves no automatic state in netplay.
        assert!(resumed.ram().gardeners == 1 || frontend == Frontend::Pickles);
    }
}

/// The guest has stepped in and walked up to the Rake, which is about to move.
fn guest_in_harms_way() -> Core {
    let mut core = Core::boot_with(Host::default(), "hunted.txt", HUNTED);
    core.host.av_enable = Some(0);
    core.start();
    core.set_cheats(&["freeze"]);
    core.hold(0, 1);
    core.join(1);
    // With company, a host whose pad is still takes a nap.
    core.host.pads[1] = RIGHT;
    core.hold(0, 700);
    core.set_cheats(&[]);
    core
}

#[test]
fn a_guest_whose_pad_falls_silent_costs_no_life_unless_it_moves_again() {
    for (pad, lives) in [(0, 3), (RIGHT, 2)] {
        let mut core = guest_in_harms_way();
        core.host.pads[1] = pad;
        for _ in 0..1500 {
            if core.ram().lives == 3 {
                core.run_in_netplay();
            }
        }
        assert_eq!(core.ram().lives, lives);
        core.host.pads[1] = RIGHT;
        core.run_in_netplay();
        assert_eq!(core.ram().lives, 2, "she was caught, and pays once");
    }
}

#[test]
fn when_netplay_ends_in_a_garden_the_guests_gardener_naps_at_once() {
    let mut core = guest_in_harms_way();
    core.run_in_netplay();
    core.host.pads[1] = 0;
    core.hold(0, 1500);
    assert_eq!((core.ram().lives, core.ram().gardeners), (3, 2));
}

#[test]
fn quit_and_cheats_work_again_once_netplay_is_over() {
    for frontend in FRONTENDS {
        let mut session = Session::new(frontend);
        session.hold([0, 0], 100);
        session.end();
        let host = &mut session.host;
        host.quit();
        assert_eq!(host.host.shutdowns, 1, "{frontend:?}");
        host.set_cheats(&["life"]);
        host.start();
        assert_eq!(host.ram().lives, 3);
    }
}

#[test]
fn a_host_that_rolls_back_or_loads_a_slot_is_not_taken_for_a_guest() {
    for loads_a_slot in [false, true] {
        let mut host = alley(Host::default());
        let slot = alley(Host::default()).save();
        host.hold(0, 500);
        let mut state = host.for_netplay(Core::save);
        host.run_in_netplay();
        if loads_a_slot {
            host.restore(&slot);
            state = slot;
        }
        host.for_netplay(|host| host.restore(&state));
        host.host.savestate_context = 3;
        host.lose_after(4);
        assert_eq!(host.tour(), [40]);
    }
}

#[test]
fn retroarchs_folder_for_guests_leads_to_the_players_own_rankings_and_options() {
    let saves = Saves::new();
    let own = with_options(full_sram("Ada", 500), [1, 3, 0, 0, 0, 0]);
    saves.launch(&own).run();
    let folder = saves.path().join(".netplay");
    fs::create_dir(&folder).unwrap();
    let mut guest = alley(Host::default().with_save_directory(&folder));
    guest.set_sram(&with_options(vec![0; 8192], [5, 0, 0, 0, 0, 0]));
    guest.lose_after(4);

    let mut next = saves.launch(&own);
    next.run();
    assert_eq!(next.tour(), [500, 40]);
    assert_eq!(next.sram()[OPTIONS], own[OPTIONS]);
}
