//! The Shed's files: what appears in it, and that no work is lost.

use super::*;
use crate::frontend::Host;
use crate::frontend::button::START;

const RUN_AHEAD: i32 = 1;
const NETPLAY: i32 = 3;

/// How many hedges lie inside the first garden's own, by its file.
fn hedges(saves: &Saves) -> usize {
    rows(&saves.garden(FIRST)).concat().matches('W').count() - 68
}

fn dab(core: &mut Core) {
    core.push(&[RIGHT]);
    core.tap(A);
}

/// Each slot's size, from the shelf.
fn sizes(core: &mut Core) -> Vec<(u8, u8)> {
    let size = |_| {
        let size = core.ram().size;
        core.tap(DOWN);
        size
    };
    (0..12).map(size).collect()
}

fn lane(length: usize) -> String {
    let wall = "W".repeat(length);
    format!(
        "hedgebloom garden 1\nmap:\n{wall}\nWP{}W\n{wall}\n",
        "-".repeat(length - 3)
    )
}

#[test]
fn work_outlasts_a_kill_after_half_a_second_and_a_quit_or_a_reset_at_once() {
    let saves = Saves::new();
    let mut core = saves.boot();
    core.begin_blank();
    dab(&mut core);
    core.hold(0, 30);
    assert_eq!(hedges(&saves), 1);
    dab(&mut core);
    core.reset();
    assert_eq!(hedges(&saves), 2);
    core.begin_blank();
    core.push(&[DOWN, DOWN]);
    dab(&mut core);
    core.unload();
    assert_eq!(hedges(&saves), 3);

    let mut other_content = saves.launch(&[]);
    other_content.enter_shed();
    assert_eq!(other_content.ram().size, (21, 15));
}

#[test]
fn neither_rewind_nor_an_old_state_takes_work_back() {
    for habit in [|host| host, Host::pickles] {
        let saves = Saves::new();
        let mut core = Core::boot(habit(saves.host()));
        core.host.av_enable = Some(0);
        let title = core.save();
        core.begin_blank();
        dab(&mut core);
        let mut past = Vec::new();
        for buttons in [[DOWN, 0, A].as_slice(), &[0; 40]].concat() {
            past.push(core.save());
            core.hold(buttons, 1);
        }
        for state in past.iter().rev() {
            core.restore(state);
            core.run();
        }
        core.push(&[RIGHT]);
        dab(&mut core);
        core.hold(0, REST);
        assert_eq!(hedges(&saves), 3);

        for old in [&title, &past[0]] {
            let mut next = saves.boot();
            next.restore(old);
            next.run();
            next.return_to_title();
            next.begin_blank();
            next.line((2, 12), (2, 12));
            next.hold(0, REST);
            assert_eq!(hedges(&saves), 4);
            next.push(&[B]);
        }
        assert_eq!(saves.shed_files(), [FIRST]);
    }
}

#[test]
fn a_dab_that_run_ahead_or_netplay_takes_back_reaches_no_file() {
    for (context, ahead) in [(RUN_AHEAD, 12), (NETPLAY, 60)] {
        let saves = Saves::new();
        let mut core = saves.boot();
        core.begin_blank();
        core.hold(0, REST);
        (core.host.savestate_context, core.host.client_index) = (context, Some(0));
        let play = |core: &mut Core, buttons, frames| {
            for _ in 0..frames {
                core.save();
                core.hold(buttons, 1);
            }
        };
        let real = core.save();
        play(&mut core, A, ahead);
        assert_eq!(hedges(&saves), 0);
        core.restore(&real);
        play(&mut core, 0, 2 * REST);
        assert_eq!(hedges(&saves), 0);
        play(&mut core, A, REST);
        assert_eq!(hedges(&saves), 1);
    }
}

#[test]
fn friends_files_take_free_slots_and_the_rest_say_why_they_have_none() {
    let saves = Saves::holding(&[
        ("garden-02.hedge", &lane(6)),
        ("broken.hedge", "hedgebloom garden 1\nmap:\nW?\n"),
    ]);
    let mut core = saves.boot();
    core.run();
    put(
        &saves.in_shed("Tansy's.HEDGE"),
        lane(7).replace('\n', "\r\n"),
    );
    put(&saves.in_shed("park.hedge"), lane(33));
    core.enter_shed();
    assert_eq!(sizes(&mut core)[..3], [(7, 3), (6, 3), (0, 0)]);
    assert_eq!(
        (
            core.host.shown("broken.hedge:3:2"),
            core.host.shown("32×22")
        ),
        (1, 1)
    );

    for length in 10..21 {
        put(&saves.in_shed(&format!("a{length}.hedge")), lane(length));
    }
    put(&saves.in_shed("Tansy's.HEDGE"), lane(8));
    core.push(&[B, A]);
    let widths: Vec<_> = sizes(&mut core).iter().map(|it| it.0).collect();
    assert_eq!(widths, [8, 6, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]);
    assert_eq!(core.host.shown("a20.hedge waits for a slot"), 1);
}

#[test]
fn a_friends_finished_garden_has_its_code_to_pass_on() {
    let saves = Saves::holding(&[("tansy.hedge", &LANE.replace("map:", "to beat: 60\nmap:"))]);
    saves.boot().enter_shed();
    let code = fs::read_to_string(saves.in_shed("codes/tansy.txt")).unwrap();
    assert!(code.contains("HB1-"), "{code}");
}

#[test]
fn a_file_that_somebody_else_wrote_or_changed_is_never_lost() {
    let typed = LANE.replace("map:", "# Mind the gap.\nmap:");
    let plain = "WWWWWWWW\nWP-----W\nWWWWWWWW\n";
    for (name, text, written) in [
        ("lane.hedge", &*typed, "lane.hedge"),
        ("lane.txt", plain, FIRST),
    ] {
        let saves = Saves::holding(&[(name, text)]);
        let mut core = saves.boot();
        core.begin_blank();
        core.line((6, 1), (6, 1));
        core.hold(0, REST);
        let original = format!("originals/{name}");
        assert_eq!(saves.shed_files(), [written, &original]);
        assert_eq!(saves.garden(&original), text);
        assert_eq!(rows(&saves.garden(written))[1], "WP----WW");

        put(&saves.in_shed(written), lane(9));
        core.line((5, 1), (5, 1));
        core.hold(0, REST);
        assert_eq!(
            (saves.garden(written), saves.shed_files().len()),
            (lane(9), 3)
        );
    }
}

#[test]
fn a_garden_is_thrown_away_only_after_a_yes_and_an_old_state_leaves_it_so() {
    let saves = Saves::holding(&[(FIRST, LANE)]);
    let mut core = saves.boot();
    core.begin_blank();
    core.choose_cell(DONE);
    let old = core.save();
    core.push(&[A, UP, A, A]);
    core.hold(0, REST);
    assert_eq!(saves.shed_files(), [FIRST]);
    core.push(&[A, UP, A, DOWN, A]);
    core.restore(&old);
    core.hold(0, REST);
    assert_eq!((core.ram().size, saves.shed_files().len()), ((0, 0), 0));
}

#[test]
fn where_nothing_can_be_written_the_door_says_so_and_a_state_keeps_the_work() {
    let saves = Saves::new();
    put(
        &saves.path().join("hedgebloom/shed"),
        "a file in the folder's way",
    );
    let [mut core, mut unhindered] = [&saves, &Saves::new()].map(|it| Core::boot(it.host()));
    core.enter_shed();
    assert_eq!(core.host.shown("cannot keep gardens"), 1);
    unhindered.restore(&core.save());
    assert!(core.look() != unhindered.look(), "the picture says nothing");
    core.host.av_enable = Some(0);
    core.push(&[A, A]);
    dab(&mut core);
    core.hold(0, REST);

    let elsewhere = Saves::new();
    let mut resumed = elsewhere.boot();
    resumed.restore(&core.save());
    dab(&mut resumed);
    resumed.hold(0, REST);
    assert_eq!(hedges(&elsewhere), 2);

    fs::remove_file(saves.path().join("hedgebloom/shed")).unwrap();
    core.unload();
    assert_eq!(hedges(&saves), 1);
}

#[test]
fn my_garden_and_rivals_offer_the_sheds_gardens_that_have_no_fault() {
    let faulty = lane(9).replace('P', "-");
    let saves = Saves::holding(&[(FIRST, LANE), ("garden-02.hedge", &faulty)]);
    for (mode, buttons) in [
        (MY_GARDEN, &[A, UP, A][..]),
        (RIVALS, &[A, UP, LEFT, DOWN, A]),
    ] {
        let mut core = saves.boot();
        core.enter(mode, buttons);
        assert_eq!((core.ram().screen, core.ram().size), (Screen::Play, (8, 3)));
    }
}

#[test]
fn a_record_goes_to_the_garden_that_was_played_though_its_file_has_changed_since() {
    let saves = Saves::holding(&[(FIRST, LANE)]);
    let mut core = saves.boot();
    core.enter(MY_GARDEN, &[A, UP, A]);
    let in_play = core.save();
    drop(core);
    let shelves = || {
        [LANE.into(), lane(9)].map(|text| {
            put(&saves.in_shed(FIRST), text);
            let mut core = saves.boot();
            core.enter_shed();
            // Where the shelf has the garden's best.
            core.look()[320 * 194..320 * 212].to_vec()
        })
    };
    let before = shelves();
    let mut core = saves.boot();
    core.restore(&in_play);
    core.sow_all(&rows(LANE));
    drop(core);
    let after = shelves();
    assert_eq!(
        [before[0] == after[0], before[1] == after[1]],
        [false, true]
    );
}

#[test]
fn a_guest_plays_the_hosts_gardens_and_gets_her_own_back_untouched() {
    let (hosts, guests) = (
        Saves::holding(&[(FIRST, LANE)]),
        Saves::holding(&[(FIRST, &lane(12))]),
    );
    let (mut host, mut guest) = (hosts.boot(), guests.boot());
    host.enter_shed();
    guest.enter_shed();
    (host.host.client_index, guest.host.client_index) = (Some(0), Some(1));
    let state = host.for_netplay(Core::save);
    guest.for_netplay(|guest| guest.restore(&state));
    // The pointer is no part of netplay, so it must do nothing.
    guest.host.pointer = Some((100, 100, true));
    let edit = [A, A, RIGHT, RIGHT, RIGHT, RIGHT, A, START];
    let to_rivals = [
        START, SELECT, SELECT, LEFT, A, B, UP, UP, A, UP, LEFT, DOWN, A,
    ];
    for (buttons, mode) in [(&edit[..], SHED), (&to_rivals, RIVALS)] {
        for core in [&mut host, &mut guest] {
            for held in buttons.iter().flat_map(|&it| [it, 0]).chain([0; REST]) {
                core.host.pads[0] = held;
                core.run_in_netplay();
            }
        }
        let ram = guest.ram();
        assert_eq!(
            (ram.screen, ram.mode, ram.size),
            (Screen::Play, mode, (8, 3))
        );
        assert_eq!(ram, host.ram());
    }
    assert_eq!(rows(&hosts.garden(FIRST))[1], "WP----WW");
    guest.hold(0, REST);
    assert_eq!((guest.ram().mode, guest.ram().size), (SHED, (12, 3)));
    drop(guest);
    assert_eq!(
        (guests.garden(FIRST), guests.shed_files().len()),
        (lane(12), 1)
    );
}
