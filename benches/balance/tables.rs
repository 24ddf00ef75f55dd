//! How hard the gardens are, and how fair.

use hedgebloom::workshop::balance::{Entrant, Pace, Skill, ToolKind, Visit};

use crate::{Report, SKILLS, catches, mean, percent, play_seeds};

const ROUNDS_PER_RUN: u64 = 5;

impl Report<'_> {
    pub fn gardens(&self, skill: Skill) -> Vec<Visit> {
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
            let visits = self.play_garden(self.entrant(skill), garden);
            let cleared: Vec<&Visit> = visits.iter().filter(|visit| visit.cleared).collect();
            let by_tool = ToolKind::FIRST_FOUR.map(|tool| {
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

    pub fn tours(&self) {
        println!("\n### Whole Tours, {} each\n", self.runs);
        println!(
            "| Bot | Won | Gardens cleared | Catches a garden | Mean streak | Points a garden |\n|---|---|---|---|---|---|"
        );
        let (novice, expert) = (self.entrant(Skill::Novice), self.entrant(Skill::Expert));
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
            ("Steady", self.entrant(Skill::Steady)),
            (
                "Steady, no brambles",
                Entrant {
                    plants_brambles: false,
                    ..self.entrant(Skill::Steady)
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
            let tours = self.play_tours(entrant);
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

    pub fn rivals(&self) {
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

pub fn print_fairness(visits: &[Visit]) {
    println!("\n### Over all those gardens\n");
    for tool in ToolKind::FIRST_FOUR {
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
