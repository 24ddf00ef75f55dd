//! Whether the further tools pull their weight, and generated gardens with things can be finished.

use hedgebloom::workshop::balance::ToolKind;
use hedgebloom::workshop::rating::Attempt;
use hedgebloom::workshop::solver;
use hedgebloom::workshop::trials::{self, Part, Parts};

use crate::{SKILLS, mean, percent, play_seeds};

const GARDENS_TO_SOLVE_PER_RUN: u64 = 5;

pub fn print(runs: u64) {
    println!("\n### One part among the first tools: {runs} gardens, each bot by turns\n");
    println!("| Part | Finished | Seconds | Catches | Its share of them |\n|---|---|---|---|---|");
    for part in [None].into_iter().chain(Parts::all().iter().map(Some)) {
        let tries = play_seeds(runs, |seed| {
            let course = trials::course(seed, part.into_iter().collect());
            Attempt::by_bot(&course, SKILLS[seed as usize % SKILLS.len()], seed)
        });
        let catches = mean(&tries, |it| it.catches.iter().sum());
        let share = |tool: ToolKind| 100.0 * mean(&tries, |it| it.catches[tool.index()]) / catches;
        println!(
            "| {} | {} | {:.0} | {catches:.2} | {} |",
            part.map_or("None", Part::name),
            percent(&tries, |it| it.is_finished),
            mean(&tries, |it| it.frames) / 60.0,
            match part {
                Some(Part::Tool(tool)) => format!("{:.0}%", share(tool)),
                _ => String::new(),
            }
        );
    }

    let found = play_seeds(runs * GARDENS_TO_SOLVE_PER_RUN, |seed| {
        let course = trials::course(seed, Parts::mixed(seed, 4));
        solver::solve("", &course, 3, solver::BUDGET).is_some_and(|it| it.replay.tally().finished)
    });
    let finished = found.iter().filter(|&&it| it).count();
    println!(
        "\nThe solver finishes {finished} of {} gardens with four kinds of part each.",
        found.len()
    );
}
