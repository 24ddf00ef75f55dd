//! `make balance`: seeded bots play the Tour and Rivals, and the tables are printed as Markdown.
//!
//! Arguments: a config to try instead of the shipped one, a number of runs, or both.

use hedgebloom::workshop::balance::{Entrant, Pace, Skill, ToolKind, Tour, Trials, Visit};

const RUNS: u64 = 200;
const ROUNDS_PER_RUN: u64 = 5;
const SKILLS: [Skill; 3] = [Skill::Novice, Skill::Steady, Skill::Expert];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args()
        .skip(1)
        .filter(|argument| argument != "--bench")
        .collect();
    let runs = arguments
        .iter()
        .find_map(|argument| argument.parse().ok())
        .unwrap_or(RUNS);
    let trials = match arguments
        .iter()
        .find(|argument| argument.parse::<u64>().is_err())
    {
        Some(path) => Trials::new(Some((path, &std::fs::read(path)?)))?,
        None => Trials::new(None)?,
    };
    let report = Report { trials, runs };
    let visits: Vec<Visit> = SKILLS
        .into_iter()
        .flat_map(|skill| report.gardens(skill))
        .collect();
    print_fairness(&visits);
    report.tours();
    report.rivals();
    Ok(())
}

const fn entrant(skill: Skill) -> Entrant {
    Entrant {
        skill,
        pace: Pace::Normal,
        lives: 0,
        plants_brambles: true,
        minds_streak: true,
    }
}

fn mean<T>(items: &[T], value: impl Fn(&T) -> u32) -> f64 {
    items.iter().map(|item| f64::from(value(item))).sum::<f64>() / items.len().max(1) as f64
}

fn percent<T>(items: &[T], holds: impl Fn(&T) -> bool) -> String {
    format!("{:.1}%", 100.0 * mean(items, |item| holds(item).into()))
}

fn catches(visit: &Visit) -> u32 {
    visit.catches.iter().sum()
}

struct Report {
    trials: Trials,
    runs: u64,
}

/// Plays seeds `0..count` on every core, and gives the results in order.
fn play_seeds<T: Send>(count: u64, play: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let seeds: Vec<u64> = (0..count).collect();
    std::thread::scope(|scope| {
        let shares = seeds.chunks(seeds.len().div_ceil(threads).max(1));
        let workers: Vec<_> = shares
            .map(|share| scope.spawn(|| share.iter().map(|&seed| play(seed)).collect::<Vec<T>>()))
            .collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().expect("a run panicked"))
            .collect()
    })
}

impl Report {
    /// Each garden is begun with full lives, so that late ones are not judged by survivors alone.
    fn gardens(&self, skill: Skill) -> Vec<Visit> {
        println!(
            "\n### {skill:?}: each garden {} times, with full lives\n",
            self.runs
        );
        println!(
            "| Garden | Cleared | Seconds | Clock | Lives lost | Sundowns | Mower | Rake | Barrow | Shears |"
        );
        println!("|---|---|---|---|---|---|---|---|---|---|");
        let mut all = Vec::new();
        for garden in 1..=self.trials.gardens() as u16 {
            let play = |seed| {
                self.trials
                    .tour(entrant(skill), seed, garden, garden)
                    .visits
            };
            let visits: Vec<Visit> = play_seeds(self.runs, play).concat();
            let cleared: Vec<&Visit> = visits.iter().filter(|visit| visit.cleared).collect();
            let by_tool = ToolKind::ALL.map(|tool| {
                visits
                    .iter()
                    .map(|visit| visit.catches[tool.index()])
                    .sum::<u32>()
                    .to_string()
            });
            println!(
                "| {garden} | {} | {:.0} | {:.0} | {:.2} | {} | {} |",
                percent(&visits, |visit| visit.cleared),
                mean(&cleared, |visit| visit.frames) / 60.0,
                mean(&visits, |visit| visit.clock) / 60.0,
                mean(&visits, |visit| catches(visit) + visit.sundowns),
                visits.iter().map(|visit| visit.sundowns).sum::<u32>(),
                by_tool.join(" | "),
            );
            all.extend(visits);
        }
        all
    }

    fn tours(&self) {
        println!("\n### Whole Tours, {} each\n", self.runs);
        println!(
            "| Bot | Won | Gardens cleared | Catches a garden | Mean streak | Points a garden |\n|---|---|---|---|---|---|"
        );
        let (novice, expert) = (entrant(Skill::Novice), entrant(Skill::Expert));
        for (name, entrant) in [
            ("Novice", novice),
            (
                "Novice, relaxed, five lives",
                Entrant {
                    pace: Pace::Relaxed,
                    lives: 5,
                    ..novice
                },
            ),
            ("Steady", entrant(Skill::Steady)),
            (
                "Steady, no brambles",
                Entrant {
                    plants_brambles: false,
                    ..entrant(Skill::Steady)
                },
            ),
            ("Expert", expert),
            (
                "Expert, no brambles",
                Entrant {
                    plants_brambles: false,
                    ..expert
                },
            ),
            (
                "Expert, heedless of the streak",
                Entrant {
                    minds_streak: false,
                    ..expert
                },
            ),
            (
                "Expert, brisk",
                Entrant {
                    pace: Pace::Brisk,
                    ..expert
                },
            ),
        ] {
            let tours: Vec<Tour> = play_seeds(self.runs, |seed| {
                self.trials.tour(entrant, seed, 1, u16::MAX)
            });
            let visited = mean(&tours, |tour| tour.visits.len() as u32);
            println!(
                "| {name} | {} | {:.1} | {:.2} | ×{:.2} | {:.0} |",
                percent(&tours, |tour| tour.won),
                mean(
                    &tours,
                    |tour| tour.visits.iter().filter(|visit| visit.cleared).count() as u32
                ),
                mean(&tours, |tour| tour.visits.iter().map(catches).sum()) / visited,
                mean(&tours, |tour| tour
                    .visits
                    .iter()
                    .map(|visit| visit.multipliers)
                    .sum())
                    / mean(&tours, |tour| tour
                        .visits
                        .iter()
                        .map(|visit| visit.tiles_sown)
                        .sum()),
                mean(&tours, |tour| tour.score) / visited,
            );
        }
    }

    fn rivals(&self) {
        let count = self.runs * ROUNDS_PER_RUN;
        println!("\n### Rivals: {count} rounds between four equal bots\n");
        println!(
            "| Bots | Player 1 | Player 2 | Player 3 | Player 4 | Seconds |\n|---|---|---|---|---|---|"
        );
        for skill in SKILLS {
            let rounds: Vec<_> = play_seeds(count, |seed| self.trials.rivals_round(skill, seed));
            let shares = [0, 1, 2, 3].map(|who| percent(&rounds, |(leaders, _)| leaders[who]));
            println!(
                "| {skill:?} | {} | {:.0} |",
                shares.join(" | "),
                mean(&rounds, |&(_, frames)| frames) / 60.0
            );
        }
    }
}

fn print_fairness(visits: &[Visit]) {
    println!("\n### Over all those gardens\n");
    for tool in ToolKind::ALL {
        let share = mean(visits, |visit| visit.catches[tool.index()]) / mean(visits, catches);
        println!("- {tool:?}: {:.0}% of catches", 100.0 * share);
    }
    let soonest = visits
        .iter()
        .filter_map(|visit| visit.soonest_catch)
        .min()
        .unwrap_or(0);
    println!(
        "- Soonest catch after a start: {:.1} s",
        f64::from(soonest) / 60.0
    );
    let tightest = visits
        .iter()
        .map(|visit| visit.quick_route * 100 / visit.clock.max(1))
        .max()
        .unwrap_or(0);
    println!("- Longest quick route: {tightest}% of its clock");
}
