//! Whether words fit. The pen reports each phrase that it writes, and each box that is too small.

use std::cell::RefCell;
use std::collections::BTreeSet;

use crate::base::Frames;
use crate::bots::Skill;
use crate::game::header::Scenery;
use crate::game::hints::Hint;
use crate::game::modes::estate::GARDENS;
use crate::game::options::Preference;
use crate::game::progress::Deed;
use crate::game::rankings::{Entry, Name, Table};
use crate::game::records::{Plot, Record};
use crate::game::rules::Edition;
use crate::game::run::Outcome;
use crate::game::screens::shed::details::Detail;
use crate::game::screens::shed::toolbox;
use crate::game::screens::{self, Question, Screen};
use crate::game::shed::Mirror;
use crate::game::wardrobe::{FlowerKind, Hat, Outfit};
use crate::game::{RulesMark, State};
use crate::garden::Flaw;
use crate::video::text::Phrase;
use crate::video::{Language, Notice, Video};
use crate::workshop::gallery::{Take, shots};
use crate::world::{CueKind, GARDENERS, Phase};

thread_local! {
    static WRITTEN: RefCell<BTreeSet<usize>> = RefCell::default();
    static MISFITS: RefCell<BTreeSet<String>> = RefCell::default();
}

pub fn note_phrase(phrase: Phrase) {
    WRITTEN.with_borrow_mut(|written| written.insert(phrase.number()));
}

pub fn note_fit(text: &str, fits: bool) {
    if !fits {
        MISFITS.with_borrow_mut(|misfits| misfits.insert(text.into()));
    }
}

pub fn take_misfits() -> BTreeSet<String> {
    MISFITS.take()
}

/// The take's screen with everything that it can say.
fn variations(name: &str, take: &Take) -> Vec<Take> {
    let mut takes = vec![take.clone(), take.clone().with(at_the_limits)];
    let mut vary = |count: usize, change: &dyn Fn(&mut State, usize)| {
        takes.extend((0..count).map(|which| take.clone().with(|state| change(state, which))));
    };
    vary(screens::items(&take.state).len(), &|state, place| {
        state.menu.cursor = place as u8;
    });
    match take.state.screen() {
        Screen::Options => vary(21, &|state, value| {
            for setting in Preference::ALL {
                state.keepsakes.options.set(setting, value as u8);
            }
        }),
        Screen::Question | Screen::Rankings => {
            vary(Question::ALL.len() * Table::ALL.len(), &|state, which| {
                state
                    .menu
                    .question
                    .set(Question::Quit.cycled((which / Table::ALL.len()) as i32));
                state.menu.table.set(Table::Tour.cycled(which as i32));
                state
                    .rules
                    .edition
                    .set(Edition::First.cycled((which / Table::ALL.len()) as i32));
            });
        }
        Screen::Title => vary(Table::ALL.len(), &|state, table| {
            let rankings = &mut state.keepsakes.rankings;
            rankings[Table::ALL[table]] = std::mem::take(&mut rankings[Table::Tour]);
        }),
        Screen::Map if name == "estate-whole" => {
            vary(GARDENS, &|state, place| state.menu.cursor = place as u8)
        }
        Screen::Wardrobe => vary(Hat::ALL.len(), &|state, which| {
            state.progress.apply(&Deed::Dressed(Outfit {
                hat: Hat::ALL[which].into(),
                flowers: FlowerKind::Daisies.cycled(which as i32).into(),
            }));
        }),
        Screen::Shed if name == "shed-toolbox" => {
            vary(toolbox::cells().count(), &|state, cell| {
                state.menu.cursor = cell as u8
            });
            vary(Mirror::ALL.len(), &|state, mirror| {
                state.menu.cursor = toolbox::Command::Mirror.index() as u8;
                state.bench.mirror.set(Mirror::ALL[mirror]);
            });
        }
        Screen::Shed if matches!(name, "shed-canvas" | "shed-shelf") => {
            vary(Flaw::ALL.len(), &|state, flaw| {
                state.bench.flaw.set(Some(Flaw::ALL[flaw]))
            });
        }
        Screen::Shed if name == "shed-record" => vary(1, &|state, _| {
            let design = state.shed.change(0);
            design.clock_seconds += 10;
            let (plot, record) = (Plot::Drawn(design.identity()), Record::of(&state.world));
            state.progress.apply(&Deed::Finished(plot, record));
        }),
        Screen::Shed if name == "shed-details" => {
            vary(Detail::ALL.len(), &|state, row| {
                state.menu.cursor = row as u8
            });
            vary(Scenery::all().count(), &|state, look| {
                state.shed.change(0).scenery = look as u8
            });
        }
        Screen::RivalsSetup => vary(Skill::ALL.len(), &|state, skill| {
            state.menu.contest.skill.set(Skill::ALL[skill]);
        }),
        Screen::RoundResult => vary(GARDENERS + 1, &|state, winner| {
            for (who, gardener) in state.world.gardeners.iter_mut().enumerate() {
                gardener.flowers = (who == winner).into();
                state.run.contest.wins[who] = (who == winner).into();
            }
            state.run.garden_number += if name == "rivals-match" { 3 } else { 0 };
        }),
        Screen::GameOver | Screen::Victory => vary(2, &|state, cheated| {
            state.run.cheated.set(cheated == 1);
            state.keepsakes.rankings[Table::SecondTour].record(Entry {
                id: state.run.id,
                score: 1 << 20,
                ..Entry::default()
            });
        }),
        Screen::Play if name == "garden-start" => {
            vary(2 * Hint::all().count(), &|state, which| {
                state.world.laws.most_flowers *= which as u8 % 2;
                state.run.hints.show(Hint::all().nth(which / 2));
            });
            vary(GARDENERS, &|state, who| {
                _ = state.world.cues.announce(CueKind::Joined).by(who);
            });
            vary(1, &|state, _| {
                _ = state.world.cues.announce(CueKind::ExtraLife)
            });
            vary(Outcome::ALL.len(), &|state, outcome| {
                state.world.phase.set(Phase::Ending);
                state.world.phase_age = Frames(40);
                state.run.outcome.set(Outcome::ALL[outcome]);
            });
        }
        Screen::Play => vary(3, &|state, which| {
            (state.world.time, state.world.work_left) = (60, which as u16 % 2);
            state.world.phase.set(if which == 2 {
                Phase::Playing
            } else {
                Phase::Cleared
            });
        }),
        _ => {}
    }
    takes
}

fn at_the_limits(state: &mut State) {
    (
        state.world.score,
        state.world.lives,
        state.run.garden_number,
    ) = (u32::MAX, 99, 999);
    (state.world.bonus, state.world.clock) = (u32::MAX, 3600 * 60);
    state
        .world
        .gardeners
        .iter_mut()
        .for_each(|gardener| gardener.score = u32::MAX);
    state.menu.name = Name::new("WWWWWWWWWW");
    let widest = Entry {
        id: u64::MAX,
        score: u32::MAX,
        garden: u16::MAX,
        name: state.menu.name,
        ..Entry::default()
    };
    let rules = RulesMark::from_digest(1).seen_from(RulesMark::from_digest(2));
    for table in [Table::Tour, Table::SecondTour] {
        let tour = &mut state.keepsakes.rankings[table];
        tour.clear();
        tour.record(widest);
        tour.record(Entry {
            id: 1,
            rules,
            ..widest
        });
    }
}

#[test]
fn every_phrase_is_shown_and_fits_its_box_in_every_language() {
    let mut video = Video::new();
    let mut takes: Vec<_> = shots()
        .iter()
        .flat_map(|(name, take)| variations(name, take))
        .collect();
    for notice in [
        Notice::OtherLevels,
        Notice::NewerSave,
        Notice::BrokenConfig,
        Notice::ConfigChanged,
        Notice::CheatsInNetplay,
        Notice::Recovered,
        Notice::CannotQuit,
        Notice::NetplayEnded,
        Notice::ShedUnsaved,
        Notice::Unsaved,
        Notice::Remark("/a/long/path".repeat(40).leak()),
        Notice::Unplayable("/a/long/path".repeat(400).leak()),
    ] {
        let mut take = takes[0].clone();
        take.notice = Some(notice);
        takes.push(take);
    }
    for mut take in takes {
        for language in Language::ALL {
            take.look.language = language;
            video.draw(&take.view());
        }
    }
    let (written, misfits) = (WRITTEN.take(), MISFITS.take());
    let unseen: Vec<_> = Phrase::all()
        .filter(|phrase| !written.contains(&phrase.number()))
        .collect();
    assert!(
        misfits.is_empty() && unseen.is_empty(),
        "too long: {misfits:#?}\nnever shown: {unseen:?}"
    );
}
