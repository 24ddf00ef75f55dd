//! Times the release core through its C exports, in copies of a 320×240×4 buffer.
//!
//! `cargo bench --bench frame -- [OTHER_CORE]...`; `docs/performance.md` gives the method.

#[path = "../../tests/frontend/mod.rs"]
mod frontend;
mod scenes;

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::Instant;

use frontend::Core;
use scenes::{SCENES, Scene, Tape};

const UNIT: usize = 320 * 240 * 4;
const RUNS: usize = 5;
/// The unit, a state's round trip and a rollback are timed once in this many frames.
const SAMPLED_EVERY: usize = 50;
const ROLLED_BACK: usize = 8;
/// The bits of libretro's audio-video enable.
const PICTURE_AND_SOUND: i32 = 3;

/// One run's timings, in microseconds.
#[derive(Default)]
struct Run {
    frames: Vec<f64>,
    copies: Vec<f64>,
    round_trips: Vec<f64>,
    rollbacks: Vec<f64>,
}

fn main() {
    let library = frontend::library_path();
    let baseline = std::env::var_os("HEDGEBLOOM_BASELINE")
        .filter(|path| !path.is_empty())
        .map(PathBuf::from);
    println!("Each figure is in copies of a 320×240×4 buffer, from the median of {RUNS} runs.\n");
    println!(
        "{:<26}{:>9}{:>8}{:>8}{:>8}{:>11}{:>10}",
        "", "copy, µs", "median", "99th", "worst", "save+load", "rollback"
    );
    let libraries: Vec<_> = [&library].into_iter().chain(&baseline).collect();
    let suited = |scene: Scene| match baseline {
        Some(_) => scene.for_any_release(),
        None => Some(scene),
    };
    for scene in SCENES.into_iter().filter_map(suited) {
        report(scene.name, &scene.record(&library), &libraries, |it| {
            scene.open(it)
        });
    }
    // Cargo adds `--bench`.
    for peer in std::env::args_os()
        .skip(1)
        .filter(|argument| argument != "--bench")
    {
        let peer = PathBuf::from(peer);
        let name = peer.file_name().unwrap_or_default().to_string_lossy();
        report(
            &name,
            &scenes::random_tape(3000),
            &[&peer],
            scenes::open_peer,
        );
    }
    println!();
    report_footprint(&library);
}

fn timed(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e6
}

fn quantile(values: impl IntoIterator<Item = f64>, share: f64) -> f64 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * share) as usize]
}

fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    quantile(values, 0.5)
}

/// A row for the first library, and one for the baseline if there is a second. They take turns, so
/// that both meet the same machine.
fn report(name: &str, tape: &Tape, libraries: &[&PathBuf], open: impl Fn(&Path) -> Core) {
    let mut runs: Vec<Vec<Run>> = libraries.iter().map(|_| Vec::new()).collect();
    for _ in 0..RUNS {
        for (runs, library) in runs.iter_mut().zip(libraries) {
            runs.push(run(&mut open(library), tape));
        }
    }
    for (name, runs) in [name, "  the baseline"].into_iter().zip(runs) {
        print_row(name, &runs);
    }
}

fn print_row(name: &str, runs: &[Run]) {
    let of_runs = |timings: fn(&Run) -> &[f64]| {
        median(runs.iter().map(|run| median(timings(run).iter().copied())))
    };
    let copy = of_runs(|run| &run.copies);
    // Every run plays the same frames, so a frame's median sheds the times that it was interrupted.
    let frames = (0..runs[0].frames.len())
        .map(|frame| median(runs.iter().map(|run| run.frames[frame])) / copy);
    let [middle, slow, worst] = [0.5, 0.99, 1.0].map(|share| quantile(frames.clone(), share));
    let (round_trip, rollback) = (
        of_runs(|run| &run.round_trips) / copy,
        of_runs(|run| &run.rollbacks) / copy,
    );
    println!(
        "{name:<26}{copy:>9.1}{middle:>8.2}{slow:>8.1}{worst:>8.1}{round_trip:>11.2}{rollback:>10.1}"
    );
}

fn run(core: &mut Core, tape: &Tape) -> Run {
    // Some processors copy many times slower between addresses a few bytes apart in their pages.
    let mut buffers = vec![1u8; 2 * UNIT + 2048];
    let (from, to) = buffers.split_at_mut(UNIT + 2048);
    let (mut run, mut state) = (Run::default(), vec![0; core.state_size()]);
    let mut earlier = state.clone();
    for (frame, &pads) in tape.iter().enumerate() {
        if frame % SAMPLED_EVERY == SAMPLED_EVERY - ROLLED_BACK {
            core.save_into(&mut earlier);
        }
        core.host.pads = pads;
        run.frames.push(timed(|| core.run()));
        if frame % SAMPLED_EVERY != SAMPLED_EVERY - 1 {
            continue;
        }
        // The third of three finds its memory warm.
        let third = |work: &mut dyn FnMut()| [(); 3].map(|()| timed(&mut *work))[2];
        run.copies.push(third(&mut || {
            black_box(&mut *to).copy_from_slice(black_box(&from[..UNIT]));
        }));
        run.round_trips.push(third(&mut || {
            _ = core.save_into(&mut state) && core.try_restore(&state);
        }));
        run.rollbacks.push(timed(|| {
            core.try_restore(&earlier);
            for (left, &pads) in (0..ROLLED_BACK).rev().zip(&tape[frame + 1 - ROLLED_BACK..]) {
                core.host.av_enable = Some(if left == 0 { PICTURE_AND_SOUND } else { 0 });
                core.host.pads = pads;
                core.run();
                core.save_into(&mut state);
            }
        }));
    }
    run
}

fn report_footprint(library: &Path) {
    let load = || {
        let mut core = scenes::initialised(library);
        timed(|| {
            core.load_nothing();
            core.run();
        })
    };
    println!(
        "Load to first picture  {:.2} ms",
        median((0..3 * RUNS).map(|_| load())) / 1000.0
    );
    println!(
        "Size of the core       {} KiB",
        library.metadata().expect("the core's size").len() / 1024
    );
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        let (before, core) = (heap_in_use(), SCENES[SCENES.len() - 1].open(library));
        println!(
            "Heap, largest garden   {} KiB",
            (heap_in_use() - before) / 1024
        );
        drop(core);
    }
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code, reason = "it asks the C allocator")]
fn heap_in_use() -> usize {
    // SAFETY: it takes nothing and returns plain numbers.
    let heap = unsafe { libc::mallinfo2() };
    heap.uordblks + heap.hblkhd
}
