//! How hard a garden is for the bots and the solver, and the targets that follow from that.

use std::fmt;

use super::solver::{self, Goal};
use crate::base::units::FRAMES_PER_SECOND;
use crate::bots::{Bot, Skill};
use crate::garden::{Distances, Mover, Part, ToolKind};
use crate::world::replay::{Replay, Tally};
use crate::world::{Course, CueKind, Finish, Party, Targets, World};
pub use crate::world::{Rosette, Rosettes};

/// A bot that has not finished by then has given up.
pub const LONGEST_TRY: u32 = 180 * FRAMES_PER_SECOND;
/// A player's fair go at a garden.
pub const TRIES: usize = 10;
/// The best of this many of the Steady bot's tries is matched in ten about one time in three.
const TRIES_FOR_TARGETS: usize = 30;
const LIVES: u8 = 3;
/// A target leaves this much of the solver's best to spare, in per cent.
const SLACK: u32 = 6;
/// And at most this much, where the Steady bot is out of its depth.
const MOST_SLACK: u32 = 40;

/// One try at a garden.
#[derive(Clone, Copy, Debug, Default)]
pub struct Attempt {
    pub is_finished: bool,
    pub frames: u32,
    /// Before its bouquets are paid again.
    pub score: u32,
    /// By `ToolKind::index`.
    pub catches: [u32; ToolKind::ALL.len()],
    pub rosettes: Rosettes,
}

impl Attempt {
    #[must_use]
    pub fn by_bot(course: &Course, skill: Skill, seed: u64) -> Self {
        let (mut world, mut attempt) = (World::new(course, &Party::solo(LIVES)), Self::default());
        let mut bot = Bot::new(skill, seed);
        // The Expert leaves nothing else to chance.
        bot.until_glance = (seed % 5) as u8;
        while world.time < LONGEST_TRY {
            world.cues.grow_older();
            let report = world.step(|world, who| bot.press(world, who));
            let fresh = world
                .cues
                .iter()
                .filter(|(kind, cue)| *kind == CueKind::Caught && cue.age.is_zero());
            for (_, cue) in fresh.take(report.catches.into()) {
                attempt.catches[ToolKind::from_id(cue.detail).index()] += 1;
            }
            if let Some(finish) = report.finish {
                attempt.is_finished = finish == Finish::Done;
                break;
            }
        }
        Self {
            frames: world.time,
            score: world.plain_score(),
            rosettes: world.rosettes(),
            ..attempt
        }
    }
}

/// One bot's tries at a garden.
pub struct Attempts(pub Vec<Attempt>);

impl Attempts {
    #[must_use]
    pub fn by_bot(course: &Course, skill: Skill, seeds: std::ops::Range<usize>) -> Self {
        Self(
            seeds
                .map(|seed| Attempt::by_bot(course, skill, seed as u64))
                .collect(),
        )
    }

    pub fn finished(&self) -> impl Iterator<Item = &Attempt> {
        self.0.iter().filter(|it| it.is_finished)
    }

    pub fn mean(&self, figure: impl Fn(&Attempt) -> u32) -> f64 {
        self.0.iter().map(|it| f64::from(figure(it))).sum::<f64>() / self.0.len() as f64
    }

    #[must_use]
    pub fn catches(&self) -> f64 {
        self.mean(|it| it.catches.iter().sum())
    }

    #[must_use]
    pub fn rosettes(&self) -> Rosettes {
        self.0.iter().flat_map(|it| it.rosettes.iter()).collect()
    }
}

/// A replay that the solver found.
pub struct Proof {
    pub replay: Replay,
    pub tally: Tally,
    /// Before its bouquets are paid again.
    pub score: u32,
    /// How often each part did what it does, by `Part::number`.
    stirs: [u32; Part::ROOM],
}

impl Proof {
    fn of(replay: Replay) -> Self {
        let (mut playback, mut stirs) = (replay.playback(), [0; Part::ROOM]);
        while playback.step().is_some() {
            let fresh = playback
                .world
                .cues
                .iter()
                .filter(|(_, cue)| cue.age.is_zero());
            for (_, cue) in fresh.filter(|(kind, _)| *kind == CueKind::Stirred) {
                stirs[usize::from(cue.detail)] += 1;
            }
            playback.world.cues.grow_older();
        }
        let (tally, score) = (playback.tally, playback.world.plain_score());
        Self {
            replay,
            tally,
            score,
            stirs,
        }
    }

    /// The best that the solver finds for each rosette, whether or not it meets the target.
    #[must_use]
    pub fn find_all(name: &str, course: &Course) -> [Option<Self>; 3] {
        let search = |goal| {
            solver::solve_for(goal, name, course, LIVES, solver::BUDGET)
                .map(|it| Self::of(it.replay))
        };
        let mut found: Vec<_> = [Goal::Swift, Goal::Bountiful]
            .into_iter()
            .filter_map(search)
            .collect();
        let is_unscathed = |it: &&Self| it.tally.rosettes.has(Rosette::Unscathed);
        if !found.iter().any(|it| is_unscathed(&it)) {
            found.extend(search(Goal::Unscathed));
        }
        [
            found.iter().min_by_key(|it| it.tally.frames),
            found.iter().max_by_key(|it| it.score),
            found.iter().find(is_unscathed),
        ]
        .map(|best| best.map(|it| Self::of(it.replay.clone())))
    }
}

pub struct Rating {
    name: String,
    course: Box<Course>,
    bots: [(Skill, Attempts); 3],
    /// By `Rosette::index`.
    pub proofs: [Option<Proof>; 3],
    pub suggested: Targets,
}

impl Rating {
    #[must_use]
    pub fn of(name: &str, course: &Course) -> Self {
        let proofs = Proof::find_all(name, course);
        // Other seeds than those that are reported, or the Steady bot would meet its own best.
        let steady = Attempts::by_bot(course, Skill::Steady, TRIES..TRIES + TRIES_FOR_TARGETS);
        let [swiftest, richest, _] = &proofs;
        let frames = swiftest.as_ref().map(|it| {
            let [least, most] =
                [SLACK, MOST_SLACK].map(|slack| it.tally.frames * 100 / (100 - slack));
            steady
                .finished()
                .map(|it| it.frames)
                .min()
                .unwrap_or(most)
                .clamp(least, most)
        });
        let points = richest.as_ref().map(|it| {
            let [most, least] = [SLACK, MOST_SLACK].map(|slack| it.score / 100 * (100 - slack));
            steady
                .finished()
                .map(|it| it.score)
                .max()
                .unwrap_or(least)
                .clamp(least, most)
        });
        let suggested = Targets {
            swift: frames.unwrap_or(0).next_multiple_of(FRAMES_PER_SECOND / 2),
            bountiful: points.unwrap_or(0) / 50 * 50,
        };
        let skills = [Skill::Novice, Skill::Steady, Skill::Expert];
        Self {
            name: name.to_owned(),
            course: Box::new(*course),
            bots: skills.map(|skill| (skill, Attempts::by_bot(course, skill, 0..TRIES))),
            proofs,
            suggested,
        }
    }
}

/// Whether the garden could be finished by someone who never set foot on this thing.
#[must_use]
pub fn can_be_avoided(course: &Course, thing: Part) -> bool {
    let (world, garden) = (World::new(course, &Party::solo(1)), &course.garden);
    let is_barred = |spot, _| garden.tile(spot).parts().any(|part| part == thing);
    let (reached, _) =
        Distances::search_avoiding(garden, [garden.start], Mover::Patient, is_barred, |_, _| {
            false
        });
    let soil = garden.find_where(|tile| tile.awaits_sowing());
    let needed = world.tiles_until_can().unwrap_or(world.work_total);
    soil.filter(|&spot| reached.to(spot).is_some()).count() >= needed.into()
        && reached.to(garden.basket()).is_some()
}

fn seconds(frames: impl Into<f64>) -> f64 {
    frames.into() / f64::from(FRAMES_PER_SECOND)
}

fn listed(words: impl Iterator<Item = String>) -> String {
    let words: Vec<_> = words.collect();
    if words.is_empty() {
        "none".into()
    } else {
        words.join(", ")
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let word = |rosette: Rosette| match rosette {
            Rosette::Unscathed if self.course.laws.treading_scathes.get() => "tidy",
            _ => rosette.key(),
        };
        writeln!(out, "{}, in {TRIES} tries by each bot:", self.name)?;
        for (skill, tries) in &self.bots {
            let by_tool = ToolKind::ALL.map(|tool| {
                (
                    tool,
                    tries
                        .0
                        .iter()
                        .map(|it| it.catches[tool.index()])
                        .sum::<u32>(),
                )
            });
            writeln!(
                out,
                "  {skill:?}: finishes {}, in {:.1} s, for {:.0} points and {:.1} catches ({}); rosettes: {}",
                tries.finished().count(),
                seconds(tries.mean(|it| it.frames)),
                tries.mean(|it| it.score),
                tries.catches(),
                listed(
                    by_tool
                        .iter()
                        .filter(|it| it.1 > 0)
                        .map(|(tool, count)| format!("{tool:?} {count}"))
                ),
                listed(tries.rosettes().iter().map(|it| word(it).into())),
            )?;
        }
        let parts = || self.course.garden.parts().filter(|part| !part.is_basic());
        for (rosette, proof) in Rosette::ALL.into_iter().zip(&self.proofs) {
            write!(out, "  solver, for {}: ", word(rosette))?;
            let Some(Proof {
                tally,
                score,
                stirs,
                ..
            }) = proof
            else {
                writeln!(out, "not found")?;
                continue;
            };
            let stirs =
                listed(parts().map(|part| format!("{} {}", part.key(), stirs[part.number()])));
            writeln!(
                out,
                "{:.1} s, {score} points, {} catches; stirs: {stirs}",
                seconds(tally.frames),
                tally.catches
            )?;
        }
        let things = parts().filter(|part| !matches!(part, Part::Tool(_)));
        let unavoidable = things.filter(|&thing| !can_be_avoided(&self.course, thing));
        writeln!(
            out,
            "  things that must be met: {}",
            listed(unavoidable.map(Part::key))
        )?;
        let Targets { swift, bountiful } = self.suggested;
        writeln!(
            out,
            "  suggested lines:\n    swift: {}\n    bountiful: {bountiful}",
            seconds(swift)
        )
    }
}
