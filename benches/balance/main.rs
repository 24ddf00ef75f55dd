//! `make balance`: seeded bots play the Tour, Rivals and the Estate, and the tables are printed as Markdown.
//!
//! Arguments, in any order: a config to try instead of the shipped one, a number of runs, and
//! `first`, `second`, `parts` or `estate` for those tables alone.

mod bouquets;
mod estate;
mod parts;
mod tables;

use hedgebloom::workshop::balance::{Edition, Entrant, Skill, Tour, Trials, Visit};

const RUNS: u64 = 200;
const SKILLS: [Skill; 3] = [Skill::Novice, Skill::Steady, Skill::Expert];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut runs, mut only, mut trials) = (RUNS, Vec::new(), Trials::new(None)?);
    for argument in std::env::args().skip(1) {
        match (argument.as_str(), argument.parse()) {
            ("--bench", _) => {}
            ("first" | "second" | "parts" | "estate", _) => only.push(argument),
            (_, Ok(count)) => runs = count,
            (path, _) => trials = Trials::new(Some((path, &std::fs::read(path)?)))?,
        }
    }
    if only == ["second"] && trials.edition() == Edition::First {
        return Err("the config does not say \"edition\": 2".into());
    }
    let is_wanted = |tables: &str| only.is_empty() || only.iter().any(|it| it == tables);
    let report = |edition| Report {
        trials: &trials,
        edition,
        runs,
    };
    if trials.edition() == Edition::Second && is_wanted("second") {
        println!("\n## The second edition");
        report(Edition::Second).bouquets();
    }
    if is_wanted("parts") {
        println!("\n## Things and tools");
        parts::print(runs);
    }
    if is_wanted("estate") {
        println!("\n## The Estate");
        estate::print();
    }
    if is_wanted("first") {
        println!("\n## The first edition");
        let report = report(Edition::First);
        let visits = SKILLS.map(|skill| report.gardens(skill));
        tables::print_fairness(&visits.concat());
        report.tours();
        report.rivals();
    }
    Ok(())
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

struct Report<'a> {
    trials: &'a Trials,
    edition: Edition,
    runs: u64,
}

impl Report<'_> {
    const fn entrant(&self, skill: Skill) -> Entrant {
        Entrant::new(self.edition, skill)
    }

    /// Each is begun with full lives, so that late gardens are not judged by survivors alone.
    fn play_garden(&self, entrant: Entrant, garden: u16) -> Vec<Visit> {
        let play = |seed| self.trials.tour(entrant, seed, garden, garden).visits;
        play_seeds(self.runs, play).concat()
    }

    fn play_tours(&self, entrant: Entrant) -> Vec<Tour> {
        play_seeds(self.runs, |seed| {
            self.trials.tour(entrant, seed, 1, u16::MAX)
        })
    }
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
