//! A seeded mix of play, saves, loads, rewinds, resets, clears and restarts, checked against
//! a plain list of the scores that a player would expect.

use std::cmp::Reverse;
use std::fs;

use crate::frontend::{Core, Host, Screen};
use crate::player::{Chance, Saves, alley};

/// A run, known by the order in which it was started, and its points.
type Score = (usize, u32);

/// A state, with the run that is under way in it and how many tiles that has sown.
#[derive(Clone)]
struct Moment {
    state: Vec<u8>,
    run: Option<(usize, u16)>,
}

struct World {
    saves: Saves,
    core: Core,
    run: Option<(usize, u16)>,
    runs_started: usize,
    slots: Vec<Moment>,
    history: Vec<Moment>,
    /// What the frontend last wrote to disk.
    saved_sram: Vec<u8>,
    expected: Vec<Score>,
    cleared: Vec<Score>,
}

impl World {
    fn launch(saves: &Saves, sram: &[u8]) -> Core {
        let mut core = alley(Host {
            av_enable: Some(0),
            ..saves.host()
        });
        core.set_sram(sram);
        core
    }

    fn new() -> Self {
        let saves = Saves::new();
        Self {
            core: Self::launch(&saves, &[]),
            saves,
            run: None,
            runs_started: 0,
            slots: Vec::new(),
            history: Vec::new(),
            saved_sram: Vec::new(),
            expected: Vec::new(),
            cleared: Vec::new(),
        }
    }

    fn now(&mut self) -> Moment {
        Moment {
            state: self.core.save(),
            run: self.run,
        }
    }

    fn go_to(&mut self, moment: Option<Moment>) {
        if let Some(moment) = moment {
            self.core.restore(&moment.state);
            self.run = moment.run;
        }
    }

    /// Starts a run, or plays the one under way to its end.
    fn play(&mut self, chance: &mut Chance) {
        let now = self.now();
        self.history.push(now);
        let Some((run, sown)) = self.run.take() else {
            self.core.return_to_title();
            // No two runs begin on the same frame with the same presses, as with a person.
            self.runs_started += 1;
            self.core.hold(0, self.runs_started);
            self.core.start();
            let tiles = 1 + chance.below(4) as u16;
            self.core.sow(tiles);
            self.run = Some((self.runs_started, tiles));
            return;
        };
        self.core.sow(sown + chance.below(4) as u16);
        self.core.wait_for(Screen::GameOver);
        let points = self.core.ram().score;
        self.record((run, points));
    }

    fn record(&mut self, score: Score) {
        if self.cleared.contains(&score)
            || self
                .expected
                .iter()
                .any(|held| held.0 == score.0 && held.1 >= score.1)
        {
            return;
        }
        self.expected.retain(|held| held.0 != score.0);
        self.expected.push(score);
        self.expected.sort_by_key(|&(_, points)| Reverse(points));
        self.expected.truncate(10);
    }

    fn reset(&mut self) {
        self.core.reset();
        self.run = None;
    }

    fn clear(&mut self) {
        self.reset();
        self.core.clear_tour();
        self.cleared.append(&mut self.expected);
    }

    fn restart(&mut self, chance: &mut Chance) {
        match chance.below(3) {
            // Killed: SRAM is stale, and the files have to make up for it.
            0 => {}
            1 => self.saved_sram = self.core.sram(),
            _ => {
                self.saved_sram = self.core.sram();
                _ = fs::remove_dir_all(self.saves.path().join("hedgebloom"));
            }
        }
        self.core = Self::launch(&self.saves, &self.saved_sram);
        self.core.run();
        self.history.clear();
        self.run = None;
    }
}

#[test]
fn the_ranking_is_always_the_list_that_a_player_would_keep() {
    let mut longest = 0;
    for seed in 0..6 {
        let (mut world, mut chance) = (World::new(), Chance(seed));
        for turn in 0..150 {
            let action = chance.below(40);
            match action {
                0..22 => world.play(&mut chance),
                22..26 => {
                    let now = world.now();
                    world.slots.push(now);
                }
                26..30 => world.go_to(
                    world
                        .slots
                        .get(chance.below(world.slots.len() + 1))
                        .cloned(),
                ),
                30..35 => {
                    let earlier = world.history.pop();
                    world.go_to(earlier);
                }
                35 => world.reset(),
                36 => world.clear(),
                _ => world.restart(&mut chance),
            }
            let expected: Vec<_> = world.expected.iter().map(|&(_, points)| points).collect();
            assert_eq!(
                world.core.tour(),
                expected,
                "seed {seed}, turn {turn}, action {action}"
            );
            longest = longest.max(expected.len());
        }
    }
    assert_eq!(longest, 10, "the ranking never filled");
}
