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

    print_head("x86-64");
    let median = |(garden, _): &&(Take, Take)| count(garden, Processor::X86).median();
    let (busiest, _) = estate.iter().max_by_key(median).unwrap();
    let (_, longest_ghost) = estate.iter().max_by_key(|it| it.0.pads.len()).unwrap();
    let others = || [longest_ghost].into_iter().chain(&others);
    others().for_each(|take| _ = count(take, Processor::X86));

    print_head("ARMv7");
    count(busiest, Processor::Arm);
    let in_rgb565 = Counts::of(busiest, Processor::Arm, true, &builds);
    print_row("The same, RGB565", &in_rgb565);
    others().for_each(|take| _ = count(take, Processor::Arm));
}
