//! The core's use of the heap, seen by standing in for glibc's allocator.
#![allow(unsafe_code, reason = "the test program defines malloc")]

use std::cell::Cell;
use std::ffi::{c_int, c_void};

use crate::formats::full_sram;
use crate::frontend::button::START;
use crate::frontend::{Core, Host, Screen};
use crate::player::{Chance, MAZE, Saves, maze};
use crate::shed;

#[derive(Clone, Copy, Default)]
struct Usage {
    allocations: usize,
    bytes: isize,
    peak: isize,
}

thread_local! {
    /// Per thread, so that tests running alongside are not counted.
    static USAGE: Cell<Usage> = const { Cell::new(Usage { allocations: 0, bytes: 0, peak: 0 }) };
}

unsafe extern "C" {
    fn __libc_malloc(size: usize) -> *mut c_void;
    fn __libc_calloc(count: usize, size: usize) -> *mut c_void;
    fn __libc_realloc(block: *mut c_void, size: usize) -> *mut c_void;
    fn __libc_memalign(alignment: usize, size: usize) -> *mut c_void;
    fn __libc_free(block: *mut c_void);
}

/// Counts `block` in or out. It must be null or a live block of glibc's.
unsafe fn count(block: *mut c_void, sign: isize) -> *mut c_void {
    let mut usage = USAGE.get();
    usage.allocations += usize::from(sign > 0);
    // SAFETY: the caller's promise.
    usage.bytes += sign * unsafe { libc::malloc_usable_size(block) }.cast_signed();
    usage.peak = usage.peak.max(usage.bytes);
    USAGE.set(usage);
    block
}

#[unsafe(no_mangle)]
unsafe extern "C" fn malloc(size: usize) -> *mut c_void {
    // SAFETY: this and the four below pass their caller's promises on to glibc.
    unsafe { count(__libc_malloc(size), 1) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn calloc(items: usize, size: usize) -> *mut c_void {
    // SAFETY: see `malloc`.
    unsafe { count(__libc_calloc(items, size), 1) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn realloc(block: *mut c_void, size: usize) -> *mut c_void {
    // SAFETY: see `malloc`.
    unsafe { count(__libc_realloc(count(block, -1), size), 1) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn posix_memalign(
    block: *mut *mut c_void,
    alignment: usize,
    size: usize,
) -> c_int {
    // SAFETY: see `malloc`.
    unsafe {
        *block = count(__libc_memalign(alignment, size), 1);
        if (*block).is_null() { libc::ENOMEM } else { 0 }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn free(block: *mut c_void) {
    // SAFETY: see `malloc`.
    unsafe { __libc_free(count(block, -1)) }
}

fn measure(work: impl FnOnce()) -> Usage {
    USAGE.set(Usage::default());
    work();
    USAGE.get()
}

/// A host that keeps nothing, so that whatever is counted is the core's.
fn frugal(host: Host) -> Host {
    Host {
        discard_output: true,
        ..host
    }
}

#[test]
fn no_frame_save_or_load_allocates_on_any_screen_in_any_mode() {
    for mode in 0..4 {
        let mut core = maze(frugal(Host::default()));
        core.set_sram(&full_sram("Ada", 500));
        assert_eq!(measure(|| core.run()).allocations, 0, "the first frame");
        core.find(maze(Host::default()), |scout| {
            (scout.ram().screen, scout.ram().mode) == (Screen::Play, mode)
        });
        let mut state = core.save();
        let mut chance = Chance(mode.into());
        let mut seen = 0_u8;
        let usage = measure(|| {
            for frame in 0..4000 {
                if frame % 8 == 0 {
                    // Play first, and then whatever random buttons lead to.
                    core.host.pads = [(); 4].map(|()| {
                        if frame < 1500 {
                            chance.direction()
                        } else {
                            chance.buttons()
                        }
                    });
                    assert!(core.save_into(&mut state) && core.try_restore(&state));
                }
                core.run();
                seen |= 1 << core.ram().screen as u8;
            }
        });
        assert_eq!(usage.allocations, 0, "mode {mode}");
        assert!(seen.count_ones() >= 2);
    }
}

#[test]
fn drawing_and_testing_a_garden_allocate_nothing() {
    let mut core = Core::boot(frugal(Host::default()));
    core.begin_blank();
    let usage = measure(|| {
        core.draw_as_the_manual_says();
        for command in [shed::UNDO, shed::REDO, shed::GROW] {
            core.command(command);
        }
        core.tap(START);
        core.hold(0, 60);
        assert_eq!(core.ram().screen, Screen::Play);
        core.tap(START);
    });
    assert_eq!(usage.allocations, 0);
}

#[test]
fn a_seed_packet_allocates_nothing_from_garden_to_garden_or_on_its_dial() {
    use crate::frontend::button::{B, LEFT, UP};

    let mut core = Core::boot_with(frugal(Host::default()), "a.hedge", "packet 7");
    core.run();
    for _ in 0..3 {
        assert_eq!(measure(|| core.hold(LEFT, 40)).allocations, 0);
        core.set_cheats(&[]);
        core.run();
        core.set_cheats(&["skip"]);
    }
    let usage = measure(|| {
        core.wait_for(Screen::Victory);
        [B, UP, UP].into_iter().for_each(|button| core.tap(button));
    });
    assert_eq!((usage.allocations, core.ram().screen), (0, Screen::Menu));
}

#[test]
fn a_change_of_language_allocates_nothing() {
    let mut core = maze(frugal(Host::default()));
    core.run();
    for language in ["cs", "de", "es", "fr", "it", "en"] {
        core.host.set_option("hedgebloom_language", language);
        assert_eq!(measure(|| core.run()).allocations, 0, "{language}");
    }
}

#[test]
fn the_heap_stays_under_8_mib_with_the_largest_garden() {
    let row = |middle: &str| format!("W{}{middle}W\n", "-".repeat(80));
    let wall = format!("{}\n", "W".repeat(83));
    let map = [wall.clone(), row("P"), row("-").repeat(79), row("1"), wall].concat();
    let mut core = Core::new(frugal(Host::default()));
    let usage = measure(|| {
        assert!(core.load("large.txt", &map));
        core.start();
        (1..4).for_each(|pad| core.join(pad));
        core.wander(1, 120);
    });
    println!("peak heap: {} bytes", usage.peak);
    assert!(
        usage.peak > 300_000,
        "the picture alone is larger: the count is not working"
    );
    assert!(usage.peak < 8 << 20, "{} bytes", usage.peak);
}

#[test]
fn a_thousand_loads_and_unloads_leave_nothing_behind() {
    let saves = Saves::new();
    let mut core = Core::new(frugal(saves.host()));
    let mut cycle = |number| {
        core.init();
        assert!(if number % 2 == 0 {
            core.load("maze.jsonc", MAZE)
        } else {
            core.load_nothing()
        });
        core.set_cheats(&["life"]);
        core.run();
        core.unload();
        core.deinit();
        core.host = frugal(saves.host());
    };
    (0..2).for_each(&mut cycle);
    let usage = measure(|| (0..1000).for_each(&mut cycle));
    assert!(usage.allocations > 1000, "the count is not working");
    // The allocator may round the host's own few blocks up differently each time.
    assert!(usage.bytes < 1000, "{} bytes", usage.bytes);
}
