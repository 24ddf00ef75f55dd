//! A row for each garden of the Estate.

use hedgebloom::workshop::rating::{Attempts, TRIES};
use hedgebloom::workshop::{check, courses};

use crate::{SKILLS, play_seeds};

pub fn print() {
    let gardens = courses::of_estate(&check::built_in());
    let played = play_seeds(gardens.len() as u64, |place| {
        SKILLS.map(|skill| Attempts::by_bot(&gardens[place as usize].course, skill, 0..TRIES))
    });
    println!("\nEach bot's mean seconds and catches in {TRIES} tries.\n");
    println!(
        "| | Garden | Novice | Its slowest | Steady | Expert | Swift | Bountiful | Steady's rosettes |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    for (number, (garden, tries)) in (1..).zip(gardens.iter().zip(&played)) {
        let [novice, steady, expert] = tries.each_ref().map(|it| {
            format!(
                "{:.0} s, {:.1}",
                it.mean(|it| it.frames) / 60.0,
                it.catches()
            )
        });
        let slowest = tries[0].0.iter().map(|it| it.frames).max().unwrap_or(0) / 60;
        let targets = garden.course.targets;
        println!(
            "| {number} | {} | {novice} | {slowest} s | {steady} | {expert} | {} s | {} | {} |",
            garden.name,
            f64::from(targets.swift) / 60.0,
            targets.bountiful,
            tries[1].rosettes().iter().count(),
        );
    }
    let finished: usize = played.iter().map(|tries| tries[0].finished().count()).sum();
    let rosettes = |bot: usize| {
        played
            .iter()
            .flat_map(|tries| tries[bot].rosettes().iter())
            .count()
    };
    let [novice, steady, expert] = [0, 1, 2].map(rosettes);
    println!(
        "\nThe Novice finishes {finished} of {} tries. Of {} rosettes it earns {novice}, the Steady bot {steady} and the Expert {expert}.",
        TRIES * gardens.len(),
        3 * gardens.len(),
    );
}
