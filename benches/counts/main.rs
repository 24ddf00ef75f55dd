//! `make counts`: instructions a frame, which unlike times are the same on every machine.
//!
//! Its argument is the folder that `packaging/counts.sh` fills.

#[path = "../../tests/frontend/mod.rs"]
mod frontend;
mod meter;
#[allow(dead_code, reason = "the timed benchmark has more scenes")]
#[path = "../frame/scenes.rs"]
mod scenes;
mod takes;

use std::path::PathBuf;

use meter::{Counts, Processor};
use takes::Take;

fn print_row(name: &str, counts: &Counts) {
    let (frame, worst) = counts.worst();
    let [median, mean, worst, load] =
        [counts.median(), counts.mean(), worst, counts.load].map(|count| count / 1000);
    println!("| {name} | {median} | {mean} | {worst} | {frame} | {load} |");
}

fn print_head(processor: &str) {
    println!("\n| {processor}, in thousands | Median | Mean | Worst | At frame | Load |");
    println!("|---|---|---|---|---|---|");
}

fn main() {
    let builds = PathBuf::from(std::env::args_os().nth(1).expect("a folder of builds"));
    let count = |take: &Take, processor| {
        let counts = Counts::of(take, processor, false, &builds);
        print_row(&take.name, &counts);
        counts
    };
    let estate = takes::estate();
    let others = [
        takes::of_scene("Rivals"),
        takes::of_scene("83×83, rain, 4 players"),
        takes::entering("Into the Tour", 1),
        takes::entering("Into My garden", 3),
        takes::entering("Into a seed packet", 6),
        takes::painting(),
        takes::sharing(),
    ];

    // qemu is ten times as quick as callgrind, so it picks the gardens for both.
    print_head("ARMv7");
    let median = |(garden, _): &&(Take, Take)| count(garden, Processor::Arm).median();
    let (busiest, _) = estate.iter().max_by_key(median).unwrap();
    let in_rgb565 = Counts::of(busiest, Processor::Arm, true, &builds);
    print_row(&format!("{}, RGB565", busiest.name), &in_rgb565);
    let worst = |take: &&Take| Counts::of(take, Processor::Arm, false, &builds).worst().1;
    let worst_ghost = estate.iter().map(|it| &it.1).max_by_key(worst).unwrap();
    let others = || [worst_ghost].into_iter().chain(&others);
    others().for_each(|take| _ = count(take, Processor::Arm));

    print_head("x86-64");
    count(busiest, Processor::X86);
    others().for_each(|take| _ = count(take, Processor::X86));
}
