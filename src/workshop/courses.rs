//! A game's gardens as its modes lay them out, and whole runs of them played by a bot.

use crate::bots::{Bot, Skill};
use crate::content::Content;
pub use crate::content::replay::{load, write};
pub use crate::game::modes::Mode;
use crate::game::modes::{Lineup, Next, packet};
use crate::game::options::Pace;
use crate::game::{Drawing, Keepsakes, State, pack, screens};
use crate::world::replay::Leg;
pub use crate::world::replay::{Replay, Tally};
use crate::world::{GARDENERS, Party, Phase, Press, Role};

/// A new player's game, in its first garden.
fn begun(content: &Content, seed: u64, choose: impl FnOnce(Lineup) -> Lineup) -> Box<State> {
    let mut state = Box::new(State::new(&content.rules));
    state.adopt(&Keepsakes::default(), seed);
    let lineup = choose(screens::lineup(&state, Mode::Tour, 1));
    state.referee(&content.drawings).start(&lineup);
    state
}

/// The garden that the state is in, with no moves yet.
fn leg(state: &mut State, content: &Content) -> Leg {
    let (run, is_harvest) = (&state.run, state.world.is_harvest());
    let drawing = run.drawing(&state.rules, &content.drawings);
    let name = match drawing.filter(|it| !it.name.is_empty()) {
        Some(drawing) => drawing.name.clone(),
        None if is_harvest => "Harvest".into(),
        None => format!("Garden {}", run.garden_number),
    };
    Leg::new(&name, &state.referee(&content.drawings).course(is_harvest))
}

/// The gardens of one Tour.
#[must_use]
pub fn of_tour(content: &Content) -> Vec<Leg> {
    let nth = |garden_number| {
        begun(content, 0, |it| Lineup {
            garden_number,
            ..it
        })
    };
    let numbers = 1..=content.rules.tour().len() as u16;
    numbers
        .map(|number| leg(&mut nth(number), content))
        .collect()
}

/// The file's own: its lone garden or its pack's, or else those of its Tour.
#[must_use]
pub fn of_file(content: &Content) -> Vec<Leg> {
    if let Some(number) = content.rules.packet() {
        return of_packet(number).legs;
    }
    match &content.drawings.map {
        Some(map) => headed(map).map_or_else(
            || on_offer(content).into_iter().take(1).collect(),
            |leg| vec![leg],
        ),
        None if content.rules.has_map() => {
            let places = (0..content.rules.pack_size()).map(pack::place);
            places.map(|place| picked(content, place)).collect()
        }
        None => of_tour(content),
    }
}

/// The sixty of the Estate.
#[must_use]
pub fn of_estate(content: &Content) -> Vec<Leg> {
    content.drawings.estate.iter().filter_map(headed).collect()
}

fn headed(drawing: &Drawing) -> Option<Leg> {
    Some(Leg::new(
        &drawing.name,
        &drawing.header.as_ref()?.course(&drawing.garden),
    ))
}

/// Those of My garden.
#[must_use]
pub fn on_offer(content: &Content) -> Vec<Leg> {
    let places = 0..content.drawings.on_offer(&content.rules).count() as u8;
    places.map(|place| picked(content, place)).collect()
}

fn picked(content: &Content, drawing: u8) -> Leg {
    let mode = Mode::MyGarden;
    let choose = |it| Lineup {
        mode,
        drawing,
        ..it
    };
    leg(&mut begun(content, 0, choose), content)
}

/// Expert bots at these many pads play a run until it ends or `gardens` are over, harvests and
/// rounds counted. It gives their replay, and the score that the game itself came to. The seed is a
/// packet's number too.
#[must_use]
pub fn record(
    content: &Content,
    mode: Mode,
    players: usize,
    seed: u64,
    gardens: usize,
) -> (Replay, u32) {
    let role = |who| {
        if who < players {
            Role::Player
        } else {
            Role::Absent
        }
    };
    let mut state = begun(content, seed, |it| Lineup {
        mode,
        packet: seed as u32,
        roles: std::array::from_fn(role),
        ..it
    });
    let mut bots: [Bot; GARDENERS] =
        std::array::from_fn(|who| Bot::new(Skill::Expert, seed + who as u64));
    let mut replay = Replay::new(state.world.party(), Vec::new());
    let mut current = leg(&mut state, content);
    loop {
        let is_playing = state.world.is_playing();
        let pads: [Press; GARDENERS] =
            std::array::from_fn(|who| bots[who].press(&state.world, who));
        let mut referee = state.referee(&content.drawings);
        let (report, next) = referee.step(&pads);
        if is_playing {
            current.record(pads);
        }
        let is_last = replay.legs.len() + 1 == gardens && report.finish.is_some();
        if is_last || referee.world.phase.get() == Phase::Ending {
            replay.legs.push(current);
            return (replay, state.world.score);
        }
        if next == Next::Standings {
            referee.enter_next_garden();
        }
        if report.moves_on {
            replay
                .legs
                .push(std::mem::replace(&mut current, leg(&mut state, content)));
        }
    }
}

/// The gardens of a seed packet.
#[must_use]
pub fn of_packet(packet: u32) -> Replay {
    let leg = |number| {
        Leg::new(
            &packet::name(packet, number),
            &packet::course(packet, number, Pace::Normal),
        )
    };
    Replay::new(Party::solo(3), (1..=packet::GARDENS).map(leg).collect())
}
