//! Whether the second edition asks a real question: one more row, or home?

use hedgebloom::workshop::balance::{Entrant, Pace, Skill, Tour, Visit};

use crate::{Report, SKILLS, catches, mean, percent, tables};

/// The last is more than she can carry, and so never.
const BOUQUETS: [u8; 7] = [25, 50, 75, 100, 125, 150, u8::MAX];

impl Report<'_> {
    pub fn bouquets(&self) {
        self.banking();
        let visits = self.pay();
        self.pacing(&visits);
        tables::print_fairness(&visits.concat().concat());
        self.temptations();
    }

    fn banking(&self) {
        println!("\n### When to bank: {} Tours a cell\n", self.runs);
        let sizes = BOUQUETS.map(|size| match size {
            u8::MAX => "Never".to_owned(),
            size => size.to_string(),
        });
        println!("| Heads home at | {} |", sizes.join(" | "));
        println!("|---|{}", "---|".repeat(sizes.len()));
        for skill in SKILLS {
            let cells = BOUQUETS.map(|banks_at| {
                outcome(&self.play_tours(Entrant {
                    banks_at,
                    ..self.entrant(skill)
                }))
            });
            println!("| {skill:?} | {} |", cells.join(" | "));
        }
    }

    /// Gives the visits by garden, and then by skill.
    fn pay(&self) -> Vec<Vec<Vec<Visit>>> {
        println!("\n### Each garden {} times, with full lives\n", self.runs);
        println!(
            "| Garden | Novice | Steady | Expert | Expert ÷ Novice | Novice clears | Expert's seconds |"
        );
        println!("|---|---|---|---|---|---|---|");
        let row = |garden| {
            let visits = SKILLS.map(|skill| self.play_garden(self.entrant(skill), garden));
            let [novice, steady, expert] = visits.each_ref().map(|it| mean(it, |it| it.points));
            println!(
                "| {garden} | {novice:.0} | {steady:.0} | {expert:.0} | {:.2} | {} | {:.0} |",
                expert / novice,
                percent(&visits[0], |visit| visit.cleared),
                mean(&visits[2], |visit| visit.frames) / 60.0,
            );
            visits.into()
        };
        (1..=self.trials.gardens() as u16).map(row).collect()
    }

    fn pacing(&self, gardens: &[Vec<Vec<Visit>>]) {
        println!("\n### Where the time goes, in those gardens\n");
        println!(
            "| Bot | Time after 85% is sown | Steps that sow nothing | Bouquets banked | Catches |"
        );
        println!("|---|---|---|---|---|");
        let row = |name: &str, visits: &[Visit]| {
            let per = |value: fn(&Visit) -> u32| mean(visits, value);
            println!(
                "| {name} | {:.1}% | {:.1}% | {:.1} | {:.2} |",
                100.0 * per(|it| it.late_frames) / per(|it| it.frames),
                100.0 - 100.0 * per(|it| it.tiles_sown) / per(|it| it.steps),
                per(|it| it.bouquets_banked),
                per(catches),
            );
        };
        for (index, skill) in SKILLS.into_iter().enumerate() {
            let visits: Vec<_> = gardens.iter().flat_map(|it| it[index].clone()).collect();
            row(&format!("{skill:?}"), &visits);
        }
        row("All three", &gardens.concat().concat());
    }

    fn temptations(&self) {
        println!("\n### Other Tours, {} each\n", self.runs);
        println!("| Bot | Outcome |\n|---|---|");
        let (novice, expert) = (self.entrant(Skill::Novice), self.entrant(Skill::Expert));
        let relaxed = Entrant {
            pace: Pace::Relaxed,
            lives: 5,
            ..novice
        };
        let stalling = Entrant {
            stalls: true,
            ..expert
        };
        for (name, entrant) in [
            ("Novice, relaxed, five lives", relaxed),
            ("Expert, leaving the can until sundown", stalling),
        ] {
            println!("| {name} | {} |", outcome(&self.play_tours(entrant)));
        }
    }
}

/// Thousands of points, their standard error, and the share of Tours won.
fn outcome(tours: &[Tour]) -> String {
    let (score, count) = (mean(tours, |tour| tour.score), tours.len() as f64);
    let squares = tours.iter().map(|it| (f64::from(it.score) - score).powi(2));
    format!(
        "{:.0} ±{:.0} ({:.0}%)",
        score / 1000.0,
        squares.sum::<f64>().sqrt() / count / 1000.0,
        100.0 * mean(tours, |tour| tour.won.into())
    )
}
