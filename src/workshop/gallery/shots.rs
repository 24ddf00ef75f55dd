//! The list of pictures, and how the game gets to each.

use bytemuck::Zeroable;

use super::Take;
use super::bouquets::bouquets;
use super::estate::estate;
use super::glances::glances;
use super::packets::packets;
use super::packs::packs;
use super::parts::parts;
use super::replays::replays;
use super::shed::shed;
use crate::base::{Buttons, Frames};
use crate::game::State;
use crate::game::modes::Mode;
use crate::game::options::{Preference, WallShape};
use crate::game::screens::how_to::Page;
use crate::game::screens::{Item, Screen};
use crate::garden::ToolKind;
use crate::video::{Language, Notice};
use crate::world::{Cheat, HarvestKind, Phase, Season};

/// Long enough for any screen to come to rest.
const SETTLE: u32 = 40;

pub type Shots = Vec<(String, Take)>;

pub(super) fn named<const N: usize>(shots: [(&str, Take); N]) -> Shots {
    shots
        .into_iter()
        .map(|(name, take)| (name.into(), take))
        .collect()
}

fn name(kind: &str, which: impl std::fmt::Debug) -> String {
    format!("{kind}-{which:?}").to_lowercase()
}

/// Every screen, season and wall shape.
#[must_use]
pub fn shots() -> Shots {
    gather(&[
        menus, estate, lessons, play, bouquets, replays, packets, endings, gardens, glances, parts,
        shed, company, packs,
    ])
}

fn gather(groups: &[fn(&Take) -> Shots]) -> Shots {
    let title = Take::new();
    groups.iter().flat_map(|group| group(&title)).collect()
}

fn menus(title: &Take) -> Shots {
    let from_title = |item| title.clone().choose(item);
    let mut notice = title.clone();
    notice.notice = Some(Notice::NewerSave);
    let shots = named([
        ("title", title.clone()),
        ("modes", from_title(Item::Play)),
        ("picker", title.clone().start(Mode::MyGarden)),
        ("options", from_title(Item::Options).tap(Buttons::DOWN)),
        (
            "options-czech",
            from_title(Item::Options).speaking(Language::Czech),
        ),
        ("rankings", from_title(Item::Rankings)),
        (
            "rankings-empty",
            from_title(Item::Rankings).tap(Buttons::LEFT),
        ),
        ("quit", from_title(Item::Quit)),
        ("notice", notice),
        (
            "demo",
            title
                .clone()
                .play_until(|state| state.screen() == Screen::Demo)
                .wait(600),
        ),
    ]);
    shots
        .into_iter()
        .map(|(name, take)| (name, take.wait(SETTLE)))
        .collect()
}

/// The second edition's pages, and those that only the first has.
fn lessons(title: &Take) -> Shots {
    let mut shots = lessons_of(title);
    let mut older = lessons_of(&title.clone().in_first_edition());
    for (name, _) in &mut older {
        if name == "how-to-rain" {
            name.push_str("-first");
        }
    }
    older.retain(|(name, _)| shots.iter().all(|(held, _)| held != name));
    shots.extend(older);
    shots
}

fn lessons_of(title: &Take) -> Shots {
    let opened = title.clone().choose(Item::HowTo);
    let lesson = |(place, page): (usize, Page)| {
        let take = (0..place).fold(opened.clone(), |take, _| take.tap(Buttons::RIGHT));
        let is_slow = matches!(page, Page::Blossom | Page::Streak | Page::Bouquet);
        (
            name("how-to", format_args!("{}", page.key())),
            take.wait(if is_slow { 310 } else { 150 }),
        )
    };
    Page::all(title.state.edition())
        .enumerate()
        .map(lesson)
        .collect()
}

fn is_sown(percent: u16) -> impl Fn(&State) -> bool {
    move |state| {
        u32::from(state.world.work_left) * 100
            <= u32::from(state.world.work_total) * u32::from(100 - percent)
    }
}

pub(super) fn is_dry_and_sown(percent: u16) -> impl Fn(&State) -> bool {
    move |state| state.world.rain.is_zero() && is_sown(percent)(state)
}

pub(super) fn is_in(phase: Phase, age: u16) -> impl Fn(&State) -> bool {
    move |state| state.world.phase.get() == phase && state.world.phase_age >= Frames(age)
}

/// So that a picture does not hang on how well the bot plays.
pub(super) fn immortal(take: Take) -> Take {
    take.with(|state| state.run.chosen_cheats.set(Cheat::Invincible, true))
}

fn play(title: &Take) -> Shots {
    let start = title.clone().start(Mode::Tour);
    let halfway = immortal(start.clone()).play_until(is_sown(50));
    let paused = halfway
        .clone()
        .with(|state| state.run.album = 0b10_0010_1111)
        .tap(Buttons::START);
    let by_a_tool = |state: &mut State| {
        state.run.chosen_cheats.set(Cheat::Invincible, false);
        state.world.rain = Frames::ZERO;
        state.world.tools[0].rusty.set(false);
        state.world.tools[0].walker = state.world.gardeners[0].walker;
    };
    named([
        ("transition", start.clone().play(6)),
        ("garden-start", start.clone().play(90)),
        (
            "rain",
            immortal(start.clone())
                .play_until(|state| state.world.rain == state.world.laws.shower)
                .play(40),
        ),
        (
            "caught",
            immortal(start)
                .wait(240)
                .with(by_a_tool)
                .play_until(is_in(Phase::Caught, 30)),
        ),
        (
            "sundown",
            halfway
                .clone()
                .with(|state| state.world.clock = 1)
                .play_until(is_in(Phase::Sundown, 30)),
        ),
        (
            "cleared",
            halfway.clone().play_until(is_in(Phase::Cleared, 100)),
        ),
        (
            "cheat-panel",
            halfway.with(|state| state.run.cheat_panel.set(true)),
        ),
        ("cheats", paused.clone().choose(Item::Cheats).wait(SETTLE)),
        ("question", paused.clone().choose(Item::Leave).wait(SETTLE)),
        ("album", paused.clone().point_at(Item::Album).wait(SETTLE)),
        ("pause", paused.wait(SETTLE)),
    ])
}

fn endings(title: &Take) -> Shots {
    let under_way = immortal(title.clone().start(Mode::Tour)).play_until(is_sown(60));
    let ended = |cheat| {
        under_way
            .clone()
            .cheat(cheat)
            .play_until(|state| state.screen() != Screen::Play)
    };
    let naming = ended(Cheat::Lose).wait(SETTLE).choose(Item::Finish);
    named([
        ("game-over", ended(Cheat::Lose).wait(SETTLE)),
        ("victory", ended(Cheat::Win).wait(SETTLE)),
        ("name-entry", naming.clone().wait(SETTLE)),
        ("rankings-new", naming.tap(Buttons::START).wait(SETTLE)),
    ])
}

/// Skips gardens until `is_wanted`.
pub(super) fn skipping(take: Take, is_wanted: impl Fn(&State) -> bool) -> Take {
    let later = std::iter::successors(Some(take), |take| Some(take.clone().cheat(Cheat::Skip)));
    later
        .take(20)
        .find(|take| is_wanted(&take.state))
        .expect("no garden of the first twenty is the one wanted")
}

fn gardens(title: &Take) -> Shots {
    let tour = |title: Take| immortal(title.start(Mode::Tour));
    let seasons = Season::ALL.map(|season| {
        let take = skipping(tour(title.clone()), |state| {
            state.world.season.get() == season
        });
        (name("season", season), take.play_until(is_dry_and_sown(60)))
    });
    let walls = WallShape::ALL.map(|shape| {
        let chosen = title.clone().with(|state| {
            state
                .keepsakes
                .options
                .set(Preference::WallShape, shape.index() as u8);
        });
        (
            name("walls", shape),
            tour(chosen).play_until(is_dry_and_sown(40)),
        )
    });
    let harvests = HarvestKind::ALL.map(|kind| {
        let take = skipping(title.clone().start(Mode::Endless), |state| {
            state.world.harvest.kind.get() == Some(kind)
        });
        (name("harvest", kind), take.play(130))
    });
    let drawn = (0..title.drawings.built_in.len() as u8).map(|place| {
        let picked = title
            .clone()
            .start(Mode::MyGarden)
            .with(|state| state.menu.cursor = place);
        (
            name("drawn", place + 1),
            immortal(picked.tap(Buttons::A)).play(900),
        )
    });
    seasons
        .into_iter()
        .chain(walls)
        .chain(harvests)
        .chain(drawn)
        .collect()
}

fn company(title: &Take) -> Shots {
    let lobby = title
        .clone()
        .choose(Item::Play)
        .choose(Item::Together)
        .tap_on(1, Buttons::A)
        .tap_on(3, Buttons::A);
    let set_up = title.clone().start(Mode::Rivals);
    let round = set_up.clone().choose(Item::Begin).play(1400);
    let result = round
        .clone()
        .play_until(|state| state.screen() == Screen::RoundResult)
        .wait(SETTLE);
    let mut last = result.clone();
    while !last.state.run.is_match_over() {
        last = last
            .choose(Item::NextRound)
            .play_until(|state| state.screen() == Screen::RoundResult)
            .wait(SETTLE);
    }
    named([
        ("lobby", lobby.clone().wait(SETTLE)),
        (
            "together",
            lobby
                .tap_on(2, Buttons::A)
                .choose(Item::Mode(Mode::Tour))
                .play(1100),
        ),
        ("rivals-setup", set_up.wait(SETTLE)),
        ("rivals", round),
        ("rivals-round", result),
        ("rivals-match", last),
    ])
}

/// Each language's name, and the screens that have most words.
pub fn translations() -> impl Iterator<Item = (String, Vec<Take>)> {
    let shots = gather(&[menus, estate, lessons, play, bouquets, endings, company]);
    Language::ALL.into_iter().map(move |language| {
        let takes = shots
            .iter()
            .map(|(_, take)| take.clone().speaking(language));
        (format!("{language:?}").to_lowercase(), takes.collect())
    })
}

/// The README's film: the first garden with all four tools. One take every `frames_apart`.
pub fn film(frames_apart: u32) -> impl Iterator<Item = Take> {
    let has_every_tool = |state: &State| state.world.tools().count() == ToolKind::FIRST_FOUR.len();
    let first = skipping(Take::new().start(Mode::Tour), has_every_tool);
    // The hints of the gardens skipped would all be due at once.
    let first = first
        .with(|state| state.run.hints = Zeroable::zeroed())
        .play(frames_apart);
    let number = first.state.run.garden_number;
    let is_same_garden = move |take: &Take| {
        take.state.run.garden_number == number && take.state.screen() == Screen::Play
    };
    std::iter::successors(Some(first), move |take| {
        Some(take.clone().play(frames_apart))
    })
    .take_while(is_same_garden)
}

/// The README's picture: a moment of the film in fair weather, with the most tools about.
#[must_use]
pub fn still() -> Option<Take> {
    let tools_out = |take: &Take| {
        take.state
            .world
            .tools()
            .filter(|(_, tool)| tool.is_out())
            .count()
    };
    let is_fit = |take: &Take| is_dry_and_sown(50)(&take.state) && !is_sown(85)(&take.state);
    film(20).filter(is_fit).max_by_key(tools_out)
}
